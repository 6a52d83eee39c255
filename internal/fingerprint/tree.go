// Package fingerprint lists the files of an asset, hashes them as aws-cdk-lib
// does, and copies them into a cloud assembly.
package fingerprint

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"unicode/utf16"
)

// Follow says which symbolic links are replaced by what they point to. Its values
// are part of the hash.
type Follow string

// The ways to treat symbolic links.
const (
	FollowExternal Follow = "external"
	FollowAlways   Follow = "always"
	FollowNever    Follow = "never"
	RefuseExternal Follow = "internal-only"
)

// Mistakes in a tree that have a remedy of their own.
var (
	ErrLinkLoop     = errors.New("leads back to a folder that holds it")
	ErrExternalLink = errors.New("leads out of the folder")
	ErrSpecialFile  = errors.New("is neither a file nor a folder")
)

// Options selects the files of a tree.
type Options struct {
	Exclude []string
	// Syntax is that of Exclude. If empty, it is Glob.
	Syntax Syntax
	// Follow is FollowExternal if empty.
	Follow Follow
	// SkipFolders are left out wherever they turn up, by any name.
	SkipFolders []string
}

// Tree is the listing of a file, or of a folder without what is excluded.
type Tree struct {
	options Options
	root    string // on disk, or ""
	folder  bool
	entries []entry // in the order of the hash, parents first
}

type entry struct {
	name   string // slash-separated, below the root; "" for a single file
	mode   fs.FileMode
	target string // of a link
	open   func() (io.ReadCloser, error)
	digest string // of a file, once the tree is hashed
}

// IsFolder reports whether the tree's root is a folder.
func (t *Tree) IsFolder() bool { return t.folder }

// Files returns the slash-separated paths of a folder's files and links.
func (t *Tree) Files() []string {
	var names []string
	for _, e := range t.entries {
		if !e.mode.IsDir() {
			names = append(names, e.name)
		}
	}
	return names
}

// Add lays the entries of another folder, which must have other names, beside t's own.
func (t *Tree) Add(other *Tree) { t.entries = append(t.entries, other.entries...) }

// source is where a scanner reads: the disk, or an [fs.FS].
type source struct {
	join    func(...string) string
	stat    func(string) (fs.FileInfo, error)
	readDir func(string) ([]fs.DirEntry, error)
	open    func(string) (io.ReadCloser, error)
}

// Scan lists the file or folder at an absolute path.
func Scan(root string, options Options) (*Tree, error) {
	disk := source{filepath.Join, os.Stat, os.ReadDir, func(name string) (io.ReadCloser, error) { return os.Open(name) }}
	return disk.scan(&Tree{options: options, root: root}, root)
}

// ScanFS lists a file or folder of fsys, which must hold no symbolic links.
func ScanFS(fsys fs.FS, root string, options Options) (*Tree, error) {
	return source{
		join:    path.Join,
		stat:    func(name string) (fs.FileInfo, error) { return fs.Stat(fsys, name) },
		readDir: func(name string) ([]fs.DirEntry, error) { return fs.ReadDir(fsys, name) },
		open:    func(name string) (io.ReadCloser, error) { return fsys.Open(name) },
	}.scan(&Tree{options: options}, root)
}

type scanner struct {
	source
	tree    *Tree
	rules   *rules
	skipped []fs.FileInfo
	parents []fs.FileInfo
}

func (from source) scan(t *Tree, root string) (*Tree, error) {
	t.options.Syntax, t.options.Follow = cmp.Or(t.options.Syntax, Glob), cmp.Or(t.options.Follow, FollowExternal)
	rules, err := parseRules(t.options.Syntax, t.options.Exclude)
	if err != nil {
		return nil, err
	}
	info, err := from.stat(root)
	if err != nil {
		return nil, err
	}
	s := &scanner{source: from, tree: t, rules: rules}
	for _, folder := range t.options.SkipFolders {
		if skipped, err := os.Stat(folder); err == nil {
			s.skipped = append(s.skipped, skipped)
		}
	}
	if t.folder = info.IsDir(); t.folder {
		return t, s.children("", root, info)
	}
	return t, s.file("", root, info)
}

