package cloudwatchactions

import (
	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sns"
)

// action binds to an alarm by returning an ARN.
type action func(alarm cloudwatch.AlarmRef) string

func (a action) BindToAlarm(alarm cloudwatch.AlarmRef) string { return a(alarm) }

func toResource(prop string, resource interface{ ARN() string }) cloudwatch.AlarmAction {
	return action(func(alarm cloudwatch.AlarmRef) string {
		if !l2.Required(alarm, prop, resource) {
			return ""
		}
		return resource.ARN()
	})
}

// NewSNSAction publishes to a topic. It leaves the policies of the topic and its key as they are.
func NewSNSAction(topic *sns.Topic) cloudwatch.AlarmAction {
	return toResource("the action's topic", topic)
}

// NewApplicationScalingAction changes a capacity in steps.
func NewApplicationScalingAction(steps *applicationautoscaling.StepScalingAction) cloudwatch.AlarmAction {
	return toResource("the step scaling action", steps)
}
