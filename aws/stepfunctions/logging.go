package stepfunctions

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cfn/cfnstepfunctions"
)

// LogLevel says which events of an execution are logged.
type LogLevel string

// The log levels.
const (
	LogLevelOff   LogLevel = "OFF"
	LogLevelAll   LogLevel = "ALL"
	LogLevelError LogLevel = "ERROR"
	LogLevelFatal LogLevel = "FATAL"
)

// LogOptions says what a state machine logs, and where. The zero value logs nothing.
type LogOptions struct {
	// Destination is required unless Level is [LogLevelOff].
	Destination *logs.LogGroup
	// Level is [LogLevelError] if empty.
	Level LogLevel
	// IncludeExecutionData logs inputs and outputs too. If nil, they are left out.
	IncludeExecutionData *bool
}

func (m *StateMachine) logging(options LogOptions) *cfnstepfunctions.StateMachine_LoggingConfiguration {
	if options == (LogOptions{}) {
		return nil
	}
	config := &cfnstepfunctions.StateMachine_LoggingConfiguration{
		Level:                l2.OneOf(m, "Logs.Level", cmp.Or(options.Level, LogLevelError), LogLevelOff, LogLevelAll, LogLevelError, LogLevelFatal),
		IncludeExecutionData: options.IncludeExecutionData,
	}
	if options.Level != LogLevelOff {
		l2.Required(m, "Logs.Destination", options.Destination)
	}
	if options.Destination != nil {
		config.Destinations = []cfnstepfunctions.StateMachine_LogDestination{{
			CloudWatchLogsLogGroup: &cfnstepfunctions.StateMachine_CloudWatchLogsLogGroup{LogGroupArn: options.Destination.ARN()},
		}}
		// These actions cannot be limited to a resource.
		m.AddToRolePolicy(iam.PolicyStatement{Resources: []string{"*"}, Actions: []string{
			"logs:CreateLogDelivery", "logs:GetLogDelivery", "logs:UpdateLogDelivery", "logs:DeleteLogDelivery",
			"logs:ListLogDeliveries", "logs:PutResourcePolicy", "logs:DescribeResourcePolicies", "logs:DescribeLogGroups",
		}})
	}
	return config
}

func (m *StateMachine) tracing(enabled *bool) *cfnstepfunctions.StateMachine_TracingConfiguration {
	if enabled == nil {
		return nil
	}
	if *enabled {
		m.AddToRolePolicy(iam.PolicyStatement{Resources: []string{"*"}, Actions: []string{
			"xray:PutTraceSegments", "xray:PutTelemetryRecords", "xray:GetSamplingRules", "xray:GetSamplingTargets",
		}})
	}
	return &cfnstepfunctions.StateMachine_TracingConfiguration{Enabled: enabled}
}
