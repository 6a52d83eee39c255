package cdktest

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
)

// Matcher is a part of a pattern that is not compared as plain JSON.
type Matcher struct {
	compare func(c comparison, got any) []difference
	text    string
}

// MarshalJSON describes the matcher, for messages.
func (m Matcher) MarshalJSON() ([]byte, error) { return json.Marshal("<" + m.text + ">") }

// Exact matches objects only if they have no other keys, at any depth.
func Exact(pattern any) Matcher { return withExactness(pattern, true) }

// Like undoes [Exact] for a part of its pattern.
func Like(pattern any) Matcher { return withExactness(pattern, false) }

func withExactness(pattern any, exact bool) Matcher {
	return Matcher{func(c comparison, got any) []difference {
		c.exact = exact
		return c.compare(got, pattern)
	}, show(pattern)}
}

// Absent matches a key that the object lacks.
func Absent() Matcher {
	return predicate("nothing", func(_ comparison, got any) bool { return got == absent{} })
}

// AnyValue matches whatever is there.
func AnyValue() Matcher {
	return predicate("any value", func(_ comparison, got any) bool { return got != absent{} })
}

// Not matches what the pattern does not.
func Not(pattern any) Matcher {
	return predicate("not "+show(pattern), func(c comparison, got any) bool { return len(c.compare(got, pattern)) > 0 })
}

// Regexp matches a string in which the expression is found. A malformed one matches nothing.
func Regexp(expression string) Matcher {
	re, err := regexp.Compile(expression)
	if err != nil {
		return predicate(err.Error(), func(comparison, any) bool { return false })
	}
	return predicate("text that matches "+expression, func(_ comparison, got any) bool {
		text, ok := got.(string)
		return ok && re.MatchString(text)
	})
}

// ArrayWith matches a list that has those items in that order, among any others.
func ArrayWith(patterns ...any) Matcher {
	text := "a list with " + show(patterns)
	return Matcher{func(c comparison, got any) []difference {
		items, ok := got.([]any)
		if !ok {
			return c.differs(got, text)
		}
		next := 0
		for _, pattern := range patterns {
			nearest := c.differs(got, "a further item "+show(pattern))
			for first := next; next < len(items) && len(nearest) > 0; next++ {
				if d := c.at(fmt.Sprint(next)).compare(items[next], pattern); next == first || len(d) < len(nearest) {
					nearest = d
				}
			}
			if len(nearest) > 0 {
				return nearest
			}
		}
		return nil
	}, text}
}

// SerializedJSON matches a string that holds matching JSON.
func SerializedJSON(pattern any) Matcher {
	text := "JSON text of " + show(pattern)
	return Matcher{func(c comparison, got any) []difference {
		var value any
		if source, _ := got.(string); json.Unmarshal([]byte(source), &value) != nil {
			return c.differs(got, text)
		}
		return c.compare(value, pattern)
	}, text}
}

func predicate(text string, holds func(comparison, any) bool) Matcher {
	return Matcher{func(c comparison, got any) []difference {
		if holds(c, got) {
			return nil
		}
		return c.differs(got, text)
	}, text}
}

// absent stands for the value of a key that is not there.
type absent struct{}

type difference struct{ path, got, want string }

// A comparison is a place in a value that is being matched.
type comparison struct {
	stack *cdk.Stack
	path  string
	exact bool
	// plain says that the pattern is decoded JSON, with no tokens left.
	plain bool
}

func (c comparison) at(key string) comparison {
	c.path += "." + key
	return c
}

func (c comparison) differs(got any, want string) []difference {
	return []difference{{c.path, show(got), want}}
}

func (c comparison) compare(got, pattern any) []difference {
	switch pattern := pattern.(type) {
	case Matcher:
		return pattern.compare(c, got)
	case map[string]any:
		return c.compareObject(got, pattern)
	case []any:
		items, ok := got.([]any)
		if !ok || len(items) != len(pattern) {
			return c.differs(got, show(pattern))
		}
		var all []difference
		for i, item := range items {
			all = append(all, c.at(fmt.Sprint(i)).compare(item, pattern[i])...)
		}
		return all
	}
	if !c.plain {
		var value any
		if err := json.Unmarshal([]byte(show(c.stack.Resolve(pattern))), &value); err != nil {
			return c.differs(got, err.Error())
		}
		c.plain = true
		return c.compare(got, value)
	}
	if !reflect.DeepEqual(got, pattern) {
		return c.differs(got, show(pattern))
	}
	return nil
}

func (c comparison) compareObject(got any, pattern map[string]any) (all []difference) {
	object, ok := got.(map[string]any)
	if !ok {
		return c.differs(got, show(pattern))
	}
	for _, key := range slices.Sorted(maps.Keys(pattern)) {
		value, present := object[key]
		if !present {
			value = absent{}
		}
		all = append(all, c.at(key).compare(value, pattern[key])...)
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if _, expected := pattern[key]; c.exact && !expected {
			all = append(all, c.at(key).differs(object[key], "nothing")...)
		}
	}
	return all
}

func show(value any) string {
	if _, ok := value.(absent); ok {
		return "nothing"
	}
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return fmt.Sprint(value)
	}
	return strings.TrimSpace(b.String())
}
