package logs

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
)

// ResourcePolicyProps configures a [ResourcePolicy].
type ResourcePolicyProps struct {
	// ResourcePolicyName is made from the construct's path if empty.
	ResourcePolicyName string
	// PolicyStatements are the first statements. The policy needs one by synthesis.
	PolicyStatements []iam.PolicyStatement
}

// ResourcePolicy lets services and other accounts use log groups. It belongs to the
// account, which may have only 10 in a region.
type ResourcePolicy struct {
	cdk.Construct
	l1       *cfnlogs.ResourcePolicy
	document iam.PolicyDocument
}

// NewResourcePolicy adds a policy.
func NewResourcePolicy(scope cdk.Scope, id string, props ResourcePolicyProps) *ResourcePolicy {
	p := &ResourcePolicy{}
	cdk.Register(p, scope, id)
	p.document.AddStatements(props.PolicyStatements...)
	p.l1 = cfnlogs.NewResourcePolicy(p, "ResourcePolicy", cfnlogs.ResourcePolicyProps{
		PolicyName: cmp.Or(props.ResourcePolicyName, cdk.UniqueID(p)),
		PolicyDocument: policyText(p, &p.document, func() any {
			// Like aws-cdk-lib, this policy merges no statements and drops no repeats.
			return cdk.Object{{Key: "Statement", Value: p.document.Statements()}, {Key: "Version", Value: "2012-10-17"}}
		}),
	})
	return p
}

// L1 returns the CloudFormation resource.
func (p *ResourcePolicy) L1() *cfnlogs.ResourcePolicy { return p.l1 }

// Document returns the statements, to which more may be added.
func (p *ResourcePolicy) Document() *iam.PolicyDocument { return &p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *ResourcePolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	p.l1.ApplyRemovalPolicy(policy)
}
