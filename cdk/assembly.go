package cdk

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
)

// Assembly is a synthesized app, held in memory. It is safe for concurrent use.
type Assembly struct {
	templates   []Template
	diagnostics []Diagnostic
	manifests   map[string]*assembly.Manifest // by folder
	documents   []document
	staged      map[string]stagedAsset
}

// Template is the CloudFormation template of one stack.
type Template struct {
	// StackPath is the construct path of the stack.
	StackPath string
	// StackName is the name in CloudFormation, or "" for a nested stack.
	StackName string
	// File is the template's path within the cloud assembly.
	File string
	// JSON is the template. It must not be changed.
	JSON []byte
}

// document is a JSON file of the cloud assembly, encoded only if it is written.
type document struct {
	file    string
	content any
}

// Templates returns the templates of all stacks, nested ones too, in tree order.
func (a *Assembly) Templates() []Template { return slices.Clone(a.templates) }

// Template returns the template of a stack. It is zero for a stack of another app.
func (a *Assembly) Template(stack *Stack) Template {
	for _, t := range a.templates {
		if t.StackPath == stack.node.path {
			return t
		}
	}
	return Template{}
}

// Diagnostics returns the app's warnings and notes that were not acknowledged.
func (a *Assembly) Diagnostics() []Diagnostic { return slices.Clone(a.diagnostics) }

// Write writes the cloud assembly to a folder, where the cairn and cdk commands can
// read it. Other files there are kept. The manifest is removed first and written
// last, so a folder that was only partly written cannot be deployed.
func (a *Assembly) Write(ctx context.Context, dir string) error {
	if err := a.write(ctx, dir); err != nil {
		return fmt.Errorf("writing the cloud assembly to %s: %w", dir, err)
	}
	return nil
}

func (a *Assembly) write(ctx context.Context, dir string) error {
	if err := os.Remove(filepath.Join(dir, assembly.ManifestFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	documents := slices.Clone(a.documents)
	for _, folder := range slices.Sorted(maps.Keys(a.manifests)) {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o777); err != nil {
			return err
		}
		documents = append(documents, document{folder + "cdk.out", Object{{"version", assembly.SchemaVersion}}})
		if folder != "" {
			documents = append(documents, document{folder + assembly.ManifestFile, a.manifests[folder]})
		}
	}
	for _, t := range a.templates {
		documents = append(documents, document{t.File, t.JSON})
	}

	assets := slices.Sorted(maps.Keys(a.staged))
	errs := make([]error, len(assets)+len(documents))
	inParallel(len(errs), func(i int) {
		switch {
		case ctx.Err() != nil:
		case i < len(assets):
			errs[i] = a.staged[assets[i]](ctx, filepath.Join(dir, assets[i]))
		default:
			errs[i] = documents[i-len(assets)].write(dir)
		}
	})
	if err := errors.Join(append(errs, ctx.Err())...); err != nil {
		return err
	}
	return document{assembly.ManifestFile, a.manifests[""]}.write(dir)
}

func (d document) write(dir string) error {
	var text []byte
	switch content := d.content.(type) {
	case []byte:
		text = content
	case Object:
		text = encodeJSON(content)
	case stackMetadata:
		text = content.encode()
	default:
		var err error
		if text, err = json.MarshalIndent(content, "", "  "); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, d.file), text, 0o666)
}