func (s *scanner) children(name, location string, info fs.FileInfo) error {
	if holds(s.parents, info) {
		return fmt.Errorf("the symbolic link %q %w", name, ErrLinkLoop)
	}
	s.parents = append(s.parents, info)
	defer func() { s.parents = s.parents[:len(s.parents)-1] }()
	children, err := s.readDir(location)
	if err != nil {
		return err
	}
	slices.SortFunc(children, func(a, b fs.DirEntry) int { return compareUTF16(a.Name(), b.Name()) })
	for _, child := range children {
		if err := s.visit(path.Join(name, child.Name()), s.join(location, child.Name()), child); err != nil {
			return err
		}
	}
	return nil
}

func (s *scanner) visit(name, location string, child fs.DirEntry) error {
	excluded := s.rules.excludes(name, child.IsDir())
	if excluded && (!child.IsDir() || !s.rules.searches(name)) {
		return nil
	}
	if child.Type() == fs.ModeSymlink && s.tree.root != "" {
		if kept, err := s.keepLink(name, location); kept || err != nil {
			return err
		}
		var err error
		if location, err = filepath.EvalSymlinks(location); err != nil {
			return err
		}
	}
	info, err := s.stat(location)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return s.file(name, location, info)
	}
	if holds(s.skipped, info) {
		return nil
	}
	s.tree.entries = append(s.tree.entries, entry{name: name, mode: fs.ModeDir})
	count := len(s.tree.entries)
	err = s.children(name, location, info)
	if excluded && len(s.tree.entries) == count {
		s.tree.entries = s.tree.entries[:count-1]
	}
	return err
}

func (s *scanner) file(name, location string, info fs.FileInfo) error {
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%q %w", location, ErrSpecialFile)
	}
	mode, open := info.Mode().Perm(), s.open
	if s.tree.root == "" { // embedded files are read-only, and others may have no mode at all
		mode |= 0o644
	}
	s.tree.entries = append(s.tree.entries, entry{name: name, mode: mode, open: func() (io.ReadCloser, error) { return open(location) }})
	return nil
}

// keepLink lists a symbolic link as a link, unless it is to be followed.
func (s *scanner) keepLink(name, location string) (kept bool, err error) {
	target, err := os.Readlink(location)
	if err != nil {
		return false, err
	}
	destination := target
	if !filepath.IsAbs(target) {
		destination = filepath.Join(filepath.Dir(location), target)
	}
	_, internal := below(s.tree.root, destination)
	follow := s.tree.options.Follow
	if follow == RefuseExternal && !internal {
		return false, fmt.Errorf("the symbolic link %q %w, to %q", name, ErrExternalLink, target)
	}
	if follow == FollowAlways || follow == FollowExternal && !internal {
		// A link to nothing stays a link.
		if _, err := os.Stat(location); !errors.Is(err, fs.ErrNotExist) {
			return false, err
		}
	}
	if internal && filepath.IsAbs(target) { // the copy must not point back at the source
		if target, err = filepath.Rel(filepath.Join(s.tree.root, filepath.Dir(name)), destination); err != nil {
			return false, err
		}
	}
	s.tree.entries = append(s.tree.entries, entry{name: name, mode: fs.ModeSymlink, target: target})
	return true, nil
}

// below returns the slash-separated name of location within root, if it is there.
func below(root, location string) (string, bool) {
	name, err := filepath.Rel(root, location)
	return filepath.ToSlash(name), err == nil && filepath.IsLocal(name)
}

func holds(folders []fs.FileInfo, folder fs.FileInfo) bool {
	return slices.ContainsFunc(folders, func(other fs.FileInfo) bool { return os.SameFile(other, folder) })
}

// compareUTF16 orders names as JavaScript does.
func compareUTF16(a, b string) int {
	return slices.Compare(utf16.Encode([]rune(a)), utf16.Encode([]rune(b)))
}
