package assembly

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// maxReread bounds, in bytes, the work that a manifest can cause by naming one file many times.
const maxReread = 16 << 20

// Read reads the assembly in dir, with the nested assemblies of its stages. It
// opens neither templates nor assets, which need not exist.
//
// A manifest that names a template, manifest or folder outside dir is refused,
// by way of a symbolic link too. An asset may be outside; see [Location].
func Read(dir string) (*Assembly, error) {
	root, err := realPath(dir)
	if err != nil {
		return nil, err
	}
	r := reader{root: root, seen: map[string]bool{}, missing: map[string]bool{}, assembly: &Assembly{Dir: dir}}
	if err := r.readFolder(dir); err != nil {
		return nil, err
	}
	return r.assembly, nil
}

type reader struct {
	root     string
	seen     map[string]bool // folders by real path, and the files that artifacts name
	reread   int64
	missing  map[string]bool // keys
	assembly *Assembly
}

func (r *reader) readFolder(dir string) error {
	file, err := r.inside(dir, ManifestFile)
	if err != nil {
		return err
	}
	var m Manifest
	var order struct{ Artifacts textfile.Object }
	if err := readJSON(file, &m, &order); err != nil {
		return err
	}
	if m.Version == "" {
		return fmt.Errorf(`%s: not a cloud assembly manifest: it has no "version"`, file)
	}
	resolved, err := realPath(dir)
	if err != nil {
		return err
	}
	if r.seen[resolved] {
		return fmt.Errorf("%s: the assembly includes this folder twice", dir)
	}
	r.seen[resolved] = true

	for _, missing := range m.Missing {
		if !r.missing[missing.Key] {
			r.missing[missing.Key] = true
			r.assembly.Missing = append(r.assembly.Missing, missing)
		}
	}
	f := folder{reader: r, dir: dir, artifacts: m.Artifacts, stacks: map[string]*Stack{}}
	for _, artifact := range order.Artifacts {
		if err := f.readArtifact(artifact.Key); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

// folder reads the artifacts of one manifest.
type folder struct {
	*reader
	dir       string
	artifacts map[string]Artifact
	stacks    map[string]*Stack // nil while open
	open      []string          // stacks whose dependencies are being read
}

func (f *folder) readArtifact(id string) error {
	switch a := f.artifacts[id]; a.Type {
	case ArtifactStack:
		_, err := f.stack(id)
		return err
	case ArtifactNestedAssembly:
		dir, err := f.inside(f.dir, a.Properties.DirectoryName)
		if err != nil {
			return fmt.Errorf("directoryName of %s: %w", id, err)
		}
		return f.readFolder(dir)
	}
	return nil
}

// stack adds a stack to the assembly, once, after its dependencies.
func (f *folder) stack(id string) (*Stack, error) {
	if s, begun := f.stacks[id]; s != nil {
		return s, nil
	} else if begun {
		ring := f.open[slices.Index(f.open, id):]
		return nil, fmt.Errorf("stacks depend on each other: %s -> %s", strings.Join(ring, " -> "), id)
	}
	s, err := f.describe(id)
	if err != nil {
		return nil, fmt.Errorf("stack %s: %w", id, err)
	}
	f.open, f.stacks[id] = append(f.open, id), nil
	added := map[string]bool{}
	for _, dep := range f.artifacts[id].Dependencies {
		if added[dep] {
			continue
		}
		added[dep] = true
		if err := f.addDependency(s, dep); err != nil {
			return nil, err
		}
	}
	f.open = f.open[:len(f.open)-1]
	f.stacks[id] = s
	f.assembly.Stacks = append(f.assembly.Stacks, s)
	return s, nil
}

func (f *folder) addDependency(s *Stack, id string) error {
	switch a, ok := f.artifacts[id]; {
	case !ok:
		return fmt.Errorf("stack %s depends on %q, which the manifest lacks", s.ID, id)
	case a.Type == ArtifactAssetManifest:
		if err := f.addAssets(s, a.Properties.File); err != nil {
			return fmt.Errorf("assets of %s: %w", s.ID, err)
		}
	case a.Type == ArtifactStack:
		dep, err := f.stack(id)
		if err != nil {
			return err
		}
		s.Dependencies = append(s.Dependencies, dep)
	}
	return nil
}

func (f *folder) describe(id string) (*Stack, error) {
	a := f.artifacts[id]
	s := &Stack{
		ID:          id,
		DisplayName: cmp.Or(a.DisplayName, id),
		Name:        cmp.Or(a.Properties.StackName, id),
		Properties:  a.Properties,
		Metadata:    Metadata{},
	}
	var err error
	if s.Environment, err = parseEnvironment(a.Environment); err != nil {
		return nil, err
	}
	if s.TemplateFile, err = f.inside(f.dir, a.Properties.TemplateFile); err != nil {
		return nil, fmt.Errorf("templateFile: %w", err)
	}
	var extra Metadata
	if a.AdditionalMetadataFile != "" {
		if _, err := f.readInside(a.AdditionalMetadataFile, &extra); err != nil {
			return nil, fmt.Errorf("additionalMetadataFile: %w", err)
		}
	}
	for _, m := range []Metadata{a.Metadata, extra} {
		for path, entries := range m {
			s.Metadata[path] = append(s.Metadata[path], entries...)
		}
	}
	if s.Properties.Tags == nil {
		s.Properties.Tags = s.metadataTags()
	}
	return s, nil
}

func (f *folder) addAssets(s *Stack, name string) error {
	var m AssetManifest
	file, err := f.readInside(name, &m)
	if err != nil {
		return err
	}
	dir := filepath.Dir(file)
	for _, id := range sortedKeys(m.Files) {
		s.Files = append(s.Files, File{id, m.Files[id], f.locate(dir, m.Files[id].Source.Path)})
	}
	for _, id := range sortedKeys(m.DockerImages) {
		s.Images = append(s.Images, Image{id, m.DockerImages[id], f.locate(dir, m.DockerImages[id].Source.Directory)})
	}
	return nil
}

func (f *folder) readInside(name string, into any) (file string, err error) {
	if file, err = f.inside(f.dir, name); err != nil {
		return "", err
	}
	if info, err := os.Stat(file); err == nil && f.seen[file] {
		if f.reread += info.Size(); f.reread > maxReread {
			return "", fmt.Errorf("%s: the files that several stacks share add up to more than %d bytes; give each stack its own", file, maxReread)
		}
	}
	f.seen[file] = true
	return file, readJSON(file, into)
}

func parseEnvironment(s string) (Environment, error) {
	rest, hasScheme := strings.CutPrefix(s, "aws://")
	account, region, _ := strings.Cut(rest, "/")
	if !hasScheme || account == "" || region == "" {
		return Environment{}, fmt.Errorf("environment %q is not of the form aws://ACCOUNT/REGION", s)
	}
	if account == UnknownAccount {
		account = ""
	}
	if region == UnknownRegion {
		region = ""
	}
	return Environment{account, region}, nil
}

// readJSON decodes the file into each of the values.
func readJSON(file string, values ...any) error {
	data, err := textfile.ReadFile(file, textfile.MaxSize)
	if err != nil {
		return err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	for _, v := range values {
		if err := json.Unmarshal(data, v); err != nil {
			return placed(file, data, err)
		}
	}
	return nil
}

// placed adds the file and line to an error of encoding/json.
func placed(file string, data []byte, err error) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
		err = fmt.Errorf("%s cannot be a JSON %s", cmp.Or(mismatch.Field, "the file"), mismatch.Value)
	}
	return fmt.Errorf("%s:%d: %w", file, 1+bytes.Count(data[:offset], []byte("\n")), err)
}
