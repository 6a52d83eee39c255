package kinesis

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkinesis"
)

// StreamConsumerProps configures a [StreamConsumer].
type StreamConsumerProps struct {
	// Stream is required.
	Stream *Stream
	// StreamConsumerName is unique among the stream's consumers. It is required.
	StreamConsumerName string
}

// StreamConsumer is a reader with throughput of its own, which AWS calls enhanced fan-out.
type StreamConsumer struct {
	cdk.Construct
	// l1 is nil if the consumer is imported.
	l1        *cfnkinesis.StreamConsumer
	stream    *Stream
	arn, name string
	policy    *ResourcePolicy
}

// NewStreamConsumer adds a consumer.
func NewStreamConsumer(scope cdk.Scope, id string, props StreamConsumerProps) *StreamConsumer {
	c := &StreamConsumer{stream: props.Stream}
	cdk.Register(c, scope, id)
	l2.Required(c, "StreamConsumerName", props.StreamConsumerName)
	name := cdk.NewPhysicalName(c, props.StreamConsumerName)
	c.l1 = cfnkinesis.NewStreamConsumer(c, "Resource", cfnkinesis.StreamConsumerProps{ConsumerName: name.Property()})
	if l2.Required(c, "Stream", c.stream) {
		c.l1.Props.StreamARN = c.stream.arn
	}
	c.arn, c.name = c.l1.AttrConsumerARN(), name.Name(c.l1.AttrConsumerName())
	return c
}

// StreamConsumerAttributes describes a consumer that exists already.
type StreamConsumerAttributes struct {
	// StreamConsumerARN ends in stream/STREAM/consumer/NAME:TIME. It is required.
	StreamConsumerARN string
}

// StreamConsumerFromAttributes is [StreamConsumerFromARN] with the ARN in a struct.
func StreamConsumerFromAttributes(scope cdk.Scope, id string, attrs StreamConsumerAttributes) *StreamConsumer {
	return StreamConsumerFromARN(scope, id, attrs.StreamConsumerARN)
}

// StreamConsumerFromARN imports a consumer, and its stream.
func StreamConsumerFromARN(scope cdk.Scope, id, arn string) *StreamConsumer {
	c := &StreamConsumer{arn: arn}
	cdk.Register(c, scope, id)
	streamARN, rest, found := strings.Cut(arn, "/consumer/")
	c.name, _, _ = strings.Cut(rest, ":")
	switch {
	case !found && cdk.IsUnresolved(arn):
		parts := cdk.FnSplitN("/consumer/", arn, 2)
		streamARN, c.name = parts[0], cdk.FnSplitN(":", parts[1], 2)[0]
	case !found:
		l2.Fail(c, fmt.Sprintf("%q is not the ARN of a consumer", arn), "Its last part must read stream/STREAM/consumer/NAME:TIME.")
		return c
	}
	c.stream = StreamFromARN(c, "Stream", streamARN)
	return c
}

// L1 returns the CloudFormation resource, or nil if the consumer is imported.
func (c *StreamConsumer) L1() *cfnkinesis.StreamConsumer { return c.l1 }

// ARN returns the consumer's ARN.
func (c *StreamConsumer) ARN() string { return c.arn }

// Name returns the consumer's name.
func (c *StreamConsumer) Name() string { return c.name }

// Stream returns the stream that the consumer reads.
func (c *StreamConsumer) Stream() *Stream { return c.stream }

// Env returns the account and region of the consumer's stack.
func (c *StreamConsumer) Env() cdk.Environment { return l2.Env(c) }

// ApplyRemovalPolicy says what becomes of the consumer when it leaves its stack.
func (c *StreamConsumer) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(c, c.l1, policy)
}

// Grant lets g do those actions to the consumer.
func (c *StreamConsumer) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipalOrResource(c, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{c.arn}})
}

// GrantRead lets g read the stream, also through the consumer.
func (c *StreamConsumer) GrantRead(g iam.Grantee) *iam.Grant {
	if c.stream != nil {
		c.stream.GrantRead(g)
	}
	return c.Grant(g, "kinesis:DescribeStreamConsumer", "kinesis:SubscribeToShard")
}
