package stepfunctionstasks_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	sfn "github.com/cairn-cdk/cairn/aws/stepfunctions"
	tasks "github.com/cairn-cdk/cairn/aws/stepfunctionstasks"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Flow", cdk.StackProps{})
	send := tasks.NewSQSSendMessage(stack, "Send", tasks.SQSSendMessageProps{
		Queue:       sqs.NewQueue(stack, "Orders", sqs.QueueProps{}),
		MessageBody: sfn.TaskInputFromJSONPathAt("$.order"),
	})
	machine := sfn.NewStateMachine(stack, "Machine", sfn.StateMachineProps{DefinitionBody: sfn.DefinitionBodyFromChainable(send)})
	policy := machine.Role().Node().Child("DefaultPolicy").(*iam.Policy)
	fmt.Println(policy.Document().Statements()[0].Actions)
	// Output: [sqs:SendMessage]
}

func TestRefusals(t *testing.T) {
	text := sfn.TaskInputFromText("x")
	for words, build := range map[string]func(cdk.Scope){
		"LambdaFunction is required": func(s cdk.Scope) { tasks.NewLambdaInvoke(s, "A", tasks.LambdaInvokeProps{}) },
		"Topic is required":          func(s cdk.Scope) { tasks.NewSNSPublish(s, "A", tasks.SNSPublishProps{}) },
		"Queue is required":          func(s cdk.Scope) { tasks.NewSQSSendMessage(s, "A", tasks.SQSSendMessageProps{}) },
		"Table is required":          func(s cdk.Scope) { tasks.NewDynamoGetItem(s, "A", tasks.DynamoGetItemProps{}) },
		"Entries is required":        func(s cdk.Scope) { tasks.NewEventBridgePutEvents(s, "A", tasks.EventBridgePutEventsProps{}) },
		"StateMachine is required": func(s cdk.Scope) {
			tasks.NewStepFunctionsStartExecution(s, "A", tasks.StepFunctionsStartExecutionProps{})
		},
		"Activity is required": func(s cdk.Scope) {
			tasks.NewStepFunctionsInvokeActivity(s, "A", tasks.StepFunctionsInvokeActivityProps{})
		},
		"Connection is required": func(s cdk.Scope) { tasks.NewHTTPInvoke(s, "A", tasks.HTTPInvokeProps{}) },
		"RUN_JOB": func(s cdk.Scope) {
			tasks.NewCallAWSService(s, "A", tasks.CallAWSServiceProps{IntegrationPattern: sfn.IntegrationPatternRunJob})
		},
		"waits for a task token": func(s cdk.Scope) {
			tasks.NewSQSSendMessage(s, "A", tasks.SQSSendMessageProps{Queue: sqs.NewQueue(s, "Q", sqs.QueueProps{}), MessageBody: text, IntegrationPattern: sfn.IntegrationPatternWaitForTaskToken})
		},
		"MessageGroupID is required": func(s cdk.Scope) {
			tasks.NewSNSPublish(s, "A", tasks.SNSPublishProps{Topic: sns.TopicFromARN(s, "T", "arn:aws:sns:eu-west-1:111111111111:t.fifo"), Message: text})
		},
	} {
		t.Run(words, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, words)
		})
	}
}
