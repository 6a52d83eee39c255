package rds

import (
	"cmp"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnrds"
)

const flagUniqueProxyName = "@aws-cdk/aws-rds:databaseProxyUniqueResourceName"

// ProxyTarget is the database behind a proxy.
type ProxyTarget struct {
	instance *DatabaseInstance
	cluster  *DatabaseCluster
}

// ProxyTargetFromInstance puts a proxy before an instance.
func ProxyTargetFromInstance(instance *DatabaseInstance) ProxyTarget {
	return ProxyTarget{instance: instance}
}

// ProxyTargetFromCluster puts a proxy before a cluster.
func ProxyTargetFromCluster(cluster *DatabaseCluster) ProxyTarget {
	return ProxyTarget{cluster: cluster}
}

// DatabaseProxy pools connections to a database.
type DatabaseProxy struct {
	cdk.Construct
	l1                  *cfnrds.DBProxy
	name, arn, endpoint string
	connections         *ec2.Connections
	secrets             []*secretsmanager.Secret
}

// NewDatabaseProxy adds a proxy, and lets it in to its database.
func NewDatabaseProxy(scope cdk.Scope, id string, props DatabaseProxyProps) *DatabaseProxy {
	return newProxy(scope, id, props.ProxyTarget, props.options())
}

// AddProxy puts a proxy before the instance.
func (i *DatabaseInstance) AddProxy(id string, options DatabaseProxyOptions) *DatabaseProxy {
	return newProxy(i, id, ProxyTargetFromInstance(i), options)
}

// AddProxy puts a proxy before the cluster.
func (c *DatabaseCluster) AddProxy(id string, options DatabaseProxyOptions) *DatabaseProxy {
	return newProxy(c, id, ProxyTargetFromCluster(c), options)
}

func newProxy(scope cdk.Scope, id string, target ProxyTarget, o DatabaseProxyOptions) *DatabaseProxy {
	p := &DatabaseProxy{}
	cdk.Register(p, scope, id)
	name, role := id, o.Role
	if cdk.FeatureEnabled(p, flagUniqueProxyName) {
		name = cdk.UniqueResourceName(p, cdk.UniqueNameOptions{MaxLength: 60})
	}
	if role == nil {
		role = iam.NewRole(p, "IAMRole", iam.RoleProps{AssumedBy: servicePrincipal})
	}
	groups := securityGroupsOr(p, "ProxySecurityGroup", o.SecurityGroups, o.VPC, "SecurityGroup for Database Proxy")
	p.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: groups})
	p.l1 = cfnrds.NewDBProxy(p, "Resource", cfnrds.DBProxyProps{
		DBProxyName:         cmp.Or(o.DBProxyName, name),
		RoleArn:             role.ARN(),
		Auth:                p.useSecrets(o, role),
		DefaultAuthScheme:   l2.OneOf(p, "DefaultAuthScheme", o.DefaultAuthScheme, DefaultAuthSchemeIAMAuth, DefaultAuthSchemeNone),
		RequireTLS:          new(l2.Or(o.RequireTLS, true)),
		DebugLogging:        l2.Copy(o.DebugLogging),
		IdleClientTimeout:   l2.Span{Unit: time.Second, Least: time.Second, Most: 8 * time.Hour}.Unless0(p, "IdleClientTimeout", o.IdleClientTimeout),
		VpcSecurityGroupIds: l2.Map(groups, (*ec2.SecurityGroup).ID),
		VpcSubnetIds:        proxySubnets(p, o.VPC, o.VPCSubnets),
	})
	p.name, p.arn, p.endpoint = p.l1.Ref(), p.l1.AttrDBProxyArn(), p.l1.AttrEndpoint()
	if target.cluster != nil || l2.Required(p, "ProxyTarget", target.instance) {
		p.connectTo(target, o)
	}
	return p
}

func proxySubnets(scope cdk.Scope, vpc *ec2.VPC, selection ec2.SubnetSelection) []string {
	if !l2.Required(scope, "VPC", vpc) {
		return nil
	}
	return vpc.SelectSubnets(selection).SubnetIDs
}

func (p *DatabaseProxy) useSecrets(o DatabaseProxyOptions, role *iam.Role) []cfnrds.DBProxy_AuthFormat {
	if o.DefaultAuthScheme != DefaultAuthSchemeIAMAuth {
		l2.Required(p, "Secrets", o.Secrets)
	}
	iamAuth := "DISABLED"
	if o.IAMAuth {
		iamAuth = "REQUIRED"
	}
	return l2.MapRequired(p, "Secrets", o.Secrets, func(s *secretsmanager.Secret) cfnrds.DBProxy_AuthFormat {
		p.secrets = append(p.secrets, s)
		s.GrantRead(role)
		if key := s.EncryptionKey(); key != nil {
			key.GrantDecrypt(role)
		}
		return cfnrds.DBProxy_AuthFormat{AuthScheme: "SECRETS", IAMAuth: iamAuth, SecretArn: s.ARN(), ClientPasswordAuthType: string(o.ClientPasswordAuthType)}
	})
}

