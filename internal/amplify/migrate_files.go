package amplify

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// backupDir lies outside backend/, where Amplify would take an old template for a live one.
const backupDir = "migration-backup"

// freeBackupDir returns a folder for r's old files that no earlier migration has used.
func (p *Project) freeBackupDir(r category.Resource) string {
	dir := p.Path(backupDir, r.Category, r.Name)
	for n := 2; exists(dir); n++ {
		dir = p.Path(backupDir, r.Category, r.Name+"."+strconv.Itoa(n))
	}
	return dir
}

// obsoleteFiles lists the files in the resource's folder that any of the migrations gives up.
func (m *Migrated) obsoleteFiles(all []*Migrated) ([]string, error) {
	var files []string
	for _, owner := range all {
		for _, name := range owner.derived.Obsolete {
			path := filepath.Join(owner.resource.Dir, name)
			if !m.owns(path) || !exists(path) {
				continue
			}
			err := filepath.WalkDir(path, func(path string, entry fs.DirEntry, err error) error {
				// The override has just been built, so it belongs to the new layout.
				if err == nil && !entry.IsDir() && path != filepath.Join(m.resource.Dir, overrideFile) {
					files = append(files, path)
				}
				return err
			})
			if err != nil {
				return nil, err
			}
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func (m *Migrated) owns(path string) bool {
	return strings.HasPrefix(path, m.resource.Dir+string(filepath.Separator))
}

// Apply writes the new files and then moves the old ones to their backups. If a step
// fails, it takes back those before it.
func (m *Migration) Apply() error {
	root, err := os.OpenRoot(m.project.Path())
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	edit := &undoable{project: m.project, root: root}
	if err := m.apply(edit); err != nil {
		if undoErr := edit.undo(); undoErr != nil {
			return fmt.Errorf("%w\nNot all could be put back: %w\nThe old files that are missing are in amplify/%s.", err, undoErr, backupDir)
		}
		return fmt.Errorf("%w\nThe project is as it was.", err)
	}
	m.project.Resources = m.staged.Resources
	return nil
}

func (m *Migration) apply(edit *undoable) error {
	files := map[string][]byte{}
	for _, migrated := range m.Resources {
		maps.Copy(files, m.project.filesOf([]*Stack{migrated.Stack}))
		if migrated.derived.Inputs != nil {
			files[filepath.Join(migrated.resource.Dir, category.InputsFile)] = migrated.resource.Inputs
		}
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if exists(path) {
			if err := m.backUp(edit, path); err != nil {
				return err
			}
		}
		if err := edit.expect(path); err != nil {
			return err
		}
	}
	if err := m.project.replaceFiles(files); err != nil {
		return err
	}
	for _, migrated := range m.Resources {
		for _, path := range migrated.Obsolete {
			if _, replaced := files[path]; replaced {
				continue
			}
			if err := m.backUp(edit, path); err != nil {
				return err
			}
		}
	}
	for _, migrated := range m.Resources {
		migrated.removeEmptiedFolders(edit)
	}
	return nil
}

func (m *Migration) backUp(edit *undoable, path string) error {
	owner := m.Resources[slices.IndexFunc(m.Resources, func(r *Migrated) bool { return r.owns(path) })]
	if err := edit.move(path, filepath.Join(owner.Backup, strings.TrimPrefix(path, owner.resource.Dir))); err != nil {
		return fmt.Errorf("cannot move %s to %s: %w", m.project.Rel(path), m.project.Rel(owner.Backup), err)
	}
	return nil
}

func (m *Migrated) removeEmptiedFolders(edit *undoable) {
	for _, path := range m.Obsolete {
		for dir := filepath.Dir(path); m.owns(dir); dir = filepath.Dir(dir) {
			_ = edit.root.Remove(edit.name(dir)) // It fails on a folder that is in use.
		}
	}
}

// undoable changes files below amplify/, and remembers how to take each change back.
type undoable struct {
	project *Project
	root    *os.Root
	steps   []func() error
}

func (u *undoable) name(path string) string {
	return strings.TrimPrefix(path, u.project.Path()+string(filepath.Separator))
}

func (u *undoable) makeDir(dir string) error {
	if exists(dir) {
		return nil
	}
	if err := u.makeDir(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := u.root.Mkdir(u.name(dir), 0o777); err != nil {
		return err
	}
	u.steps = append(u.steps, func() error { return u.root.Remove(u.name(dir)) })
	return nil
}

func (u *undoable) move(from, to string) error {
	if err := u.makeDir(filepath.Dir(to)); err != nil {
		return err
	}
	if err := u.root.Rename(u.name(from), u.name(to)); err != nil {
		return err
	}
	u.steps = append(u.steps, func() error { return u.root.Rename(u.name(to), u.name(from)) })
	return nil
}

// expect makes the folder of a file that is about to be created.
func (u *undoable) expect(path string) error {
	if err := u.makeDir(filepath.Dir(path)); err != nil {
		return u.project.cannotWrite(path, err)
	}
	u.steps = append(u.steps, func() error {
		if !exists(path) {
			return nil
		}
		return u.root.Remove(u.name(path))
	})
	return nil
}

func (u *undoable) undo() error {
	var errs []error
	for _, step := range slices.Backward(u.steps) {
		errs = append(errs, step())
	}
	return errors.Join(errs...)
}
