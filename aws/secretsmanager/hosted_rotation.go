package secretsmanager

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsecretsmanager"
)

// awkwardCharacters need quoting in shells or connection strings.
const awkwardCharacters = " %+~`#$&*()|[]{}:;<>?!'/@\"\\"

// SingleUserHostedRotationOptions configures a rotation that changes one user's password.
type SingleUserHostedRotationOptions struct {
	// FunctionName is the name of the function. If empty, CloudFormation chooses one.
	FunctionName string
	// ExcludeCharacters are left out of new passwords. If empty, they are those that the
	// secret excludes, or else most punctuation.
	ExcludeCharacters string
	// VPC holds the function. If nil, it is in none, and the next two must be zero.
	VPC *ec2.VPC
	// VPCSubnets are the private ones if zero.
	VPCSubnets ec2.SubnetSelection
	// SecurityGroups are the function's. If empty, one is made.
	SecurityGroups []*ec2.SecurityGroup
}

// MultiUserHostedRotationOptions configures a rotation that alternates between two users.
type MultiUserHostedRotationOptions struct {
	// MasterSecret holds the credentials that may change those users. It is required.
	MasterSecret *Secret
	// FunctionName is the name of the function. If empty, CloudFormation chooses one.
	FunctionName string
	// ExcludeCharacters are left out of new passwords. If empty, they are those that the
	// secret excludes, or else most punctuation.
	ExcludeCharacters string
	// VPC holds the function. If nil, it is in none, and the next two must be zero.
	VPC *ec2.VPC
	// VPCSubnets are the private ones if zero.
	VPCSubnets ec2.SubnetSelection
	// SecurityGroups are the function's. If empty, one is made.
	SecurityGroups []*ec2.SecurityGroup
}

// HostedRotation is a rotation function that AWS provides, through a transform.
type HostedRotation struct {
	kind        string
	multiUser   bool
	options     MultiUserHostedRotationOptions
	connections *ec2.Connections
	// scope is the schedule, once there is one.
	scope cdk.Scope
}

func singleUser(engine string, options SingleUserHostedRotationOptions) *HostedRotation {
	return &HostedRotation{kind: engine + "SingleUser", options: MultiUserHostedRotationOptions{
		FunctionName: options.FunctionName, ExcludeCharacters: options.ExcludeCharacters,
		VPC: options.VPC, VPCSubnets: options.VPCSubnets, SecurityGroups: options.SecurityGroups,
	}}
}

func multiUser(engine string, options MultiUserHostedRotationOptions) *HostedRotation {
	return &HostedRotation{kind: engine + "MultiUser", multiUser: true, options: options}
}

func (h *HostedRotation) bind(secret *Secret, scope cdk.Scope) *cfnsecretsmanager.RotationSchedule_HostedRotationLambda {
	cdk.StackOf(scope).AddTransform("AWS::SecretsManager-2024-09-16")
	function := &cfnsecretsmanager.RotationSchedule_HostedRotationLambda{
		RotationType:       h.kind,
		RotationLambdaName: h.options.FunctionName,
		KmsKeyArn:          keyARN(secret.key),
		ExcludeCharacters:  cmp.Or(h.options.ExcludeCharacters, secret.ExcludeCharacters(), awkwardCharacters),
	}
	if master := h.options.MasterSecret; h.multiUser && l2.Required(scope, "MasterSecret", master) {
		function.MasterSecretArn, function.MasterSecretKmsKeyArn = master.policyARN, keyARN(master.key)
		master.DenyAccountRootDelete()
	}
	if vpc := h.options.VPC; vpc != nil {
		groups := h.options.SecurityGroups
		if len(groups) == 0 {
			groups = []*ec2.SecurityGroup{ec2.NewSecurityGroup(scope, "SecurityGroup", ec2.SecurityGroupProps{VPC: vpc})}
		}
		function.VpcSubnetIds = strings.Join(vpc.SelectSubnets(h.options.VPCSubnets).SubnetIDs, ",")
		function.VpcSecurityGroupIds = strings.Join(l2.MapRequired(scope, "SecurityGroups", groups, func(g *ec2.SecurityGroup) string {
			h.Connections().AddSecurityGroup(g)
			return g.ID()
		}), ",")
	} else if h.connections != nil || len(h.options.SecurityGroups) > 0 || !h.options.VPCSubnets.IsZero() {
		l2.Fail(scope, "the hosted rotation has subnets, security groups or connections, but no VPC", "Set VPC.")
	}
	h.scope = scope
	return function
}

