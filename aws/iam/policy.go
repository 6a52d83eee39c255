package iam

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// PolicyProps configures a [Policy].
type PolicyProps struct {
	// PolicyName must be unique among the policies of each identity. If empty, it is
	// the policy's logical ID.
	PolicyName string
	// Document holds the statements, and may be added to later. If nil, it starts empty.
	Document *PolicyDocument
	// Statements are added to Document.
	Statements []PolicyStatement
	// Roles get the policy.
	Roles []*Role
	// Force makes it a mistake if the policy ends up empty or attached to nobody.
	// Without it, such a policy is left out of the template.
	Force bool
}

// Policy is an inline policy, attached to any number of identities.
type Policy struct {
	cdk.Construct
	l1       *cfniam.Policy
	document *PolicyDocument
	force    bool
}

// NewPolicy adds an inline policy.
func NewPolicy(scope cdk.Scope, id string, props PolicyProps) *Policy {
	p := &Policy{document: cmp.Or(props.Document, &PolicyDocument{}), force: props.Force}
	cdk.Register(p, scope, id)
	p.l1 = cfniam.NewPolicy(p, "Resource", cfniam.PolicyProps{PolicyDocument: p.document, PolicyName: props.PolicyName})
	if props.PolicyName == "" {
		p.l1.Props.PolicyName = cdk.LazyString(p, p.generatedName)
	}
	p.AddStatements(props.Statements...)
	for _, role := range props.Roles {
		p.AttachToRole(role)
	}
	p.Node().AddValidation(p.dropIfUnused)
	return p
}

func (p *Policy) generatedName() string {
	const longest = 128
	id, _ := cdk.StackOf(p).Resolve(p.l1.LogicalID()).(string)
	return id[max(len(id)-longest, 0):]
}

func (p *Policy) dropIfUnused() {
	switch props := p.l1.Props; {
	case !p.document.IsEmpty() && len(props.Roles)+len(props.Users)+len(props.Groups) > 0:
	case p.force:
		l2.Fail(p, "the policy is empty or attached to nobody", "Add a statement and attach it, or unset Force.")
	default:
		p.Node().RemoveChild("Resource")
	}
}

// L1 returns the CloudFormation resource.
func (p *Policy) L1() *cfniam.Policy { return p.l1 }

// Document returns the policy's statements.
func (p *Policy) Document() *PolicyDocument { return p.document }

// AddStatements adds statements to the policy.
func (p *Policy) AddStatements(statements ...PolicyStatement) {
	p.document.AddStatements(statements...)
}

// AttachToRole gives a role the policy.
func (p *Policy) AttachToRole(role *Role) {
	if l2.Required(p, "the role", role) && !slices.Contains(p.l1.Props.Roles, role.Name()) {
		p.l1.Props.Roles = append(p.l1.Props.Roles, role.Name())
	}
}
