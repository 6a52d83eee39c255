package service

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

const (
	secretType     = "AWS::SecretsManager::Secret"
	attachmentType = "AWS::SecretsManager::SecretTargetAttachment"
)

func secretModels() map[string]model {
	return map[string]model{
		secretType:                              {generated: "${logical}-${upper:12}", id: "${in:secretsmanager}:secret:${name}-${upper:6}", unique: "${name}"},
		attachmentType:                          {id: "${SecretId}", unique: notUnique},
		"AWS::SecretsManager::ResourcePolicy":   {id: "${SecretId}"},
		"AWS::SecretsManager::RotationSchedule": {id: "${SecretId}"},
	}
}

// attachedKeys are what attaching a secret to a database adds to it.
var attachedKeys = []string{"engine", "host", "port", "dbname", "dbInstanceIdentifier", "dbClusterIdentifier"}

// SecretValue resolves the key of a secretsmanager dynamic reference:
// secret-id:SecretString:json-key:version-stage:version-id. A secret that no
// stack made is taken on trust, and reads as a placeholder.
func SecretValue(h Host, account, region, reference string) (string, error) {
	parts := strings.Split(reference, ":")
	if parts[0] == "arn" && len(parts) > 6 {
		region, account, parts = parts[3], parts[4], parts[6:]
	}
	name := parts[0]
	secret := h.Holder(identityKey(secretType, account, region, name))
	if i := strings.LastIndexByte(name, '-'); secret == nil && i > 0 && strings.HasPrefix(reference, "arn:") {
		secret = h.Holder(identityKey(secretType, account, region, name[:i]))
	}
	const unseen = "secret-" + intrinsic.Placeholder
	if secret == nil {
		return unseen, nil
	}
	value := secretString(secret)
	if len(parts) < 3 || parts[2] == "" {
		return value, nil
	}
	var fields map[string]any
	decoder := json.NewDecoder(strings.NewReader(value))
	decoder.UseNumber()
	if decoder.Decode(&fields) != nil {
		return "", cause.New(cause.InvalidProperty, "Could not parse SecretString JSON")
	}
	if text, ok := template.Text(fields[parts[2]]); ok {
		return text, nil
	}
	if slices.Contains(attachedKeys, parts[2]) {
		return unseen, nil
	}
	return "", cause.New(cause.InvalidProperty, "Could not find a value associated with JSONKey in SecretString")
}

func secretString(r *Resource) string {
	if r.Properties["GenerateSecretString"] == nil {
		return r.text("SecretString")
	}
	length, err := strconv.Atoi(r.text("GenerateSecretString/PasswordLength"))
	if err != nil || length < 1 || length > 4096 {
		length = 32
	}
	password := madeUp(r.Seed, alphabets["lower"]+alphabets["upper"], length)
	var fields map[string]any
	if json.Unmarshal([]byte(r.text("GenerateSecretString/SecretStringTemplate")), &fields) != nil || fields == nil {
		return password
	}
	fields[r.text("GenerateSecretString/GenerateStringKey")] = password
	return intrinsic.JSON(fields)
}

// secureProperties are the only ones that may hold an ssm-secure reference.
var secureProperties = map[string][]string{
	"AWS::DirectoryService::MicrosoftAD":   {"Password"},
	"AWS::DirectoryService::SimpleAD":      {"Password"},
	"AWS::ElastiCache::ReplicationGroup":   {"AuthToken"},
	"AWS::IAM::User":                       {"LoginProfile/Password"},
	"AWS::KinesisFirehose::DeliveryStream": {"RedshiftDestinationConfiguration/Password"},
	"AWS::OpsWorks::App":                   {"AppSource/Password"},
	"AWS::OpsWorks::Stack":                 {"CustomCookbooksSource/Password", "RdsDbInstances/DbPassword"},
	"AWS::RDS::DBCluster":                  {"MasterUserPassword"},
	"AWS::RDS::DBInstance":                 {"MasterUserPassword"},
	"AWS::Redshift::Cluster":               {"MasterUserPassword"},
}

// AcceptsSecureString tells whether a property may hold an ssm-secure reference.
func AcceptsSecureString(typeName string, path []string) bool {
	return slices.Contains(secureProperties[typeName], strings.Join(path, "/"))
}
