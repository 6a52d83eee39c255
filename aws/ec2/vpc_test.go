package ec2_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestVPCPropsRefusals(t *testing.T) {
	type groups = []ec2.SubnetConfiguration
	const public, private = ec2.SubnetTypePublic, ec2.SubnetTypePrivateWithEgress
	for want, props := range map[string]ec2.VPCProps{
		"it has 32 addresses, and its 4 subnets need 64": {IPAddresses: ec2.IPAddressesCIDR("10.0.0.0/27")},
		"would be /10":                 {IPAddresses: ec2.IPAddressesCIDR("10.0.0.0/8")},
		"Use 10.0.0.0/16":              {IPAddresses: ec2.IPAddressesCIDR("10.0.1.0/16")},
		"not an IPv4 range":            {IPAddresses: ec2.IPAddressesCIDR("10.0.0.0")},
		"cannot be divided":            {IPAddresses: ec2.IPAddressesCIDR(cdk.FnImportValue("range"))},
		"IPv4IPAMPoolID":               {IPAddresses: ec2.IPAddressesAWSIPAMAllocation(ec2.AWSIPAMProps{})},
		"has no size":                  {IPAddresses: ec2.IPAddressesAWSIPAMAllocation(ec2.AWSIPAMProps{IPv4IPAMPoolID: "p", IPv4NetmaskLength: 20})},
		"needs a dual-stack VPC":       {IPv6Addresses: ec2.IPv6AddressesAmazonProvided()},
		"MaxAZs is -1":                 {MaxAZs: -1},
		"ReservedAZs":                  {ReservedAZs: -5},
		"NATGateways is -1":            {NATGateways: new(-1)},
		"needs EnableDNSSupport":       {EnableDNSHostnames: new(true), EnableDNSSupport: new(false)},
		"[0].CIDRMask":                 {SubnetConfiguration: groups{{Name: "a", SubnetType: public, CIDRMask: 40}}},
		"[0].SubnetType":               {SubnetConfiguration: groups{{Name: "a"}}},
		"two subnet groups":            {SubnetConfiguration: groups{{Name: "a", SubnetType: public}, {Name: "a", SubnetType: private}}},
		"no public subnet":             {SubnetConfiguration: groups{{Name: "a", SubnetType: private}}},
		"a subnet that is not public":  {NATGatewaySubnets: ec2.SubnetSelection{SubnetType: private}},
		"1 addresses for 2 NAT":        {NATGatewayProvider: ec2.NATProviderGateway(ec2.NATGatewayProps{EIPAllocationIDs: []string{"e"}})},
		"provider's InstanceType":      {NATGatewayProvider: ec2.NATProviderInstanceV2(ec2.NATInstanceProps{})},
		"need a VPN gateway":           {VPNGateway: new(false), VPNGatewayASN: 64600},
		"which is not an IPv4 address": {VPNConnections: map[string]ec2.VPNConnectionOptions{"C": {IP: "office"}}},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			vpc := ec2.NewVPC(cdk.NewStack(app, "S", cdk.StackProps{}), "Vpc", props)
			vpc.AddInterfaceEndpoint("User", ec2.InterfaceVPCEndpointOptions{Service: ec2.InterfaceVPCEndpointAWSServiceSQS})
			expectOneVPCMistake(t, app, want)
		})
	}
}

func TestVPCUseRefusals(t *testing.T) {
	selecting := func(selection ec2.SubnetSelection) func(*ec2.VPC) {
		return func(v *ec2.VPC) { v.SelectSubnets(selection) }
	}
	for want, use := range map[string]func(v *ec2.VPC){
		`Select from its groups: "Private" (private).`: selecting(ec2.SubnetSelection{SubnetGroupName: "data"}),
		"has no isolated subnets":                      selecting(ec2.SubnetSelection{SubnetType: ec2.SubnetTypePrivateIsolated}),
		"match none of PrivateSubnet1":                 selecting(ec2.SubnetSelection{AvailabilityZones: []string{"b"}}),
		"list of Subnets is empty":                     selecting(ec2.SubnetSelection{Subnets: []*ec2.Subnet{}}),
		"IPv4 range is needed":                         selecting(ec2.SubnetSelection{SubnetFilters: []ec2.SubnetFilter{ec2.SubnetFilterByCIDRMask(24)}}),
		"route table is needed": func(v *ec2.VPC) {
			v.AddGatewayEndpoint("E", ec2.GatewayVPCEndpointOptions{Service: ec2.GatewayVPCEndpointAWSServiceS3})
		},
		"Set VPCCIDRBlock": func(v *ec2.VPC) {
			v.AddInterfaceEndpoint("E", ec2.InterfaceVPCEndpointOptions{Service: ec2.InterfaceVPCEndpointAWSServiceS3})
		},
		"Principals":              func(v *ec2.VPC) { ec2.GatewayVPCEndpointFromID(v, "E", "e").AddToPolicy(iam.PolicyStatement{}) },
		"not known for an import": func(v *ec2.VPC) { v.DefaultSecurityGroup() },
		"AddRoute":                func(v *ec2.VPC) { v.PrivateSubnets()[0].AddDefaultNATRoute("nat") },
		"1 subnets for 2": func(v *ec2.VPC) {
			ec2.VPCFromAttributes(v, "V", ec2.VPCAttributes{VPCID: "v", AvailabilityZones: []string{"a", "b"}, PublicSubnetIDs: []string{"s"}})
		},
		"a minute at a time": func(v *ec2.VPC) {
			ec2.NewFlowLog(v, "F", ec2.FlowLogProps{ResourceType: ec2.FlowLogResourceTypeFromTransitGatewayID("t"), TrafficType: ec2.FlowLogTrafficTypeAll})
		},
		"last port": func(v *ec2.VPC) {
			ec2.NetworkACLFromID(v, "A", "a").AddEntry("E", ec2.CommonNetworkACLEntryOptions{RuleNumber: 1, CIDR: ec2.ACLCIDRAnyIPv4(), Traffic: ec2.ACLTrafficUDPPortRange(9, 8)})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			use(ec2.VPCFromAttributes(cdk.NewStack(app, "S", cdk.StackProps{}), "Vpc", ec2.VPCAttributes{VPCID: "v", AvailabilityZones: []string{"a"}, PrivateSubnetIDs: []string{"s"}}))
			expectOneVPCMistake(t, app, want)
		})
	}
}

