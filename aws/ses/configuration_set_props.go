package ses

import "time"

// ConfigurationSetTLSPolicy says whether mail may travel without TLS.
type ConfigurationSetTLSPolicy string

// With Require, a message is dropped if the receiving server has no TLS.
const (
	ConfigurationSetTLSPolicyRequire  ConfigurationSetTLSPolicy = "REQUIRE"
	ConfigurationSetTLSPolicyOptional ConfigurationSetTLSPolicy = "OPTIONAL"
)

// SuppressionReasons says what puts an address on the list of those that get no more mail.
type SuppressionReasons string

// The reasons.
const (
	SuppressionReasonsBouncesAndComplaints SuppressionReasons = "BOUNCES_AND_COMPLAINTS"
	SuppressionReasonsBouncesOnly          SuppressionReasons = "BOUNCES_ONLY"
	SuppressionReasonsComplaintsOnly       SuppressionReasons = "COMPLAINTS_ONLY"
)

// HTTPSPolicy says which tracking links use HTTPS.
type HTTPSPolicy string

// All links, those that track opens, or those whose original did.
const (
	HTTPSPolicyRequire         HTTPSPolicy = "REQUIRE"
	HTTPSPolicyRequireOpenOnly HTTPSPolicy = "REQUIRE_OPEN_ONLY"
	HTTPSPolicyOptional        HTTPSPolicy = "OPTIONAL"
)

// AutoValidationThreshold is how likely delivery must be for SES to send to an address.
type AutoValidationThreshold string

// The thresholds. SES adjusts the managed one itself.
const (
	AutoValidationThresholdMedium  AutoValidationThreshold = "MEDIUM"
	AutoValidationThresholdHigh    AutoValidationThreshold = "HIGH"
	AutoValidationThresholdManaged AutoValidationThreshold = "MANAGED"
)

// VDMOptions overrides the account's [VDMAttributesProps]. A nil field overrides nothing.
type VDMOptions struct {
	EngagementMetrics       *bool
	OptimizedSharedDelivery *bool
}

// ConfigurationSetProps describes a [ConfigurationSet].
type ConfigurationSetProps struct {
	// ConfigurationSetName is chosen by CloudFormation if empty.
	ConfigurationSetName string
	// DedicatedIPPool sends the mail. If nil, shared addresses do.
	DedicatedIPPool *DedicatedIPPool
	// TLSPolicy is optional if empty.
	TLSPolicy ConfigurationSetTLSPolicy
	// MaxDeliveryDuration is how long SES keeps trying, from 5 minutes to 14 hours. If 0, it is 14 hours.
	MaxDeliveryDuration time.Duration
	// ReputationMetrics sends rates of bounces and complaints to CloudWatch. If nil, SES decides.
	ReputationMetrics *bool
	// SendingEnabled is true if nil. False pauses all mail that uses the set.
	SendingEnabled *bool
	// SuppressionReasons are the account's if empty.
	SuppressionReasons SuppressionReasons
	// DisableSuppressionList sends even to addresses that have bounced or complained.
	DisableSuppressionList bool
	// AutoValidationThreshold holds back mail to addresses that SES doubts. If empty, the
	// account's setting holds.
	AutoValidationThreshold AutoValidationThreshold
	// DisableAutoValidation turns that check off if true, and on if false. If nil, it is on
	// with a threshold, and else as the account has it.
	DisableAutoValidation *bool
	// CustomTrackingRedirectDomain is a verified domain for tracking links. If empty, it is one of AWS's.
	CustomTrackingRedirectDomain string
	// CustomTrackingHTTPSPolicy needs CustomTrackingRedirectDomain, and is optional if empty.
	CustomTrackingHTTPSPolicy HTTPSPolicy
	// VDMOptions configures Virtual Deliverability Manager.
	VDMOptions VDMOptions
}
