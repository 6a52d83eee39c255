package rds

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

// DatabaseCluster is an Aurora cluster: a new one, a restored one or an imported one.
type DatabaseCluster struct {
	cdk.Construct
	database
	l1                     *cfnrds.DBCluster
	endpoint, readEndpoint Endpoint
	instances              []*cfnrds.DBInstance
	instanceIdentifiers    []string
	instanceEndpoints      []Endpoint
	monitoringSeconds      *int
	monitoringRole         *iam.Role
	importedDataAPI        bool
}

// NewDatabaseCluster adds a cluster with its instances.
func NewDatabaseCluster(scope cdk.Scope, id string, props DatabaseClusterProps) *DatabaseCluster {
	c, p := startCluster(scope, id, props)
	user := props.Credentials.loginOf(c, c.engine, props.ManageMasterUserPassword)
	if p.ReplicationSourceIdentifier = props.ReplicationSourceIdentifier; p.ReplicationSourceIdentifier != "" {
		l2.NotBoth(c, "ReplicationSourceIdentifier", true, "credentials", props.ManageMasterUserPassword || props.Credentials.given())
		user.username, user.password = "", ""
	}
	c.finish(p, props, user)
	return c
}

// startCluster does what new and restored clusters share before their resource is made.
func startCluster(scope cdk.Scope, id string, props DatabaseClusterProps) (*DatabaseCluster, cfnrds.DBClusterProps) {
	c := &DatabaseCluster{}
	cdk.Register(c, scope, id)
	c.database = database{self: c, engine: props.Engine.engine, vpc: props.VPC, subnets: props.VPCSubnets}
	l2.Required(c, "Engine", c.engine.name)
	l2.Between(c, "Port", props.Port, 0, 65535)
	if l2.Required(c, "VPC", props.VPC) && len(props.VPC.SelectSubnets(props.VPCSubnets).SubnetIDs) == 1 {
		l2.Fail(c, "VPCSubnets selects one subnet, but a cluster needs two", "Select subnets in two availability zones or more.")
	}
	subnetGroup := c.subnetGroupOr("Subnets", props.SubnetGroup, "Subnets for "+id+" database", props.RemovalPolicy)
	c.groups = securityGroupsOr(c, "SecurityGroup", props.SecurityGroups, props.VPC, "RDS security group")
	insights := performanceInsights(c, props.EnablePerformanceInsights, props.PerformanceInsightRetention, props.PerformanceInsightEncryptionKey, props.DatabaseInsightsMode)
	p := cfnrds.DBClusterProps{
		Engine:                             c.engine.name,
		EngineVersion:                      c.engine.full,
		DBClusterIdentifier:                c.nameProperty("ClusterIdentifier", props.ClusterIdentifier),
		DatabaseName:                       props.DefaultDatabaseName,
		DBSubnetGroupName:                  subnetGroup,
		VpcSecurityGroupIds:                l2.Map(c.groups, (*ec2.SecurityGroup).ID),
		Port:                               l2.Optional(props.Port),
		NetworkType:                        networkType(c, props.NetworkType),
		ManageMasterUserPassword:           l2.Optional(props.ManageMasterUserPassword),
		EnableIAMDatabaseAuthentication:    l2.Copy(props.IAMAuthentication),
		Domain:                             props.Domain,
		DomainIAMRoleName:                  c.domainRoleName("RDSClusterDirectoryServiceRole", props.Domain, props.DomainRole),
		StorageEncrypted:                   onIf(props.StorageEncryptionKey != nil, props.StorageEncrypted),
		KmsKeyId:                           keyARN(props.StorageEncryptionKey),
		StorageType:                        l2.OneOf(c, "StorageType", props.StorageType, DBClusterStorageTypeAurora, DBClusterStorageTypeAuroraIOPT1),
		ClusterScalabilityType:             l2.OneOf(c, "ClusterScalabilityType", props.ClusterScalabilityType, ClusterScalabilityTypeStandard, ClusterScalabilityTypeLimitless),
		AutoMinorVersionUpgrade:            l2.Copy(props.AutoMinorVersionUpgrade),
		EngineLifecycleSupport:             lifecycleSupport(c, props.EngineLifecycleSupport),
		PreferredMaintenanceWindow:         props.PreferredMaintenanceWindow,
		PreferredBackupWindow:              props.Backup.PreferredWindow,
		BackupRetentionPeriod:              l2.Span{Unit: l2.Day, Least: l2.Day, Most: longestBackup}.Unless0(c, "Backup.Retention", props.Backup.Retention),
		BacktrackWindow:                    l2.Span{Unit: time.Second, Most: 72 * time.Hour}.UnlessNil(c, "BacktrackWindow", props.BacktrackWindow),
		CopyTagsToSnapshot:                 new(l2.Or(props.CopyTagsToSnapshot, true)),
		DeleteAutomatedBackups:             l2.Copy(props.DeleteAutomatedBackups),
		DeletionProtection:                 deletionProtection(props.DeletionProtection, props.RemovalPolicy),
		EnableHttpEndpoint:                 l2.Copy(props.EnableDataAPI),
		EnableLocalWriteForwarding:         l2.Copy(props.EnableLocalWriteForwarding),
		EnableCloudwatchLogsExports:        slices.Clone(props.CloudWatchLogsExports),
		PerformanceInsightsEnabled:         insights.enabled,
		PerformanceInsightsRetentionPeriod: insights.days,
		PerformanceInsightsKmsKeyId:        insights.keyARN,
		DatabaseInsightsMode:               string(props.DatabaseInsightsMode),
		ServerlessV2ScalingConfiguration:   c.serverlessScaling(props),
	}
	c.monitoringSeconds, c.monitoringRole = enhancedMonitoring(c, props.MonitoringInterval, props.MonitoringRole)
	if props.EnableClusterLevelEnhancedMonitoring && l2.Required(c, "with EnableClusterLevelEnhancedMonitoring, MonitoringInterval", props.MonitoringInterval) {
		p.MonitoringInterval, p.MonitoringRoleArn = c.monitoringSeconds, c.monitoringRole.ARN()
	}
	if c.engine.name != "" {
		c.setEngine(&p, props)
	}
	return c, p
}

