package cdk

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/collate"
)

// Resource is one CloudFormation resource. Every type in the cfn packages embeds it.
type Resource struct {
	element
	// Options holds the resource's attributes other than its properties. They may
	// be changed until synthesis.
	Options   ResourceOptions
	kind      ResourceType
	props     any
	tags      tagSet
	overrides []override
	dependsOn []resourceDependency
}

// ResourceType describes a type of resource to [RegisterResource].
type ResourceType struct {
	// Name is CloudFormation's, such as "AWS::S3::Bucket".
	Name string
	// TagProperty is the property that takes tags. If empty, [TagsOf] passes the resource over.
	TagProperty string
	// TagFormat is the shape of that property.
	TagFormat TagFormat
	// Transform is added to the template of a stack that has such a resource.
	Transform string
}

// ResourceProps configures a resource made by [NewResource].
type ResourceProps struct {
	// Type is CloudFormation's name for the type, such as "AWS::SQS::Queue".
	Type string
	// Properties is a map, an [Object] or a struct, written as it is.
	Properties any
}

// NewResource adds a resource of any type, with properties that are not checked.
// Prefer the typed resources of the cfn packages.
func NewResource(scope Scope, id string, props ResourceProps) *Resource {
	r := &Resource{}
	RegisterResource(r, scope, id, &props.Properties, ResourceType{Name: props.Type})
	if props.Type == "" {
		r.node.fail(MissingProperty, "Type is required", `Set it to a resource type, such as "AWS::SQS::Queue".`)
	}
	return r
}

// ResourceEmbedder is a pointer to a struct that embeds [Resource].
type ResourceEmbedder interface {
	Embedder
	resource() *Resource
}

// RegisterResource adds a typed resource to the tree, as [Register] adds any other
// construct. The argument props points to the properties. What they share with the
// caller is copied, and they are read at synthesis, by their json tags. A field
// tagged `cfn:"required"` must be set by then.
func RegisterResource(self ResourceEmbedder, scope Scope, id string, props any, kind ResourceType) {
	r := self.resource()
	registerElement(self.(renderer), scope, id, sectionResources)
	r.kind, r.props = kind, props
	detach(reflect.ValueOf(props))
}

// ResourceOf returns the [Resource] that a construct is or embeds, or nil.
func ResourceOf(scope Scope) *Resource {
	if r, ok := scope.(ResourceEmbedder); ok {
		return r.resource()
	}
	return nil
}

func (r *Resource) resource() *Resource { return r }

// Type returns CloudFormation's name for the resource's type.
func (r *Resource) Type() string { return r.kind.Name }

// Ref returns a token for the resource's Ref: usually its name or ID.
func (r *Resource) Ref() string { return r.references.take(r.node, &r.element, "") }

// GetAtt returns a token for one of the resource's attributes. Pass it to
// [AsList] or [AsInt] if the attribute is no string.
func (r *Resource) GetAtt(attribute string) string {
	if attribute == "" {
		r.node.fail(InvalidValue, "GetAtt needs the name of an attribute", "Name one, or call Ref.")
	}
	return r.references.take(r.node, &r.element, attribute)
}

// Entry returns the resource's entry in the template, resolved as by [Stack.Resolve].
// It serves constructs that name a resource after a hash of others.
func (r *Resource) Entry() Object {
	entry, _ := r.render(newResolver(r.node)).(Object)
	return entry
}

func (r *Resource) render(res *resolver) any {
	if r.kind.Transform != "" {
		r.stack.AddTransform(r.kind.Transform)
	}
	// An override may empty an object, which stays if it has unset fields.
	res.keepOmitted = len(r.overrides) > 0
	res.overridden = r.overrides
	var buffer [10]Field // gathered on the stack, to allocate only what is used
	body := Object(buffer[:0]).add("Type", r.kind.Name)
	body = body.add("Properties", r.renderProperties(res))
	body = body.add("DependsOn", r.renderDependsOn())
	entry := slices.Clone(r.Options.render(res, body))
	res.keepOmitted, res.overridden = false, nil
	if len(r.overrides) > 0 {
		return r.applyOverrides(res, entry)
	}
	return entry
}

func (r *Resource) renderProperties(res *resolver) any {
	value := res.member("Properties", r.props)
	properties, ok := value.(Object)
	if !ok && value != omitted {
		res.fail(InvalidValue, fmt.Sprintf("the properties are a %T", value), "Give a map, a cdk.Object or a struct.")
	}
	if r.kind.TagProperty != "" {
		properties = r.withTags(res, properties)
	}
	if !slices.ContainsFunc(properties, func(f Field) bool { return f.Value != omitted }) {
		return omitted
	}
	return properties
}

func (r *Resource) renderDependsOn() any {
	targets := make([]*Resource, 0, len(r.dependsOn))
	for _, d := range r.dependsOn {
		if !d.target.node.removed {
			targets = append(targets, d.target)
		}
	}
	if len(targets) == 0 {
		return omitted
	}
	slices.SortFunc(targets, func(a, b *Resource) int {
		if order := collate.Compare(a.node.path, b.node.path); order != 0 {
			return order
		}
		return strings.Compare(a.node.path, b.node.path)
	})
	var ids []any
	for _, target := range slices.Compact(targets) {
		ids = append(ids, target.logicalID())
	}
	return ids
}
