package kinesis

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// StreamProps configures a [Stream].
type StreamProps struct {
	// StreamName is the name in Kinesis. If empty, CloudFormation chooses one.
	StreamName string
	// RetentionPeriod is how long a record is kept, from 24 to 8,760 hours. If 0, it is 24.
	RetentionPeriod time.Duration
	// StreamMode is [StreamModeProvisioned] if empty.
	StreamMode StreamMode
	// ShardCount is the capacity of a provisioned stream. If 0, it is 1.
	ShardCount int
	// Encryption is [StreamEncryptionKMS] if EncryptionKey is set. If both are unset, it
	// is [StreamEncryptionManaged], except in China, where records are not encrypted.
	Encryption StreamEncryption
	// EncryptionKey encrypts the records. If nil, [StreamEncryptionKMS] makes a key.
	EncryptionKey *kms.Key
	// ShardLevelMetrics are reported for each shard, at a charge. If nil, none are.
	ShardLevelMetrics []ShardLevelMetrics
	// RemovalPolicy is [cdk.RemovalPolicyRetain] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// StreamMode says whether you or Kinesis set a stream's capacity.
type StreamMode string

// The capacity modes.
const (
	StreamModeProvisioned StreamMode = "PROVISIONED"
	StreamModeOnDemand    StreamMode = "ON_DEMAND"
)

// StreamEncryption says who holds the key to a stream's records.
type StreamEncryption string

// The kinds of encryption.
const (
	StreamEncryptionUnencrypted StreamEncryption = "NONE"
	StreamEncryptionKMS         StreamEncryption = "KMS"     // a key of your own
	StreamEncryptionManaged     StreamEncryption = "MANAGED" // the account's key alias/aws/kinesis
)

// ShardLevelMetrics names a metric that Kinesis can report for each shard.
type ShardLevelMetrics string

// The metrics of a shard.
const (
	ShardLevelMetricsIncomingBytes                      ShardLevelMetrics = "IncomingBytes"
	ShardLevelMetricsIncomingRecords                    ShardLevelMetrics = "IncomingRecords"
	ShardLevelMetricsIteratorAgeMilliseconds            ShardLevelMetrics = "IteratorAgeMilliseconds"
	ShardLevelMetricsOutgoingBytes                      ShardLevelMetrics = "OutgoingBytes"
	ShardLevelMetricsOutgoingRecords                    ShardLevelMetrics = "OutgoingRecords"
	ShardLevelMetricsReadProvisionedThroughputExceeded  ShardLevelMetrics = "ReadProvisionedThroughputExceeded"
	ShardLevelMetricsWriteProvisionedThroughputExceeded ShardLevelMetrics = "WriteProvisionedThroughputExceeded"
	ShardLevelMetricsAll                                ShardLevelMetrics = "ALL" // stands alone
)
