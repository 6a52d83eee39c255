package lambda

import (
	"strconv"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

const flagPolicyPerStatement = "@aws-cdk/aws-lambda:createNewPoliciesWithAddToRolePolicy"

// Invocable is what can be invoked: a [*Function], an [*Alias], a [*Version] or a
// [*SingletonFunction], of this app or imported. The methods are described on [Function].
type Invocable interface {
	cdk.Scope
	iam.Grantee
	ec2.Connectable
	IsBoundToVPC() bool
	ARN() string
	Name() string
	Env() cdk.Environment
	Role() *iam.Role
	Architecture() Architecture
	LatestVersion() *Version
	ResourceARNsForGrantInvoke() []string
	PermissionsScope() cdk.Scope
	AddPermission(id string, permission Permission)
	AddToRolePolicy(statement iam.PolicyStatement)
	AddEventSource(source EventSource)
	AddEventSourceMapping(id string, options EventSourceMappingOptions) *EventSourceMapping
	AddFunctionURL(options FunctionURLOptions) *FunctionURL
	ConfigureAsyncInvoke(options EventInvokeConfigOptions)
	GrantInvoke(g iam.Grantee) *iam.Grant
	GrantInvokeURL(g iam.Grantee) *iam.Grant
	Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricDuration(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricErrors(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricInvocations(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricThrottles(options cloudwatch.MetricOptions) *cloudwatch.Metric

	base() *invocable
}

// permissionMode says what becomes of a permission.
type permissionMode int

const (
	permissionsAdded   permissionMode = iota
	permissionsRefused                // the function may belong to another account
	permissionsSkipped                // the user manages them elsewhere
)

// execution is how the code runs, which a function shares with its versions and aliases.
type execution struct {
	role           *iam.Role // nil if it is not known
	architecture   Architecture
	tenantIsolated bool
	connections    *ec2.Connections // nil outside a VPC
}

// invocable is the part that all kinds of [Invocable] share.
type invocable struct {
	cdk.Construct
	execution
	self      Invocable
	arn, name string
	env       cdk.Environment
	// parent and qualifier are set for a version or an alias.
	parent    Invocable
	qualifier string

	permissions      permissionMode
	permissionsScope cdk.Scope
	grants           map[string]*iam.Grant
	latest           *Version
	inlinePolicies   int
}

func (f *invocable) base() *invocable { return f }

// start follows cdk.Register, which the constructors call themselves to record the user's line.
func (f *invocable) start(self Invocable) {
	f.self, f.permissionsScope, f.env, f.architecture = self, self, l2.Env(self), ArchitectureX8664
}

// qualify makes f a version or an alias of parent.
func (f *invocable) qualify(parent Invocable, qualifier string) {
	f.parent, f.qualifier, f.execution = parent, qualifier, parent.base().execution
	f.arn, f.name = parent.ARN()+":"+qualifier, parent.Name()+":"+qualifier
}

// required reports a missing function, and returns one that lets the constructor go on.
func required(scope cdk.Scope, prop string, f Invocable) Invocable {
	if !l2.Required(scope, prop, f) {
		return FunctionFromName(scope, "Missing"+prop, "missing")
	}
	return f
}

// ARN returns the ARN, which for a version or an alias ends in its qualifier.
func (f *invocable) ARN() string { return f.arn }

// Name returns the function's name, followed for a version or an alias by a colon and its qualifier.
func (f *invocable) Name() string { return f.name }

// Env returns the function's account and region.
func (f *invocable) Env() cdk.Environment { return f.env }

// Role returns the role that the code runs as, or nil if it was imported without one.
func (f *invocable) Role() *iam.Role { return f.role }

// Architecture returns the processor that the code runs on.
func (f *invocable) Architecture() Architecture { return f.architecture }

// GrantPrincipal returns the role that the code runs as. If that is not known, grants
// to the function give a warning.
func (f *invocable) GrantPrincipal() iam.Principal {
	if f.role == nil {
		return iam.UnknownPrincipal{Resource: f.self}
	}
	return f.role
}

// AddToRolePolicy lets the code do what the statement says. It does nothing for a
// function that was imported without its role.
func (f *invocable) AddToRolePolicy(statement iam.PolicyStatement) {
	switch {
	case f.role == nil:
	case cdk.FeatureEnabled(f.self, flagPolicyPerStatement):
		id := "inlinePolicyAddedToExecutionRole-" + strconv.Itoa(f.inlinePolicies)
		f.inlinePolicies++
		f.role.AttachInlinePolicy(iam.NewPolicy(f.self, id, iam.PolicyProps{Statements: []iam.PolicyStatement{statement}}))
	default:
		f.role.AddToPrincipalPolicy(statement)
	}
}

// LatestVersion returns $LATEST, which always runs the newest code and takes no
// permissions of its own. [Function.CurrentVersion] gives a version that stays as it is.
func (f *invocable) LatestVersion() *Version {
	if f.parent != nil {
		return f.parent.LatestVersion()
	}
	if f.latest == nil {
		f.latest = VersionFromAttributes(f.self, latest, VersionAttributes{Lambda: f.self, Version: latest})
		f.latest.permissions = permissionsRefused
	}
	return f.latest
}

// refuseIfTenantIsolated reports a feature that has no way to name a tenant.
func (f *invocable) refuseIfTenantIsolated(scope cdk.Scope, feature string) {
	if f.tenantIsolated {
		l2.Fail(scope, "a function with tenant isolation cannot have "+feature, "Leave that out, or unset the function's TenancyConfig.")
	}
}
