package iam

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
)

// InstanceProfileProps configures an [InstanceProfile].
type InstanceProfileProps struct {
	// Role is what instances act as. If nil, one that trusts EC2 is made.
	Role *Role
	// InstanceProfileName is the name in IAM. If empty, CloudFormation chooses one.
	InstanceProfileName string
	// Path begins and ends with a slash. If empty, it is "/".
	Path string
}

// InstanceProfile hands a role to EC2 instances. It is of this app or imported.
type InstanceProfile struct {
	cdk.Construct
	l1        *cfniam.InstanceProfile
	arn, name string
	role      *Role
}

// NewInstanceProfile adds an instance profile.
func NewInstanceProfile(scope cdk.Scope, id string, props InstanceProfileProps) *InstanceProfile {
	p := &InstanceProfile{role: props.Role}
	cdk.Register(p, scope, id)
	checkPath(p, props.Path)
	if p.role == nil {
		p.role = NewRole(p, "InstanceRole", RoleProps{RoleName: cdk.GenerateNameIfNeeded, AssumedBy: ServicePrincipal("ec2.amazonaws.com")})
	}
	name := cdk.NewPhysicalName(p, props.InstanceProfileName)
	p.l1 = cfniam.NewInstanceProfile(p, "Resource", cfniam.InstanceProfileProps{Roles: []string{p.role.name}, InstanceProfileName: name.Property(), Path: props.Path})
	p.name = name.Name(p.l1.Ref())
	p.arn = name.Derived(p.l1.AttrArn(), func(name string) string { return formatARN(p, "instance-profile", props.Path, name) })
	return p
}

// InstanceProfileAttributes describes an existing instance profile.
type InstanceProfileAttributes struct {
	// InstanceProfileARN is required. If it is a token, the profile must have no path.
	InstanceProfileARN string
	// Role is the profile's role, if it is known.
	Role *Role
}

// InstanceProfileFromAttributes imports an instance profile.
func InstanceProfileFromAttributes(scope cdk.Scope, id string, attributes InstanceProfileAttributes) *InstanceProfile {
	p := &InstanceProfile{arn: attributes.InstanceProfileARN, role: attributes.Role}
	cdk.Register(p, scope, id)
	_, name := splitARN(p, p.arn)
	p.name = withoutPath(name)
	return p
}

// InstanceProfileFromARN imports an instance profile.
func InstanceProfileFromARN(scope cdk.Scope, id, arn string) *InstanceProfile {
	return InstanceProfileFromAttributes(scope, id, InstanceProfileAttributes{InstanceProfileARN: arn})
}

// InstanceProfileFromName imports an instance profile of the stack's account.
func InstanceProfileFromName(scope cdk.Scope, id, name string) *InstanceProfile {
	p := &InstanceProfile{name: withoutPath(name)}
	cdk.Register(p, scope, id)
	p.arn = importedARN(p, "instance-profile", name)
	return p
}

// L1 returns the CloudFormation resource, or nil if the profile is imported.
func (p *InstanceProfile) L1() *cfniam.InstanceProfile { return p.l1 }

// ARN returns the profile's ARN.
func (p *InstanceProfile) ARN() string { return p.arn }

// Name returns the profile's name, without its path.
func (p *InstanceProfile) Name() string { return p.name }

// Role returns the profile's role, or nil if it was imported without one.
func (p *InstanceProfile) Role() *Role { return p.role }

// ApplyRemovalPolicy says what becomes of the profile when it leaves its stack.
func (p *InstanceProfile) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}
