package elasticloadbalancingv2targets_test

import (
	"fmt"
	"testing"

	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2targets"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	group := elbv2.NewApplicationTargetGroup(stack, "Orders", elbv2.ApplicationTargetGroupProps{})
	group.AddTarget(elasticloadbalancingv2targets.LambdaTarget{Function: lambda.FunctionFromName(stack, "Handler", "orders")})
	fmt.Println(group.TargetType())
	// Output: lambda
}

func TestEmptyTargets(t *testing.T) {
	for field, target := range map[string]any{
		"IPAddress":  elasticloadbalancingv2targets.IPTarget{},
		"InstanceID": elasticloadbalancingv2targets.InstanceIDTarget{},
		"Instance":   elasticloadbalancingv2targets.InstanceTarget{},
		"Function":   elasticloadbalancingv2targets.LambdaTarget{},
		"ALBARN":     elasticloadbalancingv2targets.ALBARNTarget{},
		"Listener":   elasticloadbalancingv2targets.ALBListenerTarget{},
	} {
		t.Run(field, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			stack := cdk.NewStack(app, "S", cdk.StackProps{})
			switch target := target.(type) {
			case elbv2.NetworkLoadBalancerTarget:
				elbv2.NewNetworkTargetGroup(stack, "G", elbv2.NetworkTargetGroupProps{}).AddTarget(target)
			case elbv2.ApplicationLoadBalancerTarget:
				elbv2.NewApplicationTargetGroup(stack, "G", elbv2.ApplicationTargetGroupProps{}).AddTarget(target)
			}
			cdktest.ExpectError(t, app, "the target's "+field+" is required")
		})
	}
}
