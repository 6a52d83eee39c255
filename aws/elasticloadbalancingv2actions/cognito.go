// Package elasticloadbalancingv2actions has listener actions that use other services.
package elasticloadbalancingv2actions

import (
	"maps"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// AuthenticateCognitoActionProps configures [NewAuthenticateCognitoAction].
type AuthenticateCognitoActionProps struct {
	// Next handles the requests of those who have signed in. It is required.
	Next *elbv2.ListenerAction
	// UserPool is required.
	UserPool *cognito.UserPool
	// UserPoolClient is required. It needs a secret, and the authorization code flow.
	UserPoolClient *cognito.UserPoolClient
	// UserPoolDomain is required.
	UserPoolDomain *cognito.UserPoolDomain
	// AuthenticationRequestExtraParams are added to the query of the sign-in page.
	AuthenticationRequestExtraParams map[string]string
	// OnUnauthenticatedRequest is to authenticate if empty.
	OnUnauthenticatedRequest elbv2.UnauthenticatedAction
	// Scope is "openid" if empty.
	Scope string
	// SessionCookieName is "AWSELBAuthSessionCookie" if empty.
	SessionCookieName string
	// SessionTimeout is 7 days if 0.
	SessionTimeout time.Duration
	// AllowHTTPSOutbound lets the load balancer reach port 443 anywhere, for Cognito. It is true if nil.
	AllowHTTPSOutbound *bool
}

// NewAuthenticateCognitoAction has users sign in with a user pool.
func NewAuthenticateCognitoAction(props AuthenticateCognitoActionProps) *elbv2.ListenerAction {
	params := maps.Clone(props.AuthenticationRequestExtraParams)
	return elbv2.NewListenerAction(func(scope cdk.Scope, listener *elbv2.ApplicationListener) cfnelb.Listener_Action {
		action := cfnelb.Listener_Action{Type: "authenticate-cognito"}
		l2.Required(scope, "Next", props.Next)
		if !l2.Required(scope, "UserPool", props.UserPool) || !l2.Required(scope, "UserPoolClient", props.UserPoolClient) ||
			!l2.Required(scope, "UserPoolDomain", props.UserPoolDomain) {
			return action
		}
		action.AuthenticateCognitoConfig = &cfnelb.Listener_AuthenticateCognitoConfig{
			UserPoolArn: props.UserPool.ARN(), UserPoolClientId: props.UserPoolClient.ID(), UserPoolDomain: props.UserPoolDomain.Name(),
			AuthenticationRequestExtraParams: params, Scope: props.Scope, SessionCookieName: props.SessionCookieName,
			OnUnauthenticatedRequest: l2.OneOf(scope, "OnUnauthenticatedRequest", props.OnUnauthenticatedRequest,
				elbv2.UnauthenticatedActionDeny, elbv2.UnauthenticatedActionAllow, elbv2.UnauthenticatedActionAuthenticate),
		}
		if timeout := (l2.Span{Unit: time.Second, Least: time.Second}).Unless0(scope, "SessionTimeout", props.SessionTimeout); timeout != nil {
			action.AuthenticateCognitoConfig.SessionTimeout = strconv.Itoa(*timeout)
		}
		if l2.Or(props.AllowHTTPSOutbound, true) {
			listener.Connections().AllowToAnyIPv4(ec2.PortTCP(443), "Allow to IdP endpoint")
		}
		return action
	}, props.Next)
}
