package cloudwatch

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// CustomWidgetProps configures a [CustomWidget].
type CustomWidgetProps struct {
	// FunctionARN is the Lambda function that returns the content. It is required.
	FunctionARN string
	// Params is JSON for the function. A cdk.Object keeps the order of its keys.
	Params any
	// Title is written above the widget.
	Title string
	// Width and Height are in grid units. If 0, they are 6.
	Width, Height int
	// UpdateOnRefresh, UpdateOnResize and UpdateOnTimeRangeChange say when the function
	// is called again. If nil, they are true.
	UpdateOnRefresh, UpdateOnResize, UpdateOnTimeRangeChange *bool
}

// CustomWidget shows what a Lambda function returns.
type CustomWidget struct {
	box
	functionARN string
	properties  cdk.Object
}

// NewCustomWidget returns a widget that a function fills.
func NewCustomWidget(props CustomWidgetProps) *CustomWidget {
	return &CustomWidget{newBox(props.Width, props.Height, 6), props.FunctionARN, object(
		"endpoint", props.FunctionARN, "params", props.Params, "title", props.Title,
		"updateOn", object("refresh", l2.Or(props.UpdateOnRefresh, true), "resize", l2.Or(props.UpdateOnResize, true),
			"timeRange", l2.Or(props.UpdateOnTimeRangeChange, true)))}
}

func (w *CustomWidget) check(scope cdk.Scope) {
	w.box.check(scope)
	l2.Required(scope, "the FunctionARN of a CustomWidget", w.functionARN)
}

func (w *CustomWidget) draw(c *canvas, x, y int) { c.put("custom", w.box, x, y, w.properties) }
