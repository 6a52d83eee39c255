package main

import (
	"slices"
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/local"
)

func version(s settings) local.App {
	return local.App{Build: func(app *cdk.App) { newPlatform(app, s) }}
}

func TestDeploysWithNoWarning(t *testing.T) {
	t.Parallel()
	for _, s := range []settings{dev, prod} {
		account := local.NewAccount(t)
		if plan := account.Plan(version(s)); len(plan.Findings) > 0 {
			t.Error(plan)
		}
		account.Deploy(version(s))
		if got, want := account.Output(s.name+"/App", "Url"), "https://"+s.host(); got != want {
			t.Errorf("Url = %s, want %s", got, want)
		}
	}
}

func TestProductionCanGrow(t *testing.T) {
	t.Parallel()
	larger := prod
	larger.database, larger.maxTasks = "m7g.xlarge", 24
	local.AssertSafe(t, version(prod), version(larger))
}

func TestNewAddressRangeIsCaught(t *testing.T) {
	t.Parallel()
	account := local.NewAccount(t)
	account.Deploy(version(dev))

	moved := dev
	moved.cidr = "10.30.0.0/16"
	plan := account.Plan(version(moved))
	replacesVPC := func(c local.Change) bool { return c.Type == "AWS::EC2::VPC" && c.Action == local.ActionReplace }
	if plan.Succeeds || !slices.ContainsFunc(plan.Changes, replacesVPC) {
		t.Errorf("want a plan that replaces the VPC, and fails on the NAT gateway's address:\n%s", plan)
	}
}
