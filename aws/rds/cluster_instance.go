package rds

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

const (
	flagOwnParameterGroup = "@aws-cdk/aws-rds:auroraClusterChangeScopeOfInstanceParameterGroupWithEachParameters"

	serverlessType = "serverless"
	// defaultTier is the first tier whose serverless readers scale by their own load.
	defaultTier = 2
)

// ClusterInstance describes a cluster's writer or one of its readers.
type ClusterInstance struct {
	id    string
	props ProvisionedClusterInstanceProps
}

// ClusterInstanceProvisioned is an instance of a fixed size.
func ClusterInstanceProvisioned(id string, props ProvisionedClusterInstanceProps) *ClusterInstance {
	props.InstanceType = cmp.Or(props.InstanceType, "t3.medium")
	return &ClusterInstance{id, props}
}

// ClusterInstanceServerlessV2 is an instance that scales within the cluster's serverless capacity.
func ClusterInstanceServerlessV2(id string, props ServerlessV2ClusterInstanceProps) *ClusterInstance {
	shared := props.shared()
	shared.InstanceType = serverlessType
	if props.ScaleWithWriter {
		shared.PromotionTier = new(1)
	}
	return &ClusterInstance{id, shared}
}

func (i *ClusterInstance) serverless() bool { return i.props.InstanceType == serverlessType }

func (i *ClusterInstance) tier() int { return l2.Or(i.props.PromotionTier, defaultTier) }

func (c *DatabaseCluster) addInstances(props DatabaseClusterProps) {
	if !l2.Required(c, "Writer", props.Writer) {
		return
	}
	writer := c.addInstance(props.Writer, 0, props.RemovalPolicy)
	readers := l2.MapRequired(c, "Readers", props.Readers, func(reader *ClusterInstance) *ClusterInstance {
		// The first instance that is made becomes the writer.
		c.addInstance(reader, reader.tier(), props.RemovalPolicy).Node().AddDependency(writer)
		return reader
	})
	c.warnOfFailover(props.Writer, readers)
}

func (c *DatabaseCluster) addInstance(i *ClusterInstance, tier int, policy cdk.RemovalPolicy) *cdk.Construct {
	props, cluster, id := i.props, c.l1.Props, i.id
	if props.IsFromLegacyInstanceProps {
		id += "Wrapper"
	}
	self := cdk.NewConstruct(c, id)
	l2.Between(self, "PromotionTier", i.tier(), 0, 15)
	insights := performanceInsights(self, props.EnablePerformanceInsights, props.PerformanceInsightRetention, props.PerformanceInsightEncryptionKey, "")
	if cluster.PerformanceInsightsRetentionPeriod != nil && insights.days != nil {
		if *insights.days != *cluster.PerformanceInsightsRetentionPeriod || insights.keyARN != "" && l2.Differ(insights.keyARN, cluster.PerformanceInsightsKmsKeyId) {
			l2.Fail(self, "the retention or key of Performance Insights differs from the cluster's", "Set them on the cluster alone.")
		}
	}
	p := cfnrds.DBInstanceProps{
		Engine:                             c.engine.name,
		DBClusterIdentifier:                c.identifier,
		DBInstanceIdentifier:               props.InstanceIdentifier,
		DBInstanceClass:                    instanceClass(self, props.InstanceType),
		PromotionTier:                      &tier,
		AvailabilityZone:                   props.AvailabilityZone,
		PubliclyAccessible:                 c.publicAccess(props.PubliclyAccessible),
		AllowMajorVersionUpgrade:           l2.Copy(props.AllowMajorVersionUpgrade),
		AutoMinorVersionUpgrade:            l2.Copy(props.AutoMinorVersionUpgrade),
		ApplyImmediately:                   l2.Copy(props.ApplyImmediately),
		PreferredMaintenanceWindow:         props.PreferredMaintenanceWindow,
		CACertificateIdentifier:            string(props.CACertificate),
		EnablePerformanceInsights:          insights.enabled,
		PerformanceInsightsRetentionPeriod: insights.days,
		PerformanceInsightsKMSKeyId:        insights.keyARN,
	}
	if c.monitoringRole != nil && cluster.MonitoringInterval == nil {
		p.MonitoringInterval, p.MonitoringRoleArn = l2.Copy(c.monitoringSeconds), c.monitoringRole.ARN()
	}
	var groupScope cdk.Scope = c
	if cdk.FeatureEnabled(c, flagOwnParameterGroup) {
		groupScope = self
	}
	if group := parameterGroupOf(groupScope, "InstanceParameterGroup", c.engine, props.ParameterGroup, props.Parameters); group != nil {
		p.DBParameterGroupName = group.BindToInstance()
	}

	var l1 *cfnrds.DBInstance
	if props.IsFromLegacyInstanceProps {
		p.PromotionTier, p.DBSubnetGroupName = nil, cluster.DBSubnetGroupName
		l1 = cfnrds.NewDBInstance(c, i.id, p)
	} else {
		l1 = cfnrds.NewDBInstance(self, "Resource", p)
	}
	// The data is the cluster's, so an instance leaves no snapshot.
	if policy != cdk.RemovalPolicyRetain {
		policy = cdk.RemovalPolicyDestroy
	}
	l1.ApplyRemovalPolicy(policy)
	if c.vpc != nil {
		l1.Node().AddGroupDependency(c.vpc.SelectSubnets(c.subnets).InternetConnectivityEstablished)
	}
	c.instances = append(c.instances, l1)
	c.instanceIdentifiers = append(c.instanceIdentifiers, l1.Ref())
	c.instanceEndpoints = append(c.instanceEndpoints, Endpoint{l1.AttrEndpointAddress(), c.endpoint.Port})
	return self
}

// warnOfFailover points out readers that would take over with less capacity than the writer has.
func (c *DatabaseCluster) warnOfFailover(writer *ClusterInstance, readers []*ClusterInstance) {
	if len(readers) == 0 {
		return
	}
	first := slices.MinFunc(readers, func(a, b *ClusterInstance) int { return cmp.Compare(a.tier(), b.tier()) }).tier()
	if first >= defaultTier && !slices.ContainsFunc(readers, func(r *ClusterInstance) bool { return !r.serverless() }) {
		cdk.AnnotationsOf(c).AddWarning("@aws-cdk/aws-rds:noFailoverServerlessReaders", "No reader scales with the writer, so the one that takes over in a failover may be too small. Set ScaleWithWriter on one.")
	}
	differs := func(r *ClusterInstance) bool {
		return r.tier() == first && !r.serverless() && r.props.InstanceType != writer.props.InstanceType
	}
	if !writer.serverless() && slices.ContainsFunc(readers, differs) {
		cdk.AnnotationsOf(c).AddWarning("@aws-cdk/aws-rds:provisionedReadersDontMatchWriter", "A reader that is first in line for a failover has another InstanceType than the writer. Give it the same, or a later PromotionTier.")
	}
}
