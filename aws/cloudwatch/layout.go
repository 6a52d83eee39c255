package cloudwatch

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// GridWidth is the width of a dashboard, in the units that widgets are measured in.
const GridWidth = 24

// Widget is a part of a [Dashboard]. It is the CDK's IWidget.
type Widget interface {
	// Width and Height return the size in grid units.
	Width() int
	Height() int

	// check reports the widget's mistakes. Draw also runs on a widget that has some.
	check(dashboard cdk.Scope)
	draw(c *canvas, x, y int)
}

// canvas collects the widgets of one dashboard.
type canvas struct {
	env     cdk.Environment
	widgets []cdk.Object
}

// box is the size of a widget.
type box struct{ width, height int }

func newBox(width, height, defaultHeight int) box {
	const defaultWidth = 6
	return box{cmp.Or(width, defaultWidth), cmp.Or(height, defaultHeight)}
}

// Width returns the width in grid units.
func (b box) Width() int { return b.width }

// Height returns the height in grid units.
func (b box) Height() int { return b.height }

func (b box) check(scope cdk.Scope) {
	l2.Between(scope, "the Width of a widget", b.width, 1, GridWidth)
	l2.Between(scope, "the Height of a widget", b.height, 1, 1000)
}

func (c *canvas) put(kind string, b box, x, y int, properties cdk.Object) {
	c.widgets = append(c.widgets, object("type", kind, "width", b.width, "height", b.height, "x", x, "y", y, "properties", properties))
}

// group holds the widgets of a row or a column.
type group struct {
	widgets []Widget
	hasNil  bool
}

// AddWidget adds a widget at the end.
func (g *group) AddWidget(w Widget) {
	if l2.IsNil(w) {
		g.hasNil = true
		return
	}
	g.widgets = append(g.widgets, w)
}

// Widgets returns the widgets in order.
func (g *group) Widgets() []Widget { return slices.Clone(g.widgets) }

func newGroup(widgets []Widget) (g group) {
	for _, w := range widgets {
		g.AddWidget(w)
	}
	return g
}

func (g *group) check(scope cdk.Scope) {
	if g.hasNil {
		l2.Fail(scope, "a widget is nil", "Leave it out, or use a Spacer.")
	}
	for _, w := range g.widgets {
		w.check(scope)
	}
}

// Row lays widgets out side by side, and starts a new line where the grid ends.
type Row struct{ group }

// NewRow returns a row of the widgets.
func NewRow(widgets ...Widget) *Row { return &Row{newGroup(widgets)} }

// arrange returns the row's size, and each widget's offset within it.
func (r *Row) arrange() (size box, offsets [][2]int) {
	x, y := 0, 0
	for _, w := range r.widgets {
		width := w.Width()
		if x+width > GridWidth {
			x, y = 0, size.height
		}
		offsets = append(offsets, [2]int{x, y})
		x += width
		size = box{max(size.width, x), max(size.height, y+w.Height())}
	}
	return size, offsets
}

// Width returns the width of the longest line.
func (r *Row) Width() int {
	size, _ := r.arrange()
	return size.width
}

// Height returns the height of all lines together.
func (r *Row) Height() int {
	size, _ := r.arrange()
	return size.height
}

func (r *Row) draw(c *canvas, x, y int) {
	_, offsets := r.arrange()
	for i, w := range r.widgets {
		w.draw(c, x+offsets[i][0], y+offsets[i][1])
	}
}

// Column lays widgets out one below the other.
type Column struct{ group }

// NewColumn returns a column of the widgets.
func NewColumn(widgets ...Widget) *Column { return &Column{newGroup(widgets)} }

// Width returns that of the widest widget.
func (col *Column) Width() (width int) {
	for _, w := range col.widgets {
		width = max(width, w.Width())
	}
	return width
}

// Height returns that of all widgets together.
func (col *Column) Height() (height int) {
	for _, w := range col.widgets {
		height += w.Height()
	}
	return height
}

func (col *Column) draw(c *canvas, x, y int) {
	for _, w := range col.widgets {
		w.draw(c, x, y)
		y += w.Height()
	}
}

// SpacerProps configures a [Spacer].
type SpacerProps struct {
	// Width and Height are in grid units. If 0, they are 1.
	Width, Height int
}

// Spacer leaves room between widgets.
type Spacer struct{ box }

// NewSpacer returns an empty widget.
func NewSpacer(props SpacerProps) *Spacer {
	return &Spacer{box{cmp.Or(props.Width, 1), cmp.Or(props.Height, 1)}}
}

func (*Spacer) draw(*canvas, int, int) {}
