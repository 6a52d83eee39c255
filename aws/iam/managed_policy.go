package iam

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// ManagedPolicyRef is a managed policy that can be attached: an [AWSManagedPolicy],
// or a [ManagedPolicy] of the account's own.
type ManagedPolicyRef interface {
	ManagedPolicyARN() string
}

// AWSManagedPolicy is the policy of that name that AWS maintains. The name includes
// any path, as in "service-role/AWSLambdaBasicExecutionRole".
type AWSManagedPolicy string

// ManagedPolicyARN returns the policy's ARN.
func (p AWSManagedPolicy) ManagedPolicyARN() string {
	return "arn:" + cdk.AWSPartition + ":iam::aws:policy/" + string(p)
}

// ManagedPolicyProps configures a [ManagedPolicy].
type ManagedPolicyProps struct {
	// ManagedPolicyName is the name in IAM. If empty, CloudFormation chooses one.
	ManagedPolicyName string
	// Description says what the policy is for. Changing it replaces the policy.
	Description string
	// Path begins and ends with a slash. If empty, it is "/".
	Path string
	// Document holds the statements, and may be added to later. If nil, it starts empty.
	Document *PolicyDocument
	// Statements are added to Document. By synthesis there must be at least one.
	Statements []PolicyStatement
	// Roles, Users and Groups get the policy.
	Roles  []*Role
	Users  []*User
	Groups []*Group
}

// ManagedPolicy is a policy that stands by itself, of this app or imported. It takes
// grants within its account.
type ManagedPolicy struct {
	cdk.Construct
	// l1, document and physical are nil if the policy is imported.
	l1       *cfniam.ManagedPolicy
	document *PolicyDocument
	physical *cdk.PhysicalName
	arn      string
}

// NewManagedPolicy adds a managed policy.
func NewManagedPolicy(scope cdk.Scope, id string, props ManagedPolicyProps) *ManagedPolicy {
	p := &ManagedPolicy{}
	cdk.Register(p, scope, id)
	checkPath(p, props.Path)
	p.document = cmp.Or(props.Document, &PolicyDocument{}).adopt(p, identityUse)
	p.physical = cdk.NewPhysicalName(p, props.ManagedPolicyName)
	p.l1 = cfniam.NewManagedPolicy(p, "Resource", cfniam.ManagedPolicyProps{
		PolicyDocument:    p.document,
		ManagedPolicyName: p.physical.Property(),
		Description:       cmp.Or(props.Description, cdk.Empty),
		Path:              cmp.Or(props.Path, "/"),
	})
	p.arn = p.physical.Derived(p.l1.Ref(), func(name string) string { return formatARN(p, "policy", p.l1.Props.Path, name) })
	p.AddStatements(props.Statements...)
	attachAll(p, props.Roles, props.Users, props.Groups)
	p.Node().AddValidation(func() {
		if p.document.IsEmpty() {
			l2.Fail(p, "the managed policy is empty", "Add a statement.")
		}
	})
	return p
}

// ManagedPolicyFromARN imports a managed policy.
func ManagedPolicyFromARN(scope cdk.Scope, id, arn string) *ManagedPolicy {
	p := &ManagedPolicy{arn: arn}
	cdk.Register(p, scope, id)
	l2.Required(p, "the ARN", arn)
	return p
}

// ManagedPolicyFromName imports a policy of the stack's account. The name includes any
// path. For one that AWS maintains, see [AWSManagedPolicy].
func ManagedPolicyFromName(scope cdk.Scope, id, name string) *ManagedPolicy {
	p := &ManagedPolicy{}
	cdk.Register(p, scope, id)
	p.arn = importedARN(p, "policy", name)
	return p
}

// L1 returns the CloudFormation resource, or nil if the policy is imported.
func (p *ManagedPolicy) L1() *cfniam.ManagedPolicy { return p.l1 }

// ARN returns the policy's ARN.
func (p *ManagedPolicy) ARN() string { return p.arn }

// ManagedPolicyARN is [ManagedPolicy.ARN], and makes the policy a [ManagedPolicyRef].
func (p *ManagedPolicy) ManagedPolicyARN() string { return p.arn }

// Name returns the policy's name. It is cut from the ARN at deployment, so for a policy
// with a path it is the first part of that.
func (p *ManagedPolicy) Name() string {
	if p.l1 == nil {
		_, name := splitARN(p, p.arn)
		return withoutPath(name)
	}
	_, name := splitARN(p, p.l1.Ref())
	return p.physical.Name(name)
}

// Document returns the policy's statements, or nil if it is imported.
func (p *ManagedPolicy) Document() *PolicyDocument { return p.document }

// ApplyRemovalPolicy says what becomes of the policy when it leaves its stack.
func (p *ManagedPolicy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}

// AddStatements adds statements to the policy.
func (p *ManagedPolicy) AddStatements(statements ...PolicyStatement) {
	if l2.Owned(p, p.l1, "AddStatements") {
		p.document.AddStatements(statements...)
	}
}

// AttachToRole gives a role the policy, without changing the role's own resource.
func (p *ManagedPolicy) AttachToRole(role *Role) {
	if l2.Required(p, "the role", role) && l2.Owned(p, p.l1, "AttachToRole") {
		p.l1.Props.Roles = appendNew(p.l1.Props.Roles, role.name)
	}
}

// AttachToUser gives a user the policy, without changing the user's own resource.
func (p *ManagedPolicy) AttachToUser(user *User) {
	if l2.Required(p, "the user", user) && l2.Owned(p, p.l1, "AttachToUser") {
		p.l1.Props.Users = appendNew(p.l1.Props.Users, user.name)
	}
}

// AttachToGroup gives a group the policy, without changing the group's own resource.
func (p *ManagedPolicy) AttachToGroup(group *Group) {
	if l2.Required(p, "the group", group) && l2.Owned(p, p.l1, "AttachToGroup") {
		p.l1.Props.Groups = appendNew(p.l1.Props.Groups, group.name)
	}
}

// GrantPrincipal returns a principal whose statements go into the policy.
func (p *ManagedPolicy) GrantPrincipal() Principal { return policyPrincipal{p} }
