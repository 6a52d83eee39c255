package elasticloadbalancingv2

import (
	"slices"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// ListenerAction is what an application listener does with a request. One may serve
// several listeners and rules.
type ListenerAction struct {
	render func(scope cdk.Scope, listener *ApplicationListener) cfnelb.Listener_Action
	next   *ListenerAction
}

// NewListenerAction makes an action of your own. The listener or rule that takes it calls
// render, with itself as scope. If next is not nil, it runs afterwards.
func NewListenerAction(render func(scope cdk.Scope, listener *ApplicationListener) cfnelb.Listener_Action, next *ListenerAction) *ListenerAction {
	return &ListenerAction{render, next}
}

// bind returns the chain that starts with a, numbered if it has several links.
func (a *ListenerAction) bind(scope cdk.Scope, listener *ApplicationListener) []cfnelb.Listener_Action {
	if a.render == nil {
		l2.Fail(scope, "the action is empty", "Make it with a function such as ListenerActionForward.")
		return nil
	}
	if a.next == nil {
		return []cfnelb.Listener_Action{a.render(scope, listener)}
	}
	// The end of the chain opens its security groups first.
	rest := a.next.bind(scope, listener)
	chain := slices.Insert(rest, 0, a.render(scope, listener))
	for i := range chain {
		chain[i].Order = new(i + 1)
	}
	return chain
}

// ForwardOptions configures an action that forwards.
type ForwardOptions struct {
	// StickinessDuration keeps a client with one target group, for up to 7 days.
	StickinessDuration time.Duration
}

// WeightedTargetGroup is a target group and its share of the requests.
type WeightedTargetGroup struct {
	// TargetGroup is required.
	TargetGroup *ApplicationTargetGroup
	// Weight is from 0 to 999, and 1 if nil.
	Weight *int
}

// ListenerActionForward sends requests to target groups.
func ListenerActionForward(groups ...*ApplicationTargetGroup) *ListenerAction {
	return ListenerActionForwardWith(groups, ForwardOptions{})
}

// ListenerActionForwardWith is [ListenerActionForward] with options.
func ListenerActionForwardWith(groups []*ApplicationTargetGroup, options ForwardOptions) *ListenerAction {
	return forwardRequests(l2.Map(groups, func(g *ApplicationTargetGroup) WeightedTargetGroup { return WeightedTargetGroup{g, new(1)} }), options, false)
}

// ListenerActionWeightedForward shares requests among target groups.
func ListenerActionWeightedForward(groups []WeightedTargetGroup, options ForwardOptions) *ListenerAction {
	return forwardRequests(slices.Clone(groups), options, true)
}

func forwardRequests(groups []WeightedTargetGroup, options ForwardOptions, weighted bool) *ListenerAction {
	return NewListenerAction(func(scope cdk.Scope, listener *ApplicationListener) cfnelb.Listener_Action {
		var tuples []cfnelb.Listener_TargetGroupTuple
		l2.Required(scope, "a target group to forward to", groups)
		for _, g := range groups {
			if l2.Required(scope, "each target group", g.TargetGroup) {
				g.TargetGroup.RegisterListener(listener, scope)
				tuples = append(tuples, cfnelb.Listener_TargetGroupTuple{TargetGroupArn: g.TargetGroup.arn, Weight: l2.Copy(g.Weight)})
			}
		}
		return forward(scope, tuples, options, weighted)
	}, nil)
}

func forward(scope cdk.Scope, groups []cfnelb.Listener_TargetGroupTuple, options ForwardOptions, weighted bool) cfnelb.Listener_Action {
	if len(groups) == 1 && !weighted && options.StickinessDuration == 0 {
		return cfnelb.Listener_Action{Type: "forward", TargetGroupArn: groups[0].TargetGroupArn}
	}
	for _, g := range groups {
		l2.Between(scope, "Weight", l2.Or(g.Weight, 1), 0, 999)
	}
	config := &cfnelb.Listener_ForwardConfig{TargetGroups: groups}
	if duration := seconds(time.Second, week).Unless0(scope, "StickinessDuration", options.StickinessDuration); duration != nil {
		config.TargetGroupStickinessConfig = &cfnelb.Listener_TargetGroupStickinessConfig{Enabled: new(true), DurationSeconds: duration}
	}
	return cfnelb.Listener_Action{Type: "forward", ForwardConfig: config}
}

// FixedResponseOptions configures [ListenerActionFixedResponse].
type FixedResponseOptions struct {
	// ContentType is text/plain, text/css, text/html, application/javascript or application/json.
	ContentType string
	// MessageBody is up to 1,024 characters.
	MessageBody string
}

// ListenerActionFixedResponse answers without asking a target, with a status of 2XX, 4XX or 5XX.
func ListenerActionFixedResponse(statusCode int, options FixedResponseOptions) *ListenerAction {
	return NewListenerAction(func(scope cdk.Scope, _ *ApplicationListener) cfnelb.Listener_Action {
		status := strconv.Itoa(statusCode)
		l2.Matches(scope, "the status of a fixed response", status, `^[245]\d\d$`, "2XX, 4XX or 5XX")
		return cfnelb.Listener_Action{Type: "fixed-response", FixedResponseConfig: &cfnelb.Listener_FixedResponseConfig{
			StatusCode: status, ContentType: options.ContentType, MessageBody: options.MessageBody,
		}}
	}, nil)
}

// RedirectOptions gives the parts of the URL that a redirect changes, of which there must be
// one. They may quote the request's with #{protocol}, #{host}, #{port}, #{path} and #{query}.
type RedirectOptions struct {
	Protocol, Host, Port, Query string
	// Path starts with a slash.
	Path string
	// Permanent answers 301 in place of 302.
	Permanent bool
}

// ListenerActionRedirect sends the client to another URL.
func ListenerActionRedirect(options RedirectOptions) *ListenerAction {
	return NewListenerAction(func(scope cdk.Scope, _ *ApplicationListener) cfnelb.Listener_Action {
		if options == (RedirectOptions{Permanent: options.Permanent}) {
			l2.Fail(scope, "the redirect changes nothing, so it would loop", "Set Protocol, Host, Port, Path or Query.")
		}
		l2.Matches(scope, "the Path of a redirect", options.Path, `^/`, "a path that starts with a slash")
		status := "HTTP_302"
		if options.Permanent {
			status = "HTTP_301"
		}
		return cfnelb.Listener_Action{Type: "redirect", RedirectConfig: &cfnelb.Listener_RedirectConfig{
			StatusCode: status, Protocol: options.Protocol, Host: options.Host, Port: options.Port, Path: options.Path, Query: options.Query,
		}}
	}, nil)
}
