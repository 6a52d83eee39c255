package iam

import (
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// RoleProps configures a [Role].
type RoleProps struct {
	// AssumedBy is who may assume the role. It is required.
	AssumedBy Principal
	// ExternalIDs, if there are any, make whoever assumes the role give one of them.
	ExternalIDs []string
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
	// PermissionsBoundary is the most that the role's policies can allow. If nil, there is no limit.
	PermissionsBoundary ManagedPolicyRef
	// MaxSessionDuration is from 1 to 12 hours. If 0, it is 1 hour.
	MaxSessionDuration time.Duration
}

// InlinePolicy is a policy that is written within its role. Both fields are required.
type InlinePolicy struct {
	Name     string
	Document *PolicyDocument
}

// Role is an IAM role, of this app or imported. What its default policy cannot hold
// moves to managed policies at synthesis.
type Role struct {
	cdk.Construct
	// l1 and trust are nil if the role is imported.
	l1        *cfniam.Role
	trust     *PolicyDocument
	env       cdk.Environment
	arn, name string
	boundary  ManagedPolicyRef
	policies  inlinePolicies
	overflow  overflow
	// immutable roles drop what is added to them, and say so only if grantsToResources is set.
	immutable, grantsToResources bool
	defaultPolicyName            string
}

// NewRole adds a role.
func NewRole(scope cdk.Scope, id string, props RoleProps) *Role {
	r := &Role{boundary: props.PermissionsBoundary}
	cdk.Register(r, scope, id)
	r.env, r.trust = l2.Env(r), &PolicyDocument{owner: r, use: trustUse}
	l2.Matches(r, "RoleName", props.RoleName, `^[\w+=,.@-]{1,64}$`, "at most 64 letters, digits and any of _+=,.@-")
	checkPath(r, props.Path)
	if n := utf8.RuneCountInString(props.Description); n > 1000 && !cdk.IsUnresolved(props.Description) {
		l2.Fail(r, fmt.Sprintf("Description has %d characters", n), "Shorten it to 1,000.")
	}
	if l2.Required(r, "AssumedBy", props.AssumedBy) {
		r.addTrust(props.AssumedBy, props.ExternalIDs)
	}

	name := cdk.NewPhysicalName(r, props.RoleName)
	r.l1 = cfniam.NewRole(r, "Resource", cfniam.RoleProps{
		AssumeRolePolicyDocument: r.trust,
		RoleName:                 name.Property(),
		Description:              props.Description,
		Path:                     props.Path,
		PermissionsBoundary:      arnOrNone(props.PermissionsBoundary),
		MaxSessionDuration:       l2.Span{Unit: time.Second, Least: time.Hour, Most: 12 * time.Hour}.Unless0(r, "MaxSessionDuration", props.MaxSessionDuration),
		Policies:                 r.embedded(props.InlinePolicies),
	})
	r.name = name.Name(r.l1.Ref())
	path := props.Path
	r.arn = name.Derived(r.l1.AttrArn(), func(name string) string { return formatARN(r, "role", path, name) })
	for _, policy := range props.ManagedPolicies {
		r.AddManagedPolicy(policy)
	}
	r.overflow.role = r
	cdk.AspectsOf(r).AddWithPriority(mutatingPriority(r), r.overflow.visit)
	return r
}

// addTrust gives each part of a composite its own statement, since their actions and conditions differ.
func (r *Role) addTrust(p Principal, externalIDs []string) {
	var conditions Conditions
	if len(externalIDs) == 1 {
		conditions = Conditions{"StringEquals": {"sts:ExternalId": externalIDs[0]}}
	} else if len(externalIDs) > 1 {
		conditions = Conditions{"StringEquals": {"sts:ExternalId": slices.Clone(externalIDs)}}
	}
	for _, part := range partsOf(p) {
		actions := fragmentFor(part, cdk.StackOf(r)).assumeRoleActions()
		r.trust.AddStatements(PolicyStatement{Actions: actions, Principals: []Principal{part}, Conditions: conditions})
	}
}

func (r *Role) embedded(policies []InlinePolicy) (list []cfniam.Role_Policy) {
	for i, p := range policies {
		if slices.ContainsFunc(policies[:i], func(other InlinePolicy) bool { return other.Name == p.Name }) {
			l2.Fail(r, fmt.Sprintf("two of InlinePolicies are named %q", p.Name), "Give each its own name.")
		}
		if l2.Required(r, "an inline policy's Name", p.Name) && l2.Required(r, "an inline policy's Document", p.Document) {
			list = append(list, cfniam.Role_Policy{PolicyName: p.Name, PolicyDocument: p.Document.adopt(r, identityUse)})
		}
	}
	return list
}

// L1 returns the CloudFormation resource, or nil if the role is imported.
func (r *Role) L1() *cfniam.Role { return r.l1 }

// ARN returns the role's ARN.
func (r *Role) ARN() string { return r.arn }

// Name returns the role's name, without its path.
func (r *Role) Name() string { return r.name }

// ID returns the ID that IAM gives the role. An imported role does not know it.
func (r *Role) ID() string {
	if r.l1 == nil {
		l2.Fail(r, "the ID of an imported role is not known", "Use its ARN or name.")
		return r.name
	}
	return r.l1.AttrRoleId()
}

// Env returns the role's account and region.
func (r *Role) Env() cdk.Environment { return r.env }

// PermissionsBoundary returns the boundary that the role's props gave it, or nil.
func (r *Role) PermissionsBoundary() ManagedPolicyRef { return r.boundary }

// ApplyRemovalPolicy says what becomes of the role when it leaves its stack.
func (r *Role) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(r, r.l1, policy) }

