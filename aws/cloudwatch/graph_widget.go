package cloudwatch

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// GraphWidgetView is the kind of chart.
type GraphWidgetView string

// The kinds of chart.
const (
	GraphWidgetViewTimeSeries GraphWidgetView = "timeSeries"
	GraphWidgetViewBar        GraphWidgetView = "bar"
	GraphWidgetViewPie        GraphWidgetView = "pie"
)

// GraphWidgetProps configures a [GraphWidget].
type GraphWidgetProps struct {
	// Left and Right are the series on each axis.
	Left, Right []Series
	// LeftAnnotations and RightAnnotations are lines at a height on each axis.
	LeftAnnotations, RightAnnotations []HorizontalAnnotation
	// VerticalAnnotations mark moments.
	VerticalAnnotations []VerticalAnnotation
	// LeftYAxis and RightYAxis shape the axes.
	LeftYAxis, RightYAxis YAxisProps
	// View defaults to [GraphWidgetViewTimeSeries].
	View GraphWidgetView
	// Stacked, if true, draws the series as areas on top of each other.
	Stacked *bool
	// DisplayLabelsOnChart labels the slices of a pie.
	DisplayLabelsOnChart bool
	// LegendPosition defaults to [LegendPositionBottom].
	LegendPosition LegendPosition
	// Statistic applies to the metrics that keep the default, the average.
	Statistic string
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
	// Width and Height are in grid units. If 0, they are 6 and 6.
	Width, Height int
	// Region and AccountID say where the data is. They default to those of the dashboard.
	Region, AccountID string
}

// GraphWidget shows series as a chart.
type GraphWidget struct {
	plot
	props GraphWidgetProps
}

// NewGraphWidget returns a chart.
func NewGraphWidget(props GraphWidgetProps) *GraphWidget {
	props.LiveData, props.SetPeriodToTimeRange = l2.Copy(props.LiveData), l2.Copy(props.SetPeriodToTimeRange)
	props.Stacked, props.VerticalAnnotations = l2.Copy(props.Stacked), slices.Clone(props.VerticalAnnotations)
	props.LeftAnnotations, props.RightAnnotations = slices.Clone(props.LeftAnnotations), slices.Clone(props.RightAnnotations)
	return &GraphWidget{props: props, plot: plot{
		box: newBox(props.Width, props.Height, 6), left: slices.Clone(props.Left), right: slices.Clone(props.Right),
		period: props.Period, start: props.Start, end: props.End,
	}}
}

// AddLeftMetric adds a series on the left axis.
func (w *GraphWidget) AddLeftMetric(metric Series) { w.left = append(w.left, metric) }

// AddRightMetric adds a series on the right axis.
func (w *GraphWidget) AddRightMetric(metric Series) { w.right = append(w.right, metric) }

func (w *GraphWidget) check(scope cdk.Scope) {
	p := &w.props
	w.plot.check(scope)
	p.LegendPosition.check(scope)
	p.LeftYAxis.check(scope)
	p.RightYAxis.check(scope)
	checkLines(scope, slices.Concat(p.LeftAnnotations, p.RightAnnotations))
	for _, moment := range p.VerticalAnnotations {
		moment.check(scope)
	}
	l2.OneOf(scope, "View", p.View, GraphWidgetViewTimeSeries, GraphWidgetViewBar, GraphWidgetViewPie)
	if p.DisplayLabelsOnChart && p.View != GraphWidgetViewPie {
		l2.Fail(scope, "DisplayLabelsOnChart is set on a graph that is no pie", "Set View to GraphWidgetViewPie, or leave it out.")
	}
}

func (w *GraphWidget) draw(c *canvas, x, y int) {
	p := &w.props
	on := func(axis string, lines []HorizontalAnnotation) []cdk.Object {
		return l2.Map(lines, func(line HorizontalAnnotation) cdk.Object { return line.fields().With("yAxis", axis) })
	}
	annotations := object(
		"horizontal", filled(append(on(leftAxis, p.LeftAnnotations), on(rightAxis, p.RightAnnotations)...)),
		"vertical", filled(l2.Map(p.VerticalAnnotations, VerticalAnnotation.fields)))
	c.put("metric", w.box, x, y, object(
		"view", cmp.Or(p.View, GraphWidgetViewTimeSeries), "title", set(p.Title), "region", regionOr(p.Region),
		"stacked", deref(p.Stacked), "labels", when(p.DisplayLabelsOnChart, object("visible", true)),
		"metrics", filled(w.metrics(c.env)), "annotations", filled(annotations),
		"yAxis", object(leftAxis, p.LeftYAxis.fields(), rightAxis, p.RightYAxis.fields()),
		"legend", p.LegendPosition.fields(), "liveData", deref(p.LiveData), "setPeriodToTimeRange", deref(p.SetPeriodToTimeRange),
		"period", set(seconds(p.Period)), "stat", set(p.Statistic), "start", set(p.Start), "end", set(p.End), "accountId", set(p.AccountID)))
}
