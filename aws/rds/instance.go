package rds

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

// DatabaseInstance is one database server: a new one, a restored one, a replica or an imported one.
type DatabaseInstance struct {
	cdk.Construct
	database
	l1       *cfnrds.DBInstance
	endpoint Endpoint
	portText string
}

// NewDatabaseInstance adds an instance.
func NewDatabaseInstance(scope cdk.Scope, id string, props DatabaseInstanceProps) *DatabaseInstance {
	i, p := startInstance(scope, id, props)
	i.setEngine(&p, props)
	p.CharacterSetName, p.ManageMasterUserPassword = props.CharacterSetName, l2.Optional(props.ManageMasterUserPassword)
	i.finish(p, props, props.Credentials.loginOf(i, i.engine, props.ManageMasterUserPassword))
	return i
}

// startInstance does what all kinds of instance share before their resource is made.
func startInstance(scope cdk.Scope, id string, props DatabaseInstanceProps) (*DatabaseInstance, cfnrds.DBInstanceProps) {
	i := &DatabaseInstance{}
	cdk.Register(i, scope, id)
	i.database = database{self: i, engine: props.Engine.engine, vpc: props.VPC, subnets: props.VPCSubnets}
	l2.Required(i, "VPC", props.VPC)
	l2.Between(i, "Port", props.Port, 0, 65535)
	subnetGroup := i.subnetGroupOr("SubnetGroup", props.SubnetGroup, "Subnet group for "+id+" database", props.RemovalPolicy)
	i.groups = securityGroupsOr(i, "SecurityGroup", props.SecurityGroups, props.VPC, "Security group for "+id+" database")
	insights := performanceInsights(i, props.EnablePerformanceInsights, props.PerformanceInsightRetention, props.PerformanceInsightEncryptionKey, props.DatabaseInsightsMode)
	p := cfnrds.DBInstanceProps{
		DBInstanceIdentifier:               i.nameProperty("InstanceIdentifier", props.InstanceIdentifier),
		DBInstanceClass:                    instanceClass(i, cmp.Or(props.InstanceType, "m5.large")),
		DBSubnetGroupName:                  subnetGroup,
		VPCSecurityGroups:                  l2.Map(i.groups, (*ec2.SecurityGroup).ID),
		Port:                               numberText(props.Port),
		NetworkType:                        networkType(i, props.NetworkType),
		PubliclyAccessible:                 i.publicAccess(props.PubliclyAccessible),
		MultiAZ:                            l2.Copy(props.MultiAZ),
		AvailabilityZone:                   props.AvailabilityZone,
		ApplyImmediately:                   l2.Copy(props.ApplyImmediately),
		AutoMinorVersionUpgrade:            l2.Copy(props.AutoMinorVersionUpgrade),
		EngineLifecycleSupport:             lifecycleSupport(i, props.EngineLifecycleSupport),
		PreferredMaintenanceWindow:         props.PreferredMaintenanceWindow,
		PreferredBackupWindow:              props.PreferredBackupWindow,
		BackupRetentionPeriod:              l2.Span{Unit: l2.Day, Most: longestBackup}.UnlessNil(i, "BackupRetention", props.BackupRetention),
		CopyTagsToSnapshot:                 new(l2.Or(props.CopyTagsToSnapshot, true)),
		DeleteAutomatedBackups:             l2.Copy(props.DeleteAutomatedBackups),
		DeletionProtection:                 deletionProtection(props.DeletionProtection, props.RemovalPolicy),
		CACertificateIdentifier:            string(props.CACertificate),
		EnableIAMDatabaseAuthentication:    l2.Copy(props.IAMAuthentication),
		Domain:                             props.Domain,
		DomainIAMRoleName:                  i.domainRoleName("RDSDirectoryServiceRole", props.Domain, props.DomainRole),
		EnableCloudwatchLogsExports:        slices.Clone(props.CloudWatchLogsExports),
		EnablePerformanceInsights:          insights.enabled,
		PerformanceInsightsRetentionPeriod: insights.days,
		PerformanceInsightsKMSKeyId:        insights.keyARN,
		DatabaseInsightsMode:               string(props.DatabaseInsightsMode),
		ProcessorFeatures:                  props.ProcessorFeatures.render(),
	}
	l2.NotBoth(i, "MultiAZ", l2.Or(props.MultiAZ, false), "AvailabilityZone", props.AvailabilityZone != "")
	if seconds, role := enhancedMonitoring(i, props.MonitoringInterval, props.MonitoringRole); role != nil {
		p.MonitoringInterval, p.MonitoringRoleArn = seconds, role.ARN()
	}
	if props.EngineLifecycleSupport != "" && (i.engine.commercial() || i.engine.dialect == dialectMariaDB) {
		l2.Fail(i, "EngineLifecycleSupport is set for "+i.engine.name, "Leave it out: only MySQL and PostgreSQL have it.")
	}
	if group := parameterGroupOf(i, "ParameterGroup", i.engine, props.ParameterGroup, props.Parameters); group != nil {
		p.DBParameterGroupName = group.BindToInstance()
	}
	if props.OptionGroup != nil {
		p.OptionGroupName = props.OptionGroup.name
	}
	i.setStorage(&p, props)
	return i, p
}

