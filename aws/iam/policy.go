package iam

import (
	"cmp"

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
	// Roles, Users and Groups get the policy.
	Roles  []*Role
	Users  []*User
	Groups []*Group
	// Force makes it a mistake if the policy ends up empty or attached to nobody.
	// Without it, such a policy is left out of the template.
	Force bool
}

// Policy is an inline policy, attached to any number of identities. It takes grants
// within its account.
type Policy struct {
	cdk.Construct
	l1       *cfniam.Policy
	document *PolicyDocument
	name     string
	needed   bool
}

// NewPolicy adds an inline policy.
func NewPolicy(scope cdk.Scope, id string, props PolicyProps) *Policy {
	p := &Policy{name: props.PolicyName, needed: props.Force}
	cdk.Register(p, scope, id)
	p.document = cmp.Or(props.Document, &PolicyDocument{}).adopt(p, identityUse)
	if p.name == "" {
		p.name = cdk.LazyString(p, p.generatedName)
	}
	p.l1 = cfniam.NewPolicy(p, "Resource", cfniam.PolicyProps{PolicyDocument: p.document, PolicyName: p.name})
	p.AddStatements(props.Statements...)
	attachAll(p, props.Roles, props.Users, props.Groups)
	p.Node().AddValidation(p.dropIfUnused)
	return p
}

type attachable interface {
	AttachToRole(*Role)
	AttachToUser(*User)
	AttachToGroup(*Group)
}

func attachAll(policy attachable, roles []*Role, users []*User, groups []*Group) {
	for _, role := range roles {
		policy.AttachToRole(role)
	}
	for _, user := range users {
		policy.AttachToUser(user)
	}
	for _, group := range groups {
		policy.AttachToGroup(group)
	}
}

// PolicyFromName imports an inline policy, of which only the name can be used.
func PolicyFromName(scope cdk.Scope, id, name string) *Policy {
	p := &Policy{name: name, document: &PolicyDocument{}}
	cdk.Register(p, scope, id)
	l2.Required(p, "the name", name)
	return p
}

func (p *Policy) generatedName() string {
	id, _ := cdk.StackOf(p).Resolve(p.l1.LogicalID()).(string)
	return id[max(len(id)-maxPolicyNameLength, 0):]
}

func (p *Policy) dropIfUnused() {
	switch props := p.l1.Props; {
	case !p.document.IsEmpty() && len(props.Roles)+len(props.Users)+len(props.Groups) > 0:
	case p.needed:
		l2.Fail(p, "the policy is empty or attached to nobody, but has Force set or its name in use", "Add a statement and attach it.")
	default:
		p.Node().RemoveChild("Resource")
	}
}

// L1 returns the CloudFormation resource, or nil if the policy is imported.
func (p *Policy) L1() *cfniam.Policy { return p.l1 }

// Name returns the policy's name. Asking for it has the effect of [PolicyProps.Force].
func (p *Policy) Name() string {
	p.needed = true
	return p.name
}

// Document returns the policy's statements.
func (p *Policy) Document() *PolicyDocument { return p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *Policy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(p, p.l1, policy) }

// AddStatements adds statements to the policy.
func (p *Policy) AddStatements(statements ...PolicyStatement) {
	if l2.Owned(p, p.l1, "AddStatements") {
		p.document.AddStatements(statements...)
	}
}

// AttachToRole gives a role the policy.
func (p *Policy) AttachToRole(role *Role) {
	if l2.Required(p, "the role", role) && role.policies.attach(role, p) {
		p.l1.Props.Roles = appendNew(p.l1.Props.Roles, role.name)
	}
}

// AttachToUser gives a user the policy.
func (p *Policy) AttachToUser(user *User) {
	if l2.Required(p, "the user", user) && user.policies.attach(user, p) {
		p.l1.Props.Users = appendNew(p.l1.Props.Users, user.name)
	}
}

// AttachToGroup gives a group the policy.
func (p *Policy) AttachToGroup(group *Group) {
	if l2.Required(p, "the group", group) && group.policies.attach(group, p) {
		p.l1.Props.Groups = appendNew(p.l1.Props.Groups, group.name)
	}
}

// GrantPrincipal returns a principal whose statements go into the policy.
func (p *Policy) GrantPrincipal() Principal { return policyPrincipal{p} }

// policyPrincipal takes the grants to a policy.
type policyPrincipal struct {
	policy interface {
		cdk.Scope
		AddStatements(...PolicyStatement)
	}
}

func (p policyPrincipal) GrantPrincipal() Principal { return p }

func (p policyPrincipal) PolicyFragment(*cdk.Stack) PolicyFragment {
	return unnameable("policy", p.policy, cdk.StackOf(p.policy).Account())
}

func (p policyPrincipal) AddToPrincipalPolicy(statement PolicyStatement) AddResult {
	p.policy.AddStatements(statement)
	return AddResult{Added: true, Policy: p.policy}
}
