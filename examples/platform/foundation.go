package main

import (
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	appSubnets  = "app"
	dataSubnets = "data"

	repositoryName = "platform/web"
)

func newFoundation(scope cdk.Scope, s settings) *cdk.Stack {
	stack := cdk.NewStack(scope, "Foundation", s.stackProps("The network and the image repository"))

	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{
		IPAddresses:       ec2.IPAddressesCIDR(s.cidr),
		AvailabilityZones: s.zones,
		NATGateways:       &s.natGateways,
		// With fixed masks, a group can be added at the end without moving the others.
		SubnetConfiguration: []ec2.SubnetConfiguration{
			{Name: "public", SubnetType: ec2.SubnetTypePublic, CIDRMask: 24},
			{Name: appSubnets, SubnetType: ec2.SubnetTypePrivateWithEgress, CIDRMask: 20},
			{Name: dataSubnets, SubnetType: ec2.SubnetTypePrivateIsolated, CIDRMask: 24},
		},
	})
	// Image layers come from S3, and this keeps them off the NAT gateways' bill.
	vpc.AddGatewayEndpoint("S3", ec2.GatewayVPCEndpointOptions{Service: ec2.GatewayVPCEndpointAWSServiceS3})

	vpcID.write(stack, vpc.ID())
	for _, group := range []string{appSubnets, dataSubnets} {
		for i, id := range vpc.SelectSubnets(ec2.SubnetSelection{SubnetGroupName: group}).SubnetIDs {
			subnetID(group, s.zones[i]).write(stack, id)
		}
	}

	ecr.NewRepository(stack, "Images", ecr.RepositoryProps{
		RepositoryName:     repositoryName,
		ImageTagMutability: ecr.TagMutabilityImmutable,
	})
	// Push the first image under this tag before deploying App. Each release then overwrites
	// the parameter, which CloudFormation leaves alone until this line or the stack's tags change.
	imageTag.write(stack, "1")
	return stack
}

// importVPC gives a later stack the foundation's network, with one group of its subnets.
func importVPC(stack *cdk.Stack, s settings, group string) *ec2.VPC {
	var subnets []string
	for _, zone := range s.zones {
		subnets = append(subnets, subnetID(group, zone).read(stack))
	}
	return ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{
		VPCID: vpcID.read(stack), VPCCIDRBlock: s.cidr, AvailabilityZones: s.zones, PrivateSubnetIDs: subnets,
	})
}
