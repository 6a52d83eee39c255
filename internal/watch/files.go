package watch

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Files says what to watch. Hidden files, editors' backups, node_modules and __pycache__
// are passed over, unless a pattern starts with their name.
type Files struct {
	// Dir is what relative patterns and paths start from.
	Dir string
	// Include and Exclude are globs. One that matches a folder covers all that is in it.
	Include, Exclude []string
	// Always lists files and folders that are watched whatever the globs say.
	Always []string
	// Never lists files and folders that the run itself writes to.
	Never []string
	// Streams are open files that the run writes to, such as its redirected output.
	Streams []*os.File
}

// A stamp differs once a file has been written.
type stamp struct {
	size, modified int64
	mode           fs.FileMode
}

// A snapshot has the stamp of each watched file, by its path from Dir.
type snapshot map[string]stamp

func (f Files) abs(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.Dir, name)
}

func (f Files) scan() snapshot {
	s := scanner{Files: f, found: snapshot{}}
	for _, name := range f.Never {
		s.avoid(os.Stat(f.abs(name)))
	}
	for _, stream := range f.Streams {
		s.avoid(stream.Stat())
	}
	for _, pattern := range f.Include {
		pattern = path.Clean(pattern)
		start := pattern
		if strings.ContainsAny(pattern, `*?[{\`) {
			start, _ = doublestar.SplitPattern(pattern)
		}
		s.walk(start, []string{pattern}, f.Exclude)
	}
	for _, name := range f.Always {
		s.walk(path.Clean(filepath.ToSlash(name)), nil, nil)
	}
	return s.found
}

type scanner struct {
	Files
	avoided []fs.FileInfo
	found   snapshot
}

func (s *scanner) avoid(info fs.FileInfo, err error) {
	if err == nil {
		s.avoided = append(s.avoided, info)
	}
}

// walk takes every file if include is nil. What cannot be read counts as absent, since
// files come and go while it looks.
func (s *scanner) walk(name string, include, exclude []string) {
	if name != "." && covers(exclude, name) {
		return
	}
	info, err := os.Stat(s.abs(name))
	if err != nil || slices.ContainsFunc(s.avoided, func(other fs.FileInfo) bool { return name != "." && os.SameFile(info, other) }) {
		return
	}
	if info.Mode().IsRegular() && (include == nil || covers(include, name)) {
		s.found[name] = stamp{info.Size(), info.ModTime().UnixNano(), info.Mode()}
	}
	if !info.IsDir() {
		return
	}
	// Avoiding the folders above ends a circle of symbolic links.
	s.avoided = append(s.avoided, info)
	entries, _ := os.ReadDir(s.abs(name))
	for _, entry := range entries {
		if !clutter(entry.Name()) {
			s.walk(path.Join(name, entry.Name()), include, exclude)
		}
	}
	s.avoided = s.avoided[:len(s.avoided)-1]
}

func covers(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		pattern = path.Clean(pattern)
		return pattern == "." || doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(pattern+"/**", name)
	})
}

func clutter(name string) bool {
	return name[0] == '.' || name[0] == '#' || strings.HasSuffix(name, "~") || name == "node_modules" || name == "__pycache__"
}

// changes lists the files that were added, written or removed since an earlier snapshot.
func (s snapshot) changes(earlier snapshot) []string {
	var names []string
	for name, now := range s {
		if earlier[name] != now {
			names = append(names, name)
		}
	}
	for name := range earlier {
		if _, ok := s[name]; !ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
