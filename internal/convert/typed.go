package convert

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/schema/gonames"
	"github.com/cairn-cdk/cairn/internal/template"
	"github.com/cairn-cdk/cairn/internal/token"
)

// A propertyOverride sets what a typed field cannot hold. With no code, it excuses a required field.
type propertyOverride struct {
	path []string
	code string
}

// An overrideSite is a path in a resource's properties. Where none is given,
// no override can reach the value.
type overrideSite struct {
	path  []string
	found *[]propertyOverride
}

// below returns nil if an override's path cannot hold key, or would read it as a function.
func (o *overrideSite) below(key string) *overrideSite {
	if o == nil || key == "" || !token.Plain(key) || isFunctionName(key) {
		return nil
	}
	return &overrideSite{append(slices.Clone(o.path), key), o.found}
}

func (o *overrideSite) add(code string) { *o.found = append(*o.found, propertyOverride{o.path, code}) }

// checkpoint returns a function that drops the overrides added from now on.
func (o *overrideSite) checkpoint() (undo func()) {
	if o == nil {
		return func() {}
	}
	n := len(*o.found)
	return func() { *o.found = (*o.found)[:n] }
}

// field returns a Go expression for a struct's field of that shape, if it can hold value.
func (w *writer) field(value any, s shape, site *overrideSite) (string, bool) {
	if s.Kind == schema.String && value == "" {
		return "cdk.Empty", true
	}
	undo := site.checkpoint()
	code, ok := w.typed(value, s, site)
	switch {
	case !ok:
		undo()
		return "", false
	case s.Kind == schema.Struct:
		return "&" + code, true
	case gonames.IsPointer(s.Type):
		return "new(" + code + ")", true
	}
	return code, true
}

// typed returns a Go expression that has exactly the shape's type, if that can hold value.
func (w *writer) typed(value any, s shape, site *overrideSite) (string, bool) {
	text, isScalar := template.Text(value)
	switch s.Kind {
	case schema.JSON, schema.Union:
		return w.loose(value, s), true
	case schema.String:
		if _, isCode := value.(goCode); isCode || isScalar || isCall(value) {
			return w.text(value), true
		}
	case schema.Boolean:
		b, ok := asBool(text)
		return strconv.FormatBool(b), ok
	case schema.Integer:
		return w.number(value, goInt)
	case schema.Number:
		return w.number(value, goFloat)
	case schema.List:
		return w.typedList(value, s, site)
	case schema.Map:
		return w.typedMap(value, s, site)
	case schema.Struct:
		if object(value) == nil {
			break
		}
		fields, ok := w.structFields(object(value), s, site)
		return members(s.goType(), fields), ok
	}
	return "", false
}

// number returns a Go expression of type int or float64.
func (w *writer) number(value any, want goKind) (string, bool) {
	text, _ := template.Text(value)
	switch {
	case isCall(value):
		return w.function(value, want.shape()).as(want), true
	case isInt(text) && want == goInt:
		return text, true
	case want == goFloat && isFloat(text):
		if isInt(text) {
			text += ".0"
		}
		return text, true
	}
	// A token keeps a spelling such as 1.0, which Go's numbers forget.
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return expression{w.json(value), goAny}.as(want), true
	}
	return "", false
}

func (w *writer) typedList(value any, s shape, site *overrideSite) (string, bool) {
	if isCall(value) && s.Element.Kind == schema.String {
		return w.list(value), true
	}
	items, ok := value.([]any)
	if !ok {
		return "", false
	}
	codes := make([]string, len(items))
	for i, item := range items {
		if codes[i], ok = w.element(item, s, site.below(strconv.Itoa(i))); !ok {
			return "", false
		}
	}
	return elements(s.goType(), codes), true
}

func (w *writer) typedMap(value any, s shape, site *overrideSite) (string, bool) {
	if object(value) == nil || isCall(value) {
		return "", false
	}
	var items []string
	for _, key := range w.keys(value) {
		code, ok := w.element(object(value)[key], s, site.below(key))
		if !ok {
			return "", false
		}
		items = append(items, literal(key)+": "+code)
	}
	return members(s.goType(), items), true
}

// element is typed for an item of a list or map, which need not repeat its type.
func (w *writer) element(value any, in shape, site *overrideSite) (string, bool) {
	s := in.member("")
	code, ok := w.typed(value, s, site)
	if rest, isLiteral := strings.CutPrefix(code, s.goType()+"{"); isLiteral {
		code = "{" + rest
	}
	return code, ok
}

// structFields returns the fields of a struct literal. What they cannot hold
// becomes an override, or else the struct cannot be used.
func (w *writer) structFields(value map[string]any, s shape, site *overrideSite) ([]string, bool) {
	if isCall(value) {
		return nil, false
	}
	defer func(outer string) { w.at.key = outer }(w.at.key)
	properties := s.Definition.Properties
	names := gonames.Members(properties)
	var fields []string
	for _, key := range w.keys(value) {
		w.at.key = key
		member, at := value[key], site.below(key)
		within := at
		// Synthesis sorts a resource's tags, which would move them under an override's
		// index, and drops them if there are none.
		isTags := s.Name == "" && key == s.owner.TagProperty
		if isTags {
			within = nil
		}
		if names[key] != "" && (!isTags || !isEmpty(member)) {
			if code, ok := w.field(member, s.member(key), within); ok {
				fields = append(fields, names[key]+": "+code)
				continue
			}
		}
		if at == nil || !survivesMerge(member) {
			return nil, false
		}
		at.add(w.loose(member, s.member(key)))
	}
	for _, key := range slices.Sorted(maps.Keys(properties)) {
		if _, given := value[key]; properties[key].Required && !given {
			if site.below(key) == nil || s.owner == nil || len(value) == 0 {
				return nil, false
			}
			site.below(key).add("")
		}
	}
	return fields, true
}

// survivesMerge reports whether an override writes value as it is. It would drop an empty object.
func survivesMerge(value any) bool {
	members := object(value)
	if members == nil || isCall(value) {
		return true
	}
	for _, member := range members {
		if !survivesMerge(member) {
			return false
		}
	}
	return len(members) > 0
}
