package lambda

// FilterCriteria is one pattern for the events of a source. An event passes if any pattern matches it.
type FilterCriteria struct {
	// Pattern is JSON text, or a cdk.Object, a map or a struct with rules as its innermost values.
	// It reaches the template as JSON text, in which a map's keys are sorted.
	Pattern any
}

// FilterCriteriaFilter returns the criteria with that pattern.
func FilterCriteriaFilter(pattern any) FilterCriteria { return FilterCriteria{pattern} }

// FilterRule says which values of a field match. Rules can be joined with append.
type FilterRule = []any

func operator(name string, operand any) FilterRule { return FilterRule{map[string]any{name: operand}} }

// FilterRuleIsEqual matches that value.
func FilterRuleIsEqual[V string | bool | int | float64](value V) FilterRule {
	switch any(value).(type) {
	case int, float64:
		return operator("numeric", []any{"=", value})
	}
	return FilterRule{value}
}

// FilterRuleOr matches any of the strings.
func FilterRuleOr(values ...string) FilterRule {
	rule := make(FilterRule, len(values))
	for i, value := range values {
		rule[i] = value
	}
	return rule
}

// FilterRuleNotEquals matches all but that string.
func FilterRuleNotEquals(value string) FilterRule { return operator("anything-but", []string{value}) }

// FilterRuleBeginsWith matches the strings with that prefix.
func FilterRuleBeginsWith(prefix string) FilterRule { return operator("prefix", prefix) }

// FilterRuleBetween matches the numbers above the first, up to and including the second.
func FilterRuleBetween(above, most float64) FilterRule {
	return operator("numeric", []any{">", above, "<=", most})
}

// FilterRuleExists matches any value.
func FilterRuleExists() FilterRule { return operator("exists", true) }

// FilterRuleNotExists matches where the field is missing.
func FilterRuleNotExists() FilterRule { return operator("exists", false) }

// FilterRuleEmpty matches the empty string.
func FilterRuleEmpty() FilterRule { return FilterRule{""} }

// FilterRuleNull matches null.
func FilterRuleNull() FilterRule { return FilterRule{nil} }
