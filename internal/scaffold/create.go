package scaffold

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// create writes all of the files, or none.
func create(ctx context.Context, dir string, files map[string][]byte, mode func(name string) fs.FileMode) error {
	var made creation
	for _, name := range slices.Sorted(maps.Keys(files)) {
		err := ctx.Err()
		if err == nil {
			err = made.file(filepath.Join(dir, name), files[name], mode(name))
		}
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%w\nAnother command is writing to %s, and its files are left as they are.", err, dir)
		}
		if err != nil {
			return errors.Join(fmt.Errorf("cannot write the app: %w", err), made.undo())
		}
	}
	return nil
}

// A creation lists the files and folders that were made, oldest first.
type creation []string

func (c *creation) file(path string, content []byte, mode fs.FileMode) error {
	if err := c.folder(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	*c = append(*c, path)
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

func (c *creation) folder(path string) error {
	parent := filepath.Dir(path)
	if exists(path) || parent == path {
		return nil
	}
	if err := c.folder(parent); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*c = append(*c, path)
	return nil
}

func (c *creation) undo() (err error) {
	for _, path := range slices.Backward(*c) {
		// A folder that another command has written to meanwhile stays.
		if entries, _ := os.ReadDir(path); len(entries) == 0 {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
