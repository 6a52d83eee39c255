package elasticloadbalancingv2_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

type service struct{ group *ec2.SecurityGroup }

func (s service) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	group.RegisterConnectable(s.group, ec2.Port{})
	return elbv2.LoadBalancerTargetProps{TargetType: elbv2.TargetTypeIP}
}

func TestTargetIsReachableWhicheverComesFirst(t *testing.T) {
	for name, order := range map[string][]int{"the listener": {0, 1}, "the target": {1, 0}} {
		t.Run(name, func(t *testing.T) {
			_, f := newFixture()
			group := f.group(elbv2.ApplicationTargetGroupProps{})
			steps := []func(){
				func() { f.answer(elbv2.ListenerActionForward(group)) },
				func() { group.AddTarget(service{ec2.NewSecurityGroup(f, "Tasks", ec2.SecurityGroupProps{VPC: f.vpc})}) },
			}
			for _, i := range order {
				steps[i]()
			}
			template := cdktest.FromStack(t, f.Stack)
			rule := map[string]any{"Description": "Load balancer to target", "FromPort": 80}
			template.HasResourceProperties("AWS::EC2::SecurityGroupIngress", rule)
			template.HasResourceProperties("AWS::EC2::SecurityGroupEgress", rule)
		})
	}
}

func TestNumberTokenInAttribute(t *testing.T) {
	_, f := newFixture()
	count := cdk.NewParameter(f, "Count", cdk.ParameterProps{Type: "Number"})
	f.group(elbv2.ApplicationTargetGroupProps{TargetGroupHealth: elbv2.TargetGroupHealth{DNSMinimumHealthyTargetCount: new(count.ValueAsInt())}})
	cdktest.FromStack(t, f.Stack).HasResourceProperties("AWS::ElasticLoadBalancingV2::TargetGroup", map[string]any{
		"TargetGroupAttributes": cdktest.ArrayWith(map[string]any{
			"Key": "target_group_health.dns_failover.minimum_healthy_targets.count", "Value": map[string]any{"Ref": "Count"},
		}),
	})
}
