package s3

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

const service = iam.ServicePrincipal("s3.amazonaws.com")

// BucketMetrics turns on CloudWatch request metrics for some objects.
type BucketMetrics struct {
	// ID is required, and is the metrics' FilterId dimension.
	ID string
	// Prefix and TagFilters limit the objects. With neither, all are meant.
	Prefix     string
	TagFilters []Tag
}

// Inventory is a list of a bucket's objects that S3 writes at intervals.
type Inventory struct {
	Destination InventoryDestination
	// InventoryID has at most 64 letters, digits and any of _.-. If empty, it comes from the bucket's ID.
	InventoryID string
	// Enabled is true if nil.
	Enabled *bool
	// Format is CSV if empty.
	Format InventoryFormat
	// Frequency is weekly if empty.
	Frequency InventoryFrequency
	// IncludeObjectVersions is all if empty.
	IncludeObjectVersions InventoryObjectVersion
	// ObjectsPrefix limits the objects.
	ObjectsPrefix string
	// OptionalFields are more columns, such as "Size".
	OptionalFields []string
}

// InventoryDestination is where an inventory is written.
type InventoryDestination struct {
	// Bucket is required. Unless it is imported, it is given the permission to take the files.
	Bucket *Bucket
	// BucketOwner is the account that must own the bucket. If empty, that is not checked.
	BucketOwner string
	// Prefix begins the files' keys.
	Prefix string
}

// InventoryFormat is the file format of an inventory.
type InventoryFormat string

// The formats.
const (
	InventoryFormatCSV     InventoryFormat = "CSV"
	InventoryFormatParquet InventoryFormat = "Parquet"
	InventoryFormatORC     InventoryFormat = "ORC"
)

// InventoryFrequency is how often an inventory is written.
type InventoryFrequency string

// The frequencies.
const (
	InventoryFrequencyDaily  InventoryFrequency = "Daily"
	InventoryFrequencyWeekly InventoryFrequency = "Weekly"
)

// InventoryObjectVersion says which versions an inventory lists.
type InventoryObjectVersion string

// The choices of versions.
const (
	InventoryObjectVersionAll     InventoryObjectVersion = "All"
	InventoryObjectVersionCurrent InventoryObjectVersion = "Current"
)

func (b *Bucket) setUpReports(props *BucketProps) {
	b.setUpAccessLogs(props)
	for _, metric := range props.Metrics {
		b.AddMetric(metric)
	}
	for _, inventory := range props.Inventories {
		b.AddInventory(inventory)
	}
}

// AddMetric turns on request metrics for some objects.
func (b *Bucket) AddMetric(metric BucketMetrics) {
	if l2.Owned(b, b.l1, "AddMetric") && l2.Required(b, "a metric's ID", metric.ID) {
		b.l1.Props.MetricsConfigurations = append(b.l1.Props.MetricsConfigurations,
			cfns3.Bucket_MetricsConfiguration{Id: metric.ID, Prefix: metric.Prefix, TagFilters: tagFilters(metric.TagFilters)})
	}
}

// AddInventory has S3 list the bucket's objects at intervals.
func (b *Bucket) AddInventory(inventory Inventory) {
	to := inventory.Destination
	if !l2.Owned(b, b.l1, "AddInventory") || !l2.Required(b, "an inventory's Destination.Bucket", to.Bucket) {
		return
	}
	l2.Matches(b, "InventoryID", inventory.InventoryID, `^[\w.-]{1,64}$`, "at most 64 letters, digits and any of _.-")
	b.l1.Props.InventoryConfigurations = append(b.l1.Props.InventoryConfigurations, cfns3.Bucket_InventoryConfiguration{
		Id:             cmp.Or(inventory.InventoryID, b.nextInventoryID()),
		Enabled:        new(l2.Or(inventory.Enabled, true)),
		Prefix:         inventory.ObjectsPrefix,
		OptionalFields: slices.Clone(inventory.OptionalFields),
		ScheduleFrequency: l2.OneOf(b, "Frequency", cmp.Or(inventory.Frequency, InventoryFrequencyWeekly),
			InventoryFrequencyDaily, InventoryFrequencyWeekly),
		IncludedObjectVersions: l2.OneOf(b, "IncludeObjectVersions", cmp.Or(inventory.IncludeObjectVersions, InventoryObjectVersionAll),
			InventoryObjectVersionAll, InventoryObjectVersionCurrent),
		Destination: &cfns3.Bucket_Destination{
			BucketArn: to.Bucket.arn, BucketAccountId: to.BucketOwner, Prefix: to.Prefix,
			Format: l2.OneOf(b, "Format", cmp.Or(inventory.Format, InventoryFormatCSV), InventoryFormatCSV, InventoryFormatParquet, InventoryFormatORC),
		},
	})
	// The statement follows all that the program adds, as in aws-cdk-lib.
	cdk.AspectsOf(b.l1).Add(func(visited cdk.Scope) {
		if visited.Node() == b.l1.Node() {
			to.Bucket.AddToResourcePolicy(iam.PolicyStatement{
				Actions: []string{"s3:PutObject"}, Resources: to.Bucket.bucketAndObjects([]string{to.Prefix + "*"}),
				Principals: []iam.Principal{service}, Conditions: iam.Conditions{"ArnLike": {"aws:SourceArn": b.arn}},
			})
		}
	})
}

func (b *Bucket) nextInventoryID() string {
	const maxLength = 64
	id := strings.Map(func(c rune) rune {
		if strings.ContainsRune("_.-", c) || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' {
			return c
		}
		return -1
	}, b.Node().ID()+"Inventory"+strconv.Itoa(len(b.l1.Props.InventoryConfigurations)))
	return id[max(len(id)-maxLength, 0):]
}
