package ec2_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

func stackWithImportedVPC() (*cdk.App, *cdk.Stack, *ec2.VPC) {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	return app, stack, ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{
		VPCID: "vpc-0123456789abcdef0", AvailabilityZones: []string{"eu-west-1a"}, PrivateSubnetIDs: []string{"subnet-0123456789abcdef0"},
	})
}

func ExampleConnections() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{})
	database := ec2.NewSecurityGroup(stack, "Database", ec2.SecurityGroupProps{VPC: vpc})
	web := ec2.NewInstance(stack, "Web", ec2.InstanceProps{
		VPC:          vpc,
		InstanceType: "t3.micro",
		MachineImage: ec2.MachineImageLatestAmazonLinux2023(ec2.AmazonLinux2023ImageSSMParameterProps{}),
	})
	database.Connections().AllowFrom(web, ec2.PortPostgres(), "queries")

	for _, child := range database.Node().Children() {
		if rule, ok := child.(*cfnec2.SecurityGroupIngress); ok {
			fmt.Println(rule.Props.Description, rule.Props.IpProtocol, *rule.Props.FromPort)
		}
	}
	// Output: queries tcp 5432
}

func TestRefusedRules(t *testing.T) {
	type group = *ec2.SecurityGroup
	for want, call := range map[string]func(group){
		"VPC is required":         func(g group) { ec2.NewSecurityGroup(g, "X", ec2.SecurityGroupProps{}) },
		"ID is required":          func(g group) { ec2.SecurityGroupFromID(g, "X", "") },
		"the VPC is required":     func(g group) { ec2.SecurityGroupFromLookupByName(g, "X", "web", nil) },
		"the peer is required":    func(g group) { g.AddIngressRule(group(nil), ec2.PortSSH(), "") },
		"range or ID is required": func(g group) { g.AddEgressRule(ec2.PeerIPv4(""), ec2.PortSSH(), "") },
		`"10.0.0.1/32"`:           func(g group) { g.AddIngressRule(ec2.PeerIPv4("10.0.0.1"), ec2.PortSSH(), "") },
		"not an IPv6 range":       func(g group) { g.AddIngressRule(ec2.PeerIPv6("10.0.0.0/8"), ec2.PortSSH(), "") },
		`ID is "web"`:             func(g group) { g.AddIngressRule(ec2.PeerSecurityGroupID("web"), ec2.PortSSH(), "") },
		"no protocol":             func(g group) { g.Connections().AllowFromAnyIPv4(ec2.Port{}, "") },
		"port is 70000":           func(g group) { g.Connections().AllowFromAnyIPv4(ec2.PortTCP(70000), "") },
		"ends before it starts":   func(g group) { g.Connections().AllowFromAnyIPv4(ec2.PortUDPRange(9, 1), "") },
		"Set AllowAllOutbound":    func(g group) { g.Connections().AllowToAnyIPv4(ec2.PortAllTraffic(), "") },
		"other end":               func(g group) { g.Connections().AllowTo(nil, ec2.PortSSH(), "") },
		"needs a default port":    func(g group) { g.Connections().AllowDefaultPortFromAnyIPv4("") },
		"AllowToDefaultPort":      func(g group) { g.Connections().AllowToDefaultPort(ec2.PeerAnyIPv4(), "") },
		"com.amazonaws":           func(g group) { ec2.NewPrefixList(g, "X", ec2.PrefixListProps{PrefixListName: "com.amazonaws.x"}) },
		"not an IPv4 range": func(g group) {
			ec2.NewPrefixList(g, "X", ec2.PrefixListProps{Entries: []cfnec2.PrefixList_Entry{{Cidr: "::/0"}}})
		},
		"PrefixListName is required": func(g group) { ec2.PrefixListFromLookup(g, "X", ec2.PrefixListLookupOptions{}) },
	} {
		t.Run(want, func(t *testing.T) {
			app, stack, vpc := stackWithImportedVPC()
			call(ec2.NewSecurityGroup(stack, "G", ec2.SecurityGroupProps{VPC: vpc, AllowAllOutbound: new(false)}))
			cdktest.ExpectError(t, app, want)
		})
	}
}

func TestDroppedEgressRuleIsAWarning(t *testing.T) {
	app, stack, vpc := stackWithImportedVPC()
	ec2.NewSecurityGroup(stack, "G", ec2.SecurityGroupProps{VPC: vpc}).Connections().AllowToAnyIPv4(ec2.PortHTTPS(), "")
	cdktest.ExpectWarning(t, app, "egress rule is dropped")
}

// Whatever the groups of a later stack allow, to or from an earlier one, the earlier one gains no dependency.
func TestRulesAcrossStacksMakeNoCycle(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		app, first, vpc := stackWithImportedVPC()
		second := cdk.NewStack(app, "T", cdk.StackProps{Env: cdk.Environment{Account: first.Account(), Region: first.Region()}})
		newGroup := func(stack *cdk.Stack, id string) *ec2.SecurityGroup {
			return ec2.NewSecurityGroup(stack, id, ec2.SecurityGroupProps{
				VPC: vpc, AllowAllOutbound: new(rapid.Bool().Draw(r, "open")), DisableInlineRules: new(rapid.Bool().Draw(r, "separate")),
			})
		}
		groups := []*ec2.SecurityGroup{newGroup(second, "A"), newGroup(second, "B"), newGroup(first, "C")}
		for range rapid.IntRange(1, 6).Draw(r, "rules") {
			caller, other := groups[rapid.IntRange(0, 1).Draw(r, "caller")].Connections(), groups[rapid.IntRange(0, 2).Draw(r, "other")]
			if port := ec2.PortTCP(rapid.IntRange(1, 2).Draw(r, "port")); rapid.Bool().Draw(r, "outward") {
				caller.AllowTo(other, port, "")
			} else {
				caller.AllowFrom(other, port, "")
			}
		}
		if _, err := app.Synth(t.Context()); err != nil || first.DependsOn(second) {
			r.Fatalf("Synth: %v; the first stack depends on the second: %t", err, first.DependsOn(second))
		}
	})
}
