package cloudwatch

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
)

// PeriodOverride says whether the periods of graphs follow the dashboard's time range.
type PeriodOverride string

// The choices for a dashboard's periods.
const (
	PeriodOverrideAuto    PeriodOverride = "auto"    // periods grow with the time range
	PeriodOverrideInherit PeriodOverride = "inherit" // each graph keeps its own
)

// DashboardProps configures a [Dashboard].
type DashboardProps struct {
	// DashboardName has letters, digits, dashes and underscores. If empty, CloudFormation chooses one.
	DashboardName string
	// DefaultInterval is how far back the dashboard looks when it opens. It excludes Start.
	DefaultInterval time.Duration
	// Start and End are the time range when the dashboard opens: ISO 8601 moments, or
	// offsets such as "-PT8H". End needs Start, and defaults to now.
	Start, End string
	// PeriodOverride defaults to [PeriodOverrideAuto].
	PeriodOverride PeriodOverride
	// Widgets are the first rows.
	Widgets [][]Widget
	// Variables are the controls that change what all widgets show.
	Variables []*DashboardVariable
}

// Dashboard is a page of widgets in the CloudWatch console.
type Dashboard struct {
	cdk.Construct
	l1        *cfncloudwatch.Dashboard
	rows      Column
	variables []cdk.Object
	name, arn string
}

// NewDashboard adds a dashboard. Its widgets are read at synthesis, so they may change until then.
func NewDashboard(scope cdk.Scope, id string, props DashboardProps) *Dashboard {
	d := &Dashboard{}
	cdk.Register(d, scope, id)
	l2.Matches(d, "DashboardName", props.DashboardName, `^[\w-]+$`, "only letters, digits, dashes and underscores")
	l2.OneOf(d, "PeriodOverride", props.PeriodOverride, PeriodOverrideAuto, PeriodOverrideInherit)
	l2.NotBoth(d, "DefaultInterval", props.DefaultInterval != 0, "Start", props.Start != "")
	checkTimeRange(d, props.Start, props.End)
	if props.DefaultInterval != 0 {
		seconds := l2.Span{Unit: time.Second, Least: time.Second}.Count(d, "DefaultInterval", props.DefaultInterval)
		props.Start = "-" + cdk.ISODuration(time.Duration(max(seconds, 0))*time.Second)
	}

	stack := cdk.StackOf(d)
	name := cdk.NewPhysicalName(d, props.DashboardName)
	d.l1 = cfncloudwatch.NewDashboard(d, "Resource", cfncloudwatch.DashboardProps{
		DashboardName: name.Property(),
		DashboardBody: stack.ToJSONString(object(
			"start", set(props.Start), "end", set(props.End), "periodOverride", set(props.PeriodOverride),
			"widgets", cdk.Lazy(d, d.draw), "variables", cdk.Lazy(d, func() any { return filled(d.variables) }))),
	})
	d.name = name.Name(d.l1.Ref())
	d.arn = stack.FormatARN(cdk.ARN{Service: "cloudwatch", Region: cdk.Empty, Resource: "dashboard"}) + "/" + name.Property()
	for _, row := range props.Widgets {
		d.AddWidgets(row...)
	}
	for _, variable := range props.Variables {
		d.AddVariable(variable)
	}
	d.Node().AddValidation(func() { d.rows.check(d) })
	return d
}

func checkTimeRange(scope cdk.Scope, start, end string) {
	if start == "" && end != "" {
		l2.Fail(scope, "End is "+end+", and there is no Start", "Set Start too, or leave End out.")
	}
}

func (d *Dashboard) draw() any {
	c := canvas{env: l2.Env(d), widgets: []cdk.Object{}}
	d.rows.draw(&c, 0, 0)
	return c.widgets
}

// AddWidgets adds a row below those that are there.
func (d *Dashboard) AddWidgets(widgets ...Widget) { d.rows.AddWidget(NewRow(widgets...)) }

// AddVariable adds a control.
func (d *Dashboard) AddVariable(variable *DashboardVariable) {
	if l2.Required(d, "the variable", variable) {
		d.variables = append(d.variables, variable.render(d))
	}
}

// L1 returns the CloudFormation resource.
func (d *Dashboard) L1() *cfncloudwatch.Dashboard { return d.l1 }

// Name returns the dashboard's name.
func (d *Dashboard) Name() string { return d.name }

// ARN returns the dashboard's ARN. As in the CDK, it ends in the name only if DashboardName is set.
func (d *Dashboard) ARN() string {
	if d.l1.Props.DashboardName == "" {
		cdk.AnnotationsOf(d).AddWarning("CloudWatch:Dashboard:ARNWithoutName", "the ARN of a dashboard without a DashboardName lacks the name; set one")
	}
	return d.arn
}

// ApplyRemovalPolicy says what becomes of the dashboard when it leaves its stack.
func (d *Dashboard) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { d.l1.ApplyRemovalPolicy(policy) }
