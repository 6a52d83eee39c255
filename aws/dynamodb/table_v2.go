package dynamodb

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// TablePropsV2 configures a [TableV2].
type TablePropsV2 struct {
	// PartitionKey is required.
	PartitionKey Attribute
	// SortKey orders the items of a partition. If zero, there is none.
	SortKey Attribute
	// TableName is the name in every region. If empty, CloudFormation chooses one.
	TableName string
	// Billing is on demand if zero.
	Billing Billing
	// WarmThroughput prepares the table for a sudden load.
	WarmThroughput *WarmThroughput
	// Encryption is by DynamoDB's own key if zero.
	Encryption TableEncryptionV2
	// DynamoStream turns the table's stream on. If empty, a table with replicas has one of new and old images.
	DynamoStream StreamViewType
	// TimeToLiveAttribute holds the time after which an item is deleted. If empty, items stay.
	TimeToLiveAttribute string
	// GlobalSecondaryIndexes are at most 20, and LocalSecondaryIndexes at most 5.
	GlobalSecondaryIndexes []GlobalSecondaryIndexPropsV2
	LocalSecondaryIndexes  []LocalSecondaryIndexProps
	// Replicas are the copies in regions other than the stack's, which must be known.
	Replicas []ReplicaTableProps
	// MultiRegionConsistency is eventual if empty.
	MultiRegionConsistency MultiRegionConsistency
	// WitnessRegion takes the place of the third replica that strong consistency needs.
	WitnessRegion string
	// GlobalTableSettingsReplicationMode passes settings on to replicas in other accounts. If empty, it does not.
	GlobalTableSettingsReplicationMode GlobalTableSettingsReplicationMode
	// RemovalPolicy is to retain the table if empty.
	RemovalPolicy cdk.RemovalPolicy

	// ContributorInsightsSpecification, DeletionProtection, PointInTimeRecoverySpecification
	// and TableClass hold in every replica that does not set its own.
	ContributorInsightsSpecification *ContributorInsightsSpecification
	DeletionProtection               *bool
	PointInTimeRecoverySpecification *PointInTimeRecoverySpecification
	TableClass                       TableClass

	// KinesisStream, ResourcePolicy, StreamResourcePolicy and Tags hold in the stack's region alone.
	KinesisStream                        *kinesis.Stream
	ResourcePolicy, StreamResourcePolicy *iam.PolicyDocument
	Tags                                 []cdk.Tag
}

// GlobalSecondaryIndexPropsV2 configures an index of a [TableV2] that has a key of its own.
type GlobalSecondaryIndexPropsV2 struct {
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
	// ReadCapacity and WriteCapacity are those of the provisioned table if zero.
	ReadCapacity, WriteCapacity Capacity
	// MaxReadRequestUnits and MaxWriteRequestUnits limit the index of an on-demand table. If 0, there is no limit.
	MaxReadRequestUnits, MaxWriteRequestUnits int
	// WarmThroughput prepares the index for a sudden load.
	WarmThroughput *WarmThroughput
}

// GlobalTableSettingsReplicationMode says whether replicas in other accounts follow a table's settings.
type GlobalTableSettingsReplicationMode string

// GlobalTableSettingsReplicationModeAll passes all settings on.
const GlobalTableSettingsReplicationModeAll GlobalTableSettingsReplicationMode = "ENABLED"

// TableV2 is a global table, of this app or imported. Its ARN, grants and metrics are
// those of the stack's region; [TableV2.Replica] gives those of another.
type TableV2 struct {
	base
	l1           *cfndynamodb.GlobalTable
	id           string
	schema       schema
	billing      Billing
	encryption   TableEncryptionV2
	streamPolicy *iam.PolicyDocument
	// inherited holds what a replica has unless it sets its own.
	inherited cfndynamodb.GlobalTable_ReplicaSpecification
	// replicas include the one in the stack's own region.
	replicas []replica
	// indexes hold what each global index has in a replica that sets nothing for it.
	indexes []replicaIndex
}

// NewTableV2 adds a global table.
func NewTableV2(scope cdk.Scope, id string, props TablePropsV2) *TableV2 {
	t := &TableV2{billing: props.Billing, encryption: props.Encryption, streamPolicy: props.StreamResourcePolicy}
	cdk.Register(t, scope, id)
	t.global, t.env, t.key, t.document, t.policy = true, l2.Env(t), props.Encryption.tableKey, props.ResourcePolicy, t.ensurePolicy
	capacity := t.billing.capacity
	if t.billing.provisioned {
		l2.Required(t, "the billing's ReadCapacity", capacity.ReadCapacity.mode)
		l2.Required(t, "the billing's WriteCapacity", capacity.WriteCapacity.mode)
	}

	name := cdk.NewPhysicalName(t, props.TableName)
	t.l1 = cfndynamodb.NewGlobalTable(t, "Resource", cfndynamodb.GlobalTableProps{
		TableName:                          name.Property(),
		KeySchema:                          globalKeySchema(t.schema.setTableKey(t, props.PartitionKey, props.SortKey)),
		BillingMode:                        string(t.billing.Mode()),
		WriteProvisionedThroughputSettings: capacity.WriteCapacity.forWrites(t),
		WriteOnDemandThroughputSettings:    writeLimit(t.billing.limits.MaxWriteRequestUnits),
		WarmThroughput:                     (*cfndynamodb.GlobalTable_WarmThroughput)(props.WarmThroughput.render()),
		SSESpecification:                   t.encryption.render(),
		TimeToLiveSpecification:            (*cfndynamodb.GlobalTable_TimeToLiveSpecification)(timeToLive(props.TimeToLiveAttribute)),
		MultiRegionConsistency:             l2.OneOf(t, "MultiRegionConsistency", props.MultiRegionConsistency, MultiRegionConsistencyEventual, MultiRegionConsistencyStrong),
	})
	t.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyRetain))
	t.identify(name, t.l1.Ref(), t.l1.AttrArn())
	t.id, t.streamARN = t.l1.AttrTableId(), t.l1.AttrStreamArn()
	t.updateAttributes()
	if props.DynamoStream != "" {
		t.l1.Props.StreamSpecification = &cfndynamodb.GlobalTable_StreamSpecification{StreamViewType: props.DynamoStream.checked(t, "DynamoStream")}
	}

	t.addHomeReplica(props)
	for _, index := range props.GlobalSecondaryIndexes {
		t.AddGlobalSecondaryIndex(index)
	}
	for _, index := range props.LocalSecondaryIndexes {
		t.AddLocalSecondaryIndex(index)
	}
	for _, r := range props.Replicas {
		t.AddReplica(r)
	}
	t.setWitness(props.WitnessRegion)

	tags := cdk.DivertTags(t.l1)
	t.Node().AddValidation(func() {
		t.tagReplicas(tags())
		t.checkIndexOptions()
		t.checkStrongConsistency()
	})
	return t
}