// AssumeRolePolicy returns who may assume the role, or nil if it is imported.
func (r *Role) AssumeRolePolicy() *PolicyDocument { return r.trust }

// GrantPrincipal returns r.
func (r *Role) GrantPrincipal() Principal { return r }

// PolicyFragment names the role.
func (r *Role) PolicyFragment(*cdk.Stack) PolicyFragment { return identityFragment(r, r.arn, r.env) }

// AddToPolicy is [Role.AddToPrincipalPolicy], and reports whether the statement was taken.
func (r *Role) AddToPolicy(statement PolicyStatement) bool {
	return r.AddToPrincipalPolicy(statement).Added
}

// AddToPrincipalPolicy adds a statement to the role's default policy.
func (r *Role) AddToPrincipalPolicy(statement PolicyStatement) AddResult {
	if r.immutable {
		return AddResult{Added: !r.grantsToResources}
	}
	if r.policies.fallback == nil {
		if r.l1 == nil {
			r.policies.fallback = r.newImportedDefaultPolicy()
		} else {
			r.policies.fallback = NewPolicy(r, "DefaultPolicy", PolicyProps{})
		}
		r.policies.fallback.AttachToRole(r)
	}
	result := r.policies.add(statement)
	if r.l1 != nil {
		result.overflow, result.index = &r.overflow, r.policies.fallback.document.StatementCount()-1
	}
	return result
}

// AddManagedPolicy attaches a managed policy. An imported role takes only a
// [ManagedPolicy] that this app creates, and warns of any other.
func (r *Role) AddManagedPolicy(policy ManagedPolicyRef) {
	own, _ := policy.(*ManagedPolicy)
	switch {
	case r.immutable:
	case r.l1 != nil:
		addManagedPolicy(r, &r.l1.Props.ManagedPolicyArns, policy)
	case own != nil && own.l1 != nil:
		own.AttachToRole(r)
	default:
		warnNotAttached(r)
	}
}

// AttachInlinePolicy gives the role a policy.
func (r *Role) AttachInlinePolicy(policy *Policy) {
	if l2.Required(r, "the policy", policy) && !r.immutable {
		policy.AttachToRole(r)
	}
}

// WithoutPolicyUpdatesOptions configures [Role.WithoutPolicyUpdatesWith].
type WithoutPolicyUpdatesOptions struct {
	// AddGrantsToResources puts each grant into the resource's policy. Without it,
	// the role is taken to have the permission already.
	AddGrantsToResources bool
}

// WithoutPolicyUpdates returns a view of the role that drops the statements and policies
// which are added to it. Give it to constructs whose grants you would rather write yourself.
func (r *Role) WithoutPolicyUpdates() *Role {
	return r.WithoutPolicyUpdatesWith(WithoutPolicyUpdatesOptions{})
}

// WithoutPolicyUpdatesWith is [Role.WithoutPolicyUpdates] with options.
func (r *Role) WithoutPolicyUpdatesWith(options WithoutPolicyUpdatesOptions) *Role {
	// It shares the role's node, so that depending on one is depending on the other.
	return &Role{
		Construct: r.Construct, l1: r.l1, trust: r.trust, env: r.env, arn: r.arn, name: r.name, boundary: r.boundary,
		immutable: true, grantsToResources: options.AddGrantsToResources,
	}
}

// Grant lets g do those actions to the role.
func (r *Role) Grant(g Grantee, actions ...string) *Grant {
	return GrantOnPrincipal(r, GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{r.arn}})
}

// GrantPassRole lets g hand the role to a service.
func (r *Role) GrantPassRole(g Grantee) *Grant { return r.Grant(g, "iam:PassRole") }

// GrantAssumeRole lets g ask to assume the role. The role must also trust g or its account.
func (r *Role) GrantAssumeRole(g Grantee) *Grant {
	switch g.(type) {
	case ServicePrincipal, StaticServicePrincipal, regionalService, AccountPrincipal, AccountRootPrincipal, *singularPrincipal:
		if r.l1 != nil {
			l2.Fail(r, "GrantAssumeRole was given a service or an account, which has no policy to change", "Put it in AssumedBy, or add a statement to AssumeRolePolicy.")
		}
	}
	return r.Grant(g, "sts:AssumeRole")
}
