package main

import (
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-dynamodb-v2", dynamodbSharedV2)
	register("serverless-dynamodb-global", dynamodbGlobal)
}

func dynamodbSharedV2(app *cdk.App, _ string) {
	stack, text := cdk.NewStack(app, "Global", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}}), dynamodbText
	profiles := dynamodb.NewTableV2(stack, "Profiles", dynamodb.TablePropsV2{
		PartitionKey: text("id"), TimeToLiveAttribute: "ttl",
		PointInTimeRecoverySpecification: &dynamodb.PointInTimeRecoverySpecification{PointInTimeRecoveryEnabled: true},
		GlobalSecondaryIndexes:           []dynamodb.GlobalSecondaryIndexPropsV2{{IndexName: "byEmail", PartitionKey: text("email")}},
		Replicas:                         []dynamodb.ReplicaTableProps{{Region: "us-east-2", TableClass: dynamodb.TableClassStandardInfrequentAccess}},
	})
	quotas := dynamodb.NewTableV2(stack, "Quotas", dynamodb.TablePropsV2{
		PartitionKey: text("tenant"), SortKey: text("month"), Encryption: dynamodb.TableEncryptionV2AWSManagedKey(), RemovalPolicy: cdk.RemovalPolicyDestroy,
		Billing: dynamodb.BillingProvisioned(dynamodb.ThroughputProps{
			ReadCapacity: dynamodb.CapacityFixed(10), WriteCapacity: dynamodb.CapacityAutoscaled(dynamodb.AutoscaledCapacityOptions{MaxCapacity: 20}),
		}),
	})
	role := dynamodbRole(stack, "Api")
	profiles.GrantReadWriteData(role)
	quotas.GrantReadData(role)
	cdk.TagsOf(stack).Add("domain", "accounts")
}

