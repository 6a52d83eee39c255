package service_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func TestUpdatesThatServicesRefuse(t *testing.T) {
	a, b, c := index("aaa", "HASH", "ALL"), index("bbb", "HASH", "ALL"), index("ccc", "HASH", "ALL")
	const (
		indexes  = "GlobalSecondaryIndexes: [§]"
		replicas = "Replicas: [{Region: eu-west-1}, "
		pool     = "Cognito::UserPool "
		database = "RDS::DBInstance "
	)
	runTrials(t, cause.UpdateNotAllowed, map[string]trial{
		"two new indexes":    changed(keyedTable+indexes, a, b+","+a, a+","+b+","+c, "more than one GSI"),
		"index renamed":      changed(keyedTable+indexes, a, "", b, "more than one GSI"),
		"index keys":         changed(keyedTable+indexes, a+","+b, b+","+a, index("aaa", "RANGE", "ALL")+","+b, "index aaa"),
		"index projection":   changed(keyedTable+indexes, a, "", index("aaa", "HASH", "KEYS_ONLY"), "index aaa"),
		"global table":       changed(globalTable+replicas+"], "+indexes, a, a+","+b, b+","+c, "more than one GSI"),
		"local index":        changed(keyedTable+"LocalSecondaryIndexes: [§]", a+","+b, b+","+a, a, "Local secondary"),
		"replicas":           changed(globalTable+replicas+"§]", " ", "{Region: us-east-1}", "{Region: us-east-1}, {Region: us-east-2}", "one replica"),
		"time to live":       changed(keyedTable+"TimeToLiveSpecification: {§}", "Enabled: true, AttributeName: a", "Enabled: false, AttributeName: a", "Enabled: true, AttributeName: b", "time to live"),
		"sign-in":            changed(pool+"UsernameAttributes: [§]", "email, phone_number", "phone_number, email", "email", "UsernameAttributes"),
		"case of user names": changed(pool+"§", "UserPoolName: p", "UsernameConfiguration: {CaseSensitive: true}", "UsernameConfiguration: {CaseSensitive: false}", "UsernameConfiguration"),
		"attribute changed":  changed(pool+"Schema: [§]", "{Name: a, Mutable: true}", "{Name: b}, {Name: a, Mutable: true}", "{Name: a, Mutable: false}", "modified"),
		"attribute removed":  changed(pool+"Schema: [§]", "{Name: a}", "{Name: a, Required: false}", "{Name: b}", "deleted"),
		"attribute required": changed(pool+"Schema: [§]", " ", "{Name: a}", "{Name: email, Required: true}", "required"),
		"storage":            changed(database+"AllocatedStorage: §", "100", "200", "20", "reduced"),
		"major upgrade":      changed(database+"Engine: postgres, EngineVersion: §", "'15.4'", "'16.1', AllowMajorVersionUpgrade: true", "'16.1'", "AllowMajor"),
		"MySQL upgrade":      changed(database+"Engine: mysql, EngineVersion: §", "8.0.35", "8.0.40", "8.4.3", "AllowMajor"),
		"downgrade":          changed("RDS::DBCluster Engine: aurora-postgresql, EngineVersion: §", "'15.4'", "'16.1'", "'14.9'", "earlier"),
		"volume":             changed("EC2::Volume AvailabilityZone: z, Size: §", "10", "20", "5", "reduced"),
		"key spec":           changed("KMS::Key §", "Enabled: true", "KeySpec: SYMMETRIC_DEFAULT", "KeySpec: RSA_2048", "KeySpec"),
		"log class":          changed("Logs::LogGroup §", " ", "LogGroupClass: STANDARD", "LogGroupClass: INFREQUENT_ACCESS", "LogGroupClass"),
		"public key":         changed("CloudFront::PublicKey PublicKeyConfig: {Name: n, CallerReference: c, EncodedKey: §}", "a", "a, Comment: c", "b", "EncodedKey"),
		"Kubernetes":         changed("EKS::Cluster RoleArn: r, ResourcesVpcConfig: {SubnetIds: [s]}, Version: §", "'1.30'", "'1.31'", "'1.32'", "one minor"),
		"parameter tier":     changed("SSM::Parameter Type: String, Value: v, Tier: §", "Advanced", "Advanced, Description: d", "Standard", "advanced"),
		"CodeDeploy service": changed("ECS::Service DeploymentController: {Type: CODE_DEPLOY}, TaskDefinition: §", "a", "a, DesiredCount: 2", "b", "CODE_DEPLOY"),
	})
}

func TestRollbackMayUndoWhatAnUpdateMayNot(t *testing.T) {
	c := changed("EC2::Volume AvailabilityZone: z, Size: §", "10", "", "", "")
	if got := c.deploy(t, "20; B SNS::Topic Nonsense: !Ref R"); len(got) != 1 || got[0].LogicalID != "B" {
		t.Errorf("failures = %v, want that of B alone", got)
	}
}

func TestProtectedResourcesAreLeftBehind(t *testing.T) {
	trials := map[string]trial{}
	for resource, on := range map[string]string{
		keyedTable:                              "DeletionProtectionEnabled: true",
		"RDS::DBInstance ":                      "DeletionProtection: true",
		"RDS::DBCluster ":                       "DeletionProtection: true",
		"EC2::Instance ":                        "DisableApiTermination: true",
		"Logs::LogGroup ":                       "DeletionProtectionEnabled: true",
		"Cognito::UserPool ":                    "DeletionProtection: ACTIVE",
		globalTable:                             "Replicas: [{Region: eu-west-1, DeletionProtectionEnabled: true}]",
		"ElasticLoadBalancingV2::LoadBalancer ": "LoadBalancerAttributes: [{Key: deletion_protection.enabled, Value: true}]",
	} {
		// The good update removes only the resource that is not protected.
		protected := "; P " + resource + on
		trials[strings.Fields(resource)[0]] = changed("SNS::Topic §", protected+"; U RDS::DBCluster DeletionProtection: false", protected, "", "protected")
	}
	runTrials(t, cause.LeftBehind, trials)
}
