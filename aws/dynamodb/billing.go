package dynamodb

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// Billing says how a [TableV2] is paid for. The zero value is on demand, with no limits.
type Billing struct {
	provisioned bool
	limits      MaxThroughputProps
	capacity    ThroughputProps
}

// MaxThroughputProps limits an on-demand table. A field that is 0 sets no limit.
type MaxThroughputProps struct {
	MaxReadRequestUnits, MaxWriteRequestUnits int
}

// ThroughputProps is a provisioned table's capacity. Both are required, and writes must be autoscaled.
type ThroughputProps struct {
	ReadCapacity, WriteCapacity Capacity
}

// BillingOnDemand pays for each request.
func BillingOnDemand(props MaxThroughputProps) Billing { return Billing{limits: props} }

// BillingProvisioned pays for capacity.
func BillingProvisioned(props ThroughputProps) Billing {
	return Billing{provisioned: true, capacity: props}
}

// Mode returns the billing mode.
func (b Billing) Mode() BillingMode {
	if b.provisioned {
		return BillingModeProvisioned
	}
	return BillingModePayPerRequest
}

// CapacityMode says whether capacity follows the load.
type CapacityMode string

// The modes of capacity.
const (
	CapacityModeFixed      CapacityMode = "FIXED"
	CapacityModeAutoscaled CapacityMode = "AUTOSCALED"
)

// Capacity is the units provisioned for reads or for writes. The zero value means unset.
type Capacity struct {
	mode    CapacityMode
	units   int
	scaling AutoscaledCapacityOptions
}

// AutoscaledCapacityOptions configures [CapacityAutoscaled].
type AutoscaledCapacityOptions struct {
	// MaxCapacity is required.
	MaxCapacity int
	// MinCapacity is 1 if 0.
	MinCapacity int
	// SeedCapacity is the capacity to begin with when a table changes to provisioned billing.
	SeedCapacity int
	// TargetUtilizationPercent is from 20 to 90. If 0, it is 70.
	TargetUtilizationPercent float64
}

// CapacityFixed is a number of units that does not change. Only reads can have it.
func CapacityFixed(units int) Capacity { return Capacity{mode: CapacityModeFixed, units: units} }

// CapacityAutoscaled follows the load.
func CapacityAutoscaled(options AutoscaledCapacityOptions) Capacity {
	return Capacity{mode: CapacityModeAutoscaled, scaling: options}
}

// Mode returns whether the capacity is fixed or autoscaled.
func (c Capacity) Mode() CapacityMode { return c.mode }

func (c Capacity) forReads(scope cdk.Scope) *cfndynamodb.GlobalTable_ReadProvisionedThroughputSettings {
	switch c.mode {
	case CapacityModeFixed:
		return &cfndynamodb.GlobalTable_ReadProvisionedThroughputSettings{ReadCapacityUnits: new(c.units)}
	case CapacityModeAutoscaled:
		return &cfndynamodb.GlobalTable_ReadProvisionedThroughputSettings{ReadCapacityAutoScalingSettings: c.scaling.render(scope)}
	}
	return nil
}

func (c Capacity) forWrites(scope cdk.Scope) *cfndynamodb.GlobalTable_WriteProvisionedThroughputSettings {
	switch c.mode {
	case CapacityModeFixed:
		l2.Fail(scope, "WriteCapacity is fixed, which a global table does not allow", "Use dynamodb.CapacityAutoscaled.")
	case CapacityModeAutoscaled:
		return &cfndynamodb.GlobalTable_WriteProvisionedThroughputSettings{WriteCapacityAutoScalingSettings: c.scaling.render(scope)}
	}
	return nil
}

func (o AutoscaledCapacityOptions) render(scope cdk.Scope) *cfndynamodb.GlobalTable_CapacityAutoScalingSettings {
	least, target := cmp.Or(o.MinCapacity, 1), cmp.Or(o.TargetUtilizationPercent, 70)
	if l2.Required(scope, "MaxCapacity", o.MaxCapacity) && !cdk.IsUnresolved(o.MaxCapacity) {
		l2.Between(scope, "MinCapacity", least, 1, o.MaxCapacity)
	}
	l2.Between(scope, "TargetUtilizationPercent", target, 20, 90)
	if o.SeedCapacity < 0 && !cdk.IsUnresolved(o.SeedCapacity) {
		l2.Fail(scope, "SeedCapacity is negative", "Give at least 1.")
	}
	return &cfndynamodb.GlobalTable_CapacityAutoScalingSettings{
		MinCapacity: &least, MaxCapacity: &o.MaxCapacity, SeedCapacity: l2.Optional(o.SeedCapacity),
		TargetTrackingScalingPolicyConfiguration: &cfndynamodb.GlobalTable_TargetTrackingScalingPolicyConfiguration{TargetValue: &target},
	}
}

func readLimit(units int) *cfndynamodb.GlobalTable_ReadOnDemandThroughputSettings {
	if units == 0 {
		return nil
	}
	return &cfndynamodb.GlobalTable_ReadOnDemandThroughputSettings{MaxReadRequestUnits: &units}
}

func writeLimit(units int) *cfndynamodb.GlobalTable_WriteOnDemandThroughputSettings {
	if units == 0 {
		return nil
	}
	return &cfndynamodb.GlobalTable_WriteOnDemandThroughputSettings{MaxWriteRequestUnits: &units}
}

// checkCapacity refuses capacity on any part of an on-demand table.
func (t *TableV2) checkCapacity(prop string, c Capacity) {
	if c.mode != "" && !t.billing.provisioned {
		l2.Fail(t, prop+" is set, but the table's billing is on demand", "Leave the capacity out, or use dynamodb.BillingProvisioned.")
	}
}
