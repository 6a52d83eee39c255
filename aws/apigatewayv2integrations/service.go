package apigatewayv2integrations

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/executeapi"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// unknown takes the place of a value whose absence has been reported.
const unknown = "unknown"

// serviceCall is one action of an AWS service.
type serviceCall struct {
	sid, action, resourceARN string
	// mapping is used if the user gives none.
	mapping apigatewayv2.ParameterMapping
}

// newServiceIntegration makes a call with a role of its own. Describe returns nil after a mistake.
func newServiceIntegration(id string, subtype apigatewayv2.HTTPIntegrationSubtype, mapping apigatewayv2.ParameterMapping, describe func(*apigatewayv2.HTTPRoute) *serviceCall) *apigatewayv2.HTTPRouteIntegration {
	return apigatewayv2.NewHTTPRouteIntegration(id, apigatewayv2.HTTPRouteIntegrationBinding{
		Bind: func(route *apigatewayv2.HTTPRoute) apigatewayv2.HTTPIntegrationProps {
			props := apigatewayv2.HTTPIntegrationProps{
				IntegrationType: apigatewayv2.HTTPIntegrationTypeAWSProxy, IntegrationSubtype: subtype, ParameterMapping: mapping,
				ConnectionType: apigatewayv2.HTTPConnectionTypeInternet, PayloadFormatVersion: apigatewayv2.PayloadFormatVersion1,
			}
			if call := describe(route); call != nil {
				role := iam.NewRole(route, "InvokeRole", iam.RoleProps{AssumedBy: executeapi.Principal})
				role.AddToPrincipalPolicy(iam.PolicyStatement{Sid: call.sid, Actions: []string{call.action}, Resources: []string{call.resourceARN}})
				props.Credentials = apigatewayv2.IntegrationCredentials(role.ARN())
				if mapping == nil {
					props.ParameterMapping = call.mapping
				}
			}
			return props
		},
	})
}

// actionOf checks a subtype, and returns its action's name, such as "SendMessage".
func actionOf(scope cdk.Scope, subtype apigatewayv2.HTTPIntegrationSubtype, choices ...apigatewayv2.HTTPIntegrationSubtype) string {
	_, action, _ := strings.Cut(l2.OneOf(scope, "Subtype", subtype, choices...), "-")
	return cmp.Or(action, unknown)
}
