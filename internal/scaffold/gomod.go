package scaffold

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// requirements are what cairn's own go.mod and go.sum say. The new module takes
// them all, so it resolves nothing, and can import any package of cairn.
type requirements struct {
	Module  struct{ Path string }
	Go      string
	Require []struct{ Path, Version string }
	sums    string
}

func (l library) requirements(ctx context.Context) (requirements, error) {
	var req requirements
	if err := goJSON(ctx, nil, &req, "mod", "edit", "-json", filepath.Join(l.dir, "go.mod")); err != nil {
		return req, err
	}
	if req.Module.Path != modulePath {
		return req, fmt.Errorf("%s holds the module %s, not %s\n%s", l.dir, req.Module.Path, modulePath, passSource)
	}
	sums, err := os.ReadFile(filepath.Join(l.dir, "go.sum"))
	req.sums = string(sums)
	return req, err
}

func (l library) goMod(name string, req requirements) []byte {
	version := l.version
	if version == "" {
		version = "v0.0.0"
	}
	text := fmt.Appendf(nil, "module %s\n\ngo %s\n\nrequire %s %s\n\nrequire (\n", name, req.Go, modulePath, version)
	for _, r := range req.Require {
		text = fmt.Appendf(text, "\t%s %s // indirect\n", r.Path, r.Version)
	}
	text = append(text, ")\n"...)
	if l.version == "" {
		path := filepath.ToSlash(l.dir)
		if !regexp.MustCompile(`^[\w/.:@+-]+$`).MatchString(path) {
			path = strconv.Quote(path)
		}
		text = fmt.Appendf(text, "\nreplace %s => %s\n", modulePath, path)
	}
	return text
}

func (l library) goSum(req requirements) []byte {
	lines := strings.FieldsFunc(req.sums, func(r rune) bool { return r == '\n' || r == '\r' })
	if l.version != "" {
		lines = append(lines, modulePath+" "+l.version+" "+l.sum, modulePath+" "+l.version+"/go.mod "+l.goModSum)
	}
	slices.Sort(lines)
	return []byte(strings.Join(lines, "\n") + "\n")
}

// moduleName makes a module path of a folder's name. The domain keeps a folder
// called "log" from hiding the standard library's package.
func moduleName(dir string) string {
	name := strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(strings.ToLower(filepath.Base(dir)), -1), "-")
	if regexp.MustCompile(`^(|v\d+|vendor|internal|con|prn|aux|nul|com\d|lpt\d)$`).MatchString(name) {
		name = strings.TrimPrefix(name+"-app", "-")
	}
	return "example.com/" + name
}

// excludingWorkspace returns the go.work that governs dir without using it, if
// there is one. The go command would refuse to build there.
func excludingWorkspace(ctx context.Context, dir string) (string, error) {
	root := dir
	for !exists(filepath.Join(root, "go.work")) {
		if root == filepath.Dir(root) {
			return "", nil
		}
		root = filepath.Dir(root)
	}
	file := filepath.Join(root, "go.work")
	var work struct{ Use []struct{ DiskPath string } }
	if err := goJSON(ctx, nil, &work, "work", "edit", "-json", file); err != nil {
		return "", err
	}
	for _, use := range work.Use {
		if filepath.Clean(use.DiskPath) == dir || filepath.Join(root, use.DiskPath) == dir {
			return "", nil
		}
	}
	if root == dir {
		return "", fmt.Errorf("%s does not use its own folder, so an app there would not build\nName a folder below it, such as %s.",
			file, filepath.Join(dir, "infra"))
	}
	return file, nil
}

// goJSON runs the go command away from any module or workspace, and decodes what it prints.
func goJSON(ctx context.Context, env []string, into any, args ...string) error {
	dir, err := os.MkdirTemp("", "cairn-init")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // An empty temporary folder does no harm.
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = slices.Concat(cmd.Environ(), []string{"GOWORK=off", "GO111MODULE=on"}, env)
	out, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("the go command is not on the PATH, and an app needs it\nInstall Go from https://go.dev/dl.")
	case err != nil:
		var failure struct{ Error string }
		_ = json.Unmarshal(out, &failure) // Only "go mod download" reports in this way.
		return fmt.Errorf("go %s %s: %w\n%s", args[0], args[1], err, strings.TrimSpace(stderr.String()+failure.Error))
	}
	return json.Unmarshal(out, into)
}
