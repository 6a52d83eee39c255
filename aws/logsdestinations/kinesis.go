package logsdestinations

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
)

// KinesisDestinationProps configures a [KinesisDestination].
type KinesisDestinationProps struct {
	// Role is assumed by CloudWatch Logs to write to the stream. If nil, one is made.
	Role *iam.Role
}

// KinesisDestination writes events to a Kinesis stream.
type KinesisDestination struct {
	stream *kinesis.Stream
	role   *iam.Role
}

// NewKinesisDestination returns a destination.
func NewKinesisDestination(stream *kinesis.Stream, props KinesisDestinationProps) *KinesisDestination {
	return &KinesisDestination{stream, props.Role}
}

// BindToSubscriptionFilter lets the role write to the stream.
func (d *KinesisDestination) BindToSubscriptionFilter(scope cdk.Scope, _ *logs.LogGroup) logs.LogSubscriptionDestinationConfig {
	if !l2.Required(scope, "the destination's stream", d.stream) {
		return logs.LogSubscriptionDestinationConfig{}
	}
	role := d.role
	if role == nil {
		role = iam.NewRole(scope, "CloudWatchLogsCanPutRecords", iam.RoleProps{AssumedBy: logsService})
	}
	d.stream.GrantWrite(role)
	role.GrantPassRole(role)
	// Creating the filter sends a test event, so the role's policy must be there first.
	return logs.LogSubscriptionDestinationConfig{ARN: d.stream.ARN(), Role: role, Dependency: role.Node().Child("DefaultPolicy"), Sharded: true}
}
