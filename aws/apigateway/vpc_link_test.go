package apigateway_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestVPCLinkRefusals(t *testing.T) {
	for want, options := range map[string]func(s *cdk.Stack) apigateway.IntegrationOptions{
		"needs a VPCLink": func(*cdk.Stack) apigateway.IntegrationOptions {
			return apigateway.IntegrationOptions{ConnectionType: apigateway.ConnectionTypeVPCLink}
		},
		"has no target": func(s *cdk.Stack) apigateway.IntegrationOptions {
			return apigateway.IntegrationOptions{VPCLink: apigateway.NewVPCLink(s, "Link", apigateway.VPCLinkProps{})}
		},
		"has no URI": func(s *cdk.Stack) apigateway.IntegrationOptions {
			return apigateway.IntegrationOptions{VPCLink: apigateway.VPCLinkFromID(s, "Link", "abc"), ConnectionType: apigateway.ConnectionTypeVPCLink}
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			s := cdk.NewStack(app, "S", cdk.StackProps{})
			backend := apigateway.NewHTTPIntegration("", apigateway.HTTPIntegrationProps{Options: options(s)})
			apigateway.NewRestAPI(s, "Api", apigateway.RestAPIProps{}).Root().AddMethod("GET", backend, apigateway.MethodOptions{})
			cdktest.ExpectError(t, app, want)
		})
	}
}
