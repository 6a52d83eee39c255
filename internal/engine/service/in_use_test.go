package service_test

import (
	"cmp"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func TestWhatAnotherStackUsesCannotBeDeleted(t *testing.T) {
	const securityGroup = "EC2::SecurityGroup GroupDescription: g"
	for name, c := range map[string]struct{ used, output, user, region string }{
		"VPC":            {"EC2::VPC CidrBlock: 10.0.0.0/16", "!Ref R", securityGroup + ", VpcId: §", "us-east-1"},
		"subnet":         {"EC2::Subnet VpcId: v", "!Ref R", "ElasticLoadBalancingV2::LoadBalancer Subnets: [§]", "us-east-1"},
		"security group": {securityGroup, "!Ref R", "RDS::DBCluster VpcSecurityGroupIds: [§]", "us-east-1"},
		"cluster":        {"ECS::Cluster", "!Ref R", "ECS::Service Cluster: §", "us-east-1"},
		"cluster by ARN": {"ECS::Cluster", "!GetAtt R.Arn", "ECS::Service Cluster: §", "us-east-1"},
		"hosted zone":    {"Route53::HostedZone Name: a.example", "!Ref R", "Route53::RecordSet Name: a.example, Type: TXT, HostedZoneId: §", "eu-west-1"},
		"certificate":    {"CertificateManager::Certificate DomainName: a.example", "!Ref R", distribution + "ViewerCertificate: {AcmCertificateArn: §}}", "eu-west-1"},
	} {
		t.Run(name, func(t *testing.T) {
			e := engine.NewMemory(engine.Options{})
			defer e.Close() //nolint:errcheck // it keeps nothing
			home, away := e.Environment("111111111111", "us-east-1"), e.Environment("111111111111", c.region)
			create := func(env *engine.Environment, name, body string) engine.Stack {
				t.Helper()
				_, err := env.CreateStack(engine.CreateStackInput{StackName: name, TemplateBody: body})
				out, describeErr := env.DescribeStacks(engine.DescribeStacksInput{StackName: name})
				if err := cmp.Or(err, describeErr); err != nil || out.Stacks[0].StackStatus != engine.CreateComplete {
					t.Fatalf("creating %s: %v, %v", name, err, out.Stacks)
				}
				return out.Stacks[0]
			}
			destroy := func(env *engine.Environment, s engine.Stack) engine.Stack {
				t.Helper()
				_, err := env.DeleteStack(engine.DeleteStackInput{StackName: s.StackId})
				out, describeErr := env.DescribeStacks(engine.DescribeStacksInput{StackName: s.StackId})
				if err := cmp.Or(err, describeErr); err != nil {
					t.Fatal(err)
				}
				return out.Stacks[0]
			}
			owner := create(home, "Owner", trial{resources: "R " + c.used}.template("")+"Outputs: {ID: {Value: "+c.output+" }}")
			user := create(away, "User", trial{resources: "U " + c.user}.template("'"+owner.Outputs[0].OutputValue+"'"))

			got := destroy(home, owner).Failures
			if want := "in use by U of stack User"; len(got) != 1 || got[0].Kind != cause.DeleteRefused || !strings.Contains(got[0].Message, want) {
				t.Errorf("failures = %v, want one %s with %q", got, cause.DeleteRefused, want)
			}
			destroy(away, user)
			if got := destroy(home, owner).StackStatus; got != engine.DeleteComplete {
				t.Errorf("with the user gone: status = %s, want %s", got, engine.DeleteComplete)
			}
		})
	}
}