// Connections lets the function reach the database. It is a mistake without a VPC.
func (h *HostedRotation) Connections() *ec2.Connections {
	if h.scope != nil {
		l2.Required(h.scope, "for Connections, the hosted rotation's VPC", h.options.VPC)
	}
	if h.connections == nil {
		h.connections = ec2.NewConnections(ec2.ConnectionsProps{})
	}
	return h.connections
}

// HostedRotationMySQLSingleUser changes the password of one user of MySQL.
func HostedRotationMySQLSingleUser(options SingleUserHostedRotationOptions) *HostedRotation {
	return singleUser("MySQL", options)
}

// HostedRotationMySQLMultiUser alternates between two users of MySQL.
func HostedRotationMySQLMultiUser(options MultiUserHostedRotationOptions) *HostedRotation {
	return multiUser("MySQL", options)
}

// HostedRotationPostgreSQLSingleUser changes the password of one user of PostgreSQL.
func HostedRotationPostgreSQLSingleUser(options SingleUserHostedRotationOptions) *HostedRotation {
	return singleUser("PostgreSQL", options)
}

// HostedRotationPostgreSQLMultiUser alternates between two users of PostgreSQL.
func HostedRotationPostgreSQLMultiUser(options MultiUserHostedRotationOptions) *HostedRotation {
	return multiUser("PostgreSQL", options)
}

// HostedRotationOracleSingleUser changes the password of one user of Oracle.
func HostedRotationOracleSingleUser(options SingleUserHostedRotationOptions) *HostedRotation {
	return singleUser("Oracle", options)
}

// HostedRotationOracleMultiUser alternates between two users of Oracle.
func HostedRotationOracleMultiUser(options MultiUserHostedRotationOptions) *HostedRotation {
	return multiUser("Oracle", options)
}

// HostedRotationMariaDBSingleUser changes the password of one user of MariaDB.
func HostedRotationMariaDBSingleUser(options SingleUserHostedRotationOptions) *HostedRotation {
	return singleUser("MariaDB", options)
}

// HostedRotationMariaDBMultiUser alternates between two users of MariaDB.
func HostedRotationMariaDBMultiUser(options MultiUserHostedRotationOptions) *HostedRotation {
	return multiUser("MariaDB", options)
}

// HostedRotationSQLServerSingleUser changes the password of one user of SQL Server.
func HostedRotationSQLServerSingleUser(options SingleUserHostedRotationOptions) *HostedRotation {
	return singleUser("SQLServer", options)
}

// HostedRotationSQLServerMultiUser alternates between two users of SQL Server.
func HostedRotationSQLServerMultiUser(options MultiUserHostedRotationOptions) *HostedRotation {
	return multiUser("SQLServer", options)
}

// HostedRotationRedshiftSingleUser changes the password of one user of Redshift.
func HostedRotationRedshiftSingleUser(options SingleUserHostedRotationOptions) *HostedRotation {
	return singleUser("Redshift", options)
}

// HostedRotationRedshiftMultiUser alternates between two users of Redshift.
func HostedRotationRedshiftMultiUser(options MultiUserHostedRotationOptions) *HostedRotation {
	return multiUser("Redshift", options)
}

// HostedRotationMongoDBSingleUser changes the password of one user of MongoDB.
func HostedRotationMongoDBSingleUser(options SingleUserHostedRotationOptions) *HostedRotation {
	return singleUser("MongoDB", options)
}

// HostedRotationMongoDBMultiUser alternates between two users of MongoDB.
func HostedRotationMongoDBMultiUser(options MultiUserHostedRotationOptions) *HostedRotation {
	return multiUser("MongoDB", options)
}
