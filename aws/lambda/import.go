package lambda

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// The places of a function's name and qualifier among the parts of its ARN.
const namePart, qualifierPart = 6, 7

// FunctionAttributes describes a function that exists.
type FunctionAttributes struct {
	// FunctionARN is required.
	FunctionARN string
	// Role is what the function runs as. If nil, grants to the function only give a warning.
	Role *iam.Role
	// SecurityGroup is the function's, which [Function.Connections] needs.
	SecurityGroup *ec2.SecurityGroup
	// Architecture is [ArchitectureX8664] if empty.
	Architecture Architecture
	// SameEnvironment says whether the function is in the stack's account and region, so
	// that permissions can be added to it. If nil, they are where the stack names an
	// account and FunctionARN, free of tokens, names the same.
	SameEnvironment *bool
	// SkipPermissions says that the permissions which cannot be added are managed elsewhere.
	SkipPermissions bool
	// TenancyConfig is the function's, if it has one.
	TenancyConfig TenancyConfig
}

// FunctionFromName imports a function of the stack's account and region.
func FunctionFromName(scope cdk.Scope, id, name string) *Function {
	f := FunctionFromAttributes(scope, id, FunctionAttributes{FunctionARN: formatARN(scope, "function", cmp.Or(name, "missing")), SameEnvironment: new(true)})
	l2.Required(f, "the name", name)
	return f
}

// FunctionFromARN imports a function. See [FunctionAttributes] for when it takes permissions.
func FunctionFromARN(scope cdk.Scope, id, arn string) *Function {
	return FunctionFromAttributes(scope, id, FunctionAttributes{FunctionARN: arn})
}

// FunctionFromAttributes imports a function.
func FunctionFromAttributes(scope cdk.Scope, id string, attrs FunctionAttributes) *Function {
	f := &Function{}
	cdk.Register(f, scope, id)
	f.start(f)
	f.execution = execution{role: attrs.Role, architecture: cmp.Or(attrs.Architecture, ArchitectureX8664), tenantIsolated: attrs.TenancyConfig != ""}
	if attrs.SecurityGroup != nil {
		f.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: []*ec2.SecurityGroup{attrs.SecurityGroup}})
	}
	f.arn = checkedARN(f, attrs.FunctionARN, namePart, "function:NAME")
	f.name = arnPart(f.arn, namePart)
	f.env = l2.EnvOfARN(f, cdk.StackOf(f).SplitARN(f.arn, cdk.ARNFormatColonResourceName))
	if !l2.Or(attrs.SameEnvironment, f.inStackAccount()) {
		if f.permissions = permissionsRefused; attrs.SkipPermissions {
			f.permissions = permissionsSkipped
		}
	}
	return f
}

// checkedARN reports an ARN that lacks a part, and returns one that has it.
func checkedARN(scope cdk.Scope, arn string, part int, ending string) string {
	if cdk.IsUnresolved(arn) {
		return arn
	}
	if parts := cdk.FnSplit(":", arn); len(parts) <= part || parts[0] != "arn" || parts[part] == "" {
		l2.Fail(scope, `"`+arn+`" is not the ARN that is needed`, "Give one that reads arn:PARTITION:lambda:REGION:ACCOUNT:"+ending+".")
		return formatARN(scope, "function", "missing:1")
	}
	return arn
}

func arnPart(arn string, part int) string { return cdk.FnSelect(part, cdk.FnSplit(":", arn)) }

// inStackAccount reports whether the ARN is known to name the stack's account.
func (f *invocable) inStackAccount() bool {
	stack := cdk.StackOf(f.self)
	return !cdk.IsUnresolved(f.arn) && stack.SplitARN(f.arn, cdk.ARNFormatColonResourceName).Account == stack.Account()
}

// importQualified makes f an existing version or alias of parent.
func (f *invocable) importQualified(parent Invocable, qualifier string) {
	f.qualify(parent, qualifier)
	if !f.inStackAccount() {
		f.permissions = permissionsRefused
	}
}
