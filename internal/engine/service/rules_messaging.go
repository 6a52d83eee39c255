package service

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

func messagingRules() map[string]rules {
	return map[string]rules{
		"AWS::SQS::Queue": {
			ranges: map[string]span{
				"DelaySeconds": {0, 900}, "KmsDataKeyReusePeriodSeconds": {60, 86400}, "MaximumMessageSize": {1024, 1048576},
				"MessageRetentionPeriod": {60, 1209600}, "ReceiveMessageWaitTimeSeconds": {0, 20}, "VisibilityTimeout": {0, 43200},
				"RedrivePolicy/maxReceiveCount": {1, 1000},
			},
			lengths: map[string]int{"QueueName": 80}, check: checkQueue,
		},
		"AWS::SNS::Topic": {lengths: map[string]int{"TopicName": 256}, check: func(_ Host, r *Resource) error {
			return checkFIFOName(r.values(), "TopicName", "FifoTopic")
		}},
		"AWS::SNS::Subscription": {check: checkSubscription, filed: func(r *Resource) []string { return []string{subscriptionKey(r)} }},
	}
}

func isFIFOQueue(text string) bool {
	return parseARN(text).service == "sqs" && strings.HasSuffix(text, ".fifo")
}

func checkFIFOName(v values, property, flag string) error {
	name := v.text(property)
	if suffixed := strings.HasSuffix(name, ".fifo"); name != "" && (suffixed && v.off(flag) || !suffixed && v.on(flag)) {
		return rejected("%s must end with .fifo if %s is true, and only then", property, flag)
	}
	return nil
}

func checkQueue(_ Host, r *Resource) error {
	const deadLetters = "RedrivePolicy/deadLetterTargetArn"
	v := r.values()
	if v.on("ContentBasedDeduplication") && v.off("FifoQueue") {
		return rejected("ContentBasedDeduplication is only for FIFO queues")
	}
	if target := v.text(deadLetters); parseARN(target).service == "sqs" && (isFIFOQueue(target) && v.off("FifoQueue") || !isFIFOQueue(target) && v.on("FifoQueue")) {
		return rejected("A dead-letter queue must be the same type of queue as its source, FIFO or standard")
	}
	return cmp.Or(checkFIFOName(v, "QueueName", "FifoQueue"), arnsIn(r.Region, "sqs", v, deadLetters))
}

func subscriptionKey(r *Resource) string {
	v := r.values()
	return worldKey("subscription", v.text("TopicArn"), v.text("Protocol"), v.text("Endpoint"))
}

func checkSubscription(h Host, r *Resource) error {
	v := r.values()
	if topic := parseARN(v.text("TopicArn")); topic.service == "sns" {
		switch fifo := strings.HasSuffix(topic.resource, ".fifo"); {
		case !fifo && isFIFOQueue(v.text("Endpoint")):
			return rejected("A FIFO queue cannot subscribe to a standard topic")
		case fifo && differ(v.text("Protocol"), "sqs"):
			return rejected("Only queues can subscribe to a FIFO topic")
		}
	}
	// SNS answers a repeated subscription with the first, unless it asks for something else.
	for _, other := range r.others(h, subscriptionKey(r)) {
		o := other.values()
		filtered := v.has("FilterPolicy") && v.seen("FilterPolicy") && o.seen("FilterPolicy")
		if filtered && intrinsic.JSON(v["FilterPolicy"]) != intrinsic.JSON(o["FilterPolicy"]) ||
			differ(v.text("RawMessageDelivery"), o.textOr("RawMessageDelivery", "false")) {
			return refusal(cause.NameCollision, "Subscription already exists with different attributes")
		}
	}
	return nil
}
