package cloudwatch

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// LogQueryVisualizationType is how the results of a log query are shown.
type LogQueryVisualizationType string

// The ways to show a query's results.
const (
	LogQueryVisualizationTypeTable       LogQueryVisualizationType = "table"
	LogQueryVisualizationTypeLine        LogQueryVisualizationType = "line"
	LogQueryVisualizationTypeStackedArea LogQueryVisualizationType = "stackedarea"
	LogQueryVisualizationTypeBar         LogQueryVisualizationType = "bar"
	LogQueryVisualizationTypePie         LogQueryVisualizationType = "pie"
)

// LogQueryLanguage is the language of a log query.
type LogQueryLanguage string

// The languages of log queries.
const (
	LogQueryLanguageLogsInsights LogQueryLanguage = "Logs"
	LogQueryLanguageSQL          LogQueryLanguage = "SQL"
	LogQueryLanguagePPL          LogQueryLanguage = "PPL"
)

// LogQueryWidgetProps configures a [LogQueryWidget].
type LogQueryWidgetProps struct {
	// LogGroupNames are the groups to search. At least one is required.
	LogGroupNames []string
	// QueryString is the whole query. It or QueryLines is required.
	QueryString string
	// QueryLines are the query's commands, which are joined with pipes.
	QueryLines []string
	// QueryLanguage defaults to [LogQueryLanguageLogsInsights].
	QueryLanguage LogQueryLanguage
	// View defaults to [LogQueryVisualizationTypeTable].
	View LogQueryVisualizationType
	// Title is written above the widget.
	Title string
	// Width and Height are in grid units. If 0, they are 6 and 6.
	Width, Height int
	// Region and AccountID say where the data is. They default to those of the dashboard.
	Region, AccountID string
}

// LogQueryWidget shows the results of a query on log groups.
type LogQueryWidget struct {
	box
	props LogQueryWidgetProps
}

// NewLogQueryWidget returns a widget that runs a log query.
func NewLogQueryWidget(props LogQueryWidgetProps) *LogQueryWidget {
	props.LogGroupNames, props.QueryLines = slices.Clone(props.LogGroupNames), slices.Clone(props.QueryLines)
	return &LogQueryWidget{newBox(props.Width, props.Height, 6), props}
}

func (w *LogQueryWidget) check(scope cdk.Scope) {
	p := &w.props
	w.box.check(scope)
	l2.Required(scope, "the LogGroupNames of a LogQueryWidget", p.LogGroupNames)
	l2.OneOf(scope, "QueryLanguage", p.QueryLanguage, LogQueryLanguageLogsInsights, LogQueryLanguageSQL, LogQueryLanguagePPL)
	l2.OneOf(scope, "View", p.View, LogQueryVisualizationTypeTable, LogQueryVisualizationTypeLine, LogQueryVisualizationTypeStackedArea,
		LogQueryVisualizationTypeBar, LogQueryVisualizationTypePie)
	if (p.QueryString == "") == (len(p.QueryLines) == 0) {
		l2.Fail(scope, "a LogQueryWidget needs exactly one query", "Set either QueryString or QueryLines.")
	}
}

func (w *LogQueryWidget) draw(c *canvas, x, y int) {
	p := &w.props
	commands := append(l2.Map(p.LogGroupNames, func(name string) string { return "SOURCE '" + name + "'" }),
		cmp.Or(p.QueryString, strings.Join(p.QueryLines, "\n| ")))
	var view any = cmp.Or(p.View, LogQueryVisualizationTypeTable)
	var stacked any
	if p.View == LogQueryVisualizationTypeLine || p.View == LogQueryVisualizationTypeStackedArea {
		view, stacked = GraphWidgetViewTimeSeries, p.View == LogQueryVisualizationTypeStackedArea
	}
	c.put("log", w.box, x, y, object(
		"view", view, "title", set(p.Title), "region", regionOr(p.Region), "accountId", set(p.AccountID),
		"query", strings.Join(commands, " | "), "queryLanguage", set(p.QueryLanguage), "stacked", stacked))
}
