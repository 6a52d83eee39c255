package include

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/schema/tagging"
)

const nestedStackType = "AWS::CloudFormation::Stack"

// pathMetadata is left out: metadata that the template lacked would show as a change
// to a deployed resource.
const pathMetadata = "aws:cdk:path"

// resource is an entry of the Resources section.
type resource struct {
	// current is replaced when As gives the resource its type.
	current *cdk.Resource
	// written holds the properties as the template has them.
	written any
	// edited, if set, gives them with the changes made to the typed props.
	edited func() any
	nested *Template
}

func (r *resource) OverrideLogicalID(id string) { r.current.OverrideLogicalID(id) }

// Resolve gives the resource's properties.
func (r *resource) Resolve(*cdk.ResolveContext) any {
	if r.edited != nil {
		return r.edited()
	}
	return r.written
}

// As returns a resource of the template as the type that newResource makes, with its
// Props filled in. What is changed in them reaches the template, and the rest stays
// as it was written.
//
//	bucket := include.As(old, "Archive", cfns3.NewBucket)
//
// A value that its field cannot hold, such as an Fn::If for a bool or a struct, reads
// as unset, and is kept until that field is set. From this call on, aspects see the
// resource as its type.
func As[R cdk.ResourceEmbedder, P any](t *Template, logicalID string, newResource func(cdk.Scope, string, P) R) R {
	var unset P
	r, ok := find(t, "Resources", t.resources, logicalID)
	if !ok {
		return newResource(t, t.standInID(), unset)
	}
	if typed, ok := r.current.Node().Scope().Node().Child(logicalID).(R); ok {
		return typed
	}
	typed := newResource(r.current, t.standInID(), unset)
	switch at, wanted := (path{"Resources", logicalID, "Type"}), cdk.ResourceOf(typed).Type(); {
	case wanted != r.current.Type():
		t.fail(at, fmt.Sprintf("%q has the type %s, not %s", logicalID, r.current.Type(), wanted), "Pass the constructor of its own type.")
	case r.nested != nil:
		t.fail(at, fmt.Sprintf("%q was loaded as a nested stack, so it has no typed props", logicalID), "Call NestedTemplate or Resource.")
	case r.edited != nil:
		t.fail(at, fmt.Sprintf("%q has been given another Go type already", logicalID), "Pass the same constructor each time.")
	default:
		r.edited = t.bind(r.written, t.inclusion.Retype(typed))
		r.current = cdk.ResourceOf(typed)
	}
	return typed
}

func (t *Template) addResource(scope cdk.Scope, id string, at path) *resource {
	typeName, _ := t.source.At(at.to("Type")...).(string)
	if typeName == "" {
		t.fail(at, fmt.Sprintf("the resource %q has no Type", id), correctIt)
	}
	r := &resource{current: &cdk.Resource{}}
	properties := at.to("Properties")
	if t.source.At(properties...) != nil && t.requireObject(properties) {
		r.written = t.value(properties)
	}
	if props, ok := t.props.LoadNestedStacks[id]; ok && typeName == nestedStackType {
		t.allowOnly(at, "Type", "Properties", "DependsOn", "Condition", "DeletionPolicy", "UpdateReplacePolicy", "Metadata")
		t.loadNestedStack(r, id, props)
		return r
	}
	kind := resourceType(typeName)
	if _, computed := r.written.(string); computed {
		kind.TagProperty = "" // a function cannot have Tags beside it
	}
	cdk.RegisterResource(r.current, scope, id, r, kind)
	r.current.AddMetadata(pathMetadata, nil)
	return r
}

func resourceType(name string) cdk.ResourceType {
	formats := map[string]cdk.TagFormat{tagging.List: cdk.TagList, tagging.Map: cdk.TagMap, tagging.AutoScalingList: cdk.TagAutoScalingList}
	property, format, _ := tagging.Lookup(name)
	kind := cdk.ResourceType{Name: name, TagProperty: property, TagFormat: formats[format]}
	if strings.HasPrefix(name, "AWS::Serverless::") {
		kind.Transform = "AWS::Serverless-2016-10-31"
	}
	return kind
}

