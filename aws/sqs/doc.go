// Package sqs defines Amazon SQS queues, and who may use them.
package sqs
