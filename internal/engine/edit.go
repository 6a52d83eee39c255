package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/template"
)

// An Edit changes or removes a physical resource behind CloudFormation's back.
type Edit struct {
	// StackName and LogicalID choose a stack's resource.
	StackName, LogicalID string
	// Type and PhysicalID choose a resource instead, such as a retained one
	// that no stack has. Type may be left out if the ID is unambiguous.
	Type, PhysicalID string

	// Set and Unset take dotted property paths, in which a number is a place
	// in a list, from 0: "Tags.0.Value". The place after the last appends.
	Set   map[string]any
	Unset []string
	// Remove deletes the resource, and a bucket's objects with it.
	Remove bool
}

// EditResource carries out an edit. Like a service, it refuses to change a
// property that only a replacement can change.
func (env *Environment) EditResource(e Edit) error {
	_, err := update(env, func(t *txn) (out Empty, _ error) {
		if e.Remove == (len(e.Set)+len(e.Unset) > 0) {
			return out, invalid("An edit must either set or unset properties, or remove the resource.")
		}
		record, err := t.editedResource(e)
		switch {
		case err != nil:
			return out, err
		case e.Remove:
			return out, t.removeResource(record)
		}
		properties, err := e.applyTo(record.Properties)
		if err != nil {
			return out, err
		}
		for _, change := range diff.Properties(service.Facts(record.Type), record.Properties, properties) {
			if change.Recreation == diff.Always {
				return out, invalid("%s of %s cannot be changed without replacing the resource. Edit another property, or remove the resource.", change.Name, record.Type)
			}
		}
		return out, t.rewrite(record, properties)
	})
	return err
}

func (t *txn) editedResource(e Edit) (*resourceRecord, error) {
	if (e.StackName == "") == (e.PhysicalID == "") {
		return nil, invalid("An edit must name either a stack and a logical ID, or a physical ID.")
	}
	if e.PhysicalID != "" {
		return t.resourceWithID(e.Type, e.PhysicalID)
	}
	s, err := t.requireStack(e.StackName, noStackBracketed)
	if err != nil {
		return nil, err
	}
	m, err := t.requireMember(s, e.LogicalID)
	switch {
	case err != nil:
		return nil, err
	case m.Type == nestedStackType:
		return nil, invalid("%s is a nested stack. Edit one of the resources of stack %s.", m.LogicalID, m.PhysicalID)
	case m.Current == nil || t.resources().Get(m.Current.ResourceKey).Gone:
		return nil, invalid("Resource %s of stack %s has no physical resource.", m.LogicalID, s.Name)
	}
	return t.resources().Get(m.Current.ResourceKey), nil
}

func (t *txn) resourceWithID(typeName, physicalID string) (*resourceRecord, error) {
	found := slices.DeleteFunc(t.resources().All(), func(r *resourceRecord) bool {
		return r.Gone || r.PhysicalID != physicalID || typeName != "" && r.Type != typeName
	})
	switch {
	case len(found) == 0:
		return nil, invalid("There is no resource %s.", strings.TrimSpace(typeName+" "+physicalID))
	case found[0].Type != found[len(found)-1].Type:
		return nil, invalid("Both a %s and a %s have the ID %s. Give the type too.", found[0].Type, found[len(found)-1].Type, physicalID)
	}
	return found[0], nil
}

func (t *txn) removeResource(record *resourceRecord) error {
	if record.Type == bucketType {
		host{t}.EmptyBucket(record.Name)
	}
	if err := service.Delete(host{t}, &record.Resource); err != nil {
		return err
	}
	t.lose(record)
	return nil
}

func (e Edit) applyTo(properties map[string]any) (map[string]any, error) {
	var edited any = properties
	for _, path := range slices.Sorted(maps.Keys(e.Set)) {
		value, err := evaluatedForm(e.Set[path])
		if err == nil {
			edited, err = withValue(edited, strings.Split(path, "."), value)
		}
		if err != nil {
			return nil, invalid("%s cannot be set: %s.", path, err)
		}
	}
	for _, path := range e.Unset {
		var err error
		if edited, err = withValue(edited, strings.Split(path, "."), nil); err != nil {
			return nil, invalid("%s cannot be unset: %s.", path, err)
		}
	}
	properties, _ = edited.(map[string]any)
	return properties, nil
}

// evaluatedForm returns a Go value as a template would give it, with scalars as text.
func evaluatedForm(value any) (any, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var plain any
	err = decoder.Decode(&plain)
	return scalarsAsText(plain), err
}

func scalarsAsText(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			value[key] = scalarsAsText(member)
		}
	case []any:
		for i, item := range value {
			value[i] = scalarsAsText(item)
		}
	}
	if text, ok := template.Text(value); ok {
		return text
	}
	return value
}

// withValue returns a copy of within that has value at path or, if value is nil, nothing there.
func withValue(within any, path []string, value any) (_ any, err error) {
	switch {
	case within == nil && value == nil:
		return nil, errors.New("it is not set")
	case len(path) == 0:
		return value, nil
	case within == nil && path[0] == "0":
		within = []any{}
	case within == nil:
		within = map[string]any{}
	}
	switch within := within.(type) {
	case map[string]any:
		object := map[string]any{}
		maps.Copy(object, within)
		if object[path[0]], err = withValue(within[path[0]], path[1:], value); object[path[0]] == nil {
			delete(object, path[0])
		}
		return object, err
	case []any:
		i, err := strconv.Atoi(path[0])
		if err != nil || i < 0 || i > len(within) {
			return nil, fmt.Errorf("%q is no place in a list of %d", path[0], len(within))
		}
		list := append(slices.Clone(within), nil)
		list[i], err = withValue(list[i], path[1:], value)
		return slices.DeleteFunc(list, func(item any) bool { return item == nil }), err
	}
	return nil, fmt.Errorf("what stands before %q is neither an object nor a list", path[0])
}
