package convert

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/fingerprint"
)

const assetsFolder = "assets"

var (
	wordStart = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	extension = regexp.MustCompile(`(\.tar)?\.[A-Za-z0-9]{1,10}$`)
)

// fileName turns "Api/HandlerCode" into "api-handler-code".
func fileName(text string) string {
	return cmp.Or(strings.ToLower(wordStart.ReplaceAllString(upperCamel(text), "$1-$2")), "unnamed")
}

// copyAsset adds the asset's files to the app, and completes its props.
func (im *importer) copyAsset(ctx context.Context, top *Stack, a *asset) error {
	scratch, err := os.MkdirTemp("", "cairn-asset-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // A leftover temporary folder does no harm.
	suffix := ""
	if info, err := os.Stat(a.sources["."]); err == nil && !info.IsDir() {
		suffix = extension.FindString(a.sources["."])
	}
	staged := filepath.Join(scratch, "asset"+suffix)
	for name, source := range a.sources {
		if err := im.stage(ctx, top.artifact, source, filepath.Join(staged, name)); err != nil {
			return err
		}
	}
	// Git keeps no empty folder.
	if entries, err := os.ReadDir(staged); err == nil && len(entries) == 0 {
		if err := os.WriteFile(filepath.Join(staged, ".keep"), nil, 0o666); err != nil {
			return err
		}
	}
	origin := compact(a.sources)
	if im.copies[origin] == "" {
		im.copies[origin] = path.Join(assetsFolder, im.folders.claim(fileName(a.name))+suffix)
		if err := im.addFiles(staged, im.copies[origin]); err != nil {
			return err
		}
	}
	return a.complete(ctx, top.synthesizer, staged, im.copies[origin])
}

// stage copies a file or folder. A link becomes a copy of its target.
func (im *importer) stage(ctx context.Context, artifact *assembly.Stack, source, to string) error {
	if isExternal(artifact, source) {
		im.warn("%s: %s is copied from outside the assembly", printable(artifact.DisplayName), printable(source))
	}
	if _, err := fingerprint.Scan(source, fingerprint.Options{Follow: fingerprint.RefuseExternal}); errors.Is(err, fingerprint.ErrExternalLink) {
		im.warn("%s: what links point to is copied too: %s", printable(artifact.DisplayName), printable(err.Error()))
	}
	tree, err := fingerprint.Scan(source, fingerprint.Options{Follow: fingerprint.FollowAlways})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return tree.Stage(ctx, to)
}

func isExternal(artifact *assembly.Stack, source string) (external bool) {
	for _, f := range artifact.Files {
		external = external || f.Path == source && f.External
	}
	for _, image := range artifact.Images {
		external = external || image.Path == source && image.External
	}
	return external
}

func (im *importer) addFiles(staged, to string) error {
	return filepath.Walk(staged, func(file string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		name := to + filepath.ToSlash(strings.TrimPrefix(file, staged))
		if path.Ext(name) == ".go" {
			im.app.Files[assetsFolder+"/go.mod"] = []byte("// This keeps the assets' Go files out of the app's module.\nmodule assets\n")
		}
		im.app.Executable[name] = info.Mode()&0o100 != 0
		im.app.Files[name], err = os.ReadFile(file)
		return err
	})
}

// complete sets the asset's path in the app, and its former key unless cairn gives the staged copy the same.
func (a *asset) complete(ctx context.Context, synthesizer cdk.Synthesizer, staged, inApp string) error {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Trial", cdk.StackProps{Synthesizer: synthesizer})
	if a.image != nil {
		a.image.Directory = staged
		if trial := cdk.NewImageAsset(stack, "Asset", *a.image); trial.ImageTag() != a.key {
			a.image.Former = cdk.FormerAsset{Key: a.key, Hash: trial.Hash()}
		}
		a.image.Directory = inApp
	} else {
		a.file.Path = staged
		if trial := cdk.NewFileAsset(stack, "Asset", *a.file); trial.ObjectKey() != a.key {
			a.file.Former = cdk.FormerAsset{Key: a.key, Hash: trial.Hash()}
		}
		a.file.Path = inApp
	}
	_, err := app.Synth(ctx)
	return err
}
