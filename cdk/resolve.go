package cdk

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/token"
)

// maxValueDepth stops a value that contains itself. CloudFormation's deepest
// properties, web ACL rules, stay far below it.
const maxValueDepth = 500

// omission is the resolved form of a value that is left out, as opposed to null.
type omission struct{ _ bool }

var omitted = omission{}

// invalid takes the place of a value whose mistake has been reported.
const invalid = "invalid"

// resolver turns Go values with tokens into the JSON of one construct's part of a template.
type resolver struct {
	app   *App
	node  *Node
	stack *Stack
	path  propertyPath
	depth int
	// tooDeep cuts the rest of the value short, which could otherwise take for ever.
	tooDeep bool
	// site is the call that gave the value, if that was not the constructor.
	site *callSite
	// overridden holds the overrides that will be laid over the value.
	overridden []override
	// keepOmitted leaves unset members in objects, for merging overrides.
	keepOmitted bool
	// typed marks intrinsic functions with the type of their token, for a JSON string.
	typed bool
	// byHand says that the resolvable at work has resolved tokens itself, so that the
	// intrinsic functions in its result stand for tokens too.
	byHand bool
	// wantList and strength apply to the reference that a token leads to.
	wantList bool
	strength ReferenceStrength
	context  ResolveContext
}

func newResolver(n *Node) *resolver {
	r := &resolver{}
	r.moveTo(n)
	return r
}

func (r *resolver) moveTo(n *Node) {
	*r = resolver{app: n.app, node: n, stack: n.stack, path: r.path[:0], context: ResolveContext{r}}
}

func (r *resolver) position() Position {
	if r.site != nil {
		return r.node.siteOr(*r.site)
	}
	if !r.app.rendering {
		return r.app.callerPosition()
	}
	return r.node.position()
}

func (r *resolver) fail(code Code, message, fix string) {
	r.app.report(r.node, Diagnostic{Code: code, Position: r.position(), Message: message, Fix: fix})
}

// failAt reports a mistake in the value at the current path, which is the subject of the message.
func (r *resolver) failAt(code Code, predicate, fix string) {
	r.fail(code, cmp.Or(r.app.describe(r.path.String()), "the value")+" "+predicate, fix)
}

func (r *resolver) resolve(value any) any {
	switch v := value.(type) {
	case nil:
		return omitted
	case string:
		if isPlainText(v) {
			return value
		}
		return r.resolveTokens(v)
	case bool:
		return value
	case int:
		return r.number(float64(v), value)
	case float64:
		return r.number(v, value)
	case json.Number:
		f, err := v.Float64()
		if err != nil {
			return r.number(math.NaN(), value)
		}
		return r.number(f, value)
	}
	if !r.descend() {
		return invalid
	}
	result := r.resolveComposite(value)
	r.depth--
	return result
}

func (r *resolver) descend() bool {
	if r.depth >= maxValueDepth && !r.tooDeep {
		r.failAt(LimitExceeded, fmt.Sprintf("is nested more than %d deep", maxValueDepth), "Look for a value that contains itself.")
		r.tooDeep = true
	}
	if !r.tooDeep {
		r.depth++
	}
	return !r.tooDeep
}

func (r *resolver) resolveComposite(value any) any {
	switch v := value.(type) {
	case Object:
		return r.resolveObject(v)
	case []string:
		return r.resolveStrings(v)
	case []any:
		if v == nil {
			return omitted
		}
		return r.resolveList(len(v), func(i int) any {
			if v[i] == nil {
				return nil
			}
			return r.resolve(v[i])
		})
	case map[string]any:
		return resolveMap(r, v)
	case map[string]string:
		return resolveMap(r, v)
	case *reference:
		return r.resolveReference(v)
	case *lazy:
		return v.resolve(r)
	case *jsonText:
		return v.resolve(r)
	case Resolvable:
		if v := reflect.ValueOf(v); v.Kind() == reflect.Pointer && v.IsNil() {
			return omitted
		}
		byHand := r.byHand
		result := v.Resolve(&r.context)
		// What has been resolved by hand needs no second copy, unless it is the properties, which tags join in place.
		if !r.byHand || r.typed || len(r.path) < 2 || !isResolved(result, r.depth) {
			result = r.typedAs(typeString, r.resolve(result))
		}
		r.byHand = byHand
		return result
	}
	v := reflect.ValueOf(value)
	return r.reflected(v, planOf(v.Type()))
}

