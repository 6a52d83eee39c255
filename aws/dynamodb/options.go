package dynamodb

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
)

// BillingMode says whether requests or capacity are paid for.
type BillingMode string

// The billing modes.
const (
	BillingModePayPerRequest BillingMode = "PAY_PER_REQUEST"
	BillingModeProvisioned   BillingMode = "PROVISIONED"
)

// StreamViewType says what a stream's record holds of a changed item.
type StreamViewType string

// The views of a stream.
const (
	StreamViewTypeNewImage        StreamViewType = "NEW_IMAGE"
	StreamViewTypeOldImage        StreamViewType = "OLD_IMAGE"
	StreamViewTypeNewAndOldImages StreamViewType = "NEW_AND_OLD_IMAGES"
	StreamViewTypeKeysOnly        StreamViewType = "KEYS_ONLY"
)

func (v StreamViewType) checked(scope cdk.Scope, prop string) string {
	return l2.OneOf(scope, prop, v, StreamViewTypeNewImage, StreamViewTypeOldImage, StreamViewTypeNewAndOldImages, StreamViewTypeKeysOnly)
}

// TableClass trades the price of storage against that of requests.
type TableClass string

// The table classes.
const (
	TableClassStandard                 TableClass = "STANDARD"
	TableClassStandardInfrequentAccess TableClass = "STANDARD_INFREQUENT_ACCESS"
)

func (c TableClass) checked(scope cdk.Scope) string {
	return l2.OneOf(scope, "TableClass", c, TableClassStandard, TableClassStandardInfrequentAccess)
}

// TableEncryption says whose key encrypts a table.
type TableEncryption string

// The owners of a table's key.
const (
	TableEncryptionDefault         TableEncryption = "AWS_OWNED"        // DynamoDB's, free of charge
	TableEncryptionAWSManaged      TableEncryption = "AWS_MANAGED"      // the account's aws/dynamodb
	TableEncryptionCustomerManaged TableEncryption = "CUSTOMER_MANAGED" // one of your own
)

// ApproximateCreationDateTimePrecision is the precision of times in Kinesis records.
type ApproximateCreationDateTimePrecision string

// The precisions.
const (
	ApproximateCreationDateTimePrecisionMillisecond ApproximateCreationDateTimePrecision = "MILLISECOND"
	ApproximateCreationDateTimePrecisionMicrosecond ApproximateCreationDateTimePrecision = "MICROSECOND"
)

// ContributorInsightsMode says which keys Contributor Insights reports.
type ContributorInsightsMode string

// The modes of Contributor Insights.
const (
	ContributorInsightsModeAccessedAndThrottledKeys ContributorInsightsMode = "ACCESSED_AND_THROTTLED_KEYS"
	ContributorInsightsModeThrottledKeys            ContributorInsightsMode = "THROTTLED_KEYS"
)

// ContributorInsightsSpecification configures CloudWatch's reports of the busiest keys.
type ContributorInsightsSpecification struct {
	Enabled bool
	// Mode is accessed and throttled keys if empty.
	Mode ContributorInsightsMode
}

func (s *ContributorInsightsSpecification) render(scope cdk.Scope) *cfndynamodb.Table_ContributorInsightsSpecification {
	if s == nil {
		return nil
	}
	return &cfndynamodb.Table_ContributorInsightsSpecification{
		Enabled: new(s.Enabled),
		Mode:    l2.OneOf(scope, "ContributorInsightsSpecification.Mode", s.Mode, ContributorInsightsModeAccessedAndThrottledKeys, ContributorInsightsModeThrottledKeys),
	}
}

// PointInTimeRecoverySpecification configures continuous backups.
type PointInTimeRecoverySpecification struct {
	PointInTimeRecoveryEnabled bool
	// RecoveryPeriodInDays is from 1 to 35. If 0, it is 35.
	RecoveryPeriodInDays int
}

func (s *PointInTimeRecoverySpecification) render(scope cdk.Scope) *cfndynamodb.Table_PointInTimeRecoverySpecification {
	if s == nil {
		return nil
	}
	if s.RecoveryPeriodInDays != 0 && l2.Between(scope, "RecoveryPeriodInDays", s.RecoveryPeriodInDays, 1, 35) && !s.PointInTimeRecoveryEnabled {
		l2.Fail(scope, "RecoveryPeriodInDays is set, but point-in-time recovery is off", "Set PointInTimeRecoveryEnabled, or leave the period out.")
	}
	return &cfndynamodb.Table_PointInTimeRecoverySpecification{
		PointInTimeRecoveryEnabled: new(s.PointInTimeRecoveryEnabled), RecoveryPeriodInDays: l2.Optional(s.RecoveryPeriodInDays),
	}
}

// WarmThroughput is the load that a table or index can take at once, without scaling
// first. A field that is 0 keeps DynamoDB's default.
type WarmThroughput struct {
	ReadUnitsPerSecond, WriteUnitsPerSecond int
}

func (w *WarmThroughput) render() *cfndynamodb.Table_WarmThroughput {
	if w == nil {
		return nil
	}
	return &cfndynamodb.Table_WarmThroughput{ReadUnitsPerSecond: l2.Optional(w.ReadUnitsPerSecond), WriteUnitsPerSecond: l2.Optional(w.WriteUnitsPerSecond)}
}

func timeToLive(attribute string) *cfndynamodb.Table_TimeToLiveSpecification {
	if attribute == "" {
		return nil
	}
	return &cfndynamodb.Table_TimeToLiveSpecification{AttributeName: attribute, Enabled: new(true)}
}
