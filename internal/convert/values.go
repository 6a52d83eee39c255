package convert

import (
	"slices"
	"strconv"
	"strings"
)

// goCode may stand in a template for a string. It is a Go expression, written as it is.
type goCode string

// object returns a JSON object, or nil for any other value.
func object(value any) map[string]any {
	members, _ := value.(map[string]any)
	return members
}

func isEmpty(value any) bool {
	switch v := value.(type) {
	case map[string]any:
		return len(v) == 0
	case []any:
		return len(v) == 0
	}
	return value == nil || value == ""
}

// intrinsic returns the name and argument of a function call, or no name.
func intrinsic(value any) (name string, argument any) {
	if members := object(value); len(members) == 1 {
		for name, argument := range members {
			if isFunctionName(name) {
				return name, argument
			}
		}
	}
	return "", nil
}

func isFunctionName(key string) bool { return key == "Ref" || strings.HasPrefix(key, "Fn::") }

func isCall(value any) bool {
	name, _ := intrinsic(value)
	return name != ""
}

// getAttArguments turns "Queue.Arn" into the list that it stands for.
func getAttArguments(argument any) any {
	if text, ok := argument.(string); ok {
		if logicalID, attribute, ok := strings.Cut(text, "."); ok {
			return []any{logicalID, attribute}
		}
	}
	return argument
}

// joinArguments takes apart an Fn::Join whose list is written out.
func joinArguments(argument any) (delimiter string, parts []any, ok bool) {
	if arguments, _ := argument.([]any); len(arguments) == 2 {
		delimiter, isText := arguments[0].(string)
		parts, isList := arguments[1].([]any)
		return delimiter, parts, isText && isList
	}
	return "", nil, false
}

// dependencies returns the names in a DependsOn, or nil if it holds anything else.
func dependencies(value any) []string {
	items, ok := value.([]any)
	if !ok {
		items = []any{value}
	}
	var names []string
	for _, item := range items {
		name, ok := item.(string)
		if !ok {
			return nil
		}
		names = append(names, name)
	}
	return names
}

func asBool(text string) (value, ok bool) {
	value = strings.EqualFold(text, "true")
	return value, value || strings.EqualFold(text, "false")
}

// printable returns text for a message, quoted if a terminal would act on it.
func printable(text string) string {
	if quoted := strconv.Quote(text); quoted[1:len(quoted)-1] != text {
		return quoted
	}
	return text
}

func each[T any](items []T, convert func(T) string) []string {
	codes := make([]string, len(items))
	for i, item := range items {
		codes[i] = convert(item)
	}
	return codes
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
