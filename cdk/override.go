package cdk

import (
	"fmt"
	"slices"
	"strconv"
)

// override is a raw change to a resource's entry in the template.
type override struct {
	path  []string
	value any // nil deletes
	site  callSite
}

// AddOverride sets a JSON value in the resource's entry in the template, after all
// else. The path has CloudFormation's names between dots, such as
// "Properties.Rules.0.Status"; a number indexes a list, and `\.` is a dot within
// a name. An object is merged into the one that is there, and any other value
// replaces what is there. A nil value deletes.
func (r *Resource) AddOverride(path string, value any) {
	if o, ok := newOverride(r.node, path, value); ok {
		o.site.capture()
		r.overrides = append(r.overrides, o)
	}
}

// AddPropertyOverride is [Resource.AddOverride] for a path below "Properties". It
// is also the way to put a token where the typed property is a bool, struct or map.
func (r *Resource) AddPropertyOverride(path string, value any) {
	r.AddOverride("Properties."+path, value)
}

// AddDeletionOverride removes a value from the resource's entry in the template.
func (r *Resource) AddDeletionOverride(path string) { r.AddOverride(path, nil) }

// AddPropertyDeletionOverride removes a value below the resource's "Properties".
func (r *Resource) AddPropertyDeletionOverride(path string) { r.AddOverride("Properties."+path, nil) }

func splitOverridePath(path string) []string {
	var parts []string
	var part []byte
	for i := 0; i < len(path); i++ {
		switch {
		case path[i] == '\\' && i+1 < len(path):
			i++
			part = append(part, path[i])
		case path[i] == '.':
			parts, part = append(parts, string(part)), nil
		default:
			part = append(part, path[i])
		}
	}
	return append(parts, string(part))
}

// applyOverrides gathers the overrides into one patch, in which a later one
// replaces an earlier one at its path, and merges that into body.
func (r *Resource) applyOverrides(res *resolver, body Object) any {
	var patch any = Object{}
	for _, o := range r.overrides {
		res.site, res.keepOmitted = &o.site, true
		for _, name := range o.path {
			res.path.push(name)
		}
		value := any(omitted)
		if o.value != nil {
			value = res.resolve(o.value)
		}
		res.path = res.path[:0]
		patch = setPath(patch, o.path, value)
	}
	res.site, res.keepOmitted = nil, false
	merged, err := merge(body, patch.(Object))
	if err != nil {
		res.fail(InvalidValue, "the override at "+err.Error(), "Use an index that the list has, or the next one to append, or replace the whole list.")
	}
	return withoutOmitted(merged)
}

func setPath(in any, path []string, value any) any {
	if len(path) == 0 {
		return value
	}
	if list, ok := in.([]any); ok {
		if i, err := strconv.Atoi(path[0]); err == nil && 0 <= i && i < len(list) {
			list = slices.Clone(list)
			list[i] = setPath(list[i], path[1:], value)
			return list
		}
	}
	object, _ := in.(Object)
	if isIntrinsic(object) && object[0].Key != path[0] {
		object = nil
	}
	return object.With(path[0], setPath(object.Get(path[0]), path[1:], value))
}

// merge returns target with patch laid over it. It changes neither, since parts
// of a resolved value may be shared.
func merge(target any, patch Object) (any, error) {
	if list, ok := target.([]any); ok {
		return mergeList(list, patch)
	}
	object, _ := target.(Object)
	if isIntrinsic(withoutOmittedFields(object)) {
		object = nil
	}
	object = slices.Clone(object)
	for _, f := range patch {
		value, err := mergeValue(object.Get(f.Key), f.Value)
		if err != nil {
			return target, fmt.Errorf("%s.%w", f.Key, err)
		}
		if value == omitted {
			object = object.without(f.Key)
		} else {
			object = object.With(f.Key, value)
		}
	}
	return object, nil
}

func mergeList(list []any, patch Object) (any, error) {
	list = slices.Clone(list)
	for _, f := range patch {
		i, err := strconv.Atoi(f.Key)
		if err != nil || i < 0 || i > len(list) {
			return list, fmt.Errorf("%s does not fit a list of %d", f.Key, len(list))
		}
		if i == len(list) {
			list = append(list, omitted)
		}
		if list[i], err = mergeValue(list[i], f.Value); err != nil {
			return list, fmt.Errorf("%s.%w", f.Key, err)
		}
	}
	return list, nil
}

// mergeValue gives omitted for an object that the patch leaves empty.
func mergeValue(old, patch any) (any, error) {
	object, ok := patch.(Object)
	if !ok || isIntrinsic(withoutOmittedFields(object)) {
		return patch, nil
	}
	merged, err := merge(old, object)
	if result, ok := merged.(Object); ok && len(result) == 0 {
		return omitted, err
	}
	return merged, err
}

func withoutOmittedFields(o Object) Object {
	return slices.DeleteFunc(slices.Clone(o), func(f Field) bool { return f.Value == omitted })
}

func withoutOmitted(value any) any {
	switch value := value.(type) {
	case Object:
		kept := make(Object, 0, len(value))
		for _, f := range value {
			kept = kept.add(f.Key, withoutOmitted(f.Value))
		}
		return kept
	case []any:
		kept := make([]any, 0, len(value))
		for _, item := range value {
			if item != omitted {
				kept = append(kept, withoutOmitted(item))
			}
		}
		return kept
	}
	return value
}

// overrideAt returns the last override that reaches the value at path, or nil.
func overrideAt(overrides []override, path propertyPath) *override {
	for i, o := range slices.Backward(overrides) {
		shared := min(len(o.path), len(path))
		if slices.EqualFunc(o.path[:shared], path[:shared], func(name string, s step) bool { return name == s.name() }) {
			return &overrides[i]
		}
	}
	return nil
}
