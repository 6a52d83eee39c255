package dynamodb

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// Without this flag, the table's policy also holds in replicas that have none.
const flagPolicyPerReplica = "@aws-cdk/aws-dynamodb:resourcePolicyPerReplica"

// StreamResourcePolicy returns the policy of the stream in the stack's region, or nil if it has none so far.
func (t *TableV2) StreamResourcePolicy() *iam.PolicyDocument { return t.streamPolicy }

// AddToStreamResourcePolicy adds a statement to the policy of the stream in the stack's
// region, unless the table is imported.
func (t *TableV2) AddToStreamResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if t.l1 == nil {
		return iam.AddResult{}
	}
	if t.streamPolicy == nil {
		t.streamPolicy = &iam.PolicyDocument{}
		t.updatePolicies()
	}
	t.streamPolicy.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: t}
}

func (t *TableV2) ensurePolicy() *iam.PolicyDocument {
	if t.document == nil {
		t.document = &iam.PolicyDocument{}
		t.updatePolicies()
	}
	return t.document
}

func (t *TableV2) updatePolicies() {
	shared := !cdk.FeatureEnabled(t, flagPolicyPerReplica)
	for _, spec := range t.eachReplica {
		if spec.Region == t.env.Region {
			spec.ResourcePolicy, spec.ReplicaStreamSpecification = replicaPolicy(t.document), replicaStream(t.streamPolicy)
		} else if shared && spec.ResourcePolicy == nil {
			spec.ResourcePolicy = replicaPolicy(t.document)
		}
	}
}

func replicaPolicy(document *iam.PolicyDocument) *cfndynamodb.GlobalTable_ResourcePolicy {
	if document == nil {
		return nil
	}
	return &cfndynamodb.GlobalTable_ResourcePolicy{PolicyDocument: document}
}

func replicaStream(document *iam.PolicyDocument) *cfndynamodb.GlobalTable_ReplicaStreamSpecification {
	if document == nil {
		return nil
	}
	return &cfndynamodb.GlobalTable_ReplicaStreamSpecification{ResourcePolicy: replicaPolicy(document)}
}
