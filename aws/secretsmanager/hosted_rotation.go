package secretsmanager

import (
	"cmp"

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
}

// HostedRotation is a rotation function that AWS provides, through a transform.
type HostedRotation struct {
	kind      string
	multiUser bool
	options   MultiUserHostedRotationOptions
}

func singleUser(engine string, options SingleUserHostedRotationOptions) *HostedRotation {
	return &HostedRotation{engine + "SingleUser", false, MultiUserHostedRotationOptions{FunctionName: options.FunctionName, ExcludeCharacters: options.ExcludeCharacters}}
}

func multiUser(engine string, options MultiUserHostedRotationOptions) *HostedRotation {
	return &HostedRotation{engine + "MultiUser", true, options}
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
	return function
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
