package elasticloadbalancingv2_test

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2targets"
	"github.com/cairn-cdk/cairn/cdk"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	vpc := ec2.NewVPC(stack, "Vpc", ec2.VPCProps{})
	balancer := elbv2.NewApplicationLoadBalancer(stack, "Web", elbv2.ApplicationLoadBalancerProps{VPC: vpc, InternetFacing: true})
	listener := balancer.AddListener("Public", elbv2.ApplicationListenerProps{
		Port: 80, DefaultAction: elbv2.ListenerActionFixedResponse(404, elbv2.FixedResponseOptions{}),
	})
	group := listener.AddTargets("Orders", elbv2.AddApplicationTargetsProps{
		Priority: 10, Conditions: []elbv2.ListenerCondition{elbv2.ListenerConditionPathPatterns("/orders/*")},
		Port: 8080, Targets: []elbv2.ApplicationLoadBalancerTarget{elasticloadbalancingv2targets.IPTarget{IPAddress: "10.0.0.5"}},
	})
	fmt.Println(listener.Protocol(), group.TargetType())
	// Output: HTTP ip
}
