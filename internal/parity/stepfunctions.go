package main

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	sfn "github.com/cairn-cdk/cairn/aws/stepfunctions"
	tasks "github.com/cairn-cdk/cairn/aws/stepfunctionstasks"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-stepfunctions", sfnOrders)
	register("serverless-stepfunctions-jsonata", sfnUploads)
	for _, group := range []string{"serverless", "legacy"} {
		register(group+"-stepfunctions-machines", sfnMachines)
		register(group+"-stepfunctions-states", sfnStates)
		register(group+"-stepfunctions-tasks", sfnTasks)
	}
}

// sfnObject makes an object of keys and values in turn.
func sfnObject(pairs ...any) (object cdk.Object) {
	for pair := range slices.Chunk(pairs, 2) {
		object = object.With(pair[0].(string), pair[1])
	}
	return object
}

func sfnMetrics(stack *cdk.Stack, metrics ...*cloudwatch.Metric) {
	var lines []string
	for _, m := range metrics {
		d := m.Dimensions()[0]
		lines = append(lines, strings.Join([]string{m.Namespace(), m.MetricName(), m.Statistic(), d.Name, d.Value}, " "))
	}
	cdk.NewOutput(stack, "Metrics", cdk.OutputProps{Value: strings.Join(lines, ";")})
}

func sfnOrders(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "Flow", cdk.StackProps{})
	table := dynamodb.NewTable(s, "Orders", dynamodb.TableProps{PartitionKey: dynamodb.Attribute{Name: "id", Type: dynamodb.AttributeTypeString}})
	failed := sfn.NewFail(s, "Give up", sfn.FailProps{Error: "OrderFailed", Cause: "Payment did not go through"})
	charge := tasks.NewLambdaInvoke(s, "Charge", tasks.LambdaInvokeProps{LambdaFunction: lambda.NewFunction(s, "Payments", stubFunction()), ResultSelector: sfnObject("status.$", "$.Payload.status"), ResultPath: "$.payment"}).
		AddRetry(sfn.RetryProps{Errors: []string{"Busy"}, Interval: 5 * time.Second, MaxAttempts: new(4), BackoffRate: 1.5}).
		AddCatch(failed, sfn.CatchProps{ResultPath: "$.error"})
	pick := sfn.NewMap(s, "Each item", sfn.MapProps{ItemsPath: "$.items", MaxConcurrency: 3, ResultPath: sfn.JSONPathDiscard}).
		ItemProcessor(tasks.NewSQSSendMessage(s, "Pick", tasks.SQSSendMessageProps{Queue: sqs.NewQueue(s, "Warehouse", sqs.QueueProps{}), MessageBody: sfn.TaskInputFromJSONPathAt("$")}))
	id := sfn.JSONPathStringAt("$.id")
	finish := sfn.NewParallel(s, "Finish", sfn.ParallelProps{}).
		Branch(tasks.NewDynamoPutItem(s, "Record", tasks.DynamoPutItemProps{Table: table, Item: []tasks.DynamoAttribute{{Name: "id", Value: tasks.DynamoAttributeValueFromString(id)}}})).
		Branch(tasks.NewSNSPublish(s, "Announce", tasks.SNSPublishProps{Topic: sns.NewTopic(s, "Shipped", sns.TopicProps{}), Message: sfn.TaskInputFromText(sfn.JSONPathFormat("Order {} shipped", id))}))
	definition := charge.Next(sfn.NewChoice(s, "Paid?", sfn.ChoiceProps{}).
		When(sfn.ConditionStringEquals("$.payment.status", "paid"), pick.Next(finish).Next(sfn.NewSucceed(s, "Done", sfn.SucceedProps{}))).
		When(sfn.ConditionStringEquals("$.payment.status", "pending"), sfn.NewWait(s, "Pause", sfn.WaitProps{Time: sfn.WaitTimeDuration(time.Minute)}).Next(charge)).
		Otherwise(failed))
	sfn.NewStateMachine(s, "Machine", sfn.StateMachineProps{
		DefinitionBody: sfn.DefinitionBodyFromChainable(definition), Timeout: time.Hour, TracingEnabled: new(true),
		Logs: sfn.LogOptions{Destination: logs.NewLogGroup(s, "Logs", logs.LogGroupProps{}), Level: sfn.LogLevelAll},
	})
}

func sfnUploads(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "Jsonata", cdk.StackProps{})
	bucket := s3.NewBucket(s, "Inbox", s3.BucketProps{})
	remember := sfn.PassJSONata(s, "Remember", sfn.PassProps{Assign: sfnObject("key", "{% $states.input.detail.object.key %}")})
	inspect := tasks.CallAWSServiceJSONata(s, "Inspect", tasks.CallAWSServiceProps{
		Service: "s3", Action: "headObject", IAMAction: "s3:GetObject", IAMResources: []string{bucket.ARNForObjects("*")},
		Parameters: sfnObject("Bucket", bucket.Name(), "Key", "{% $key %}"), Outputs: sfnObject("size", "{% $states.result.ContentLength %}"),
	})
	convert := tasks.LambdaInvokeJSONata(s, "Convert", tasks.LambdaInvokeProps{LambdaFunction: lambda.NewFunction(s, "Converter", stubFunction()), Payload: sfn.TaskInputFromObject(sfnObject("key", "{% $key %}"))})
	decide := sfn.ChoiceJSONata(s, "Empty?", sfn.ChoiceProps{}).When(sfn.ConditionJSONata("{% $states.input.size = 0 %}"), sfn.SucceedJSONata(s, "Skip", sfn.SucceedProps{})).Otherwise(convert)
	machine := sfn.NewStateMachine(s, "Machine", sfn.StateMachineProps{
		QueryLanguage: sfn.QueryLanguageJSONata, StateMachineType: sfn.StateMachineTypeExpress,
		DefinitionBody: sfn.DefinitionBodyFromChainable(remember.Next(inspect).Next(decide)),
	})
	events.NewRule(s, "OnUpload", events.RuleProps{
		EventPattern: events.EventPattern{Source: []string{"aws.s3"}, Detail: map[string]any{"bucket": map[string]any{"name": []string{bucket.Name()}}}},
		Targets:      []events.RuleTarget{eventstargets.NewSfnStateMachine(machine, eventstargets.SfnStateMachineProps{})},
	})
}

