package cdk

import (
	"fmt"
	"reflect"
	"slices"
)

// Inclusion writes the parts of an existing template that no other construct can
// hold. It serves package include, which is what apps should use.
type Inclusion struct {
	element
	props InclusionProps
}

// InclusionProps configures an [Inclusion].
type InclusionProps struct {
	// Sections are merged into the top level of the stack's template.
	Sections Object
	// Attributes gives, for resources and parameters that come earlier in the tree,
	// members to set in their entries, before any override.
	Attributes map[*Node]func() Object
}

// NewInclusion adds an inclusion to a stack's template.
func NewInclusion(scope Scope, id string, props InclusionProps) *Inclusion {
	in := &Inclusion{props: props}
	registerElement(in, scope, id, "")
	return in
}

func (in *Inclusion) render(r *resolver) any {
	for _, f := range in.props.Sections {
		in.mergeSection(r, f.Key, r.member(f.Key, f.Value))
	}
	in.node.parent.walk(func(n *Node) bool {
		if attributes := in.props.Attributes[n]; attributes != nil {
			amend(n, attributes())
		}
		return true
	})
	return omitted
}

func (in *Inclusion) mergeSection(r *resolver, name string, value any) {
	s := in.stack
	switch old := s.template.Get(name); {
	case name == "Transform":
		transforms, isList := value.([]any)
		if s.transformList = s.transformList || isList; !isList {
			transforms = []any{value}
		}
		// Transforms run in order, and the template's own order is known to work.
		later := s.transforms
		s.transforms = nil
		for _, transform := range slices.Concat(transforms, carried(later).([]any)) {
			s.AddTransform(fmt.Sprint(transform))
		}
	case old == nil || reflect.DeepEqual(old, value):
		s.template = s.template.With(name, value)
	case name == "Description":
		s.template = s.template.With(name, fmt.Sprintf("%v\n%v", old, value))
	default:
		s.template = s.template.With(name, mergeMembers(r, name, old, value))
	}
}

func mergeMembers(r *resolver, name string, old, value any) any {
	const fix = "Keep one of the two, or include the template in a stack of its own."
	merged, wasObject := old.(Object)
	members, isObject := value.(Object)
	if !wasObject || !isObject {
		r.fail(InvalidValue, "the stack has another "+name+" already", fix)
	}
	for _, f := range members {
		if first := merged.Get(f.Key); first != nil && !reflect.DeepEqual(first, f.Value) {
			r.fail(InvalidValue, fmt.Sprintf("the stack has another %q in %s already", f.Key, name), fix)
		}
		merged = merged.With(f.Key, f.Value)
	}
	return merged
}

// amend renders an element again, with attributes set in its entry.
func amend(n *Node, attributes Object) {
	self := n.self.(renderer)
	r := newResolver(n)
	var overrides []override
	resource := ResourceOf(self)
	if resource != nil {
		overrides, resource.overrides = resource.overrides, nil
	}
	body, _ := self.render(r).(Object)
	for _, f := range attributes {
		value := r.member(f.Key, f.Value)
		if names, ok := value.([]any); ok && f.Key == "DependsOn" {
			known, _ := body.Get(f.Key).([]any)
			value = slices.Concat(known, names)
		}
		body = body.without(f.Key).add(f.Key, value)
	}
	self.base().body = body
	if len(overrides) > 0 {
		resource.overrides = overrides
		resource.body = resource.applyOverrides(r, body)
	}
}

// Retype makes typed, which was just created below a resource, take that resource's
// place in the tree, with all that was set on it. The properties are still
// those of the old resource; Retype returns the pointer to typed's own.
func (in *Inclusion) Retype(typed ResourceEmbedder) (props any) {
	r := typed.resource()
	old := ResourceOf(r.node.parent.self)
	old.node.RemoveChild(r.node.id)
	if old.Options.Metadata == nil {
		old.Options.Metadata = map[string]any{}
	}
	props = r.props
	*r = *old
	r.node.self, r.idToken = typed, ""
	for _, ref := range r.references {
		ref.target = &r.element
	}
	old.references, old.overrides, old.overrideID = nil, nil, r.LogicalID()
	old.forwardTo(r)
	return props
}

// forwardTo passes on what is set from now on through pointers to r, which
// successor has replaced.
func (r *Resource) forwardTo(successor *Resource) {
	id, options := r.overrideID, r.Options
	AspectsOf(successor).AddWithPriority(0, func(Scope) {
		successor.overrides, r.overrides = append(successor.overrides, r.overrides...), nil
		if r.overrideID != id {
			successor.overrideID, r.overrideID = r.overrideID, id
		}
		before, now, target := reflect.ValueOf(options), reflect.ValueOf(r.Options), reflect.ValueOf(&successor.Options).Elem()
		for i := range now.NumField() {
			if !reflect.DeepEqual(before.Field(i).Interface(), now.Field(i).Interface()) {
				target.Field(i).Set(now.Field(i))
			}
		}
	})
}
