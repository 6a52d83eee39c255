// Package scaffold writes a new Go module that uses cairn and builds at once.
package scaffold

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Options say what goes into a new module.
type Options struct {
	// Source is where the module gets cairn: a checkout, or a git URL with an
	// optional "#REF". If empty, it is where this program came from.
	Source string
	// Files are the app's own, by their slash-separated paths in the module.
	Files map[string][]byte
	// Executable marks those of Files that can be run.
	Executable map[string]bool
	// Private names a folder of Files that only its owner may read.
	Private string
	// NoPathMetadata keeps construct paths out of the templates.
	NoPathMetadata bool
	// Note, if set, is told what the user should know about the finished module.
	Note func(string)
}

func (o Options) mode(name string) fs.FileMode {
	switch {
	case strings.HasPrefix(name, o.Private+"/"):
		return 0o600
	case o.Executable[name]:
		return 0o777
	}
	return 0o666
}

//go:embed starter
var starter embed.FS

// Starter returns the files of a small app with one stack and its test.
func Starter() map[string][]byte {
	files := map[string][]byte{}
	entries, _ := starter.ReadDir("starter") // What is embedded can be read.
	for _, entry := range entries {
		files[strings.TrimSuffix(entry.Name(), ".txt")], _ = starter.ReadFile("starter/" + entry.Name())
	}
	return files
}

const gitignore = "/cdk.out/\n/.cairn/\n"

// settings returns cdk.json. Version reporting would have the cdk command ask for
// a resource that cairn does not write.
func (o Options) settings() []byte {
	entries := []string{`"app": "go run ."`, `"versionReporting": false`}
	if o.NoPathMetadata {
		entries = append(entries, `"pathMetadata": false`)
	}
	return []byte("{\n  " + strings.Join(entries, ",\n  ") + "\n}\n")
}

// Write makes dir a module with go.mod, go.sum, cdk.json, .gitignore and the given
// files. It overwrites nothing, and if it fails, it leaves dir as it was.
func Write(ctx context.Context, dir string, options Options) error {
	if dir == "" {
		return errors.New("the folder's name is empty; use . for the current one")
	}
	files := map[string][]byte{"go.mod": nil, "go.sum": nil, "cdk.json": options.settings()}
	var notes []string
	if exists(filepath.Join(dir, ".gitignore")) {
		notes = append(notes, ".gitignore is left as it is; it should list cdk.out and .cairn")
	} else {
		files[".gitignore"] = []byte(gitignore)
	}
	maps.Copy(files, options.Files)
	if err := checkRoom(dir, files); err != nil {
		return err
	}

	lib, err := findLibrary(ctx, options.Source, thisProgram())
	if err != nil {
		return err
	}
	req, err := lib.requirements(ctx)
	if err != nil {
		return err
	}
	abs, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	files["go.mod"], files["go.sum"] = lib.goMod(moduleName(abs), req), lib.goSum(req)
	notes = append(notes, lib.note)
	workspace, err := excludingWorkspace(ctx, abs)
	if err != nil {
		return err
	}
	if workspace != "" {
		files["go.work"] = fmt.Appendf(nil, "go %s\n\nuse .\n", req.Go)
		notes = append(notes, fmt.Sprintf("go.work keeps the module apart from %s\nTo join that workspace, delete the new file and run: go work use .", workspace))
	}

	if err := create(ctx, dir, files, options.mode); err != nil {
		return err
	}
	for _, note := range notes {
		if note != "" && options.Note != nil {
			options.Note(note)
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// checkRoom finds what in dir is in the way of the files.
func checkRoom(dir string, files map[string][]byte) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file; name a folder, which need not exist", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	taken := map[string]bool{}
	for _, entry := range entries {
		// Any other Go file would become part of the app's package.
		if strings.HasSuffix(entry.Name(), ".go") {
			taken[entry.Name()] = true
		}
	}
	for name := range files {
		if !filepath.IsLocal(name) {
			return fmt.Errorf("the app's file %q would be outside %s", name, dir)
		}
		if exists(filepath.Join(dir, name)) {
			taken[name] = true
		}
	}
	if len(taken) == 0 {
		return nil
	}
	names := slices.Sorted(maps.Keys(taken))
	if len(names) > 8 {
		names = append(names[:7], fmt.Sprintf("and %d more", len(names)-7))
	}
	return fmt.Errorf("%s already has %s\nNothing was written. Name another folder, such as %s.",
		dir, strings.Join(names, ", "), filepath.Join(dir, "infra"))
}
