package cloudwatch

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
	// Color is such as "#d62728". If empty, CloudWatch chooses one.
	Color string
	// Fill shades one side of the line.
	Fill Shading
	// Visible, if false, hides the line.
	Visible *bool

	fromAlarm, band bool
}
