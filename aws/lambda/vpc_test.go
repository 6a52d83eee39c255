package lambda_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestRefusedInVPC(t *testing.T) {
	for want, props := range map[string]lambda.FunctionProps{
		"in a public subnet":            {VPCSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}},
		"cannot go with SecurityGroups": {SecurityGroups: []*ec2.SecurityGroup{nil}, AllowAllOutbound: new(false)},
	} {
		t.Run(want, func(t *testing.T) {
			app, stack := newStack()
			props.VPC = ec2.NewVPC(stack, "Vpc", ec2.VPCProps{})
			newFunction(stack, props)
			cdktest.ExpectError(t, app, want)
		})
	}
}

func TestRefusedOutsideVPC(t *testing.T) {
	app, stack := newStack()
	newFunction(stack, lambda.FunctionProps{AllowAllIPv6Outbound: true})
	cdktest.ExpectError(t, app, "AllowAllIPv6Outbound needs VPC")

	app, stack = newStack()
	newFunction(stack, lambda.FunctionProps{}).Connections().AllowToAnyIPv4(ec2.PortHTTPS(), "")
	cdktest.ExpectError(t, app, "no connections")
}

func TestVersionsAndAliasesShareConnections(t *testing.T) {
	_, stack := newStack()
	f := newFunction(stack, lambda.FunctionProps{VPC: ec2.NewVPC(stack, "Vpc", ec2.VPCProps{})})
	alias := lambda.NewAlias(stack, "Live", lambda.AliasProps{AliasName: "live", Version: f.CurrentVersion()})
	for _, other := range []lambda.Invocable{f.CurrentVersion(), f.LatestVersion(), alias} {
		if other.Connections() != f.Connections() {
			t.Errorf("%s has other connections than its function", other.Node().Path())
		}
	}
}
