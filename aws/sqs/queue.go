package sqs

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

const fifoSuffix = ".fifo"

// Queue is an SQS queue, of this app or imported.
type Queue struct {
	cdk.Construct
	// l1 is nil if the queue is imported.
	l1              *cfnsqs.Queue
	env             cdk.Environment
	arn, name, url  string
	fifo            bool
	encryption      QueueEncryption
	key             *kms.Key
	deadLetterQueue *DeadLetterQueue
	policy          *QueuePolicy
}

// NewQueue adds a queue.
func NewQueue(scope cdk.Scope, id string, props QueueProps) *Queue {
	q := &Queue{}
	cdk.Register(q, scope, id)
	q.env = l2.Env(q)
	q.fifo = q.isFIFO(props)
	if props.MaxMessageSizeBytes != 0 {
		l2.Between(q, "MaxMessageSizeBytes", props.MaxMessageSizeBytes, 1<<10, 1<<20)
	}

	name := cdk.NewPhysicalName(q, props.QueueName)
	l1 := cfnsqs.QueueProps{
		QueueName:                     name.Property(),
		FifoQueue:                     l2.Optional(q.fifo),
		ContentBasedDeduplication:     props.ContentBasedDeduplication,
		DeduplicationScope:            l2.OneOf(q, "DeduplicationScope", props.DeduplicationScope, DeduplicationScopeMessageGroup, DeduplicationScopeQueue),
		FifoThroughputLimit:           l2.OneOf(q, "FIFOThroughputLimit", props.FIFOThroughputLimit, FIFOThroughputLimitPerQueue, FIFOThroughputLimitPerMessageGroupID),
		MaximumMessageSize:            l2.Optional(props.MaxMessageSizeBytes),
		MessageRetentionPeriod:        seconds(time.Minute, 14*l2.Day).Unless0(q, "RetentionPeriod", props.RetentionPeriod),
		DelaySeconds:                  seconds(0, 15*time.Minute).UnlessNil(q, "DeliveryDelay", props.DeliveryDelay),
		ReceiveMessageWaitTimeSeconds: seconds(0, 20*time.Second).UnlessNil(q, "ReceiveMessageWaitTime", props.ReceiveMessageWaitTime),
		VisibilityTimeout:             seconds(0, 12*time.Hour).UnlessNil(q, "VisibilityTimeout", props.VisibilityTimeout),
		RedrivePolicy:                 q.redriveTo(props.DeadLetterQueue),
		RedriveAllowPolicy:            q.redriveFrom(props.RedriveAllowPolicy),
	}
	q.encrypt(&l1, props)
	q.l1 = cfnsqs.NewQueue(q, "Resource", l1)
	q.l1.ApplyRemovalPolicy(cmp.Or(props.RemovalPolicy, cdk.RemovalPolicyDestroy))

	q.url = q.l1.Ref()
	q.name = name.Name(q.l1.AttrQueueName())
	q.arn = name.Derived(q.l1.AttrArn(), func(name string) string {
		return cdk.StackOf(q).FormatARN(cdk.ARN{Service: "sqs", Resource: name})
	})
	if props.EnforceSSL {
		q.denyPlainHTTP()
	}
	return q
}

func seconds(least, most time.Duration) l2.Span {
	return l2.Span{Unit: time.Second, Least: least, Most: most}
}

func (q *Queue) isFIFO(props QueueProps) bool {
	hasFIFOProps := l2.Or(props.ContentBasedDeduplication, false) || props.DeduplicationScope != "" || props.FIFOThroughputLimit != ""
	fifo := l2.Or(props.FIFO, hasFIFOProps || strings.HasSuffix(props.QueueName, fifoSuffix))
	if hasFIFOProps && !fifo {
		l2.Fail(q, "ContentBasedDeduplication, DeduplicationScope and FIFOThroughputLimit need a FIFO queue", "Leave them out, or leave FIFO out.")
	}
	q.checkSuffix(props.QueueName, fifo)
	return fifo
}

func (q *Queue) checkSuffix(name string, fifo bool) {
	if name != "" && !cdk.IsUnresolved(name) && strings.HasSuffix(name, fifoSuffix) != fifo {
		l2.Fail(q, fmt.Sprintf("the queue is named %q, and FIFO is %t", name, fifo), `End the name in ".fifo" for a FIFO queue, and for no other.`)
	}
}

