package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/events"
	targets "github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-events-targets", eventsTargets)
	register("serverless-events-services", eventsServices)
	register("serverless-events-forwarding", eventsForwarding)
}

func eventsShopRule(scope cdk.Scope, id string, list ...events.RuleTarget) {
	events.NewRule(scope, id, events.RuleProps{EventPattern: events.EventPattern{Source: []string{"shop"}}, Targets: list})
}

func eventsTargets(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Targets", cdk.StackProps{})
	role := eventsRole(stack)
	dead, age, never := sqs.NewQueue(stack, "Dead", sqs.QueueProps{}), 2*time.Hour, new(0)
	detail := events.RuleTargetInputFromEventPath("$.detail")
	fn := lambda.NewFunction(stack, "Function", stubFunction())
	eventsShopRule(stack, "Functions",
		targets.NewLambdaFunction(fn, targets.LambdaFunctionProps{DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: never, Event: detail}),
		targets.NewLambdaFunction(fn, targets.LambdaFunctionProps{Event: events.RuleTargetInputFromText(`say "hi"`)}),
		targets.NewLambdaFunction(fn, targets.LambdaFunctionProps{Event: events.RuleTargetInputFromMultilineText("In " + events.EventFieldRegion + "\n" + events.EventFieldAccount + "\nof " + fn.Name())}),
		targets.NewLambdaFunction(fn, targets.LambdaFunctionProps{Event: events.RuleTargetInputFromObject(cdk.Object{}.
			With("z", []any{events.EventFieldSource, 1}).With("all", events.EventFieldFromPath("$")).With("first", events.EventFieldFromPath("$.resources[0]")).
			With("quoted", `"`+events.EventFieldEventID+`"`).With("name", fn.Name()+"/"+events.EventFieldDetailType))}),
		targets.NewLambdaFunction(fn, targets.LambdaFunctionProps{Event: events.RuleTargetInputFromText(events.EventFieldTime), MaxEventAge: time.Minute}))
	fifo := sqs.NewQueue(stack, "Fifo", sqs.QueueProps{FIFO: new(true), EncryptionMasterKey: kms.NewKey(stack, "Key", kms.KeyProps{})})
	eventsShopRule(stack, "Queues",
		targets.NewSQSQueue(fifo, targets.SQSQueueProps{DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: never, MessageGroupID: "orders"}),
		targets.NewSQSQueue(sqs.QueueFromARN(stack, "Imported", stack.FormatARN(cdk.ARN{Service: "sqs", Resource: "q"})), targets.SQSQueueProps{}))
	topic := sns.NewTopic(stack, "Topic", sns.TopicProps{})
	eventsShopRule(stack, "Topics",
		targets.NewSNSTopic(topic, targets.SNSTopicProps{DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: never}),
		targets.NewSNSTopic(topic, targets.SNSTopicProps{AuthorizeUsingRole: new(true)}),
		targets.NewSNSTopic(topic, targets.SNSTopicProps{Role: role}))
	eventsShopRule(stack, "Buses", targets.NewEventBus(events.NewEventBus(stack, "Bus", events.EventBusProps{}), targets.EventBusProps{Role: role, DeadLetterQueue: dead}))
	stream := kinesis.NewStream(stack, "Stream", kinesis.StreamProps{})
	eventsShopRule(stack, "Streams", targets.NewKinesisStream(stream, targets.KinesisStreamProps{}), targets.NewKinesisStream(stream, targets.KinesisStreamProps{
		DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: never, PartitionKeyPath: events.EventFieldEventID, Message: events.RuleTargetInputFromText("x")}))
	connection := events.NewConnection(stack, "Connection", events.ConnectionProps{
		Authorization: events.AuthorizationBasic("me", cdk.SecretFromSecretsManager("api", cdk.SecretsManagerOptions{}))})
	api := events.NewAPIDestination(stack, "Api", events.APIDestinationProps{Connection: connection, Endpoint: "https://example.com/*"})
	eventsShopRule(stack, "Apis", targets.NewAPIDestination(api, targets.APIDestinationProps{}), targets.NewAPIDestination(api, targets.APIDestinationProps{
		DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: never, EventRole: role, Event: detail,
		HeaderParameters: map[string]string{"h": events.EventFieldSource}, PathParameterValues: []string{"$.id"}, QueryStringParameters: map[string]string{"q": "1"}}))

	events.NewRule(cdk.NewStack(app, "Rules", cdk.StackProps{}), "Across", events.RuleProps{Schedule: events.ScheduleRate(time.Minute), Targets: []events.RuleTarget{
		targets.NewLambdaFunction(fn, targets.LambdaFunctionProps{}), targets.NewSNSTopic(topic, targets.SNSTopicProps{})}})
}

