package cdk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/internal/collate"
)

// The priorities of tags: at one key, the highest wins, and among equals the last.
const (
	inlineTagPriority = 50
	addTagPriority    = 100
	removeTagPriority = 200
)

// stackTagType stands for a stack itself in [TagOptions].
const stackTagType = "aws:cdk:stack"

// Tag is an item of a resource's list of tags.
type Tag struct {
	Key   string `json:"Key,omitzero" cfn:"required"`
	Value string `json:"Value"`
}

// TagFormat is the shape of the property that takes a resource's tags.
type TagFormat int

// The formats of tags.
const (
	TagList            TagFormat = iota + 1 // a list of Key and Value
	TagMap                                  // an object from key to value
	TagAutoScalingList                      // a list of Key, PropagateAtLaunch and Value
)

// Tags adds and removes tags on all resources in a scope that take tags.
type Tags struct {
	node *Node
}

// TagsOf returns the tags of a construct and all below it.
func TagsOf(scope Scope) Tags { return Tags{scope.Node()} }

// TagOptions narrows [Tags.AddWith] and [Tags.RemoveWith].
type TagOptions struct {
	// IncludeResourceTypes lists the types to change. If empty, all are changed.
	IncludeResourceTypes []string
	// ExcludeResourceTypes lists types to leave alone.
	ExcludeResourceTypes []string
	// Priority decides between changes to one key: the highest wins, and among
	// equals the nearest. If 0, it is 100 to add and 200 to remove. Tags in a
	// resource's own props have 50.
	Priority int
	// ApplyToLaunchedInstances passes an Auto Scaling group's tag on to its
	// instances. If nil, it is true.
	ApplyToLaunchedInstances *bool
}

// Add sets a tag on every resource, including those added later.
func (t Tags) Add(key, value string) { t.AddWith(key, value, TagOptions{}) }

// AddWith sets a tag on the resources that the options select.
func (t Tags) AddWith(key, value string, options TagOptions) {
	launched := options.ApplyToLaunchedInstances
	t.apply(tag{key: key, value: value, priority: cmp.Or(options.Priority, addTagPriority), groupOnly: launched != nil && !*launched}, options)
}

// Remove takes a tag off every resource, wherever it was set.
func (t Tags) Remove(key string) { t.RemoveWith(key, TagOptions{}) }

// RemoveWith takes a tag off the resources that the options select.
func (t Tags) RemoveWith(key string, options TagOptions) {
	t.apply(tag{key: key, removed: true, priority: cmp.Or(options.Priority, removeTagPriority)}, options)
}

func (t Tags) apply(change tag, options TagOptions) {
	if change.key == "" {
		t.node.fail(InvalidValue, "the tag's key is empty", "Give the tag a key.")
		return
	}
	if isPlainText(change.key) && isPlainText(change.value) {
		change.listItem = Object{{"Key", change.key}, {"Value", change.value}}
	}
	filter := newTypeFilter(options.IncludeResourceTypes, options.ExcludeResourceTypes)
	tagStacks := !t.node.enabled(flagExplicitStackTags) && filter.admits(stackTagType)
	Aspects(t).AddWithPriority(t.node.mutatingPriority(), func(c Scope) {
		if r := ResourceOf(c); r != nil && r.kind.TagProperty != "" && filter.admits(r.kind.Name) {
			r.tags.set(change)
		} else if s, ok := c.(*Stack); ok && tagStacks && !s.Nested() {
			if IsUnresolved(change.key) || IsUnresolved(change.value) {
				AnnotationsOf(s).AddWarning("@aws-cdk/core:stackTagWithToken",
					fmt.Sprintf("the tag %q holds a token, so it is set on the resources but not on the stack", s.node.app.describe(change.key)))
				return
			}
			s.tags.set(change)
		}
	})
}

type tag struct {
	key, value string
	priority   int
	removed    bool
	groupOnly  bool
	// listItem is the tag in a [TagList], if it holds no token and so is the same everywhere.
	listItem any
}

