package l2

import "github.com/cairn-cdk/cairn/cdk"

// MapRequired is [Map] for a prop that lists constructs. It reports and skips those that are nil.
func MapRequired[T, U any](scope cdk.Scope, prop string, items []*T, convert func(*T) U) []U {
	var result []U
	for _, item := range items {
		if item == nil {
			Fail(scope, prop+" holds nil", "Leave that entry out.")
			continue
		}
		result = append(result, convert(item))
	}
	return result
}
