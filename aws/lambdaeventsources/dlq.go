package lambdaeventsources

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
)

type dlq struct {
	resource interface{ ARN() string }
	grant    func(lambda.Invocable)
}

// NewSQSDLQ tells a queue which records of a stream were dropped.
func NewSQSDLQ(queue *sqs.Queue) lambda.EventSourceDLQ {
	return dlq{queue, func(f lambda.Invocable) { queue.GrantSendMessages(f) }}
}

// NewSNSDLQ tells a topic which records of a stream were dropped.
func NewSNSDLQ(topic *sns.Topic) lambda.EventSourceDLQ {
	return dlq{topic, func(f lambda.Invocable) { topic.GrantPublish(f) }}
}

// NewS3OnFailureDestination keeps the dropped records in a bucket, which the function may then read and write.
func NewS3OnFailureDestination(bucket *s3.Bucket) lambda.EventSourceDLQ {
	return dlq{bucket, func(f lambda.Invocable) { bucket.GrantReadWrite(f) }}
}

func (d dlq) BindToEventSourceMapping(mapping *lambda.EventSourceMapping, target lambda.Invocable) lambda.DLQDestinationConfig {
	if !l2.Required(mapping, "the queue, topic or bucket of OnFailure", d.resource) {
		return lambda.DLQDestinationConfig{}
	}
	d.grant(target)
	_, isBucket := d.resource.(*s3.Bucket)
	return lambda.DLQDestinationConfig{Destination: d.resource.ARN(), IsBucket: isBucket}
}
