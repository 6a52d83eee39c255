package cdk

import (
	"fmt"
	"reflect"
	"slices"
)

// AddOverride sets a JSON value in the stack's template, after all else. It serves
// what no construct writes, such as the Globals of AWS SAM or an Fn::ForEach among
// the resources. The path has keys between dots, such as "Globals.Function", and
// `\.` is a dot within a key. The value replaces what is there, and nil deletes.
//
// Synthesis does not check what an override adds. To change a resource, use
// [Resource.AddOverride].
func (s *Stack) AddOverride(path string, value any) {
	if o, ok := newOverride(s.node, path, value); ok {
		o.site.capture()
		s.overrides = append(s.overrides, o)
	}
}

// newOverride reports a bad path, and copies what value shares with the caller.
func newOverride(n *Node, path string, value any) (override, bool) {
	o := override{path: splitOverridePath(path), value: value}
	if slices.Contains(o.path, "") {
		n.fail(InvalidValue, fmt.Sprintf("the override path %q has an empty part", path), `Put one dot between names, and write a dot within a name as \.`)
		return o, false
	}
	detach(reflect.ValueOf(&o.value))
	return o, true
}

func (s *Stack) resolveOverrides(r *resolver) {
	s.resolvedOverrides = slices.Clone(s.overrides)
	for i, o := range s.overrides {
		r.site = &o.site
		for _, key := range o.path {
			r.path.push(key)
		}
		s.resolvedOverrides[i].value = r.resolve(o.value)
		r.path = r.path[:0]
	}
}

// withMember returns a copy of in with value at path, which leads through objects.
func withMember(in any, path []string, value any) Object {
	object, _ := in.(Object)
	if len(path) > 1 {
		if value == omitted && object.Get(path[0]) == nil {
			return object
		}
		value = withMember(object.Get(path[0]), path[1:], value)
	}
	return withoutOmittedFields(object.With(path[0], value))
}
