package elasticloadbalancingv2

import (
	"strconv"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// ApplicationListenerRuleProps configures an [ApplicationListenerRule].
type ApplicationListenerRuleProps struct {
	// Listener is required.
	Listener *ApplicationListener
	// Priority, from 1 to 50,000, orders a listener's rules, lowest first. It is required.
	Priority int
	// Conditions must all hold for a request to match. A rule needs one, which can also be added later.
	Conditions []ListenerCondition
	// Action handles the requests that match. It can also be set later.
	Action *ListenerAction
	// TargetGroups is short for an Action that forwards to them.
	TargetGroups []*ApplicationTargetGroup
}

// ApplicationListenerRule handles the requests that match its conditions.
type ApplicationListenerRule struct {
	cdk.Construct
	l1        *cfnelb.ListenerRule
	listener  *ApplicationListener
	hasAction bool
}

// NewApplicationListenerRule adds a rule to a listener, which may be in another stack.
func NewApplicationListenerRule(scope cdk.Scope, id string, props ApplicationListenerRuleProps) *ApplicationListenerRule {
	r := &ApplicationListenerRule{listener: props.Listener}
	cdk.Register(r, scope, id)
	l2.Between(r, "Priority", props.Priority, 1, 50000)
	r.l1 = cfnelb.NewListenerRule(r, "Resource", cfnelb.ListenerRuleProps{Priority: new(props.Priority)})
	if !l2.Required(r, "Listener", props.Listener) {
		return r
	}
	r.l1.Props.ListenerArn = props.Listener.arn
	for _, condition := range props.Conditions {
		r.AddCondition(condition)
	}
	l2.NotBoth(r, "Action", props.Action != nil, "TargetGroups", len(props.TargetGroups) > 0)
	if props.Action != nil {
		r.ConfigureAction(props.Action)
	} else if len(props.TargetGroups) > 0 {
		r.ConfigureAction(ListenerActionForward(props.TargetGroups...))
	}
	where := cdk.CallerPosition()
	r.Node().AddValidation(func() {
		if !r.hasAction {
			cdk.AnnotationsOf(r).AddErrorAt(where, "the rule has no action", "Set Action or TargetGroups.")
		}
		if len(r.l1.Props.Conditions) == 0 {
			cdk.AnnotationsOf(r).AddErrorAt(where, "the rule has no condition", "Set Conditions, or call AddCondition.")
		}
	})
	return r
}

// L1 returns the CloudFormation resource.
func (r *ApplicationListenerRule) L1() *cfnelb.ListenerRule { return r.l1 }

// ARN returns the rule's ARN.
func (r *ApplicationListenerRule) ARN() string { return r.l1.Ref() }

// AddCondition adds a condition that requests must also meet.
func (r *ApplicationListenerRule) AddCondition(condition ListenerCondition) {
	if l2.Required(r, "each condition", condition.l1.Field) {
		l2.Between(r, "the number of values in a "+condition.l1.Field+" condition", condition.values, 1, 5)
	}
	r.l1.Props.Conditions = append(r.l1.Props.Conditions, condition.l1)
}

// ConfigureAction sets the rule's action.
func (r *ApplicationListenerRule) ConfigureAction(action *ListenerAction) {
	if r.hasAction {
		cdk.AnnotationsOf(r).AddWarning("@aws-cdk/aws-elbv2:albListnerRuleDefaultActionReplaced", "the rule's action was replaced")
	}
	r.hasAction = true
	if l2.Required(r, "the action", action) && r.listener != nil {
		r.l1.Props.Actions = l2.Map(action.bind(r, r.listener), r.ruleAction)
	}
}

// ruleAction converts an action: CloudFormation has the same types twice, but for a timeout that is text in one.
func (r *ApplicationListenerRule) ruleAction(a cfnelb.Listener_Action) cfnelb.ListenerRule_Action {
	out := cfnelb.ListenerRule_Action{
		Type: a.Type, Order: a.Order, TargetGroupArn: a.TargetGroupArn,
		FixedResponseConfig: (*cfnelb.ListenerRule_FixedResponseConfig)(a.FixedResponseConfig),
		RedirectConfig:      (*cfnelb.ListenerRule_RedirectConfig)(a.RedirectConfig),
	}
	if c := a.ForwardConfig; c != nil {
		out.ForwardConfig = &cfnelb.ListenerRule_ForwardConfig{
			TargetGroupStickinessConfig: (*cfnelb.ListenerRule_TargetGroupStickinessConfig)(c.TargetGroupStickinessConfig),
			TargetGroups: l2.Map(c.TargetGroups, func(t cfnelb.Listener_TargetGroupTuple) cfnelb.ListenerRule_TargetGroupTuple {
				return cfnelb.ListenerRule_TargetGroupTuple(t)
			}),
		}
	}
	if c := a.JwtValidationConfig; c != nil {
		out.JwtValidationConfig = &cfnelb.ListenerRule_JwtValidationConfig{
			Issuer: c.Issuer, JwksEndpoint: c.JwksEndpoint,
			AdditionalClaims: l2.Map(c.AdditionalClaims, func(claim cfnelb.Listener_JwtValidationActionAdditionalClaim) cfnelb.ListenerRule_JwtValidationActionAdditionalClaim {
				return cfnelb.ListenerRule_JwtValidationActionAdditionalClaim(claim)
			}),
		}
	}
	if c := a.AuthenticateOidcConfig; c != nil {
		out.AuthenticateOidcConfig = &cfnelb.ListenerRule_AuthenticateOidcConfig{
			AuthorizationEndpoint: c.AuthorizationEndpoint, TokenEndpoint: c.TokenEndpoint, UserInfoEndpoint: c.UserInfoEndpoint, Issuer: c.Issuer,
			ClientId: c.ClientId, ClientSecret: c.ClientSecret, UseExistingClientSecret: c.UseExistingClientSecret,
			AuthenticationRequestExtraParams: c.AuthenticationRequestExtraParams, OnUnauthenticatedRequest: c.OnUnauthenticatedRequest,
			Scope: c.Scope, SessionCookieName: c.SessionCookieName, SessionTimeout: r.sessionTimeout(c.SessionTimeout),
		}
	}
	if c := a.AuthenticateCognitoConfig; c != nil {
		out.AuthenticateCognitoConfig = &cfnelb.ListenerRule_AuthenticateCognitoConfig{
			UserPoolArn: c.UserPoolArn, UserPoolClientId: c.UserPoolClientId, UserPoolDomain: c.UserPoolDomain,
			AuthenticationRequestExtraParams: c.AuthenticationRequestExtraParams, OnUnauthenticatedRequest: c.OnUnauthenticatedRequest,
			Scope: c.Scope, SessionCookieName: c.SessionCookieName, SessionTimeout: r.sessionTimeout(c.SessionTimeout),
		}
	}
	return out
}

func (r *ApplicationListenerRule) sessionTimeout(text string) *int {
	if text == "" {
		return nil
	}
	if n, err := strconv.Atoi(text); err == nil {
		return &n
	}
	return new(cdk.AsInt(r, text))
}
