// Package gobuild compiles Go packages into zip archives that Lambda's OS-only runtimes can run.
package gobuild

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Executable is the file that Lambda starts.
const Executable = "bootstrap"

// The failures that have a remedy of their own.
var (
	ErrNoFolder = errors.New("there is no such folder")
	ErrNotMain  = errors.New("it is not a main package")
	ErrCompile  = errors.New("go build failed")
)

// Request says what to compile.
type Request struct {
	// Package is a folder, a .go file or an import path.
	Package string
	// Arch is the GOARCH.
	Arch    string
	Tags    []string
	LDFlags string
	// Env holds KEY=value pairs.
	Env []string
}

// Archive is a zip file in the user's cache folder.
type Archive struct {
	Path string
	// Hash is that of the executable, so it does not depend on how that is compressed.
	Hash string
}

// Builds share the machine, so these two belong to the process and not to an app.
var (
	slots = make(chan struct{}, max(runtime.GOMAXPROCS(0), 2))
	// running holds, by key, the function that waits for each unfinished build.
	running sync.Map
)

// Start begins a build, or joins an equal one that is under way, and returns a function that waits for it.
func Start(request Request) (wait func() (Archive, error)) {
	b, err := newBuild(request)
	if err != nil {
		return func() (Archive, error) { return Archive{}, err } //nolint:unparam // The signature is that of every wait.
	}
	shared, joined := running.LoadOrStore(b.key, sync.OnceValues(func() (Archive, error) {
		defer running.Delete(b.key)
		slots <- struct{}{}
		defer func() { <-slots }()
		return b.run()
	}))
	wait = shared.(func() (Archive, error))
	if !joined {
		go func() { _, _ = wait() }()
	}
	return wait
}

// build holds all that a request takes from the process, which may change while it runs.
type build struct {
	key, dir, target string
	flags, env       []string
	cache            cache
}

func newBuild(r Request) (*build, error) {
	dir, target, err := locate(r.Package)
	if err != nil {
		return nil, err
	}
	folder, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	// Nothing of the folder, the commit or the machine's C toolchain may reach the executable.
	flags := []string{"-trimpath", "-buildvcs=false", "-tags=" + strings.Join(append([]string{"lambda.norpc"}, r.Tags...), ","), "-ldflags=-s -w " + r.LDFlags}
	env := slices.Concat([]string{"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0"}, r.Env, []string{"GOOS=linux", "GOARCH=" + r.Arch})
	return &build{
		key: digest(fmt.Appendf(nil, "%q %q %q %q", dir, target, flags, env)), dir: dir, target: target,
		flags: flags, env: append(os.Environ(), env...), cache: cache(filepath.Join(folder, "cairn", "go-functions")),
	}, nil
}

// locate runs the go command within a package's own folder, where it finds the package's own module.
func locate(pkg string) (dir, target string, err error) {
	dir, target = ".", pkg
	switch info, err := os.Stat(pkg); {
	case err == nil && info.IsDir():
		dir, target = pkg, "."
	case err == nil:
		dir, target = filepath.Dir(pkg), "./"+filepath.Base(pkg)
	case strings.HasPrefix(pkg, ".") || strings.HasPrefix(pkg, "-") || filepath.IsAbs(pkg):
		return "", "", ErrNoFolder
	}
	dir, err = filepath.Abs(dir)
	return dir, target, err
}

func (b *build) run() (Archive, error) {
	scratch, err := b.cache.scratch()
	if err != nil {
		return Archive{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	// The go command skips linking if it finds its output up to date. It works on a link
	// to the last one, so that processes which build at once never see half a file.
	output, last := filepath.Join(scratch, Executable), b.cache.path(b.key)
	_ = os.Link(last, output)
	if err := b.compile(output); err != nil {
		return Archive{}, err
	}
	executable, err := os.ReadFile(output)
	if err != nil {
		return Archive{}, err
	}
	if !bytes.HasPrefix(executable, []byte("\x7fELF")) {
		return Archive{}, ErrNotMain
	}
	_ = os.Rename(output, last) // without it, the next build only takes longer
	return b.cache.archive(executable, scratch)
}

func (b *build) compile(output string) error {
	command := exec.CommandContext(context.Background(), "go", slices.Concat([]string{"build", "-o", output}, b.flags, []string{b.target})...)
	command.Dir, command.Env = b.dir, b.env
	text, err := command.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		return fmt.Errorf("%w in %s:\n\t%s", ErrCompile, b.dir, strings.ReplaceAll(strings.TrimSpace(string(text)), "\n", "\n\t"))
	}
	return err
}
