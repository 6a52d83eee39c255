package main

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

func init() {
	register("platform-security-groups", ec2GroupsShared)
	register("platform-security-group-props", ec2GroupsProps)
	register("platform-vpc-lookup", ec2GroupsLookup)
	register("platform-lambda-vpc", ec2GroupsLambda)
}

func ec2GroupsVPC(stack *cdk.Stack) *ec2.VPC {
	return ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{
		VPCID: "vpc-0123456789abcdef0", AvailabilityZones: []string{"eu-west-1a", "eu-west-1b"},
		PrivateSubnetIDs: []string{"subnet-0000000000000000a", "subnet-0000000000000000b"},
		PublicSubnetIDs:  []string{"subnet-0000000000000000c", "subnet-0000000000000000d"},
	})
}

func ec2GroupsStack(app *cdk.App, id string) *cdk.Stack {
	return cdk.NewStack(app, id, cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
}

func ec2GroupsFunction(props lambda.FunctionProps) lambda.FunctionProps {
	props.Runtime, props.Handler, props.Code = "nodejs22.x", "index.handler", lambda.CodeFromInline("exports.handler = async (e) => e;")
	return props
}

func ec2GroupsShared(app *cdk.App, _ string) {
	network := cdk.NewStack(app, "Network", cdk.StackProps{})
	vpc := ec2.NewVPC(network, "Vpc", ec2.VPCProps{
		MaxAZs: 1, RestrictDefaultSecurityGroup: new(false),
		SubnetConfiguration: []ec2.SubnetConfiguration{{Name: "inner", SubnetType: ec2.SubnetTypePrivateIsolated}},
	})
	database := ec2.NewSecurityGroup(network, "Database", ec2.SecurityGroupProps{VPC: vpc, AllowAllOutbound: new(false), Description: "PostgreSQL"})
	database.Connections().AllowInternally(ec2.PortAllTraffic(), "")

	service := cdk.NewStack(app, "Service", cdk.StackProps{})
	web := ec2.NewSecurityGroup(service, "Web", ec2.SecurityGroupProps{VPC: vpc})
	api := ec2.NewSecurityGroup(service, "Api", ec2.SecurityGroupProps{VPC: vpc, AllowAllOutbound: new(false)})
	web.AddIngressRule(ec2.PeerAnyIPv4(), ec2.PortTCP(443), "")
	web.AddIngressRule(ec2.PeerAnyIPv4(), ec2.PortTCP(443), "a repeat is dropped")
	web.AddIngressRule(ec2.PeerAnyIPv6(), ec2.PortUDPRange(60000, 60100), "media")
	web.AddIngressRule(ec2.PeerPrefixList("pl-0123456789abcdef0"), ec2.PortICMPPing(), "")
	web.Connections().AllowTo(api, ec2.PortTCP(8080), "requests")
	api.Connections().AllowTo(web, ec2.PortTCP(9090), "callbacks")
	api.AddEgressRule(ec2.PeerIPv4(vpc.CIDRBlock()), ec2.PortUDP(53), "")
	api.Connections().AllowTo(database, ec2.PortPostgres(), "")
	ec2.SecurityGroupFromIDWith(service, "Monitoring", "sg-0123456789abcdef0", ec2.SecurityGroupImportOptions{AllowAllOutbound: new(false)}).
		Connections().AllowTo(api, ec2.PortTCP(9100), "")
}

func ec2GroupsProps(app *cdk.App, _ string) {
	stack := ec2GroupsStack(app, "Groups")
	vpc := ec2GroupsVPC(stack)
	inline := ec2.NewSecurityGroup(stack, "Inline", ec2.SecurityGroupProps{VPC: vpc, SecurityGroupName: "inline", AllowAllOutbound: new(false), AllowAllIPv6Outbound: true})
	for _, port := range []ec2.Port{
		ec2.PortAH(), ec2.PortESP(), ec2.PortAllICMP(), ec2.PortAllICMPv6(), ec2.PortAllTCP(), ec2.PortAllUDP(), ec2.PortICMPTypeAndCode(3, 4), ec2.PortTCPRange(1, 2), ec2.PortDNSUDP(),
		ec2.NewPort(ec2.PortProps{Protocol: ec2.ProtocolGRE, StringRepresentation: "GRE"}),
		ec2.NewPort(ec2.PortProps{Protocol: ec2.ProtocolSCTP, FromPort: new(0), ToPort: new(9), StringRepresentation: "SCTP"}),
	} {
		inline.AddIngressRule(ec2.PeerIPv6("2001:db8::/32"), port, "")
	}
	inline.AddIngressRule(ec2.PeerSecurityGroupIDWithOwner("sg-12345678", "444455556666"), ec2.PortSSH(), "")
	inline.AddEgressRule(ec2.PeerSecurityGroupID("sg-12345678"), ec2.PortSSH(), "")
	inline.AddEgressRule(ec2.PeerAnyIPv6(), ec2.PortSSH(), "")
	inline.Connections().AllowFrom(inline, ec2.PortNFS(), "")
	inline.AddIngressRule(ec2.PeerAnyIPv4(), ec2.PortTCP(cdk.NewParameter(stack, "Port", cdk.ParameterProps{Type: "Number", Default: 8443}).ValueAsInt()), "")

	closed := ec2.SecurityGroupProps{VPC: vpc, DisableInlineRules: new(true), AllowAllOutbound: new(false)}
	separate := ec2.NewSecurityGroup(stack, "Separate", closed)
	rules := separate.Connections()
	rules.AllowToAnyIPv4(ec2.PortHTTPS(), "")
	rules.AllowFromAnyIPv4(ec2.PortHTTP(), "web")
	ec2.NewSecurityGroup(stack, "Closed", closed).AddEgressRule(ec2.PeerAnyIPv6(), ec2.PortHTTPS(), "")
	offices := ec2.NewPrefixList(stack, "Offices", ec2.PrefixListProps{Entries: []cfnec2.PrefixList_Entry{{Cidr: "192.0.2.0/24", Description: "Leeds"}, {Cidr: "198.51.100.0/24"}}})
	six := ec2.NewPrefixList(stack, "Six", ec2.PrefixListProps{AddressFamily: ec2.AddressFamilyIPv6, MaxEntries: 5, PrefixListName: "six"})
	rules.AllowFrom(offices, ec2.PortSSH(), "")
	rules.AllowTo(six, ec2.PortSSH(), "")
	rules.AllowFrom(ec2.PrefixListFromID(stack, "Given", "pl-0123456789abcdef0"), ec2.PortRDP(), "")
	rules.AllowFrom(ec2.PrefixListFromLookup(stack, "Found", ec2.PrefixListLookupOptions{PrefixListName: "edge", OwnerID: "AWS", AddressFamily: ec2.AddressFamilyIPv4}), ec2.PortHTTPS(), "")
	cdk.NewOutput(stack, "List", cdk.OutputProps{Value: strings.Join([]string{offices.ARN(), offices.Name(), offices.OwnerID(), inline.VPCID()}, " ")})

	fixed := ec2.SecurityGroupFromIDWith(stack, "Fixed", "sg-0000000000000000a", ec2.SecurityGroupImportOptions{Mutable: new(false), AllowAllOutbound: new(false), AllowAllIPv6Outbound: true})
	server := ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: []*ec2.SecurityGroup{inline}, DefaultPort: ec2.PortMSSQL()})
	client := ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: []*ec2.SecurityGroup{fixed}, DefaultPort: ec2.PortLDAP(), Peer: ec2.PeerIPv4("10.9.0.0/16")})
	server.AllowDefaultPortFrom(client, "")
	server.AllowToDefaultPort(client, "")
	client.AddSecurityGroup(ec2.SecurityGroupFromLookupByID(stack, "ById", "sg-0000000000000000b"))
	server.AddSecurityGroup(ec2.SecurityGroupFromLookupByName(stack, "ByName", "shared", vpc))
	cluster := ec2.NewConnections(ec2.ConnectionsProps{SecurityGroups: []*ec2.SecurityGroup{separate}, DefaultPort: ec2.PortSMB()})
	cluster.AllowDefaultPortInternally("")
	cluster.AllowDefaultPortFromAnyIPv4("")
	cluster.AllowDefaultPortTo(fixed, "")
}

