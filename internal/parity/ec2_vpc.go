package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudformation"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

func init() {
	register("platform-vpc-default", vpcDefault)
	register("platform-vpc-custom", vpcCustom)
	register("platform-vpc-layouts", vpcLayouts)
	register("legacy-vpc", vpcLegacy)
}

func vpcDefault(app *cdk.App, _ string) {
	anywhere := cdk.NewStack(app, "Anywhere", cdk.StackProps{})
	var ids []string
	for _, subnet := range ec2.NewVPC(anywhere, "Vpc", ec2.VPCProps{}).PrivateSubnets() {
		ids = append(ids, subnet.ID())
	}
	cdk.NewOutput(anywhere, "PrivateSubnets", cdk.OutputProps{Value: strings.Join(ids, ",")})

	tokyo := cdk.NewStack(app, "Tokyo", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "ap-northeast-1"}})
	ec2.NewVPC(tokyo, "Vpc", ec2.VPCProps{})
}

func vpcCustom(app *cdk.App, _ string) {
	vpc := ec2.NewVPC(cdk.NewStack(app, "Network", cdk.StackProps{}), "Vpc", ec2.VPCProps{
		IPAddresses: ec2.IPAddressesCIDR("10.20.0.0/20"), MaxAZs: 2, NATGateways: new(1), RestrictDefaultSecurityGroup: new(false), VPCName: "shop",
		SubnetConfiguration: []ec2.SubnetConfiguration{
			{Name: "edge", SubnetType: ec2.SubnetTypePublic, CIDRMask: 26, MapPublicIPOnLaunch: new(false)},
			{Name: "apps", SubnetType: ec2.SubnetTypePrivateWithEgress},
			{Name: "spare", SubnetType: ec2.SubnetTypePrivateIsolated, CIDRMask: 24, Reserved: true},
			{Name: "data", SubnetType: ec2.SubnetTypePrivateIsolated, CIDRMask: 28},
		},
		GatewayEndpoints: map[string]ec2.GatewayVPCEndpointOptions{"S3": {Service: ec2.GatewayVPCEndpointAWSServiceS3}},
	})
	vpc.AddGatewayEndpoint("Dynamo", ec2.GatewayVPCEndpointOptions{Service: ec2.GatewayVPCEndpointAWSServiceDynamoDB, Subnets: []ec2.SubnetSelection{{SubnetGroupName: "apps"}}})
	vpc.AddInterfaceEndpoint("Secrets", ec2.InterfaceVPCEndpointOptions{Service: ec2.InterfaceVPCEndpointAWSServiceSecretsManager})
	vpc.AddFlowLog("Rejected", ec2.FlowLogOptions{TrafficType: ec2.FlowLogTrafficTypeReject})
}

