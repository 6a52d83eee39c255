package assembly

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// maxPath is Linux's limit, in bytes.
const maxPath = 4096

// inside returns the path of a file that must be part of the assembly.
func (r *reader) inside(dir, name string) (string, error) {
	switch at := r.locate(dir, name); {
	case name == "":
		return "", errors.New("no file is named")
	case len(name) > maxPath:
		return "", fmt.Errorf("the path is longer than %d bytes", maxPath)
	case at.External:
		return "", fmt.Errorf("%q leads outside the assembly", name)
	default:
		return at.Path, nil
	}
}

func (r *reader) locate(dir, name string) Location {
	if name == "" {
		return Location{}
	}
	// An assembly written on Windows may be deployed from another system.
	// Cleaning it leaves no ".." that the system would apply to a link's target.
	path := filepath.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	if len(name) > maxPath {
		return Location{Path: path, External: true}
	}
	resolved, err := realPath(path)
	if err == nil {
		resolved, err = filepath.Rel(r.root, resolved)
	}
	return Location{Path: path, External: err != nil || !filepath.IsLocal(resolved)}
}

// realPath returns the absolute path, with links resolved as far as it exists.
func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	for rest := ""; ; path, rest = filepath.Dir(path), filepath.Join(filepath.Base(path), rest) {
		resolved, err := filepath.EvalSymlinks(path)
		if err == nil || path == filepath.Dir(path) {
			return filepath.Join(resolved, rest), err
		}
	}
}
