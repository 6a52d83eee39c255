package sns

import (
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// SubscriptionFilter lists conditions on one value, of which one must hold. Each is JSON
// in SNS's filter syntax, so those that have no helper can be written out:
//
//	sns.SubscriptionFilter{map[string]any{"cidr": "10.0.0.0/24"}}
type SubscriptionFilter []any

// FilterOrPolicy is what a message's body must have under a key: a [SubscriptionFilter]
// for a value, or a [Policy] for an object.
type FilterOrPolicy interface {
	// render returns the JSON, and the combinations that SNS counts for it at that depth.
	render(depth int) (json any, combinations float64)
}

// Policy filters an object inside a message's body, by key.
type Policy map[string]FilterOrPolicy

// StringConditions are the ways in which text may match. One is enough.
type StringConditions struct {
	// Allowlist matches these values.
	Allowlist []string
	// Denylist matches all but these values.
	Denylist []string
	// MatchPrefixes and MatchSuffixes match text that begins, or ends, with one of them.
	MatchPrefixes, MatchSuffixes []string
}

// NumericConditions are the ways in which a number may match. One is enough.
type NumericConditions struct {
	// Allowlist matches these values.
	Allowlist                         []float64
	GreaterThan, GreaterThanOrEqualTo *float64
	LessThan, LessThanOrEqualTo       *float64
	// Between includes its bounds, and BetweenStrict leaves them out.
	Between, BetweenStrict *BetweenCondition
}

// BetweenCondition is a range of numbers.
type BetweenCondition struct{ Start, Stop float64 }

// SubscriptionFilterStringFilter matches text.
func SubscriptionFilterStringFilter(c StringConditions) SubscriptionFilter {
	var f SubscriptionFilter
	for _, value := range c.Allowlist {
		f = append(f, value)
	}
	if len(c.Denylist) > 0 {
		f = f.or("anything-but", slices.Clone(c.Denylist))
	}
	for _, prefix := range c.MatchPrefixes {
		f = f.or("prefix", prefix)
	}
	for _, suffix := range c.MatchSuffixes {
		f = f.or("suffix", suffix)
	}
	return f
}

// SubscriptionFilterNumericFilter matches numbers.
func SubscriptionFilterNumericFilter(c NumericConditions) SubscriptionFilter {
	var f SubscriptionFilter
	compare := func(operator string, bound *float64) {
		if bound != nil {
			f = f.or("numeric", []any{operator, *bound})
		}
	}
	for _, value := range c.Allowlist {
		compare("=", &value)
	}
	compare(">", c.GreaterThan)
	compare(">=", c.GreaterThanOrEqualTo)
	compare("<", c.LessThan)
	compare("<=", c.LessThanOrEqualTo)
	if r := c.Between; r != nil {
		f = f.or("numeric", []any{">=", r.Start, "<=", r.Stop})
	}
	if r := c.BetweenStrict; r != nil {
		f = f.or("numeric", []any{">", r.Start, "<", r.Stop})
	}
	return f
}

// SubscriptionFilterExistsFilter matches messages that have the key.
func SubscriptionFilterExistsFilter() SubscriptionFilter {
	return SubscriptionFilter{}.or("exists", true)
}

// SubscriptionFilterNotExistsFilter matches messages that lack the key.
func SubscriptionFilterNotExistsFilter() SubscriptionFilter {
	return SubscriptionFilter{}.or("exists", false)
}

func (f SubscriptionFilter) or(operator string, operand any) SubscriptionFilter {
	return append(f, cdk.Object{{Key: operator, Value: operand}})
}

func (f SubscriptionFilter) render(depth int) (any, float64) {
	return append([]any{}, f...), float64(len(f) * depth)
}

func (p Policy) render(depth int) (any, float64) { return renderMembers(p, depth+1) }

func renderMembers[F FilterOrPolicy](members map[string]F, depth int) (map[string]any, float64) {
	rendered, combinations := make(map[string]any, len(members)), 1.0
	for key, member := range members {
		if l2.IsNil(member) {
			return nil, 0
		}
		json, factor := member.render(depth)
		rendered[key], combinations = json, combinations*factor
	}
	return rendered, combinations
}

func renderFilterPolicy[F FilterOrPolicy](scope cdk.Scope, prop string, members map[string]F) any {
	const mostKeys, mostCombinations = 5, 150
	rendered, combinations := renderMembers(members, 1)
	switch {
	case len(members) > mostKeys:
		l2.Fail(scope, fmt.Sprintf("%s has %d keys", prop, len(members)), fmt.Sprintf("SNS takes at most %d.", mostKeys))
	case combinations == 0:
		l2.Fail(scope, prop+" has a filter with no conditions", "Give it one, or leave its key out.")
	case combinations > mostCombinations:
		l2.Fail(scope, fmt.Sprintf("%s has %v combinations of values", prop, combinations),
			fmt.Sprintf("SNS takes at most %d. It multiplies the lengths of all filters, each times its depth.", mostCombinations))
	}
	return rendered
}