func expectOneVPCMistake(t *testing.T, app *cdk.App, want string) {
	t.Helper()
	_, err := app.Synth(t.Context())
	failure, ok := errors.AsType[*cdk.SynthError](err)
	if !ok || len(failure.Diagnostics) != 1 || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "vpc_test.go:") {
		t.Errorf("got %v\nwant one mistake, at a line of this file, that says %q", err, want)
	}
}

func TestVPCPartsWithZeroProps(t *testing.T) {
	for name, build := range map[string]func(s *cdk.Stack){
		"subnet":             func(s *cdk.Stack) { ec2.NewSubnet(s, "X", ec2.SubnetProps{}).AssociateNetworkACL("A", nil) },
		"gateway endpoint":   func(s *cdk.Stack) { ec2.NewGatewayVPCEndpoint(s, "X", ec2.GatewayVPCEndpointProps{}) },
		"interface endpoint": func(s *cdk.Stack) { ec2.NewInterfaceVPCEndpoint(s, "X", ec2.InterfaceVPCEndpointProps{}) },
		"endpoint service":   func(s *cdk.Stack) { ec2.NewVPCEndpointService(s, "X", ec2.VPCEndpointServiceProps{}) },
		"flow log": func(s *cdk.Stack) {
			ec2.NewFlowLog(s, "X", ec2.FlowLogProps{ResourceType: ec2.FlowLogResourceTypeFromVPC(nil)})
		},
		"ACL": func(s *cdk.Stack) {
			ec2.NewNetworkACL(s, "X", ec2.NetworkACLProps{SubnetSelection: &ec2.SubnetSelection{}})
		},
		"ACL entry":       func(s *cdk.Stack) { ec2.NewNetworkACLEntry(s, "X", ec2.NetworkACLEntryProps{}) },
		"ACL association": func(s *cdk.Stack) { ec2.NewSubnetNetworkACLAssociation(s, "X", ec2.SubnetNetworkACLAssociationProps{}) },
		"VPN connection":  func(s *cdk.Stack) { ec2.NewVPNConnection(s, "X", ec2.VPNConnectionProps{}) },
	} {
		t.Run(name, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, "S/X", "required")
		})
	}
}

func TestEndpointServiceNames(t *testing.T) {
	for _, c := range []struct {
		service      ec2.InterfaceVPCEndpointAWSService
		region, want string
	}{
		{ec2.InterfaceVPCEndpointAWSServiceECR, "cn-north-1", "cn.com.amazonaws.cn-north-1.ecr.api"},
		{ec2.InterfaceVPCEndpointAWSServiceKMS, "cn-north-1", "com.amazonaws.cn-north-1.kms"},
		{ec2.InterfaceVPCEndpointAWSServiceTranscribe, "cn-northwest-1", "cn.com.amazonaws.cn-northwest-1.transcribe.cn"},
		{ec2.InterfaceVPCEndpointAWSServiceSageMakerStudio, "eu-west-1", "aws.sagemaker.eu-west-1.studio"},
	} {
		if got := c.service.Name(c.region); got != c.want {
			t.Errorf("name = %q, want %q", got, c.want)
		}
	}
}

func TestPendingVPCLookupAcceptsAnySelection(t *testing.T) {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	vpc := ec2.VPCFromLookup(stack, "Vpc", ec2.VPCLookupOptions{VPCName: "shared"})
	for _, selection := range []ec2.SubnetSelection{{SubnetGroupName: "data"}, {AvailabilityZones: []string{"eu-west-1a"}}} {
		if got := vpc.SelectSubnets(selection); !got.IsPendingLookup || len(got.Subnets) != 0 {
			t.Errorf("selected %+v, want none, with the lookup pending", got)
		}
	}
	if _, err := app.Synth(t.Context()); err != nil {
		t.Error(err)
	}
}
