package sqs

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// QueueProps configures a [Queue].
type QueueProps struct {
	// QueueName is the name in SQS; that of a FIFO queue ends in ".fifo". If empty,
	// CloudFormation chooses one.
	QueueName string
	// RetentionPeriod is how long a message is kept, from 1 minute to 14 days. If 0, it is 4 days.
	RetentionPeriod time.Duration
	// DeliveryDelay hides each new message for up to 15 minutes. If nil, there is no delay.
	DeliveryDelay *time.Duration
	// MaxMessageSizeBytes is from 1,024 to 1,048,576. If 0, it is the latter.
	MaxMessageSizeBytes int
	// ReceiveMessageWaitTime is how long a read waits for a message, up to 20 seconds.
	// If nil, it does not wait.
	ReceiveMessageWaitTime *time.Duration
	// VisibilityTimeout hides a received message from other readers for up to 12 hours.
	// If nil, SQS uses 30 seconds.
	VisibilityTimeout *time.Duration
	// DeadLetterQueue takes the messages that readers keep failing on. If nil, they stay.
	DeadLetterQueue *DeadLetterQueue
	// RedriveAllowPolicy says which queues may use this one for their dead letters. If nil, all may.
	RedriveAllowPolicy *RedriveAllowPolicy
	// Encryption is [QueueEncryptionKMS] if EncryptionMasterKey is set. If both are
	// unset, SQS encrypts a new queue with keys of its own.
	Encryption QueueEncryption
	// EncryptionMasterKey encrypts the messages. If nil, [QueueEncryptionKMS] makes a key.
	EncryptionMasterKey *kms.Key
	// DataKeyReuse is how long SQS goes without calling KMS, from 1 minute to 24 hours.
	// If 0, it is 5 minutes. It has no bearing on a queue that does not use KMS.
	DataKeyReuse time.Duration
	// FIFO keeps messages in order. If nil, it follows from QueueName and the next three props.
	FIFO *bool
	// ContentBasedDeduplication takes messages with equal bodies for duplicates.
	ContentBasedDeduplication *bool
	// DeduplicationScope is where duplicates are looked for. If empty, it is the whole queue.
	DeduplicationScope DeduplicationScope
	// FIFOThroughputLimit is what the throughput quota counts. If empty, it is the whole queue.
	FIFOThroughputLimit FIFOThroughputLimit
	// EnforceSSL denies requests that do not use TLS.
	EnforceSSL bool
	// RemovalPolicy is [cdk.RemovalPolicyDestroy] if empty.
	RemovalPolicy cdk.RemovalPolicy
}

// DeadLetterQueue says where messages go that readers keep failing on.
type DeadLetterQueue struct {
	// Queue is required.
	Queue *Queue
	// MaxReceiveCount is how often a message may be received before it moves. It is required.
	MaxReceiveCount int
}

// RedriveAllowPolicy says which queues may send their dead letters to a queue.
type RedriveAllowPolicy struct {
	// RedrivePermission, if empty, allows SourceQueues, or all queues if there are none.
	RedrivePermission RedrivePermission
	// SourceQueues goes with [RedrivePermissionByQueue]. SQS takes at most 10.
	SourceQueues []*Queue
}

// QueueEncryption says who holds the key to a queue's messages.
type QueueEncryption string

// The kinds of encryption.
const (
	QueueEncryptionUnencrypted QueueEncryption = "NONE"
	QueueEncryptionKMSManaged  QueueEncryption = "KMS_MANAGED" // the account's key alias/aws/sqs
	QueueEncryptionKMS         QueueEncryption = "KMS"         // a key of your own
	QueueEncryptionSQSManaged  QueueEncryption = "SQS_MANAGED" // keys that SQS owns
)

// DeduplicationScope is where a FIFO queue looks for duplicates.
type DeduplicationScope string

// The scopes of deduplication.
const (
	DeduplicationScopeMessageGroup DeduplicationScope = "messageGroup"
	DeduplicationScopeQueue        DeduplicationScope = "queue"
)

// FIFOThroughputLimit is what a FIFO queue's throughput quota applies to.
type FIFOThroughputLimit string

// The throughput limits.
const (
	FIFOThroughputLimitPerQueue          FIFOThroughputLimit = "perQueue"
	FIFOThroughputLimitPerMessageGroupID FIFOThroughputLimit = "perMessageGroupId"
)

// RedrivePermission is the kind of a [RedriveAllowPolicy].
type RedrivePermission string

// The redrive permissions.
const (
	RedrivePermissionAllowAll RedrivePermission = "allowAll"
	RedrivePermissionDenyAll  RedrivePermission = "denyAll"
	RedrivePermissionByQueue  RedrivePermission = "byQueue"
)