// isResolved reports whether value is only plain text in lists and objects, which resolve would copy unchanged.
func isResolved(value any, depth int) bool {
	switch v := value.(type) {
	case string:
		return isPlainText(v)
	case []any:
		return v != nil && depth < maxValueDepth && !slices.ContainsFunc(v, func(item any) bool { return !isResolved(item, depth+1) })
	case Object:
		return v != nil && depth < maxValueDepth && !slices.ContainsFunc(v, func(f Field) bool { return !isPlainText(f.Key) || !isResolved(f.Value, depth+1) })
	}
	return false
}

// plain resolves a value that will be worked on further, and not just written.
func (r *resolver) plain(value any) any {
	typed, keepOmitted := r.typed, r.keepOmitted
	r.typed, r.keepOmitted = false, false
	result := r.resolve(value)
	r.typed, r.keepOmitted = typed, keepOmitted
	return result
}

// member resolves a value below the current path.
func (r *resolver) member(key string, value any) any {
	r.path.push(key)
	result := r.resolve(value)
	r.path.pop()
	return result
}

// optional is member for a string that is unset if empty.
func (r *resolver) optional(key, value string) any {
	if value == "" {
		return omitted
	}
	return r.member(key, value)
}

func (r *resolver) addMember(object Object, key string, value any) Object {
	key = r.resolveKey(key)
	if result := r.member(key, value); result != omitted || r.keepOmitted {
		return append(object, Field{key, result})
	}
	return object
}

func (r *resolver) resolveKey(key string) string {
	if isPlainText(key) {
		return key
	}
	if text, ok := r.plain(key).(string); ok {
		return text
	}
	if !r.typed {
		r.failAt(InvalidValue, fmt.Sprintf("has the key %q, which is not known until deployment", r.app.describe(key)),
			"A key in a template must be fixed text. If the property takes a JSON string, build it with Stack.ToJSONString.")
	}
	return key
}

func (r *resolver) resolveObject(object Object) any {
	if object == nil {
		return omitted
	}
	if len(object) == 1 && object[0].Key == carriedListKey {
		marker, _ := object[0].Value.(string)
		return r.resolveStrings([]string{marker})
	}
	result := make(Object, 0, len(object))
	for _, f := range object {
		result = r.addMember(result, f.Key, f.Value)
	}
	if r.typed && r.byHand {
		return r.typedAs(typeString, result)
	}
	return result
}

func resolveMap[V any](r *resolver, m map[string]V) any {
	if m == nil {
		return omitted
	}
	keys := slices.AppendSeq(make([]string, 0, len(m)), maps.Keys(m))
	slices.Sort(keys)
	result := make(Object, 0, len(m))
	for _, key := range keys {
		result = r.addMember(result, key, m[key])
	}
	return result
}

func (r *resolver) resolveList(length int, item func(int) any) any {
	wantList := r.wantList
	r.wantList = false
	result := make([]any, 0, length)
	for i := range length {
		r.path.pushIndex(i)
		if value := item(i); value != omitted {
			result = append(result, value)
		}
		r.path.pop()
	}
	r.wantList = wantList
	return result
}

func (r *resolver) resolveStrings(list []string) any {
	if list == nil {
		return omitted
	}
	text, ok := listToken(list)
	if !ok {
		return r.resolveList(len(list), func(i int) any { return r.resolveString(list[i]) })
	}
	wantList := r.wantList
	r.wantList = true
	result := r.resolveString(text)
	r.wantList = wantList
	return r.typedAs(typeList, result)
}

// number resolves a number, given also in its own type.
func (r *resolver) number(f float64, value any) any {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		r.failAt(InvalidValue, fmt.Sprintf("is %v, which JSON cannot hold", value), "Use a finite number.")
		return 0
	}
	if !token.MayBeComputed(f) {
		return value
	}
	if text, ok := r.app.tokens.numbers[int(f)]; ok && f == math.Trunc(f) {
		return r.typedAs(typeNumber, r.resolveString(text))
	}
	if source, ok := r.app.computedFrom(f); ok {
		r.failAt(DamagedToken, "was computed from "+source, numberFix)
	}
	return value
}

const numberFix = "The number is not known until deployment, so Go code can only pass it on. Use it as it is."

// computedFrom names the number token that f came from by arithmetic, if any.
func (a *App) computedFrom(f float64) (string, bool) {
	for _, n := range slices.Sorted(maps.Keys(a.tokens.numbers)) {
		if token.ComputedFrom(f, n) {
			return strings.Trim(a.describe(a.tokens.numbers[n]), "${}"), true
		}
	}
	return "a number token", token.IsNumber(f)
}
