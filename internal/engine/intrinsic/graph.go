package intrinsic

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A Graph is what a template asks for, once its conditions are decided.
type Graph struct {
	// Order lists the resources, each after all that it depends on.
	Order []string
	// DependsOn has an entry for each resource in Order.
	DependsOn map[string][]string
	// Outputs, and Imports by export name, are sorted.
	Outputs []string
	Imports []string
	// OutputReads lists what the outputs read of resources.
	OutputReads []Reference
}

var resourcePartNames = [...]string{"Properties", "Metadata", "DeletionPolicy", "UpdateReplacePolicy", "CreationPolicy", "UpdatePolicy"}

func resourceParts(r *template.Resource) [len(resourcePartNames)]any {
	return [...]any{r.Properties, r.Metadata, r.DeletionPolicy, r.UpdateReplacePolicy, r.CreationPolicy, r.UpdatePolicy}
}

// Graph evaluates all that needs no account, and orders the resources. What
// is under a condition that cannot be decided yet is included, unread.
func (s *Scope) Graph() (*Graph, error) {
	g, errs := s.GraphDespite()
	if len(errs) > 0 {
		return nil, errs[0]
	}
	return g, nil
}

// GraphDespite is Graph that goes on past mistakes. Its order breaks the cycles.
func (s *Scope) GraphDespite() (g *Graph, errs []error) {
	note := func(err error, section, name string) {
		if err != nil {
			errs = append(errs, cause.Under(err, section, name))
		}
	}
	for _, name := range sortedKeys(s.Template.Conditions) {
		_, err := s.condition(name)
		note(err, "Conditions", name)
	}
	g = &Graph{DependsOn: make(map[string][]string, len(s.Template.Resources))}
	var ids []string
	for _, id := range sortedKeys(s.Template.Resources) {
		if t, _ := s.holds(s.Template.Resources[id].Condition); t != no {
			ids, g.DependsOn[id] = append(ids, id), nil
		}
	}
	for _, id := range ids {
		note(s.addResource(g, id), "Resources", id)
	}
	for _, name := range sortedKeys(s.Template.Outputs) {
		note(s.addOutput(g, name), "Outputs", name)
	}
	g.Imports = sortedSet(g.Imports)
	var ring []string
	g.Order, ring = Sort(ids, g.DependsOn)
	const mostRings = 250 // Each takes a pass over the graph, and few templates within the quota hold more.
	for rest, before := g.DependsOn, len(errs); ring != nil && len(errs)-before < mostRings; _, ring = Sort(ids, rest) {
		note(cause.New(cause.ResourceCycle, "Circular dependency between resources: [%s]", strings.Join(ring, ", ")), "Resources", ring[0])
		rest = maps.Clone(rest)
		for _, id := range Tangle(ring[0], rest) {
			delete(rest, id)
		}
	}
	return g, errs
}

// Tangle returns, sorted, all that is on some cycle through id.
func Tangle(id string, dependsOn map[string][]string) []string {
	neededBy := make(map[string][]string, len(dependsOn))
	for from, needs := range dependsOn {
		neededBy[from] = slices.Clip(neededBy[from]) // Sort ignores a name with no entry.
		for _, need := range needs {
			neededBy[need] = append(neededBy[need], from)
		}
	}
	below, _ := Sort(dependsOn[id], dependsOn)
	above, _ := Sort(neededBy[id], neededBy)
	slices.Sort(above)
	return sortedSet(slices.DeleteFunc(below, func(other string) bool {
		_, found := slices.BinarySearch(above, other)
		return !found
	}))
}

func (s *Scope) addResource(g *Graph, id string) error {
	r := s.Template.Resources[id]
	if t, _ := s.holds(r.Condition); t != yes {
		return nil
	}
	e := s.Evaluator(nil)
	for i, part := range resourceParts(r) {
		value, err := e.Value(part)
		if err == nil && strings.HasSuffix(resourcePartNames[i], "Policy") {
			err = checkPolicy(resourcePartNames[i], value, id)
		}
		if err != nil {
			return cause.Under(err, resourcePartNames[i])
		}
	}
	unresolved := g.requireLive(e.Uses.Resources, unresolvedInResources)
	needs := make([]string, 0, len(r.DependsOn)+len(e.Uses.Resources))
	for _, name := range r.DependsOn {
		e.Uses.Resources = append(e.Uses.Resources, Reference{Name: name})
	}
	for _, reference := range e.Uses.Resources {
		if _, live := g.DependsOn[reference.Name]; live {
			needs = append(needs, reference.Name)
		}
	}
	g.DependsOn[id] = sortedSet(needs)
	g.Imports = append(g.Imports, e.Uses.Imports...)
	return cmp.Or(unresolved, checkImportNames(s, r.Properties))
}