// setEngine sets what differs between Aurora MySQL and Aurora PostgreSQL.
func (c *DatabaseCluster) setEngine(p *cfnrds.DBClusterProps, props DatabaseClusterProps) {
	e, postgres := c.engine, c.engine.dialect == dialectPostgres
	oneRole := !postgres && !strings.HasPrefix(e.major, "5.")
	access := s3Access{props.S3ImportRole, props.S3ExportRole}.withBuckets(c, props.S3ImportBuckets, props.S3ExportBuckets, oneRole)
	group := parameterGroupOf(c, "ParameterGroup", e, props.ParameterGroup, props.Parameters)
	roles, logs := access.associations("", ""), []string{"error", "general", "slowquery", "audit", "instance", "iam-db-auth-error"}
	if postgres {
		roles, logs = access.associations("s3Import", "s3Export"), []string{"postgresql", "instance", "iam-db-auth-error"}
		p.Port = cmp.Or(p.Port, new(5432))
	} else if len(roles) > 0 {
		if group == nil {
			group = NewParameterGroup(c, "ClusterParameterGroup", ParameterGroupProps{Engine: e})
		}
		access.setAuroraMySQLParameters(group, oneRole)
	}
	p.AssociatedRoles = l2.Map(roles, func(r associatedRole) cfnrds.DBCluster_DBClusterRole {
		return cfnrds.DBCluster_DBClusterRole{FeatureName: r.feature, RoleArn: r.arn}
	})
	if group != nil {
		p.DBClusterParameterGroupName = group.BindToCluster()
	} else if hasVersion(c, e, "a cluster without a ParameterGroup") {
		p.DBClusterParameterGroupName = "default." + e.family
	}
	for _, log := range props.CloudWatchLogsExports {
		l2.OneOf(c, "a log in CloudWatchLogsExports", log, logs...)
	}
}

// finish makes the resource, and what refers to it.
func (c *DatabaseCluster) finish(p cfnrds.DBClusterProps, props DatabaseClusterProps, user login) {
	p.MasterUsername, p.MasterUserPassword = user.username, user.password
	if user.key != nil {
		p.MasterUserSecret = &cfnrds.DBCluster_MasterUserSecret{KmsKeyId: user.key.ARN()}
	}
	c.l1 = cfnrds.NewDBCluster(c, "Resource", p)
	c.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicySnapshot))
	c.setIdentifier("cluster", c.l1.Ref())
	port := cdk.AsInt(c, c.l1.AttrEndpointPort())
	c.resourceID, c.endpoint, c.readEndpoint = c.l1.AttrDBClusterResourceId(), Endpoint{c.l1.AttrEndpointAddress(), port}, Endpoint{c.l1.AttrReadEndpointAddress(), port}
	c.listenOn(port)
	c.useSecret(user, c.l1.AttrMasterUserSecretSecretArn())
	c.exportLogs("cluster", props.CloudWatchLogsExports, props.CloudWatchLogsRetention, props.CloudWatchLogsRetentionRole)
	if props.ClusterScalabilityType == ClusterScalabilityTypeLimitless {
		c.checkLimitless(props)
	} else {
		c.addInstances(props)
	}
}