const longestBackup = 35 * l2.Day

func instanceClass(scope cdk.Scope, t ec2.InstanceType) string {
	if strings.HasPrefix(string(t), "db.") {
		l2.Fail(scope, fmt.Sprintf("InstanceType is %q", t), `Leave out "db.", which is added for you.`)
	}
	return "db." + string(t)
}

func numberText(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (f ProcessorFeatures) render() (features []cfnrds.DBInstance_ProcessorFeature) {
	if f.CoreCount != 0 {
		features = append(features, cfnrds.DBInstance_ProcessorFeature{Name: "coreCount", Value: numberText(f.CoreCount)})
	}
	if f.ThreadsPerCore != 0 {
		features = append(features, cfnrds.DBInstance_ProcessorFeature{Name: "threadsPerCore", Value: numberText(f.ThreadsPerCore)})
	}
	return features
}

func (i *DatabaseInstance) setStorage(p *cfnrds.DBInstanceProps, props DatabaseInstanceProps) {
	const largestDisk = 65536
	kind := cmp.Or(props.StorageType, StorageTypeGP2)
	p.StorageType = l2.OneOf(i, "StorageType", kind, StorageTypeStandard, StorageTypeGP2, StorageTypeGP3, StorageTypeIO1, StorageTypeIO2)
	l2.Between(i, "AllocatedStorage", props.AllocatedStorage, 0, largestDisk)
	p.AllocatedStorage, p.MaxAllocatedStorage = numberText(props.AllocatedStorage), l2.Optional(props.MaxAllocatedStorage)
	p.StorageEncrypted, p.KmsKeyId = onIf(props.StorageEncryptionKey != nil, props.StorageEncrypted), keyARN(props.StorageEncryptionKey)
	p.StorageThroughput = l2.Optional(props.StorageThroughput)
	switch {
	case kind == StorageTypeIO1 || kind == StorageTypeIO2:
		p.Iops = new(cmp.Or(props.IOPS, 1000))
	case kind == StorageTypeGP3:
		p.Iops = l2.Optional(props.IOPS)
	case props.IOPS != 0:
		cdk.AnnotationsOf(i).AddWarning("cairn/rds:iopsOfFixedStorage", "IOPS is left out, since "+string(kind)+" storage has no such setting. Use gp3, io1 or io2.")
	}
	if props.StorageThroughput != 0 && kind != StorageTypeGP3 {
		l2.Fail(i, "StorageThroughput is set for "+string(kind)+" storage", "Set StorageType to StorageTypeGP3.")
	} else if props.IOPS > 0 && 4*props.StorageThroughput > props.IOPS {
		l2.Fail(i, fmt.Sprintf("StorageThroughput is %d, more than a quarter of the %d IOPS", props.StorageThroughput, props.IOPS), "Lower it, or raise IOPS.")
	}
}

// setEngine sets what a replica takes from its source.
func (i *DatabaseInstance) setEngine(p *cfnrds.DBInstanceProps, props DatabaseInstanceProps) {
	e := i.engine
	if !l2.Required(i, "Engine", e.name) {
		return
	}
	p.Engine, p.EngineVersion, p.DBName, p.Timezone = e.name, e.full, props.DatabaseName, props.Timezone
	p.AllocatedStorage, p.AllowMajorVersionUpgrade = cmp.Or(p.AllocatedStorage, "100"), l2.Copy(props.AllowMajorVersionUpgrade)
	p.LicenseModel = string(props.LicenseModel)
	if props.Timezone != "" && e.dialect != dialectSQLServer {
		l2.Fail(i, "Timezone is set for "+e.name, "Leave it out, and set the zone in Parameters or an option group: only SQL Server has this field.")
	}

	access := s3Access{props.S3ImportRole, props.S3ExportRole}.withBuckets(i, props.S3ImportBuckets, props.S3ExportBuckets, e.commercial())
	roles := access.associations("s3Import", "s3Export")
	switch {
	case len(roles) == 0:
	case e.commercial():
		roles = access.associations("S3_INTEGRATION", "S3_INTEGRATION")
		option := OptionConfiguration{Name: "S3_INTEGRATION", Version: "1.0"}
		if e.dialect == dialectSQLServer {
			option = OptionConfiguration{Name: "SQLSERVER_BACKUP_RESTORE", Settings: []OptionSetting{{"IAM_ROLE_ARN", roles[0].arn}}}
		}
		group := props.OptionGroup
		if group == nil {
			group = NewOptionGroup(i, "InstanceOptionGroup", OptionGroupProps{Engine: props.Engine})
		}
		group.AddConfiguration(option)
		p.OptionGroupName = group.name
	case e.dialect != dialectPostgres:
		l2.Fail(i, e.name+" cannot import from S3 or export to it", "Leave out the S3 buckets and roles.")
	}
	p.AssociatedRoles = l2.Map(roles, func(r associatedRole) cfnrds.DBInstance_DBInstanceRole {
		return cfnrds.DBInstance_DBInstanceRole{FeatureName: r.feature, RoleArn: r.arn}
	})
}

// finish makes the resource, and what refers to it.
func (i *DatabaseInstance) finish(p cfnrds.DBInstanceProps, props DatabaseInstanceProps, user login) {
	p.MasterUsername, p.MasterUserPassword = user.username, user.password
	if user.key != nil {
		p.MasterUserSecret = &cfnrds.DBInstance_MasterUserSecret{KmsKeyId: user.key.ARN()}
	}
	i.l1 = cfnrds.NewDBInstance(i, "Resource", p)
	i.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicySnapshot))
	i.setIdentifier("db", i.l1.Ref())
	i.resourceID, i.portText = i.l1.AttrDbiResourceId(), i.l1.AttrEndpointPort()
	i.endpoint = Endpoint{i.l1.AttrEndpointAddress(), cdk.AsInt(i, i.portText)}
	i.listenOn(i.endpoint.Port)
	i.useSecret(user, i.l1.AttrMasterUserSecretSecretArn())
	i.exportLogs("instance", props.CloudWatchLogsExports, props.CloudWatchLogsRetention, props.CloudWatchLogsRetentionRole)
}