func eventsServices(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Services", cdk.StackProps{})
	role := eventsRole(stack)
	dead, age, thrice := sqs.NewQueue(stack, "Dead", sqs.QueueProps{}), 2*time.Hour, new(3)
	input := events.RuleTargetInputFromEventPath("$.detail")
	machine := stepfunctions.StateMachineFromName(stack, "Machine", "orders")
	eventsShopRule(stack, "Machines", targets.NewSfnStateMachine(machine, targets.SfnStateMachineProps{}),
		targets.NewSfnStateMachine(machine, targets.SfnStateMachineProps{DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: thrice, Role: role, Input: input}))
	group := logs.NewLogGroup(stack, "Group", logs.LogGroupProps{})
	eventsShopRule(stack, "Groups", targets.NewCloudWatchLogGroup(group, targets.LogGroupProps{}))
	eventsShopRule(stack, "Defaults", targets.NewCloudWatchLogGroup(group, targets.LogGroupProps{LogEvent: targets.LogGroupTargetInputFromObjectV2(targets.LogGroupTargetInputOptions{})}))
	eventsShopRule(stack, "Messages", targets.NewCloudWatchLogGroup(group, targets.LogGroupProps{DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: thrice,
		LogEvent: targets.LogGroupTargetInputFromObjectV2(targets.LogGroupTargetInputOptions{Message: "hi", Timestamp: events.EventFieldFromPath("$.detail.at")})}))
	options := targets.APIGatewayProps{
		DeadLetterQueue: dead, MaxEventAge: age, RetryAttempts: thrice, EventRole: role, Method: "POST", Path: "/orders/*", Stage: "beta", PostBody: input,
		HeaderParameters: map[string]string{"h": "1"}, PathParameterValues: []string{"$.id"}, QueryStringParameters: map[string]string{"q": "2"},
	}
	rest := apigateway.NewRestAPI(stack, "Rest", apigateway.RestAPIProps{})
	rest.Root().AddMethod("GET", nil, apigateway.MethodOptions{})
	http := apigatewayv2.NewHTTPAPI(stack, "Http", apigatewayv2.HTTPAPIProps{})
	eventsShopRule(stack, "Apis", targets.NewAPIGateway(rest, targets.APIGatewayProps{}), targets.NewAPIGateway(rest, options),
		targets.NewAPIGatewayV2(http, targets.APIGatewayProps{}), targets.NewAPIGatewayV2(http, options))
}

func eventsForwarding(app *cdk.App, _ string) {
	stack := func(id, account, region string) *cdk.Stack {
		return cdk.NewStack(app, id, cdk.StackProps{Env: cdk.Environment{Account: account, Region: region}})
	}
	home, region, account := stack("Home", "111122223333", "eu-west-1"), stack("Region", "111122223333", "us-east-1"), stack("Account", "444455556666", "eu-west-1")
	topic := sns.NewTopic(account, "Topic", sns.TopicProps{TopicName: "news"})
	rule := events.NewRule(home, "Orders", events.RuleProps{Description: "Orders", EventPattern: events.EventPattern{Source: []string{"shop"}}})
	rule.AddTarget(targets.NewSNSTopic(sns.NewTopic(region, "Topic", sns.TopicProps{}), targets.SNSTopicProps{}))
	rule.AddTarget(targets.NewSNSTopic(topic, targets.SNSTopicProps{Message: events.RuleTargetInputFromText("hi")}))
	rule.AddTarget(targets.NewSNSTopic(sns.NewTopic(account, "Second", sns.TopicProps{}), targets.SNSTopicProps{}))
	rule.AddEventPattern(events.EventPattern{DetailType: []string{"Paid"}})
	events.NewRule(home, "Tick", events.RuleProps{RuleName: "tick", Schedule: events.ScheduleRate(time.Hour),
		Targets: []events.RuleTarget{targets.NewSQSQueue(sqs.NewQueue(account, "Queue", sqs.QueueProps{}), targets.SQSQueueProps{})}})
}
