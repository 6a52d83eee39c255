package schema

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Facts is the text form of a set of resource types, as [Encode] writes it: a
// sorted line for each, holding its name, a space and its facts in JSON. Lines
// that start with "#" come first and are comments.
type Facts string

// Encode returns the text form of resources.
func Encode(resources []*Resource) (Facts, error) {
	lines := make([]string, len(resources))
	for i, r := range resources {
		body, err := json.Marshal(r)
		if err != nil {
			return "", fmt.Errorf("encoding %s: %w", r.Type, err)
		}
		lines[i] = r.Type + " " + string(body) + "\n"
	}
	slices.Sort(lines)
	return Facts(strings.Join(lines, "")), nil
}

// TypeNames returns the names of the types, sorted.
func (f Facts) TypeNames() []string {
	var names []string
	for line := range strings.Lines(string(f)) {
		if name, _, _ := strings.Cut(line, " "); name[0] != '#' {
			names = append(names, name)
		}
	}
	return names
}

// Lookup decodes one type and applies its exceptions.
func (f Facts) Lookup(typeName string) (*Resource, bool) {
	body, ok := f.find(typeName)
	r := &Resource{Type: typeName, Attributes: map[string]Property{}}
	if !ok || json.Unmarshal([]byte(body), r) != nil {
		return nil, false
	}
	r.link(r.Properties)
	r.link(r.Attributes)
	for _, d := range r.Definitions {
		r.link(d.Properties)
	}
	exceptions()[typeName].apply(r)
	return r, true
}

// find returns the JSON of one type. Bisecting the text itself needs no index,
// and touches few of its pages.
func (f Facts) find(typeName string) (string, bool) {
	for text := string(f); text != ""; {
		// Take the first line that starts in the second half, or else the very first.
		// Searching forwards is many times faster than backwards.
		start, middle := 0, (len(text)-1)/2
		if i := strings.IndexByte(text[middle:len(text)-1], '\n'); i >= 0 {
			start = middle + i + 1
		}
		line, rest, _ := strings.Cut(text[start:], "\n")
		switch name, body, _ := strings.Cut(line, " "); {
		case name == typeName:
			return body, true
		case name < typeName:
			text = rest
		default:
			text = text[:start]
		}
	}
	return "", false
}

// link points each Struct among the properties' types at its definition.
func (r *Resource) link(properties map[string]Property) {
	for name, p := range properties {
		r.linkType(&p.Type)
		for i := range p.PreviousTypes {
			r.linkType(&p.PreviousTypes[i])
		}
		properties[name] = p
	}
}

func (r *Resource) linkType(t *Type) {
	t.Definition = r.Definitions[t.Name]
	if t.Element != nil {
		r.linkType(t.Element)
	}
	for i := range t.Members {
		r.linkType(&t.Members[i])
	}
}
