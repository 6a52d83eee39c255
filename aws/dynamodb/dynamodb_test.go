package dynamodb_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func text(name string) dynamodb.Attribute {
	return dynamodb.Attribute{Name: name, Type: dynamodb.AttributeTypeString}
}

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	orders := dynamodb.NewTable(stack, "Orders", dynamodb.TableProps{
		PartitionKey: dynamodb.Attribute{Name: "id", Type: dynamodb.AttributeTypeString},
		BillingMode:  dynamodb.BillingModePayPerRequest,
	})
	orders.AddGlobalSecondaryIndex(dynamodb.GlobalSecondaryIndexProps{
		IndexName:    "byCustomer",
		PartitionKey: dynamodb.Attribute{Name: "customer", Type: dynamodb.AttributeTypeString},
	})
	orders.GrantReadData(iam.NewRole(stack, "Reports", iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}}))

	fmt.Println(orders.L1().Props.AttributeDefinitions)
	// Output: [{id S} {customer S}]
}

func newStack(region string) *cdk.Stack {
	return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Data", cdk.StackProps{Env: cdk.Environment{Region: region}})
}

func TestTableRefusesProps(t *testing.T) {
	type props = dynamodb.TableProps
	for words, p := range map[string]props{
		"PartitionKey is required": {},
		"Type is required":         {PartitionKey: dynamodb.Attribute{Name: "id"}},
		"already has the type S":   {PartitionKey: text("id"), SortKey: dynamodb.Attribute{Name: "id", Type: dynamodb.AttributeTypeNumber}},
		"BillingMode is PAY":       {PartitionKey: text("id"), BillingMode: dynamodb.BillingModePayPerRequest, ReadCapacity: 1},
		"recovery is off":          {PartitionKey: text("id"), PointInTimeRecoverySpecification: &dynamodb.PointInTimeRecoverySpecification{RecoveryPeriodInDays: 3}},
		"ImportSource.Bucket":      {PartitionKey: text("id"), ImportSource: &dynamodb.ImportSourceSpecification{}},
	} {
		t.Run(words, func(t *testing.T) {
			cdktest.ExpectError(t, dynamodb.NewTable(newStack(""), "Table", p), words)
		})
	}
}

func TestTableRefusesCalls(t *testing.T) {
	type index = dynamodb.GlobalSecondaryIndexProps
	bounds := dynamodb.EnableScalingProps{MinCapacity: 1, MaxCapacity: 2}
	for words, call := range map[string]func(*dynamodb.Table){
		"the grantee is required": func(x *dynamodb.Table) { x.GrantReadData(nil) },
		"service principal":       func(x *dynamodb.Table) { x.GrantWriteData(iam.ServicePrincipal("lambda.amazonaws.com")) },
		"has no stream":           func(x *dynamodb.Table) { x.GrantStreamRead(iam.AccountRootPrincipal{}) },
		"IndexName is required":   func(x *dynamodb.Table) { x.AddGlobalSecondaryIndex(index{}) },
		"has a sort key": func(x *dynamodb.Table) {
			x.AddLocalSecondaryIndex(dynamodb.LocalSecondaryIndexProps{IndexName: "local", SortKey: text("a")})
		},
		"already has an index": func(x *dynamodb.Table) { x.AddGlobalSecondaryIndex(index{IndexName: "first", PartitionKey: text("b")}) },
		"is not INCLUDE": func(x *dynamodb.Table) {
			x.AddGlobalSecondaryIndex(index{IndexName: "second", PartitionKey: text("b"), NonKeyAttributes: []string{"c"}})
		},
		"no global index named": func(x *dynamodb.Table) {
			x.AutoScaleGlobalSecondaryIndexReadCapacity("other", bounds).ScaleOnUtilization(dynamodb.UtilizationScalingProps{})
		},
		"already autoscaled": func(x *dynamodb.Table) { x.AutoScaleReadCapacity(bounds); x.AutoScaleReadCapacity(bounds) },
		"from 10 to 90": func(x *dynamodb.Table) {
			x.AutoScaleWriteCapacity(bounds).ScaleOnUtilization(dynamodb.UtilizationScalingProps{TargetUtilizationPercent: 95})
		},
		"no index named":        func(x *dynamodb.Table) { x.SchemaV2("other") },
		"Operation":             func(x *dynamodb.Table) { x.MetricSuccessfulRequestLatency(cloudwatch.MetricOptions{}) },
		"TableARN or TableName": func(x *dynamodb.Table) { dynamodb.TableFromName(x, "Old", "") },
		"imported":              func(x *dynamodb.Table) { dynamodb.TableFromName(x, "Old", "old").AddGlobalSecondaryIndex(index{}) },
	} {
		t.Run(words, func(t *testing.T) {
			table := dynamodb.NewTable(newStack(""), "Table", dynamodb.TableProps{PartitionKey: text("id")})
			table.AddGlobalSecondaryIndex(index{IndexName: "first", PartitionKey: text("a")})
			call(table)
			cdktest.ExpectError(t, table, words)
		})
	}
}

