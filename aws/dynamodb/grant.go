package dynamodb

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// The actions are in aws-cdk-lib's order, which shows when policies are not minimized.
var (
	readActions      = []string{"dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:GetItem", "dynamodb:Scan", "dynamodb:ConditionCheckItem", "dynamodb:DescribeTable"}
	writeActions     = []string{"dynamodb:BatchWriteItem", "dynamodb:PutItem", "dynamodb:UpdateItem", "dynamodb:DeleteItem", "dynamodb:DescribeTable"}
	readWriteActions = slices.Concat(readActions[:len(readActions)-1], writeActions)
	recordActions    = []string{"dynamodb:GetRecords", "dynamodb:GetShardIterator"}
	keyReadActions   = []string{"kms:Decrypt", "kms:DescribeKey"}
	keyWriteActions  = []string{"kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*"}
)

// Grant lets g do those actions to the table and its indexes, but not to its key.
// A grant on a [Table] covers indexes that are added later; one on a [TableV2] covers
// indexes only if the table already has one.
func (t *base) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	if !t.admits(g) {
		return iam.NewGrant()
	}
	return t.grantOnTable(g, actions, t.resourceARNs())
}

// GrantReadData lets g read items from the table and its indexes, and decrypt with its key.
func (t *base) GrantReadData(g iam.Grantee) *iam.Grant {
	return t.grantData(g, dataAccess{table: readActions, key: keyReadActions, keyFirst: true, records: true})
}

// GrantWriteData lets g put, update and delete items, and use the table's key.
func (t *base) GrantWriteData(g iam.Grantee) *iam.Grant {
	return t.grantData(g, dataAccess{table: writeActions, key: keyWriteActions, keyFirst: t.global})
}

// GrantReadWriteData lets g read and write items, and use the table's key.
func (t *base) GrantReadWriteData(g iam.Grantee) *iam.Grant {
	return t.grantData(g, dataAccess{table: readWriteActions, key: keyWriteActions, keyFirst: t.global, records: true})
}

// GrantFullAccess lets g do anything to the table, deleting it included, and use its key.
func (t *base) GrantFullAccess(g iam.Grantee) *iam.Grant {
	return t.grantData(g, dataAccess{table: []string{"dynamodb:*"}, key: keyWriteActions, keyFirst: t.global})
}

// GrantOnKey lets g do those actions to the table's key. It does nothing if there is none.
func (t *base) GrantOnKey(g iam.Grantee, actions ...string) *iam.Grant {
	if t.key == nil {
		return iam.NewGrant()
	}
	return t.key.Grant(g, actions...)
}

// GrantStream lets g do those actions to the table's stream, but not to its key.
func (t *base) GrantStream(g iam.Grantee, actions ...string) *iam.Grant {
	if !t.hasStream(g) {
		return iam.NewGrant()
	}
	return iam.GrantOnPrincipal(t, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{t.streamARN}})
}

// GrantTableListStreams lets g list streams.
func (t *base) GrantTableListStreams(g iam.Grantee) *iam.Grant {
	if t.global {
		return t.GrantStream(g, "dynamodb:ListStreams")
	}
	if !t.hasStream(g) {
		return iam.NewGrant()
	}
	return iam.GrantOnPrincipal(t, iam.GrantOptions{Grantee: g, Actions: []string{"dynamodb:ListStreams"}, ResourceARNs: []string{"*"}})
}

// GrantStreamRead lets g find and read the table's stream, and decrypt with its key.
func (t *base) GrantStreamRead(g iam.Grantee) *iam.Grant {
	if !t.hasStream(g) {
		return iam.NewGrant()
	}
	t.GrantTableListStreams(g)
	t.GrantOnKey(g, keyReadActions...)
	return t.GrantStream(g, "dynamodb:DescribeStream", "dynamodb:GetRecords", "dynamodb:GetShardIterator")
}

type dataAccess struct {
	table, key []string
	// keyFirst keeps aws-cdk-lib's order of statements.
	keyFirst bool
	// records adds the stream actions, which a table's own policy may not hold.
	records bool
}

func (t *base) grantData(g iam.Grantee, access dataAccess) *iam.Grant {
	if !t.admits(g) {
		return iam.NewGrant()
	}
	if access.keyFirst {
		t.GrantOnKey(g, access.key...)
	}
	arns := t.resourceARNs()
	grant := t.grantOnTable(g, access.table, arns)
	if !access.keyFirst {
		t.GrantOnKey(g, access.key...)
	}
	if access.records {
		iam.GrantOnPrincipal(t, iam.GrantOptions{Grantee: g, Actions: recordActions, ResourceARNs: arns})
	}
	return grant
}

func (t *base) grantOnTable(g iam.Grantee, actions, arns []string) *iam.Grant {
	return iam.GrantOnPrincipalOrResource(t, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: arns, ResourceSelfARNs: []string{"*"}})
}

// resourceARNs gives each grant on a Table a token of its own for the indexes, so that
// policies merge the statements that aws-cdk-lib's do.
func (t *base) resourceARNs() []string {
	switch {
	case t.global && t.hasIndex:
		return []string{t.arn, t.arn + "/index/*"}
	case t.global:
		return []string{t.arn}
	}
	return []string{t.arn, cdk.Lazy(t, func() any {
		if !t.hasIndex {
			return nil
		}
		return t.arn + "/index/*"
	})}
}

// admits refuses the service principals that DynamoDB would reject in a table's policy.
func (t *base) admits(g iam.Grantee) bool {
	if !l2.Required(t, "the grantee", g) {
		return false
	}
	principal := g.GrantPrincipal()
	if _, ok := principal.(iam.Identity); ok {
		return true
	}
	for _, id := range principal.PolicyFragment(cdk.StackOf(t)).IDs {
		if id.Kind == iam.PrincipalKindService && !slices.Contains([]string{"glue.amazonaws.com", "redshift.amazonaws.com", "replication.dynamodb.amazonaws.com"}, id.Value) {
			l2.Fail(t, "a table's grants do not take the service principal "+id.Value,
				"Grant to a role that the service assumes, or write the statement and its conditions with AddToResourcePolicy.")
			return false
		}
	}
	return true
}

func (t *base) hasStream(g iam.Grantee) bool {
	if t.streamARN == "" {
		l2.Fail(t, "the table has no stream", "Set Stream on the table, or TableStreamARN where it is imported.")
		return false
	}
	return l2.Required(t, "the grantee", g)
}
