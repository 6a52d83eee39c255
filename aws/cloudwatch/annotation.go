package cloudwatch

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// The colours of CloudWatch's own palette.
const (
	ColorBlue   = "#1f77b4"
	ColorBrown  = "#8c564b"
	ColorGreen  = "#2ca02c"
	ColorGrey   = "#7f7f7f"
	ColorOrange = "#ff7f0e"
	ColorPink   = "#e377c2"
	ColorPurple = "#9467bd"
	ColorRed    = "#d62728"
)

// Shading is the side of a horizontal line that is filled.
type Shading string

// The sides of a horizontal line.
const (
	ShadingNone  Shading = "none"
	ShadingAbove Shading = "above"
	ShadingBelow Shading = "below"
)

// HorizontalAnnotation is a line across a graph.
type HorizontalAnnotation struct {
	// Value is the line's height.
	Value float64
	// Label is written along the line.
	Label string
	// Color is such as [ColorRed]. If empty, CloudWatch chooses one.
	Color string
	// Fill shades one side of the line.
	Fill Shading
	// Visible, if false, hides the line.
	Visible *bool
	// KeyOrder is for a ported app whose dashboard body must stay the same text. The CDK writes
	// these fields in the order of the app's source; list them so, as in {"color", "value"}.
	// Those not listed follow in the order above.
	KeyOrder []string
}

func (a HorizontalAnnotation) fields() cdk.Object {
	return inOrder(a.KeyOrder, object("value", a.Value, "label", set(a.Label), "color", set(a.Color), "fill", set(a.Fill), "visible", deref(a.Visible)))
}

// VerticalShading is the side of a vertical line that is filled.
type VerticalShading string

// The sides of a vertical line.
const (
	VerticalShadingNone   VerticalShading = "none"
	VerticalShadingBefore VerticalShading = "before"
	VerticalShadingAfter  VerticalShading = "after"
)

// VerticalAnnotation marks a moment in a graph.
type VerticalAnnotation struct {
	// Date is in ISO 8601 form, as in "2030-01-02T03:04:05Z". It is required.
	Date string
	// Label is written along the line.
	Label string
	// Color is such as [ColorRed]. If empty, CloudWatch chooses one.
	Color string
	// Fill shades one side of the line.
	Fill VerticalShading
	// Visible, if false, hides the line.
	Visible *bool
	// KeyOrder is as in [HorizontalAnnotation]. The date always comes first.
	KeyOrder []string
}

func (a VerticalAnnotation) fields() cdk.Object {
	return append(object("value", a.Date),
		inOrder(a.KeyOrder, object("label", set(a.Label), "color", set(a.Color), "fill", set(a.Fill), "visible", deref(a.Visible)))...)
}

func (a VerticalAnnotation) check(scope cdk.Scope) {
	const prop = "the Date of a vertical annotation"
	checkKeyOrder(scope, a.KeyOrder, "date", "label", "color", "fill", "visible")
	l2.Required(scope, prop, a.Date)
	l2.Matches(scope, prop, a.Date, `^-?\d{4,}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d+)?(Z|[+-]\d\d:\d\d)?$`,
		"ISO 8601, as in 2030-01-02T03:04:05Z")
}

// YAxisProps shapes the vertical axis of a graph.
type YAxisProps struct {
	// Min and Max are the ends of the axis. If nil, they follow the data.
	Min, Max *float64
	// Label is written along the axis.
	Label string
	// ShowUnits, if false, hides the metrics' units.
	ShowUnits *bool
	// KeyOrder is as in [HorizontalAnnotation].
	KeyOrder []string
}

// fields returns nil for an axis that sets nothing.
func (y YAxisProps) fields() any {
	return filled(inOrder(y.KeyOrder, object("min", deref(y.Min), "max", deref(y.Max), "label", set(y.Label), "showUnits", deref(y.ShowUnits))))
}

func inOrder(keys []string, o cdk.Object) cdk.Object {
	rank := func(f cdk.Field) int {
		if i := slices.Index(keys, f.Key); i >= 0 {
			return i
		}
		return len(keys)
	}
	slices.SortStableFunc(o, func(a, b cdk.Field) int { return cmp.Compare(rank(a), rank(b)) })
	return o
}

// checkKeyOrder catches a misspelt key, which would have no effect.
func checkKeyOrder(scope cdk.Scope, keys []string, known ...string) {
	for _, key := range keys {
		l2.OneOf(scope, "a key in KeyOrder", key, known...)
	}
}

func checkLines(scope cdk.Scope, lines []HorizontalAnnotation) {
	for _, line := range lines {
		checkKeyOrder(scope, line.KeyOrder, "value", "label", "color", "fill", "visible")
	}
}

func (y YAxisProps) check(scope cdk.Scope) {
	checkKeyOrder(scope, y.KeyOrder, "min", "max", "label", "showUnits")
}
