package intrinsic

import (
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/template"
)

// An Evaluator evaluates expressions, and collects what they read.
type Evaluator struct {
	Uses Uses

	scope    *Scope
	resolver Resolver
	// typed keeps numbers and booleans, as Fn::ToJsonString needs.
	typed bool
	// inMapping is set while a value of a mapping is evaluated, which could name itself.
	inMapping bool
}

// Evaluator returns an evaluator. With a nil Resolver, all that depends on an
// account is Unknown.
func (s *Scope) Evaluator(r Resolver) *Evaluator {
	if r == nil {
		r = unresolved{}
	}
	return &Evaluator{scope: s, resolver: r}
}

// call returns the function that v calls, if it is a call.
func call(v any) (name string, argument any, ok bool) {
	object, _ := v.(map[string]any)
	if len(object) != 1 {
		return "", nil, false
	}
	for name, argument = range object {
		ok = name == "Ref" || strings.HasPrefix(name, "Fn::")
	}
	return name, argument, ok
}

// Value evaluates v. The result is nil for AWS::NoValue, which is also left
// out of the objects and lists that hold it.
func (e *Evaluator) Value(v any) (any, error) {
	switch value := v.(type) {
	case nil, string:
		return v, nil
	case []any:
		return e.items(value)
	case map[string]any:
		if name, argument, ok := call(v); ok {
			return e.counted(value, name, argument)
		}
		return e.members(value)
	}
	if e.typed {
		return v, nil
	}
	text, _ := template.Text(v)
	return text, nil
}

func (e *Evaluator) items(list []any) (any, error) {
	result := make([]any, 0, len(list))
	for i, item := range list {
		value, err := e.Value(item)
		if err != nil {
			return nil, cause.Under(err, strconv.Itoa(i))
		}
		if value != nil {
			result = append(result, value)
		}
	}
	return result, nil
}

func (e *Evaluator) members(object map[string]any) (any, error) {
	result := make(map[string]any, len(object))
	var first firstError
	for key, member := range object {
		value, err := e.Value(member)
		first.note(key, err)
		if value != nil {
			result[key] = value
		}
	}
	if first.err != nil {
		return nil, e.settled(first)
	}
	return result, nil
}

// settled returns the error of an object. Which member passed the limit on growth
// is a matter of Go's map order, so that error names none.
func (e *Evaluator) settled(first firstError) error {
	if first.err != nil && e.scope.growth.exceeded() {
		return errOvergrown
	}
	return first.err
}

// firstError keeps the error of the least key, so that Go's map order does not
// choose the message and no map has to be sorted.
type firstError struct {
	key string
	err error
}

func (f *firstError) note(key string, err error) {
	if err != nil && (f.err == nil || key < f.key) {
		f.key, f.err = key, cause.Under(err, key)
	}
}

// text evaluates an argument of a function that must be a scalar.
func (e *Evaluator) text(v any, function string) (string, error) {
	value, err := e.Value(v)
	if err != nil {
		return "", err
	}
	text, ok := template.Text(value)
	if !ok {
		return "", misuse(function)
	}
	return text, nil
}

func (e *Evaluator) texts(arguments []any, function string) (texts []string, known bool, err error) {
	known = true
	for _, argument := range arguments {
		text, err := e.text(argument, function)
		if err != nil {
			return nil, false, err
		}
		texts, known = append(texts, text), known && text != Unknown
	}
	return texts, known, nil
}

// list evaluates an argument of a function that must be a list.
func (e *Evaluator) list(v any, function string) (list []any, known bool, err error) {
	value, err := e.Value(v)
	switch list, isList := value.([]any); {
	case err != nil || value == Unknown:
		return nil, false, err
	case isList:
		return list, true, nil
	case isPlaceholder(value):
		return []any{value}, true, nil
	}
	return nil, false, misuse(function)
}

func isPlaceholder(v any) bool {
	text, _ := v.(string)
	return strings.Contains(text, Placeholder)
}

func (e *Evaluator) ref(name string) (any, error) {
	if value, ok := e.scope.Stack.pseudo(name); ok {
		return value, nil
	}
	if declared := e.scope.Template.Parameters[name]; declared != nil {
		e.Uses.Parameters = append(e.Uses.Parameters, name)
		value := e.scope.Parameters[name]
		if value != Unknown && isListType(declared.Type) {
			return listOf(splitList(value)), nil
		}
		return value, nil
	}
	e.Uses.Resources = append(e.Uses.Resources, Reference{Name: name})
	return e.resolver.Ref(name)
}

func (e *Evaluator) attribute(logicalID, name string) (any, error) {
	e.Uses.Resources = append(e.Uses.Resources, Reference{logicalID, name})
	if name == Unknown {
		return Unknown, nil
	}
	return e.resolver.GetAtt(logicalID, name)
}

// EachMember evaluates an object, which may itself be a call, and gives found
// each member that has a value. Meanwhile Uses holds what that member read.
func (e *Evaluator) EachMember(object map[string]any, found func(name string, value any)) error {
	if _, _, isCall := call(object); isCall {
		value, err := e.Value(object)
		members, _ := value.(map[string]any)
		for name, member := range members {
			found(name, member)
		}
		return err
	}
	var first firstError
	for name, member := range object {
		e.Uses = Uses{}
		value, err := e.Value(member)
		if first.note(name, err); err == nil && value != nil {
			found(name, value)
		}
	}
	return e.settled(first)
}
