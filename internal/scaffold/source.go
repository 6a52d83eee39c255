package scaffold

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
)

const (
	modulePath = "github.com/cairn-cdk/cairn"
	// bundledFolder is where a release archive has the library, beside the program.
	bundledFolder = "cairn-source"
	passSource    = "Pass --source with a checkout of cairn, or with the URL of its git repository."
)

// A library is the copy of cairn that a new module builds with.
type library struct {
	dir string
	// version and the checksums are empty if go.mod points at dir.
	version, sum, goModSum string
	note                   string
}

// A program is what a cairn binary knows of its origin.
type program struct {
	// sum is set if the go command fetched the module, as "go install" does.
	version, sum string
	// bundled and builtFrom are folders that need not exist.
	bundled, builtFrom string
}

func thisProgram() program {
	var p program
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Path == modulePath {
		p.version, p.sum = info.Main.Version, info.Main.Sum
	}
	if file, err := os.Executable(); err == nil {
		if file, err = filepath.EvalSymlinks(file); err == nil {
			p.bundled = filepath.Join(filepath.Dir(file), bundledFolder)
		}
	}
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		p.builtFrom = filepath.Join(file, "..", "..", "..")
	}
	return p
}

// published reports a version that is a release's tag: not a pseudo-version, and
// not that of a checkout with changes.
func (p program) published() bool {
	return regexp.MustCompile(`^v\d+\.\d+\.\d+(-[\w.-]+)?$`).MatchString(p.version) &&
		!regexp.MustCompile(`[-.]\d{14}-[0-9a-f]{12}$`).MatchString(p.version)
}

func findLibrary(ctx context.Context, source string, p program) (library, error) {
	switch {
	case isGitURL(source):
		return fromGit(ctx, source)
	case source != "":
		return fromFolder(source)
	case hasModule(p.bundled):
		return fromFolder(p.bundled)
	case p.published():
		return p.download(ctx)
	case p.sum != "":
		// No proxy need know this commit, but the module cache has it since the installation.
		if lib, err := p.download(ctx, "GOPROXY=off", "GONOPROXY=none"); err == nil {
			return lib, nil
		}
	}
	if hasModule(p.builtFrom) {
		return fromFolder(p.builtFrom)
	}
	return library{}, fmt.Errorf("this build of cairn has no published version, and its source is not on this machine\n%s\n"+
		"In a release archive, the folder %s is such a checkout.", passSource, bundledFolder)
}

func hasModule(dir string) bool { return dir != "" && exists(filepath.Join(dir, "go.mod")) }

// isGitURL knows git's two forms of URL, and a bare repository by its usual name.
func isGitURL(source string) bool {
	address, _, _ := strings.Cut(source, "#")
	return !hasModule(source) &&
		(regexp.MustCompile(`^([a-z+]+://|[\w.-]+@[\w.-]+:)`).MatchString(address) || strings.HasSuffix(address, ".git") && exists(address))
}

func fromFolder(name string) (library, error) {
	if !hasModule(name) {
		return library{}, fmt.Errorf("--source %s is neither a folder with a go.mod nor a git URL\n%s", name, passSource)
	}
	dir, err := filepath.Abs(name)
	return library{dir: dir, note: "go.mod takes cairn from " + dir + ", so keep that folder"}, err
}

// download fetches the program's own version.
func (p program) download(ctx context.Context, env ...string) (library, error) {
	if p.sum != "" {
		env = append(env, "GONOSUMDB="+modulePath) // The program's own checksum stands in for the database.
	}
	lib, err := download(ctx, p.version, env)
	if err == nil && p.sum != "" && lib.sum != p.sum {
		err = errors.New("its checksum is not that of the source that this program was built from")
	}
	if err != nil {
		return lib, fmt.Errorf("cannot fetch cairn %s: %w\n%s", p.version, err, passSource)
	}
	return lib, nil
}

// fromGit has the go command fetch the module from another address, which it can
// only be told through git's configuration.
func fromGit(ctx context.Context, source string) (library, error) {
	address, ref, _ := strings.Cut(source, "#")
	if exists(address) {
		var err error
		if address, err = filepath.Abs(address); err != nil {
			return library{}, err
		}
	}
	shown, secret := address, ""
	if u, err := url.Parse(address); err == nil && u.User != nil && strings.HasPrefix(u.Scheme, "http") {
		secret, u.User = u.User.String()+"@", nil
		shown = u.String()
	}
	settings, _ := strconv.Atoi(os.Getenv("GIT_CONFIG_COUNT"))
	// Of two rules for one address git takes the first, so the user's move up by one.
	env := []string{
		"GONOPROXY=" + modulePath, "GONOSUMDB=" + modulePath, fmt.Sprint("GIT_CONFIG_COUNT=", settings+1),
		"GIT_CONFIG_KEY_0=url." + address + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + modulePath,
	}
	for i := range settings {
		for _, name := range []string{"GIT_CONFIG_KEY_", "GIT_CONFIG_VALUE_"} {
			env = append(env, fmt.Sprintf("%s%d=%s", name, i+1, os.Getenv(name+strconv.Itoa(i))))
		}
	}
	lib, err := download(ctx, cmp.Or(ref, "HEAD"), env)
	if err != nil {
		return lib, fmt.Errorf("cannot fetch cairn from %s: %s", shown, strings.ReplaceAll(err.Error(), secret, ""))
	}
	lib.note = fmt.Sprintf("cairn %s is now in the module cache\nTo fetch it on another machine, set GOPRIVATE=%s, and have git use\n%s in place of https://%[2]s (url.<base>.insteadOf).",
		lib.version, modulePath, shown)
	return lib, nil
}

func download(ctx context.Context, query string, env []string) (library, error) {
	var m struct{ Dir, Version, Sum, GoModSum string }
	err := goJSON(ctx, env, &m, "mod", "download", "-json", modulePath+"@"+query)
	return library{dir: m.Dir, version: m.Version, sum: m.Sum, goModSum: m.GoModSum}, err
}
