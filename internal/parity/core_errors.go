package main

import (
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

func init() {
	register("error-list-token-element", errorListTokenElement)
	register("error-logical-id-clash", errorLogicalIDClash)
	register("error-missing-property", errorMissingProperty)
}

func errorListTokenElement(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Network", cdk.StackProps{})
	subnets := cdk.NewParameter(stack, "Subnets", cdk.ParameterProps{Type: "List<AWS::EC2::Subnet::Id>"})
	cfnec2.NewNetworkInterface(stack, "Interface", cfnec2.NetworkInterfaceProps{SubnetId: subnets.ValueAsList()[0]})
}

func errorLogicalIDClash(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	cfnsqs.NewQueue(stack, "order-queue", cfnsqs.QueueProps{})
	cfnsqs.NewQueue(stack, "order_queue", cfnsqs.QueueProps{})
	cfnsqs.NewQueue(stack, "Unrelated", cfnsqs.QueueProps{})
}

func errorMissingProperty(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Storage", cdk.StackProps{})
	cfns3.NewBucket(stack, "Files", cfns3.BucketProps{
		LifecycleConfiguration: &cfns3.Bucket_LifecycleConfiguration{Rules: []cfns3.Bucket_Rule{{ExpirationInDays: new(30)}}},
	})
}
