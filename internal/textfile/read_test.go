//go:build unix

package textfile_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

func TestReadFileEnds(t *testing.T) {
	in := func(name string) string { return filepath.Join(t.TempDir(), name) }
	full, large, fifo := in("full"), in("large"), in("fifo")
	if err := errors.Join(os.WriteFile(full, []byte("1234"), 0o644), os.WriteFile(large, []byte("12345"), 0o644), syscall.Mkfifo(fifo, 0o644)); err != nil {
		t.Fatal(err)
	}
	piped := func(text string) string {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = r.Close() })
		if _, err := w.WriteString(text); errors.Join(err, w.Close()) != nil {
			t.Fatal("cannot fill the pipe")
		}
		return fmt.Sprint("/dev/fd/", r.Fd())
	}
	for path, want := range map[string]string{
		full: "1234<nil>", piped("1234"): "1234<nil>",
		large: "larger than 4 bytes", piped("12345"): "larger than 4 bytes",
		fifo: "named pipe", "/dev/zero": "device",
	} {
		data, err := textfile.ReadFile(path, 4)
		if got := fmt.Sprintf("%s%v", data, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}
