package textfile

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// MaxSize is the limit in bytes for a file that has no smaller one of its own.
const MaxSize = 256 << 20

// ReadFile is [os.ReadFile] for a file of at most limit bytes. It refuses a device, which
// may never end, and a named pipe, which may never open. A shell's pipe, such as /dev/stdin
// or <(command), is read.
func ReadFile(path string, limit int64) ([]byte, error) {
	var data bytes.Buffer
	if info, err := os.Stat(path); err == nil { // Open words the error better.
		piped := info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0
		inherited := path == "/dev/stdin" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/")
		switch {
		case info.Mode()&fs.ModeDevice != 0, piped && !inherited:
			return nil, &Error{File: path, Cause: "this is a device or a named pipe; give an ordinary file"}
		case info.Size() > limit:
			return nil, tooLarge(path, limit)
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	size, err := data.ReadFrom(io.LimitReader(f, limit+1))
	if size > limit {
		return nil, tooLarge(path, limit)
	}
	return data.Bytes(), err
}

func tooLarge(path string, limit int64) error {
	return &Error{File: path, Cause: fmt.Sprintf("the file is larger than %d bytes, which is the limit", limit)}
}
