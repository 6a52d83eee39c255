package dynamodb

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// TableProps configures a [Table].
type TableProps struct {
	// PartitionKey is required.
	PartitionKey Attribute
	// SortKey orders the items of a partition. If zero, there is none.
	SortKey Attribute
	// TableName is the name in DynamoDB. If empty, CloudFormation chooses one.
	TableName string
	// BillingMode is [BillingModeProvisioned] if empty.
	BillingMode BillingMode
	// ReadCapacity and WriteCapacity are a provisioned table's units. If 0, they are 5.
	ReadCapacity, WriteCapacity int
	// MaxReadRequestUnits and MaxWriteRequestUnits limit a table that is paid per request. If 0, there is no limit.
	MaxReadRequestUnits, MaxWriteRequestUnits int
	// WarmThroughput prepares the table for a sudden load.
	WarmThroughput *WarmThroughput
	// Encryption is customer managed if EncryptionKey is set, and else by DynamoDB's own key.
	Encryption TableEncryption
	// EncryptionKey is the customer managed key. If nil and one is needed, it is made.
	EncryptionKey *kms.Key
	// Stream turns the table's stream on.
	Stream StreamViewType
	// KinesisStream receives each change to an item.
	KinesisStream *kinesis.Stream
	// KinesisPrecisionTimestamp is the precision of times in KinesisStream's records.
	KinesisPrecisionTimestamp ApproximateCreationDateTimePrecision
	// TimeToLiveAttribute holds the time after which an item is deleted. If empty, items stay.
	TimeToLiveAttribute string
	// PointInTimeRecoverySpecification turns continuous backups on.
	PointInTimeRecoverySpecification *PointInTimeRecoverySpecification
	// ContributorInsightsSpecification turns reports of the busiest keys on.
	ContributorInsightsSpecification *ContributorInsightsSpecification
	// TableClass is standard if empty.
	TableClass TableClass
	// ImportSource fills the table from S3 when it is created.
	ImportSource *ImportSourceSpecification
	// ResourcePolicy is the table's own policy. Grants may add to it.
	ResourcePolicy *iam.PolicyDocument
	// DeletionProtection makes DynamoDB refuse to delete the table. If nil, it is off.
	DeletionProtection *bool
	// RemovalPolicy is to retain the table if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// GlobalSecondaryIndexProps configures an index of a [Table] that has a key of its own.
type GlobalSecondaryIndexProps struct {
	// IndexName is required.
	IndexName string
	// PartitionKey is required, unless PartitionKeys gives up to four attributes in its place.
	PartitionKey  Attribute
	PartitionKeys []Attribute
	// SortKey is optional. SortKeys gives up to four attributes in its place.
	SortKey  Attribute
	SortKeys []Attribute
	// ProjectionType is [ProjectionTypeAll] if empty.
	ProjectionType ProjectionType
	// NonKeyAttributes go with [ProjectionTypeInclude], which needs them.
	NonKeyAttributes []string
	// ReadCapacity and WriteCapacity are the index's units in a provisioned table. If 0, they are 5.
	ReadCapacity, WriteCapacity int
	// MaxReadRequestUnits and MaxWriteRequestUnits limit the index of a table that is paid per request.
	MaxReadRequestUnits, MaxWriteRequestUnits int
	// WarmThroughput prepares the index for a sudden load.
	WarmThroughput *WarmThroughput
	// ContributorInsightsSpecification turns reports of the index's busiest keys on.
	ContributorInsightsSpecification *ContributorInsightsSpecification
}

// Table is a DynamoDB table in one region, of this app or imported. For replicas, use [TableV2].
type Table struct {
	base
	l1       *cfndynamodb.Table
	schema   schema
	onDemand bool
}

// NewTable adds a table.
func NewTable(scope cdk.Scope, id string, props TableProps) *Table {
	t := &Table{onDemand: props.BillingMode == BillingModePayPerRequest}
	cdk.Register(t, scope, id)
	t.env = l2.Env(t)
	l2.OneOf(t, "BillingMode", props.BillingMode, BillingModePayPerRequest, BillingModeProvisioned)

	name := cdk.NewPhysicalName(t, props.TableName)
	p := cfndynamodb.TableProps{
		TableName:                        name.Property(),
		KeySchema:                        t.schema.setTableKey(t, props.PartitionKey, props.SortKey),
		SSESpecification:                 t.encrypt(props.Encryption, props.EncryptionKey),
		WarmThroughput:                   props.WarmThroughput.render(),
		TimeToLiveSpecification:          timeToLive(props.TimeToLiveAttribute),
		PointInTimeRecoverySpecification: props.PointInTimeRecoverySpecification.render(t),
		ContributorInsightsSpecification: props.ContributorInsightsSpecification.render(t),
		TableClass:                       props.TableClass.checked(t),
		ImportSourceSpecification:        props.ImportSource.render(t),
		DeletionProtectionEnabled:        l2.Copy(props.DeletionProtection),
	}
	p.AttributeDefinitions = t.schema.attributes
	p.ProvisionedThroughput, p.OnDemandThroughput = t.throughput(props.ReadCapacity, props.WriteCapacity, props.MaxReadRequestUnits, props.MaxWriteRequestUnits)
	if t.onDemand {
		p.BillingMode = string(BillingModePayPerRequest)
	}
	if props.Stream != "" {
		p.StreamSpecification = &cfndynamodb.Table_StreamSpecification{StreamViewType: props.Stream.checked(t, "Stream")}
	}
	precision := l2.OneOf(t, "KinesisPrecisionTimestamp", props.KinesisPrecisionTimestamp, ApproximateCreationDateTimePrecisionMillisecond, ApproximateCreationDateTimePrecisionMicrosecond)
	t.warnUnused("KinesisPrecisionTimestamp", precision != "" && props.KinesisStream == nil, "KinesisStream is set")
	if props.KinesisStream != nil {
		p.KinesisStreamSpecification = &cfndynamodb.Table_KinesisStreamSpecification{StreamArn: props.KinesisStream.ARN(), ApproximateCreationDateTimePrecision: precision}
	}

	t.l1 = cfndynamodb.NewTable(t, "Resource", p)
	t.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyRetain))
	t.identify(name, t.l1.Ref(), t.l1.AttrArn())
	if props.Stream != "" {
		t.streamARN = t.l1.AttrStreamArn()
	}
	t.policy = t.ensurePolicy
	if t.document = props.ResourcePolicy; t.document != nil {
		t.ensurePolicy()
	}
	return t
}

