package restapi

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

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const oldInputsFile = "api-params.json"

// oldPath is an entry of "paths" in api-params.json.
type oldPath struct {
	Name     string `json:"name"`
	Function string `json:"lambdaFunction"`
	Privacy  struct {
		Open    bool `json:"open"`
		Private bool `json:"private"`
		// Each access is a list of methods or, older still, "r" or "rw".
		Auth   any            `json:"auth"`
		Unauth any            `json:"unauth"`
		Groups map[string]any `json:"userPoolGroups"`
	} `json:"privacy"`
}

// Migrate derives cli-inputs.json from api-params.json. AdminQueries never had that
// file; its one function is in backend-config.json.
func (API) Migrate(_ context.Context, request category.Request) (*category.Migration, error) {
	r := request.Resource
	read, template := oldPaths, r.Name+"-cloudformation-template.json"
	if r.Name == adminQueries {
		read, template = adminPaths, "admin-queries-cloudformation-template.json"
	}
	paths, err := read(r)
	if err != nil {
		return nil, err
	}
	inputs, err := json.Marshal(cdk.Object{{Key: "version", Value: 1}, {Key: "paths", Value: paths}})
	if err != nil {
		return nil, err
	}
	migration := &category.Migration{Inputs: inputs}
	for _, name := range []string{oldInputsFile, "parameters.json", template} {
		if _, err := os.Stat(filepath.Join(r.Dir, name)); err == nil {
			migration.Obsolete = append(migration.Obsolete, name)
		}
	}
	if slices.Contains(migration.Obsolete, template) {
		migration.OldTemplate = template
	}
	return migration, nil
}

func adminPaths(r category.Resource) (cdk.Object, error) {
	for _, d := range r.DependsOn {
		if d.Category == "function" {
			return cdk.Object{{Key: "/{proxy+}", Value: route{Function: d.Name, Permissions: permissions{Setting: private, Auth: allOperations()}}}}, nil
		}
	}
	return nil, fmt.Errorf("backend-config.json: %s depends on no function\nAdd the function that serves it to its dependsOn.", r.ID())
}

func oldPaths(r category.Resource) (cdk.Object, error) {
	file := filepath.Join(r.Dir, oldInputsFile)
	var old struct {
		Paths []oldPath `json:"paths"`
	}
	if err := category.ReadJSON(file, &old); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has neither %s nor %s\nRestore one of them.", r.ID(), category.InputsFile, oldInputsFile)
	} else if err != nil {
		return nil, err
	}
	if len(old.Paths) == 0 {
		return nil, fmt.Errorf("%s: paths is missing or empty\nRestore the file, or remove the API.", file)
	}
	var paths cdk.Object
	for _, p := range old.Paths {
		if paths.Get(p.Name) != nil {
			return nil, fmt.Errorf("%s: the path %q is there twice\nRemove one of the two.", file, p.Name)
		}
		converted, err := p.route()
		if err != nil {
			return nil, fmt.Errorf("%s: in the path %q, %w", file, p.Name, err)
		}
		paths = paths.With(p.Name, converted)
	}
	return paths, nil
}

func (p oldPath) route() (r route, err error) {
	access := permissions{Setting: protected}
	if p.Privacy.Open {
		access.Setting = open
	} else if p.Privacy.Private {
		access.Setting = private
	}
	if access.Auth, err = oldOperations("auth", p.Privacy.Auth); err != nil {
		return r, err
	}
	if access.Guest, err = oldOperations("unauth", p.Privacy.Unauth); err != nil {
		return r, err
	}
	if p.Privacy.Groups != nil {
		access.Groups = map[string][]operation{}
	}
	for _, group := range slices.Sorted(maps.Keys(p.Privacy.Groups)) {
		if access.Groups[group], err = oldOperations("userPoolGroups."+group, p.Privacy.Groups[group]); err != nil {
			return r, err
		}
	}
	r = route{Path: p.Name, Function: p.Function, Permissions: access}
	return r, r.check()
}

func oldOperations(key string, access any) ([]operation, error) {
	switch access {
	case nil:
		return nil, nil
	case "r":
		return []operation{"read"}, nil
	case "rw":
		return allOperations(), nil
	}
	list, ok := access.([]any)
	if !ok {
		return nil, fmt.Errorf(`privacy.%s is %v; use "r", "rw" or a list of methods such as ["/GET"]`, key, access)
	}
	operations, known := []operation{}, allOperations()
	for _, method := range list {
		i := slices.IndexFunc(known, func(o operation) bool { return slices.Contains(methods(o), fmt.Sprint(method)) })
		if i < 0 {
			return nil, fmt.Errorf("privacy.%s holds %v; use /POST, /GET, /PUT, /PATCH or /DELETE", key, method)
		}
		if !slices.Contains(operations, known[i]) {
			operations = append(operations, known[i])
		}
	}
	return operations, nil
}
