package iam

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// GroupProps configures a [Group].
type GroupProps struct {
	// GroupName is the name in IAM. If empty, CloudFormation chooses one.
	GroupName string
	// Path begins and ends with a slash. If empty, it is "/".
	Path string
	// ManagedPolicies are attached to the group.
	ManagedPolicies []ManagedPolicyRef
}

// Group is an IAM group, of this app or imported. It takes grants within its account,
// but no resource's policy can name it.
type Group struct {
	cdk.Construct
	l1        *cfniam.Group
	env       cdk.Environment
	arn, name string
	policies  inlinePolicies
}

// NewGroup adds a group.
func NewGroup(scope cdk.Scope, id string, props GroupProps) *Group {
	g := &Group{}
	cdk.Register(g, scope, id)
	g.env = l2.Env(g)
	checkPath(g, props.Path)
	name := cdk.NewPhysicalName(g, props.GroupName)
	g.l1 = cfniam.NewGroup(g, "Resource", cfniam.GroupProps{GroupName: name.Property(), Path: props.Path})
	g.name = name.Name(g.l1.Ref())
	g.arn = name.Derived(g.l1.AttrArn(), func(name string) string { return formatARN(g, "group", props.Path, name) })
	for _, policy := range props.ManagedPolicies {
		g.AddManagedPolicy(policy)
	}
	return g
}

// GroupFromARN imports a group. Grants to it become a policy in the importing stack.
// As in aws-cdk-lib, a path in the ARN stays part of the name.
func GroupFromARN(scope cdk.Scope, id, arn string) *Group {
	g := &Group{arn: arn}
	cdk.Register(g, scope, id)
	g.env, g.name = splitARN(g, arn)
	return g
}

// GroupFromName imports a group of the stack's account.
func GroupFromName(scope cdk.Scope, id, name string) *Group {
	g := &Group{name: name}
	cdk.Register(g, scope, id)
	g.env, g.arn = l2.Env(g), importedARN(g, "group", name)
	return g
}

// L1 returns the CloudFormation resource, or nil if the group is imported.
func (g *Group) L1() *cfniam.Group { return g.l1 }

// ARN returns the group's ARN.
func (g *Group) ARN() string { return g.arn }

// Name returns the group's name.
func (g *Group) Name() string { return g.name }

// Env returns the group's account and region.
func (g *Group) Env() cdk.Environment { return g.env }

// ApplyRemovalPolicy says what becomes of the group when it leaves its stack.
func (g *Group) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(g, g.l1, policy) }

// GrantPrincipal returns g.
func (g *Group) GrantPrincipal() Principal { return g }

// PolicyFragment names nobody, so using the group in a policy is a mistake.
func (g *Group) PolicyFragment(*cdk.Stack) PolicyFragment {
	return unnameable("group", g, g.env.Account)
}

// AddUser makes a user a member of the group.
func (g *Group) AddUser(user *User) {
	if l2.Required(g, "the user", user) {
		user.AddToGroup(g)
	}
}

// AddToPolicy is [Group.AddToPrincipalPolicy], and reports whether the statement was taken.
func (g *Group) AddToPolicy(statement PolicyStatement) bool {
	return g.AddToPrincipalPolicy(statement).Added
}

// AddToPrincipalPolicy adds a statement to the group's default policy.
func (g *Group) AddToPrincipalPolicy(statement PolicyStatement) AddResult {
	if g.policies.fallback == nil {
		if g.l1 == nil {
			g.policies.fallback = newImportedDefaultPolicy(g, "DefaultPolicy")
		} else {
			g.policies.fallback = NewPolicy(g, "DefaultPolicy", PolicyProps{})
		}
		g.policies.fallback.AttachToGroup(g)
	}
	return g.policies.add(statement)
}

// AddManagedPolicy attaches a managed policy. An imported group only warns; use
// [ManagedPolicy.AttachToGroup] for it.
func (g *Group) AddManagedPolicy(policy ManagedPolicyRef) {
	if g.l1 == nil {
		warnNotAttached(g)
		return
	}
	addManagedPolicy(g, &g.l1.Props.ManagedPolicyArns, policy)
}

// AttachInlinePolicy gives the group a policy.
func (g *Group) AttachInlinePolicy(policy *Policy) {
	if l2.Required(g, "the policy", policy) {
		policy.AttachToGroup(g)
	}
}
