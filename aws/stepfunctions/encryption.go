package stepfunctions

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnstepfunctions"
)

// EncryptionConfiguration says which key encrypts the data of a state machine or an
// activity. The zero value leaves it to Step Functions, which uses a key of AWS.
type EncryptionConfiguration struct {
	kind  string
	key   *kms.Key
	reuse time.Duration
}

const customerManaged = "CUSTOMER_MANAGED_KMS_KEY"

// AWSOwnedEncryptionConfiguration says outright that a key of AWS is used.
func AWSOwnedEncryptionConfiguration() EncryptionConfiguration {
	return EncryptionConfiguration{kind: "AWS_OWNED_KEY"}
}

// CustomerManagedEncryptionConfiguration uses your key. A data key is reused for 1 to
// 15 minutes, in whole seconds; if dataKeyReusePeriod is 0, for 5.
func CustomerManagedEncryptionConfiguration(key *kms.Key, dataKeyReusePeriod time.Duration) EncryptionConfiguration {
	return EncryptionConfiguration{customerManaged, key, cmp.Or(dataKeyReusePeriod, 5*time.Minute)}
}

// KMSKey returns your key, or nil if there is none.
func (e EncryptionConfiguration) KMSKey() *kms.Key { return e.key }

func (e EncryptionConfiguration) render(scope cdk.Scope) *cfnstepfunctions.StateMachine_EncryptionConfiguration {
	if e.kind == "" {
		return nil
	}
	config := &cfnstepfunctions.StateMachine_EncryptionConfiguration{Type: e.kind}
	if e.kind == customerManaged && l2.Required(scope, "the key of EncryptionConfiguration", e.key) {
		config.KmsKeyId = e.key.ARN()
		config.KmsDataKeyReusePeriodSeconds = l2.Span{Unit: time.Second, Least: time.Minute, Most: 15 * time.Minute}.Unless0(scope, "the data key's reuse period", e.reuse)
	}
	return config
}

func encryptionContext(key, value string) iam.Conditions {
	return iam.Conditions{"StringEquals": {"kms:EncryptionContext:" + key: value}}
}

// allowKey lets the state machine use its key for its own data and, if it logs, for that.
func (m *StateMachine) allowKey(key *kms.Key, name string, logged bool) {
	if name == "" {
		cdk.AnnotationsOf(m).AddWarning("stepfunctions:encryptionNeedsName", "The role may use the key only for a state machine of a known name. Set StateMachineName.")
	}
	m.AddToRolePolicy(iam.PolicyStatement{
		Actions: []string{"kms:Decrypt", "kms:GenerateDataKey"}, Resources: []string{key.ARN()},
		Conditions: encryptionContext("aws:states:stateMachineArn", formatARN(m, "stateMachine", "")+":"+name),
	})
	if logged {
		m.AddToRolePolicy(iam.PolicyStatement{
			Actions: []string{"kms:GenerateDataKey"}, Resources: []string{key.ARN()},
			Conditions: encryptionContext("SourceArn", cdk.StackOf(m).FormatARN(cdk.ARN{Service: "logs", Resource: "*"})),
		})
		key.AddToResourcePolicy(iam.PolicyStatement{
			Actions: []string{"kms:Decrypt*"}, Resources: []string{"*"}, Principals: []iam.Principal{iam.ServicePrincipal("delivery.logs.amazonaws.com")},
		})
	}
}