func sfnMachines(app *cdk.App, dir string) {
	s := cdk.NewStack(app, "Machines", cdk.StackProps{})
	role := func(id string) *iam.Role {
		return iam.NewRole(s, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal("states.amazonaws.com")})
	}
	key := kms.NewKey(s, "Key", kms.KeyProps{})
	text := sfn.DefinitionBodyFromString(`{"StartAt":"A","States":{"A":{"Type":"Succeed"}}}`)
	full := sfn.NewStateMachine(s, "Full", sfn.StateMachineProps{
		DefinitionBody: text, DefinitionSubstitutions: map[string]string{"b": key.ARN(), "a": "x"}, StateMachineName: "full", StateMachineType: sfn.StateMachineTypeStandard,
		Role: role("Own"), RemovalPolicy: cdk.RemovalPolicyRetain, TracingEnabled: new(true), EncryptionConfiguration: sfn.CustomerManagedEncryptionConfiguration(key, 2*time.Minute),
		Logs: sfn.LogOptions{Destination: logs.NewLogGroup(s, "Logs", logs.LogGroupProps{}), IncludeExecutionData: new(true)},
	})
	full.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"s3:GetObject"}, Resources: []string{"*"}})
	sfn.NewStateMachine(s, "Unnamed", sfn.StateMachineProps{
		DefinitionBody: text, EncryptionConfiguration: sfn.CustomerManagedEncryptionConfiguration(key, 0), TracingEnabled: new(false),
		Logs: sfn.LogOptions{Level: sfn.LogLevelOff, IncludeExecutionData: new(false)},
	})
	sfn.NewStateMachine(s, "File", sfn.StateMachineProps{DefinitionBody: sfn.DefinitionBodyFromFile(filepath.Join(dir, "flow.asl.json")), EncryptionConfiguration: sfn.AWSOwnedEncryptionConfiguration()})
	byARN := sfn.StateMachineFromARN(s, "ByArn", "arn:aws:states:eu-west-1:111111111111:stateMachine:far")
	byName := sfn.StateMachineFromName(s, "ByName", "near")
	for i, m := range []*sfn.StateMachine{full, byARN, byName} {
		n := strconv.Itoa(i)
		m.GrantRead(role("Reader" + n))
		m.GrantStartExecution(role("Starter" + n))
		m.GrantStartSyncExecution(role("Sync" + n))
		m.GrantTaskResponse(role("Worker" + n))
		m.GrantRedriveExecution(role("Redriver" + n))
		other := role("Other" + n)
		m.GrantExecution(other, "states:StopExecution")
		m.Grant(other, "states:TagResource")
	}
	a := sfn.NewActivity(s, "Activity", sfn.ActivityProps{})
	secret := sfn.NewActivity(s, "Secret", sfn.ActivityProps{ActivityName: "secret", EncryptionConfiguration: sfn.CustomerManagedEncryptionConfiguration(key, 75*time.Second)})
	sfn.NewActivity(s, "A very long name that goes on and on and on until it is well past what the service takes", sfn.ActivityProps{EncryptionConfiguration: sfn.AWSOwnedEncryptionConfiguration()})
	secret.Grant(role("Poller"), "states:GetActivityTask")
	var o cloudwatch.MetricOptions
	sfnMetrics(s, full.Metric("M", o), full.MetricAborted(o), full.MetricFailed(o), full.MetricStarted(o), full.MetricSucceeded(o), full.MetricThrottled(o), full.MetricTime(o), byARN.MetricTimedOut(o),
		a.Metric("M", o), a.MetricFailed(o), a.MetricHeartbeatTimedOut(o), a.MetricRunTime(o), a.MetricScheduled(o), a.MetricScheduleTime(o), a.MetricStarted(o), a.MetricSucceeded(o), a.MetricTime(o), a.MetricTimedOut(o),
		sfn.StateTransitionMetric("M", o), sfn.StateTransitionMetricConsumedCapacity(o), sfn.StateTransitionMetricProvisionedBucketSize(o), sfn.StateTransitionMetricProvisionedRefillRate(o), sfn.StateTransitionMetricThrottledEvents(o))
	cdk.NewOutput(s, "Names", cdk.OutputProps{Value: strings.Join([]string{full.Name(), full.RevisionID(), byName.ARN(), a.Name(),
		sfn.ActivityFromName(s, "Named", "n").ARN(), sfn.ActivityFromARN(s, "Far", "arn:aws:states:eu-west-1:111111111111:activity:far").Name()}, " ")})
}
