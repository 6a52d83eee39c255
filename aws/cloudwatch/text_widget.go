package cloudwatch

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// TextWidgetBackground is what lies behind a [TextWidget].
type TextWidgetBackground string

// The backgrounds of text.
const (
	TextWidgetBackgroundSolid       TextWidgetBackground = "solid"
	TextWidgetBackgroundTransparent TextWidgetBackground = "transparent"
)

// TextWidgetProps configures a [TextWidget].
type TextWidgetProps struct {
	// Markdown is the text.
	Markdown string
	// Background defaults to [TextWidgetBackgroundTransparent].
	Background TextWidgetBackground
	// Width and Height are in grid units. If 0, they are 6 and 2.
	Width, Height int
}

// TextWidget shows Markdown.
type TextWidget struct {
	box
	props TextWidgetProps
}

// NewTextWidget returns a block of text.
func NewTextWidget(props TextWidgetProps) *TextWidget {
	return &TextWidget{newBox(props.Width, props.Height, 2), props}
}

func (w *TextWidget) check(scope cdk.Scope) {
	w.box.check(scope)
	l2.OneOf(scope, "Background", w.props.Background, TextWidgetBackgroundSolid, TextWidgetBackgroundTransparent)
}

func (w *TextWidget) draw(c *canvas, x, y int) {
	c.put("text", w.box, x, y, object("markdown", w.props.Markdown, "background", cmp.Or(w.props.Background, TextWidgetBackgroundTransparent)))
}
