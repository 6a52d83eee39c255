package convert

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// surroundings are what an assembly says about a stack beside its template.
type surroundings struct {
	// file is where the template was read from.
	file string
	// label names the stack's function and file, if its path should not.
	label string
	// edited is the template that the Go code is written from: it has goCode for the
	// keys of assets, and lacks what cairn adds by itself.
	edited *template.Template
	// nested has the nested stacks whose templates were found, by logical ID.
	nested map[string]*Stack
	assets []assetUse

	// The rest is for a top-level stack.
	artifact    *assembly.Stack
	scopes      []scope
	synthesizer cdk.Synthesizer
	// values are those of the parameters, less the secret ones.
	values      map[string]string
	secretsFile string
}

// A scope is a construct above a stack.
type scope struct {
	id    string
	stage bool
}

// FromAssembly reads the stacks of any CDK language's assembly, with their nested
// stacks and assets.
func FromAssembly(ctx context.Context, from *assembly.Assembly) (App, error) {
	if len(from.Missing) > 0 {
		return App{}, fmt.Errorf("%s: the lookup %s has no answer, so the templates hold made-up values\nSynthesize the app with credentials first.",
			from.Dir, printable(from.Missing[0].Key))
	}
	return newImporter(nil).read(ctx, from, func(*Stack) error { return nil })
}

// An importer gathers an App.
type importer struct {
	app App
	// sources has folders to take in place of file assets, by their display names.
	sources map[string]string
	// folders are the names in assetsFolder, and copies what is there, by the original's path.
	folders namespace
	copies  map[string]string
}

func newImporter(sources map[string]string) *importer {
	return &importer{app: App{Files: map[string][]byte{}, Executable: map[string]bool{}},
		sources: sources, folders: namespace{}, copies: map[string]string{}}
}

func (im *importer) warn(format string, arguments ...any) {
	im.app.Warnings = append(im.app.Warnings, fmt.Sprintf(format, arguments...))
}

// read lets adjust change each top-level stack, once its nested stacks are known.
func (im *importer) read(ctx context.Context, from *assembly.Assembly, adjust func(*Stack) error) (App, error) {
	if len(from.Stacks) == 0 {
		return App{}, fmt.Errorf("%s: the assembly has no stacks", from.Dir)
	}
	var errs []error
	for _, artifact := range from.Stacks {
		if err := im.addStack(ctx, from.Dir, artifact, adjust); err != nil {
			errs = append(errs, fmt.Errorf("stack %s: %w", printable(artifact.DisplayName), err))
		}
	}
	return im.app, errors.Join(errs...)
}

func (im *importer) addStack(ctx context.Context, dir string, artifact *assembly.Stack, adjust func(*Stack) error) error {
	s, err := readFamily(artifact)
	if err != nil {
		return err
	}
	ids := strings.Split(artifact.DisplayName, "/")
	s.ID, s.Name, s.artifact = ids[len(ids)-1], artifact.Name, artifact
	s.scopes = scopesOf(ids[:len(ids)-1], dir, artifact.TemplateFile)
	s.values = maps.Clone(artifact.Properties.Parameters)
	if s.synthesizer, err = synthesizerOf(artifact); err != nil {
		return err
	}
	if err := adjust(s); err != nil {
		return err
	}
	if err := s.dropBootstrapCheck(ctx); err != nil {
		return err
	}
	im.app.Stacks = append(im.app.Stacks, s)
	im.noteLegacyAssets(artifact)
	return errors.Join(im.setSecretsAside(s), im.addAssets(ctx, s))
}

// scopesOf tells stages from other constructs: each stage is a folder, named after its path.
func scopesOf(ids []string, dir, templateFile string) []scope {
	below, _ := filepath.Rel(dir, filepath.Dir(templateFile)) // The one starts with the other.
	folders := strings.Split(filepath.ToSlash(below), "/")
	scopes := make([]scope, len(ids))
	for i, id := range ids {
		scopes[i] = scope{id, slices.Contains(folders, "assembly-"+strings.Join(ids[:i+1], "-"))}
	}
	return scopes
}

// path is the stack's construct path, or a nested stack's ID.
func (s *Stack) path() string {
	if s.artifact == nil {
		return s.ID
	}
	return s.artifact.DisplayName
}

func readStack(file string) (*Stack, error) {
	text, err := textfile.ReadFile(file, textfile.MaxSize)
	if err != nil {
		return nil, err
	}
	s := &Stack{surroundings: surroundings{file: file}}
	return s, s.setTemplate(text)
}

// setTemplate parses twice, for a copy that can be edited.
func (s *Stack) setTemplate(text []byte) (err error) {
	if s.Template, err = parseTemplate(text); err == nil {
		s.edited, err = parseTemplate(text)
	}
	if mistake, ok := errors.AsType[*template.Error](err); ok {
		mistake.File = s.file
	}
	return err
}

// parseTemplate also takes a template with no resources, which an app may well write.
func parseTemplate(text []byte) (*template.Template, error) {
	t, err := template.Parse(text)
	if err == nil {
		return t, nil
	}
	document, unreadable := template.ParseDocument(text)
	if unreadable != nil || object(document.Value) == nil || !isEmpty(document.At("Resources")) {
		return nil, err
	}
	root := maps.Clone(object(document.Value))
	root["Resources"] = map[string]any{"StandIn": map[string]any{"Type": "AWS::CloudFormation::WaitConditionHandle"}}
	if t, err = template.Parse([]byte(compact(root))); err == nil {
		delete(t.Root, "Resources")
		clear(t.Resources)
	}
	return t, err
}

// noteLegacyAssets warns of assets that are in the stack's metadata, as version 1 of the CDK had them.
func (im *importer) noteLegacyAssets(artifact *assembly.Stack) {
	for _, path := range slices.Sorted(maps.Keys(artifact.Metadata)) {
		for _, entry := range artifact.Metadata[path] {
			if entry.Type == "aws:cdk:asset" {
				im.warn("%s: the asset %s comes from the legacy synthesizer, and is not copied\nIts parameters keep their deployed values.",
					printable(artifact.DisplayName), printable(fmt.Sprint(object(entry.Data)["path"])))
			}
		}
	}
}
