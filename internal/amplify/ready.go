package amplify

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// passThrough reads the stack of a resource that cairn does not generate.
func (p *Project) passThrough(r category.Resource) (*Stack, error) {
	s := &Stack{Resource: r, Source: NoStack}
	var err error
	switch {
	case !hasStack(r):
		if r.Inputs != nil && entryOf(r).ProviderPlugin == "" {
			s.Warnings = append(s.Warnings, fmt.Sprintf(`%s is not built, since backend-config.json lacks its "providerPlugin": %q`, r.ID(), rootCategory))
		}
	case r.Category == "api" && r.Service == "AppSync":
		// Amplify has run its override, which is among the sources.
		return s, p.readPrebuilt(s, "a GraphQL API", "amplify api gql-compile", templateSuffix,
			[]string{"schema.graphql", "schema", "resolvers", "functions", "pipelineFunctions", "stacks", overrideFile})
	case r.Category == "custom" && exists(filepath.Join(r.Dir, "cdk-stack.ts")):
		err = p.readPrebuilt(s, "a cdk-stack.ts", "amplify build", r.Name+"-"+templateSuffix, typeScriptIn(r.Dir))
	default:
		err = p.readReady(s)
	}
	if override := filepath.Join(r.Dir, overrideFile); exists(override) {
		s.Warnings = append(s.Warnings, p.Rel(override)+" is not run, since this resource has no generated stack")
	}
	return s, err
}

func (p *Project) readReady(s *Stack) error {
	r := s.Resource
	entries, err := os.ReadDir(r.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is in backend-config.json, but %s is missing\nRestore the folder, or remove the entry.", r.ID(), p.Rel(r.Dir))
	} else if err != nil {
		return err
	}
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && strings.Contains(name, "template") && slices.Contains([]string{".json", ".yml", ".yaml"}, filepath.Ext(name)) {
			names = append(names, name)
		}
	}
	if usual := r.Name + "-" + templateSuffix; slices.Contains(names, usual) {
		names = []string{usual}
	}
	switch services := slices.Sorted(maps.Keys(builtIns[r.Category])); {
	case len(names) > 1:
		return fmt.Errorf("%s has several templates: %s\nKeep one, or call it %s-%s.", r.ID(), strings.Join(names, ", "), r.Name, templateSuffix)
	case len(names) == 0 && len(services) > 0:
		return fmt.Errorf("%s has no template, and no plugin generates one for the service %q\nSet its \"service\" in backend-config.json to one of %q, put %s%s on the PATH, or name it in %s.",
			r.ID(), r.Service, services, pluginPrefix, r.Category, pluginsFile)
	case len(names) == 0 && takesPlugin(r.Category):
		return fmt.Errorf("%s has no template, and no plugin generates one\nPut %s%s on the PATH, or name it in %s.", r.ID(), pluginPrefix, r.Category, pluginsFile)
	case len(names) == 0:
		return fmt.Errorf("%s has no template, and cairn generates none for the service %q\nRestore %s/%s-%s.", r.ID(), r.Service, p.Rel(r.Dir), r.Name, templateSuffix)
	}
	s.Source = Ready
	return s.read(filepath.Join(r.Dir, names[0]), r.Dir)
}

// readPrebuilt takes what Amplify's command last built from the sources, unless one is newer.
func (p *Project) readPrebuilt(s *Stack, what, command, name string, sources []string) error {
	r := s.Resource
	path := filepath.Join(r.Dir, "build", name)
	built, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: cairn does not compile %s, and there is no %s\nRun `%s` first.", r.ID(), what, p.Rel(path), command)
	} else if err != nil {
		return err
	}
	for _, source := range sources {
		err := filepath.WalkDir(filepath.Join(r.Dir, source), func(file string, _ fs.DirEntry, _ error) error {
			info, err := os.Stat(file)
			if err == nil && !info.IsDir() && info.ModTime().After(built.ModTime()) {
				return fmt.Errorf("%s: cairn does not compile %s, and %s is newer than its build/ output\nRun `%s` first.", r.ID(), what, p.Rel(file), command)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	s.Source = Prebuilt
	s.Notes = append(s.Notes, fmt.Sprintf("%s: cairn does not compile %s, so its existing build/ output is used", r.ID(), what))
	return s.read(path, filepath.Dir(path), r.Dir)
}

// typeScriptIn lists the sources of a custom CDK stack, relative to its folder.
func typeScriptIn(dir string) []string {
	var sources []string
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (path == "build" || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".ts") {
			sources = append(sources, path)
		}
		return nil
	})
	return sources
}

// read takes a template, and the parameters.json of the first folder that has one.
func (s *Stack) read(path string, parameterDirs ...string) error {
	var err error
	s.LogicalID, s.TemplateFile = logicalID(s.Resource), path
	if s.Template, err = readTemplate(path); err != nil {
		return err
	}
	for _, dir := range parameterDirs {
		if file := filepath.Join(dir, parametersFile); exists(file) {
			s.Parameters, err = readObject(file)
			break
		}
	}
	return err
}

func readTemplate(path string) (json.RawMessage, error) {
	if filepath.Ext(path) == ".json" {
		return readObject(path)
	}
	data, err := textfile.ReadFile(path, textfile.MaxSize)
	if err != nil {
		return nil, err
	}
	parsed, err := template.Parse(data)
	if mistake, ok := errors.AsType[*template.Error](err); ok {
		mistake.File = path
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(parsed.Root)
}