func ec2GroupsLookup(app *cdk.App, _ string) {
	stack := ec2GroupsStack(app, "Tenant")
	vpc := ec2.VPCFromLookup(stack, "Shared", ec2.VPCLookupOptions{VPCName: "shared"})
	fn := lambda.NewFunction(stack, "Worker", ec2GroupsFunction(lambda.FunctionProps{VPC: vpc, Environment: map[string]string{"TIER": ssm.ValueFromLookup(stack, "/shared/tier")}}))
	fn.Connections().AllowFrom(ec2.PeerIPv4(vpc.CIDRBlock()), ec2.PortHTTPS(), "")
	cdk.NewOutput(stack, "Public", cdk.OutputProps{Value: strings.Join(vpc.SelectSubnets(ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}).SubnetIDs, ",")})
}

func ec2GroupsLambda(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Functions", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{MaxAZs: 1, RestrictDefaultSecurityGroup: new(false)})
	own := lambda.NewFunction(stack, "Own", ec2GroupsFunction(lambda.FunctionProps{VPC: vpc, AllowAllOutbound: new(false), AllowAllIPv6Outbound: true, IPv6AllowedForDualStack: new(true)}))
	own.CurrentVersion()
	group := ec2.NewSecurityGroup(stack, "Group", ec2.SecurityGroupProps{VPC: vpc})
	given := lambda.NewFunction(stack, "Given", ec2GroupsFunction(lambda.FunctionProps{
		VPC: vpc, SecurityGroups: []*ec2.SecurityGroup{group}, VPCSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}, AllowPublicSubnet: true,
	}))
	own.Connections().AllowTo(given, ec2.PortHTTPS(), "")
	lambda.NewSingletonFunction(stack, "Single", lambda.SingletonFunctionProps{UUID: "one", Function: ec2GroupsFunction(lambda.FunctionProps{VPC: vpc})}).
		Connections().AllowFrom(own, ec2.PortHTTP(), "")
	lambda.FunctionFromAttributes(stack, "Imported", lambda.FunctionAttributes{
		FunctionARN: "arn:aws:lambda:eu-west-1:111122223333:function:old", SecurityGroup: ec2.SecurityGroupFromID(stack, "Old", "sg-0123456789abcdef0"),
	}).Connections().AllowTo(own, ec2.PortTCP(8080), "")
}
