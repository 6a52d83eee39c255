package dynamodb

import (
	"maps"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// TableEncryptionV2 says whose keys encrypt a [TableV2]. With the zero value, DynamoDB's own do.
type TableEncryptionV2 struct {
	kind           TableEncryption
	tableKey       *kms.Key
	replicaKeyARNs map[string]string
}

// TableEncryptionV2DynamoOwnedKey uses DynamoDB's own key, free of charge.
func TableEncryptionV2DynamoOwnedKey() TableEncryptionV2 {
	return TableEncryptionV2{kind: TableEncryptionDefault}
}

// TableEncryptionV2AWSManagedKey uses the account's key aws/dynamodb.
func TableEncryptionV2AWSManagedKey() TableEncryptionV2 {
	return TableEncryptionV2{kind: TableEncryptionAWSManaged}
}

// TableEncryptionV2CustomerManagedKey uses tableKey in the stack's region. Each other
// region needs the ARN of a key there in replicaKeyARNs.
func TableEncryptionV2CustomerManagedKey(tableKey *kms.Key, replicaKeyARNs map[string]string) TableEncryptionV2 {
	return TableEncryptionV2{TableEncryptionCustomerManaged, tableKey, maps.Clone(replicaKeyARNs)}
}

func (e TableEncryptionV2) render() *cfndynamodb.GlobalTable_SSESpecification {
	switch e.kind {
	case "":
		return nil
	case TableEncryptionDefault:
		return &cfndynamodb.GlobalTable_SSESpecification{SSEEnabled: new(false)}
	}
	return &cfndynamodb.GlobalTable_SSESpecification{SSEEnabled: new(true), SSEType: "KMS"}
}

func (t *TableV2) replicaEncryption(region string) *cfndynamodb.GlobalTable_ReplicaSSESpecification {
	if t.encryption.kind != TableEncryptionCustomerManaged {
		return nil
	}
	arn := t.encryption.replicaKeyARNs[region]
	switch {
	case region != t.env.Region:
		if arn == "" {
			l2.Fail(t, "the replica in "+region+" has no key", "Give TableEncryptionV2CustomerManagedKey the ARN of a key in that region.")
		}
	case cdk.IsUnresolved(region):
		l2.Fail(t, "a customer managed key needs a stack whose region is known", "Set Env.Region on the stack.")
	case arn != "":
		l2.Fail(t, "the keys of the replicas include one for "+region+", the stack's own region", "Leave it out: the table's key is used there.")
	case l2.Required(t, "the table's key", t.key):
		arn = t.key.ARN()
	}
	return &cfndynamodb.GlobalTable_ReplicaSSESpecification{KMSMasterKeyId: arn}
}
