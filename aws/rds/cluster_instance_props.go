package rds

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/kms"
)

// ProvisionedClusterInstanceProps configures [ClusterInstanceProvisioned].
type ProvisionedClusterInstanceProps struct {
	// InstanceType is written without "db.". If empty, it is t3.medium.
	InstanceType ec2.InstanceType
	// PromotionTier orders readers in a failover, from 0, the first, to 15. If nil, it is 2. A
	// writer's is always 0.
	PromotionTier *int
	// InstanceIdentifier is chosen by CloudFormation if empty.
	InstanceIdentifier string
	// AvailabilityZone is chosen by RDS if empty.
	AvailabilityZone string
	// EnablePerformanceInsights is true if nil and one of the next two fields is set.
	EnablePerformanceInsights *bool
	// PerformanceInsightRetention is 7 days if 0.
	PerformanceInsightRetention PerformanceInsightRetention
	// PerformanceInsightEncryptionKey is the one that AWS manages if nil.
	PerformanceInsightEncryptionKey *kms.Key
	// PubliclyAccessible gives the instance a public address. If nil, it has one where VPCSubnets asks
	// for public subnets.
	PubliclyAccessible *bool
	// ParameterGroup holds the engine's settings. If nil, they are the defaults.
	ParameterGroup *ParameterGroup
	// Parameters makes a parameter group, in place of ParameterGroup.
	Parameters map[string]string
	// AllowMajorVersionUpgrade lets a deployment change the major version.
	AllowMajorVersionUpgrade *bool
	// AutoMinorVersionUpgrade is true if nil.
	AutoMinorVersionUpgrade *bool
	// ApplyImmediately is true if nil. If false, changes wait for the maintenance window.
	ApplyImmediately *bool
	// PreferredMaintenanceWindow is like "sun:03:00-sun:04:00", in UTC. If empty, RDS chooses it.
	PreferredMaintenanceWindow string
	// CACertificate is chosen by RDS if empty.
	CACertificate CACertificate
	// IsFromLegacyInstanceProps keeps the logical ID of an instance that the CDK made from a cluster's
	// instanceProps. Its ID is then "Instance1" or the like.
	IsFromLegacyInstanceProps bool
}

// ServerlessV2ClusterInstanceProps configures [ClusterInstanceServerlessV2]. Fields without a
// comment are as in [ProvisionedClusterInstanceProps].
type ServerlessV2ClusterInstanceProps struct {
	// ScaleWithWriter keeps a reader as large as the writer, ready to take over.
	ScaleWithWriter bool

	InstanceIdentifier              string
	AvailabilityZone                string
	EnablePerformanceInsights       *bool
	PerformanceInsightRetention     PerformanceInsightRetention
	PerformanceInsightEncryptionKey *kms.Key
	PubliclyAccessible              *bool
	ParameterGroup                  *ParameterGroup
	Parameters                      map[string]string
	AllowMajorVersionUpgrade        *bool
	AutoMinorVersionUpgrade         *bool
	ApplyImmediately                *bool
	PreferredMaintenanceWindow      string
	CACertificate                   CACertificate
	IsFromLegacyInstanceProps       bool
}

func (p ServerlessV2ClusterInstanceProps) shared() ProvisionedClusterInstanceProps {
	return ProvisionedClusterInstanceProps{
		InstanceIdentifier: p.InstanceIdentifier, AvailabilityZone: p.AvailabilityZone,
		EnablePerformanceInsights: p.EnablePerformanceInsights, PerformanceInsightRetention: p.PerformanceInsightRetention,
		PerformanceInsightEncryptionKey: p.PerformanceInsightEncryptionKey, PubliclyAccessible: p.PubliclyAccessible,
		ParameterGroup: p.ParameterGroup, Parameters: p.Parameters, AllowMajorVersionUpgrade: p.AllowMajorVersionUpgrade,
		AutoMinorVersionUpgrade: p.AutoMinorVersionUpgrade, ApplyImmediately: p.ApplyImmediately,
		PreferredMaintenanceWindow: p.PreferredMaintenanceWindow, CACertificate: p.CACertificate,
		IsFromLegacyInstanceProps: p.IsFromLegacyInstanceProps,
	}
}
