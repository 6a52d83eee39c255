package l2

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/cdk"
)

// Day is the unit of retention periods and the like.
const Day = 24 * time.Hour

// Span says how an L1 takes a duration: as a whole number of Unit, from Least to Most.
// A Most of 0 sets no upper bound.
type Span struct{ Unit, Least, Most time.Duration }

// Count checks a duration and returns it in units. It catches a bare number such as
// Timeout: 30, which Go reads as nanoseconds.
func (s Span) Count(scope cdk.Scope, prop string, d time.Duration) int {
	switch {
	case d%s.Unit != 0:
		Fail(scope, fmt.Sprintf("%s is %v, which is no whole number of %s", prop, d, unitNames[s.Unit]), "Give it a unit, as in 5 * time.Minute, and leave no fraction.")
	case d < s.Least && s.Most == 0:
		Fail(scope, fmt.Sprintf("%s is %v", prop, d), fmt.Sprintf("Give at least %d %s.", s.Least/s.Unit, unitNames[s.Unit]))
	case d < s.Least || s.Most != 0 && d > s.Most:
		Fail(scope, fmt.Sprintf("%s is %v", prop, d), fmt.Sprintf("Give from %d to %d %s.", s.Least/s.Unit, s.Most/s.Unit, unitNames[s.Unit]))
	}
	return int(d / s.Unit)
}

var unitNames = map[time.Duration]string{time.Millisecond: "milliseconds", time.Second: "seconds", time.Minute: "minutes", time.Hour: "hours", Day: "days"}

// Unless0 is [Span.Count] for a prop whose zero means unset.
func (s Span) Unless0(scope cdk.Scope, prop string, d time.Duration) *int {
	if d == 0 {
		return nil
	}
	return new(s.Count(scope, prop, d))
}

// UnlessNil is [Span.Count] for a prop whose nil means unset.
func (s Span) UnlessNil(scope cdk.Scope, prop string, d *time.Duration) *int {
	if d == nil {
		return nil
	}
	return new(s.Count(scope, prop, *d))
}

// Optional returns a prop as an L1 takes it: nil if it is zero or false.
func Optional[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// Or returns what a prop points to, or its default.
func Or[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}

// Map converts each item. It returns nil for an empty list, which an L1 leaves out.
func Map[T, U any](items []T, convert func(T) U) []U {
	if len(items) == 0 {
		return nil
	}
	result := make([]U, len(items))
	for i, item := range items {
		result[i] = convert(item)
	}
	return result
}

// Strings converts a list of enums.
func Strings[E ~string](items []E) []string { return Map(items, func(e E) string { return string(e) }) }

// SizeIn checks a size and returns it as a whole number of unit, or nil if it is 0.
func SizeIn(scope cdk.Scope, prop string, size, unit, least, most cdk.Size) *int {
	if size == 0 {
		return nil
	}
	if size%unit != 0 || size < least || size > most {
		name := map[cdk.Size]string{cdk.Byte: "Byte", cdk.KiB: "KiB", cdk.MiB: "MiB", cdk.GiB: "GiB"}[unit]
		Fail(scope, fmt.Sprintf("%s is %d bytes", prop, size), fmt.Sprintf("Give a whole number from %d to %d, times cdk.%s.", least/unit, most/unit, name))
	}
	return new(int(size / unit))
}
