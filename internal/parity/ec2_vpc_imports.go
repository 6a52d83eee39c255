package main

import (
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-vpc-imports", vpcImports)
	register("error-lookup-without-env", vpcLookupWithoutEnv)
}

func vpcLookupWithoutEnv(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Anywhere", cdk.StackProps{})
	vpc := ec2.VPCFromLookup(stack, "Shared", ec2.VPCLookupOptions{VPCName: "shared"})
	ec2.NewSecurityGroup(stack, "Group", ec2.SecurityGroupProps{VPC: vpc})
	cdk.NewOutput(stack, "Range", cdk.OutputProps{Value: vpc.CIDRBlock()})
}

func vpcImports(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Imports", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	show := func(id string, vpc *ec2.VPC, selection ec2.SubnetSelection) {
		cdk.NewOutput(stack, id, cdk.OutputProps{Value: cdk.FnJoin(",", vpc.SelectSubnets(selection).SubnetIDs)})
	}
	ids := func(kind string, ns ...int) (list []string) {
		for _, n := range ns {
			list = append(list, fmt.Sprintf("%s-%08d", kind, n))
		}
		return list
	}
	ranges := func(ns ...int) (list []string) {
		for _, n := range ns {
			list = append(list, fmt.Sprintf("10.0.%d.0/%d", n, 25-n%2))
		}
		return list
	}
	vpc := ec2.VPCFromAttributes(stack, "Known", ec2.VPCAttributes{
		VPCID: "vpc-00000001", VPCCIDRBlock: "10.0.0.0/16", Region: "eu-west-2", VPNGatewayID: "vgw-00000001", AvailabilityZones: []string{"eu-west-1a", "eu-west-1b"},
		PublicSubnetIDs: ids("subnet", 1, 2), PublicSubnetNames: []string{"web"}, PublicSubnetRouteTableIDs: ids("rtb", 1, 1), PublicSubnetIPv4CIDRBlocks: ranges(1, 2),
		PrivateSubnetIDs: ids("subnet", 3, 4, 5, 6), PrivateSubnetNames: []string{"apps", "jobs"},
		PrivateSubnetRouteTableIDs: ids("rtb", 3, 4, 5, 6), PrivateSubnetIPv4CIDRBlocks: ranges(3, 4, 5, 6),
		IsolatedSubnetIDs: ids("subnet", 7, 8), IsolatedSubnetNames: []string{"data"}, IsolatedSubnetRouteTableIDs: ids("rtb", 7, 8), IsolatedSubnetIPv4CIDRBlocks: ranges(7, 8),
	})
	cdk.NewOutput(stack, "KnownArn", cdk.OutputProps{Value: vpc.ARN()})
	show("Group", vpc, ec2.SubnetSelection{SubnetGroupName: "jobs"})
	show("Zone", vpc, ec2.SubnetSelection{AvailabilityZones: []string{"eu-west-1b"}})
	show("OneEach", vpc, ec2.SubnetSelection{OnePerAZ: true, SubnetFilters: []ec2.SubnetFilter{ec2.SubnetFilterByIDs(ids("subnet", 4, 5, 6)...)}})
	show("Mask", vpc, ec2.SubnetSelection{SubnetFilters: []ec2.SubnetFilter{ec2.SubnetFilterByCIDRMask(25)}})
	show("Ranges", vpc, ec2.SubnetSelection{SubnetFilters: []ec2.SubnetFilter{ec2.SubnetFilterByCIDRRanges("10.0.4.0/23", "10.0.3.0/25")}})
	show("Address", vpc, ec2.SubnetSelection{SubnetFilters: []ec2.SubnetFilter{ec2.SubnetFilterContainsIPAddresses("10.0.5.9", "10.0.6.200")}})
	other := ec2.SubnetFromAttributes(stack, "Other", ec2.SubnetAttributes{SubnetID: "subnet-00000009", AvailabilityZone: "eu-west-1a", RouteTableID: "rtb-00000009", IPv4CIDRBlock: "10.0.9.0/24"})
	show("Listed", vpc, ec2.SubnetSelection{Subnets: append([]*ec2.Subnet{other}, vpc.PublicSubnets()...), OnePerAZ: true, AvailabilityZones: []string{"eu-west-1a"}})
	vpc.AddGatewayEndpoint("S3", ec2.GatewayVPCEndpointOptions{Service: ec2.GatewayVPCEndpointAWSServiceS3})
	vpc.AddVPNConnection("Office", ec2.VPNConnectionOptions{IP: "192.0.2.1"})
	vpc.AddInterfaceEndpoint("Sqs", ec2.InterfaceVPCEndpointOptions{Service: ec2.InterfaceVPCEndpointAWSServiceSQS, LookupSupportedAZs: true})
	ec2.NewInterfaceVPCEndpoint(stack, "Sns", ec2.InterfaceVPCEndpointProps{VPC: vpc, Service: ec2.InterfaceVPCEndpointAWSServiceSNS, LookupSupportedAZs: true})
	old := ec2.VPNConnectionFromAttributes(stack, "Old", ec2.VPNConnectionAttributes{VPNID: "vpn-00000001", CustomerGatewayID: "cgw-00000001", CustomerGatewayIP: "192.0.2.9", CustomerGatewayASN: 65001})
	old.MetricTunnelState(cloudwatch.MetricOptions{}).CreateAlarm(stack, "Down", cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})

	list := cdk.NewParameter(stack, "Subnets", cdk.ParameterProps{Type: "CommaDelimitedList", Default: "subnet-00000001,subnet-00000002"}).ValueAsList()
	late := ec2.VPCFromAttributes(stack, "Late", ec2.VPCAttributes{VPCID: "vpc-00000002", AvailabilityZones: cdk.FnGetAZs(""), PrivateSubnetIDs: list})
	late.AddInterfaceEndpoint("Kms", ec2.InterfaceVPCEndpointOptions{Service: ec2.InterfaceVPCEndpointAWSServiceKMS, Open: new(false)})

	found := ec2.VPCFromLookup(stack, "Found", ec2.VPCLookupOptions{VPCName: "shared", Region: "eu-west-2", OwnerAccountID: "444455556666"})
	cdk.NewOutput(stack, "FoundFacts", cdk.OutputProps{Value: strings.Join(append([]string{found.ARN(), found.CIDRBlock()}, found.AvailabilityZones()...), " ")})
	show("FoundDefault", found, ec2.SubnetSelection{})
	found.EnableVPNGateway(ec2.EnableVPNGatewayOptions{Type: "ipsec.1", AmazonSideASN: 64600, VPNRoutePropagation: []ec2.SubnetSelection{{SubnetGroupName: "edge"}}})
	show("TaggedDefault", ec2.VPCFromLookup(stack, "Tagged", ec2.VPCLookupOptions{
		VPCID: "vpc-00000004", IsDefault: new(false), Tags: map[string]string{"team": "shop"}, SubnetGroupNameTag: "group", ReturnVPNGateways: new(false),
	}), ec2.SubnetSelection{})
}
