package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// namespace keeps esbuild away from the disk, and marks the project's files in positions.
const namespace = "project"

// builtIn returns the key in modules.js of a module that the sandbox provides.
func builtIn(name string) (string, error) {
	switch name {
	case "aws-cdk-lib", "aws-cdk-lib/core", "@aws-cdk/core":
		return "cdk", nil
	case "@aws-amplify/cli-extensibility-helper":
		return "helper", nil
	case "path", "node:path", "path/posix", "node:path/posix":
		return "path", nil
	}
	return "", fmt.Errorf("%q is not available to an override, which can import files of the project by a fixed relative path, "+
		"aws-cdk-lib, @aws-amplify/cli-extensibility-helper and path", name)
}

// sources are the files that an override is made of. Their names are relative to dir, with slashes.
type sources struct {
	dir   string // absolute, and free of symbolic links
	texts sync.Map
}

// bundle returns a script whose value is a function of module, exports and require.
func (s *sources) bundle(entry string) (string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints:    []string{"./" + entry},
		AbsWorkingDir:  s.dir,
		Bundle:         true,
		Format:         api.FormatCommonJS,
		Platform:       api.PlatformNeutral,
		Target:         api.ES2022,
		Supported:      map[string]bool{"async-generator": false, "for-await": false, "dynamic-import": false},
		LogOverride:    map[string]api.LogLevel{"duplicate-object-key": api.LogLevelError},
		TsconfigRaw:    "{}",
		Banner:         map[string]string{"js": `(function (module, exports, require) { "use strict";`},
		Footer:         map[string]string{"js": "})"},
		Sourcemap:      api.SourceMapInline,
		SourcesContent: api.SourcesContentExclude,
		Plugins: []api.Plugin{{Name: namespace, Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: ".*"}, s.resolve)
			build.OnLoad(api.OnLoadOptions{Filter: ".*"}, s.load)
		}}},
	})
	var problems []error
	for _, message := range result.Errors {
		place := entry
		if at := message.Location; at != nil {
			place = fmt.Sprintf("%s:%d", strings.TrimPrefix(at.File, namespace+":"), at.Line)
		}
		problems = append(problems, fmt.Errorf("%s: %s", place, message.Text))
	}
	if problems != nil {
		return "", errors.Join(problems...)
	}
	return string(result.OutputFiles[0].Contents), nil
}

func (s *sources) resolve(args api.OnResolveArgs) (api.OnResolveResult, error) {
	first, _, _ := strings.Cut(args.Path, "/")
	if first == "" || filepath.IsAbs(args.Path) {
		return api.OnResolveResult{}, fmt.Errorf("%q is an absolute path; an override imports only from inside the project, by a relative path", args.Path)
	}
	if first != "." && first != ".." {
		_, err := builtIn(args.Path)
		return api.OnResolveResult{Path: args.Path, External: true}, err
	}
	folder := path.Dir(args.Importer)
	candidates := spellings(path.Join(folder, args.Path))
	if args.Kind == api.ResolveJSRequireCall {
		// Amplify runs the compiled override from build/, and overrides count on that to reach JSON files.
		candidates = append(candidates, path.Join(folder, "build", args.Path))
	}
	outside := fmt.Errorf("%q is outside the project; an override imports only from inside it", args.Path)
	missing := fmt.Errorf("cannot find %q", args.Path)
	for _, name := range candidates {
		if !filepath.IsLocal(filepath.FromSlash(name)) {
			missing = outside
			continue
		}
		target, err := filepath.EvalSymlinks(filepath.Join(s.dir, name))
		if err != nil {
			continue
		}
		relative, err := filepath.Rel(s.dir, target)
		if err != nil || !filepath.IsLocal(relative) {
			return api.OnResolveResult{}, outside
		}
		if info, err := os.Stat(target); err == nil && info.Mode().IsRegular() {
			return api.OnResolveResult{Path: filepath.ToSlash(relative), Namespace: namespace}, nil
		}
	}
	return api.OnResolveResult{}, missing
}

// spellings lists the files that an import may mean.
func spellings(name string) []string {
	return []string{name, strings.TrimSuffix(name, ".js") + ".ts", name + ".js", name + ".json", name + "/index.ts", name + "/index.js"}
}

func (s *sources) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	var loader api.Loader
	switch path.Ext(args.Path) {
	case ".ts", ".mts", ".cts":
		loader = api.LoaderTS
	case ".js", ".mjs", ".cjs":
		loader = api.LoaderJS
	case ".json":
		loader = api.LoaderJSON
	default:
		return api.OnLoadResult{}, fmt.Errorf("%s cannot be imported: it is not TypeScript, JavaScript or JSON", args.Path)
	}
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return api.OnLoadResult{}, err
	}
	defer root.Close() //nolint:errcheck // it is only read
	data, err := root.ReadFile(filepath.FromSlash(args.Path))
	if err != nil {
		return api.OnLoadResult{}, err
	}
	text, err := textfile.Decode(args.Path, data)
	if err != nil {
		return api.OnLoadResult{}, err
	}
	// esbuild would read the file that such a comment names. Outside a comment the escape changes nothing.
	text = strings.ReplaceAll(text, "sourceMappingURL=", `sourceMappingUR\u004c=`)
	s.texts.Store(args.Path, text)
	return api.OnLoadResult{Contents: &text, Loader: loader}, nil
}

// find moves a place, "file:line", down to the first line that writes to key, if there is one.
func (s *sources) find(place, key string) string {
	colon := strings.LastIndex(place, ":")
	text, ok := s.texts.Load(place[:max(colon, 0)])
	if !ok || key == "" {
		return place
	}
	from, _ := strconv.Atoi(place[colon+1:])
	written := regexp.MustCompile(`\b` + regexp.QuoteMeta(strings.ToValidUTF8(key, "")) + `['"\]]*\s*[:=,}]`)
	for i, line := range strings.Split(text.(string), "\n") {
		if i+1 >= from && written.MatchString(line) {
			return fmt.Sprintf("%s:%d", place[:colon], i+1)
		}
	}
	return place
}
