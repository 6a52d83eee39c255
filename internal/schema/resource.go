package schema

import "strings"

// A Resource holds the facts about one resource type. Resources are shared
// between callers, who must not change them or anything they point to.
type Resource struct {
	// Type is the name used in templates, such as "AWS::S3::Bucket".
	Type       string              `json:"-"`
	Properties map[string]Property `json:"properties,omitempty"`
	// Attributes are what Fn::GetAtt can read. A name may hold dots. To check a
	// name from a template, use [Resource.Attribute].
	Attributes map[string]Property `json:"attributes,omitempty"`
	// Definitions are the nested structures that Properties and Attributes
	// reach, through current or previous types.
	Definitions map[string]*Definition `json:"definitions,omitempty"`

	// PrimaryIdentifier names the properties or attributes that together
	// identify a resource. It may be empty, and "A/B" is a nested property.
	PrimaryIdentifier []string `json:"primaryIdentifier,omitempty"`
	// RefIdentifier names the properties or attributes whose values, joined by
	// "|", Ref returns. For most types it equals PrimaryIdentifier.
	RefIdentifier []string `json:"refIdentifier,omitempty"`
	// ARNTemplate is the shape of the ARN, if known, such as
	// "arn:${Partition}:sqs:${Region}:${Account}:${QueueName}". A variable need
	// not be the name of a property or attribute.
	ARNTemplate string `json:"arn,omitempty"`
	// Stateful means that deleting the resource loses data.
	Stateful bool `json:"stateful,omitempty"`
	// TagProperty is the property that holds tags, in TagFormat. Both are empty
	// if the type takes no tags.
	TagProperty string    `json:"tagProperty,omitempty"`
	TagFormat   TagFormat `json:"tagFormat,omitempty"`
	// ReplacementPaths lead to further nested properties whose change replaces
	// the resource. The step "*" is every element of a list.
	ReplacementPaths [][]string `json:"replacementPaths,omitempty"`
	// Transform must be declared by a template that uses the type.
	Transform string `json:"transform,omitempty"`

	// OpenProperties means that properties beyond Properties are accepted.
	OpenProperties bool `json:"-"`
	// OpenAttributes means that any attribute whose name starts with
	// OpenAttributePrefix may exist, which only deployment shows.
	OpenAttributes      bool   `json:"-"`
	OpenAttributePrefix string `json:"-"`
}

// Attribute returns the attribute that Fn::GetAtt reads under the given name.
// An open attribute, such as a nested stack's "Outputs.Url", is a string.
func (r *Resource) Attribute(name string) (Property, bool) {
	if a, ok := r.Attributes[name]; ok {
		return a, true
	}
	if r.OpenAttributes && strings.HasPrefix(name, r.OpenAttributePrefix) {
		return Property{Type: Type{Kind: String}}, true
	}
	return Property{}, false
}

// A Definition is a nested structure. It may contain itself.
type Definition struct {
	Properties map[string]Property `json:"properties,omitempty"`
}

// A Property is a member of a resource or definition, or an attribute.
type Property struct {
	Type Type `json:"type"`
	// PreviousTypes are the types it once had, oldest first. Templates written
	// for them still deploy.
	PreviousTypes []Type      `json:"previous,omitempty"`
	Required      bool        `json:"required,omitempty"`
	Replacement   Replacement `json:"replacement,omitempty"`
	Deprecated    bool        `json:"deprecated,omitempty"`
	// Default is the value that the service uses when none is given, as JSON
	// text. It is empty if unknown.
	Default string `json:"default,omitempty"`
	// Relationships are the values of other resources that it may hold.
	Relationships []Relationship `json:"relationships,omitempty"`
}

// A Relationship names a property or attribute of a resource type.
type Relationship struct {
	Type     string `json:"type"`
	Property string `json:"property"`
}

// Replacement says whether changing a property replaces its resource. A
// property that does not may still hold nested properties that do.
type Replacement string

// The effects of changing a property.
const (
	ReplacementNo    Replacement = ""
	ReplacementMaybe Replacement = "maybe"
	ReplacementYes   Replacement = "yes"
)

// TagFormat is the way a resource type writes its tags.
type TagFormat string

// The formats of tags.
const (
	TagList            TagFormat = "list" // [{Key, Value}]
	TagMap             TagFormat = "map"  // {key: value}
	TagAutoScalingList TagFormat = "asg"  // [{Key, Value, PropagateAtLaunch}]
)

// A Type describes the values of a property or attribute.
type Type struct {
	Kind Kind `json:"kind"`
	// AllowedValues, if there are any, limit a String or an Integer. Integers
	// are written in decimal.
	AllowedValues []string `json:"allowed,omitempty"`
	// Element is the type of the values in a List or Map.
	Element *Type `json:"element,omitempty"`
	// Members are the alternatives of a Union.
	Members []Type `json:"members,omitempty"`
	// Name is a Struct's key in [Resource.Definitions], and Definition its value.
	Name       string      `json:"name,omitempty"`
	Definition *Definition `json:"-"`
}

// Kind is the outermost shape of a [Type].
type Kind string

// The kinds of type.
const (
	String   Kind = "string"
	Integer  Kind = "integer"
	Number   Kind = "number"
	Boolean  Kind = "boolean"
	DateTime Kind = "date-time"
	JSON     Kind = "json" // free-form
	Tag      Kind = "tag"  // {Key, Value}
	Struct   Kind = "struct"
	List     Kind = "list"
	Map      Kind = "map"
	Union    Kind = "union"
)
