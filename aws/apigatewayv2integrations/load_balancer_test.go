package apigatewayv2integrations_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2integrations"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestLoadBalancerRefusals(t *testing.T) {
	var usual apigatewayv2integrations.HTTPALBIntegrationProps
	for want, backend := range map[string]func(s *cdk.Stack) *apigatewayv2.HTTPRouteIntegration{
		"the listener is required": func(*cdk.Stack) *apigatewayv2.HTTPRouteIntegration {
			return apigatewayv2integrations.NewHTTPALBIntegration("Web", nil, usual)
		},
		"VPC is not known": func(s *cdk.Stack) *apigatewayv2.HTTPRouteIntegration {
			listener := elbv2.NetworkListenerFromARN(s, "L", "arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/net/a/1/2")
			return apigatewayv2integrations.NewHTTPNLBIntegration("Flows", listener, usual)
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			s := cdk.NewStack(app, "S", cdk.StackProps{})
			apigatewayv2.NewHTTPAPI(s, "Api", apigatewayv2.HTTPAPIProps{DefaultIntegration: backend(s)})
			cdktest.ExpectError(t, app, want)
		})
	}
}
