package cloudwatch

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
)

// PromQLAlarmProps configures an alarm on a PromQL query.
type PromQLAlarmProps struct {
	// Query returns the series that breach, in at most 10,000 characters. It is required.
	Query string
	// EvaluationInterval is the time between runs, from 10 seconds to an hour. It is required.
	EvaluationInterval time.Duration
	// PendingPeriod is how long a series must breach before the alarm goes off, up to a day.
	PendingPeriod *time.Duration
	// RecoveryPeriod is how long it must not breach before the alarm clears, up to a day.
	RecoveryPeriod *time.Duration
	// ActionsEnabled, if false, lets the state change without running any action.
	ActionsEnabled *bool
	// AlarmName is the name in CloudWatch. If empty, CloudFormation chooses one.
	AlarmName string
	// AlarmDescription is shown in the console and in notifications.
	AlarmDescription string
}

// NewPromQLAlarm adds an alarm on a PromQL query. [AlarmFromARN] and [AlarmFromName] import one.
func NewPromQLAlarm(scope cdk.Scope, id string, props PromQLAlarmProps) *Alarm {
	a := registerAlarm(scope, id)
	if !lengthWithin(props.Query, 10000) {
		l2.Fail(a, "Query is empty or too long", "Give from 1 to 10,000 characters.")
	}
	delay := l2.Span{Unit: time.Second, Most: l2.Day}
	a.create(props.AlarmName, cfncloudwatch.AlarmProps{
		AlarmDescription:   props.AlarmDescription,
		ActionsEnabled:     l2.Copy(props.ActionsEnabled),
		EvaluationInterval: new(l2.Span{Unit: time.Second, Least: 10 * time.Second, Most: time.Hour}.Count(a, "EvaluationInterval", props.EvaluationInterval)),
		EvaluationCriteria: &cfncloudwatch.Alarm_EvaluationCriteria{PromQLCriteria: &cfncloudwatch.Alarm_AlarmPromQLCriteria{
			Query:          props.Query,
			PendingPeriod:  delay.UnlessNil(a, "PendingPeriod", props.PendingPeriod),
			RecoveryPeriod: delay.UnlessNil(a, "RecoveryPeriod", props.RecoveryPeriod),
		}},
	})
	return a
}
