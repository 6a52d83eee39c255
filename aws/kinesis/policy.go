package kinesis

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkinesis"
)

// ResourcePolicyProps configures a [ResourcePolicy].
type ResourcePolicyProps struct {
	// Stream gets the policy. Either it or StreamConsumer is required.
	Stream *Stream
	// StreamConsumer gets the policy, in place of Stream.
	StreamConsumer *StreamConsumer
	// PolicyDocument holds the statements. If nil, it is an empty one.
	PolicyDocument *iam.PolicyDocument
}

// ResourcePolicy is the policy of a stream or a consumer. Each has only one, so prefer
// their AddToResourcePolicy.
type ResourcePolicy struct {
	cdk.Construct
	l1       *cfnkinesis.ResourcePolicy
	document *iam.PolicyDocument
}

// NewResourcePolicy adds a policy.
func NewResourcePolicy(scope cdk.Scope, id string, props ResourcePolicyProps) *ResourcePolicy {
	p := &ResourcePolicy{document: cmp.Or(props.PolicyDocument, &iam.PolicyDocument{})}
	cdk.Register(p, scope, id)
	l2.NotBoth(p, "Stream", props.Stream != nil, "StreamConsumer", props.StreamConsumer != nil)
	l1 := cfnkinesis.ResourcePolicyProps{ResourcePolicy: p.document}
	if props.StreamConsumer != nil {
		l1.ResourceArn = props.StreamConsumer.arn
	} else if l2.Required(p, "Stream or StreamConsumer", props.Stream) {
		l1.ResourceArn = props.Stream.arn
	}
	p.l1 = cfnkinesis.NewResourcePolicy(p, "Resource", l1)
	return p
}

// L1 returns the CloudFormation resource.
func (p *ResourcePolicy) L1() *cfnkinesis.ResourcePolicy { return p.l1 }

// Document returns the statements, to which more may be added.
func (p *ResourcePolicy) Document() *iam.PolicyDocument { return p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *ResourcePolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	p.l1.ApplyRemovalPolicy(policy)
}

// add passes over a nil policy, which is that of an imported resource.
func (p *ResourcePolicy) add(statement iam.PolicyStatement) iam.AddResult {
	if p == nil {
		return iam.AddResult{}
	}
	p.document.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: p}
}

// AddToResourcePolicy adds a statement to the stream's policy. For an imported stream
// it adds nothing, and the result says so.
func (s *Stream) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if s.policy == nil && s.l1 != nil {
		s.policy = NewResourcePolicy(s, "Policy", ResourcePolicyProps{Stream: s, PolicyDocument: iam.NewResourcePolicyDocument(s)})
	}
	return s.policy.add(statement)
}

// AddToResourcePolicy adds a statement to the consumer's policy. For an imported consumer
// it adds nothing, and the result says so.
func (c *StreamConsumer) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if c.policy == nil && c.l1 != nil {
		c.policy = NewResourcePolicy(c, "Policy", ResourcePolicyProps{StreamConsumer: c, PolicyDocument: iam.NewResourcePolicyDocument(c)})
	}
	return c.policy.add(statement)
}
