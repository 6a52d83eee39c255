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

func init() { register("serverless-sns-props", snsProps) }

func snsProps(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Topics", cdk.StackProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("sns.amazonaws.com")})
	ordered := sns.NewTopic(stack, "Ordered", sns.TopicProps{
		TopicName: "ordered", FIFO: new(true), FIFOThroughputScope: sns.FIFOThroughputScopeMessageGroup, MessageRetentionPeriodInDays: 7, SignatureVersion: "2",
		TracingConfig: sns.TracingConfigActive, MasterKey: kms.NewKey(stack, "Key", kms.KeyProps{}), EnforceSSL: true,
		LoggingConfigs: []sns.LoggingConfig{{Protocol: sns.LoggingProtocolSQS, FailureFeedbackRole: role, SuccessFeedbackRole: role, SuccessFeedbackSampleRate: new(0)}},
	})
	ordered.AddLoggingConfig(sns.LoggingConfig{Protocol: sns.LoggingProtocolHTTP, FailureFeedbackRole: role})
	ordered.GrantPublish(iam.ServicePrincipal("events.amazonaws.com"))
	ordered.GrantSubscribe(iam.AccountPrincipal("444455556666"))
	topic := sns.NewTopic(stack, "Plain", sns.TopicProps{FIFO: new(false), ContentBasedDeduplication: new(false)})
	sns.NewTopicPolicy(stack, "Policy", sns.TopicPolicyProps{Topics: []*sns.Topic{topic}, EnforceSSL: true, PolicyDocument: iam.NewPolicyDocument(iam.PolicyDocumentProps{
		Statements: []iam.PolicyStatement{{Actions: []string{"sns:Publish"}, Resources: []string{topic.ARN()}, Principals: []iam.Principal{role}}},
	})})
	sns.NewSubscription(stack, "Hook", sns.SubscriptionProps{
		Topic: topic, Protocol: sns.SubscriptionProtocolHTTPS, Endpoint: "https://example.com", RawMessageDelivery: new(false), Region: "eu-west-1",
		DeadLetterQueue: sqs.NewQueue(stack, "Dead", sqs.QueueProps{}),
		FilterPolicy: map[string]sns.SubscriptionFilter{
			"text": sns.SubscriptionFilterStringFilter(sns.StringConditions{
				Allowlist: []string{"a"}, Denylist: []string{"c", "b"}, MatchPrefixes: []string{"p"}, MatchSuffixes: []string{"s"},
			}),
			"number": sns.SubscriptionFilterNumericFilter(sns.NumericConditions{
				Allowlist: []float64{1, 2.5}, GreaterThan: new(0.0), GreaterThanOrEqualTo: new(4.0), LessThan: new(5.0), LessThanOrEqualTo: new(6.0),
				Between: &sns.BetweenCondition{Start: 1, Stop: 2}, BetweenStrict: &sns.BetweenCondition{Start: 3, Stop: 4},
			}),
			"absent":  sns.SubscriptionFilterNotExistsFilter(),
			"address": {map[string]any{"cidr": "10.0.0.0/24"}},
		},
		DeliveryPolicy: &sns.DeliveryPolicy{
			HealthyRetryPolicy: &sns.HealthyRetryPolicy{
				MinDelayTarget: 5 * time.Second, MaxDelayTarget: time.Minute, BackoffFunction: sns.BackoffFunctionGeometric,
				NumRetries: new(9), NumNoDelayRetries: new(0), NumMinDelayRetries: new(1), NumMaxDelayRetries: new(2),
			},
			ThrottlePolicy: &sns.ThrottlePolicy{MaxReceivesPerSecond: 10},
			RequestPolicy:  &sns.RequestPolicy{HeaderContentType: "application/json"},
		},
	})
	sns.NewSubscription(stack, "Archive", sns.SubscriptionProps{
		Topic: topic, Protocol: sns.SubscriptionProtocolFirehose, Endpoint: "arn:aws:firehose:eu-west-1:444455556666:deliverystream/a", SubscriptionRoleARN: role.ARN(),
		FilterPolicyWithMessageBody: sns.Policy{"id": sns.SubscriptionFilterExistsFilter()},
	})
	known := sns.TopicFromAttributes(stack, "Known", sns.TopicAttributes{
		TopicARN: "arn:aws:sns:eu-west-1:444455556666:in.fifo", KeyARN: "arn:aws:kms:eu-west-1:444455556666:key/k", ContentBasedDeduplication: true,
	})
	known.GrantPublish(role)
	cdk.NewOutput(stack, "Name", cdk.OutputProps{Value: known.Name()})
	topic.MetricNumberOfNotificationsFilteredOutInvalidAttributes(cloudwatch.MetricOptions{}).
		CreateAlarm(stack, "Invalid", cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
}
