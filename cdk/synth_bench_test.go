package cdk_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudwatch"
	"github.com/cairn-cdk/cairn/cfn/cfndynamodb"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/cfn/cfnlogs"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

// workersApp has nine resources for each worker. Each worker refers to its twin in
// the stack before.
func workersApp(stacks, workers int) *cdk.App {
	app := cdk.NewApp(cdk.AppProps{Context: map[string]any{"aws:cdk:enable-path-metadata": true}})
	upstream := make([]string, workers)
	for s := range stacks {
		stack := cdk.NewStack(app, fmt.Sprint("Service", s), cdk.StackProps{})
		for w := range workers {
			upstream[w] = addWorker(cdk.NewConstruct(stack, fmt.Sprint("Worker", w)), upstream[w])
		}
	}
	cdk.TagsOf(app).Add("team", "orders")
	return app
}

func addWorker(scope cdk.Scope, upstream string) (queueURL string) {
	type statement struct {
		Effect    string
		Action    []string
		Resource  string            `json:",omitzero"`
		Principal map[string]string `json:",omitzero"`
	}
	type document struct {
		Statement []statement
		Version   string
	}
	table := cfndynamodb.NewTable(scope, "Table", cfndynamodb.TableProps{
		BillingMode:          "PAY_PER_REQUEST",
		AttributeDefinitions: []cfndynamodb.Table_AttributeDefinition{{AttributeName: "id", AttributeType: "S"}},
		KeySchema:            []cfndynamodb.Table_KeySchema{{AttributeName: "id", KeyType: "HASH"}},
	})
	table.ApplyRemovalPolicy(cdk.RemovalPolicyRetain)
	dead := cfnsqs.NewQueue(scope, "Dead", cfnsqs.QueueProps{})
	jobs := cfnsqs.NewQueue(scope, "Jobs", cfnsqs.QueueProps{
		VisibilityTimeout: new(180), RedrivePolicy: map[string]any{"deadLetterTargetArn": dead.AttrArn(), "maxReceiveCount": 3},
	})
	role := cfniam.NewRole(scope, "Role", cfniam.RoleProps{
		AssumeRolePolicyDocument: document{[]statement{{Effect: "Allow", Action: []string{"sts:AssumeRole"}, Principal: map[string]string{"Service": "lambda.amazonaws.com"}}}, "2012-10-17"},
		ManagedPolicyArns:        []string{"arn:" + cdk.AWSPartition + ":iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"},
	})
	policy := cfniam.NewPolicy(scope, "Policy", cfniam.PolicyProps{PolicyName: "Work", Roles: []string{role.Ref()}, PolicyDocument: document{[]statement{
		{Effect: "Allow", Action: []string{"dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:Query"}, Resource: table.AttrArn()},
		{Effect: "Allow", Action: []string{"sqs:DeleteMessage", "sqs:GetQueueAttributes", "sqs:ReceiveMessage"}, Resource: jobs.AttrArn()},
	}, "2012-10-17"}})
	handler := cfnlambda.NewFunction(scope, "Handler", cfnlambda.FunctionProps{
		Role: role.AttrArn(), Runtime: "nodejs22.x", Handler: "index.handler", Timeout: new(30),
		Code:        &cfnlambda.Function_Code{ZipFile: "exports.handler = async () => {};"},
		Environment: &cfnlambda.Function_Environment{Variables: map[string]string{"TABLE": table.Ref(), "UPSTREAM": upstream}},
	})
	handler.Node().AddDependency(policy)
	cfnlogs.NewLogGroup(scope, "Logs", cfnlogs.LogGroupProps{LogGroupName: "/aws/lambda/" + handler.Ref(), RetentionInDays: new(731)})
	cfnlambda.NewEventSourceMapping(scope, "Source", cfnlambda.EventSourceMappingProps{FunctionName: handler.Ref(), EventSourceArn: jobs.AttrArn()})
	cfncloudwatch.NewAlarm(scope, "Alarm", cfncloudwatch.AlarmProps{
		Namespace: "AWS/SQS", MetricName: "ApproximateNumberOfMessagesVisible", Statistic: "Maximum", Period: new(300),
		Dimensions: []cfncloudwatch.Alarm_Dimension{{Name: "QueueName", Value: dead.AttrQueueName()}},
		Threshold:  new(1.0), EvaluationPeriods: new(1), ComparisonOperator: "GreaterThanOrEqualToThreshold",
	})
	return jobs.AttrQueueUrl()
}

// BenchmarkSynth builds, synthesizes and writes 9,000 resources in 25 stacks. Turn
// about with that, it has encoding/json write the same templates, and reports the ratio.
func BenchmarkSynth(b *testing.B) {
	dir := b.TempDir()
	var templates []any
	for _, template := range synth(b, workersApp(25, 40)).Templates() {
		templates = append(templates, decode(b, template.JSON))
	}
	var baseline time.Duration
	for b.Loop() {
		if err := synth(b, workersApp(25, 40)).Write(b.Context(), dir); err != nil {
			b.Fatal(err)
		}
		b.StopTimer()
		start := time.Now()
		for i, template := range templates {
			text, err := json.MarshalIndent(template, "", " ")
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), text, 0o666)
			}
			if err != nil {
				b.Fatal(err)
			}
		}
		baseline += time.Since(start)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(baseline), "x-encoding/json")
}
