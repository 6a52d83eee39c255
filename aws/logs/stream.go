package logs

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// LogStreamProps configures a [LogStream].
type LogStreamProps struct {
	// LogGroup is required.
	LogGroup *LogGroup
	// LogStreamName is the name within the group. If empty, CloudFormation chooses one.
	LogStreamName string
	// RemovalPolicy is [cdk.RemovalPolicyRetain] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// LogStream is one sequence of events in a log group, of this app or imported.
type LogStream struct {
	cdk.Construct
	// l1 is nil if the stream is imported.
	l1              *cfnlogs.LogStream
	name, groupName string
}

// NewLogStream adds a stream.
func NewLogStream(scope cdk.Scope, id string, props LogStreamProps) *LogStream {
	s := &LogStream{}
	cdk.Register(s, scope, id)
	s.groupName = requiredName(s, props.LogGroup)
	name := cdk.NewPhysicalName(s, props.LogStreamName)
	s.l1 = cfnlogs.NewLogStream(s, "Resource", cfnlogs.LogStreamProps{LogGroupName: s.groupName, LogStreamName: name.Property()})
	s.l1.ApplyRemovalPolicy(props.RemovalPolicy)
	s.name = name.Name(s.l1.Ref())
	return s
}

func requiredName(scope cdk.Scope, group *LogGroup) string {
	if !l2.Required(scope, "LogGroup", group) {
		return ""
	}
	return group.name
}

// StreamOptions configures [LogGroup.AddStream].
type StreamOptions struct {
	// LogStreamName is the name within the group. If empty, CloudFormation chooses one.
	LogStreamName string
}

// AddStream adds a stream to the group.
func (g *LogGroup) AddStream(id string, options StreamOptions) *LogStream {
	return NewLogStream(g, id, LogStreamProps{LogGroup: g, LogStreamName: options.LogStreamName})
}

// LogStreamAttributes names a stream that exists already.
type LogStreamAttributes struct{ LogStreamName, LogGroupName string }

// LogStreamFromName imports a stream whose group is not known.
func LogStreamFromName(scope cdk.Scope, id, name string) *LogStream {
	return LogStreamFromAttributes(scope, id, LogStreamAttributes{LogStreamName: name})
}

// LogStreamFromAttributes imports a stream.
func LogStreamFromAttributes(scope cdk.Scope, id string, attrs LogStreamAttributes) *LogStream {
	s := &LogStream{name: attrs.LogStreamName, groupName: attrs.LogGroupName}
	cdk.Register(s, scope, id)
	l2.Required(s, "LogStreamName", s.name)
	return s
}

// L1 returns the CloudFormation resource, or nil if the stream is imported.
func (s *LogStream) L1() *cfnlogs.LogStream { return s.l1 }

// Name returns the stream's name.
func (s *LogStream) Name() string { return s.name }

// LogGroupName returns the name of the stream's group, or "" if it is not known.
func (s *LogStream) LogGroupName() string { return s.groupName }

// ApplyRemovalPolicy says what becomes of the stream when it leaves its stack.
func (s *LogStream) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(s, s.l1, policy)
}
