package cloudwatch

import (
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// GaugeWidgetProps configures a [GaugeWidget].
type GaugeWidgetProps struct {
	// Metrics each get a dial.
	Metrics []Series
	// Annotations mark values on the dials.
	Annotations []HorizontalAnnotation
	// LeftYAxis shapes the scale, which by default runs from 0 to 100.
	LeftYAxis YAxisProps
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

// GaugeWidget shows the latest value of series on dials.
type GaugeWidget struct {
	plot
	props GaugeWidgetProps
}

// NewGaugeWidget returns a gauge.
func NewGaugeWidget(props GaugeWidgetProps) *GaugeWidget {
	props.LiveData, props.SetPeriodToTimeRange = l2.Copy(props.LiveData), l2.Copy(props.SetPeriodToTimeRange)
	props.Annotations = slices.Clone(props.Annotations)
	axis := &props.LeftYAxis
	axis.Min, axis.Max, axis.KeyOrder = new(l2.Or(axis.Min, 0)), new(l2.Or(axis.Max, 100)), append([]string{"min", "max"}, axis.KeyOrder...)
	return &GaugeWidget{plot{box: newBox(props.Width, props.Height, 6), left: slices.Clone(props.Metrics), period: props.Period, start: props.Start, end: props.End}, props}
}

// AddMetric adds a dial.
func (w *GaugeWidget) AddMetric(metric Series) { w.left = append(w.left, metric) }

func (w *GaugeWidget) check(scope cdk.Scope) {
	w.plot.check(scope)
	w.props.LegendPosition.check(scope)
	w.props.LeftYAxis.check(scope)
	checkLines(scope, w.props.Annotations)
}

func (w *GaugeWidget) draw(c *canvas, x, y int) {
	p := &w.props
	c.put("metric", w.box, x, y, object(
		"view", "gauge", "title", set(p.Title), "region", regionOr(p.Region), "metrics", filled(w.metrics(c.env)),
		"annotations", filled(object("horizontal", filled(l2.Map(p.Annotations, HorizontalAnnotation.fields)))),
		"yAxis", object(leftAxis, p.LeftYAxis.fields()),
		"legend", p.LegendPosition.fields(), "liveData", deref(p.LiveData), "setPeriodToTimeRange", deref(p.SetPeriodToTimeRange),
		"period", set(seconds(p.Period)), "stat", set(p.Statistic), "start", set(p.Start), "end", set(p.End), "accountId", set(p.AccountID)))
}
