// Package template reads CloudFormation templates, in JSON or YAML.
//
// Values are plain: map[string]any, []any, string, json.Number, bool and nil.
// Short forms such as !Ref arrive in their long form. Positions and the order
// of keys are kept on the side, and looked up by path.
package template

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// The limits of a document. Each is well above what CloudFormation accepts.
const (
	MaxSize        = 8 << 20 // bytes of source
	MaxYAMLSize    = 2 << 20 // the same for YAML, which is far slower to read
	MaxDepth       = 200     // objects and lists inside each other
	MaxAliasGrowth = 4 << 20 // bytes that YAML aliases may add when written out
)

// Position is a line and a column, counted from 1, or zero if not known.
type Position = textfile.Position

// Error is a mistake in a document, with Line, Column and Cause. Cause has
// CloudFormation's wording where that is known. File is for the caller to set.
type Error = textfile.Error

func errorAt(at Position, format string, args ...any) *Error {
	return &Error{Position: at, Cause: "Template format error: " + fmt.Sprintf(format, args...)}
}

func tooDeep(at Position) *Error {
	return errorAt(at, "values are nested more than %d levels deep", MaxDepth)
}

func duplicateKey(at Position, key string) *Error {
	return errorAt(at, "duplicate key %q; remove or rename one of the two", key)
}

// Document is a parsed JSON or YAML text. It is safe to read concurrently.
type Document struct {
	// Value is the whole document. No part of it is shared with another part.
	Value any
	// YAML tells whether the source was YAML rather than JSON.
	YAML bool

	places func() *place
	// ordinary, if set, spares a search: Value holds no null and no Fn::Transform.
	ordinary bool
}

// A place says where a value stands in the source, and likewise its members.
type place struct {
	at      Position
	keys    []string
	members map[string]*place
	items   []*place
}

func (p *place) add(key string, member *place) {
	if p.members == nil {
		p.members = map[string]*place{}
	}
	p.keys = append(p.keys, key)
	p.members[key] = member
}

func (p *place) child(step string) *place {
	if member, ok := p.members[step]; ok {
		return member
	}
	if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(p.items) {
		return p.items[i]
	}
	return nil
}

// ParseDocument reads any JSON or YAML document, such as a stack policy or a
// snippet for AWS::Include. As in CloudFormation, a text that starts with "{"
// is JSON. An error is an [*Error].
func ParseDocument(data []byte) (*Document, error) {
	if len(data) > MaxSize {
		return nil, errorAt(Position{}, "the text has %d bytes, and the limit is %d", len(data), MaxSize)
	}
	text, err := textfile.Decode("", data)
	if err != nil {
		return nil, err
	}
	if !strings.HasPrefix(strings.TrimLeft(text, " \t\r\n"), "{") {
		value, places, err := parseYAML(text)
		if err != nil {
			return nil, err
		}
		return &Document{Value: value, YAML: true, places: func() *place { return places }}, nil
	}
	doc, err := parseJSON(text, nil)
	if err != nil {
		return nil, err
	}
	doc.places = sync.OnceValue(func() *place {
		places := new(place)
		_, _ = parseJSON(text, places) // it has parsed once already
		return places
	})
	return doc, nil
}

// Position returns where the value at path stands; for a member of an object,
// that is where its key stands. A step into a list is a decimal index. If the
// source has no such value, Position answers for the nearest one around it.
//
// For JSON, the first call of Position or Keys reads the source again.
func (d *Document) Position(path ...string) Position {
	p, _ := d.find(path)
	return p.at
}

// Keys returns the keys of the object at path in the order of the source, or
// nil if there is no object. Keys that a transform added follow, sorted.
func (d *Document) Keys(path ...string) []string {
	object, _ := d.At(path...).(map[string]any)
	if len(object) == 0 {
		return nil
	}
	p, exact := d.find(path)
	if !exact {
		p = new(place)
	}
	keys := slices.DeleteFunc(slices.Clone(p.keys), func(key string) bool {
		_, kept := object[key]
		return !kept
	})
	if len(keys) < len(object) {
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if p.members[key] == nil {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// At returns the value at path, or nil if there is none.
func (d *Document) At(path ...string) any {
	value := d.Value
	for _, step := range path {
		switch v := value.(type) {
		case map[string]any:
			value = v[step]
		case []any:
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(v) {
				return nil
			}
			value = v[i]
		default:
			return nil
		}
	}
	return value
}

func (d *Document) find(path []string) (nearest *place, exact bool) {
	p := d.places()
	for _, step := range path {
		next := p.child(step)
		if next == nil {
			return p, false
		}
		p = next
	}
	return p, true
}
