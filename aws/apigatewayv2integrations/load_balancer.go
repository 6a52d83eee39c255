package apigatewayv2integrations

import (
	"cmp"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// HTTPALBIntegrationProps says how a load balancer in a VPC is called.
type HTTPALBIntegrationProps struct {
	// VPCLink is by default one that the API makes for the load balancer's VPC.
	VPCLink *apigatewayv2.VPCLink
	// Method is that of the request if empty.
	Method apigatewayv2.HTTPMethod
	// SecureServerName has the calls use TLS, and check this host name.
	SecureServerName string
	// ParameterMapping changes requests.
	ParameterMapping apigatewayv2.ParameterMapping
	// Timeout is from 50 milliseconds to 29 seconds. If 0, API Gateway chooses.
	Timeout time.Duration
}

// HTTPNLBIntegrationProps is the same for a network load balancer.
type HTTPNLBIntegrationProps = HTTPALBIntegrationProps

// NewHTTPALBIntegration passes requests on to a listener of an application load balancer.
func NewHTTPALBIntegration(id string, listener *elbv2.ApplicationListener, props HTTPALBIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	if listener == nil {
		return private(id, "", nil, props)
	}
	var vpc *ec2.VPC
	if balancer := listener.LoadBalancer(); balancer != nil {
		vpc = balancer.VPC()
	}
	return private(id, listener.ARN(), vpc, props)
}

// NewHTTPNLBIntegration passes requests on to a listener of a network load balancer.
func NewHTTPNLBIntegration(id string, listener *elbv2.NetworkListener, props HTTPNLBIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	if listener == nil {
		return private(id, "", nil, props)
	}
	var vpc *ec2.VPC
	if balancer := listener.LoadBalancer(); balancer != nil {
		vpc = balancer.VPC()
	}
	return private(id, listener.ARN(), vpc, props)
}

func private(id, listenerARN string, vpc *ec2.VPC, props HTTPALBIntegrationProps) *apigatewayv2.HTTPRouteIntegration {
	return apigatewayv2.NewHTTPRouteIntegration(id, apigatewayv2.HTTPRouteIntegrationBinding{
		Bind: func(route *apigatewayv2.HTTPRoute) apigatewayv2.HTTPIntegrationProps {
			integration := apigatewayv2.HTTPIntegrationProps{
				IntegrationType: apigatewayv2.HTTPIntegrationTypeHTTPProxy, IntegrationURI: cmp.Or(listenerARN, "unknown"),
				Method: cmp.Or(props.Method, apigatewayv2.HTTPMethodAny), ConnectionType: apigatewayv2.HTTPConnectionTypeVPCLink,
				PayloadFormatVersion: apigatewayv2.PayloadFormatVersion1, SecureServerName: props.SecureServerName,
				ParameterMapping: props.ParameterMapping, Timeout: props.Timeout,
			}
			switch {
			case !l2.Required(route, "the listener", listenerARN):
			case props.VPCLink != nil:
				integration.ConnectionID = props.VPCLink.ID()
			case vpc != nil:
				integration.ConnectionID = route.HTTPAPI().AddVPCLink(apigatewayv2.VPCLinkProps{VPC: vpc}).ID()
			default:
				l2.Fail(route, "the listener's VPC is not known", "Set VPCLink in the integration's props.")
			}
			return integration
		},
	})
}
