package cloudwatch

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const defaultPeriod = 5 * time.Minute

// MetricProps describes a [Metric].
type MetricProps struct {
	// Namespace groups the metrics of a service or an app, as "AWS/SQS" does. Required.
	Namespace string
	// MetricName is required.
	MetricName string
	// DimensionsMap picks one stream of the metric, with up to 30 entries.
	DimensionsMap map[string]string
	// Statistic sums up each period: [StatsSum], "p99" and the like. The default is [StatsAverage].
	Statistic string
	// Period is 1, 5, 10 or 30 seconds, or whole minutes. The default is 5 minutes.
	Period time.Duration
	// Unit keeps only the data that was sent in this unit. By default all data counts.
	Unit Unit
	// Label names the line in a graph.
	Label string
	// Color is the line's colour in a graph, such as "#d62728".
	Color string
	// ID lets the expressions in the same widget refer to the metric.
	ID string
	// Visible, if false, hides the line in a graph.
	Visible *bool
	// Account and Region say where the metric lives, and are always written.
	Account, Region string
	// StackAccount and StackRegion say the same, but are written only where
	// they differ from those of the stack that uses the metric.
	StackAccount, StackRegion string
}

// MetricOptions changes a [Metric]. Its fields are those of [MetricProps], and one that is
// zero keeps the metric's value.
type MetricOptions struct {
	// DimensionsMap replaces all dimensions. An empty map that is not nil removes them.
	DimensionsMap             map[string]string
	Statistic                 string
	Period                    time.Duration
	Unit                      Unit
	Label                     string
	Color                     string
	ID                        string
	Visible                   *bool
	Account, Region           string
	StackAccount, StackRegion string
}

// Dimension is a name and a value that tell the streams of a metric apart.
type Dimension struct{ Name, Value string }

// Metric is a statistic of one stream of data. It never changes: [Metric.With] makes a copy.
type Metric struct {
	props      MetricProps // without DimensionsMap
	dimensions []Dimension // sorted by name
}

// NewMetric describes a metric. It creates nothing in AWS.
func NewMetric(props MetricProps) *Metric {
	m := &Metric{props: props, dimensions: sortedDimensions(props.DimensionsMap)}
	m.props.DimensionsMap = nil
	m.props.Period = cmp.Or(props.Period, defaultPeriod)
	m.props.Statistic, _ = normalizeStatistic(cmp.Or(props.Statistic, StatsAverage))
	m.props.Visible = l2.Copy(props.Visible)
	return m
}

func sortedDimensions(byName map[string]string) []Dimension {
	var list []Dimension
	for name, value := range byName {
		list = append(list, Dimension{name, value})
	}
	slices.SortFunc(list, func(a, b Dimension) int { return strings.Compare(a.Name, b.Name) })
	return list
}

// With returns a copy of the metric with the options that are set.
func (m *Metric) With(options MetricOptions) *Metric {
	changed := *m
	p := &changed.props
	if options.DimensionsMap != nil {
		changed.dimensions = sortedDimensions(options.DimensionsMap)
	}
	if options.Statistic != "" {
		p.Statistic, _ = normalizeStatistic(options.Statistic)
	}
	p.Period = cmp.Or(options.Period, p.Period)
	p.Unit = cmp.Or(options.Unit, p.Unit)
	p.Label = cmp.Or(options.Label, p.Label)
	p.Color = cmp.Or(options.Color, p.Color)
	p.ID = cmp.Or(options.ID, p.ID)
	p.Visible = cmp.Or(l2.Copy(options.Visible), p.Visible)
	p.Account = cmp.Or(options.Account, p.Account)
	p.Region = cmp.Or(options.Region, p.Region)
	p.StackAccount = cmp.Or(options.StackAccount, p.StackAccount)
	p.StackRegion = cmp.Or(options.StackRegion, p.StackRegion)
	return &changed
}

// AttachTo returns a copy of the metric that lives in the account and region of scope's
// stack, so that a dashboard elsewhere finds it.
func (m *Metric) AttachTo(scope cdk.Scope) *Metric {
	known := func(part string) string {
		if cdk.IsUnresolved(part) {
			return ""
		}
		return part
	}
	env := l2.Env(scope)
	return m.With(MetricOptions{StackAccount: known(env.Account), StackRegion: known(env.Region)})
}

// Namespace returns the metric's namespace.
func (m *Metric) Namespace() string { return m.props.Namespace }

// MetricName returns the metric's name.
func (m *Metric) MetricName() string { return m.props.MetricName }

// Dimensions returns the metric's dimensions, sorted by name.
func (m *Metric) Dimensions() []Dimension { return slices.Clone(m.dimensions) }

// Statistic returns the statistic as CloudWatch spells it.
func (m *Metric) Statistic() string { return m.props.Statistic }

// Period returns the time that one data point covers.
func (m *Metric) Period() time.Duration { return m.props.Period }

// Unit returns the unit, or "".
func (m *Metric) Unit() Unit { return m.props.Unit }

// Label returns the label, or "".
func (m *Metric) Label() string { return m.props.Label }

// Color returns the colour, or "".
func (m *Metric) Color() string { return m.props.Color }

// ID returns the name that expressions know the metric by, or "".
func (m *Metric) ID() string { return m.props.ID }

// Account returns the account that the metric lives in, or "" if it is not known.
func (m *Metric) Account() string { return cmp.Or(m.props.Account, m.props.StackAccount) }

// Region returns the region that the metric lives in, or "" if it is not known.
func (m *Metric) Region() string { return cmp.Or(m.props.Region, m.props.StackRegion) }

// String returns the label, or else the metric's name.
func (m *Metric) String() string { return cmp.Or(m.props.Label, m.props.MetricName) }

// CreateAlarm adds an alarm on the metric.
func (m *Metric) CreateAlarm(scope cdk.Scope, id string, options CreateAlarmOptions) *Alarm {
	return NewAlarm(scope, id, options.on(m))
}

// MetricGrantPutMetricData lets g publish data to any metric.
func MetricGrantPutMetricData(g iam.Grantee) *iam.Grant {
	if l2.IsNil(g) {
		return iam.NewGrant()
	}
	if identity, ok := g.GrantPrincipal().(iam.Identity); ok {
		return iam.NewGrant(identity.AddToPrincipalPolicy(iam.PolicyStatement{Actions: []string{"cloudwatch:PutMetricData"}, Resources: []string{"*"}}))
	}
	return iam.NewGrant()
}
