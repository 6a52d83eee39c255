package sns

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
)

// TopicPolicyProps configures a [TopicPolicy].
type TopicPolicyProps struct {
	// Topics get the policy. At least one is required.
	Topics []*Topic
	// PolicyDocument holds the statements. If nil, it is an empty one that numbers its statements.
	PolicyDocument *iam.PolicyDocument
	// EnforceSSL denies publishing without TLS.
	EnforceSSL bool
}

// TopicPolicy is the resource policy of topics. A topic has only one, and a second
// replaces the first, so prefer [Topic.AddToResourcePolicy].
type TopicPolicy struct {
	cdk.Construct
	l1       *cfnsns.TopicPolicy
	document *iam.PolicyDocument
}

// NewTopicPolicy adds a policy.
func NewTopicPolicy(scope cdk.Scope, id string, props TopicPolicyProps) *TopicPolicy {
	p := &TopicPolicy{document: cmp.Or(props.PolicyDocument, iam.NewPolicyDocument(iam.PolicyDocumentProps{AssignSids: true}))}
	cdk.Register(p, scope, id)
	l2.Required(p, "Topics", props.Topics)
	arns := l2.MapRequired(p, "Topics", props.Topics, (*Topic).ARN)
	if props.EnforceSSL {
		p.document.AddStatements(l2.Map(arns, denyPlainHTTP)...)
	}
	p.l1 = cfnsns.NewTopicPolicy(p, "Resource", cfnsns.TopicPolicyProps{PolicyDocument: p.document, Topics: arns})
	return p
}

// L1 returns the CloudFormation resource.
func (p *TopicPolicy) L1() *cfnsns.TopicPolicy { return p.l1 }

// Document returns the statements, to which more may be added.
func (p *TopicPolicy) Document() *iam.PolicyDocument { return p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *TopicPolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { p.l1.ApplyRemovalPolicy(policy) }

// AddToResourcePolicy adds a statement to the topic's policy. For an imported topic
// it adds nothing, and the result says so.
func (t *Topic) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if t.l1 == nil {
		return iam.AddResult{}
	}
	if t.policy == nil {
		t.policy = NewTopicPolicy(t, "Policy", TopicPolicyProps{Topics: []*Topic{t}})
		l2.CheckAtSynthesis(t, t.policy.document.ValidateForResourcePolicy, "Mend the statement where it is added.")
	}
	t.policy.document.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: t.policy}
}

func denyPlainHTTP(topicARN string) iam.PolicyStatement {
	return iam.PolicyStatement{
		Sid:        "AllowPublishThroughSSLOnly",
		Effect:     iam.EffectDeny,
		Actions:    []string{"sns:Publish"},
		Resources:  []string{topicARN},
		Principals: []iam.Principal{iam.StarPrincipal{}},
		Conditions: iam.Conditions{"Bool": {"aws:SecureTransport": "false"}},
	}
}
