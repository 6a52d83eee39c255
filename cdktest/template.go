// Package cdktest checks a synthesized stack in a Go test.
//
// A pattern is a JSON value of maps, slices, structs and scalars, with a [Matcher]
// anywhere in a map[string]any or an []any. An object matches one with more keys,
// a list must match item by item, and a token stands for what the stack would write.
// A check that fails marks the test as failed, shows the nearest match, and lets the test go on.
package cdktest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
)

// Template is the template of one stack.
type Template struct {
	t     testing.TB
	stack *cdk.Stack
	root  map[string]any
}

// FromStack synthesizes the app of a stack, and returns the stack's template. If the
// app has mistakes, it ends the test. Add no constructs to the app afterwards.
func FromStack(t testing.TB, stack *cdk.Stack) *Template {
	t.Helper()
	result := &Template{t: t, stack: stack}
	if err := json.Unmarshal(synth(t, stack).Template(stack).JSON, &result.root); err != nil {
		t.Fatalf("%s has no template: %v", stack.Node().Path(), err)
	}
	return result
}

func synth(t testing.TB, scope cdk.Scope) *cdk.Assembly {
	t.Helper()
	result, err := appOf(scope).Synth(t.Context())
	if err != nil {
		t.Fatalf("synthesis failed:\n%v", err)
	}
	return result
}

func appOf(scope cdk.Scope) *cdk.App {
	for scope.Node().Scope() != nil {
		scope = scope.Node().Scope()
	}
	return scope.(*cdk.App)
}

// JSON returns the template, as encoding/json decodes it.
func (tp *Template) JSON() map[string]any { return tp.root }

// Matches checks the whole template.
func (tp *Template) Matches(pattern any) {
	tp.t.Helper()
	tp.has("the template does not match", map[string]any{tp.stack.Node().Path(): tp.root}, pattern)
}

// HasResource checks that some resource of the type matches, as its whole entry with
// Properties, DependsOn, DeletionPolicy and the rest.
func (tp *Template) HasResource(resourceType string, pattern any) {
	tp.t.Helper()
	tp.has("no "+resourceType+" matches", tp.resources(resourceType), pattern)
}

// HasResourceProperties checks that the properties of some resource of the type match.
func (tp *Template) HasResourceProperties(resourceType string, pattern any) {
	tp.t.Helper()
	tp.has("no "+resourceType+" matches", tp.properties(resourceType), pattern)
}

// AllResourcesProperties checks that there are resources of the type, and that the
// properties of each match.
func (tp *Template) AllResourcesProperties(resourceType string, pattern any) {
	tp.t.Helper()
	all := tp.properties(resourceType)
	if len(all) == 0 {
		tp.t.Errorf("the template has no %s", resourceType)
	}
	for _, id := range slices.Sorted(maps.Keys(all)) {
		tp.has("not every "+resourceType+" matches", map[string]any{id: all[id]}, pattern)
	}
}

// ResourceCountIs checks how many resources have the type.
func (tp *Template) ResourceCountIs(resourceType string, want int) {
	tp.t.Helper()
	tp.countIs(resourceType, tp.resources(resourceType), want)
}

// ResourcePropertiesCountIs checks how many resources of the type have matching properties.
func (tp *Template) ResourcePropertiesCountIs(resourceType string, pattern any, want int) {
	tp.t.Helper()
	tp.countIs("matching "+resourceType, tp.find(tp.properties(resourceType), pattern), want)
}

// FindResources returns the entries that match, by logical ID. A nil pattern matches all of the type.
func (tp *Template) FindResources(resourceType string, pattern any) map[string]any {
	if pattern == nil {
		pattern = AnyValue()
	}
	return tp.find(tp.resources(resourceType), pattern)
}

// HasOutput checks the output with that logical ID, or, for "*", that some output matches.
func (tp *Template) HasOutput(logicalID string, pattern any) {
	tp.t.Helper()
	tp.hasEntry("Outputs", logicalID, pattern)
}

// HasParameter is [Template.HasOutput] for a parameter.
func (tp *Template) HasParameter(logicalID string, pattern any) {
	tp.t.Helper()
	tp.hasEntry("Parameters", logicalID, pattern)
}

// HasCondition is [Template.HasOutput] for a condition.
func (tp *Template) HasCondition(logicalID string, pattern any) {
	tp.t.Helper()
	tp.hasEntry("Conditions", logicalID, pattern)
}

// HasMapping is [Template.HasOutput] for a mapping.
func (tp *Template) HasMapping(logicalID string, pattern any) {
	tp.t.Helper()
	tp.hasEntry("Mappings", logicalID, pattern)
}

func (tp *Template) hasEntry(section, logicalID string, pattern any) {
	tp.t.Helper()
	entries, _ := tp.root[section].(map[string]any)
	if entry, ok := entries[logicalID]; ok {
		entries = map[string]any{logicalID: entry}
	} else if logicalID != "*" {
		tp.t.Errorf("%s has no %q, only %q", section, logicalID, slices.Sorted(maps.Keys(entries)))
		return
	}
	tp.has("nothing in "+section+" matches", entries, pattern)
}

func (tp *Template) resources(resourceType string) map[string]any {
	all, _ := tp.root["Resources"].(map[string]any)
	all = maps.Clone(all)
	maps.DeleteFunc(all, func(_ string, entry any) bool { return member(entry, "Type") != resourceType })
	return all
}

func (tp *Template) properties(resourceType string) map[string]any {
	all := tp.resources(resourceType)
	for id, entry := range all {
		if all[id] = member(entry, "Properties"); all[id] == nil {
			all[id] = map[string]any{}
		}
	}
	return all
}

func member(value any, key string) any {
	object, _ := value.(map[string]any)
	return object[key]
}

func (tp *Template) find(candidates map[string]any, pattern any) map[string]any {
	found := map[string]any{}
	for id, value := range candidates {
		if len(comparison{stack: tp.stack}.compare(value, pattern)) == 0 {
			found[id] = value
		}
	}
	return found
}

func (tp *Template) has(complaint string, candidates map[string]any, pattern any) {
	tp.t.Helper()
	var nearest string
	var fewest []difference
	for _, id := range slices.Sorted(maps.Keys(candidates)) {
		differences := comparison{stack: tp.stack}.compare(candidates[id], pattern)
		if len(differences) == 0 {
			return
		}
		if fewest == nil || len(differences) < len(fewest) {
			nearest, fewest = id, differences
		}
	}
	if fewest == nil {
		tp.t.Errorf("%s: the template has none", complaint)
		return
	}
	tp.t.Errorf("%s; the nearest of %d is %s (-got +want):\n%s", complaint, len(candidates), nearest, describe(fewest))
}

func (tp *Template) countIs(what string, found map[string]any, want int) {
	tp.t.Helper()
	if len(found) != want {
		tp.t.Errorf("the template has %d %s, want %d: %s", len(found), what, want, strings.Join(slices.Sorted(maps.Keys(found)), ", "))
	}
}

func describe(differences []difference) string {
	var b strings.Builder
	for _, d := range differences {
		fmt.Fprintf(&b, "  %s\n-   %s\n+   %s\n", strings.TrimPrefix(d.path, "."), d.got, d.want)
	}
	return b.String()
}
