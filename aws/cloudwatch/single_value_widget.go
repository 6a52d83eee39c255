package cloudwatch

import (
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// SingleValueWidgetProps configures a [SingleValueWidget].
type SingleValueWidgetProps struct {
	// Metrics each get a number.
	Metrics []Series
	// Sparkline, if true, draws a small graph below each number. It excludes SetPeriodToTimeRange.
	Sparkline *bool
	// FullPrecision, if true, shows as many digits as fit.
	FullPrecision *bool
	// Period applies to the metrics that keep the default of 5 minutes.
	Period time.Duration
	// Start and End replace the dashboard's time range: ISO 8601 moments, or offsets such as "-PT8H". End needs Start.
	Start, End string
	// LiveData, if true, shows the latest period while it is still incomplete.
	LiveData *bool
	// SetPeriodToTimeRange, if true, sums up the whole time range in place of the latest period.
	SetPeriodToTimeRange *bool
	// Title is written above the widget.
	Title string
	// Width and Height are in grid units. If 0, they are 6 and 3.
	Width, Height int
	// Region and AccountID say where the data is. They default to those of the dashboard.
	Region, AccountID string
}

// SingleValueWidget shows the latest value of series as numbers.
type SingleValueWidget struct {
	plot
	props SingleValueWidgetProps
}

// NewSingleValueWidget returns a widget of numbers.
func NewSingleValueWidget(props SingleValueWidgetProps) *SingleValueWidget {
	props.LiveData, props.SetPeriodToTimeRange = l2.Copy(props.LiveData), l2.Copy(props.SetPeriodToTimeRange)
	props.Sparkline, props.FullPrecision = l2.Copy(props.Sparkline), l2.Copy(props.FullPrecision)
	return &SingleValueWidget{plot{box: newBox(props.Width, props.Height, 3), left: slices.Clone(props.Metrics), period: props.Period, start: props.Start, end: props.End}, props}
}

func (w *SingleValueWidget) check(scope cdk.Scope) {
	w.plot.check(scope)
	l2.NotBoth(scope, "Sparkline", l2.Or(w.props.Sparkline, false), "SetPeriodToTimeRange", l2.Or(w.props.SetPeriodToTimeRange, false))
}

func (w *SingleValueWidget) draw(c *canvas, x, y int) {
	p := &w.props
	c.put("metric", w.box, x, y, object(
		"view", "singleValue", "title", set(p.Title), "region", regionOr(p.Region), "sparkline", deref(p.Sparkline),
		"metrics", w.metrics(c.env), "setPeriodToTimeRange", deref(p.SetPeriodToTimeRange), "singleValueFullPrecision", deref(p.FullPrecision),
		"period", set(seconds(p.Period)), "start", set(p.Start), "end", set(p.End), "accountId", set(p.AccountID), "liveData", deref(p.LiveData)))
}
