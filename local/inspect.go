package local

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Stack is a deployed stack, as it was when it was read.
type Stack struct {
	// Name is CloudFormation's, such as "Prod-Api", and Path the app's, such as "Prod/Api".
	Name, Path string
	Env        cdk.Environment
	// Status is CloudFormation's, such as "UPDATE_ROLLBACK_COMPLETE".
	Status string
	// Outputs are by logical ID. One that is made from a NoEcho parameter is hidden.
	Outputs map[string]string
}

// Stacks returns the deployed stacks, by name, without nested and bootstrap stacks.
func (a *Account) Stacks() []Stack {
	a.t.Helper()
	deployed, err := a.target.List(a.ctx, deploy.Query{})
	a.must(err)
	var stacks []Stack
	for _, d := range deployed {
		outputs, err := d.Outputs(a.ctx)
		a.must(err)
		stacks = append(stacks, Stack{d.Name, a.artifactOf(d).DisplayName, cdk.Environment(d.Environment), d.Status, outputs})
	}
	return stacks
}

// Stack returns the one deployed stack with a construct path or, failing that, a name.
func (a *Account) Stack(name string) Stack {
	a.t.Helper()
	all := a.Stacks()
	found := filter(all, func(s Stack) bool { return s.Path == name })
	if len(found) == 0 {
		found = filter(all, func(s Stack) bool { return s.Name == name })
	}
	return only(a, "stack", name, found, all, func(s Stack) string { return s.Path })
}

// Output returns an output of a stack, which must have it.
func (a *Account) Output(stack, logicalID string) string {
	a.t.Helper()
	outputs := a.Stack(stack).Outputs
	value, ok := outputs[logicalID]
	if !ok {
		a.t.Fatalf("%s has no output %q\nIt has: %s", stack, logicalID, listOf(slices.Sorted(maps.Keys(outputs))))
	}
	return value
}

// Place says where a resource, or with no LogicalID a stack, belongs.
type Place struct {
	// Stack is the name in CloudFormation.
	Stack     string
	Env       cdk.Environment
	LogicalID string
	// Path is the construct path, such as "Data/Orders/Resource", or "" if the app does not say.
	Path string
}

// Resource is a resource in the account, as it was when it was read.
type Resource struct {
	// Place has no Stack and no Path if the resource has outlived its place in a stack.
	Place
	Type string
	// PhysicalID is made up, unless the template decides it.
	PhysicalID string
	// Properties are what the service was given, with every reference resolved, secrets
	// too. A value is a map[string]any, an []any or a string: CloudFormation passes
	// numbers and booleans on as text.
	Properties map[string]any
}

// Resources returns the resources of the given types or, with no type, all. It includes
// those in nested stacks and those that were retained, but no stacks themselves and nothing
// of the bootstrap stack.
func (a *Account) Resources(types ...string) []Resource {
	a.t.Helper()
	owners := a.owners()
	envs, err := a.engine.Environments()
	a.must(err)
	var all []Resource
	for _, env := range envs {
		held, err := env.Resources()
		a.must(err)
		for _, r := range held {
			owner, owned := owners[r.StackID]
			if r.StackID != "" && !owned || len(types) > 0 && !slices.Contains(types, r.Type) {
				continue
			}
			place := Place{Env: cdk.Environment{Account: env.Account, Region: env.Region}, LogicalID: r.LogicalID}
			if owned {
				place.Stack, place.Path = owner.Name, owner.pathOf(r.LogicalID)
			}
			all = append(all, Resource{place, r.Type, r.PhysicalID, a.decoded(r.Properties)})
		}
	}
	slices.SortStableFunc(all, func(x, y Resource) int {
		return cmp.Or(cmp.Compare(x.Path, y.Path), cmp.Compare(x.Stack, y.Stack), cmp.Compare(x.LogicalID, y.LogicalID))
	})
	return all
}

// Resource returns the one resource of a deployed stack that has a name: the path of its
// construct or of the L2 around it, its logical ID, or "STACK/LOGICAL-ID".
func (a *Account) Resource(name string) Resource {
	a.t.Helper()
	all := filter(a.Resources(), func(r Resource) bool { return r.Stack != "" })
	paths := map[stackKey]string{}
	for _, s := range a.artifacts {
		paths[a.keyOf(s)] = s.DisplayName
	}
	found := filter(all, func(r Resource) bool {
		return name == r.LogicalID || name == paths[stackKey{assembly.Environment(r.Env), r.Stack}]+"/"+r.LogicalID ||
			name != "" && deploy.Location{Stack: r.Stack, LogicalID: r.LogicalID}.Named(name, r.Path)
	})
	return only(a, "resource", name, found, all, func(r Resource) string { return cmp.Or(r.Path, r.Stack+"/"+r.LogicalID) })
}

// An owner is a deployed stack, with what knows the paths of its resources.
type owner struct {
	*assembly.Stack
	template *template.Template
}

func (o owner) pathOf(logicalID string) string {
	if path, ok := o.template.At("Resources", logicalID, "Metadata", "aws:cdk:path").(string); ok {
		return path
	}
	return o.ConstructPath(logicalID)
}

// owners returns the stacks by ID, with the nested ones.
func (a *Account) owners() map[string]owner {
	a.t.Helper()
	deployed, err := a.target.List(a.ctx, deploy.Query{Nested: true})
	a.must(err)
	owners := map[string]owner{}
	for _, d := range deployed {
		if d.Status == "REVIEW_IN_PROGRESS" { // It has no template yet.
			continue
		}
		env := a.in(d.Environment)
		described, err := env.DescribeStacks(engine.DescribeStacksInput{StackName: d.Name})
		a.must(err)
		text, err := env.GetTemplate(engine.GetTemplateInput{StackName: d.Name, TemplateStage: "Processed"})
		a.must(err)
		parsed, err := template.Parse([]byte(text.TemplateBody))
		a.must(err)
		owners[described.Stacks[0].StackId] = owner{a.artifactOf(d), parsed}
	}
	return owners
}

// artifactOf gives a nested stack, which has no artifact, one with only its name.
func (a *Account) artifactOf(d *deploy.Deployed) *assembly.Stack {
	for _, s := range a.artifacts {
		if a.keyOf(s) == (stackKey{d.Environment, d.Name}) {
			return s
		}
	}
	return &assembly.Stack{Name: d.Name}
}

// decoded returns a copy that the test may change.
func (a *Account) decoded(properties map[string]any) map[string]any {
	a.t.Helper()
	text, err := json.Marshal(properties)
	a.must(err)
	var copied map[string]any
	a.must(json.Unmarshal(text, &copied))
	return copied
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}

// only ends the test unless one item was found, and then says what there is to choose from.
func only[T any](a *Account, noun, name string, found, all []T, label func(T) string) T {
	a.t.Helper()
	labels := func(items []T) string {
		var list []string
		for _, item := range items {
			list = append(list, label(item))
		}
		return listOf(list)
	}
	switch {
	case len(found) == 0:
		a.t.Fatalf("no %s %q is deployed\nThere are: %s", noun, name, labels(all))
	case len(found) > 1:
		a.t.Fatalf("%d %ss are called %q\nGive the path of one: %s", len(found), noun, name, labels(found))
	}
	return found[0]
}

func listOf(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }
