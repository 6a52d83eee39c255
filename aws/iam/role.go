package iam

import (
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// RoleProps configures a [Role].
type RoleProps struct {
	// AssumedBy is who may assume the role. It is required.
	AssumedBy Principal
	// RoleName is the name in IAM. If empty, CloudFormation chooses one.
	RoleName string
	// Description says what the role is for, in at most 1,000 characters.
	Description string
	// Path begins and ends with a slash. If empty, it is "/".
	Path string
	// ManagedPolicies are attached to the role.
	ManagedPolicies []ManagedPolicyRef
	// InlinePolicies are part of the role itself, so they exist as soon as it does.
	InlinePolicies []InlinePolicy
	// MaxSessionDuration is from 1 to 12 hours. If 0, it is 1 hour.
	MaxSessionDuration time.Duration
}

// InlinePolicy is a policy that is written within its role.
type InlinePolicy struct {
	Name     string
	Document *PolicyDocument
}

// Role is an IAM role, of this app or imported.
type Role struct {
	cdk.Construct
	// l1 and trust are nil if the role is imported.
	l1            *cfniam.Role
	trust         *PolicyDocument
	env           cdk.Environment
	arn, name     string
	defaultPolicy *Policy
}

// NewRole adds a role.
func NewRole(scope cdk.Scope, id string, props RoleProps) *Role {
	r := &Role{trust: &PolicyDocument{}}
	cdk.Register(r, scope, id)
	r.env = l2.Env(r)
	l2.Matches(r, "RoleName", props.RoleName, `^[\w+=,.@-]{1,64}$`, "at most 64 letters, digits and any of _+=,.@-")
	l2.Matches(r, "Path", props.Path, `^/([!-~]{1,510}/)?$`, "at most 512 printable characters that begin and end with a slash")
	if l2.Required(r, "AssumedBy", props.AssumedBy) {
		r.addTrust(props.AssumedBy)
	}

	name := cdk.NewPhysicalName(r, props.RoleName)
	r.l1 = cfniam.NewRole(r, "Resource", cfniam.RoleProps{
		AssumeRolePolicyDocument: r.trust,
		RoleName:                 name.Property(),
		Description:              props.Description,
		Path:                     props.Path,
		MaxSessionDuration:       l2.Span{Unit: time.Second, Least: time.Hour, Most: 12 * time.Hour}.Unless0(r, "MaxSessionDuration", props.MaxSessionDuration),
		Policies: l2.Map(props.InlinePolicies, func(p InlinePolicy) cfniam.Role_Policy {
			return cfniam.Role_Policy{PolicyName: p.Name, PolicyDocument: p.Document}
		}),
	})
	r.name = name.Name(r.l1.Ref())
	r.arn = name.Derived(r.l1.AttrArn(), func(name string) string { return formatARN(r, "role", props.Path, name) })
	for _, policy := range props.ManagedPolicies {
		r.AddManagedPolicy(policy)
	}
	return r
}

func formatARN(scope cdk.Scope, kind, path, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "iam", Region: cdk.Empty, Resource: kind, ResourceName: strings.TrimPrefix(path, "/") + name})
}

// addTrust gives each part of a composite its own statement, since their actions and conditions differ.
func (r *Role) addTrust(p Principal) {
	if parts, ok := p.(CompositePrincipal); ok {
		for _, part := range parts {
			r.addTrust(part)
		}
		return
	}
	actions := p.PolicyFragment(cdk.StackOf(r)).AssumeRoleActions
	if len(actions) == 0 {
		actions = []string{"sts:AssumeRole"}
	}
	r.trust.AddStatements(PolicyStatement{Actions: actions, Principals: []Principal{p}})
}

// RoleFromARN imports a role. Grants to it become a policy in the importing stack.
func RoleFromARN(scope cdk.Scope, id, arn string) *Role {
	r := &Role{arn: arn}
	cdk.Register(r, scope, id)
	parts := cdk.StackOf(r).SplitARN(arn, cdk.ARNFormatSlashResourceName)
	r.env = l2.EnvOfARN(r, parts)
	r.name = parts.ResourceName[strings.LastIndex(parts.ResourceName, "/")+1:]
	return r
}

// L1 returns the CloudFormation resource, or nil if the role is imported.
func (r *Role) L1() *cfniam.Role { return r.l1 }

// ARN returns the role's ARN.
func (r *Role) ARN() string { return r.arn }

// Name returns the role's name, without its path.
func (r *Role) Name() string { return r.name }

// Env returns the role's account and region.
func (r *Role) Env() cdk.Environment { return r.env }

// ApplyRemovalPolicy says what becomes of the role when it leaves its stack.
func (r *Role) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(r, r.l1, policy) }

// AssumeRolePolicy returns who may assume the role, or nil if it is imported.
func (r *Role) AssumeRolePolicy() *PolicyDocument { return r.trust }

// GrantPrincipal returns r.
func (r *Role) GrantPrincipal() Principal { return r }

// PolicyFragment names the role.
func (r *Role) PolicyFragment(*cdk.Stack) PolicyFragment {
	fragment := fragmentOf(PrincipalKindAWS, r.arn)
	fragment.Account = r.env.Account
	return fragment
}

// AddToPrincipalPolicy adds a statement to the role's default policy.
func (r *Role) AddToPrincipalPolicy(statement PolicyStatement) AddResult {
	if r.defaultPolicy == nil {
		id, name := "DefaultPolicy", ""
		if r.l1 == nil {
			id = "Policy" + cdk.UniqueID(r)
			name = id
		}
		r.defaultPolicy = NewPolicy(r, id, PolicyProps{PolicyName: name, Roles: []*Role{r}})
	}
	r.defaultPolicy.AddStatements(statement)
	return AddResult{true, r.defaultPolicy}
}

// AddManagedPolicy attaches a managed policy.
func (r *Role) AddManagedPolicy(policy ManagedPolicyRef) {
	if l2.Required(r, "the managed policy", policy) && l2.Owned(r, r.l1, "AddManagedPolicy") {
		if arn := policy.ManagedPolicyARN(); !slices.Contains(r.l1.Props.ManagedPolicyArns, arn) {
			r.l1.Props.ManagedPolicyArns = append(r.l1.Props.ManagedPolicyArns, arn)
		}
	}
}

// AttachInlinePolicy gives the role a policy.
func (r *Role) AttachInlinePolicy(policy *Policy) {
	if l2.Required(r, "the policy", policy) {
		policy.AttachToRole(r)
	}
}

// Grant lets g do those actions to the role.
func (r *Role) Grant(g Grantee, actions ...string) *Grant {
	return GrantOnPrincipal(r, GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{r.arn}})
}

// GrantPassRole lets g hand the role to a service.
func (r *Role) GrantPassRole(g Grantee) *Grant { return r.Grant(g, "iam:PassRole") }

// GrantAssumeRole lets g ask to assume the role. The role must also trust g or its account.
func (r *Role) GrantAssumeRole(g Grantee) *Grant { return r.Grant(g, "sts:AssumeRole") }
