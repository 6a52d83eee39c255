package cdk

import (
	"encoding/hex"
	"reflect"

	"github.com/cairn-cdk/cairn/internal/token"
)

const (
	// Empty writes "" to a property, where Go's "" would leave it unset.
	Empty = "^Tk9z-pEmpty.d5c449bf-z9kT^"
	// Null writes null as a member of an object, where Go's nil would leave the member out.
	Null = "^Tk9z-pNull.9b4d9bbf-z9kT^"
)

// Verbatim returns a token that writes text as it is, even if the text looks like
// a token or like what is left of one.
func Verbatim(text string) string {
	return token.Make(token.Verbatim, hex.EncodeToString([]byte(text)))
}

// Resolvable is a value that works out its own JSON at synthesis. Put one
// wherever a JSON value is taken, or pass it to [AsString].
type Resolvable interface {
	// Resolve returns a JSON value, which may hold tokens and other resolvables,
	// or nil for none. It is called for each use.
	Resolve(ctx *ResolveContext) any
}

type resolveFunc func(*ResolveContext) any

func (f resolveFunc) Resolve(ctx *ResolveContext) any { return f(ctx) }

// ResolveContext tells a [Resolvable] where it is being used. It is valid only
// during the call.
type ResolveContext struct {
	resolver *resolver
}

// Scope returns the construct whose part of the template is being written.
func (c *ResolveContext) Scope() Scope { return c.resolver.node.self }

// Stack returns the stack whose template is being written.
func (c *ResolveContext) Stack() *Stack { return c.resolver.stack }

// Resolve is [Stack.Resolve] for the place of use.
func (c *ResolveContext) Resolve(value any) any {
	c.resolver.byHand = true
	return presentOrNil(c.resolver.plain(value))
}

// Resolve returns a value as the stack's template would have it, with its tokens
// turned into intrinsic functions. The result is made of nil, bool, string, int,
// float64, json.Number, []any and [Object], and must not be changed.
//
// Before synthesis, lazy values give what they have so far, and a reference to
// another stack reads as if it were in this one.
func (s *Stack) Resolve(value any) any { return presentOrNil(newResolver(s.node).resolve(value)) }

func presentOrNil(value any) any {
	if value == omitted {
		return nil
	}
	return value
}

// IsUnresolved reports whether a string or number is or holds a token, a []string
// is a list token, or a value is a [Resolvable]. It does not look into other lists,
// whose length is known, nor into maps and structs.
//
// Code that checks a value should pass over an unresolved one.
func IsUnresolved(value any) bool {
	switch value := value.(type) {
	case string:
		return token.In(value)
	case []string:
		_, ok := listToken(value)
		return ok
	case Resolvable:
		return true
	}
	switch v := reflect.Indirect(reflect.ValueOf(value)); {
	case v.Kind() == reflect.String:
		return token.In(v.String())
	case v.CanInt():
		return token.IsNumber(float64(v.Int()))
	case v.CanFloat():
		return token.IsNumber(v.Float())
	}
	return false
}

// AsString returns a token that stands for any JSON value, such as a
// [Resolvable], a number token or a raw intrinsic function. A string is returned
// as it is.
func AsString(scope Scope, value any) string {
	if s, ok := value.(string); ok {
		return s
	}
	detach(reflect.ValueOf(&value))
	return scope.Node().store(value)
}

// AsList returns a list token for a string token that stands for a list. Its one
// element is a placeholder: use [FnSelect] and [FnJoin] to get at the real ones.
func AsList(value string) []string {
	if !token.In(value) {
		return []string{mistake("AsList was given plain text", "Write a []string, or use FnSplit.")}
	}
	return []string{token.Make(token.List, token.Escape(value))}
}

// AsInt returns a number token for a string token or any other JSON value that
// stands for a number. An int is returned as it is.
func AsInt(scope Scope, value any) int {
	if n, ok := value.(int); ok {
		return n
	}
	return scope.Node().app.tokens.number(AsString(scope, value))
}

// AsFloat is [AsInt] for a property that takes a float64.
func AsFloat(scope Scope, value any) float64 {
	if f, ok := value.(float64); ok {
		return f
	}
	return float64(AsInt(scope, value))
}

// listToken returns the text that a list token stands for.
func listToken(list []string) (string, bool) {
	if len(list) != 1 {
		return "", false
	}
	switch kind, body, _ := token.Whole(list[0]); kind {
	case token.List:
		return token.Unescape(body), true
	case token.Mistake:
		return list[0], true
	}
	return "", false
}

// mistake returns a token that fails synthesis where it is used. It serves the
// functions that have no scope to report on.
func mistake(message, fix string) string {
	return token.Make(token.Mistake, token.Escape(message+"\n"+fix))
}

// carry returns a token that holds its own JSON, so that it needs no app.
func carry(kind token.Kind, value any) string {
	return token.Make(kind, token.Escape(string(encodeJSON(value))))
}

// carried returns a list as [carry] takes it.
func carried(list []string) any {
	if _, ok := listToken(list); ok {
		return Object{{carriedListKey, list[0]}}
	}
	items := make([]any, len(list))
	for i, item := range list {
		items[i] = item
	}
	return items
}

// carriedListKey marks a list token in carried JSON, which has no []string.
const carriedListKey = "cairn:list"
