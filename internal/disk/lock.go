package disk

import (
	"context"
	"os"
	"time"
)

// Use is what a command does with a folder.
type Use bool

// Many may read a folder at once, but one that writes has it alone.
const (
	Read  Use = false
	Write Use = true
)

// Lock is a command's hold on a folder. It leaves no file there, and ends with the process.
type Lock struct{ file *os.File }

// Hold waits for its turn at a folder, and calls waiting once if that is not at once.
// On a file system that has no locks, it does not wait.
func Hold(ctx context.Context, dir string, use Use, waiting func()) (*Lock, error) {
	file, err := openForLock(dir)
	if err != nil {
		return nil, err
	}
	for first := true; busy(file, use); first = false {
		if first {
			waiting()
		}
		select {
		case <-ctx.Done():
			_ = file.Close()
			return nil, ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
	return &Lock{file}, nil
}

// Release ends the hold. It may be repeated, and called on nil.
func (l *Lock) Release() {
	if l != nil {
		_ = l.file.Close()
	}
}
