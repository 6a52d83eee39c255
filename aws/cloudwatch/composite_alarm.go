package cloudwatch

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
)

// CompositeAlarmProps configures a [CompositeAlarm].
type CompositeAlarmProps struct {
	// AlarmRule says when the alarm goes off. It is required.
	AlarmRule AlarmRule
	// CompositeAlarmName is the name in CloudWatch. If empty, it is made from the construct's path.
	CompositeAlarmName string
	// AlarmDescription is shown in the console and in notifications.
	AlarmDescription string
	// ActionsEnabled, if false, lets the state change without running any action.
	ActionsEnabled *bool
	// ActionsSuppressor holds back the actions while it goes off.
	ActionsSuppressor AlarmRef
	// ActionsSuppressorWaitPeriod is how long the actions wait for the suppressor to go off. If nil, it is a minute.
	ActionsSuppressorWaitPeriod *time.Duration
	// ActionsSuppressorExtensionPeriod is how long they wait after it clears. If nil, it is a minute.
	ActionsSuppressorExtensionPeriod *time.Duration
}

// CompositeAlarm goes off by the states of other alarms. It is of this app or imported.
type CompositeAlarm struct {
	alarmBase
	l1 *cfncloudwatch.CompositeAlarm
}

func registerCompositeAlarm(scope cdk.Scope, id string) *CompositeAlarm {
	a := &CompositeAlarm{}
	a.self = a
	cdk.Register(a, scope, id)
	return a
}

// NewCompositeAlarm adds a composite alarm.
func NewCompositeAlarm(scope cdk.Scope, id string, props CompositeAlarmProps) *CompositeAlarm {
	a := registerCompositeAlarm(scope, id)
	if props.CompositeAlarmName == "" {
		props.CompositeAlarmName = a.generatedName()
	}
	name := cdk.NewPhysicalName(a, props.CompositeAlarmName)
	l1 := cfncloudwatch.CompositeAlarmProps{
		AlarmName:        name.Property(),
		AlarmRule:        renderRule(a, "AlarmRule", props.AlarmRule),
		AlarmDescription: props.AlarmDescription,
		ActionsEnabled:   l2.Copy(props.ActionsEnabled),
	}
	if l1.AlarmRule != "" && !lengthWithin(l1.AlarmRule, 10240) {
		l2.Fail(a, "AlarmRule is longer than 10,240 characters", "Move a part of it into a composite alarm of its own.")
	}
	if !l2.IsNil(props.ActionsSuppressor) {
		span := l2.Span{Unit: time.Second}
		l1.ActionsSuppressor = props.ActionsSuppressor.ARN()
		l1.ActionsSuppressorWaitPeriod = new(span.Count(a, "ActionsSuppressorWaitPeriod", l2.Or(props.ActionsSuppressorWaitPeriod, time.Minute)))
		l1.ActionsSuppressorExtensionPeriod = new(span.Count(a, "ActionsSuppressorExtensionPeriod", l2.Or(props.ActionsSuppressorExtensionPeriod, time.Minute)))
	} else if props.ActionsSuppressorWaitPeriod != nil || props.ActionsSuppressorExtensionPeriod != nil {
		l2.Fail(a, "a suppressor period is set without an ActionsSuppressor", "Set ActionsSuppressor, or leave the periods out.")
	}
	a.l1 = cfncloudwatch.NewCompositeAlarm(a, "Resource", l1)
	a.onAlarm, a.onOK, a.onInsufficientData = &a.l1.Props.AlarmActions, &a.l1.Props.OKActions, &a.l1.Props.InsufficientDataActions
	a.own(name, a.l1.Ref(), a.l1.AttrArn())
	return a
}

func (a *CompositeAlarm) generatedName() string {
	const half = 120
	name := cdk.UniqueID(a)
	if len(name) > 2*half {
		return name[:half] + name[len(name)-half:]
	}
	return name
}

// CompositeAlarmFromARN imports a composite alarm.
func CompositeAlarmFromARN(scope cdk.Scope, id, arn string) *CompositeAlarm {
	a := registerCompositeAlarm(scope, id)
	a.importARN(arn)
	return a
}

// CompositeAlarmFromName imports a composite alarm in the stack's account and region.
func CompositeAlarmFromName(scope cdk.Scope, id, name string) *CompositeAlarm {
	a := registerCompositeAlarm(scope, id)
	a.importName(name)
	return a
}

// L1 returns the CloudFormation resource, or nil if the alarm is imported.
func (a *CompositeAlarm) L1() *cfncloudwatch.CompositeAlarm { return a.l1 }

// ApplyRemovalPolicy says what becomes of the alarm when it leaves its stack.
func (a *CompositeAlarm) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(a, a.l1, policy)
}
