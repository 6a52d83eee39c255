// Package diff compares the properties of a resource before and after a
// change, and says from the schema whether the change replaces the resource.
//
// Values are those of a parsed or evaluated template. Scalars are compared as
// text, as CloudFormation does, so 2 equals "2".
package diff

import (
	"maps"
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Recreation says whether a change replaces its resource. Greater is worse.
type Recreation int

// The effects of a change.
const (
	Never Recreation = iota
	Conditionally
	Always
)

// String returns CloudFormation's word for r.
func (r Recreation) String() string { return [...]string{"Never", "Conditionally", "Always"}[r] }

// A Change is a top-level property that differs. An absent value is nil.
type Change struct {
	Name          string
	Before, After any
	Recreation    Recreation
}

// Properties returns the properties that differ, by name.
func Properties(facts *schema.Resource, before, after map[string]any) []Change {
	var changes []Change
	for _, name := range changedKeys(before, after) {
		c := Change{Name: name, Before: before[name], After: after[name]}
		c.Recreation = ofProperty(facts.Properties[name], c.Before, c.After)
		for _, path := range facts.ReplacementPaths {
			if path[0] == name && !Equal(at(c.Before, path[1:]), at(c.After, path[1:])) {
				c.Recreation = Always
			}
		}
		changes = append(changes, c)
	}
	return changes
}

// Worst returns the strongest effect among changes.
func Worst(changes []Change) Recreation {
	worst := Never
	for _, c := range changes {
		worst = max(worst, c.Recreation)
	}
	return worst
}

// Equal tells whether two values are the same to CloudFormation.
func Equal(a, b any) bool {
	switch a := a.(type) {
	case nil:
		return b == nil
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, b, Equal)
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, Equal)
	}
	textA, _ := template.Text(a)
	textB, ok := template.Text(b)
	return ok && textA == textB
}

// A Leaf is a smallest part of a value that differs. An absent value is nil.
type Leaf struct {
	Path          []string
	Before, After any
}

// Leaves returns the places where two values differ, in the order of their paths.
func Leaves(before, after any) []Leaf { return appendLeaves(nil, nil, before, after) }

func appendLeaves(leaves []Leaf, path []string, before, after any) []Leaf {
	path = slices.Clip(path)
	objectA, isObjectA := before.(map[string]any)
	objectB, isObjectB := after.(map[string]any)
	listA, isListA := before.([]any)
	listB, isListB := after.([]any)
	switch {
	case isObjectA && isObjectB:
		for _, key := range changedKeys(objectA, objectB) {
			leaves = appendLeaves(leaves, append(path, key), objectA[key], objectB[key])
		}
	case isListA && isListB:
		for i := range max(len(listA), len(listB)) {
			leaves = appendLeaves(leaves, append(path, strconv.Itoa(i)), item(listA, i), item(listB, i))
		}
	case !Equal(before, after):
		leaves = append(leaves, Leaf{path, before, after})
	}
	return leaves
}

func changedKeys(before, after map[string]any) []string {
	var keys []string
	for key, value := range before {
		if !Equal(value, after[key]) {
			keys = append(keys, key)
		}
	}
	for key, value := range after {
		if _, ok := before[key]; !ok && value != nil {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// ofProperty judges two values that differ.
func ofProperty(p schema.Property, before, after any) Recreation {
	switch p.Replacement {
	case schema.ReplacementYes:
		return Always
	case schema.ReplacementMaybe:
		return max(Conditionally, ofType(p.Type, before, after))
	default:
		return ofType(p.Type, before, after)
	}
}

func ofType(t schema.Type, before, after any) Recreation {
	worst := Never
	objectA, _ := before.(map[string]any)
	objectB, _ := after.(map[string]any)
	switch t.Kind {
	case schema.Struct:
		for _, key := range changedKeys(objectA, objectB) {
			worst = max(worst, ofProperty(t.Definition.Properties[key], objectA[key], objectB[key]))
		}
	case schema.Map:
		for _, key := range changedKeys(objectA, objectB) {
			worst = max(worst, ofType(*t.Element, objectA[key], objectB[key]))
		}
	case schema.List:
		listA, _ := before.([]any)
		listB, _ := after.([]any)
		// Definitions are shared between properties, so an item that only comes
		// or goes says nothing about this list; ReplacementPaths covers those that do.
		for i := range min(len(listA), len(listB)) {
			worst = max(worst, ofType(*t.Element, listA[i], listB[i]))
		}
	case schema.Union:
		for _, member := range t.Members {
			worst = max(worst, ofType(member, before, after))
		}
	default:
	}
	return worst
}

func item(list []any, i int) any {
	if i < len(list) {
		return list[i]
	}
	return nil
}

// at follows a path, in which "*" gathers from every item of a list.
func at(v any, path []string) any {
	if len(path) == 0 {
		return v
	}
	if path[0] != "*" {
		object, _ := v.(map[string]any)
		return at(object[path[0]], path[1:])
	}
	var found []any
	list, _ := v.([]any)
	for _, element := range list {
		if value := at(element, path[1:]); value != nil {
			found = append(found, value)
		}
	}
	return found
}
