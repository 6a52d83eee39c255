package convert

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
)

// An asset is a file, folder or image that the new app publishes.
type asset struct {
	name string
	// key is the object key or image tag in the original templates.
	key string
	// sources are the paths to copy, by their paths in the copy. A file or a whole folder is under ".".
	sources map[string]string
	// One of these is set.
	file  *cdk.FileAssetProps
	image *cdk.ImageAssetProps
}

// An assetUse is an asset in one stack's function. Its variable is empty if the template does not name it.
type assetUse struct {
	*asset
	id, variable string
}

// addAssets copies a stack's assets, and has the templates that name them ask for their keys.
func (im *importer) addAssets(ctx context.Context, top *Stack) error {
	var errs []error
	for _, a := range slices.Concat(im.fileAssets(top), imageAssets(top.artifact)) {
		if missing := a.missing(); missing != "" {
			im.warn("%s: the asset %s %s\nThe app names it by its key, %s, and does not publish it.",
				printable(top.path()), printable(a.name), missing, printable(a.key))
			continue
		}
		if err := im.copyAsset(ctx, top, a); err != nil {
			errs = append(errs, fmt.Errorf("asset %s: %w", printable(a.name), err))
			continue
		}
		used := false
		for _, s := range top.family() {
			used = s.referTo(a) || used
		}
		if !used {
			top.assets = append(top.assets, assetUse{asset: a, id: top.assetID(a)})
		}
	}
	return errors.Join(errs...)
}

// fileAssets returns all files but the templates. Those that the templates name
// only by their folder in the bucket make one asset.
func (im *importer) fileAssets(top *Stack) []*asset {
	templates, texts := map[string]bool{}, map[string]bool{}
	for _, s := range top.family() {
		templates[s.file] = true
		s.editTexts(func(text string) any { texts[text] = true; return text })
	}
	var assets []*asset
	folders := map[string]*asset{}
	for _, f := range top.artifact.Files {
		for _, to := range sortedValues(f.Destinations) {
			if templates[f.Path] {
				continue
			}
			key, folder := to.ObjectKey, path.Dir(to.ObjectKey)
			for len(folder) > 1 && !texts[folder] {
				folder = path.Dir(folder)
			}
			name := cmp.Or(f.DisplayName, f.ID[:min(len(f.ID), 8)])
			inFolder, ok := strings.CutPrefix(key, folder+"/")
			named := slices.ContainsFunc(slices.Collect(maps.Keys(texts)), func(text string) bool { return keyIndex(text, key) >= 0 })
			if named || !ok || !texts[folder] || !fs.ValidPath(inFolder) || f.Source.Packaging == assembly.PackagingZip {
				source := cmp.Or(im.sources[f.DisplayName], f.Path)
				assets = append(assets, &asset{name: name, key: key, sources: map[string]string{".": source}, file: &cdk.FileAssetProps{}})
				continue
			}
			if folders[folder] == nil {
				folders[folder] = &asset{name: strings.TrimSuffix(name, "/"+inFolder), key: folder,
					sources: map[string]string{}, file: &cdk.FileAssetProps{Unpacked: true}}
				assets = append(assets, folders[folder])
			}
			folders[folder].sources[inFolder] = f.Path
		}
	}
	slices.SortStableFunc(assets, func(a, b *asset) int { return strings.Compare(a.name, b.name) })
	return assets
}

func imageAssets(artifact *assembly.Stack) (assets []*asset) {
	for _, image := range artifact.Images {
		for _, to := range sortedValues(image.Destinations) {
			assets = append(assets, &asset{name: cmp.Or(image.DisplayName, image.ID[:min(len(image.ID), 8)]), key: to.ImageTag,
				sources: map[string]string{".": image.Path}, image: imageProps(image.Source)})
		}
	}
	return assets
}

