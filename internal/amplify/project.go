// Package amplify builds the backend of an Amplify Gen 1 project, with no Node.js.
package amplify

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// Project is an Amplify project in its current environment.
type Project struct {
	category.Project
	// Dir is the absolute path of the folder that holds amplify/.
	Dir string
	// DeploymentBucket is the bucket from which the root stack reads its nested stacks.
	DeploymentBucket string
	// Provider is the environment's "awscloudformation" entry in team-provider-info.json.
	Provider map[string]any
	// plugins are the executables that the project names, by category.
	plugins map[string]string
}

// Open reads the project that dir is part of: its root, or any folder below.
func Open(dir string) (*Project, error) {
	dir, err := findRoot(dir)
	if err != nil {
		return nil, err
	}
	p := &Project{Dir: dir}
	for _, read := range []func() error{p.readName, p.readResources, p.readEnvironment, p.readFeatures, p.readPlugins} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Path returns the absolute path of a file below amplify/.
func (p *Project) Path(elements ...string) string {
	return filepath.Join(p.Dir, "amplify", filepath.Join(elements...))
}

// Rel returns a path as messages show it: from the project's root, with slashes.
func (p *Project) Rel(path string) string {
	if rel, err := filepath.Rel(p.Dir, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

// Root stands for the root stack where a resource is called for.
func (p *Project) Root() category.Resource {
	return category.Resource{Category: rootCategory, Dir: p.Path("backend", rootCategory)}
}

// rootCategory is the folder of the root stack, and the name of Amplify's provider.
const rootCategory = "awscloudformation"

func findRoot(start string) (string, error) {
	start, err := filepath.Abs(start)
	if err != nil {
		return "", err
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "amplify", ".config", "project-config.json")) {
			return dir, nil
		}
		if exists(filepath.Join(dir, "amplify", "backend.ts")) {
			return "", fmt.Errorf("%s is an Amplify Gen 2 project, and cairn builds those of Gen 1", dir)
		}
		if dir == filepath.Dir(dir) {
			return "", fmt.Errorf("there is no amplify/.config/project-config.json in %s or above it\nRun this inside an Amplify Gen 1 project.", start)
		}
	}
}

func (p *Project) readName() error {
	var config struct {
		Name string `json:"projectName"`
	}
	path := p.Path(".config", "project-config.json")
	if err := category.ReadJSON(path, &config); err != nil {
		return err
	}
	if p.Name = config.Name; p.Name == "" {
		return fmt.Errorf("%s: projectName is missing; add the project's name", path)
	}
	return nil
}

func (p *Project) readEnvironment() error {
	var environments map[string]struct {
		Provider   map[string]any                       `json:"awscloudformation"`
		Categories map[string]map[string]map[string]any `json:"categories"`
	}
	path := p.Path("team-provider-info.json")
	if err := category.ReadJSON(path, &environments); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is missing, and it names the project's environments\nRestore it from version control, or with `amplify pull`.", path)
	} else if err != nil {
		return err
	}
	if err := p.chooseEnvironment(slices.Sorted(maps.Keys(environments))); err != nil {
		return err
	}
	environment := environments[p.Env]
	p.Provider = environment.Provider
	p.StackName, _ = p.Provider["StackName"].(string)
	p.DeploymentBucket, _ = p.Provider["DeploymentBucketName"].(string)
	if p.StackName == "" || p.DeploymentBucket == "" {
		return fmt.Errorf("%s: %s.awscloudformation needs StackName and DeploymentBucketName\nRestore them with `amplify pull`.", path, p.Env)
	}
	for i, r := range p.Resources {
		p.Resources[i].EnvParameters = environment.Categories[r.Category][r.Name]
	}
	return nil
}

// chooseEnvironment takes the only environment if none is checked out, as in a fresh clone.
func (p *Project) chooseEnvironment(names []string) error {
	if len(names) == 0 {
		return fmt.Errorf("%s has no environment; add one with `amplify env add`", p.Path("team-provider-info.json"))
	}
	var local struct {
		Env string `json:"envName"`
	}
	path := p.Path(".config", "local-env-info.json")
	if err := readOptional(path, &local); err != nil {
		return err
	}
	if p.Env = local.Env; p.Env == "" && len(names) == 1 {
		p.Env = names[0]
	}
	wayOut := fmt.Sprintf(`Write {"envName": "NAME"} there, with one of: %s.`, strings.Join(names, ", "))
	switch {
	case p.Env == "":
		return fmt.Errorf("%s names no current environment\n%s", path, wayOut)
	case !slices.Contains(names, p.Env):
		return fmt.Errorf("%s: team-provider-info.json has no environment %q\n%s", path, p.Env, wayOut)
	}
	return checkName(path, "environment", p.Env)
}

// readFeatures reads cli.json, and over it the environment's own cli.ENV.json.
func (p *Project) readFeatures() error {
	p.Features = map[string]any{}
	for _, name := range []string{"cli.json", "cli." + p.Env + ".json"} {
		var file struct {
			Features map[string]map[string]any `json:"features"`
		}
		if err := readOptional(p.Path(name), &file); err != nil {
			return err
		}
		for _, section := range slices.Sorted(maps.Keys(file.Features)) {
			for _, flag := range slices.Sorted(maps.Keys(file.Features[section])) {
				p.Features[strings.ToLower(section+"."+flag)] = file.Features[section][flag]
			}
		}
	}
	return nil
}

func readOptional(path string, into any) error {
	if err := category.ReadJSON(path, into); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
