package ec2_test

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/cdk"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Network", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{
		IPAddresses: ec2.IPAddressesCIDR("10.20.0.0/20"),
		NATGateways: new(1),
		SubnetConfiguration: []ec2.SubnetConfiguration{
			{Name: "edge", SubnetType: ec2.SubnetTypePublic, CIDRMask: 26},
			{Name: "apps", SubnetType: ec2.SubnetTypePrivateWithEgress},
		},
	})
	vpc.AddGatewayEndpoint("S3", ec2.GatewayVPCEndpointOptions{Service: ec2.GatewayVPCEndpointAWSServiceS3})

	for _, subnet := range vpc.SelectSubnets(ec2.SubnetSelection{SubnetGroupName: "apps"}).Subnets {
		fmt.Println(subnet.Node().ID(), subnet.IPv4CIDRBlock())
	}
	// Output:
	// appsSubnet1 10.20.4.0/22
	// appsSubnet2 10.20.8.0/22
}