func (t *Table) ensurePolicy() *iam.PolicyDocument {
	if t.document == nil {
		t.document = &iam.PolicyDocument{}
	}
	t.l1.Props.ResourcePolicy = &cfndynamodb.Table_ResourcePolicy{PolicyDocument: t.document}
	return t.document
}

func (t *Table) encrypt(kind TableEncryption, key *kms.Key) *cfndynamodb.Table_SSESpecification {
	l2.OneOf(t, "Encryption", kind, TableEncryptionDefault, TableEncryptionAWSManaged, TableEncryptionCustomerManaged)
	switch {
	case kind == "" && key == nil:
		return nil
	case kind != "" && kind != TableEncryptionCustomerManaged:
		if key != nil {
			l2.Fail(t, "EncryptionKey is set, but Encryption is not customer managed", "Leave Encryption out, or the key.")
		}
		return &cfndynamodb.Table_SSESpecification{SSEEnabled: new(kind == TableEncryptionAWSManaged)}
	case key == nil:
		key = kms.NewKey(t, "Key", kms.KeyProps{
			Description:       "Customer-managed key auto-created for encrypting DynamoDB table at " + t.Node().Path(),
			EnableKeyRotation: new(true),
		})
	}
	t.key = key
	return &cfndynamodb.Table_SSESpecification{SSEEnabled: new(true), SSEType: "KMS", KMSMasterKeyId: key.ARN()}
}