// tagSet holds the winning change for each key.
type tagSet []tag

func (s *tagSet) set(t tag) {
	i := slices.IndexFunc(*s, func(old tag) bool { return old.key == t.key })
	if i < 0 {
		*s = append(*s, t)
	} else if t.priority >= (*s)[i].priority {
		(*s)[i] = t
	}
}

func (s tagSet) values() map[string]string {
	values := map[string]string{}
	for _, t := range s {
		if !t.removed {
			values[t.key] = t.value
		}
	}
	return values
}

// renderedTag is one tag as the template has it. The key is "" if it is not known until deployment.
type renderedTag struct {
	key   string
	entry any
}

// withTags joins the tags from aspects to those in the resolved properties.
func (r *Resource) withTags(res *resolver, properties Object) Object {
	name := r.kind.TagProperty
	inline := properties.Get(name)
	if inline == omitted {
		inline = nil
	}
	if inline == nil && len(r.tags) == 0 {
		return properties
	}
	tags, format, ok := splitTags(inline, r.kind.TagFormat)
	if !ok {
		if len(r.tags) > 0 {
			AnnotationsOf(r).AddWarning("cairn:tagsNotMerged", name+" is not known until deployment, so the tags of cdk.TagsOf cannot be added to it")
		}
		return properties
	}
	res.path.push("Properties")
	res.path.push(name)
	for _, t := range r.tags {
		i := slices.IndexFunc(tags, func(old renderedTag) bool { return old.key == t.key })
		if i >= 0 && t.priority < inlineTagPriority {
			continue
		}
		if i >= 0 {
			tags = slices.Delete(tags, i, i+1)
		}
		if !t.removed {
			tags = append(tags, renderedTag{t.key, t.render(res, format)})
		}
	}
	res.path.pop()
	res.path.pop()

	properties = properties.without(name)
	if len(tags) == 0 {
		return properties
	}
	at, _ := slices.BinarySearchFunc(properties, name, func(f Field, name string) int { return cmp.Compare(f.Key, name) })
	return slices.Insert(properties, at, Field{name, joinTags(tags, format)})
}

func (t tag) render(r *resolver, format TagFormat) any {
	switch format {
	case TagMap:
		return r.addMember(nil, t.key, t.value)
	case TagAutoScalingList:
		return Object{{"Key", r.resolveString(t.key)}, {"PropagateAtLaunch", !t.groupOnly}}.add("Value", r.resolveString(t.value))
	}
	if t.listItem != nil {
		return t.listItem
	}
	return append(make(Object, 0, 2), Field{"Key", r.resolveString(t.key)}).add("Value", r.resolveString(t.value))
}

// splitTags takes the resolved tags of a resource's own props apart. A property
// that is free-form JSON keeps the format that the user gave it.
func splitTags(inline any, format TagFormat) ([]renderedTag, TagFormat, bool) {
	var tags []renderedTag
	switch inline := inline.(type) {
	case nil:
	case []any:
		for _, item := range inline {
			entry, _ := item.(Object)
			key, _ := entry.Get("Key").(string)
			tags = append(tags, renderedTag{key, item})
		}
		if format == TagMap && len(inline) > 0 {
			format = TagList
		}
	case Object:
		if isIntrinsic(inline) {
			return nil, format, false
		}
		for _, f := range inline {
			tags = append(tags, renderedTag{f.Key, Object{f}})
		}
		format = TagMap
	default:
		return nil, format, false
	}
	return tags, format, true
}

func joinTags(tags []renderedTag, format TagFormat) any {
	slices.SortStableFunc(tags, func(a, b renderedTag) int { return collate.Compare(a.key, b.key) })
	if format == TagMap {
		var object Object
		for _, t := range tags {
			object = append(object, t.entry.(Object)...)
		}
		return object
	}
	list := make([]any, len(tags))
	for i, t := range tags {
		list[i] = t.entry
	}
	return list
}
