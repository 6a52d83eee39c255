package push

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/disk"
)

// warnOfLinks announces each link that takes a file from outside a folder into an upload.
func (b *Bundle) warnOfLinks(dir string) func(target string) {
	return func(target string) {
		b.Warnings = append(b.Warnings, fmt.Sprintf("a link puts %s, from outside %s, in the deployment bucket", b.project.Rel(target), b.project.Rel(dir)))
	}
}

// tree is the files of a folder, by their paths with slashes.
type tree map[string]file

type file struct {
	content    []byte
	executable bool
}

// readTree reads a folder as it would be zipped, with links followed.
func readTree(dir string, options deploy.ZipOptions) (tree, error) {
	var archive bytes.Buffer
	if err := deploy.WriteZip(&archive, dir, options); err != nil {
		return nil, err
	}
	return unzip(archive.Bytes())
}

func unzip(archive []byte) (tree, error) {
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	files := tree{}
	for _, entry := range reader.File {
		if entry.Mode().IsDir() {
			continue
		}
		opened, err := entry.Open()
		if err != nil {
			return nil, err
		}
		content, err := io.ReadAll(opened)
		if err := errors.Join(err, opened.Close()); err != nil {
			return nil, err
		}
		files[entry.Name] = file{content, entry.Mode()&0o111 != 0}
	}
	return files, nil
}

// below returns the files in a folder of the tree.
func (t tree) below(folder string) tree {
	files := tree{}
	for name, f := range t {
		if rest, ok := strings.CutPrefix(name, folder+"/"); ok {
			files[rest] = f
		}
	}
	return files
}

// digest is a hash of the names and contents.
func (t tree) digest() string {
	var list []byte
	for _, name := range sortedKeys(t) {
		list = fmt.Appendf(list, "%q %s\n", name, digest(t[name].content))
	}
	return digest(list)
}

func (t tree) write(dir string) error {
	for name, f := range t {
		path, mode := filepath.Join(dir, filepath.FromSlash(name)), fs.FileMode(0o666)
		if f.executable {
			mode = 0o777
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.content, mode); err != nil {
			return err
		}
	}
	return nil
}

// replace makes dir hold the tree and no more. The old folder goes only once the new one is whole.
func (t tree) replace(dir string) error {
	if old, err := readTree(dir, deploy.ZipOptions{}); err == nil && old.digest() == t.digest() {
		return nil
	}
	draft := draftOf(dir)
	err := t.write(draft)
	if err == nil {
		err = os.RemoveAll(dir)
	}
	if err == nil {
		err = os.Rename(draft, dir)
	}
	return errors.Join(err, os.RemoveAll(draft))
}

// replaceFile leaves alone a file that has the content already.
func replaceFile(path string, content []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, content) {
		return nil
	}
	return disk.Replace(path, content)
}

func draftOf(path string) string { return filepath.Join(filepath.Dir(path), ".cairn-"+rand.Text()) }