// L1 returns the CloudFormation resource, or nil for an imported instance.
func (i *DatabaseInstance) L1() *cfnrds.DBInstance { return i.l1 }

// Engine returns the instance's software, or zero if that is not known.
func (i *DatabaseInstance) Engine() InstanceEngine { return InstanceEngine{i.engine} }

// ResourceID returns the ID that stays when the instance is renamed, or "" if it is not known.
func (i *DatabaseInstance) ResourceID() string { return i.resourceID }

// Endpoint returns where the instance listens.
func (i *DatabaseInstance) Endpoint() Endpoint { return i.endpoint }

// DBInstanceEndpointAddress returns the instance's host name.
func (i *DatabaseInstance) DBInstanceEndpointAddress() string { return i.endpoint.Hostname }

// DBInstanceEndpointPort returns the instance's port, as text.
func (i *DatabaseInstance) DBInstanceEndpointPort() string { return i.portText }

// AsSecretAttachmentTarget lets a secret be attached to the instance.
func (i *DatabaseInstance) AsSecretAttachmentTarget() secretsmanager.SecretAttachmentTargetProps {
	return secretsmanager.SecretAttachmentTargetProps{TargetID: i.identifier, TargetType: secretsmanager.AttachmentTargetTypeRDSDBInstance}
}

// GrantConnect lets g sign in as a database user with an IAM token, and turns IAM
// authentication on. If dbUser is empty, it is the user in the instance's secret.
func (i *DatabaseInstance) GrantConnect(g iam.Grantee, dbUser string) *iam.Grant {
	if i.l1 != nil {
		if !l2.Or(i.l1.Props.EnableIAMDatabaseAuthentication, true) {
			l2.Fail(i, "GrantConnect is called, but IAMAuthentication is false", "Leave IAMAuthentication out, or set it to true.")
		}
		i.l1.Props.EnableIAMDatabaseAuthentication = new(true)
	}
	l2.Required(i, "InstanceResourceID", i.resourceID)
	if dbUser == "" && i.secret != nil {
		dbUser = field(i.secret, "username")
	}
	return grantConnect(i, g, i.resourceID, dbUser)
}

// OnEvent adds a rule for the events that RDS sends about the instance.
func (i *DatabaseInstance) OnEvent(id string, o events.OnEventOptions) *events.Rule {
	rule := events.NewRule(i, id, events.RuleProps{RuleName: o.RuleName, Description: o.Description, EventPattern: o.EventPattern, CrossStackScope: o.CrossStackScope})
	rule.AddEventPattern(events.EventPattern{Source: []string{"aws.rds"}, Resources: []string{i.arn}})
	rule.AddTarget(o.Target)
	return rule
}

// ApplyRemovalPolicy says what becomes of the instance when it leaves its stack.
func (i *DatabaseInstance) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(i, i.l1, policy)
}
