package events

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"reflect"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/token"
)

// matcher returns a list of one token, which stands for {operator: operand}.
func matcher(operator string, operand any) []string {
	text, err := json.Marshal(map[string]any{operator: operand})
	if err != nil {
		return badMatcher("a matcher has a value that JSON cannot hold", "Give text or a finite number.")
	}
	return []string{token.Make(token.Value, token.Escape(string(text)))}
}

// badMatcher fails synthesis where it is used.
func badMatcher(message, fix string) []string {
	return []string{token.Make(token.Mistake, token.Escape(message+"\n"+fix))}
}

// MatchExactString matches that text.
func MatchExactString(value string) []string {
	if value == "" {
		return []string{cdk.Empty}
	}
	return []string{value}
}

// MatchNullValue matches null.
func MatchNullValue() []string { return []string{cdk.Null} }

// MatchExists matches if the event has the field, which must not be an object.
func MatchExists() []string { return matcher("exists", true) }

// MatchDoesNotExist matches if the event lacks the field.
func MatchDoesNotExist() []string { return matcher("exists", false) }

// MatchEqualsIgnoreCase matches that text in any case.
func MatchEqualsIgnoreCase(value string) []string { return matcher(ignoreCase, value) }

const ignoreCase = "equals-ignore-case"

// MatchPrefix matches text that begins so.
func MatchPrefix(value string) []string { return matcher("prefix", value) }

// MatchSuffix matches text that ends so.
func MatchSuffix(value string) []string { return matcher("suffix", value) }

// MatchPrefixEqualsIgnoreCase is [MatchPrefix] in any case.
func MatchPrefixEqualsIgnoreCase(value string) []string {
	return matcher("prefix", map[string]string{ignoreCase: value})
}

// MatchSuffixEqualsIgnoreCase is [MatchSuffix] in any case.
func MatchSuffixEqualsIgnoreCase(value string) []string {
	return matcher("suffix", map[string]string{ignoreCase: value})
}

// MatchWildcard matches text against a pattern in which * stands for any characters.
func MatchWildcard(pattern string) []string { return matcher("wildcard", pattern) }

// MatchAnythingBut matches all but those values, which are all text or all numbers.
func MatchAnythingBut[T ~string | ~int | ~float64](values ...T) []string {
	if len(values) == 0 {
		return noValues()
	}
	return matcher("anything-but", values)
}

// MatchAnythingButPrefix matches text that begins with none of the prefixes.
func MatchAnythingButPrefix(prefixes ...string) []string { return anythingBut("prefix", prefixes) }

// MatchAnythingButSuffix matches text that ends with none of the suffixes.
func MatchAnythingButSuffix(suffixes ...string) []string { return anythingBut("suffix", suffixes) }

// MatchAnythingButWildcard matches text that fits none of the patterns.
func MatchAnythingButWildcard(patterns ...string) []string { return anythingBut("wildcard", patterns) }

// MatchAnythingButEqualsIgnoreCase matches text that is none of the values, in any case.
func MatchAnythingButEqualsIgnoreCase(values ...string) []string {
	return anythingBut(ignoreCase, values)
}

func anythingBut(operator string, values []string) []string {
	switch len(values) {
	case 0:
		return noValues()
	case 1:
		return matcher("anything-but", map[string]any{operator: values[0]})
	}
	return matcher("anything-but", map[string]any{operator: values})
}

func noValues() []string { return badMatcher("a matcher was given no values", "Give at least one.") }

// MatchGreaterThan matches numbers above the value.
func MatchGreaterThan(value float64) []string { return numeric(">", value) }

// MatchGreaterThanOrEqual matches numbers from the value up.
func MatchGreaterThanOrEqual(value float64) []string { return numeric(">=", value) }

// MatchLessThan matches numbers below the value.
func MatchLessThan(value float64) []string { return numeric("<", value) }

// MatchLessThanOrEqual matches numbers up to the value.
func MatchLessThanOrEqual(value float64) []string { return numeric("<=", value) }

// MatchEqual matches that number, however it is written.
func MatchEqual(value float64) []string { return numeric("=", value) }

// MatchInterval matches numbers from lower to upper, both included.
func MatchInterval(lower, upper float64) []string {
	if lower > upper && !cdk.IsUnresolved(lower) && !cdk.IsUnresolved(upper) {
		return badMatcher(fmt.Sprintf("MatchInterval runs from %v down to %v", lower, upper), "Give the lower bound first.")
	}
	return numeric(">=", lower, "<=", upper)
}

func numeric(comparisons ...any) []string { return matcher("numeric", comparisons) }

// MatchCIDR matches the IPv4 or IPv6 addresses in a range, such as "10.0.0.0/24".
func MatchCIDR(cidr string) []string {
	_, notRange := netip.ParsePrefix(cidr)
	_, notAddress := netip.ParseAddr(cidr)
	if notRange != nil && notAddress != nil && !cdk.IsUnresolved(cidr) {
		return badMatcher(fmt.Sprintf("%q is no range of IP addresses", cidr), `Write it as in "10.0.0.0/24".`)
	}
	return matcher("cidr", cidr)
}

// MatchIPAddressRange is [MatchCIDR].
func MatchIPAddressRange(cidr string) []string { return MatchCIDR(cidr) }

// MatchAnyOf matches what any of its arguments does. Each is a matcher or an exact value.
func MatchAnyOf(matchers ...any) []string {
	if len(matchers) == 0 {
		return noValues()
	}
	var all []string
	for _, m := range matchers {
		switch m := m.(type) {
		case []string:
			all = append(all, m...)
		case string:
			all = append(all, MatchExactString(m)...)
		case nil:
			all = append(all, cdk.Null)
		default:
			text, err := json.Marshal(m)
			if err != nil || reflect.TypeOf(m).Kind() == reflect.Slice {
				return badMatcher(fmt.Sprintf("MatchAnyOf was given a %T", m), "Give matchers, text, numbers or bools, each as an argument.")
			}
			all = append(all, token.Make(token.Value, token.Escape(string(text))))
		}
	}
	return all
}

// MatchAllOf matches the numbers that pass all of its arguments. EventBridge can
// combine only numeric matchers so.
func MatchAllOf(matchers ...[]string) []string {
	var comparisons []any
	for _, item := range slices.Concat(matchers...) {
		var m struct{ Numeric []any }
		kind, body, _ := token.Whole(item)
		if kind != token.Value || json.Unmarshal([]byte(token.Unescape(body)), &m) != nil || m.Numeric == nil {
			return badMatcher("MatchAllOf was given a matcher that is not numeric", "Combine only MatchGreaterThan and its siblings.")
		}
		comparisons = append(comparisons, m.Numeric...)
	}
	if len(comparisons) == 0 {
		return noValues()
	}
	return numeric(comparisons...)
}
