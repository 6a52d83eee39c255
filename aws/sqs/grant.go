package sqs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// Grant lets g do those actions to the queue. It gives no access to the queue's key.
func (q *Queue) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipalOrResource(q, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{q.arn}})
}

// GrantOnKey lets g do those actions to the queue's KMS key, if it has one.
func (q *Queue) GrantOnKey(g iam.Grantee, actions ...string) *iam.Grant {
	if q.key == nil || !l2.Required(q, "the grantee", g) {
		return iam.NewGrant()
	}
	return q.key.Grant(g, actions...)
}

// GrantConsumeMessages lets g receive and delete messages, and decrypt them with the queue's key.
func (q *Queue) GrantConsumeMessages(g iam.Grantee) *iam.Grant {
	grant := q.Grant(g, "sqs:ReceiveMessage", "sqs:ChangeMessageVisibility", "sqs:GetQueueUrl", "sqs:DeleteMessage", "sqs:GetQueueAttributes")
	q.GrantOnKey(g, "kms:Decrypt")
	return grant
}

// GrantSendMessages lets g send messages. With the queue's key g may encrypt, and also
// decrypt, which SQS asks of senders.
func (q *Queue) GrantSendMessages(g iam.Grantee) *iam.Grant {
	grant := q.Grant(g, "sqs:SendMessage", "sqs:GetQueueAttributes", "sqs:GetQueueUrl")
	q.GrantOnKey(g, "kms:Decrypt", "kms:Encrypt", "kms:ReEncrypt*", "kms:GenerateDataKey*")
	return grant
}

// GrantPurge lets g delete all messages at once.
func (q *Queue) GrantPurge(g iam.Grantee) *iam.Grant {
	return q.Grant(g, "sqs:PurgeQueue", "sqs:GetQueueAttributes", "sqs:GetQueueUrl")
}
