package iam

import (
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// UserProps configures a [User].
type UserProps struct {
	// UserName is the name in IAM. If empty, CloudFormation chooses one.
	UserName string
	// Path begins and ends with a slash. If empty, it is "/".
	Path string
	// Groups are those that the user belongs to.
	Groups []*Group
	// ManagedPolicies are attached to the user.
	ManagedPolicies []ManagedPolicyRef
	// PermissionsBoundary is the most that the user's policies can allow. If nil, there is no limit.
	PermissionsBoundary ManagedPolicyRef
	// Password lets the user sign in to the console. If zero, the user cannot.
	Password cdk.SecretValue
	// PasswordResetRequired makes the user change Password at the first sign-in. If nil, it is false.
	PasswordResetRequired *bool
}

// User is an IAM user, of this app or imported.
type User struct {
	cdk.Construct
	l1        *cfniam.User
	env       cdk.Environment
	arn, name string
	boundary  ManagedPolicyRef
	policies  inlinePolicies
	// additions counts the groups that an imported user has joined.
	additions int
}

// NewUser adds a user.
func NewUser(scope cdk.Scope, id string, props UserProps) *User {
	u := &User{boundary: props.PermissionsBoundary}
	cdk.Register(u, scope, id)
	u.env = l2.Env(u)
	checkPath(u, props.Path)
	name := cdk.NewPhysicalName(u, props.UserName)
	u.l1 = cfniam.NewUser(u, "Resource", cfniam.UserProps{UserName: name.Property(), Path: props.Path, PermissionsBoundary: arnOrNone(props.PermissionsBoundary)})
	if !props.Password.IsZero() {
		u.l1.Props.LoginProfile = &cfniam.User_LoginProfile{Password: props.Password.UnsafeUnwrap(), PasswordResetRequired: l2.Copy(props.PasswordResetRequired)}
	} else if l2.Or(props.PasswordResetRequired, false) {
		l2.Fail(u, "PasswordResetRequired is set without a Password", "Set both, or neither.")
	}
	u.name = name.Name(u.l1.Ref())
	u.arn = name.Derived(u.l1.AttrArn(), func(name string) string { return formatARN(u, "user", props.Path, name) })
	for _, policy := range props.ManagedPolicies {
		u.AddManagedPolicy(policy)
	}
	for _, group := range props.Groups {
		u.AddToGroup(group)
	}
	return u
}

// UserAttributes describes an existing user.
type UserAttributes struct {
	// UserARN is required. If it is a token, the user must have no path.
	UserARN string
}

// UserFromAttributes imports a user.
func UserFromAttributes(scope cdk.Scope, id string, attributes UserAttributes) *User {
	return UserFromARN(scope, id, attributes.UserARN)
}

// UserFromARN imports a user. Grants to it become a policy in the importing stack.
func UserFromARN(scope cdk.Scope, id, arn string) *User {
	u := &User{}
	cdk.Register(u, scope, id)
	return u.imported(arn)
}

// UserFromName imports a user of the stack's account.
func UserFromName(scope cdk.Scope, id, name string) *User {
	u := &User{}
	cdk.Register(u, scope, id)
	return u.imported(importedARN(u, "user", name))
}

func (u *User) imported(arn string) *User {
	env, name := splitARN(u, arn)
	u.arn, u.env, u.name = arn, env, withoutPath(name)
	return u
}

// L1 returns the CloudFormation resource, or nil if the user is imported.
func (u *User) L1() *cfniam.User { return u.l1 }

// ARN returns the user's ARN.
func (u *User) ARN() string { return u.arn }

// Name returns the user's name, without its path.
func (u *User) Name() string { return u.name }

// Env returns the user's account and region.
func (u *User) Env() cdk.Environment { return u.env }

// PermissionsBoundary returns the boundary that the user's props gave it, or nil.
func (u *User) PermissionsBoundary() ManagedPolicyRef { return u.boundary }

// ApplyRemovalPolicy says what becomes of the user when it leaves its stack.
func (u *User) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(u, u.l1, policy) }

// GrantPrincipal returns u.
func (u *User) GrantPrincipal() Principal { return u }

// PolicyFragment names the user.
func (u *User) PolicyFragment(*cdk.Stack) PolicyFragment { return identityFragment(u, u.arn, u.env) }

// AddToGroup makes the user a member of a group.
func (u *User) AddToGroup(group *Group) {
	switch {
	case !l2.Required(u, "the group", group):
	case u.l1 != nil:
		u.l1.Props.Groups = appendNew(u.l1.Props.Groups, group.name)
	default:
		cfniam.NewUserToGroupAddition(cdk.StackOf(u), u.name+"Group"+strconv.Itoa(u.additions),
			cfniam.UserToGroupAdditionProps{GroupName: group.name, Users: []string{u.name}})
		u.additions++
	}
}

// AddToPolicy is [User.AddToPrincipalPolicy], and reports whether the statement was taken.
func (u *User) AddToPolicy(statement PolicyStatement) bool {
	return u.AddToPrincipalPolicy(statement).Added
}

// AddToPrincipalPolicy adds a statement to the user's default policy.
func (u *User) AddToPrincipalPolicy(statement PolicyStatement) AddResult {
	if u.policies.fallback == nil {
		if u.l1 == nil {
			u.policies.fallback = newImportedDefaultPolicy(u, "Policy")
		} else {
			u.policies.fallback = NewPolicy(u, "DefaultPolicy", PolicyProps{})
		}
		u.policies.fallback.AttachToUser(u)
	}
	return u.policies.add(statement)
}

// AddManagedPolicy attaches a managed policy.
func (u *User) AddManagedPolicy(policy ManagedPolicyRef) {
	if l2.Owned(u, u.l1, "AddManagedPolicy") {
		addManagedPolicy(u, &u.l1.Props.ManagedPolicyArns, policy)
	}
}

// AttachInlinePolicy gives the user a policy.
func (u *User) AttachInlinePolicy(policy *Policy) {
	if l2.Required(u, "the policy", policy) {
		policy.AttachToUser(u)
	}
}
