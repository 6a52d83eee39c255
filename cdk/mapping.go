package cdk

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// Mapping is a table of values with two keys, read at deployment.
type Mapping struct {
	element
	props  MappingProps
	needed bool
}

// MappingProps configures a [Mapping].
type MappingProps struct {
	// Mapping holds strings, numbers or lists by first and second key. A second key
	// has only letters and digits.
	Mapping map[string]map[string]any
	// Lazy answers lookups with fixed keys at once, and leaves the mapping out of
	// the template unless some key is a token.
	Lazy bool
}

// NewMapping adds a mapping to a stack's template.
func NewMapping(scope Scope, id string, props MappingProps) *Mapping {
	m := &Mapping{props: MappingProps{Mapping: map[string]map[string]any{}, Lazy: props.Lazy}, needed: !props.Lazy}
	registerElement(m, scope, id, sectionMappings)
	for topKey, row := range props.Mapping {
		for _, secondKey := range slices.Sorted(maps.Keys(row)) {
			m.SetValue(topKey, secondKey, row[secondKey])
		}
	}
	return m
}

// SetValue sets one value of the table.
func (m *Mapping) SetValue(topKey, secondKey string, value any) {
	if secondKey == "" || keepOnly(secondKey, "") != secondKey {
		m.node.fail(InvalidValue, fmt.Sprintf("%q cannot be a second key", m.node.app.describe(secondKey)), "Use letters and digits.")
	}
	if m.props.Mapping[topKey] == nil {
		m.props.Mapping[topKey] = map[string]any{}
	}
	detach(reflect.ValueOf(&value))
	m.props.Mapping[topKey][secondKey] = value
}

// FindInMap returns a value of the table. Either key may be a token. Used in
// another stack, it copies the table there.
func (m *Mapping) FindInMap(topKey, secondKey string) string {
	if row, ok := m.props.Mapping[topKey]; !IsUnresolved(topKey) && (!ok || !IsUnresolved(secondKey) && row[secondKey] == nil) {
		m.node.fail(InvalidValue, fmt.Sprintf("the mapping has no value at %q, %q", topKey, m.node.app.describe(secondKey)),
			"Add it with SetValue first, or call FindInMapOr.")
		return invalid
	}
	return m.find(topKey, secondKey, nil)
}

// FindInMapOr is [Mapping.FindInMap] with a value for keys that the table lacks.
// The stack that uses it gets the AWS::LanguageExtensions transform.
func (m *Mapping) FindInMapOr(topKey, secondKey, fallback string) string {
	return m.find(topKey, secondKey, fallback)
}

func (m *Mapping) find(topKey, secondKey string, fallback any) string {
	if m.props.Lazy && !IsUnresolved(topKey) && !IsUnresolved(secondKey) {
		if value := m.props.Mapping[topKey][secondKey]; value != nil {
			return AsString(m, value)
		}
		return AsString(m, fallback)
	}
	m.needed = true
	m.enqueue()
	name := fmt.Sprintf("find %q %q %#v", topKey, secondKey, fallback)
	return m.node.storeNamed(name, resolveFunc(func(ctx *ResolveContext) any {
		arguments := []any{m.in(ctx.Stack()).LogicalID(), topKey, secondKey}
		if fallback != nil && ctx.Stack() != nil {
			ctx.Stack().AddTransform(languageExtensions)
			arguments = append(arguments, Object{{"DefaultValue", fallback}})
		}
		return Object{{"Fn::FindInMap", arguments}}
	}))
}

// in returns the mapping, or its copy in another stack.
func (m *Mapping) in(stack *Stack) *Mapping {
	if stack == m.stack || !m.node.app.rendering {
		return m
	}
	id := "MappingCopy-" + m.node.id + "-" + m.node.Addr()
	if copied, ok := stack.node.Child(id).(*Mapping); ok {
		return copied
	}
	return NewMapping(stack, id, MappingProps{Mapping: m.props.Mapping})
}

func (m *Mapping) render(r *resolver) any {
	if !m.needed {
		return omitted
	}
	return r.member("Mapping", m.props.Mapping)
}