func globalKeySchema(key []cfndynamodb.Table_KeySchema) []cfndynamodb.GlobalTable_KeySchema {
	return l2.Map(key, func(k cfndynamodb.Table_KeySchema) cfndynamodb.GlobalTable_KeySchema {
		return cfndynamodb.GlobalTable_KeySchema(k)
	})
}

func (t *TableV2) updateAttributes() {
	t.hasIndex = len(t.schema.indexes) > 0
	t.l1.Props.AttributeDefinitions = l2.Map(t.schema.attributes, func(a cfndynamodb.Table_AttributeDefinition) cfndynamodb.GlobalTable_AttributeDefinition {
		return cfndynamodb.GlobalTable_AttributeDefinition(a)
	})
}

// L1 returns the CloudFormation resource, or nil if the table is imported.
func (t *TableV2) L1() *cfndynamodb.GlobalTable { return t.l1 }

// ID returns the table's unique ID, or "" if it was imported without one.
func (t *TableV2) ID() string { return t.id }

// ApplyRemovalPolicy says what becomes of the table and all its replicas when it leaves its stack.
func (t *TableV2) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(t, t.l1, policy)
}

// AddGlobalSecondaryIndex adds an index to every replica. Add it before granting, so that grants cover it.
func (t *TableV2) AddGlobalSecondaryIndex(props GlobalSecondaryIndexPropsV2) {
	if !l2.Owned(t, t.l1, "AddGlobalSecondaryIndex") {
		return
	}
	l2.Between(t, "the number of global indexes", len(t.indexes)+1, 0, maxGlobalIndexes)
	t.checkCapacity("an index's ReadCapacity or WriteCapacity", cmp.Or(props.ReadCapacity, props.WriteCapacity))
	key := t.schema.globalKey(props.PartitionKey, props.PartitionKeys, props.SortKey, props.SortKeys)
	writes := t.l1.Props.WriteProvisionedThroughputSettings
	t.l1.Props.GlobalSecondaryIndexes = append(t.l1.Props.GlobalSecondaryIndexes, cfndynamodb.GlobalTable_GlobalSecondaryIndex{
		IndexName:                          props.IndexName,
		KeySchema:                          globalKeySchema(t.schema.addIndex(props.IndexName, key)),
		Projection:                         (*cfndynamodb.GlobalTable_Projection)(t.schema.project(props.ProjectionType, props.NonKeyAttributes)),
		WarmThroughput:                     (*cfndynamodb.GlobalTable_WarmThroughput)(props.WarmThroughput.render()),
		WriteProvisionedThroughputSettings: cmp.Or(props.WriteCapacity.forWrites(t), writes),
		WriteOnDemandThroughputSettings:    writeLimit(props.MaxWriteRequestUnits),
	})
	t.updateAttributes()

	index := replicaIndex{
		IndexName:                         props.IndexName,
		ContributorInsightsSpecification:  t.inherited.ContributorInsightsSpecification,
		ReadProvisionedThroughputSettings: cmp.Or(props.ReadCapacity.forReads(t), t.inherited.ReadProvisionedThroughputSettings),
		ReadOnDemandThroughputSettings:    readLimit(props.MaxReadRequestUnits),
	}
	t.indexes = append(t.indexes, index)
	for r, spec := range t.eachReplica {
		spec.GlobalSecondaryIndexes = append(spec.GlobalSecondaryIndexes, r.adapt(index))
	}
}

// AddLocalSecondaryIndex adds an index. Doing so to a deployed table replaces it.
func (t *TableV2) AddLocalSecondaryIndex(props LocalSecondaryIndexProps) {
	if !l2.Owned(t, t.l1, "AddLocalSecondaryIndex") {
		return
	}
	index := t.schema.addLocalIndex(props)
	t.l1.Props.LocalSecondaryIndexes = append(t.l1.Props.LocalSecondaryIndexes, cfndynamodb.GlobalTable_LocalSecondaryIndex{
		IndexName: index.IndexName, KeySchema: globalKeySchema(index.KeySchema), Projection: (*cfndynamodb.GlobalTable_Projection)(index.Projection),
	})
	t.updateAttributes()
}
