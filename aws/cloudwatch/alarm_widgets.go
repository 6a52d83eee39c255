package cloudwatch

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// AlarmWidgetProps configures an [AlarmWidget].
type AlarmWidgetProps struct {
	// Alarm is required.
	Alarm AlarmRef
	// LeftYAxis shapes the axis.
	LeftYAxis YAxisProps
	// Title is written above the widget.
	Title string
	// Width and Height are in grid units. If 0, they are 6 and 6.
	Width, Height int
	// Region and AccountID say where the data is. They default to those of the dashboard.
	Region, AccountID string
}

// AlarmWidget shows an alarm's metric and threshold as a graph.
type AlarmWidget struct {
	box
	props AlarmWidgetProps
}

// NewAlarmWidget returns the graph of an alarm.
func NewAlarmWidget(props AlarmWidgetProps) *AlarmWidget {
	return &AlarmWidget{newBox(props.Width, props.Height, 6), props}
}

func (w *AlarmWidget) check(scope cdk.Scope) {
	w.box.check(scope)
	w.props.LeftYAxis.check(scope)
	l2.Required(scope, "the Alarm of an AlarmWidget", w.props.Alarm)
}

func (w *AlarmWidget) draw(c *canvas, x, y int) {
	p := &w.props
	c.put("metric", w.box, x, y, object(
		"view", GraphWidgetViewTimeSeries, "title", set(p.Title), "region", regionOr(p.Region),
		"annotations", object("alarms", alarmARNs(p.Alarm)), "yAxis", object(leftAxis, p.LeftYAxis.fields()), "accountId", set(p.AccountID)))
}

func alarmARNs(alarms ...AlarmRef) []string {
	arns := []string{}
	for _, alarm := range alarms {
		if !l2.IsNil(alarm) {
			arns = append(arns, alarm.ARN())
		}
	}
	return arns
}

// AlarmStatusWidgetSortBy is the order of the alarms in an [AlarmStatusWidget].
type AlarmStatusWidgetSortBy string

// The orders of alarms.
const (
	AlarmStatusWidgetSortByDefault               AlarmStatusWidgetSortBy = "default"               // by name
	AlarmStatusWidgetSortByStateUpdatedTimestamp AlarmStatusWidgetSortBy = "stateUpdatedTimestamp" // by state, then by the latest change
	AlarmStatusWidgetSortByTimestamp             AlarmStatusWidgetSortBy = "timestamp"             // by the latest change
)

// AlarmStatusWidgetProps configures an [AlarmStatusWidget].
type AlarmStatusWidgetProps struct {
	// Alarms are those to show.
	Alarms []AlarmRef
	// States keeps only the alarms that are in one of them. If nil, all are shown.
	States []AlarmState
	// SortBy defaults to the order of names.
	SortBy AlarmStatusWidgetSortBy
	// Title defaults to "Alarm Status".
	Title string
	// Width and Height are in grid units. If 0, they are 6 and 3.
	Width, Height int
}

// AlarmStatusWidget shows the states of alarms.
type AlarmStatusWidget struct {
	box
	props AlarmStatusWidgetProps
}

// NewAlarmStatusWidget returns a grid of alarm states.
func NewAlarmStatusWidget(props AlarmStatusWidgetProps) *AlarmStatusWidget {
	props.Alarms, props.States = slices.Clone(props.Alarms), slices.Clone(props.States)
	return &AlarmStatusWidget{newBox(props.Width, props.Height, 3), props}
}

func (w *AlarmStatusWidget) check(scope cdk.Scope) {
	w.box.check(scope)
	l2.OneOf(scope, "SortBy", w.props.SortBy, AlarmStatusWidgetSortByDefault, AlarmStatusWidgetSortByStateUpdatedTimestamp, AlarmStatusWidgetSortByTimestamp)
	for _, alarm := range w.props.Alarms {
		l2.Required(scope, "each alarm of an AlarmStatusWidget", alarm)
	}
	for _, state := range w.props.States {
		state.checked(scope)
	}
}

func (w *AlarmStatusWidget) draw(c *canvas, x, y int) {
	p := &w.props
	c.put("alarm", w.box, x, y, object(
		"title", cmp.Or(p.Title, "Alarm Status"), "alarms", alarmARNs(p.Alarms...), "states", when(p.States != nil, p.States), "sortBy", set(p.SortBy)))
}
