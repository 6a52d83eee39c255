package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	sfn "github.com/cairn-cdk/cairn/aws/stepfunctions"
	tasks "github.com/cairn-cdk/cairn/aws/stepfunctionstasks"
	"github.com/cairn-cdk/cairn/cdk"
)

func sfnTasks(app *cdk.App, _ string) {
	s := cdk.NewStack(app, "Tasks", cdk.StackProps{})
	machine := func(task sfn.Task) *sfn.StateMachine {
		return sfn.NewStateMachine(s, task.Node().ID()+"Machine", sfn.StateMachineProps{DefinitionBody: sfn.DefinitionBodyFromChainable(task)})
	}
	const waits, answers = sfn.IntegrationPatternWaitForTaskToken, sfn.IntegrationPatternRequestResponse
	at, token, text := sfn.JSONPathStringAt("$.a"), sfn.TaskInputFromObject(sfnObject("z", sfn.JSONPathTaskToken, "a", 1)), sfn.TaskInputFromText
	picks, outputs, one, minute := sfnObject("z", at, "a", 1), sfnObject("z", "{% $z %}", "a", 1), sfn.TaskInputFromObject(sfnObject("z", at)), sfn.TimeoutDuration(time.Minute)
	far := sfn.Credentials{Role: sfn.TaskRoleFromRole(iam.RoleFromARN(s, "Role", "arn:aws:iam::111111111111:role/far"))}

	function := lambda.FunctionFromARN(s, "Function", "arn:aws:lambda:eu-west-1:111111111111:function:f")
	invoke := tasks.NewLambdaInvoke(s, "Invoke", tasks.LambdaInvokeProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		LambdaFunction: function, IntegrationPattern: waits, Payload: token, ClientContext: "e30=", InvocationType: tasks.LambdaInvocationTypeEvent,
	})
	machine(invoke.AddCatch(sfn.NewPass(s, "Caught", sfn.PassProps{}), sfn.CatchProps{}))
	machine(tasks.NewLambdaInvoke(s, "Bare", tasks.LambdaInvokeProps{
		LambdaFunction: function, PayloadResponseOnly: true, RetryOnServiceExceptions: new(false), Payload: one,
		TaskTimeout: sfn.TimeoutAt("$.t"), HeartbeatTimeout: sfn.TimeoutDuration(5 * time.Second), Credentials: sfn.Credentials{Role: sfn.TaskRoleFromRoleARNJSONPath("$.role")},
	}))
	machine(tasks.NewLambdaInvoke(s, "Barer", tasks.LambdaInvokeProps{LambdaFunction: function, PayloadResponseOnly: true, RetryOnServiceExceptions: new(false)}))
	machine(tasks.LambdaInvokeJSONata(s, "InvokeAta", tasks.LambdaInvokeProps{
		LambdaFunction: function, Outputs: outputs, Assign: outputs, Comment: "c", TaskTimeout: sfn.TimeoutJSONata("{% $t %}"), HeartbeatTimeout: sfn.TimeoutJSONata("{% $h %}"), Credentials: far,
	}))
	inherits := tasks.NewLambdaInvoke(s, "Inherits", tasks.LambdaInvokeProps{LambdaFunction: function, RetryOnServiceExceptions: new(false)})
	sfn.NewStateMachine(s, "InheritsMachine", sfn.StateMachineProps{DefinitionBody: sfn.DefinitionBodyFromChainable(inherits), QueryLanguage: sfn.QueryLanguageJSONata})

	topic := sns.TopicFromARN(s, "Topic", "arn:aws:sns:eu-west-1:111111111111:t.fifo")
	machine(tasks.NewSNSPublish(s, "Publish", tasks.SNSPublishProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Topic: topic, IntegrationPattern: waits, Message: token, Subject: at, MessagePerSubscriptionType: true, MessageGroupID: "g", MessageDeduplicationID: "d",
		MessageAttributes: []tasks.MessageAttribute{
			{Name: "text", Value: "x"}, {Name: "number", Value: 1.5}, {Name: "flag", Value: true}, {Name: "list", Value: []any{"a", 1, true, nil}}, {Name: "path", Value: at},
			{Name: "binary", Value: "eA==", DataType: tasks.MessageAttributeDataTypeBinary}, {Name: "typed", Value: at, DataType: tasks.MessageAttributeDataTypeNumber},
			{Name: "array", Value: at, DataType: tasks.MessageAttributeDataTypeStringArray}, {Name: "region", Value: s.Region()},
		},
	}))
	machine(tasks.SNSPublishJSONata(s, "PublishAta", tasks.SNSPublishProps{Topic: topic, Outputs: outputs, Message: text("{% $m %}"), MessageGroupID: "g", MessageDeduplicationID: "d"}))
	queue := sqs.QueueFromAttributes(s, "Queue", sqs.QueueAttributes{QueueARN: "arn:aws:sqs:eu-west-1:111111111111:q.fifo", KeyARN: "arn:aws:kms:eu-west-1:111111111111:key/k"})
	machine(tasks.NewSQSSendMessage(s, "Send", tasks.SQSSendMessageProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Queue: queue, IntegrationPattern: waits, MessageBody: token, Delay: new(time.Duration(0)), MessageGroupID: at, MessageDeduplicationID: "d",
	}))
	machine(tasks.SQSSendMessageJSONata(s, "SendAta", tasks.SQSSendMessageProps{Queue: queue, Outputs: outputs, MessageBody: text("{% $m %}")}))

	table, names := dynamodb.TableFromName(s, "Table", "orders"), sfnObject("#z", "z", "#a", "a")
	key := []tasks.DynamoAttribute{{Name: "pk", Value: tasks.DynamoAttributeValueFromString(at)}, {Name: "id", Value: tasks.DynamoAttributeValueFromNumber(1.5)}}
	values := []tasks.DynamoAttribute{{Name: ":z", Value: tasks.DynamoAttributeValueFromBoolean(false)}, {Name: ":a", Value: tasks.DynamoAttributeValueFromNull(true)}}
	machine(tasks.NewDynamoGetItem(s, "Get", tasks.DynamoGetItemProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Table: table, ExpressionAttributeNames: names, ReturnConsumedCapacity: tasks.DynamoConsumedCapacityTotal, IntegrationPattern: answers, Key: key, ConsistentRead: true,
		ProjectionExpression: []tasks.DynamoProjectionExpression{tasks.DynamoProjectionExpression("a").AtIndex(1).WithAttribute("b"), "c"},
	}))
	machine(tasks.NewDynamoPutItem(s, "Put", tasks.DynamoPutItemProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Table: table, ExpressionAttributeNames: names, ReturnConsumedCapacity: tasks.DynamoConsumedCapacityTotal, IntegrationPattern: answers,
		ConditionExpression: "#z = :z", ExpressionAttributeValues: values, ReturnItemCollectionMetrics: tasks.DynamoItemCollectionMetricsSize, ReturnValues: tasks.DynamoReturnValuesAllOld,
		Item: []tasks.DynamoAttribute{
			{Name: "z", Value: tasks.DynamoAttributeValueFromBinary("eA==")}, {Name: "b", Value: tasks.DynamoAttributeValueFromBinarySet([]string{"eA=="})},
			{Name: "c", Value: tasks.DynamoAttributeValueFromList([]tasks.DynamoAttributeValue{tasks.DynamoAttributeValueFromString("")})}, {Name: "d", Value: tasks.DynamoAttributeValueFromMap(key)},
			{Name: "e", Value: tasks.DynamoAttributeValueFromNumberSet([]float64{1, 2.5})}, {Name: "f", Value: tasks.DynamoAttributeValueFromStringSet(sfn.JSONPathListAt("$.l"))},
			{Name: "g", Value: tasks.DynamoAttributeValueNumberFromString(at)}, {Name: "h", Value: tasks.DynamoAttributeValueNumberSetFromStrings([]string{"1"})},
			{Name: "i", Value: tasks.DynamoAttributeValueBooleanFromJSONPath(at)}, {Name: "j", Value: tasks.DynamoAttributeValueListFromJSONPath(at)},
			{Name: "k", Value: tasks.DynamoAttributeValueMapFromJSONPath("$.m")}, {Name: "l", Value: tasks.DynamoAttributeValueNumberFromString(sfn.JSONPathNumberAt("$.n"))},
			{Name: "m", Value: tasks.DynamoAttributeValueBooleanFromJSONPath("$.b")}, {Name: "n", Value: tasks.DynamoAttributeValueListFromJSONPath("$.l")},
		},
	}))
	machine(tasks.NewDynamoUpdateItem(s, "Update", tasks.DynamoUpdateItemProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Table: table, ExpressionAttributeNames: names, ReturnConsumedCapacity: tasks.DynamoConsumedCapacityTotal, IntegrationPattern: answers,
		ConditionExpression: "#z = :z", ExpressionAttributeValues: values, ReturnItemCollectionMetrics: tasks.DynamoItemCollectionMetricsSize, ReturnValues: tasks.DynamoReturnValuesAllOld,
		Key: key, UpdateExpression: "SET #a = :a",
	}))
	machine(tasks.NewDynamoDeleteItem(s, "Delete", tasks.DynamoDeleteItemProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Table: table, ExpressionAttributeNames: names, ReturnConsumedCapacity: tasks.DynamoConsumedCapacityTotal, IntegrationPattern: answers,
		ConditionExpression: "#z = :z", ExpressionAttributeValues: values, ReturnItemCollectionMetrics: tasks.DynamoItemCollectionMetricsSize, ReturnValues: tasks.DynamoReturnValuesAllOld,
		Key: key,
	}))
	plain := []tasks.DynamoAttribute{
		{Name: "a", Value: tasks.DynamoAttributeValueBooleanFromJSONata("{% $a %}")}, {Name: "b", Value: tasks.DynamoAttributeValueListFromJSONata("{% $b %}")}, {Name: "c", Value: tasks.DynamoAttributeValueMapFromJSONata("{% $c %}")},
	}
	machine(tasks.DynamoGetItemJSONata(s, "GetAta", tasks.DynamoGetItemProps{Table: table, Outputs: outputs, Key: plain}))
	machine(tasks.DynamoPutItemJSONata(s, "PutAta", tasks.DynamoPutItemProps{Table: table, Outputs: outputs, Item: plain}))
	machine(tasks.DynamoUpdateItemJSONata(s, "UpdateAta", tasks.DynamoUpdateItemProps{Table: table, Outputs: outputs, Key: plain}))
	machine(tasks.DynamoDeleteItemJSONata(s, "DeleteAta", tasks.DynamoDeleteItemProps{Table: table, Outputs: outputs, Key: plain}))

	bus := events.EventBusFromARN(s, "Bus", "arn:aws:events:eu-west-1:111111111111:event-bus/b")
	machine(tasks.NewEventBridgePutEvents(s, "Events", tasks.EventBridgePutEventsProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		IntegrationPattern: waits, Entries: []tasks.EventBridgePutEventsEntry{{Detail: token, DetailType: "t", Source: "s", EventBus: bus}, {Detail: sfn.TaskInputFromJSONPathAt("$.d"), DetailType: at, Source: "s"}},
	}))
	child := machine(tasks.EventBridgePutEventsJSONata(s, "EventsAta", tasks.EventBridgePutEventsProps{Outputs: outputs, Entries: []tasks.EventBridgePutEventsEntry{{Detail: text("{% $d %}"), DetailType: "t", Source: "s"}}}))

	machine(tasks.NewStepFunctionsStartExecution(s, "Start", tasks.StepFunctionsStartExecutionProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		StateMachine: child, IntegrationPattern: sfn.IntegrationPatternRunJob, AssociateWithParent: true, Input: one, Name: "n",
	}))
	machine(tasks.NewStepFunctionsStartExecution(s, "StartPlain", tasks.StepFunctionsStartExecutionProps{StateMachine: child}))
	machine(tasks.NewStepFunctionsStartExecution(s, "StartWaits", tasks.StepFunctionsStartExecutionProps{StateMachine: child, IntegrationPattern: waits, Input: token}))
	machine(tasks.StepFunctionsStartExecutionJSONata(s, "StartAta", tasks.StepFunctionsStartExecutionProps{StateMachine: child, Outputs: outputs, AssociateWithParent: true}))
	machine(tasks.StepFunctionsStartExecutionJSONata(s, "StartAtaPlain", tasks.StepFunctionsStartExecutionProps{StateMachine: child}))

	activity := sfn.NewActivity(s, "Activity", sfn.ActivityProps{EncryptionConfiguration: sfn.CustomerManagedEncryptionConfiguration(kms.NewKey(s, "Key", kms.KeyProps{}), 0)})
	work := tasks.NewStepFunctionsInvokeActivity(s, "Work", tasks.StepFunctionsInvokeActivityProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Activity: activity, IntegrationPattern: answers, Parameters: picks,
	})
	machine(work)
	machine(tasks.StepFunctionsInvokeActivityJSONata(s, "WorkAta", tasks.StepFunctionsInvokeActivityProps{Activity: activity, Outputs: outputs, Arguments: outputs}))

	machine(tasks.NewCallAWSService(s, "Call", tasks.CallAWSServiceProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		IntegrationPattern: waits, Service: "sfn", Action: "sendTaskSuccess", IAMResources: []string{"*"}, Parameters: sfnObject("TaskToken", sfn.JSONPathTaskToken, "Output", "{}"),
		AdditionalIAMStatements: []iam.PolicyStatement{{Actions: []string{"s3:GetObject"}, Resources: []string{"arn:aws:s3:::b/*"}}},
	}))
	for _, service := range []string{"cloudwatchlogs", "efs", "elasticloadbalancingv2", "mediapackagevod", "mwaa", "sesv2", "eventbridge", "cognitoidentityprovider", "bedrockagent"} {
		machine(tasks.NewCallAWSService(s, service, tasks.CallAWSServiceProps{Service: service, Action: "listThings", IAMResources: []string{"*"}}))
	}

	connection := events.ConnectionFromARN(s, "Connection", "arn:aws:events:eu-west-1:111111111111:connection/c/1", "arn:aws:secretsmanager:eu-west-1:111111111111:secret:c")
	root, orders, post := "https://example.com", text("v1/orders"), text("POST")
	machine(tasks.NewHTTPInvoke(s, "Http", tasks.HTTPInvokeProps{
		Comment: "c", StateName: "Named", QueryLanguage: sfn.QueryLanguageJSONPath, InputPath: "$.in", OutputPath: "$.out", ResultPath: "$.r",
		ResultSelector: picks, Assign: picks, TaskTimeout: minute, HeartbeatTimeout: sfn.TimeoutAt("$.h"), Credentials: far,
		Connection: connection, APIRoot: root, APIEndpoint: orders, Method: post, IntegrationPattern: answers, Body: one, Headers: sfn.TaskInputFromObject(sfnObject("Z", "z")),
		QueryStringParameters: sfn.TaskInputFromObject(sfnObject("q", at)), URLEncodingFormat: tasks.URLEncodingFormatBrackets,
	}))
	machine(tasks.NewHTTPInvoke(s, "HttpPath", tasks.HTTPInvokeProps{Connection: connection, APIRoot: root, APIEndpoint: sfn.TaskInputFromJSONPathAt("$.e"), Method: post, URLEncodingFormat: tasks.URLEncodingFormatDefault}))
	machine(tasks.HTTPInvokeJSONata(s, "HttpAta", tasks.HTTPInvokeProps{Connection: connection, APIRoot: root, APIEndpoint: text("{% $e %}"), Method: post, Outputs: outputs, URLEncodingFormat: tasks.URLEncodingFormatNone}))
	machine(tasks.HTTPInvokeJSONata(s, "HttpAtaPlain", tasks.HTTPInvokeProps{Connection: connection, APIRoot: root, APIEndpoint: orders, Method: post}))

	var metrics []*cloudwatch.Metric
	var o cloudwatch.MetricOptions
	for _, t := range []*sfn.TaskStateBase{&invoke.TaskStateBase, &work.TaskStateBase} {
		metrics = append(metrics, t.Metric("M", o), t.MetricFailed(o), t.MetricHeartbeatTimedOut(o), t.MetricRunTime(o), t.MetricScheduled(o), t.MetricScheduleTime(o), t.MetricStarted(o), t.MetricSucceeded(o), t.MetricTime(o), t.MetricTimedOut(o))
	}
	sfnMetrics(s, metrics...)
}