func TestTableV2Refuses(t *testing.T) {
	type replicas = []dynamodb.ReplicaTableProps
	fixed, strong := dynamodb.CapacityFixed(1), dynamodb.MultiRegionConsistencyStrong
	for words, props := range map[string]dynamodb.TablePropsV2{
		"WriteCapacity is fixed":   {Billing: dynamodb.BillingProvisioned(dynamodb.ThroughputProps{ReadCapacity: fixed, WriteCapacity: fixed})},
		"ReadCapacity is required": {Billing: dynamodb.BillingProvisioned(dynamodb.ThroughputProps{})},
		"billing is on demand":     {Replicas: replicas{{Region: "us-east-1", ReadCapacity: fixed}}},
		"already in eu-west-1":     {Replicas: replicas{{Region: "eu-west-1"}}},
		"region is a token":        {Replicas: replicas{{Region: cdk.AWSRegion}}},
		"no global index":          {Replicas: replicas{{Region: "us-east-1", GlobalSecondaryIndexOptions: map[string]dynamodb.ReplicaGlobalSecondaryIndexOptions{"x": {}}}}},
		"key is required":          {Encryption: dynamodb.TableEncryptionV2CustomerManagedKey(nil, nil)},
		"us-east-1 has no key":     {Encryption: dynamodb.TableEncryptionV2CustomerManagedKey(nil, nil), Replicas: replicas{{Region: "us-east-1"}}},
		"is not strong":            {WitnessRegion: "eu-west-2"},
		"exactly 3 regions":        {MultiRegionConsistency: strong},
		"cannot share a table":     {MultiRegionConsistency: strong, Replicas: replicas{{Region: "us-east-1"}}, WitnessRegion: "eu-west-2"},
	} {
		t.Run(words, func(t *testing.T) {
			props.PartitionKey = text("id")
			cdktest.ExpectError(t, dynamodb.NewTableV2(newStack("eu-west-1"), "Table", props), words)
		})
	}
}

func TestReplicasNeedAKnownRegion(t *testing.T) {
	table := dynamodb.NewTableV2(newStack(""), "Table", dynamodb.TablePropsV2{PartitionKey: text("id")})
	table.AddReplica(dynamodb.ReplicaTableProps{Region: "us-east-1"})
	cdktest.ExpectError(t, table, "region is known")
}

// aws-cdk-lib names the table in its own policy here, which is a cycle.
func TestGrantToAnAccountDoesNotNameTheGlobalTable(t *testing.T) {
	stack := newStack("eu-west-1")
	table := dynamodb.NewTableV2(stack, "Table", dynamodb.TablePropsV2{PartitionKey: text("id")})
	table.Grant(iam.AccountPrincipal("444455556666"), "dynamodb:Scan")
	cdktest.FromStack(t, stack).ResourceCountIs("AWS::DynamoDB::GlobalTable", 1)
	if got := table.ResourcePolicy().Statements()[0].Resources; !slices.Equal(got, []string{"*"}) {
		t.Errorf("resources = %q, want *", got)
	}
}