func vpcLayouts(app *cdk.App, _ string) {
	const public, private, isolated = ec2.SubnetTypePublic, ec2.SubnetTypePrivateWithEgress, ec2.SubnetTypePrivateIsolated
	dual := cdk.NewStack(app, "Dual", cdk.StackProps{})
	vpc := ec2.NewVPC(dual, "Vpc", ec2.VPCProps{
		IPProtocol: ec2.IPProtocolDualStack, IPv6Addresses: ec2.IPv6AddressesAmazonProvided(), ReservedAZs: 1, NATGateways: new(1),
		NATGatewaySubnets: ec2.SubnetSelection{SubnetGroupName: "nat"}, DefaultInstanceTenancy: ec2.DefaultInstanceTenancyDedicated,
		NATGatewayProvider: ec2.NATProviderGateway(ec2.NATGatewayProps{EIPAllocationIDs: []string{"eipalloc-0123456789abcdef0"}, MaxDrainDuration: 2 * time.Minute}),
		SubnetConfiguration: []ec2.SubnetConfiguration{
			{Name: "web", SubnetType: public, IPv6AssignAddressOnCreation: new(false)},
			{Name: "spare", SubnetType: isolated, Reserved: true},
			{Name: "nat", SubnetType: public, CIDRMask: 28, MapPublicIPOnLaunch: new(true)},
			{Name: "apps", SubnetType: private, CIDRMask: 22},
		},
	})
	cfncloudformation.NewWaitConditionHandle(dual, "Online", cfncloudformation.WaitConditionHandleProps{}).Node().
		AddGroupDependency(vpc.SelectSubnets(ec2.SubnetSelection{OnePerAZ: true, SubnetType: public}).InternetConnectivityEstablished)
	ec2.NewVPC(dual, "Closed", ec2.VPCProps{
		MaxAZs: 1, IPProtocol: ec2.IPProtocolDualStack, NATGateways: new(0), CreateInternetGateway: new(false), EnableDNSHostnames: new(false), EnableDNSSupport: new(false),
	})

	ec2.NewVPC(cdk.NewStack(app, "Ipam", cdk.StackProps{}), "Vpc", ec2.VPCProps{
		IPAddresses:                  ec2.IPAddressesAWSIPAMAllocation(ec2.AWSIPAMProps{IPv4IPAMPoolID: "ipam-pool-0123456789abcdef0", IPv4NetmaskLength: 16, DefaultSubnetIPv4NetmaskLength: 19}),
		RestrictDefaultSecurityGroup: new(false), AvailabilityZones: []string{"eu-west-1a", "eu-west-1c"},
		SubnetConfiguration: []ec2.SubnetConfiguration{{Name: "a", SubnetType: isolated, CIDRMask: 27}, {Name: "b", SubnetType: isolated}, {Name: "c", SubnetType: isolated, CIDRMask: 26}},
	})

	nat := cdk.NewStack(app, "Nat", cdk.StackProps{})
	small := func(id string, provider ec2.NATProvider, groups ...ec2.SubnetConfiguration) *ec2.VPC {
		return ec2.NewVPC(nat, id, ec2.VPCProps{MaxAZs: 1, RestrictDefaultSecurityGroup: new(false), NATGatewayProvider: provider, SubnetConfiguration: groups})
	}
	regional := func(id string, props ec2.RegionalNATGatewayProviderProps) {
		small(id, ec2.NATProviderRegionalGateway(props), ec2.SubnetConfiguration{Name: "apps", SubnetType: private})
	}
	regional("ById", ec2.RegionalNATGatewayProviderProps{AllocationID: "eipalloc-0123456789abcdef1", MaxDrainDuration: 30 * time.Second})
	regional("ByEip", ec2.RegionalNATGatewayProviderProps{EIP: cfnec2.NewEIP(nat, "Eip", cfnec2.EIPProps{})})
	regional("ByZone", ec2.RegionalNATGatewayProviderProps{AvailabilityZoneAddresses: []ec2.AvailabilityZoneAddress{
		{AllocationIDs: []string{"eipalloc-0123456789abcdef2"}, AvailabilityZone: "us-east-1a"},
		{AllocationIDs: []string{"eipalloc-0123456789abcdef3"}, AvailabilityZoneID: "use1-az2"},
	}})
	cheap := ec2.NATProviderInstanceV2(ec2.NATInstanceProps{InstanceType: "t4g.nano", DefaultAllowedTraffic: ec2.NATTrafficDirectionOutboundOnly})
	behind := small("Cheap", cheap)
	cheap.Connections().AllowFrom(ec2.PeerIPv4(behind.CIDRBlock()), ec2.PortHTTPS(), "")
	small("Own", ec2.NATProviderInstanceV2(ec2.NATInstanceProps{
		InstanceType: "t3.nano", MachineImage: ec2.MachineImageLatestAmazonLinux2(ec2.AmazonLinux2ImageSSMParameterProps{}), UserData: ec2.UserDataCustom("#!/bin/sh"),
		KeyPair: ec2.KeyPairFromName(nat, "Key", "ops"), AssociatePublicIPAddress: new(true), CreditSpecification: ec2.CPUCreditsStandard,
	}))
}

func vpcLegacy(app *cdk.App, _ string) {
	vpc := ec2.NewVPC(cdk.NewStack(app, "Network", cdk.StackProps{}), "Vpc", ec2.VPCProps{MaxAZs: 1, NATGateways: new(0), IPProtocol: ec2.IPProtocolDualStack})
	vpc.AddFlowLog("Archive", ec2.FlowLogOptions{Destination: ec2.FlowLogDestinationToS3(nil, "")})
	user := cdk.NewStack(app, "User", cdk.StackProps{})
	ec2.NewInterfaceVPCEndpoint(user, "Images", ec2.InterfaceVPCEndpointProps{VPC: vpc, Service: ec2.InterfaceVPCEndpointAWSServiceECRDocker})
	ec2.NewFlowLog(user, "All", ec2.FlowLogProps{ResourceType: ec2.FlowLogResourceTypeFromVPC(vpc)})
}
