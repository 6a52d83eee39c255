package logs

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// MetricFilterProps configures a [MetricFilter].
type MetricFilterProps struct {
	// LogGroup is required.
	LogGroup *LogGroup
	// FilterPattern picks the events that count. It is required.
	FilterPattern FilterPattern
	// MetricNamespace and MetricName name the metric. Both are required.
	MetricNamespace, MetricName string
	// MetricValue is what each event adds: a number, or a field such as "$.millis". If empty, it is "1".
	MetricValue string
	// DefaultValue is reported when events arrive and none matches. If nil, nothing is.
	DefaultValue *float64
	// Dimensions are up to 3, each with a field of the event for its value.
	Dimensions []cloudwatch.Dimension
	// Unit is the metric's unit. If empty, it has none.
	Unit cloudwatch.Unit
	// FilterName is the name within the group. If empty, CloudFormation chooses one.
	FilterName string
	// ApplyOnTransformedLogs looks at events as the group's [Transformer] leaves them.
	ApplyOnTransformedLogs *bool
}

// MetricFilterOptions is [MetricFilterProps] without the group.
type MetricFilterOptions struct {
	FilterPattern               FilterPattern
	MetricNamespace, MetricName string
	MetricValue                 string
	DefaultValue                *float64
	Dimensions                  []cloudwatch.Dimension
	Unit                        cloudwatch.Unit
	FilterName                  string
	ApplyOnTransformedLogs      *bool
}

// MetricFilter turns log events into a CloudWatch metric.
type MetricFilter struct {
	cdk.Construct
	l1                    *cfnlogs.MetricFilter
	namespace, metricName string
}

// NewMetricFilter adds a metric filter.
func NewMetricFilter(scope cdk.Scope, id string, props MetricFilterProps) *MetricFilter {
	f := &MetricFilter{namespace: props.MetricNamespace, metricName: props.MetricName}
	cdk.Register(f, scope, id)
	l2.Required(f, "MetricNamespace", f.namespace)
	l2.Required(f, "MetricName", f.metricName)
	l2.Between(f, "the number of Dimensions", len(props.Dimensions), 0, 3)
	f.l1 = cfnlogs.NewMetricFilter(f, "Resource", cfnlogs.MetricFilterProps{
		LogGroupName:           requiredName(f, props.LogGroup),
		FilterName:             cdk.NewPhysicalName(f, props.FilterName).Property(),
		FilterPattern:          renderPattern(f, props.FilterPattern),
		ApplyOnTransformedLogs: props.ApplyOnTransformedLogs,
		MetricTransformations: []cfnlogs.MetricFilter_MetricTransformation{{
			MetricNamespace: f.namespace,
			MetricName:      f.metricName,
			MetricValue:     cmp.Or(props.MetricValue, "1"),
			DefaultValue:    props.DefaultValue,
			Unit:            string(props.Unit),
			Dimensions: l2.Map(props.Dimensions, func(d cloudwatch.Dimension) cfnlogs.MetricFilter_Dimension {
				return cfnlogs.MetricFilter_Dimension{Key: d.Name, Value: d.Value}
			}),
		}},
	})
	return f
}

// L1 returns the CloudFormation resource.
func (f *MetricFilter) L1() *cfnlogs.MetricFilter { return f.l1 }

// ApplyRemovalPolicy says what becomes of the filter when it leaves its stack.
func (f *MetricFilter) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { f.l1.ApplyRemovalPolicy(policy) }

// Metric returns the filter's metric, as an average over 5 minutes. If the filter has
// dimensions, the options must give their values.
func (f *MetricFilter) Metric(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: f.namespace, MetricName: f.metricName}).With(options).AttachTo(f)
}

// AddMetricFilter turns the group's events into a metric.
func (g *LogGroup) AddMetricFilter(id string, o MetricFilterOptions) *MetricFilter {
	return NewMetricFilter(g, id, MetricFilterProps{
		LogGroup: g, FilterPattern: o.FilterPattern, MetricNamespace: o.MetricNamespace, MetricName: o.MetricName,
		MetricValue: o.MetricValue, DefaultValue: o.DefaultValue, Dimensions: o.Dimensions, Unit: o.Unit,
		FilterName: o.FilterName, ApplyOnTransformedLogs: o.ApplyOnTransformedLogs,
	})
}

// ExtractMetric makes a metric of a number in JSON events, such as "$.basketSize".
func (g *LogGroup) ExtractMetric(field, namespace, name string) *cloudwatch.Metric {
	return g.AddMetricFilter(namespace+"_"+name, MetricFilterOptions{
		FilterPattern: FilterPatternExists(field), MetricNamespace: namespace, MetricName: name, MetricValue: field,
	}).Metric(cloudwatch.MetricOptions{})
}
