package rds

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// s3Access is the roles with which an engine reads and writes buckets. Either may be nil.
type s3Access struct{ importRole, exportRole *iam.Role }

// withBuckets makes the roles for buckets. Some engines can have only one role for both directions.
func (a s3Access) withBuckets(scope cdk.Scope, imports, exports []*s3.Bucket, oneRole bool) s3Access {
	newRole := func(id string) *iam.Role { return iam.NewRole(scope, id, iam.RoleProps{AssumedBy: servicePrincipal}) }
	if len(imports) > 0 && l2.NotBoth(scope, "S3ImportRole", a.importRole != nil, "S3ImportBuckets", true) {
		if a.importRole = a.exportRole; !oneRole || a.importRole == nil {
			a.importRole = newRole("S3ImportRole")
		}
		l2.MapRequired(scope, "S3ImportBuckets", imports, func(b *s3.Bucket) *iam.Grant { return b.GrantRead(a.importRole) })
	}
	if len(exports) > 0 && l2.NotBoth(scope, "S3ExportRole", a.exportRole != nil, "S3ExportBuckets", true) {
		if a.exportRole = a.importRole; !oneRole || a.exportRole == nil {
			a.exportRole = newRole("S3ExportRole")
		}
		l2.MapRequired(scope, "S3ExportBuckets", exports, func(b *s3.Bucket) *iam.Grant { return b.GrantReadWrite(a.exportRole) })
	}
	if oneRole && a.importRole != nil && a.exportRole != nil && a.importRole.ARN() != a.exportRole.ARN() {
		l2.Fail(scope, "S3ImportRole and S3ExportRole differ, but the engine takes only one role", "Use the same role for both.")
	}
	return a
}

type associatedRole struct{ feature, arn string }

// associations lists the roles under the engine's names for the two features, each pair once.
func (a s3Access) associations(importFeature, exportFeature string) []associatedRole {
	var roles []associatedRole
	if a.importRole != nil {
		roles = append(roles, associatedRole{importFeature, a.importRole.ARN()})
	}
	if a.exportRole != nil {
		if role := (associatedRole{exportFeature, a.exportRole.ARN()}); len(roles) == 0 || roles[0] != role {
			roles = append(roles, role)
		}
	}
	return roles
}

// setAuroraMySQLParameters names the roles in the cluster's parameters, where that engine looks for them.
func (a s3Access) setAuroraMySQLParameters(group *ParameterGroup, oneRole bool) {
	importKey, exportKey := "aurora_load_from_s3_role", "aurora_select_into_s3_role"
	if oneRole {
		importKey, exportKey = "aws_default_s3_role", "aws_default_s3_role"
	}
	for _, role := range a.associations(importKey, exportKey) {
		group.AddParameter(role.feature, role.arn)
	}
}