// L1 returns the CloudFormation resource, or nil for an imported cluster.
func (c *DatabaseCluster) L1() *cfnrds.DBCluster { return c.l1 }

// Engine returns the cluster's software, or zero if that is not known.
func (c *DatabaseCluster) Engine() ClusterEngine { return ClusterEngine{c.engine} }

// ResourceID returns the ID that stays when the cluster is renamed.
func (c *DatabaseCluster) ResourceID() string {
	c.imported("ClusterResourceIdentifier", c.resourceID != "")
	return c.resourceID
}

// Endpoint returns where the writer listens.
func (c *DatabaseCluster) Endpoint() Endpoint {
	c.imported("ClusterEndpointAddress and Port", c.endpoint.Hostname != "" && c.endpoint.Port != 0)
	return c.endpoint
}

// ReadEndpoint returns the address that spreads connections over the readers.
func (c *DatabaseCluster) ReadEndpoint() Endpoint {
	c.imported("ReaderEndpointAddress and Port", c.readEndpoint.Hostname != "" && c.readEndpoint.Port != 0)
	return c.readEndpoint
}

// InstanceIdentifiers returns the names of the instances, the writer first.
func (c *DatabaseCluster) InstanceIdentifiers() []string {
	c.imported("InstanceIdentifiers", len(c.instanceIdentifiers) > 0)
	return slices.Clone(c.instanceIdentifiers)
}

// InstanceEndpoints returns where each instance listens, the writer first.
func (c *DatabaseCluster) InstanceEndpoints() []Endpoint {
	c.imported("InstanceEndpointAddresses and Port", len(c.instanceEndpoints) > 0 && c.endpoint.Port != 0)
	return slices.Clone(c.instanceEndpoints)
}

// imported reports the use of an attribute that an import was not given.
func (c *DatabaseCluster) imported(attributes string, known bool) {
	if c.l1 == nil && !known {
		l2.Fail(c, "the cluster was imported without "+attributes, "Add that to DatabaseClusterAttributes.")
	}
}

// MonitoringRole returns the role of enhanced monitoring, or nil if that is off.
func (c *DatabaseCluster) MonitoringRole() *iam.Role { return c.monitoringRole }

// AsSecretAttachmentTarget lets a secret be attached to the cluster.
func (c *DatabaseCluster) AsSecretAttachmentTarget() secretsmanager.SecretAttachmentTargetProps {
	return secretsmanager.SecretAttachmentTargetProps{TargetID: c.identifier, TargetType: secretsmanager.AttachmentTargetTypeRDSDBCluster}
}

// GrantConnect lets g sign in as a database user with an IAM token. That works only where IAMAuthentication is set.
func (c *DatabaseCluster) GrantConnect(g iam.Grantee, dbUser string) *iam.Grant {
	return grantConnect(c, g, c.ResourceID(), dbUser)
}

// GrantDataAPIAccess lets g run SQL through the Data API and read the cluster's secret. It turns that API on.
func (c *DatabaseCluster) GrantDataAPIAccess(g iam.Grantee) *iam.Grant {
	c.imported("DataAPIEnabled", c.importedDataAPI)
	if c.l1 != nil {
		if !l2.Or(c.l1.Props.EnableHttpEndpoint, true) {
			l2.Fail(c, "GrantDataAPIAccess is called, but EnableDataAPI is false", "Leave EnableDataAPI out, or set it to true.")
		}
		c.l1.Props.EnableHttpEndpoint = new(true)
	}
	if !l2.Required(c, "the grantee", g) {
		return iam.NewGrant()
	}
	grant := iam.GrantOnPrincipal(c, iam.GrantOptions{Grantee: g, ResourceARNs: []string{c.arn}, Actions: []string{
		"rds-data:BatchExecuteStatement", "rds-data:BeginTransaction", "rds-data:CommitTransaction", "rds-data:ExecuteStatement", "rds-data:RollbackTransaction",
	}})
	if c.secret != nil {
		c.secret.GrantRead(g)
	}
	return grant
}

// ApplyRemovalPolicy says what becomes of the cluster, but not its instances, when it leaves its stack.
func (c *DatabaseCluster) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(c, c.l1, policy)
}
