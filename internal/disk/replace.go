// Package disk keeps files whole when the disk is full or two commands run at once.
package disk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes a file whole or not at all, and makes its folder if need be. The file
// keeps its permissions, and a symbolic link stays one. A device or pipe is written to.
func Replace(path string, content []byte) error {
	target, mode := path, fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return os.WriteFile(path, content, mode)
		}
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(target), ".cairn-"+rand.Text())
	defer os.Remove(draft) //nolint:errcheck // It is gone if all went well.
	if err := writeThrough(draft, content, mode); err != nil {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			failure.Op, failure.Path = "write", path
		}
		return err
	}
	return os.Rename(draft, target)
}

// writeThrough waits for the disk, since some file systems report no sooner that they are full.
func writeThrough(path string, content []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if _, err = file.Write(content); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}
