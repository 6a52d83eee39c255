package main

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
	"github.com/cairn-cdk/cairn/cfn/cfnkinesisfirehose"
)

func init() { register("platform-vpc-parts", vpcParts) }

func vpcParts(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Parts", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{
		IPAddresses: ec2.IPAddressesCIDR("10.1.0.0/16"), MaxAZs: 1, RestrictDefaultSecurityGroup: new(false),
		SubnetConfiguration: []ec2.SubnetConfiguration{{Name: "web", SubnetType: ec2.SubnetTypePublic, CIDRMask: 24}, {Name: "data", SubnetType: ec2.SubnetTypePrivateIsolated, CIDRMask: 24}},
		VPNGateway:          new(true), VPNGatewayASN: 64600, VPNRoutePropagation: []ec2.SubnetSelection{{SubnetGroupName: "data"}, {SubnetGroupName: "web"}, {}},
		VPNConnections: map[string]ec2.VPNConnectionOptions{"Office": {
			IP: "192.0.2.1", ASN: 65010, StaticRoutes: []string{"192.168.10.0/24"},
			TunnelOptions: []ec2.VPNTunnelOption{{TunnelInsideCIDR: "169.254.10.0/30", PreSharedKeySecret: cdk.UnsafePlainTextSecret("example.key")}},
		}},
		FlowLogs: map[string]ec2.FlowLogOptions{"Archive": {
			Destination: ec2.FlowLogDestinationToS3With(nil, "flows", ec2.S3DestinationOptions{FileFormat: ec2.FlowLogFileFormatParquet, HiveCompatiblePartitions: true, PerHourPartition: true}),
			LogFormat:   []ec2.LogFormat{ec2.LogFormatSrcAddr, ec2.LogFormatField("reject-reason")}, MaxAggregationInterval: ec2.FlowLogMaxAggregationIntervalOneMinute,
		}},
	})
	depot := ec2.NewVPNConnection(stack, "Depot", ec2.VPNConnectionProps{
		VPC: vpc, IP: "192.0.2.2", ASN: 65020, StaticRoutes: []string{"192.168.20.0/24"}, TunnelOptions: []ec2.VPNTunnelOption{{TunnelInsideCIDR: "169.254.11.0/30"}},
	})
	depot.MetricTunnelDataIn(cloudwatch.MetricOptions{}).CreateAlarm(stack, "Busy", cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
	ec2.NewVPNGateway(stack, "Spare", ec2.VPNGatewayProps{Type: "ipsec.1", AmazonSideASN: 64700})

	front, back := vpcPartsSubnets(stack, vpc)
	vpcPartsACLs(stack, vpc, front, back)
	vpcPartsEndpoints(stack, vpc, back)

	role := iam.NewRole(stack, "Delivery", iam.RoleProps{AssumedBy: iam.ServicePrincipal("vpc-flow-logs.amazonaws.com")})
	ec2.NewFlowLog(stack, "Accepted", ec2.FlowLogProps{
		ResourceType: ec2.FlowLogResourceTypeFromSubnet(back), FlowLogName: "accepted", TrafficType: ec2.FlowLogTrafficTypeAccept,
		Destination: ec2.FlowLogDestinationToCloudWatchLogs(logs.NewLogGroup(stack, "Logs", logs.LogGroupProps{}), role),
		LogFormat:   []ec2.LogFormat{ec2.LogFormatAllDefaultFields}, MaxAggregationInterval: ec2.FlowLogMaxAggregationIntervalTenMinutes,
	})
	stream := cfnkinesisfirehose.NewDeliveryStream(stack, "Stream", cfnkinesisfirehose.DeliveryStreamProps{})
	ec2.NewFlowLog(stack, "Hub", ec2.FlowLogProps{
		ResourceType: ec2.FlowLogResourceTypeFromTransitGatewayID("tgw-0123456789abcdef0"), Destination: ec2.FlowLogDestinationToFirehose(stream.AttrArn(), role),
	})
	scratch := s3.NewBucket(stack, "Scratch", s3.BucketProps{AutoDeleteObjects: true, RemovalPolicy: cdk.RemovalPolicyDestroy})
	vpc.AddFlowLog("Scratch", ec2.FlowLogOptions{Destination: ec2.FlowLogDestinationToS3(scratch, "")})
}

