package sqs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

// QueuePolicyProps configures a [QueuePolicy].
type QueuePolicyProps struct {
	// Queues get the policy. At least one is required.
	Queues []*Queue
}

// QueuePolicy is the resource policy of queues. A queue has only one, and a second
// replaces the first, so prefer [Queue.AddToResourcePolicy].
type QueuePolicy struct {
	cdk.Construct
	l1       *cfnsqs.QueuePolicy
	document *iam.PolicyDocument
}

// NewQueuePolicy adds a policy, whose document must be given statements.
func NewQueuePolicy(scope cdk.Scope, id string, props QueuePolicyProps) *QueuePolicy {
	return newQueuePolicy(scope, id, props, &iam.PolicyDocument{})
}

func newQueuePolicy(scope cdk.Scope, id string, props QueuePolicyProps, document *iam.PolicyDocument) *QueuePolicy {
	p := &QueuePolicy{document: document}
	cdk.Register(p, scope, id)
	l2.Required(p, "Queues", props.Queues)
	p.l1 = cfnsqs.NewQueuePolicy(p, "Resource", cfnsqs.QueuePolicyProps{
		PolicyDocument: p.document,
		Queues:         l2.MapRequired(p, "Queues", props.Queues, (*Queue).URL),
	})
	return p
}

// L1 returns the CloudFormation resource.
func (p *QueuePolicy) L1() *cfnsqs.QueuePolicy { return p.l1 }

// Document returns the statements, to which more may be added.
func (p *QueuePolicy) Document() *iam.PolicyDocument { return p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *QueuePolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { p.l1.ApplyRemovalPolicy(policy) }

// AddToResourcePolicy adds a statement to the queue's policy. For an imported queue
// it adds nothing, and the result says so.
func (q *Queue) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if q.l1 == nil {
		return iam.AddResult{}
	}
	if q.policy == nil {
		q.policy = newQueuePolicy(q, "Policy", QueuePolicyProps{Queues: []*Queue{q}}, iam.NewResourcePolicyDocument(q))
	}
	q.policy.document.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: q.policy}
}

func (q *Queue) denyPlainHTTP() {
	q.AddToResourcePolicy(iam.PolicyStatement{
		Effect:     iam.EffectDeny,
		Actions:    []string{"sqs:*"},
		Resources:  []string{q.arn},
		Principals: []iam.Principal{iam.AnyPrincipal{}},
		Conditions: iam.Conditions{"Bool": {"aws:SecureTransport": "false"}},
	})
}
