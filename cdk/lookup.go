package cdk

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
)

const contextFallbackZones = "aws:cdk:availability-zones:fallback"

// ContextQuery is a question about an account, which the command line answers and
// keeps in cdk.context.json.
type ContextQuery struct {
	// Provider names the kind of lookup, such as "ssm" or "vpc-provider".
	Provider string
	// Props are the provider's arguments, as JSON values without tokens. The stack's
	// account and region are added, unless Props has its own. Nil values are left out.
	Props map[string]any
	// DummyValue is what the command line may answer where nothing is found, if MustExist
	// is false. If nil, none is passed on.
	DummyValue any
	// MustExist says whether finding nothing is an error. If nil, it is.
	MustExist *bool
	// AdditionalCacheKey keeps the answer apart from that of an equal question.
	AdditionalCacheKey string
}

// LookupContext returns the answer to a query, decoded from JSON, and true. If the
// context has none yet, it returns placeholder and false, and the cloud assembly lists
// the query as missing, so that the command line answers it and runs the app again.
// The stack must have an account and a region.
func LookupContext[T any](scope Scope, query ContextQuery, placeholder T) (T, bool) {
	n, stack := scope.Node(), StackOf(scope)
	props, ok := query.arguments(n, stack)
	if !ok {
		return placeholder, false
	}
	key := strings.Join(keyParts([]string{query.Provider}, "", props), ":")
	answer := n.Context(key)
	stack.recordLookup(key, query, props, answer == nil)
	if object, ok := answer.(map[string]any); ok && object["$providerError"] != nil {
		n.fail(InvalidContext, fmt.Sprintf("the %s lookup failed: %v", query.Provider, object["$providerError"]),
			"Correct the lookup, or create what it looks for.")
		return placeholder, false
	}
	if answer == nil {
		return placeholder, false
	}
	var value T
	if err := convertJSON(answer, &value); err != nil {
		n.fail(InvalidContext, fmt.Sprintf("the context key %q does not hold an answer to its lookup: %v", key, err),
			"Remove it with cairn context --reset, to look it up again.")
		return placeholder, false
	}
	return value, true
}

func convertJSON(value, into any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}

// arguments returns the props that make up the query's key, as plain JSON values.
func (q ContextQuery) arguments(n *Node, stack *Stack) (map[string]any, bool) {
	if stack.env.Account == "" || stack.env.Region == "" {
		n.fail(InvalidContext, fmt.Sprintf("the %s lookup asks one account and region, and the stack %s does not name both", q.Provider, stack.node.path),
			"Set Env in the stack's props, with an account and a region. $CDK_DEFAULT_ACCOUNT and $CDK_DEFAULT_REGION hold the target's.")
		return nil, false
	}
	props := map[string]any{"account": stack.env.Account, "region": stack.env.Region}
	if q.AdditionalCacheKey != "" {
		props["additionalCacheKey"] = q.AdditionalCacheKey
	}
	var given map[string]any
	if err := convertJSON(q.Props, &given); err != nil {
		n.fail(InvalidValue, fmt.Sprintf("the props of the %s lookup are not JSON: %v", q.Provider, err), "Give strings, numbers, lists and maps.")
		return nil, false
	}
	maps.DeleteFunc(given, func(_ string, value any) bool { return value == nil })
	maps.Copy(props, given)
	if IsUnresolved(fmt.Sprint(props)) {
		n.fail(InvalidValue, fmt.Sprintf("the %s lookup is given a token", q.Provider),
			"A lookup is answered before deployment. Give it plain values.")
		return nil, false
	}
	return props, true
}

func keyParts(parts []string, path string, value any) []string {
	switch value := value.(type) {
	case nil:
	case []any:
		items := map[string]any{}
		for i, item := range value {
			items[strconv.Itoa(i)] = item
		}
		return keyParts(parts, path, items)
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = keyParts(parts, strings.TrimPrefix(path+"."+name, "."), value[name])
		}
	case float64:
		return append(parts, path+"="+strconv.FormatFloat(value, 'f', -1, 64))
	default:
		return append(parts, path+"="+strings.ReplaceAll(fmt.Sprint(value), ":", "$:"))
	}
	return parts
}

func (s *Stack) recordLookup(key string, query ContextQuery, props map[string]any, missing bool) {
	app, config := s.node.app, s.top().props.Synthesizer
	props["lookupRoleArn"] = s.specialize(config.LookupRoleARN)
	if config.LookupRoleExternalID != "" {
		props["lookupRoleExternalId"] = config.LookupRoleExternalID
	}
	if query.DummyValue != nil {
		props["dummyValue"] = query.DummyValue
	}
	if query.MustExist != nil {
		props["ignoreErrorOnMissingContext"] = !*query.MustExist
	}
	addTo := func(list *[]assembly.MissingContext) {
		if !slices.ContainsFunc(*list, func(m assembly.MissingContext) bool { return m.Key == key }) {
			*list = append(*list, assembly.MissingContext{Key: key, Provider: query.Provider, Props: props})
		}
	}
	if addTo(&app.lookups); missing {
		addTo(&app.missing)
	}
}

// AvailabilityZones returns the zones of the stack's region, which are looked up. For a
// stack without an account or a region, it returns tokens for the first two.
func (s *Stack) AvailabilityZones() []string {
	if s.env.Account == "" || s.env.Region == "" {
		var zones []string
		if convertJSON(s.node.Context(contextFallbackZones), &zones) == nil && zones != nil {
			return zones
		}
		return []string{FnSelect(0, FnGetAZs("")), FnSelect(1, FnGetAZs(""))}
	}
	placeholder := []string{"dummy1a", "dummy1b", "dummy1c"}
	zones, _ := LookupContext(s, ContextQuery{Provider: "availability-zones", DummyValue: slices.Clone(placeholder)}, placeholder)
	return zones
}
