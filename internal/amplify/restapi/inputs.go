package restapi

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

// The values of a path's permissions.setting. All but open need a signed request.
const (
	open      = "open"
	private   = "private"
	protected = "protected"
)

// route is an entry of "paths" in cli-inputs.json.
type route struct {
	Path        string      `json:"-"`
	Function    string      `json:"lambdaFunction"`
	Permissions permissions `json:"permissions"`
}

type permissions struct {
	Setting string                 `json:"setting"`
	Auth    []operation            `json:"auth,omitzero"`
	Guest   []operation            `json:"guest,omitzero"`
	Groups  map[string][]operation `json:"groups,omitzero"`
}

type operation string

func allOperations() []operation { return []operation{"create", "read", "update", "delete"} }

// methods returns the HTTP methods of the operations, each after a slash, as in an ARN.
func methods(operations ...operation) []string {
	var all []string
	for _, o := range operations {
		switch o {
		case "create":
			all = append(all, "/POST")
		case "read":
			all = append(all, "/GET")
		case "update":
			all = append(all, "/PUT", "/PATCH")
		case "delete":
			all = append(all, "/DELETE")
		}
	}
	return all
}

// readRoutes returns an API's paths in the order of its inputs, which its policies keep.
func readRoutes(r category.Resource) ([]route, error) {
	var typed struct {
		Paths map[string]route `json:"paths"`
	}
	if err := r.DecodeInputs(&typed); err != nil {
		return nil, err
	}
	file := filepath.Join(r.Dir, category.InputsFile)
	if typed.Paths == nil {
		return nil, fmt.Errorf("%s: paths is missing\nAdd an object with an entry for each path, such as \"/items\".", file)
	}
	var raw struct {
		Paths json.RawMessage `json:"paths"`
	}
	if err := r.DecodeInputs(&raw); err != nil {
		return nil, err
	}
	order, err := category.Fields(raw.Paths)
	if err != nil {
		return nil, fmt.Errorf("%s: paths: %w", file, err)
	}
	routes := make([]route, len(order))
	for i, entry := range order {
		routes[i] = typed.Paths[entry.Key]
		routes[i].Path = entry.Key
		if err := routes[i].check(); err != nil {
			return nil, fmt.Errorf("%s: in the path %q, %w", file, entry.Key, err)
		}
	}
	return routes, nil
}

func (r route) check() error {
	p := r.Permissions
	switch {
	case !strings.HasPrefix(r.Path, "/"):
		return fmt.Errorf("the first character is not a slash; write %q", "/"+r.Path)
	case r.Function == "":
		return fmt.Errorf("lambdaFunction is missing; name the function that serves %s", r.Path)
	case p.Setting != open && p.Setting != private && p.Setting != protected:
		return fmt.Errorf("permissions.setting is %q; use %s, %s or %s", p.Setting, open, private, protected)
	}
	lists := map[string][]operation{"auth": p.Auth, "guest": p.Guest}
	for group, operations := range p.Groups {
		lists["groups."+group] = operations
	}
	for _, key := range slices.Sorted(maps.Keys(lists)) {
		for _, o := range lists[key] {
			if !slices.Contains(allOperations(), o) {
				return fmt.Errorf("permissions.%s holds %q; use create, read, update or delete", key, o)
			}
		}
	}
	return nil
}

// pattern is the path as a policy names it, with a wildcard for each path parameter.
// As in Amplify, a parameter with other characters in its name gets none.
func (r route) pattern() string {
	return regexp.MustCompile(`\{[a-zA-Z0-9-]+\}`).ReplaceAllString(r.Path, "*")
}

// below appends a segment to a path.
func below(path, segment string) string { return strings.TrimSuffix(path, "/") + "/" + segment }
