package sandbox

import (
	"strings"
	"unicode"

	"github.com/cairn-cdk/cairn/internal/schema"
)

// A shape is a resource type as the CDK's L1 presents it. Both the runtime and the declarations follow it.
type shape struct {
	Properties fields            `json:"properties"`
	Attributes fields            `json:"attributes"`
	Structs    map[string]fields `json:"structs"`
	// TagProperty is a key of Properties, or empty.
	TagProperty string           `json:"tagProperty"`
	TagFormat   schema.TagFormat `json:"tagFormat"`
	// Open means that any other property is passed on as it is written.
	Open bool `json:"open"`
}

// fields are keyed by the CDK's spelling.
type fields map[string]field

type field struct {
	// Name is CloudFormation's spelling.
	Name     string    `json:"name"`
	Type     valueType `json:"type"`
	Required bool      `json:"required,omitempty"`
}

// A valueType is a [schema.Type] in which integers are numbers and tags are structs.
type valueType struct {
	Kind    schema.Kind `json:"kind"`
	Element *valueType  `json:"element,omitempty"`
	Members []valueType `json:"members,omitempty"`
	Name    string      `json:"name,omitempty"`
}

func shapeOf(typeName string) *shape {
	s := &shape{Properties: fields{}, Attributes: fields{}, Structs: map[string]fields{}, Open: true}
	r, ok := schema.Lookup(typeName)
	if !ok {
		return s
	}
	s.Properties, s.Attributes, s.Open = s.fields("", r.Properties), s.fields("attr.", r.Attributes), r.OpenProperties
	if _, ok := r.Properties[r.TagProperty]; ok {
		s.TagProperty, s.TagFormat = camelCase(r.TagProperty), r.TagFormat
	}
	return s
}

func (s *shape) fields(prefix string, properties map[string]schema.Property) fields {
	result := fields{}
	for name, p := range properties {
		// The CDK keeps the type with which a property was first released.
		t := p.Type
		if len(p.PreviousTypes) > 0 {
			t = p.PreviousTypes[0]
		}
		result[camelCase(prefix+name)] = field{name, s.valueType(t), p.Required}
	}
	return result
}

func (s *shape) valueType(t schema.Type) valueType {
	v := valueType{Kind: t.Kind, Name: t.Name}
	switch t.Kind {
	case schema.Integer:
		v.Kind = schema.Number
	case schema.Tag:
		text := valueType{Kind: schema.String}
		v = valueType{Kind: schema.Struct, Name: "CfnTag"}
		s.Structs[v.Name] = fields{"key": {"Key", text, true}, "value": {"Value", text, true}}
	case schema.Struct:
		if _, seen := s.Structs[t.Name]; !seen {
			s.Structs[t.Name] = nil // it may contain itself
			s.Structs[t.Name] = s.fields("", t.Definition.Properties)
		}
	case schema.List, schema.Map:
		v.Element = new(s.valueType(*t.Element))
	case schema.Union:
		for _, member := range t.Members {
			v.Members = append(v.Members, s.valueType(member))
		}
	}
	return v
}

// camelCase spells a name as the CDK does: SSESpecification is sseSpecification, and CallbackURLs is callbackUrLs.
func camelCase(name string) string {
	if name == "VPCs" {
		return "vpcs"
	}
	name = strings.ReplaceAll(name, "ARNs", "Arns")
	var out strings.Builder
	padded := []rune(" " + name + " ")
	for i := 1; i < len(padded)-1; i++ {
		before, r, after := padded[i-1], padded[i], padded[i+1]
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		startsWord := !unicode.IsLetter(before) || unicode.IsUpper(r) && (unicode.IsLower(before) || unicode.IsLower(after))
		if startsWord && out.Len() > 0 {
			out.WriteRune(unicode.ToUpper(r))
		} else {
			out.WriteRune(unicode.ToLower(r))
		}
	}
	return out.String()
}