func vpcPartsSubnets(stack *cdk.Stack, vpc *ec2.VPC) (front, back *ec2.Subnet) {
	zone := vpc.AvailabilityZones()[0]
	pool := cfnec2.NewIPAMPool(stack, "Pool", cfnec2.IPAMPoolProps{AddressFamily: "ipv4", IpamScopeId: "ipam-scope-0123456789abcdef0"})
	front = ec2.NewPublicSubnet(stack, "Front", ec2.PublicSubnetProps{
		VPCID: vpc.ID(), AvailabilityZone: zone, CIDRBlock: "10.1.10.0/24", MapPublicIPOnLaunch: new(true), IPv6CIDRBlock: "2001:db8:0:1::/64", AssignIPv6AddressOnCreation: new(true),
	})
	front.AddDefaultInternetRoute(vpc.InternetGatewayID(), vpc.Node().Child("VPCGW"))
	gateway := front.AddNATGateway("")
	back = ec2.NewPrivateSubnet(stack, "Back", ec2.PrivateSubnetProps{
		VPCID: vpc.ID(), AvailabilityZone: zone, IPv4IPAMAllocation: &ec2.SubnetIPv4IPAMAllocation{IPAMPool: pool, NetmaskLength: 26},
	})
	back.AddDefaultNATRoute(gateway.Ref())
	back.AddIPv6NAT64Route(gateway.Ref())
	back.AddRoute("Peer", ec2.AddRouteOptions{RouterType: ec2.RouterTypeVPCPeeringConnection, RouterID: "pcx-0123456789abcdef0", DestinationCIDRBlock: "10.9.0.0/16"})
	back.AddRoute("Hub", ec2.AddRouteOptions{
		RouterType: ec2.RouterTypeTransitGateway, RouterID: "tgw-0123456789abcdef0", DestinationIPv6CIDRBlock: "2001:db8:1::/48", EnablesInternetConnectivity: true,
	})
	cdk.NewOutput(stack, "BackRange", cdk.OutputProps{Value: back.IPv4CIDRBlock()})
	return front, back
}

func vpcPartsACLs(stack *cdk.Stack, vpc *ec2.VPC, front, back *ec2.Subnet) {
	acl := ec2.NewNetworkACL(stack, "Acl", ec2.NetworkACLProps{VPC: vpc, NetworkACLName: "data", SubnetSelection: &ec2.SubnetSelection{}})
	acl.AddEntry("Ping", ec2.CommonNetworkACLEntryOptions{
		RuleNumber: 10, CIDR: ec2.ACLCIDRAnyIPv6(), Traffic: ec2.ACLTrafficICMPv6(ec2.ACLICMP{Type: new(128), Code: new(0)}),
		Direction: ec2.TrafficDirectionIngress, RuleAction: ec2.ActionDeny,
	})
	acl.AddEntry("All", ec2.CommonNetworkACLEntryOptions{RuleNumber: 20, CIDR: ec2.ACLCIDRAnyIPv4(), Traffic: ec2.ACLTrafficAllTraffic()})
	ec2.NewNetworkACLEntry(stack, "Replies", ec2.NetworkACLEntryProps{
		NetworkACL: acl, RuleNumber: 30, CIDR: ec2.ACLCIDRIPv4("10.1.0.0/16"), Traffic: ec2.ACLTrafficTCPPortRange(1024, 65535),
		Direction: ec2.TrafficDirectionEgress, RuleAction: ec2.ActionAllow,
	})
	plain := ec2.NewNetworkACL(stack, "Plain", ec2.NetworkACLProps{VPC: vpc})
	back.AssociateNetworkACL("Own", plain)
	ec2.NewSubnetNetworkACLAssociation(stack, "FrontAcl", ec2.SubnetNetworkACLAssociationProps{NetworkACL: plain, Subnet: front})
	vpc.PublicSubnets()[0].AssociateNetworkACL("Imported", ec2.NetworkACLFromID(stack, "Theirs", "acl-0123456789abcdef0"))
}

type vpcLoadBalancerARN string

func (a vpcLoadBalancerARN) ARN() string { return string(a) }

