package fingerprint

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Stage copies the tree to a path that is named after its hash, unless something
// is there already. The copy appears whole or not at all. A file that has changed
// since it was hashed is an error, as its copy would pass for the old content.
func (t *Tree) Stage(ctx context.Context, path string) error {
	if exists(path) {
		return nil
	}
	output, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(output, ".staging-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	draft := filepath.Join(scratch, "asset")
	if err := t.copy(ctx, draft, output); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil && !exists(path) { // another process may have been first
		return err
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// copy writes the tree to draft, without the output folder if that lies within it.
func (t *Tree) copy(ctx context.Context, draft, output string) error {
	if t.folder {
		if err := os.Mkdir(draft, 0o777); err != nil {
			return err
		}
	}
	skipped, inside := below(t.root, output)
	for _, e := range t.entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		if inside && strings.HasPrefix(e.name+"/", skipped+"/") {
			continue
		}
		if err := e.copy(filepath.Join(draft, e.name)); err != nil {
			return fmt.Errorf("copying %s: %w", filepath.Join(t.root, e.name), err)
		}
	}
	return nil
}

func (e *entry) copy(path string) error {
	switch e.mode.Type() {
	case fs.ModeDir:
		return os.Mkdir(path, 0o777)
	case fs.ModeSymlink:
		return os.Symlink(e.target, path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	digest, err := e.read(file)
	if err == nil && e.digest != "" && digest != e.digest {
		err = errors.New("it has changed since the asset was made; finish writing it first, or exclude it")
	}
	return errors.Join(err, file.Chmod(e.mode), file.Close())
}
