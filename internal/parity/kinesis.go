package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("serverless-kinesis-props", kinesisProps) }

func kinesisProps(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Streams", cdk.StackProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("ecs-tasks.amazonaws.com")})
	stream := kinesis.NewStream(stack, "Default", kinesis.StreamProps{})
	key := kms.NewKey(stack, "Key", kms.KeyProps{})
	sized := kinesis.NewStream(stack, "Sized", kinesis.StreamProps{
		StreamName: "clicks", ShardCount: 3, StreamMode: kinesis.StreamModeProvisioned, RetentionPeriod: 7 * 24 * time.Hour,
		EncryptionKey: key, RemovalPolicy: cdk.RemovalPolicyDestroy,
		ShardLevelMetrics: []kinesis.ShardLevelMetrics{kinesis.ShardLevelMetricsOutgoingBytes, kinesis.ShardLevelMetricsIncomingBytes},
	})
	kinesis.NewStream(stack, "OnDemand", kinesis.StreamProps{StreamMode: kinesis.StreamModeOnDemand})
	managed := kinesis.NewStream(stack, "Managed", kinesis.StreamProps{Encryption: kinesis.StreamEncryptionManaged})
	kinesis.NewStream(stack, "Open", kinesis.StreamProps{Encryption: kinesis.StreamEncryptionUnencrypted})
	partner := iam.AccountPrincipal("444455556666")
	sized.GrantWrite(partner)
	consumer := kinesis.NewStreamConsumer(stack, "Consumer", kinesis.StreamConsumerProps{Stream: sized, StreamConsumerName: "fast"})
	consumer.GrantRead(role)
	kinesis.NewResourcePolicy(stack, "OfStream", kinesis.ResourcePolicyProps{Stream: managed, PolicyDocument: iam.NewPolicyDocument(iam.PolicyDocumentProps{
		Statements: []iam.PolicyStatement{{Actions: []string{"kinesis:DescribeStreamSummary"}, Resources: []string{managed.ARN()}, Principals: []iam.Principal{partner}}},
	})})
	kinesis.NewResourcePolicy(stack, "OfConsumer", kinesis.ResourcePolicyProps{StreamConsumer: consumer}).Document().AddStatements(
		iam.PolicyStatement{Actions: []string{"kinesis:SubscribeToShard"}, Resources: []string{consumer.ARN()}, Principals: []iam.Principal{partner}})
	known := kinesis.StreamFromAttributes(stack, "Known", kinesis.StreamAttributes{StreamARN: "arn:aws:kinesis:eu-west-1:444455556666:stream/in", EncryptionKey: key})
	known.GrantWrite(role)
	reader := kinesis.StreamConsumerFromAttributes(stack, "Reader", kinesis.StreamConsumerAttributes{
		StreamConsumerARN: "arn:aws:kinesis:eu-west-1:444455556666:stream/out/consumer/slow:1700000000",
	})
	reader.GrantRead(role)
	cdk.NewOutput(stack, "Names", cdk.OutputProps{Value: strings.Join([]string{known.Name(), reader.Name(), consumer.Name(), stream.Name()}, " ")})
	stream.MetricGetRecordsIteratorAgeMilliseconds(cloudwatch.MetricOptions{}).
		CreateAlarm(stack, "Lag", cloudwatch.CreateAlarmOptions{Threshold: 1000, EvaluationPeriods: 1})
}
