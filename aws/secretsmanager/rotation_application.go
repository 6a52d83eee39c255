package secretsmanager

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// SecretRotationApplication is a rotation function that AWS publishes in the Serverless Application Repository.
type SecretRotationApplication string

// The applications. A single-user one changes a user's password, and a multi-user one alternates between two users.
const (
	SecretRotationApplicationMariaDBRotationSingleUser   SecretRotationApplication = "SecretsManagerRDSMariaDBRotationSingleUser"
	SecretRotationApplicationMariaDBRotationMultiUser    SecretRotationApplication = "SecretsManagerRDSMariaDBRotationMultiUser"
	SecretRotationApplicationMySQLRotationSingleUser     SecretRotationApplication = "SecretsManagerRDSMySQLRotationSingleUser"
	SecretRotationApplicationMySQLRotationMultiUser      SecretRotationApplication = "SecretsManagerRDSMySQLRotationMultiUser"
	SecretRotationApplicationOracleRotationSingleUser    SecretRotationApplication = "SecretsManagerRDSOracleRotationSingleUser"
	SecretRotationApplicationOracleRotationMultiUser     SecretRotationApplication = "SecretsManagerRDSOracleRotationMultiUser"
	SecretRotationApplicationPostgresRotationSingleUser  SecretRotationApplication = "SecretsManagerRDSPostgreSQLRotationSingleUser"
	SecretRotationApplicationPostgresRotationMultiUser   SecretRotationApplication = "SecretsManagerRDSPostgreSQLRotationMultiUser"
	SecretRotationApplicationSQLServerRotationSingleUser SecretRotationApplication = "SecretsManagerRDSSQLServerRotationSingleUser"
	SecretRotationApplicationSQLServerRotationMultiUser  SecretRotationApplication = "SecretsManagerRDSSQLServerRotationMultiUser"
	SecretRotationApplicationRedshiftRotationSingleUser  SecretRotationApplication = "SecretsManagerRedshiftRotationSingleUser"
	SecretRotationApplicationRedshiftRotationMultiUser   SecretRotationApplication = "SecretsManagerRedshiftRotationMultiUser"
	SecretRotationApplicationMongoDBRotationSingleUser   SecretRotationApplication = "SecretsManagerMongoDBRotationSingleUser"
	SecretRotationApplicationMongoDBRotationMultiUser    SecretRotationApplication = "SecretsManagerMongoDBRotationMultiUser"
	SecretRotationApplicationDB2RotationSingleUser       SecretRotationApplication = "SecretsManagerRDSDb2RotationSingleUser"
	SecretRotationApplicationDB2RotationMultiUser        SecretRotationApplication = "SecretsManagerRDSDb2RotationMultiUser"
)

// IsMultiUser reports whether the application needs a master secret.
func (a SecretRotationApplication) IsMultiUser() bool {
	return strings.HasSuffix(string(a), "MultiUser")
}

// byPartition returns the application's ARN and version in each partition that has it.
func (a SecretRotationApplication) byPartition(scope cdk.Scope) map[string]map[string]any {
	versions, known := map[SecretRotationApplication][3]string{
		SecretRotationApplicationMariaDBRotationSingleUser:   {"1.1.670", "1.1.442", "1.1.383"},
		SecretRotationApplicationMariaDBRotationMultiUser:    {"1.1.670", "1.1.441", "1.1.383"},
		SecretRotationApplicationMySQLRotationSingleUser:     {"1.1.671", "1.1.440", "1.1.384"},
		SecretRotationApplicationMySQLRotationMultiUser:      {"1.1.671", "1.1.440", "1.1.383"},
		SecretRotationApplicationOracleRotationSingleUser:    {"1.1.671", "1.1.441", "1.1.382"},
		SecretRotationApplicationOracleRotationMultiUser:     {"1.1.671", "1.1.441", "1.1.383"},
		SecretRotationApplicationPostgresRotationSingleUser:  {"1.1.671", "1.1.440", "1.1.383"},
		SecretRotationApplicationPostgresRotationMultiUser:   {"1.1.671", "1.1.440", "1.1.383"},
		SecretRotationApplicationSQLServerRotationSingleUser: {"1.1.670", "1.1.441", "1.1.383"},
		SecretRotationApplicationSQLServerRotationMultiUser:  {"1.1.671", "1.1.441", "1.1.384"},
		SecretRotationApplicationRedshiftRotationSingleUser:  {"1.1.671", "1.1.441", "1.1.383"},
		SecretRotationApplicationRedshiftRotationMultiUser:   {"1.1.671", "1.1.440", "1.1.383"},
		SecretRotationApplicationMongoDBRotationSingleUser:   {"1.1.671", "1.1.440", "1.1.384"},
		SecretRotationApplicationMongoDBRotationMultiUser:    {"1.1.671", "1.1.441", "1.1.384"},
		SecretRotationApplicationDB2RotationSingleUser:       {"1.1.271", "1.1.242", "1.1.222"},
		SecretRotationApplicationDB2RotationMultiUser:        {"1.1.272", "1.1.240", "1.1.223"},
	}[a]
	if !known {
		l2.Fail(scope, fmt.Sprintf("Application is %q", a), "Use one of the SecretRotationApplication constants.")
	}
	table := map[string]map[string]any{}
	for i, home := range [][2]string{{"aws", "us-east-1:297356227824"}, {"aws-cn", "cn-north-1:193023089310"}, {"aws-us-gov", "us-gov-west-1:023102451235"}} {
		table[home[0]] = map[string]any{"applicationId": "arn:" + home[0] + ":serverlessrepo:" + home[1] + ":applications/" + string(a), "semanticVersion": versions[i]}
	}
	return table
}
