package lambda

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda/internal/gobuild"
	"github.com/cairn-cdk/cairn/cdk"
)

// GoOptions configures [GoCodeWith]. No field may hold a token.
type GoOptions struct {
	// Tags are build tags, beside lambda.norpc.
	Tags []string
	// LDFlags go to the linker after "-s -w", as in "-X main.version=1.2".
	LDFlags string
	// Environment is added to that of the go command, in which cgo is off. The function
	// does not see it. GOOS and GOARCH follow from the function, and cannot be set.
	Environment map[string]string
}

type goCode struct {
	pkg     string
	options GoOptions
}

// GoCode compiles a main package with the go command on the PATH, for the function's
// architecture, and sets the function's runtime and handler. The package is a folder,
// which may lie in another module, or an import path. A relative folder starts at the one
// that the app is run in.
//
// Compiling goes on in the background until synthesis, which reports its errors. The same
// source and toolchain give the same asset hash in any folder and at any commit.
func GoCode(pkg string) Code { return goCode{pkg: pkg} }

// GoCodeWith is [GoCode] with options.
func GoCodeWith(pkg string, options GoOptions) Code {
	options.Tags, options.Environment = slices.Clone(options.Tags), maps.Clone(options.Environment)
	return goCode{pkg, options}
}

func (c goCode) bindToFunction(f *Function) {
	f.runtime, f.l1.Props.Handler = cmp.Or(f.runtime, RuntimeProvidedAL2023), cmp.Or(f.l1.Props.Handler, gobuild.Executable)
	if !strings.HasPrefix(string(f.runtime), "provided") {
		l2.Fail(f, "Go code cannot run on "+string(f.runtime), "Unset Runtime.")
	}
	request := gobuild.Request{Package: c.pkg, Arch: f.architecture.goName(), Tags: c.options.Tags, LDFlags: c.options.LDFlags}
	for _, key := range slices.Sorted(maps.Keys(c.options.Environment)) {
		if key == "GOOS" || key == "GOARCH" {
			l2.Fail(f, "the Go code's Environment sets "+key, "Leave it out, and set the function's Architecture.")
			return
		}
		request.Env = append(request.Env, key+"="+c.options.Environment[key])
	}
	if slices.ContainsFunc(slices.Concat([]string{c.pkg, request.LDFlags}, request.Tags, request.Env), func(s string) bool { return cdk.IsUnresolved(s) }) {
		l2.Fail(f, "the Go code's package or options hold a token", "It is compiled before tokens have values. Pass the value in the function's Environment.")
		return
	}
	if !l2.Required(f, "the Go package", c.pkg) {
		return
	}
	wait := gobuild.Start(request)
	f.Node().AddValidation(func() {
		archive, err := wait()
		if err != nil {
			l2.Fail(f, `the Go package "`+c.pkg+`" cannot be built: `+err.Error(), goBuildFix(err))
			return
		}
		f.setZip(assetCode{archive.Path, AssetOptions{AssetHash: archive.Hash}})
	})
}

func goBuildFix(err error) string {
	switch {
	case errors.Is(err, gobuild.ErrNoFolder):
		return "Correct the path. A relative one starts at the folder that the app is run in."
	case errors.Is(err, gobuild.ErrNotMain):
		return "Name the package that has the function's func main."
	case errors.Is(err, gobuild.ErrCompile):
		return "Correct what the go command reports. It builds for Linux, with cgo off."
	}
	return "See that the go command is on the PATH, and that your cache folder can be written to."
}