func dynamodbGlobal(app *cdk.App, _ string) {
	stack, text := cdk.NewStack(app, "Global", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}}), dynamodbText
	stream := func(region string) *kinesis.Stream {
		return kinesis.StreamFromARN(stack, region, "arn:aws:kinesis:"+region+":111122223333:stream/changes")
	}
	keyARN := func(region string) string { return "arn:aws:kms:" + region + ":111122223333:key/k" }
	full := dynamodb.NewTableV2(stack, "Full", dynamodb.TablePropsV2{
		TableName: "full", PartitionKey: text("pk"), SortKey: text("sk"), DynamoStream: dynamodb.StreamViewTypeNewImage,
		Billing:        dynamodb.BillingOnDemand(dynamodb.MaxThroughputProps{MaxReadRequestUnits: 100, MaxWriteRequestUnits: 50}),
		WarmThroughput: &dynamodb.WarmThroughput{ReadUnitsPerSecond: 13000, WriteUnitsPerSecond: 5000},
		Encryption: dynamodb.TableEncryptionV2CustomerManagedKey(kms.NewKey(stack, "Key", kms.KeyProps{}),
			map[string]string{"us-east-1": keyARN("us-east-1"), "us-east-2": keyARN("us-east-2")}),
		ContributorInsightsSpecification: &dynamodb.ContributorInsightsSpecification{Enabled: true, Mode: dynamodb.ContributorInsightsModeThrottledKeys},
		PointInTimeRecoverySpecification: &dynamodb.PointInTimeRecoverySpecification{PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 7},
		DeletionProtection:               new(true), KinesisStream: stream("eu-west-1"), TableClass: dynamodb.TableClassStandardInfrequentAccess,
		ResourcePolicy: dynamodbPolicy("dynamodb:GetItem"), StreamResourcePolicy: dynamodbPolicy("dynamodb:GetRecords"),
		Tags:                               []cdk.Tag{{Key: "z", Value: "1"}, {Key: "a", Value: "2"}, {Key: "team", Value: "own"}},
		GlobalTableSettingsReplicationMode: dynamodb.GlobalTableSettingsReplicationModeAll,
		LocalSecondaryIndexes:              []dynamodb.LocalSecondaryIndexProps{{IndexName: "local", SortKey: text("l")}},
		GlobalSecondaryIndexes: []dynamodb.GlobalSecondaryIndexPropsV2{
			{
				IndexName: "multi", PartitionKeys: []dynamodb.Attribute{text("b"), text("a")}, SortKeys: []dynamodb.Attribute{text("d"), text("c")},
				MaxReadRequestUnits: 10, MaxWriteRequestUnits: 20, WarmThroughput: &dynamodb.WarmThroughput{ReadUnitsPerSecond: 14000},
			},
			{IndexName: "bare", PartitionKey: text("e"), SortKey: text("f"), ProjectionType: dynamodb.ProjectionTypeInclude, NonKeyAttributes: []string{"y", "x"}},
		},
		Replicas: []dynamodb.ReplicaTableProps{{
			Region: "us-east-2", MaxReadRequestUnits: 70, DeletionProtection: new(false), KinesisStream: stream("us-east-2"),
			ContributorInsightsSpecification: &dynamodb.ContributorInsightsSpecification{}, PointInTimeRecoverySpecification: &dynamodb.PointInTimeRecoverySpecification{},
			ResourcePolicy: dynamodbPolicy("dynamodb:Scan"), StreamResourcePolicy: dynamodbPolicy("dynamodb:DescribeStream"),
			TableClass: dynamodb.TableClassStandard, Tags: []cdk.Tag{{Key: "r", Value: "3"}},
			GlobalSecondaryIndexOptions: map[string]dynamodb.ReplicaGlobalSecondaryIndexOptions{
				"bare": {MaxReadRequestUnits: 5, ContributorInsightsSpecification: &dynamodb.ContributorInsightsSpecification{Enabled: true}},
			},
		}},
	})
	full.AddReplica(dynamodb.ReplicaTableProps{Region: "us-east-1"})
	full.AddLocalSecondaryIndex(dynamodb.LocalSecondaryIndexProps{IndexName: "later", SortKey: text("m"), ProjectionType: dynamodb.ProjectionTypeKeysOnly})
	full.GrantReadWriteData(dynamodbRole(stack, "Home"))
	away := dynamodbRole(stack, "Away")
	full.Replica("us-east-2").GrantReadData(away)
	full.Replica("us-east-1").GrantStreamRead(away)

	scaled := dynamodb.NewTableV2(stack, "Scaled", dynamodb.TablePropsV2{
		PartitionKey: text("id"), Encryption: dynamodb.TableEncryptionV2DynamoOwnedKey(),
		Billing: dynamodb.BillingProvisioned(dynamodb.ThroughputProps{
			ReadCapacity:  dynamodb.CapacityAutoscaled(dynamodb.AutoscaledCapacityOptions{MinCapacity: 2, MaxCapacity: 30, TargetUtilizationPercent: 60, SeedCapacity: 4}),
			WriteCapacity: dynamodb.CapacityAutoscaled(dynamodb.AutoscaledCapacityOptions{MaxCapacity: 20, SeedCapacity: 10}),
		}),
		GlobalSecondaryIndexes: []dynamodb.GlobalSecondaryIndexPropsV2{{
			IndexName: "own", PartitionKey: text("a"), ReadCapacity: dynamodb.CapacityFixed(3), WriteCapacity: dynamodb.CapacityAutoscaled(dynamodb.AutoscaledCapacityOptions{MaxCapacity: 5}),
		}},
		Replicas: []dynamodb.ReplicaTableProps{
			{
				Region: "us-east-1", ReadCapacity: dynamodb.CapacityFixed(9),
				GlobalSecondaryIndexOptions: map[string]dynamodb.ReplicaGlobalSecondaryIndexOptions{"own": {ReadCapacity: dynamodb.CapacityFixed(8)}},
			},
			{Region: "us-east-2"},
		},
	})
	scaled.AddGlobalSecondaryIndex(dynamodb.GlobalSecondaryIndexPropsV2{IndexName: "inherits", PartitionKey: text("b")})
	scaled.AddToResourcePolicy(dynamodbStatement("dynamodb:Query"))
	scaled.AddToStreamResourcePolicy(dynamodbStatement("dynamodb:GetRecords"))

	strong := dynamodb.NewTableV2(stack, "Strong", dynamodb.TablePropsV2{
		PartitionKey: text("id"), MultiRegionConsistency: dynamodb.MultiRegionConsistencyStrong,
		Replicas: []dynamodb.ReplicaTableProps{{Region: "eu-west-2"}}, WitnessRegion: "eu-central-1",
	})
	cdk.NewOutput(stack, "Id", cdk.OutputProps{Value: strong.ID()})
	cdk.NewOutput(stack, "Replica", cdk.OutputProps{Value: strong.Replica("eu-west-2").ARN()})
	cdk.TagsOf(stack).Add("team", "data")
	cdk.TagsOf(full).Add("b", "tagged")
}