func (q *Queue) encrypt(l1 *cfnsqs.QueueProps, props QueueProps) {
	l2.OneOf(q, "Encryption", props.Encryption, QueueEncryptionUnencrypted, QueueEncryptionKMSManaged, QueueEncryptionKMS, QueueEncryptionSQSManaged)
	q.encryption, q.key = props.Encryption, props.EncryptionMasterKey
	if q.key != nil {
		switch q.encryption {
		case QueueEncryptionSQSManaged:
			l2.Fail(q, "EncryptionMasterKey cannot go with QueueEncryptionSQSManaged", "Use QueueEncryptionKMS, or leave the key out.")
		case QueueEncryptionUnencrypted, QueueEncryptionKMSManaged:
			cdk.AnnotationsOf(q).AddWarning("@aws-cdk/aws-sqs:queueEncryptionChangedToKMS", "EncryptionMasterKey is set, so Encryption is taken to be QueueEncryptionKMS")
		}
		q.encryption = QueueEncryptionKMS
	}
	switch q.encryption {
	case QueueEncryptionUnencrypted, QueueEncryptionSQSManaged:
		l1.SqsManagedSseEnabled = new(q.encryption == QueueEncryptionSQSManaged)
	case QueueEncryptionKMSManaged:
		l1.KmsMasterKeyId = "alias/aws/sqs"
	case QueueEncryptionKMS:
		if q.key == nil {
			q.key = kms.NewKey(q, "Key", kms.KeyProps{Description: "Created by " + q.Node().Path()})
		}
		l1.KmsMasterKeyId = q.key.ARN()
	}
	if l1.KmsMasterKeyId != "" {
		l1.KmsDataKeyReusePeriodSeconds = seconds(time.Minute, l2.Day).Unless0(q, "DataKeyReuse", props.DataKeyReuse)
	}
}

func (q *Queue) redriveTo(dead *DeadLetterQueue) any {
	if dead == nil || !l2.Required(q, "DeadLetterQueue.Queue", dead.Queue) {
		return nil
	}
	if dead.MaxReceiveCount < 1 && !cdk.IsUnresolved(dead.MaxReceiveCount) {
		l2.Fail(q, fmt.Sprintf("DeadLetterQueue.MaxReceiveCount is %d", dead.MaxReceiveCount), "Give at least 1.")
	}
	q.deadLetterQueue = new(*dead)
	return cdk.Object{{Key: "deadLetterTargetArn", Value: dead.Queue.arn}, {Key: "maxReceiveCount", Value: dead.MaxReceiveCount}}
}

func (q *Queue) redriveFrom(allow *RedriveAllowPolicy) any {
	if allow == nil {
		return nil
	}
	const prop = "RedriveAllowPolicy.SourceQueues"
	permission := allow.RedrivePermission
	l2.OneOf(q, "RedriveAllowPolicy.RedrivePermission", permission, RedrivePermissionAllowAll, RedrivePermissionDenyAll, RedrivePermissionByQueue)
	if len(allow.SourceQueues) == 0 && permission != RedrivePermissionByQueue {
		return cdk.Object{{Key: "redrivePermission", Value: string(cmp.Or(permission, RedrivePermissionAllowAll))}}
	}
	if permission == RedrivePermissionAllowAll || permission == RedrivePermissionDenyAll {
		l2.Fail(q, fmt.Sprintf("%s cannot go with the permission %q", prop, permission), "Use RedrivePermissionByQueue, or leave the queues out.")
	}
	l2.Required(q, prop, allow.SourceQueues)
	return cdk.Object{
		{Key: "redrivePermission", Value: string(RedrivePermissionByQueue)},
		{Key: "sourceQueueArns", Value: l2.MapRequired(q, prop, allow.SourceQueues, (*Queue).ARN)},
	}
}

// L1 returns the CloudFormation resource, or nil if the queue is imported.
func (q *Queue) L1() *cfnsqs.Queue { return q.l1 }

// ARN returns the queue's ARN.
func (q *Queue) ARN() string { return q.arn }

// Name returns the queue's name.
func (q *Queue) Name() string { return q.name }

// URL returns the address by which the SQS API knows the queue.
func (q *Queue) URL() string { return q.url }

// Env returns the queue's account and region.
func (q *Queue) Env() cdk.Environment { return q.env }

// FIFO reports whether the queue keeps messages in order.
func (q *Queue) FIFO() bool { return q.fifo }

// EncryptionType returns the kind of encryption, or "" if it was left to SQS or is not known.
func (q *Queue) EncryptionType() QueueEncryption { return q.encryption }

// EncryptionMasterKey returns the queue's own KMS key, or nil.
func (q *Queue) EncryptionMasterKey() *kms.Key { return q.key }

// DeadLetterQueue returns where the queue's dead letters go, or nil.
func (q *Queue) DeadLetterQueue() *DeadLetterQueue { return q.deadLetterQueue }

// ApplyRemovalPolicy says what becomes of the queue when it leaves its stack.
func (q *Queue) ApplyRemovalPolicy(policy cdk.RemovalPolicy) { l2.ApplyRemovalPolicy(q, q.l1, policy) }