func (p *DatabaseProxy) connectTo(target ProxyTarget, o DatabaseProxyOptions) {
	l2.Between(p, "MaxConnectionsPercent", o.MaxConnectionsPercent, 0, 100)
	l2.Between(p, "MaxIdleConnectionsPercent", l2.Or(o.MaxIdleConnectionsPercent, 0), 0, 100)
	group := cfnrds.NewDBProxyTargetGroup(p, "ProxyTargetGroup", cfnrds.DBProxyTargetGroupProps{
		TargetGroupName: "default", DBProxyName: p.name,
		ConnectionPoolConfigurationInfo: &cfnrds.DBProxyTargetGroup_ConnectionPoolConfigurationInfoFormat{
			ConnectionBorrowTimeout:   l2.Span{Unit: time.Second, Most: time.Hour}.UnlessNil(p, "BorrowTimeout", o.BorrowTimeout),
			InitQuery:                 o.InitQuery,
			MaxConnectionsPercent:     l2.Optional(o.MaxConnectionsPercent),
			MaxIdleConnectionsPercent: l2.Copy(o.MaxIdleConnectionsPercent),
			SessionPinningFilters:     l2.Strings(o.SessionPinningFilters),
		},
	})
	var db *database
	var kind string
	if c := target.cluster; c != nil {
		db, kind, group.Props.DBClusterIdentifiers = &c.database, "Cluster", []string{c.identifier}
		// A cluster can be registered only once its instances are up.
		for _, instance := range c.instances {
			group.Node().AddDependency(instance)
		}
		if c.l1 != nil {
			group.Node().AddDependency(c.l1)
		}
	} else {
		db, kind, group.Props.DBInstanceIdentifiers = &target.instance.database, "Instance", []string{target.instance.identifier}
	}
	db.connections.AllowDefaultPortFrom(p, "Allow connections to the database "+kind+" from the Proxy")

	family := db.engine.EngineFamily()
	p.l1.Props.EngineFamily = family
	authFamily := map[string]string{"MYSQL": "MYSQL_", "POSTGRESQL": "POSTGRES_", "SQLSERVER": "SQL_SERVER_"}[family]
	switch auth := string(o.ClientPasswordAuthType); {
	case db.engine.name == "":
		l2.Fail(p, "the engine of the proxy's database is not known", "Import the database with its Engine.")
	case family == "":
		l2.Fail(p, "RDS has no proxy for "+db.engine.name, "Connect to the database directly.")
	case auth != "" && !cdk.IsUnresolved(auth) && !strings.HasPrefix(auth, authFamily):
		l2.Fail(p, "ClientPasswordAuthType is "+auth+", which "+db.engine.name+" does not have", "Use one of that engine's, or leave it out.")
	}
}

// DatabaseProxyAttributes describes an existing proxy. All but SecurityGroups are required.
type DatabaseProxyAttributes struct {
	DBProxyName, DBProxyARN, Endpoint string
	SecurityGroups                    []*ec2.SecurityGroup
}

// DatabaseProxyFromAttributes imports a proxy.
func DatabaseProxyFromAttributes(scope cdk.Scope, id string, a DatabaseProxyAttributes) *DatabaseProxy {
	p := &DatabaseProxy{name: a.DBProxyName, arn: a.DBProxyARN, endpoint: a.Endpoint}
	cdk.Register(p, scope, id)
	l2.Required(p, "DBProxyName", a.DBProxyName)
	l2.Required(p, "DBProxyARN", a.DBProxyARN)
	l2.Required(p, "Endpoint", a.Endpoint)
	p.connections = ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: securityGroupsOr(p, "", a.SecurityGroups, nil, "")})
	return p
}

// L1 returns the CloudFormation resource, or nil for an imported proxy.
func (p *DatabaseProxy) L1() *cfnrds.DBProxy { return p.l1 }

// Name returns the proxy's name.
func (p *DatabaseProxy) Name() string { return p.name }

// ARN returns the proxy's ARN.
func (p *DatabaseProxy) ARN() string { return p.arn }

// Endpoint returns the proxy's host name.
func (p *DatabaseProxy) Endpoint() string { return p.endpoint }

// Connections opens the proxy to others. It has no default port.
func (p *DatabaseProxy) Connections() *ec2.Connections { return p.connections }

// AsSecretAttachmentTarget lets a secret be attached to the proxy.
func (p *DatabaseProxy) AsSecretAttachmentTarget() secretsmanager.SecretAttachmentTargetProps {
	return secretsmanager.SecretAttachmentTargetProps{TargetID: p.name, TargetType: secretsmanager.AttachmentTargetTypeRDSDBProxy}
}

// GrantConnect lets g sign in to the proxy with an IAM token. dbUser may be empty if the proxy has just one secret.
func (p *DatabaseProxy) GrantConnect(g iam.Grantee, dbUser string) *iam.Grant {
	if dbUser == "" && len(p.secrets) == 1 {
		dbUser = field(p.secrets[0], "username")
	}
	return grantConnect(p, g, cdk.StackOf(p).SplitARN(p.arn, cdk.ARNFormatColonResourceName).ResourceName, dbUser)
}

// ApplyRemovalPolicy says what becomes of the proxy when it leaves its stack.
func (p *DatabaseProxy) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(p, p.l1, policy)
}
