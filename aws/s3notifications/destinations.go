// Package s3notifications has the destinations that a bucket can tell of events:
// functions, queues and topics. Pass one to [s3.Bucket.AddEventNotification].
package s3notifications

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	service           = iam.ServicePrincipal("s3.amazonaws.com")
	flagTrustTopicKey = "@aws-cdk/s3-notifications:addS3TrustKeyPolicyForSnsSubscriptions"
)

// LambdaDestination invokes a function.
type LambdaDestination struct{ function lambda.Invocable }

// NewLambdaDestination returns a destination that invokes a function.
func NewLambdaDestination(function lambda.Invocable) *LambdaDestination {
	return &LambdaDestination{function}
}

// BindToBucket lets the bucket invoke the function. The permission is in the bucket's stack.
func (d *LambdaDestination) BindToBucket(bucket *s3.Bucket) s3.BucketNotificationDestinationConfig {
	config := s3.BucketNotificationDestinationConfig{Type: s3.BucketNotificationDestinationTypeLambda}
	if !l2.Required(bucket, "the destination's function", d.function) {
		return config
	}
	id := "AllowBucketNotificationsTo" + cdk.UniqueID(d.function.PermissionsScope())
	if bucket.Node().Child(id) == nil {
		d.function.AddPermission(id, lambda.Permission{Principal: service, SourceAccount: cdk.StackOf(bucket).Account(), SourceARN: bucket.ARN(), Scope: bucket})
	}
	// A function of another account takes no permission from here.
	if permission := bucket.Node().Child(id); permission != nil {
		config.Dependencies = []cdk.Scope{permission}
	}
	config.ARN = d.function.ARN()
	return config
}

// SQSDestination sends a message to a queue.
type SQSDestination struct{ queue *sqs.Queue }

// NewSQSDestination returns a destination that sends to a queue, which cannot be FIFO.
func NewSQSDestination(queue *sqs.Queue) *SQSDestination { return &SQSDestination{queue} }

// BindToBucket lets the bucket send to the queue, and use its KMS key.
func (d *SQSDestination) BindToBucket(bucket *s3.Bucket) s3.BucketNotificationDestinationConfig {
	config := s3.BucketNotificationDestinationConfig{Type: s3.BucketNotificationDestinationTypeQueue}
	if !l2.Required(bucket, "the destination's queue", d.queue) {
		return config
	}
	d.queue.GrantSendMessages(iam.PrincipalWithConditions{Principal: service, Conditions: from(bucket)})
	trustOnKey(bucket, d.queue.EncryptionMasterKey(), "kms:GenerateDataKey*", "kms:Decrypt")
	config.ARN, config.Dependencies = d.queue.ARN(), []cdk.Scope{d.queue}
	return config
}

// SNSDestination publishes to a topic.
type SNSDestination struct{ topic *sns.Topic }

// NewSNSDestination returns a destination that publishes to a topic, which cannot be FIFO.
func NewSNSDestination(topic *sns.Topic) *SNSDestination { return &SNSDestination{topic} }

// BindToBucket lets the bucket publish to the topic, and use its KMS key.
func (d *SNSDestination) BindToBucket(bucket *s3.Bucket) s3.BucketNotificationDestinationConfig {
	config := s3.BucketNotificationDestinationConfig{Type: s3.BucketNotificationDestinationTypeTopic}
	if !l2.Required(bucket, "the destination's topic", d.topic) {
		return config
	}
	d.topic.AddToResourcePolicy(iam.PolicyStatement{
		Actions: []string{"sns:Publish"}, Resources: []string{d.topic.ARN()}, Principals: []iam.Principal{service}, Conditions: from(bucket),
	})
	if cdk.FeatureEnabled(bucket, flagTrustTopicKey) {
		trustOnKey(bucket, d.topic.MasterKey(), "kms:GenerateDataKey", "kms:Decrypt")
	}
	config.ARN, config.Dependencies = d.topic.ARN(), []cdk.Scope{d.topic}
	return config
}

func from(bucket *s3.Bucket) iam.Conditions {
	return iam.Conditions{"ArnLike": {"aws:SourceArn": bucket.ARN()}}
}

func trustOnKey(bucket *s3.Bucket, key *kms.Key, actions ...string) {
	if key != nil && !key.AddToResourcePolicy(iam.PolicyStatement{Actions: actions, Resources: []string{"*"}, Principals: []iam.Principal{service}}).Added {
		cdk.AnnotationsOf(bucket).AddWarning("@aws-cdk/aws-s3-notifications:sqsKMSPermissionsNotAdded",
			key.Node().Path()+" is imported, so let "+string(service)+" decrypt and generate data keys where that key is defined")
	}
}
