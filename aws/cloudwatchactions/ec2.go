package cloudwatchactions

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// EC2InstanceAction is what happens to an instance.
type EC2InstanceAction string

// What an alarm can do to an instance.
const (
	EC2InstanceActionStop      EC2InstanceAction = "stop"
	EC2InstanceActionTerminate EC2InstanceAction = "terminate"
	EC2InstanceActionRecover   EC2InstanceAction = "recover"
	EC2InstanceActionReboot    EC2InstanceAction = "reboot"
)

// NewEC2Action acts on the instance that the alarm's metric names in its InstanceId dimension.
func NewEC2Action(what EC2InstanceAction) cloudwatch.AlarmAction {
	return action(func(alarm cloudwatch.AlarmRef) string {
		l2.Required(alarm, "the instance action", what)
		stack := cdk.StackOf(alarm)
		return "arn:" + stack.Partition() + ":automate:" + stack.Region() + ":ec2:" +
			l2.OneOf(alarm, "the instance action", what, EC2InstanceActionStop, EC2InstanceActionTerminate, EC2InstanceActionRecover, EC2InstanceActionReboot)
	})
}
