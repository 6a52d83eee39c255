package disk

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

// openForLock opens a file that stands for the folder, since Windows locks only files.
func openForLock(dir string) (*os.File, error) {
	path, err := filepath.Abs(dir)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	if err != nil {
		return nil, err
	}
	name := fmt.Sprintf("cairn-%x.lock", sha256.Sum256([]byte(strings.ToLower(path))))
	return os.OpenFile(filepath.Join(os.TempDir(), name), os.O_RDWR|os.O_CREATE, 0o600)
}

// busy takes the lock, unless another has it.
func busy(file *os.File, use Use) bool {
	how := uint32(windows.LOCKFILE_FAIL_IMMEDIATELY)
	if use == Write {
		how |= windows.LOCKFILE_EXCLUSIVE_LOCK
	}
	return errors.Is(windows.LockFileEx(windows.Handle(file.Fd()), how, 0, 1, 0, new(windows.Overlapped)), windows.ERROR_LOCK_VIOLATION)
}
