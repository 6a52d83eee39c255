package amplify

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Write stores the generated stacks of a backend, and removes templates that an earlier
// build generated and this one does not.
func (p *Project) Write(b *Backend) error {
	files := p.filesOf(b.Stacks())
	if b.APIAuth == nil {
		files[p.apiAuthFile()] = nil
	}
	return p.replaceFiles(files)
}

// filesOf returns the content of each file by its path, and nil for one to remove.
func (p *Project) filesOf(stacks []*Stack) map[string][]byte {
	files := map[string][]byte{}
	for _, s := range stacks {
		if s.Source != Generated {
			continue
		}
		if s.TemplateFile != p.apiAuthFile() {
			dir := filepath.Dir(s.TemplateFile)
			// Amplify would deploy a template that is left over.
			entries, _ := os.ReadDir(dir)
			for _, entry := range entries {
				if strings.HasSuffix(entry.Name(), templateSuffix) {
					files[filepath.Join(dir, entry.Name())] = nil
				}
			}
			for name, content := range s.Files {
				files[filepath.Join(dir, name)] = indent(content)
			}
			if s.Parameters != nil {
				files[filepath.Join(dir, parametersFile)] = indent(s.Parameters)
			}
		}
		files[s.TemplateFile] = indent(s.Template)
	}
	return files
}

// replaceFiles writes a draft of every file that differs before it renames any, so a full
// disk or a read-only folder changes nothing. No link can lead it out of amplify/.
func (p *Project) replaceFiles(files map[string][]byte) error {
	root, err := os.OpenRoot(p.Path())
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	var steps []func() error
	for _, path := range slices.Sorted(maps.Keys(files)) {
		name, err := filepath.Rel(p.Path(), path)
		if err != nil {
			return err
		}
		content := files[path]
		old, err := root.ReadFile(name)
		switch absent := errors.Is(err, fs.ErrNotExist); {
		case err != nil && !absent:
			return p.cannotWrite(path, err)
		case content == nil && !absent:
			steps = append(steps, func() error { return root.Remove(name) })
		case content != nil && !bytes.Equal(old, content):
			draft := filepath.Join(filepath.Dir(name), ".cairn-"+rand.Text())
			defer func() { _ = root.Remove(draft) }()
			if err = root.MkdirAll(filepath.Dir(name), 0o777); err == nil {
				err = root.WriteFile(draft, content, 0o666)
			}
			if err != nil {
				return p.cannotWrite(path, err)
			}
			steps = append(steps, func() error { return root.Rename(draft, name) })
		}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (p *Project) cannotWrite(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot write %s: %w\nIt must be a file in a writable folder, on a disk with room, with no link that leads out of amplify/. No file was replaced.", p.Rel(path), err)
}
