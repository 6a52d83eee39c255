package rds

import (
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	flagLowerCaseIdentifier = "@aws-cdk/aws-rds:lowercaseDbIdentifier"

	servicePrincipal = iam.ServicePrincipal("rds.amazonaws.com")
)

// Endpoint is where a database listens.
type Endpoint struct {
	Hostname string
	Port     int
}

// SocketAddress returns "hostname:port".
func (e Endpoint) SocketAddress() string { return e.Hostname + ":" + strconv.Itoa(e.Port) }

// database is what instances and clusters have in common.
type database struct {
	self interface {
		cdk.Scope
		secretsmanager.SecretAttachmentTarget
	}
	engine                      engine
	identifier, arn, resourceID string
	physicalName                *cdk.PhysicalName
	vpc                         *ec2.VPC
	subnets                     ec2.SubnetSelection
	groups                      []*ec2.SecurityGroup
	connections                 *ec2.Connections
	secret                      *secretsmanager.Secret
	managedSecret               bool
	logGroups                   map[string]*logs.LogGroup
}

// Identifier returns the database's name in RDS.
func (d *database) Identifier() string { return d.identifier }

// ARN returns the database's ARN.
func (d *database) ARN() string { return d.arn }

// VPC returns the database's network, or nil if the database is imported.
func (d *database) VPC() *ec2.VPC { return d.vpc }

// Connections opens the database to others. Its default port is the database's.
func (d *database) Connections() *ec2.Connections { return d.connections }

// Secret returns the secret with the master user's password, or nil if none is known.
func (d *database) Secret() *secretsmanager.Secret { return d.secret }

// CloudWatchLogGroups returns the groups of the exported logs, by the names in CloudWatchLogsExports.
func (d *database) CloudWatchLogGroups() map[string]*logs.LogGroup { return d.logGroups }

// nameProperty returns the identifier that the user gave, as the template takes it.
func (d *database) nameProperty(prop, given string) string {
	if given != cdk.GenerateNameIfNeeded {
		l2.Matches(d.self, prop, given, `^[A-Za-z](-?[A-Za-z0-9])*$`, "letters, digits and single hyphens, with a letter first and no hyphen last")
	}
	if cdk.FeatureEnabled(d.self, flagLowerCaseIdentifier) {
		given = lowerCase(given)
	}
	d.physicalName = cdk.NewPhysicalName(d.self, given)
	return d.physicalName.Property()
}

func (d *database) setIdentifier(kind, identifier string) {
	arnOf := func(name string) string {
		return cdk.StackOf(d.self).FormatARN(cdk.ARN{Service: "rds", Resource: kind, ResourceName: name, Format: cdk.ARNFormatColonResourceName})
	}
	d.identifier, d.arn = identifier, arnOf(identifier)
	if d.physicalName != nil {
		d.identifier, d.arn = d.physicalName.Name(identifier), d.physicalName.Derived(d.arn, arnOf)
	}
}

func (d *database) listenOn(port int) {
	props := ec2.ConnectionsProps{SecurityGroups: d.groups}
	if port != 0 {
		props.DefaultPort = ec2.PortTCP(port)
	}
	d.connections = ec2.NewConnections(props)
}

// subnetGroupOr returns the name of the given group, or of a new one.
func (d *database) subnetGroupOr(id string, given *SubnetGroup, description string, policy cdk.RemovalPolicy) string {
	if given != nil {
		return given.name
	}
	if d.vpc == nil {
		return ""
	}
	props := SubnetGroupProps{Description: description, VPC: d.vpc, VPCSubnets: d.subnets}
	if policy == cdk.RemovalPolicyRetain {
		props.RemovalPolicy = policy
	}
	return NewSubnetGroup(d.self, id, props).name
}

// publicAccess says whether an instance gets a public address, or nil to leave that to RDS.
func (d *database) publicAccess(given *bool) *bool {
	if given != nil || d.subnets.IsZero() {
		return l2.Copy(given)
	}
	return new(d.subnets.SubnetType == ec2.SubnetTypePublic)
}

// useSecret attaches the user's secret, or imports the one that RDS keeps at managedARN.
func (d *database) useSecret(user login, managedARN string) {
	if d.managedSecret = user.managed; user.managed {
		d.secret = secretsmanager.SecretFromAttributes(d.self, "ManagedSecret", secretsmanager.SecretAttributes{SecretCompleteARN: managedARN, EncryptionKey: user.key})
	} else if user.secret != nil {
		d.secret = user.secret.Attach(d.self)
	}
}

// domainRoleName returns the role with which RDS joins a directory, if there is one.
func (d *database) domainRoleName(id, domain string, role *iam.Role) string {
	if domain == "" {
		if role != nil {
			l2.Fail(d.self, "DomainRole is set without Domain", "Set Domain, or leave the role out.")
		}
		return ""
	}
	if role == nil {
		role = iam.NewRole(d.self, id, iam.RoleProps{
			AssumedBy:       iam.CompositePrincipal{servicePrincipal, iam.ServicePrincipal("directoryservice.rds.amazonaws.com")},
			ManagedPolicies: []iam.ManagedPolicyRef{iam.AWSManagedPolicy("service-role/AmazonRDSDirectoryServiceAccess")},
		})
	}
	return role.Name()
}

func grantConnect(scope cdk.Scope, g iam.Grantee, resourceID, dbUser string) *iam.Grant {
	if !l2.Required(scope, "the grantee", g) || !l2.Required(scope, "the database user", dbUser) {
		return iam.NewGrant()
	}
	arn := cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "rds-db", Resource: "dbuser", ResourceName: resourceID + "/" + dbUser, Format: cdk.ARNFormatColonResourceName})
	return iam.GrantOnPrincipal(scope, iam.GrantOptions{Grantee: g, Actions: []string{"rds-db:connect"}, ResourceARNs: []string{arn}})
}

// securityGroupsOr returns the given groups, or else a new one.
func securityGroupsOr(scope cdk.Scope, id string, given []*ec2.SecurityGroup, vpc *ec2.VPC, description string) []*ec2.SecurityGroup {
	if len(given) > 0 || vpc == nil {
		return l2.MapRequired(scope, "SecurityGroups", given, func(g *ec2.SecurityGroup) *ec2.SecurityGroup { return g })
	}
	return []*ec2.SecurityGroup{ec2.NewSecurityGroup(scope, id, ec2.SecurityGroupProps{VPC: vpc, Description: description})}
}

func lowerCase(name string) string {
	if cdk.IsUnresolved(name) {
		return name
	}
	return strings.ToLower(name)
}

func keyARN(key *kms.Key) string {
	if key == nil {
		return ""
	}
	return key.ARN()
}

// onIf returns true if the condition holds, and else what the user gave.
func onIf(condition bool, given *bool) *bool {
	if condition {
		return new(true)
	}
	return l2.Copy(given)
}

func deletionProtection(given *bool, policy cdk.RemovalPolicy) *bool {
	return onIf(given == nil && policy == cdk.RemovalPolicyRetain, given)
}

func networkType(scope cdk.Scope, t NetworkType) string {
	return l2.OneOf(scope, "NetworkType", t, NetworkTypeIPv4, NetworkTypeDual, NetworkTypeIPv6)
}

func lifecycleSupport(scope cdk.Scope, s EngineLifecycleSupport) string {
	return l2.OneOf(scope, "EngineLifecycleSupport", s, EngineLifecycleSupportOpenSourceRDSExtendedSupport, EngineLifecycleSupportOpenSourceRDSExtendedSupportDisabled)
}