// linkResources sets the attributes, which may name resources that come later in the file.
func (t *Template) linkResources() {
	for _, id := range t.source.Keys("Resources") {
		if r := t.resources[id]; r != nil {
			t.setAttributes(r.current, path{"Resources", id})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(t.props.LoadNestedStacks)) {
		if r, ok := find(t, "Resources", t.resources, id); ok && r.nested == nil {
			t.fail(path{"Resources", id, "Type"}, fmt.Sprintf("%q has the type %s, not %s", id, r.current.Type(), nestedStackType), "Take it out of LoadNestedStacks.")
		}
	}
}

func (t *Template) setAttributes(r *cdk.Resource, entry path) {
	options := &r.Options
	options.Condition = t.condition(entry.to("Condition"))
	options.DeletionPolicy = cdk.DeletionPolicy(t.text(entry.to("DeletionPolicy")))
	options.UpdateReplacePolicy = cdk.DeletionPolicy(t.text(entry.to("UpdateReplacePolicy")))
	options.Description = t.text(entry.to("Description"))
	options.Version = t.text(entry.to("Version"))

	var others cdk.Object
	for _, key := range t.source.Keys(entry...) {
		switch at := entry.to(key); key {
		case "Type", "Properties", "Condition", "DeletionPolicy", "UpdateReplacePolicy", "Description", "Version":
		case "Metadata":
			if t.requireObject(at) {
				for _, name := range t.source.Keys(at...) {
					r.AddMetadata(name, t.value(at.to(name)))
				}
			}
		case "DependsOn":
			if generated := t.addDependencies(r, at); generated != nil {
				others = others.With(key, generated)
			}
		case "CreationPolicy":
			others = others.With(key, cdk.Lazy(t, t.bind(t.value(at), &options.CreationPolicy)))
		case "UpdatePolicy":
			others = others.With(key, cdk.Lazy(t, t.bind(t.value(at), &options.UpdatePolicy)))
		default:
			others = others.With(key, t.value(at))
		}
	}
	if others != nil {
		t.attributes[r.Node()] = func() cdk.Object { return others }
	}
}

// addDependencies returns the names that are left for a transform to supply.
func (t *Template) addDependencies(r *cdk.Resource, list path) (generated []any) {
	for _, at := range t.items(list) {
		id := fmt.Sprint(t.source.At(at...))
		switch target := t.resources[id]; {
		case target != nil && target.current == r:
			t.fail(at, fmt.Sprintf("%q depends on itself", id), correctIt)
		case target != nil:
			r.Node().AddDependency(target.current)
		case t.source.NeedsTransform && r.Type() != nestedStackType:
			generated = append(generated, t.value(at))
		default:
			t.fail(at, fmt.Sprintf("DependsOn names %q, which is no resource of the template", id), choices(t.resources))
		}
	}
	return generated
}

// loadNestedStack makes r the resource of a new nested stack, which holds another template.
func (t *Template) loadNestedStack(r *resource, id string, props TemplateProps) {
	properties, ok := r.written.(cdk.Object)
	if !ok && r.written != nil {
		t.fail(path{"Resources", id, "Properties"}, "a function gives the properties, so the nested stack cannot be loaded", "Take it out of LoadNestedStacks.")
	}
	written, isObject := properties.Get("Parameters").(cdk.Object)
	parameters := map[string]string{}
	for _, f := range written {
		if _, replaced := props.Parameters[f.Key]; !replaced {
			parameters[f.Key] = cdk.AsString(t, f.Value)
		}
	}
	stack := cdk.NewNestedStack(t, id, cdk.NestedStackProps{Parameters: parameters})
	r.current, r.nested = stack.NestedResource(), NewTemplate(stack, id, props)
	r.current.AddMetadata(pathMetadata, nil)
	for _, f := range properties {
		switch {
		case f.Key == "TemplateURL", f.Key == "Parameters" && isObject:
		case f.Key == "Tags" && addStackTags(stack, f.Value):
		default:
			r.current.AddPropertyOverride(f.Key, f.Value)
		}
	}
}

// addStackTags reports whether the tags are a plain list, which others can join.
func addStackTags(stack *cdk.Stack, tags any) bool {
	list, ok := tags.([]any)
	for _, item := range list {
		tag, _ := item.(cdk.Object)
		key, hasKey := tag.Get("Key").(string)
		if !hasKey || tag.Get("Value") == nil {
			return false
		}
		stack.AddStackTag(key, cdk.AsString(stack, tag.Get("Value")))
	}
	return ok
}
