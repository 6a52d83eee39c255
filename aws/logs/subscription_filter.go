package logs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// LogSubscriptionDestination is a place that events can be sent on to, such as those of
// package logsdestinations.
type LogSubscriptionDestination interface {
	// BindToSubscriptionFilter lets CloudWatch Logs send the group's events. What it adds
	// for that, and its mistakes, go on scope.
	BindToSubscriptionFilter(scope cdk.Scope, group *LogGroup) LogSubscriptionDestinationConfig
}

// LogSubscriptionDestinationConfig says how a filter reaches its destination.
type LogSubscriptionDestinationConfig struct {
	ARN string
	// Role is what CloudWatch Logs assumes to write there, unless it is nil.
	Role *iam.Role
	// Dependency is deployed before the filter, unless it is nil.
	Dependency cdk.Scope
	// Sharded says that the destination takes a [Distribution].
	Sharded bool
}

// Distribution is how events are spread over the shards of a Kinesis stream.
type Distribution string

// The distributions.
const (
	DistributionByLogStream Distribution = "ByLogStream"
	DistributionRandom      Distribution = "Random"
)

// SubscriptionFilterProps configures a [SubscriptionFilter].
type SubscriptionFilterProps struct {
	// LogGroup is required.
	LogGroup *LogGroup
	// Destination is required.
	Destination LogSubscriptionDestination
	// FilterPattern picks the events to send. It is required.
	FilterPattern FilterPattern
	// FilterName is the name within the group. If empty, CloudFormation chooses one.
	FilterName string
	// Distribution is for Kinesis only. If empty, it is [DistributionByLogStream].
	Distribution Distribution
}

// SubscriptionFilterOptions is [SubscriptionFilterProps] without the group.
type SubscriptionFilterOptions struct {
	Destination   LogSubscriptionDestination
	FilterPattern FilterPattern
	FilterName    string
	Distribution  Distribution
}

// SubscriptionFilter sends a log group's events on as they arrive.
type SubscriptionFilter struct {
	cdk.Construct
	l1 *cfnlogs.SubscriptionFilter
}

// NewSubscriptionFilter adds a subscription filter.
func NewSubscriptionFilter(scope cdk.Scope, id string, props SubscriptionFilterProps) *SubscriptionFilter {
	f := &SubscriptionFilter{}
	cdk.Register(f, scope, id)
	var to LogSubscriptionDestinationConfig
	if l2.Required(f, "Destination", props.Destination) && props.LogGroup != nil {
		to = props.Destination.BindToSubscriptionFilter(f, props.LogGroup)
	}
	if props.Distribution != "" && to.ARN != "" && !to.Sharded {
		l2.Fail(f, "Distribution needs a Kinesis destination", "Leave it out.")
	}
	f.l1 = cfnlogs.NewSubscriptionFilter(f, "Resource", cfnlogs.SubscriptionFilterProps{
		LogGroupName:   requiredName(f, props.LogGroup),
		DestinationArn: to.ARN,
		FilterPattern:  renderPattern(f, props.FilterPattern),
		FilterName:     cdk.NewPhysicalName(f, props.FilterName).Property(),
		Distribution:   l2.OneOf(f, "Distribution", props.Distribution, DistributionByLogStream, DistributionRandom),
	})
	if to.Role != nil {
		f.l1.Props.RoleArn = to.Role.ARN()
	}
	if to.Dependency != nil {
		f.l1.Node().AddDependency(to.Dependency)
	}
	return f
}

// L1 returns the CloudFormation resource.
func (f *SubscriptionFilter) L1() *cfnlogs.SubscriptionFilter { return f.l1 }

// ApplyRemovalPolicy says what becomes of the filter when it leaves its stack.
func (f *SubscriptionFilter) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	f.l1.ApplyRemovalPolicy(policy)
}

// AddSubscriptionFilter sends the group's events on.
func (g *LogGroup) AddSubscriptionFilter(id string, o SubscriptionFilterOptions) *SubscriptionFilter {
	return NewSubscriptionFilter(g, id, SubscriptionFilterProps{
		LogGroup: g, Destination: o.Destination, FilterPattern: o.FilterPattern, FilterName: o.FilterName, Distribution: o.Distribution,
	})
}