func (t *Table) throughput(read, write, maxRead, maxWrite int) (*cfndynamodb.Table_ProvisionedThroughput, *cfndynamodb.Table_OnDemandThroughput) {
	const defaultUnits = 5
	limited := maxRead != 0 || maxWrite != 0
	switch {
	case !t.onDemand:
		t.warnUnused("MaxReadRequestUnits or MaxWriteRequestUnits", limited, "BillingMode is PAY_PER_REQUEST")
		return &cfndynamodb.Table_ProvisionedThroughput{ReadCapacityUnits: new(cmp.Or(read, defaultUnits)), WriteCapacityUnits: new(cmp.Or(write, defaultUnits))}, nil
	case read != 0 || write != 0:
		l2.Fail(t, "ReadCapacity or WriteCapacity is set, but BillingMode is PAY_PER_REQUEST", "Leave the capacity out, or use dynamodb.BillingModeProvisioned.")
	case limited:
		return nil, &cfndynamodb.Table_OnDemandThroughput{MaxReadRequestUnits: l2.Optional(maxRead), MaxWriteRequestUnits: l2.Optional(maxWrite)}
	}
	return nil, nil
}

// L1 returns the CloudFormation resource, or nil if the table is imported.
func (t *Table) L1() *cfndynamodb.Table { return t.l1 }

// ApplyRemovalPolicy says what becomes of the table when it leaves its stack.
func (t *Table) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(t, t.l1, policy) }

// AddGlobalSecondaryIndex adds an index. DynamoDB adds or removes only one in each update of a table.
func (t *Table) AddGlobalSecondaryIndex(props GlobalSecondaryIndexProps) {
	if !l2.Owned(t, t.l1, "AddGlobalSecondaryIndex") {
		return
	}
	index := cfndynamodb.Table_GlobalSecondaryIndex{
		IndexName:                        props.IndexName,
		KeySchema:                        t.schema.addIndex(props.IndexName, t.schema.globalKey(props.PartitionKey, props.PartitionKeys, props.SortKey, props.SortKeys)),
		Projection:                       t.schema.project(props.ProjectionType, props.NonKeyAttributes),
		WarmThroughput:                   props.WarmThroughput.render(),
		ContributorInsightsSpecification: props.ContributorInsightsSpecification.render(t),
	}
	index.ProvisionedThroughput, index.OnDemandThroughput = t.throughput(props.ReadCapacity, props.WriteCapacity, props.MaxReadRequestUnits, props.MaxWriteRequestUnits)
	t.l1.Props.GlobalSecondaryIndexes = append(t.l1.Props.GlobalSecondaryIndexes, index)
	t.l1.Props.AttributeDefinitions, t.hasIndex = t.schema.attributes, true
}

// AddLocalSecondaryIndex adds an index. Doing so to a deployed table replaces it.
func (t *Table) AddLocalSecondaryIndex(props LocalSecondaryIndexProps) {
	if l2.Owned(t, t.l1, "AddLocalSecondaryIndex") {
		t.l1.Props.LocalSecondaryIndexes = append(t.l1.Props.LocalSecondaryIndexes, t.schema.addLocalIndex(props))
		t.l1.Props.AttributeDefinitions, t.hasIndex = t.schema.attributes, true
	}
}

// SchemaV2 returns the key of an index, or of the table if indexName is "".
func (t *Table) SchemaV2(indexName string) KeySchema {
	key, found := t.schema.indexes[indexName]
	switch {
	case t.l1 == nil:
		l2.Fail(t, "the keys of an imported table are not known", "Name the attributes yourself.")
	case indexName == "":
		key = t.schema.table
	case !found:
		l2.Fail(t, fmt.Sprintf("the table has no index named %q", indexName), "Add the index first.")
	}
	return KeySchema{slices.Clone(key.PartitionKeys), slices.Clone(key.SortKeys)}
}
