package main

import (
	"fmt"
	"time"

	"github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-dynamodb", dynamodbShared)
	register("serverless-dynamodb-table", dynamodbTable)
	register("serverless-dynamodb-grants", dynamodbGrants)
	register("legacy-dynamodb-grants", dynamodbGrants)
	register("legacy-dynamodb-flags", dynamodbFlags)
}

func dynamodbText(name string) dynamodb.Attribute {
	return dynamodb.Attribute{Name: name, Type: dynamodb.AttributeTypeString}
}

func dynamodbRole(scope cdk.Scope, id string) *iam.Role {
	return iam.NewRole(scope, id, iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
}

func dynamodbStatement(action string) iam.PolicyStatement {
	return iam.PolicyStatement{Actions: []string{action}, Principals: []iam.Principal{iam.AccountRootPrincipal{}}, Resources: []string{"*"}}
}

func dynamodbPolicy(action string) *iam.PolicyDocument {
	return iam.NewPolicyDocument(iam.PolicyDocumentProps{Statements: []iam.PolicyStatement{dynamodbStatement(action)}})
}

func dynamodbShared(app *cdk.App, _ string) {
	stack, text := cdk.NewStack(app, "Tables", cdk.StackProps{}), dynamodbText
	orders := dynamodb.NewTable(stack, "Orders", dynamodb.TableProps{
		PartitionKey: text("pk"), SortKey: text("sk"), BillingMode: dynamodb.BillingModePayPerRequest,
		Stream: dynamodb.StreamViewTypeNewAndOldImages, TimeToLiveAttribute: "expires", DeletionProtection: new(true),
		PointInTimeRecoverySpecification: &dynamodb.PointInTimeRecoverySpecification{PointInTimeRecoveryEnabled: true},
		Encryption:                       dynamodb.TableEncryptionCustomerManaged,
	})
	orders.GrantReadWriteData(dynamodbRole(stack, "Api"))
	orders.AddGlobalSecondaryIndex(dynamodb.GlobalSecondaryIndexProps{
		IndexName: "byCustomer", PartitionKey: text("customer"), SortKey: text("sk"), ProjectionType: dynamodb.ProjectionTypeInclude, NonKeyAttributes: []string{"total"},
	})
	orders.AddLocalSecondaryIndex(dynamodb.LocalSecondaryIndexProps{
		IndexName: "byTotal", SortKey: dynamodb.Attribute{Name: "total", Type: dynamodb.AttributeTypeNumber}, ProjectionType: dynamodb.ProjectionTypeKeysOnly,
	})
	orders.GrantStreamRead(dynamodbRole(stack, "Tail"))

	counters := dynamodb.NewTable(stack, "Counters", dynamodb.TableProps{PartitionKey: text("id"), RemovalPolicy: cdk.RemovalPolicyDestroy})
	counters.AutoScaleReadCapacity(dynamodb.EnableScalingProps{MinCapacity: 5, MaxCapacity: 50}).ScaleOnUtilization(dynamodb.UtilizationScalingProps{TargetUtilizationPercent: 70})
	reader := dynamodbRole(stack, "Reader")
	counters.GrantReadData(reader)
	dynamodb.TableFromName(stack, "Old", "old-orders").GrantWriteData(reader)
}

func dynamodbTable(app *cdk.App, _ string) {
	stack, text := cdk.NewStack(app, "Tables", cdk.StackProps{}), dynamodbText
	bucket := s3.BucketFromName(stack, "Seed", "seed-data")
	full := dynamodb.NewTable(stack, "Full", dynamodb.TableProps{
		TableName: "full", PartitionKey: text("pk"), SortKey: dynamodb.Attribute{Name: "sk", Type: dynamodb.AttributeTypeBinary}, BillingMode: dynamodb.BillingModePayPerRequest,
		MaxReadRequestUnits: 100, MaxWriteRequestUnits: 50, WarmThroughput: &dynamodb.WarmThroughput{ReadUnitsPerSecond: 13000, WriteUnitsPerSecond: 5000},
		ContributorInsightsSpecification: &dynamodb.ContributorInsightsSpecification{Enabled: true, Mode: dynamodb.ContributorInsightsModeThrottledKeys},
		DeletionProtection:               new(false), EncryptionKey: kms.NewKey(stack, "Key", kms.KeyProps{}),
		KinesisStream:                    kinesis.StreamFromARN(stack, "Changes", "arn:aws:kinesis:eu-west-1:111122223333:stream/changes"),
		KinesisPrecisionTimestamp:        dynamodb.ApproximateCreationDateTimePrecisionMillisecond,
		PointInTimeRecoverySpecification: &dynamodb.PointInTimeRecoverySpecification{PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 7},
		ResourcePolicy:                   dynamodbPolicy("dynamodb:GetItem"), TableClass: dynamodb.TableClassStandardInfrequentAccess,
		Stream: dynamodb.StreamViewTypeKeysOnly, RemovalPolicy: cdk.RemovalPolicyRetainOnUpdateOrDelete,
		ImportSource: &dynamodb.ImportSourceSpecification{
			Bucket: bucket, BucketOwner: "111122223333", KeyPrefix: "in/", CompressionType: dynamodb.InputCompressionTypeGzip,
			InputFormat: dynamodb.InputFormatCSV(dynamodb.CSVOptions{Delimiter: ";", HeaderList: []string{"pk", "sk"}}),
		},
	})
	full.AddLocalSecondaryIndex(dynamodb.LocalSecondaryIndexProps{IndexName: "local", SortKey: text("l"), ProjectionType: dynamodb.ProjectionTypeInclude, NonKeyAttributes: []string{"y", "x"}})
	full.AddGlobalSecondaryIndex(dynamodb.GlobalSecondaryIndexProps{
		IndexName: "multi", PartitionKeys: []dynamodb.Attribute{text("b"), text("a")}, SortKeys: []dynamodb.Attribute{text("d"), text("c")},
		MaxReadRequestUnits: 10, MaxWriteRequestUnits: 20, WarmThroughput: &dynamodb.WarmThroughput{ReadUnitsPerSecond: 14000},
		ContributorInsightsSpecification: &dynamodb.ContributorInsightsSpecification{},
	})
	full.AddToResourcePolicy(dynamodbStatement("dynamodb:Query"))

	scaled := dynamodb.NewTable(stack, "Scaled", dynamodb.TableProps{
		PartitionKey: text("id"), BillingMode: dynamodb.BillingModeProvisioned, ReadCapacity: 7, WriteCapacity: 8, Encryption: dynamodb.TableEncryptionAWSManaged,
		ImportSource: &dynamodb.ImportSourceSpecification{Bucket: bucket, InputFormat: dynamodb.InputFormatIon()},
	})
	scaled.AddGlobalSecondaryIndex(dynamodb.GlobalSecondaryIndexProps{IndexName: "one", PartitionKey: text("a"), ReadCapacity: 2, WriteCapacity: 3})
	scaled.AddGlobalSecondaryIndex(dynamodb.GlobalSecondaryIndexProps{IndexName: "two", PartitionKey: text("b"), SortKey: text("id")})
	write := scaled.AutoScaleWriteCapacity(dynamodb.EnableScalingProps{MinCapacity: 1, MaxCapacity: 9})
	write.ScaleOnUtilization(dynamodb.UtilizationScalingProps{
		TargetUtilizationPercent: 50, DisableScaleIn: new(true), PolicyName: "writes", ScaleInCooldown: new(time.Minute), ScaleOutCooldown: new(30 * time.Second),
	})
	write.ScaleOnSchedule("Morning", applicationautoscaling.ScalingSchedule{Schedule: applicationautoscaling.ScheduleExpression("cron(0 8 * * ? *)"), MinCapacity: new(5)})
	scaled.AutoScaleGlobalSecondaryIndexReadCapacity("one", dynamodb.EnableScalingProps{MinCapacity: 2, MaxCapacity: 20}).
		ScaleOnUtilization(dynamodb.UtilizationScalingProps{TargetUtilizationPercent: 60})
	scaled.AutoScaleGlobalSecondaryIndexWriteCapacity("one", dynamodb.EnableScalingProps{MinCapacity: 3, MaxCapacity: 30}).
		ScaleOnUtilization(dynamodb.UtilizationScalingProps{TargetUtilizationPercent: 65})
	dynamodb.NewTable(stack, "Plain", dynamodb.TableProps{
		PartitionKey: text("id"), Encryption: dynamodb.TableEncryptionDefault, PointInTimeRecoverySpecification: &dynamodb.PointInTimeRecoverySpecification{},
		ImportSource: &dynamodb.ImportSourceSpecification{Bucket: bucket, InputFormat: dynamodb.InputFormatDynamoDBJSON()},
	})
	dynamodb.NewTable(stack, "Csv", dynamodb.TableProps{
		PartitionKey: text("id"), ImportSource: &dynamodb.ImportSourceSpecification{Bucket: bucket, InputFormat: dynamodb.InputFormatCSV(dynamodb.CSVOptions{})},
	})

	v2 := dynamodb.NewTableV2(stack, "V2", dynamodb.TablePropsV2{PartitionKey: text("id")})
	type alarmable interface {
		CreateAlarm(cdk.Scope, string, cloudwatch.CreateAlarmOptions) *cloudwatch.Alarm
	}
	var none cloudwatch.MetricOptions
	operations := []dynamodb.Operation{dynamodb.OperationGetItem, dynamodb.OperationPutItem}
	for i, table := range []dynamodb.AnyTable{scaled, v2} {
		for j, metric := range []alarmable{
			table.Metric("ReturnedBytes", none), table.MetricConditionalCheckFailedRequests(none), table.MetricConsumedReadCapacityUnits(none),
			table.MetricConsumedWriteCapacityUnits(cloudwatch.MetricOptions{Period: time.Minute}), table.MetricUserErrors(none),
			table.MetricSuccessfulRequestLatency(cloudwatch.MetricOptions{DimensionsMap: map[string]string{"Operation": "Query"}}),
			table.MetricThrottledRequestsForOperation(dynamodb.OperationScan, none),
			table.MetricSystemErrorsForOperations(dynamodb.SystemErrorsForOperationsMetricOptions{Operations: operations}),
			table.MetricThrottledRequestsForOperations(dynamodb.OperationsMetricOptions{Operations: operations, Period: time.Minute, Label: "mine", Statistic: "Maximum"}),
		} {
			metric.CreateAlarm(stack, fmt.Sprintf("Alarm%d%d", i, j), cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
		}
	}
}

func dynamodbGrants(app *cdk.App, _ string) {
	stack, text := cdk.NewStack(app, "Grants", cdk.StackProps{Env: cdk.Environment{Region: "eu-west-1"}}), dynamodbText
	key := kms.KeyFromARN(stack, "Key", "arn:aws:kms:eu-west-1:111122223333:key/k")
	const arn, stream = "arn:aws:dynamodb:eu-west-1:111122223333:table/old", dynamodb.StreamViewTypeNewImage
	tables := []dynamodb.AnyTable{
		dynamodb.NewTable(stack, "One", dynamodb.TableProps{PartitionKey: text("id"), Stream: stream, EncryptionKey: key}),
		dynamodb.NewTableV2(stack, "Two", dynamodb.TablePropsV2{PartitionKey: text("id"), DynamoStream: stream, Encryption: dynamodb.TableEncryptionV2CustomerManagedKey(key, nil)}),
		dynamodb.TableFromAttributes(stack, "OldOne", dynamodb.TableAttributes{TableARN: arn, TableStreamARN: arn + "/stream/1", EncryptionKey: key, GlobalIndexes: []string{"g"}}),
		dynamodb.TableV2FromAttributes(stack, "OldTwo", dynamodb.TableAttributesV2{
			TableName: "old", TableStreamARN: arn + "/stream/1", EncryptionKey: key, GrantIndexPermissions: true, TableID: "id",
		}),
	}
	for i, table := range tables {
		role := func(id string) *iam.Role { return dynamodbRole(stack, fmt.Sprint(id, i)) }
		table.GrantReadData(role("Read"))
		table.GrantWriteData(role("Write"))
		table.GrantReadWriteData(role("Both"))
		table.GrantFullAccess(role("Full"))
		table.Grant(role("Some"), "dynamodb:PutItem")
		table.GrantStream(role("Stream"), "dynamodb:GetRecords")
		table.GrantStreamRead(role("Tail"))
		table.GrantTableListStreams(role("List"))
		table.GrantReadData(iam.AccountPrincipal("444455556666"))
	}
	tables[0].Grant(iam.AccountPrincipal("777788889999"), "dynamodb:Scan")
	mixed := dynamodbRole(stack, "Mixed")
	for _, table := range tables {
		table.GrantReadData(mixed)
		table.GrantWriteData(mixed)
		table.Grant(mixed, "dynamodb:PartiQLSelect")
		mixed.AddToPrincipalPolicy(iam.PolicyStatement{Actions: []string{"dynamodb:ListTagsOfResource"}, Resources: []string{table.ARN()}})
	}
	other := dynamodbRole(stack, "Other")
	dynamodb.TableFromARN(stack, "A", arn).Grant(other, "dynamodb:Scan")
	dynamodb.TableV2FromARN(stack, "B", arn).Grant(other, "dynamodb:Query")
	dynamodb.TableV2FromName(stack, "C", "c").Grant(other, "dynamodb:GetItem")
	dynamodb.TableFromAttributes(stack, "D", dynamodb.TableAttributes{TableName: "d", LocalIndexes: []string{"l"}}).Grant(other, "dynamodb:PutItem")
	early := dynamodbRole(stack, "Early")
	late := dynamodb.NewTableV2(stack, "Late", dynamodb.TablePropsV2{PartitionKey: text("id")})
	late.GrantReadData(early)
	late.Grant(early, "dynamodb:PutItem")
	late.AddGlobalSecondaryIndex(dynamodb.GlobalSecondaryIndexPropsV2{IndexName: "later", PartitionKey: text("a")})
	late.GrantWriteData(dynamodbRole(stack, "After"))
	late.Grant(dynamodbRole(stack, "AfterSome"), "dynamodb:PutItem")
}

func dynamodbFlags(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Old", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	role := dynamodbRole(stack, "Api")
	one := dynamodb.NewTable(stack, "One", dynamodb.TableProps{
		PartitionKey: dynamodbText("id"), Stream: dynamodb.StreamViewTypeNewImage, Encryption: dynamodb.TableEncryptionCustomerManaged,
	})
	two := dynamodb.NewTableV2(stack, "Two", dynamodb.TablePropsV2{
		PartitionKey: dynamodbText("id"), ResourcePolicy: dynamodbPolicy("dynamodb:GetItem"), StreamResourcePolicy: dynamodbPolicy("dynamodb:GetRecords"),
		Encryption: dynamodb.TableEncryptionV2CustomerManagedKey(one.EncryptionKey(), map[string]string{"us-east-1": "arn:aws:kms:us-east-1:111122223333:key/k"}),
		Replicas:   []dynamodb.ReplicaTableProps{{Region: "us-east-1"}},
	})
	for _, table := range []dynamodb.AnyTable{one, two} {
		table.GrantReadData(role)
		table.GrantWriteData(role)
		table.GrantReadWriteData(role)
		table.GrantFullAccess(role)
		table.GrantStreamRead(role)
	}
}
