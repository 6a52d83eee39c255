package secretsmanager

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsecretsmanager"
)

// ResourcePolicyProps configures a [ResourcePolicy].
type ResourcePolicyProps struct {
	// Secret is required.
	Secret *Secret
}

// ResourcePolicy is a secret's policy. A secret can have only one, so prefer
// [Secret.AddToResourcePolicy], which makes it when it is needed.
type ResourcePolicy struct {
	cdk.Construct
	l1       *cfnsecretsmanager.ResourcePolicy
	document *iam.PolicyDocument
}

// NewResourcePolicy adds a policy, which needs a statement by synthesis.
func NewResourcePolicy(scope cdk.Scope, id string, props ResourcePolicyProps) *ResourcePolicy {
	p := &ResourcePolicy{}
	cdk.Register(p, scope, id)
	p.document = iam.NewResourcePolicyDocument(p)
	p.l1 = cfnsecretsmanager.NewResourcePolicy(p, "Resource", cfnsecretsmanager.ResourcePolicyProps{ResourcePolicy: p.document})
	if l2.Required(p, "Secret", props.Secret) {
		p.l1.Props.SecretId = props.Secret.arn
	}
	return p
}

// L1 returns the CloudFormation resource.
func (p *ResourcePolicy) L1() *cfnsecretsmanager.ResourcePolicy { return p.l1 }

// Document returns the policy's statements.
func (p *ResourcePolicy) Document() *iam.PolicyDocument { return p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *ResourcePolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	p.l1.ApplyRemovalPolicy(policy)
}