func imageProps(source assembly.DockerImageSource) *cdk.ImageAssetProps {
	arguments := func(values map[string]string) (list []cdk.DockerArg) {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			list = append(list, cdk.DockerArg{Name: name, Value: values[name]})
		}
		return list
	}
	props := &cdk.ImageAssetProps{
		File:          source.DockerFile,
		BuildArgs:     arguments(source.DockerBuildArgs),
		BuildContexts: arguments(source.DockerBuildContexts),
		BuildSecrets:  arguments(source.DockerBuildSecrets),
		BuildSSH:      source.DockerBuildSSH,
		Target:        source.DockerBuildTarget,
		Platform:      cdk.DockerPlatform(source.Platform),
		NetworkMode:   cdk.DockerNetworkMode(source.NetworkMode),
		Outputs:       append([]string(nil), source.DockerOutputs...),
		CacheDisabled: source.CacheDisabled,
	}
	for _, cache := range source.CacheFrom {
		props.CacheFrom = append(props.CacheFrom, cdk.DockerCacheOption(cache))
	}
	if source.CacheTo != nil {
		props.CacheTo = new(cdk.DockerCacheOption(*source.CacheTo))
	}
	return props
}

// missing says why the asset cannot be copied, or is "".
func (a *asset) missing() string {
	for _, source := range sortedValues(a.sources) {
		if source == "" {
			return "is made by an executable"
		} else if _, err := os.Stat(source); errors.Is(err, fs.ErrNotExist) {
			return "is missing: there is no " + printable(source)
		}
	}
	return ""
}

// assetID returns a construct ID that no logical ID can be.
func (s *Stack) assetID(a *asset) string {
	taken := namespace{}
	for _, use := range s.assets {
		taken[use.id] = true
	}
	return taken.claim(upperCamel(a.name) + ".Asset")
}

// referTo replaces the asset's key by a call, and reports whether the template has the key.
func (s *Stack) referTo(a *asset) (found bool) {
	taken := namespace{}
	for _, use := range s.assets {
		taken[use.variable] = true
	}
	variable, method := taken.claim(lowerCamel(a.name)+"Asset"), ".ObjectKey()"
	if a.image != nil {
		method = ".ImageTag()"
	}
	s.editTexts(func(text string) any {
		at := keyIndex(text, a.key)
		if at < 0 {
			return text
		}
		found = true
		terms := []string{quote(text[:at]), variable + method, quote(text[at+len(a.key):])}
		return goCode(sum(slices.DeleteFunc(terms, func(term string) bool { return term == `""` })))
	})
	if found {
		s.assets = append(s.assets, assetUse{a, s.assetID(a), variable})
	}
	return found
}

// keyIndex finds a key that is all of text, or a part of a URL or of an image's address.
func keyIndex(text, key string) int {
	at := strings.LastIndex(text, key)
	if end := at + len(key); key == "" || at < 0 || at > 0 && !strings.ContainsRune("/:", rune(text[at-1])) ||
		end < len(text) && !strings.ContainsRune("/'\" \n", rune(text[end])) {
		return -1
	}
	return at
}

// editTexts replaces each string that a deployment acts on, but for the URLs that cairn writes itself.
func (s *Stack) editTexts(edit func(string) any) {
	for id, r := range s.edited.Resources {
		for name, value := range r.Properties {
			if s.nested[id] == nil || name != "TemplateURL" {
				r.Properties[name] = editValue(value, edit)
			}
		}
		// Metadata is for tools, except for what an instance reads as it starts.
		if metadata := object(r.Metadata); metadata["AWS::CloudFormation::Init"] != nil {
			editValue(metadata, edit)
		}
	}
	for name, output := range s.edited.Outputs {
		output.Value = editValue(output.Value, edit)
		object(s.edited.At("Outputs", name))["Value"] = output.Value
	}
}

func editValue(value any, edit func(string) any) any {
	switch v := value.(type) {
	case string:
		return edit(v)
	case []any:
		for i, item := range v {
			v[i] = editValue(item, edit)
		}
	case map[string]any:
		for key, member := range v {
			v[key] = editValue(member, edit)
		}
	}
	return value
}

func (w *writer) writeAssets(uses []assetUse) {
	for _, use := range uses {
		w.printf("\n")
		if use.variable != "" {
			w.variables[use.variable] = true
			w.printf("%s := ", use.variable)
		}
		if use.image != nil {
			w.printf("cdk.NewImageAsset(stack, %s, %s)\n", quote(use.id), goValue(*use.image))
		} else {
			w.printf("cdk.NewFileAsset(stack, %s, %s)\n", quote(use.id), goValue(*use.file))
		}
	}
	if len(uses) > 0 {
		w.printf("\n")
	}
}
