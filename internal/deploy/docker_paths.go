package deploy

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

// pathsOutside lists the files that an image's options have Docker read or write outside its folder.
func pathsOutside(image assembly.Image) []string {
	src := image.Source
	paths := []string{src.DockerFile}
	for _, location := range src.DockerBuildContexts {
		if location = strings.TrimPrefix(location, "oci-layout://"); !strings.Contains(location, "://") {
			paths = append(paths, location)
		}
	}
	if _, keys, ok := strings.Cut(src.DockerBuildSSH, "="); ok {
		paths = append(paths, strings.Split(keys, ",")...)
	}
	options := slices.Concat(pairs(src.DockerBuildSecrets, ","), src.DockerOutputs)
	for _, cache := range src.CacheFrom {
		options = append(options, cacheArgument(cache))
	}
	if src.CacheTo != nil {
		options = append(options, cacheArgument(*src.CacheTo))
	}
	for field := range strings.SplitSeq(strings.Join(options, ","), ",") {
		// A field with no "=" is an output's folder, or a secret's ID, which is also its default file.
		key, path, ok := strings.Cut(strings.Trim(field, `"`), "=")
		if !ok {
			paths = append(paths, key)
		} else if slices.Contains([]string{"src", "source", "dest"}, strings.ToLower(key)) {
			paths = append(paths, path)
		}
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return path == "" || staysIn(image.Path, path) })
	slices.Sort(paths)
	return slices.Compact(paths)
}

// staysIn follows links as far as the path exists.
func staysIn(dir, path string) bool {
	if !filepath.IsLocal(path) {
		return false
	}
	root, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return false
	}
	for ; path != "."; path = filepath.Dir(path) {
		if target, err := filepath.EvalSymlinks(root + string(filepath.Separator) + path); err == nil {
			relative, err := filepath.Rel(root, target)
			return err == nil && filepath.IsLocal(relative)
		}
	}
	return true
}
