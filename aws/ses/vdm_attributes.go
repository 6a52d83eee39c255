package ses

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnses"
)

// VDMAttributesProps describes the account's settings. Each is on if nil.
type VDMAttributesProps struct {
	// EngagementMetrics tracks opens and clicks.
	EngagementMetrics *bool
	// OptimizedSharedDelivery lets SES choose the best shared address for each message.
	OptimizedSharedDelivery *bool
}

// VDMAttributes holds the settings of Virtual Deliverability Manager, once for an account and region.
type VDMAttributes struct {
	cdk.Construct
	l1   *cfnses.VdmAttributes
	name string
}

// NewVDMAttributes adds the settings.
func NewVDMAttributes(scope cdk.Scope, id string, props VDMAttributesProps) *VDMAttributes {
	v := &VDMAttributes{}
	cdk.Register(v, scope, id)
	v.l1 = cfnses.NewVdmAttributes(v, "Resource", cfnses.VdmAttributesProps{
		DashboardAttributes: &cfnses.VdmAttributes_DashboardAttributes{EngagementMetrics: status(l2.Or(props.EngagementMetrics, true))},
		GuardianAttributes:  &cfnses.VdmAttributes_GuardianAttributes{OptimizedSharedDelivery: status(l2.Or(props.OptimizedSharedDelivery, true))},
	})
	v.name = v.l1.Ref()
	return v
}

func status(enabled bool) string {
	if enabled {
		return "ENABLED"
	}
	return "DISABLED"
}

// ResourceID returns the ID by which CloudFormation knows the settings, which must not be imported.
func (v *VDMAttributes) ResourceID() string {
	if !l2.Owned(v, v.l1, "ResourceID") {
		return ""
	}
	return v.l1.AttrVdmAttributesResourceId()
}

// VDMAttributesFromName imports the settings.
func VDMAttributesFromName(scope cdk.Scope, id, name string) *VDMAttributes {
	v := &VDMAttributes{name: name}
	cdk.Register(v, scope, id)
	l2.Required(v, "the name", name)
	return v
}

// Name returns the name of the set of attributes.
func (v *VDMAttributes) Name() string { return v.name }

// L1 returns the CloudFormation resource, or nil if the set of attributes is imported.
func (v *VDMAttributes) L1() *cfnses.VdmAttributes { return v.l1 }

// ApplyRemovalPolicy says what becomes of the set of attributes when it leaves its stack.
func (v *VDMAttributes) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(v, v.l1, policy)
}
