package cloudwatch

import "github.com/cairn-cdk/cairn/cdk"

// object builds a part of a dashboard's body from alternating keys and values, and leaves out
// those that are nil. The body is a string in the template, so the order of keys counts.
func object(pairs ...any) cdk.Object {
	o := make(cdk.Object, 0, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		if key, ok := pairs[i].(string); ok && pairs[i+1] != nil {
			o = append(o, cdk.Field{Key: key, Value: pairs[i+1]})
		}
	}
	return o
}

// set returns nil for a zero value.
func set[T comparable](value T) any {
	var zero T
	return when(value != zero, value)
}

// filled returns nil for an empty list or object.
func filled[S ~[]T, T any](items S) any { return when(len(items) > 0, items) }

func deref[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}

func when(condition bool, value any) any {
	if condition {
		return value
	}
	return nil
}
