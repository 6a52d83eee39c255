package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-sqs", sqsShared)
	register("serverless-sqs-props", sqsProps)
	register("error-duplicate-id", sqsDuplicateID)
}

func sqsShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Queues", cdk.StackProps{})
	role := iam.NewRole(stack, "Worker", iam.RoleProps{AssumedBy: iam.ServicePrincipal("ecs-tasks.amazonaws.com")})
	dead := sqs.NewQueue(stack, "Dead", sqs.QueueProps{RetentionPeriod: 14 * 24 * time.Hour, EnforceSSL: true, RemovalPolicy: cdk.RemovalPolicyRetain})
	work := sqs.NewQueue(stack, "Work", sqs.QueueProps{
		VisibilityTimeout: new(5 * time.Minute), ReceiveMessageWaitTime: new(20 * time.Second), DeliveryDelay: new(3 * time.Second),
		Encryption: sqs.QueueEncryptionKMS, DataKeyReuse: time.Hour, DeadLetterQueue: &sqs.DeadLetterQueue{Queue: dead, MaxReceiveCount: 5},
	})
	ordered := sqs.NewQueue(stack, "Ordered", sqs.QueueProps{
		QueueName: "payments.fifo", ContentBasedDeduplication: new(true), Encryption: sqs.QueueEncryptionSQSManaged,
		DeduplicationScope: sqs.DeduplicationScopeMessageGroup, FIFOThroughputLimit: sqs.FIFOThroughputLimitPerMessageGroupID,
	})
	work.GrantConsumeMessages(role)
	ordered.GrantSendMessages(role)
	dead.GrantPurge(role)
	external := sqs.QueueFromARN(stack, "External", "arn:aws:sqs:eu-west-1:444455556666:inbox")
	external.GrantSendMessages(role)
	cdk.NewOutput(stack, "ExternalUrl", cdk.OutputProps{Value: external.URL()})
}

func sqsProps(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Queues", cdk.StackProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("ecs-tasks.amazonaws.com")})
	none := new(time.Duration(0))
	plain := sqs.NewQueue(stack, "Plain", sqs.QueueProps{
		Encryption: sqs.QueueEncryptionUnencrypted, FIFO: new(false), MaxMessageSizeBytes: 2048, RedriveAllowPolicy: &sqs.RedriveAllowPolicy{},
		DeliveryDelay: none, VisibilityTimeout: none, ReceiveMessageWaitTime: none,
	})
	managed := sqs.NewQueue(stack, "Managed", sqs.QueueProps{Encryption: sqs.QueueEncryptionKMSManaged, DataKeyReuse: 2 * time.Minute, FIFO: new(true)})
	keyed := sqs.NewQueue(stack, "Keyed", sqs.QueueProps{
		EncryptionMasterKey: kms.NewKey(stack, "Key", kms.KeyProps{}),
		RedriveAllowPolicy:  &sqs.RedriveAllowPolicy{SourceQueues: []*sqs.Queue{plain, managed}},
	})
	sqs.NewQueue(stack, "Closed", sqs.QueueProps{
		QueueName: cdk.NewParameter(stack, "Name", cdk.ParameterProps{}).ValueAsString(), ContentBasedDeduplication: new(false),
		RedriveAllowPolicy: &sqs.RedriveAllowPolicy{RedrivePermission: sqs.RedrivePermissionDenyAll},
	})
	keyed.GrantSendMessages(iam.ServicePrincipal("events.amazonaws.com"))
	keyed.Grant(role, "sqs:ListQueueTags")
	sqs.NewQueuePolicy(stack, "Shared", sqs.QueuePolicyProps{Queues: []*sqs.Queue{plain, managed}}).Document().AddStatements(
		iam.PolicyStatement{Actions: []string{"sqs:SendMessage"}, Resources: []string{"*"}, Principals: []iam.Principal{iam.AccountPrincipal("444455556666")}})
	known := sqs.QueueFromAttributes(stack, "Known", sqs.QueueAttributes{
		QueueARN: "arn:aws:sqs:eu-west-1:444455556666:in.fifo", QueueName: "in.fifo", QueueURL: "https://example.com/in.fifo",
		FIFO: new(true), KeyARN: "arn:aws:kms:eu-west-1:444455556666:key/k",
	})
	known.GrantConsumeMessages(role)
	cdk.NewOutput(stack, "Urls", cdk.OutputProps{Value: known.URL() + " " + sqs.QueueFromARN(stack, "Late", cdk.FnImportValue("Arn")).URL()})
	plain.MetricApproximateAgeOfOldestMessage(cloudwatch.MetricOptions{}).
		CreateAlarm(stack, "Old", cloudwatch.CreateAlarmOptions{Threshold: 60, EvaluationPeriods: 1})
	plain.MetricApproximateNumberOfMessagesOutstanding(cloudwatch.MetricOptions{Period: time.Minute, Label: "Backlog", Statistic: "Sum"}).
		CreateAlarm(stack, "Backlog", cloudwatch.CreateAlarmOptions{Threshold: 9, EvaluationPeriods: 1})
}

func sqsDuplicateID(app *cdk.App, _ string) {
	billing := cdk.NewConstruct(cdk.NewStack(app, "Shop", cdk.StackProps{}), "Billing")
	sqs.NewQueue(billing, "Events", sqs.QueueProps{})
	sns.NewTopic(billing, "Events", sns.TopicProps{})
}
