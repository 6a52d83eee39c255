package sqs

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// QueueAttributes describes a queue that exists already.
type QueueAttributes struct {
	// QueueARN is required.
	QueueARN string
	// QueueName and QueueURL follow from the ARN if they are empty.
	QueueName, QueueURL string
	// KeyARN is the KMS key that encrypts the queue. Without it, grants leave the key out.
	KeyARN string
	// FIFO follows from the name if nil, and is false if the name is a token.
	FIFO *bool
}

// QueueFromARN imports a queue. Its policy cannot be changed, so grants reach only the grantee's.
func QueueFromARN(scope cdk.Scope, id, arn string) *Queue {
	return QueueFromAttributes(scope, id, QueueAttributes{QueueARN: arn})
}

// QueueFromAttributes is [QueueFromARN] for a queue of which more is known.
func QueueFromAttributes(scope cdk.Scope, id string, attrs QueueAttributes) *Queue {
	q := &Queue{arn: attrs.QueueARN}
	cdk.Register(q, scope, id)
	stack := cdk.StackOf(q)
	parts := stack.SplitARN(q.arn, cdk.ARNFormatNoResourceName)
	q.env = l2.EnvOfARN(q, parts)
	q.name = cmp.Or(attrs.QueueName, parts.Resource)
	q.url = cmp.Or(attrs.QueueURL, "https://sqs."+q.env.Region+"."+stack.URLSuffix()+"/"+q.env.Account+"/"+q.name)
	q.fifo = l2.Or(attrs.FIFO, strings.HasSuffix(q.name, fifoSuffix))
	q.checkSuffix(q.name, q.fifo)
	if attrs.KeyARN != "" {
		q.encryption, q.key = QueueEncryptionKMS, kms.KeyFromARN(q, "Key", attrs.KeyARN)
	}
	return q
}
