package logs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// CrossAccountDestinationProps configures a [CrossAccountDestination].
type CrossAccountDestinationProps struct {
	// TargetARN is the Kinesis or Firehose stream that takes the events. It is required.
	TargetARN string
	// Role is assumed by CloudWatch Logs, and must be able to write there. It is required.
	Role *iam.Role
	// DestinationName is made from the stack's name and the logical ID if empty.
	DestinationName string
}

// CrossAccountDestination takes events from the subscription filters of the accounts that its policy names.
type CrossAccountDestination struct {
	cdk.Construct
	l1        *cfnlogs.Destination
	arn, name string
	document  iam.PolicyDocument
}

// NewCrossAccountDestination adds a destination.
func NewCrossAccountDestination(scope cdk.Scope, id string, props CrossAccountDestinationProps) *CrossAccountDestination {
	d := &CrossAccountDestination{}
	cdk.Register(d, scope, id)
	l2.Required(d, "TargetARN", props.TargetARN)
	stack := cdk.StackOf(d)
	d.l1 = cfnlogs.NewDestination(d, "Resource", cfnlogs.DestinationProps{
		TargetArn:         props.TargetARN,
		DestinationPolicy: policyText(d, &d.document, func() any { return &d.document }),
	})
	if l2.Required(d, "Role", props.Role) {
		d.l1.Props.RoleArn = props.Role.ARN()
	}
	if props.DestinationName == "" || props.DestinationName == cdk.GenerateNameIfNeeded {
		props.DestinationName = stack.Name() + "-" + d.l1.LogicalID()
	}
	name := cdk.NewPhysicalName(d, props.DestinationName)
	d.l1.Props.DestinationName = name.Property()
	d.name = name.Name(d.l1.Ref())
	d.arn = name.Derived(d.l1.AttrArn(), func(name string) string { return formatARN(d, "destination", name) })
	return d
}

// L1 returns the CloudFormation resource.
func (d *CrossAccountDestination) L1() *cfnlogs.Destination { return d.l1 }

// ARN returns the destination's ARN.
func (d *CrossAccountDestination) ARN() string { return d.arn }

// Name returns the destination's name.
func (d *CrossAccountDestination) Name() string { return d.name }

// PolicyDocument says who may subscribe to the destination.
func (d *CrossAccountDestination) PolicyDocument() *iam.PolicyDocument { return &d.document }

// AddToPolicy adds a statement to the destination's policy.
func (d *CrossAccountDestination) AddToPolicy(statement iam.PolicyStatement) {
	d.document.AddStatements(statement)
}

// ApplyRemovalPolicy says what becomes of the destination when it leaves its stack.
func (d *CrossAccountDestination) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	d.l1.ApplyRemovalPolicy(policy)
}

// BindToSubscriptionFilter makes d a [LogSubscriptionDestination]. It grants nothing.
func (d *CrossAccountDestination) BindToSubscriptionFilter(cdk.Scope, *LogGroup) LogSubscriptionDestinationConfig {
	return LogSubscriptionDestinationConfig{ARN: d.arn}
}