func vpcPartsEndpoints(stack *cdk.Stack, vpc *ec2.VPC, back *ec2.Subnet) {
	const addresses, records = ec2.VPCEndpointIPAddressTypeIPv4, ec2.VPCEndpointDNSRecordIPTypeIPv4
	const resolvers = ec2.VPCEndpointPrivateDNSOnlyForInboundResolverEndpointAllResolvers
	tables := ec2.NewGatewayVPCEndpoint(stack, "Tables", ec2.GatewayVPCEndpointProps{
		VPC: vpc, Service: ec2.GatewayVPCEndpointAWSServiceDynamoDB, Subnets: []ec2.SubnetSelection{{Subnets: []*ec2.Subnet{back}}}, IPAddressType: addresses, DNSRecordIPType: records,
	})
	tables.AddToPolicy(iam.PolicyStatement{Principals: []iam.Principal{iam.AnyPrincipal{}}, Actions: []string{"dynamodb:Query", "dynamodb:GetItem"}, Resources: []string{"*"}})
	vpc.AddGatewayEndpoint("S3", ec2.GatewayVPCEndpointOptions{Service: ec2.GatewayVPCEndpointAWSServiceS3, IPAddressType: addresses, DNSRecordIPType: records})
	groups := []*ec2.SecurityGroup{ec2.NewSecurityGroup(stack, "Group", ec2.SecurityGroupProps{VPC: vpc})}
	web := ec2.SubnetSelection{SubnetGroupName: "web"}
	ec2.NewInterfaceVPCEndpoint(stack, "Objects", ec2.InterfaceVPCEndpointProps{
		VPC: vpc, Service: ec2.InterfaceVPCEndpointAWSServiceS3, IPAddressType: addresses, DNSRecordIPType: records, SecurityGroups: groups, Open: new(false),
		PrivateDNSEnabled: new(true), ServiceRegion: "us-east-1", Subnets: web, PrivateDNSOnlyForInboundResolverEndpoint: resolvers,
	})
	vpc.AddInterfaceEndpoint("Iam", ec2.InterfaceVPCEndpointOptions{
		Service: ec2.InterfaceVPCEndpointAWSServiceIAM, IPAddressType: addresses, DNSRecordIPType: records, SecurityGroups: groups, Open: new(false),
		PrivateDNSEnabled: new(true), ServiceRegion: "us-east-1", Subnets: web, PrivateDNSOnlyForInboundResolverEndpoint: resolvers,
	})
	vpc.AddInterfaceEndpoint("Cassandra", ec2.InterfaceVPCEndpointOptions{
		Service: ec2.InterfaceVPCEndpointAWSServiceKeyspaces, Subnets: ec2.SubnetSelection{Subnets: []*ec2.Subnet{ec2.SubnetFromID(stack, "Known", "subnet-0123456789abcdef0")}},
	})
	vpc.AddInterfaceEndpoint("Studio", ec2.InterfaceVPCEndpointOptions{
		Service: ec2.NewInterfaceVPCEndpointAWSService("studio", "aws.sagemaker", 8443, ec2.InterfaceVPCEndpointAWSServiceProps{Global: true}),
	})
	ec2.InterfaceVPCEndpointFromAttributes(stack, "Old", ec2.InterfaceVPCEndpointAttributes{VPCEndpointID: "vpce-0123456789abcdef0", Port: 8080, SecurityGroups: groups}).
		Connections().AllowDefaultPortFrom(ec2.PeerIPv4("10.9.0.0/16"), "")
	service := ec2.NewVPCEndpointService(stack, "Offer", ec2.VPCEndpointServiceProps{
		VPCEndpointServiceLoadBalancers: []ec2.VPCEndpointServiceLoadBalancer{vpcLoadBalancerARN("arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/offer/0123456789abcdef")},
		AcceptanceRequired:              new(false), AllowedPrincipals: []iam.ARNPrincipal{"arn:aws:iam::444455556666:root"}, AllowedRegions: []string{"eu-west-1"},
		ContributorInsights: new(true), SupportedIPAddressTypes: []ec2.IPAddressType{ec2.IPAddressTypeIPv4},
	})
	vpc.AddInterfaceEndpoint("Own", ec2.InterfaceVPCEndpointOptions{Service: ec2.NewInterfaceVPCEndpointService(service.Name(), 80)})
}