func checkPolicy(name string, value any, id string) error {
	if name != "DeletionPolicy" && name != "UpdateReplacePolicy" {
		return nil
	}
	switch text, _ := value.(string); {
	case value == nil, text == Unknown, text == "Delete", text == "Retain", text == "Snapshot":
		return nil
	case text == "RetainExceptOnCreate" && name == "DeletionPolicy":
		return nil
	}
	return formatError(cause.InvalidTemplate, "Unrecognized %s %v for resource %s", name, value, id)
}

// checkImportNames refuses an Fn::ImportValue whose name waits for a resource.
func checkImportNames(s *Scope, v any) error {
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			if err := checkImportNames(s, item); err != nil {
				return err
			}
		}
	case map[string]any:
		for key, member := range v {
			if key == "Fn::ImportValue" && s.readsResources(member) {
				return templateError("the attribute in Fn::ImportValue must not depend on any resources, imported values, or Fn::GetAZs")
			}
			if err := checkImportNames(s, member); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Scope) readsResources(v any) bool {
	e := s.Evaluator(nil)
	_, err := e.Value(v)
	return err == nil && len(e.Uses.Resources)+len(e.Uses.Imports) > 0
}

func (s *Scope) addOutput(g *Graph, name string) error {
	o := s.Template.Outputs[name]
	if t, _ := s.holds(o.Condition); t != yes {
		return nil
	}
	g.Outputs = append(g.Outputs, name)
	e := s.Evaluator(nil)
	if _, _, err := e.Output(name); err != nil {
		return err
	}
	if s.readsResources(o.ExportName) {
		return templateError("the Name field of every Export member must not depend on any resources, imported values, or Fn::GetAZs").Under("Export")
	}
	g.Imports = append(g.Imports, e.Uses.Imports...)
	g.OutputReads = append(g.OutputReads, e.Uses.Resources...)
	if err := g.requireLive(e.Uses.Resources, unresolvedInOutputs); err != nil {
		return err
	}
	return checkImportNames(s, o.Value)
}

// Output evaluates the value of an output, and its export name if it has one.
func (e *Evaluator) Output(name string) (value, exportName string, err error) {
	o := e.scope.Template.Outputs[name]
	result, err := e.Value(o.Value)
	if err != nil {
		return "", "", cause.Under(err, "Value")
	}
	value, ok := result.(string)
	if !ok && result != nil {
		return "", "", formatError(cause.InvalidTemplate, "The Value field of every Outputs member must evaluate to a String.").Under("Value")
	}
	if result, err = e.Value(o.ExportName); err != nil {
		return "", "", cause.Under(err, "Export")
	}
	if exportName, _ = result.(string); exportName == "" && result != nil {
		return "", "", formatError(cause.InvalidTemplate, "Output %s is malformed. The Name field of every Export member must evaluate to a non-empty String.", name).Under("Export")
	}
	return value, exportName, nil
}

func (g *Graph) requireLive(references []Reference, format string) error {
	var absent []string
	for _, reference := range references {
		if _, live := g.DependsOn[reference.Name]; !live {
			absent = append(absent, reference.Name)
		}
	}
	if absent != nil {
		return cause.New(cause.UnresolvedReference, format, strings.Join(sortedSet(absent), ", "))
	}
	return nil
}

// Sort orders ids so that each follows what it depends on. Edges to names that
// dependsOn lacks are ignored. If there are cycles, the order breaks them, and
// ring holds the first.
func Sort(ids []string, dependsOn map[string][]string) (order, ring []string) {
	done := make(map[string]bool, len(ids))
	var path []string
	var visit func(id string)
	visit = func(id string) {
		needs, exists := dependsOn[id]
		finished, seen := done[id]
		if seen && !finished && ring == nil {
			ring = slices.Clone(path[slices.Index(path, id):])
		}
		if seen || !exists {
			return
		}
		done[id], path = false, append(path, id)
		for _, need := range needs {
			visit(need)
		}
		done[id], path = true, path[:len(path)-1]
		order = append(order, id)
	}
	for _, id := range ids {
		visit(id)
	}
	return order, ring
}
