package ses

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnses"
)

// ScalingMode says who chooses a pool's addresses.
type ScalingMode string

// In a standard pool you lease and warm up each address. In a managed one SES does.
const (
	ScalingModeStandard ScalingMode = "STANDARD"
	ScalingModeManaged  ScalingMode = "MANAGED"
)

// DedicatedIPPoolProps describes a [DedicatedIPPool].
type DedicatedIPPoolProps struct {
	// DedicatedIPPoolName is chosen by CloudFormation if empty.
	DedicatedIPPoolName string
	// ScalingMode is standard if empty. Going back from managed to standard is not possible.
	ScalingMode ScalingMode
}

// DedicatedIPPool is a group of sending addresses that no other account shares.
type DedicatedIPPool struct {
	cdk.Construct
	l1   *cfnses.DedicatedIpPool
	name string
}

// NewDedicatedIPPool adds a pool.
func NewDedicatedIPPool(scope cdk.Scope, id string, props DedicatedIPPoolProps) *DedicatedIPPool {
	p := &DedicatedIPPool{}
	cdk.Register(p, scope, id)
	l2.Matches(p, "DedicatedIPPoolName", props.DedicatedIPPoolName, `^[a-z0-9_-]{1,64}$`, "at most 64 lower-case letters, digits, underscores and hyphens")
	p.l1 = cfnses.NewDedicatedIpPool(p, "Resource", cfnses.DedicatedIpPoolProps{
		PoolName:    cdk.NewPhysicalName(p, props.DedicatedIPPoolName).Property(),
		ScalingMode: l2.OneOf(p, "ScalingMode", props.ScalingMode, ScalingModeStandard, ScalingModeManaged),
	})
	p.name = p.l1.Ref()
	return p
}

// DedicatedIPPoolFromName imports a pool.
func DedicatedIPPoolFromName(scope cdk.Scope, id, name string) *DedicatedIPPool {
	p := &DedicatedIPPool{name: name}
	cdk.Register(p, scope, id)
	l2.Required(p, "the name", name)
	return p
}

// Name returns the name of the pool.
func (p *DedicatedIPPool) Name() string { return p.name }

// L1 returns the CloudFormation resource, or nil if the pool is imported.
func (p *DedicatedIPPool) L1() *cfnses.DedicatedIpPool { return p.l1 }

// ApplyRemovalPolicy says what becomes of the pool when it leaves its stack.
func (p *DedicatedIPPool) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}
