//go:build !windows

package disk

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

func openForLock(dir string) (*os.File, error) { return os.Open(dir) }

// busy takes the lock, unless another has it.
func busy(file *os.File, use Use) bool {
	how := unix.LOCK_SH
	if use == Write {
		how = unix.LOCK_EX
	}
	return errors.Is(unix.Flock(int(file.Fd()), how|unix.LOCK_NB), unix.EWOULDBLOCK)
}
