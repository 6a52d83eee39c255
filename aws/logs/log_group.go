package logs

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// LogGroupClass trades a log group's features against its price.
type LogGroupClass string

// The classes of log group.
const (
	LogGroupClassStandard         LogGroupClass = "STANDARD"
	LogGroupClassInfrequentAccess LogGroupClass = "INFREQUENT_ACCESS"
	LogGroupClassDelivery         LogGroupClass = "DELIVERY"
)

// LogGroupProps configures a [LogGroup].
type LogGroupProps struct {
	// LogGroupName is the name in CloudWatch Logs. If empty, CloudFormation chooses one.
	LogGroupName string
	// Retention is two years if 0, except in [LogGroupClassDelivery], whose period is fixed.
	Retention RetentionDays
	// LogGroupClass is [LogGroupClassStandard] if empty.
	LogGroupClass LogGroupClass
	// EncryptionKey encrypts the events. Its policy must let CloudWatch Logs use it, which
	// setting it here does not do. If nil, the service uses keys of its own.
	EncryptionKey *kms.Key
	// DataProtectionPolicy masks sensitive data in events. If nil, nothing is masked.
	DataProtectionPolicy *DataProtectionPolicy
	// FieldIndexPolicies name the fields to index.
	FieldIndexPolicies []*FieldIndexPolicy
	// DeletionProtectionEnabled makes deleting the group fail.
	DeletionProtectionEnabled *bool
	// RemovalPolicy is [cdk.RemovalPolicyRetain] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// allStreams ends the ARN that stands for a group and its streams.
const allStreams = ":*"

// LogGroup is a CloudWatch Logs group, of this app or imported.
type LogGroup struct {
	cdk.Construct
	// l1 is nil if the group is imported.
	l1        *cfnlogs.LogGroup
	env       cdk.Environment
	arn, name string
	// bareARN lacks allStreams.
	bareARN      string
	physicalName string
	policy       *ResourcePolicy
}

// NewLogGroup adds a log group.
func NewLogGroup(scope cdk.Scope, id string, props LogGroupProps) *LogGroup {
	g := &LogGroup{}
	cdk.Register(g, scope, id)
	g.env = l2.Env(g)
	if props.LogGroupClass != LogGroupClassDelivery {
		props.Retention = cmp.Or(props.Retention, RetentionDaysTwoYears)
	}

	name := cdk.NewPhysicalName(g, props.LogGroupName)
	g.physicalName = name.Property()
	g.l1 = cfnlogs.NewLogGroup(g, "Resource", cfnlogs.LogGroupProps{
		LogGroupName:              g.physicalName,
		RetentionInDays:           props.Retention.days(g),
		LogGroupClass:             l2.OneOf(g, "LogGroupClass", props.LogGroupClass, LogGroupClassStandard, LogGroupClassInfrequentAccess, LogGroupClassDelivery),
		DeletionProtectionEnabled: props.DeletionProtectionEnabled,
		DataProtectionPolicy:      props.DataProtectionPolicy.render(g),
		FieldIndexPolicies:        renderFieldIndexes(g, props.FieldIndexPolicies),
	})
	if props.EncryptionKey != nil {
		g.l1.Props.KmsKeyId = props.EncryptionKey.ARN()
	}
	g.l1.ApplyRemovalPolicy(props.RemovalPolicy)

	g.name = name.Name(g.l1.Ref())
	g.arn = name.Derived(g.l1.AttrArn(), g.formatARN)
	g.bareARN = g.formatARN(g.name)
	return g
}

func (g *LogGroup) formatARN(name string) string { return formatARN(g, "log-group", name) }

func formatARN(scope cdk.Scope, kind, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "logs", Resource: kind, ResourceName: name, Format: cdk.ARNFormatColonResourceName})
}

// LogGroupFromName imports a log group of the stack's account and region.
func LogGroupFromName(scope cdk.Scope, id, name string) *LogGroup {
	g := &LogGroup{name: strings.TrimSuffix(name, allStreams)}
	cdk.Register(g, scope, id)
	l2.Required(g, "the log group's name", name)
	g.env, g.physicalName, g.bareARN = l2.Env(g), g.name, g.formatARN(g.name)
	g.arn = g.bareARN + allStreams
	return g
}

// LogGroupFromARN imports a log group. The ARN may end in ":*", unless that end is inside a token.
func LogGroupFromARN(scope cdk.Scope, id, arn string) *LogGroup {
	g := &LogGroup{bareARN: strings.TrimSuffix(arn, allStreams)}
	cdk.Register(g, scope, id)
	parts := cdk.StackOf(g).SplitARN(g.bareARN, cdk.ARNFormatColonResourceName)
	g.env, g.name, g.physicalName = l2.EnvOfARN(g, parts), parts.ResourceName, parts.ResourceName
	g.arn = g.bareARN + allStreams
	return g
}

// L1 returns the CloudFormation resource, or nil if the group is imported.
func (g *LogGroup) L1() *cfnlogs.LogGroup { return g.l1 }

// ARN returns the group's ARN, which ends in ":*". As in aws-cdk-lib, it lacks that end
// when a stack in another account or region uses it.
func (g *LogGroup) ARN() string { return g.arn }

// Name returns the group's name.
func (g *LogGroup) Name() string { return g.name }

// PhysicalName returns the name as it was given, which is "" if CloudFormation chooses it.
// Unlike [LogGroup.Name], using it makes no dependency on the group.
func (g *LogGroup) PhysicalName() string { return g.physicalName }

// Env returns the group's account and region.
func (g *LogGroup) Env() cdk.Environment { return g.env }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *LogGroup) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(g, g.l1, policy)
}
