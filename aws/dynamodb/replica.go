package dynamodb

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// ReplicaTableProps configures the copy of a [TableV2] in another region.
type ReplicaTableProps struct {
	// Region is required, and cannot be a token.
	Region string
	// GlobalSecondaryIndexOptions changes global indexes, by name, in this region.
	GlobalSecondaryIndexOptions map[string]ReplicaGlobalSecondaryIndexOptions

	// Each of these is the table's if zero.
	ReadCapacity                     Capacity
	MaxReadRequestUnits              int
	ContributorInsightsSpecification *ContributorInsightsSpecification
	DeletionProtection               *bool
	PointInTimeRecoverySpecification *PointInTimeRecoverySpecification
	TableClass                       TableClass

	// These hold in this region alone.
	KinesisStream                        *kinesis.Stream
	ResourcePolicy, StreamResourcePolicy *iam.PolicyDocument
	Tags                                 []cdk.Tag
}

// ReplicaGlobalSecondaryIndexOptions changes an index in one region. A field that is zero changes nothing.
type ReplicaGlobalSecondaryIndexOptions struct {
	ReadCapacity                     Capacity
	MaxReadRequestUnits              int
	ContributorInsightsSpecification *ContributorInsightsSpecification
}

type (
	replicaSpec  = cfndynamodb.GlobalTable_ReplicaSpecification
	replicaIndex = cfndynamodb.GlobalTable_ReplicaGlobalSecondaryIndexSpecification
)

// replica is what must be kept of a replica's props until all indexes and tags are known.
type replica struct {
	region       string
	indexOptions map[string]replicaIndex
	tags         []cdk.Tag
}

func (r replica) adapt(index replicaIndex) replicaIndex {
	own := r.indexOptions[index.IndexName]
	index.ContributorInsightsSpecification = cmp.Or(own.ContributorInsightsSpecification, index.ContributorInsightsSpecification)
	index.ReadProvisionedThroughputSettings = cmp.Or(own.ReadProvisionedThroughputSettings, index.ReadProvisionedThroughputSettings)
	index.ReadOnDemandThroughputSettings = cmp.Or(own.ReadOnDemandThroughputSettings, index.ReadOnDemandThroughputSettings)
	return index
}

func (t *TableV2) findReplica(region string) int {
	return slices.IndexFunc(t.replicas, func(r replica) bool { return r.region == region })
}

// eachReplica pairs replicas with the L1's by region, since a user may have changed those.
func (t *TableV2) eachReplica(yield func(replica, *replicaSpec) bool) {
	for i := range t.l1.Props.Replicas {
		spec := &t.l1.Props.Replicas[i]
		if at := t.findReplica(spec.Region); at >= 0 && !yield(t.replicas[at], spec) {
			return
		}
	}
}

func (t *TableV2) insights(s *ContributorInsightsSpecification) *cfndynamodb.GlobalTable_ContributorInsightsSpecification {
	return (*cfndynamodb.GlobalTable_ContributorInsightsSpecification)(s.render(t))
}

// inherit returns the settings that replicas share, with those of props in place of the table's.
func (t *TableV2) inherit(props ReplicaTableProps) replicaSpec {
	spec := t.inherited
	recovery := (*cfndynamodb.GlobalTable_PointInTimeRecoverySpecification)(props.PointInTimeRecoverySpecification.render(t))
	spec.PointInTimeRecoverySpecification = cmp.Or(recovery, spec.PointInTimeRecoverySpecification)
	spec.ReadProvisionedThroughputSettings = cmp.Or(props.ReadCapacity.forReads(t), spec.ReadProvisionedThroughputSettings)
	spec.ReadOnDemandThroughputSettings = cmp.Or(readLimit(props.MaxReadRequestUnits), spec.ReadOnDemandThroughputSettings)
	spec.ContributorInsightsSpecification = cmp.Or(t.insights(props.ContributorInsightsSpecification), spec.ContributorInsightsSpecification)
	spec.DeletionProtectionEnabled = cmp.Or(l2.Copy(props.DeletionProtection), spec.DeletionProtectionEnabled)
	spec.TableClass = cmp.Or(props.TableClass.checked(t), spec.TableClass)
	return spec
}

func (t *TableV2) addHomeReplica(props TablePropsV2) {
	t.inherited = t.inherit(ReplicaTableProps{
		ReadCapacity:                     t.billing.capacity.ReadCapacity,
		MaxReadRequestUnits:              t.billing.limits.MaxReadRequestUnits,
		ContributorInsightsSpecification: props.ContributorInsightsSpecification,
		DeletionProtection:               props.DeletionProtection,
		PointInTimeRecoverySpecification: props.PointInTimeRecoverySpecification,
		TableClass:                       props.TableClass,
	})
	t.inherited.GlobalTableSettingsReplicationMode = l2.OneOf(t, "GlobalTableSettingsReplicationMode", props.GlobalTableSettingsReplicationMode, GlobalTableSettingsReplicationModeAll)
	t.insertReplica(ReplicaTableProps{Region: t.env.Region, KinesisStream: props.KinesisStream, Tags: props.Tags})
}

