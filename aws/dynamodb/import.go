package dynamodb

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// TableAttributes describes an existing table. Exactly one of TableARN and TableName is required.
type TableAttributes struct {
	TableARN, TableName string
	// TableStreamARN is needed for grants on the stream.
	TableStreamARN string
	// EncryptionKey is the table's customer managed key, which grants then cover.
	EncryptionKey *kms.Key
	// GlobalIndexes and LocalIndexes name the indexes. If there are any, grants cover all indexes.
	GlobalIndexes, LocalIndexes []string
	// GrantIndexPermissions makes grants cover all indexes, though none is named.
	GrantIndexPermissions bool
}

// TableAttributesV2 describes an existing global table. Its fields are those of [TableAttributes], and the ID.
type TableAttributesV2 struct {
	TableARN, TableName         string
	TableID                     string
	TableStreamARN              string
	EncryptionKey               *kms.Key
	GlobalIndexes, LocalIndexes []string
	GrantIndexPermissions       bool
}

// TableFromName imports a table in the stack's account and region.
func TableFromName(scope cdk.Scope, id, name string) *Table {
	return TableFromAttributes(scope, id, TableAttributes{TableName: name})
}

// TableFromARN imports a table.
func TableFromARN(scope cdk.Scope, id, arn string) *Table {
	return TableFromAttributes(scope, id, TableAttributes{TableARN: arn})
}

// TableFromAttributes imports a table with its stream, key and indexes.
func TableFromAttributes(scope cdk.Scope, id string, attrs TableAttributes) *Table {
	t := &Table{}
	cdk.Register(t, scope, id)
	t.adopt(attrs)
	return t
}

// TableV2FromName imports a global table's replica in the stack's account and region.
func TableV2FromName(scope cdk.Scope, id, name string) *TableV2 {
	return TableV2FromAttributes(scope, id, TableAttributesV2{TableName: name})
}

// TableV2FromARN imports one replica of a global table.
func TableV2FromARN(scope cdk.Scope, id, arn string) *TableV2 {
	return TableV2FromAttributes(scope, id, TableAttributesV2{TableARN: arn})
}

// TableV2FromAttributes imports one replica of a global table, with its stream, key and indexes.
func TableV2FromAttributes(scope cdk.Scope, id string, attrs TableAttributesV2) *TableV2 {
	t := &TableV2{id: attrs.TableID}
	t.global = true
	cdk.Register(t, scope, id)
	t.adopt(TableAttributes{
		TableARN: attrs.TableARN, TableName: attrs.TableName, TableStreamARN: attrs.TableStreamARN, EncryptionKey: attrs.EncryptionKey,
		GlobalIndexes: attrs.GlobalIndexes, LocalIndexes: attrs.LocalIndexes, GrantIndexPermissions: attrs.GrantIndexPermissions,
	})
	return t
}

func (t *base) adopt(attrs TableAttributes) {
	t.env = l2.Env(t)
	t.arn, t.name, t.streamARN, t.key = attrs.TableARN, attrs.TableName, attrs.TableStreamARN, attrs.EncryptionKey
	t.hasIndex = attrs.GrantIndexPermissions || len(attrs.GlobalIndexes)+len(attrs.LocalIndexes) > 0
	if !l2.NotBoth(t, "TableARN", t.arn != "", "TableName", t.name != "") || !l2.Required(t, "TableARN or TableName", t.arn+t.name) {
		return
	}
	if t.arn == "" {
		t.arn = t.formatARN("", t.name)
		return
	}
	parts := cdk.StackOf(t).SplitARN(t.arn, cdk.ARNFormatSlashResourceName)
	if t.name = parts.ResourceName; t.name == "" {
		l2.Fail(t, fmt.Sprintf("the ARN %q names no table", t.arn), "Give one that ends in table/NAME.")
	}
	if t.global {
		t.env.Region = l2.EnvOfARN(t, parts).Region
	}
}
