package deploy

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"time"
)

// ZipOptions tune [WriteZip]. Either may be nil.
type ZipOptions struct {
	// Skip leaves out a file or folder, given its name in the archive.
	Skip func(name string) bool
	// Outside is told of each link that leaves the folder.
	Outside func(target string)
}

// WriteZip archives the files under dir. The bytes depend only on their names,
// contents and executable bits. Links are followed.
func WriteZip(w io.Writer, dir string, options ZipOptions) error {
	root, err := filepath.Abs(dir)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return err
	}
	z := zipper{Writer: zip.NewWriter(w), root: root, ZipOptions: options}
	return errors.Join(z.add("", root, nil), z.Close())
}

type zipper struct {
	*zip.Writer
	ZipOptions
	root string
}

// add stores file under name. parents are the folders that led to it.
func (z zipper) add(name, file string, parents []string) error {
	if z.Skip != nil && z.Skip(name) {
		return nil
	}
	info, err := os.Lstat(file)
	switch {
	case err != nil:
		return err
	case info.Mode()&fs.ModeSymlink != 0:
		target, err := filepath.EvalSymlinks(file)
		if err != nil {
			return fmt.Errorf("the link %s leads nowhere: %w", file, err)
		}
		if rel, err := filepath.Rel(z.root, target); z.Outside != nil && (err != nil || !filepath.IsLocal(rel)) {
			z.Outside(target)
		}
		return z.add(name, target, parents)
	case info.Mode().IsRegular():
		return z.addFile(name, file, info.Mode())
	case !info.IsDir():
		return fmt.Errorf("%s is neither a file nor a folder", file)
	case slices.Contains(parents, file):
		return fmt.Errorf("the link %s leads back to a folder that holds it", name)
	}
	entries, err := os.ReadDir(file)
	for _, entry := range entries {
		if err == nil {
			err = z.add(path.Join(name, entry.Name()), filepath.Join(file, entry.Name()), append(parents, file))
		}
	}
	return err
}

func (z zipper) addFile(name, file string, mode fs.FileMode) error {
	header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o644)
	// Windows has no executable bit, and Lambda needs it on a binary.
	if mode&0o111 != 0 || runtime.GOOS == "windows" {
		header.SetMode(0o755)
	}
	w, err := z.CreateHeader(header)
	if err != nil {
		return err
	}
	content, err := os.Open(file)
	if err != nil {
		return err
	}
	_, err = io.Copy(w, content)
	return errors.Join(err, content.Close())
}