// AddReplica adds a copy of the table in another region, and turns the table's stream on.
func (t *TableV2) AddReplica(props ReplicaTableProps) {
	if !l2.Owned(t, t.l1, "AddReplica") || !t.regionsKnown(props.Region) {
		return
	}
	if t.findReplica(props.Region) >= 0 {
		l2.Fail(t, "the table is already in "+props.Region, "Name each region once, and leave the stack's own out.")
		return
	}
	t.checkCapacity("a replica's ReadCapacity", props.ReadCapacity)
	t.insertReplica(props)
	if t.l1.Props.StreamSpecification == nil {
		t.l1.Props.StreamSpecification = &cfndynamodb.GlobalTable_StreamSpecification{StreamViewType: string(StreamViewTypeNewAndOldImages)}
	}
}

func (t *TableV2) regionsKnown(region string) bool {
	switch {
	case cdk.IsUnresolved(t.env.Region):
		l2.Fail(t, "replicas need a stack whose region is known", "Set Env.Region on the stack.")
	case cdk.IsUnresolved(region):
		l2.Fail(t, "a replica's region is a token", `Give it as text, such as "us-east-1".`)
	default:
		return l2.Required(t, "the replica's Region", region)
	}
	return false
}

func (t *TableV2) insertReplica(props ReplicaTableProps) {
	r := replica{region: props.Region, tags: slices.Clone(props.Tags), indexOptions: map[string]replicaIndex{}}
	for _, name := range slices.Sorted(maps.Keys(props.GlobalSecondaryIndexOptions)) {
		options := props.GlobalSecondaryIndexOptions[name]
		t.checkCapacity("the ReadCapacity of a replica's index", options.ReadCapacity)
		r.indexOptions[name] = replicaIndex{
			ContributorInsightsSpecification:  t.insights(options.ContributorInsightsSpecification),
			ReadProvisionedThroughputSettings: options.ReadCapacity.forReads(t),
			ReadOnDemandThroughputSettings:    readLimit(options.MaxReadRequestUnits),
		}
	}
	spec := t.inherit(props)
	spec.Region, spec.SSESpecification = props.Region, t.replicaEncryption(props.Region)
	spec.ResourcePolicy, spec.ReplicaStreamSpecification = replicaPolicy(props.ResourcePolicy), replicaStream(props.StreamResourcePolicy)
	spec.GlobalSecondaryIndexes = l2.Map(t.indexes, r.adapt)
	if props.KinesisStream != nil {
		spec.KinesisStreamSpecification = &cfndynamodb.GlobalTable_KinesisStreamSpecification{StreamArn: props.KinesisStream.ARN()}
	}
	t.replicas = append(t.replicas, r)
	// The stack's own region stays last.
	t.l1.Props.Replicas = slices.Insert(t.l1.Props.Replicas, max(len(t.l1.Props.Replicas)-1, 0), spec)
	t.updatePolicies()
}

// Replica returns the table as it is in one of its regions, for grants and metrics there.
func (t *TableV2) Replica(region string) *TableV2 {
	if !t.regionsKnown(region) || region == t.env.Region {
		return t
	}
	if t.findReplica(region) < 0 {
		l2.Fail(t, "the table has no replica in "+region, "Add it first, with Replicas or AddReplica.")
		return t
	}
	id := "ReplicaTable" + region
	if known, ok := t.Node().Child(id).(*TableV2); ok {
		known.hasIndex = t.hasIndex
		return known
	}
	arn := t.formatARN(region, t.name)
	attrs := TableAttributesV2{TableARN: arn, TableStreamARN: arn + "/stream/*", GrantIndexPermissions: t.hasIndex}
	if key := t.encryption.replicaKeyARNs[region]; key != "" {
		attrs.EncryptionKey = kms.KeyFromARN(t, "ReplicaKey"+region, key)
	}
	return TableV2FromAttributes(t, id, attrs)
}

// tagReplicas gives each replica the tags of the scope, and then its own, which win.
func (t *TableV2) tagReplicas(common []cdk.Tag) {
	for r, spec := range t.eachReplica {
		for _, tag := range slices.Concat(common, r.tags) {
			if i := slices.IndexFunc(spec.Tags, func(old cdk.Tag) bool { return old.Key == tag.Key }); i >= 0 {
				spec.Tags[i] = tag
			} else {
				spec.Tags = append(spec.Tags, tag)
			}
		}
	}
}

func (t *TableV2) checkIndexOptions() {
	for _, r := range t.replicas {
		for _, name := range slices.Sorted(maps.Keys(r.indexOptions)) {
			if !slices.ContainsFunc(t.indexes, func(index replicaIndex) bool { return index.IndexName == name }) {
				l2.Fail(t, fmt.Sprintf("the replica in %s has options for %q, which is no global index of the table", r.region, name), "Add the index, or correct the name.")
			}
		}
	}
}
