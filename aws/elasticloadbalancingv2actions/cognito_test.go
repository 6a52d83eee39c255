package elasticloadbalancingv2actions_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2actions"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	balancer := elbv2.NewApplicationLoadBalancer(stack, "Web", elbv2.ApplicationLoadBalancerProps{VPC: ec2.NewVPC(stack, "Vpc", ec2.VPCProps{})})
	listener := balancer.AddListener("Members", elbv2.ApplicationListenerProps{
		Port:         443,
		Certificates: []elbv2.ListenerCertificate{elbv2.ListenerCertificateFromARN("arn:aws:acm:us-east-1:111122223333:certificate/shop")},
		DefaultAction: elasticloadbalancingv2actions.NewAuthenticateCognitoAction(elasticloadbalancingv2actions.AuthenticateCognitoActionProps{
			UserPool:       cognito.UserPoolFromID(stack, "Pool", "us-east-1_abc"),
			UserPoolClient: cognito.UserPoolClientFromID(stack, "Client", "web"),
			UserPoolDomain: cognito.UserPoolDomainFromName(stack, "Domain", "shop"),
			Next:           elbv2.ListenerActionFixedResponse(200, elbv2.FixedResponseOptions{MessageBody: "Welcome"}),
		}),
	})
	for _, action := range listener.L1().Props.DefaultActions {
		fmt.Println(*action.Order, action.Type)
	}
	// Output:
	// 1 authenticate-cognito
	// 2 fixed-response
}

func TestEmptyProps(t *testing.T) {
	app := cdk.NewApp(cdk.AppProps{})
	elbv2.NewApplicationListener(cdk.NewStack(app, "S", cdk.StackProps{}), "L", elbv2.ApplicationListenerProps{
		DefaultAction: elasticloadbalancingv2actions.NewAuthenticateCognitoAction(elasticloadbalancingv2actions.AuthenticateCognitoActionProps{}),
	})
	cdktest.ExpectError(t, app, "Next is required")
	cdktest.ExpectError(t, app, "UserPool is required")
}
