package cloudwatch

import (
	"cmp"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// TableLayout says which way time runs in a table.
type TableLayout string

// The layouts of a table.
const (
	TableLayoutHorizontal TableLayout = "horizontal" // a column per data point
	TableLayoutVertical   TableLayout = "vertical"   // a row per data point
)

// TableSummaryColumn sums up a series in a table.
type TableSummaryColumn string

// The summaries that a table offers.
const (
	TableSummaryColumnMinimum TableSummaryColumn = "MIN"
	TableSummaryColumnMaximum TableSummaryColumn = "MAX"
	TableSummaryColumnSum     TableSummaryColumn = "SUM"
	TableSummaryColumnAverage TableSummaryColumn = "AVG"
)

// TableSummaryProps chooses the summaries of a table.
type TableSummaryProps struct {
	Columns []TableSummaryColumn
	// HideNonSummaryColumns leaves the data points out.
	HideNonSummaryColumns bool
	// Sticky keeps the summaries in view while the table scrolls.
	Sticky bool
}

// TableThreshold colours the cells whose values are in a range. With an empty colour, CloudWatch chooses one.
type TableThreshold struct{ annotation any }

// TableThresholdAbove colours the cells above a value.
func TableThresholdAbove(value float64, color string) TableThreshold {
	return TableThreshold{HorizontalAnnotation{Value: value, Color: color, Fill: ShadingAbove}.fields()}
}

// TableThresholdBelow colours the cells below a value.
func TableThresholdBelow(value float64, color string) TableThreshold {
	return TableThreshold{HorizontalAnnotation{Value: value, Color: color, Fill: ShadingBelow}.fields()}
}

// TableThresholdBetween colours the cells between two values.
func TableThresholdBetween(lower, upper float64, color string) TableThreshold {
	return TableThreshold{[]cdk.Object{object("value", lower, "color", set(color)), object("value", upper)}}
}

// TableWidgetProps configures a [TableWidget].
type TableWidgetProps struct {
	// Metrics are the series to list.
	Metrics []Series
	// Layout defaults to [TableLayoutHorizontal].
	Layout TableLayout
	// Summary adds columns such as the sum.
	Summary TableSummaryProps
	// Thresholds colour cells.
	Thresholds []TableThreshold
	// ShowUnitsInLabel writes each metric's unit beside its label.
	ShowUnitsInLabel bool
	// FullPrecision, if true, shows as many digits as fit.
	FullPrecision *bool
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

// TableWidget lists the data points of series.
type TableWidget struct {
	plot
	props TableWidgetProps
}

// NewTableWidget returns a table.
func NewTableWidget(props TableWidgetProps) *TableWidget {
	props.LiveData, props.SetPeriodToTimeRange = l2.Copy(props.LiveData), l2.Copy(props.SetPeriodToTimeRange)
	props.FullPrecision, props.Thresholds = l2.Copy(props.FullPrecision), slices.Clone(props.Thresholds)
	props.Summary.Columns = append([]TableSummaryColumn{}, props.Summary.Columns...)
	return &TableWidget{plot{box: newBox(props.Width, props.Height, 6), left: slices.Clone(props.Metrics), period: props.Period, start: props.Start, end: props.End}, props}
}

// AddMetric adds a series.
func (w *TableWidget) AddMetric(metric Series) { w.left = append(w.left, metric) }

func (w *TableWidget) check(scope cdk.Scope) {
	w.plot.check(scope)
	l2.OneOf(scope, "Layout", w.props.Layout, TableLayoutHorizontal, TableLayoutVertical)
	for _, threshold := range w.props.Thresholds {
		l2.Required(scope, "the range of a TableThreshold", threshold.annotation)
	}
}

func (w *TableWidget) draw(c *canvas, x, y int) {
	p := &w.props
	thresholds := l2.Map(p.Thresholds, func(t TableThreshold) any { return t.annotation })
	c.put("metric", w.box, x, y, object(
		"title", set(p.Title), "view", "table",
		"table", object("layout", cmp.Or(p.Layout, TableLayoutHorizontal), "showTimeSeriesData", !p.Summary.HideNonSummaryColumns,
			"stickySummary", p.Summary.Sticky, "summaryColumns", p.Summary.Columns),
		"region", regionOr(p.Region), "metrics", filled(w.metrics(c.env)), "annotations", filled(object("horizontal", filled(thresholds))),
		"yAxis", object(leftAxis, when(p.ShowUnitsInLabel, object("showUnits", true))),
		"liveData", deref(p.LiveData), "singleValueFullPrecision", deref(p.FullPrecision), "setPeriodToTimeRange", deref(p.SetPeriodToTimeRange),
		"period", set(seconds(p.Period)), "stat", set(p.Statistic), "start", set(p.Start), "end", set(p.End), "accountId", set(p.AccountID)))
}
