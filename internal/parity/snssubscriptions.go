package main

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/snssubscriptions"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-sns", snsShared)
	register("serverless-snssubscriptions-props", snsSubscriptionsProps)
	register("legacy-snssubscriptions-grants", snsSubscriptionsLegacy)
}

func snsShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Topics", cdk.StackProps{})
	topic := sns.NewTopic(stack, "Orders", sns.TopicProps{DisplayName: "Orders", EnforceSSL: true})
	dead := sqs.NewQueue(stack, "Undelivered", sqs.QueueProps{})
	billing := sqs.NewQueue(stack, "Billing", sqs.QueueProps{Encryption: sqs.QueueEncryptionKMS})
	topic.AddSubscription(snssubscriptions.NewSQSSubscription(billing, snssubscriptions.SQSSubscriptionProps{
		RawMessageDelivery: new(true), DeadLetterQueue: dead,
		FilterPolicy: map[string]sns.SubscriptionFilter{
			"kind":   sns.SubscriptionFilterStringFilter(sns.StringConditions{Allowlist: []string{"placed", "paid"}, MatchPrefixes: []string{"refund"}}),
			"total":  sns.SubscriptionFilterNumericFilter(sns.NumericConditions{Between: &sns.BetweenCondition{Start: 10, Stop: 500}, GreaterThan: new(9000.0)}),
			"coupon": sns.SubscriptionFilterExistsFilter(),
		},
	}))
	fn := lambda.NewFunction(stack, "Audit", stubFunction())
	topic.AddSubscription(snssubscriptions.NewLambdaSubscription(fn, snssubscriptions.LambdaSubscriptionProps{
		FilterPolicyWithMessageBody: sns.Policy{"customer": sns.Policy{"tier": sns.SubscriptionFilterStringFilter(sns.StringConditions{Denylist: []string{"test"}})}},
	}))
	topic.AddSubscription(snssubscriptions.NewEmailSubscription("orders@example.com", snssubscriptions.EmailSubscriptionProps{}))
	onCall := cdk.NewParameter(stack, "OnCall", cdk.ParameterProps{})
	topic.AddSubscription(snssubscriptions.NewEmailSubscription(onCall.ValueAsString(), snssubscriptions.EmailSubscriptionProps{}))
	topic.AddSubscription(snssubscriptions.NewURLSubscription("https://hooks.example.com/orders", snssubscriptions.URLSubscriptionProps{}))
	ledger := sns.NewTopic(stack, "Ledger", sns.TopicProps{FIFO: new(true), ContentBasedDeduplication: new(true), MasterKey: kms.NewKey(stack, "Key", kms.KeyProps{})})
	ledger.GrantPublish(fn)
}

func snsSubscriptionsProps(app *cdk.App, _ string) {
	env := cdk.Environment{Account: "111122223333", Region: "eu-west-1"}
	home := cdk.NewStack(app, "Home", cdk.StackProps{Env: env})
	topic := sns.NewTopic(home, "Topic", sns.TopicProps{TopicName: "news"})
	dead := sqs.NewQueue(home, "Dead", sqs.QueueProps{})
	byAttribute := map[string]sns.SubscriptionFilter{"id": sns.SubscriptionFilterExistsFilter()}
	byBody := sns.Policy{"id": sns.SubscriptionFilterExistsFilter()}
	for _, subscriber := range []sns.TopicSubscription{
		snssubscriptions.NewEmailSubscription("a@example.com", snssubscriptions.EmailSubscriptionProps{JSON: true, FilterPolicy: byAttribute, DeadLetterQueue: dead}),
		snssubscriptions.NewEmailSubscription("b@example.com", snssubscriptions.EmailSubscriptionProps{FilterPolicyWithMessageBody: byBody}),
		snssubscriptions.NewSMSSubscription("+15555550100", snssubscriptions.SMSSubscriptionProps{FilterPolicy: byAttribute}),
		snssubscriptions.NewSMSSubscription(cdk.FnImportValue("Phone"), snssubscriptions.SMSSubscriptionProps{FilterPolicyWithMessageBody: byBody}),
		snssubscriptions.NewURLSubscription("http://example.com/a", snssubscriptions.URLSubscriptionProps{
			FilterPolicy: byAttribute, DeadLetterQueue: dead, RawMessageDelivery: new(true),
			DeliveryPolicy: &sns.DeliveryPolicy{HealthyRetryPolicy: &sns.HealthyRetryPolicy{}},
		}),
		snssubscriptions.NewURLSubscription(cdk.FnImportValue("Url"), snssubscriptions.URLSubscriptionProps{FilterPolicyWithMessageBody: byBody, Protocol: sns.SubscriptionProtocolHTTPS}),
		snssubscriptions.NewSQSSubscription(sqs.QueueFromARN(home, "Theirs", "arn:aws:sqs:ap-east-1:444455556666:in"), snssubscriptions.SQSSubscriptionProps{}),
	} {
		topic.AddSubscription(subscriber)
	}

	near := cdk.NewStack(app, "Near", cdk.StackProps{Env: env})
	topic.AddSubscription(snssubscriptions.NewSQSSubscription(sqs.NewQueue(near, "Queue", sqs.QueueProps{}),
		snssubscriptions.SQSSubscriptionProps{FilterPolicyWithMessageBody: byBody}))
	topic.AddSubscription(snssubscriptions.NewLambdaSubscription(lambda.NewFunction(near, "Function", stubFunction()),
		snssubscriptions.LambdaSubscriptionProps{FilterPolicy: byAttribute, DeadLetterQueue: sqs.NewQueue(near, "Dead", sqs.QueueProps{})}))

	far := cdk.NewStack(app, "Far", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "af-south-1"}})
	queue := snssubscriptions.NewSQSSubscription(sqs.NewQueue(far, "Queue", sqs.QueueProps{Encryption: sqs.QueueEncryptionKMS}), snssubscriptions.SQSSubscriptionProps{})
	topic.AddSubscription(queue)
	topic.AddSubscription(snssubscriptions.NewLambdaSubscription(lambda.NewFunction(far, "Function", stubFunction()), snssubscriptions.LambdaSubscriptionProps{}))
	sns.TopicFromARN(far, "Late", cdk.FnImportValue("Topic")).AddSubscription(queue)
}

func snsSubscriptionsLegacy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Messages", cdk.StackProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("ecs-tasks.amazonaws.com")})
	queue := sqs.NewQueue(stack, "Queue", sqs.QueueProps{Encryption: sqs.QueueEncryptionKMS})
	topic := sns.NewTopic(stack, "Topic", sns.TopicProps{MasterKey: kms.NewKey(stack, "Key", kms.KeyProps{})})
	topic.AddSubscription(snssubscriptions.NewSQSSubscription(queue, snssubscriptions.SQSSubscriptionProps{}))
	topic.GrantPublish(role)
	queue.GrantConsumeMessages(role)
	queue.GrantSendMessages(role)
	queue.GrantPurge(role)
	stream := kinesis.NewStream(stack, "Stream", kinesis.StreamProps{Encryption: kinesis.StreamEncryptionKMS})
	stream.GrantRead(role)
	stream.GrantWrite(role)
	stream.GrantReadWrite(role)
	logs.NewLogGroup(stack, "Group", logs.LogGroupProps{}).GrantRead(role)
}
