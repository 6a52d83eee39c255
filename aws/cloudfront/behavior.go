package cloudfront

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// AddBehavior serves the paths that match a pattern from an origin. It is tried after
// the behaviours that were added before it.
func (d *Distribution) AddBehavior(pathPattern string, origin Origin, options AddBehaviorOptions) {
	if !l2.Owned(d, d.l1, "AddBehavior") {
		return
	}
	d.addBehavior(pathPattern, BehaviorOptions{
		Origin: origin, AllowedMethods: options.AllowedMethods, CachedMethods: options.CachedMethods,
		CachePolicy: options.CachePolicy, OriginRequestPolicy: options.OriginRequestPolicy, ResponseHeadersPolicy: options.ResponseHeadersPolicy,
		ViewerProtocolPolicy: options.ViewerProtocolPolicy, Compress: options.Compress, SmoothStreaming: options.SmoothStreaming,
		EnableGRPC: options.EnableGRPC, FunctionAssociations: options.FunctionAssociations, EdgeLambdas: options.EdgeLambdas,
		RealtimeLogConfig: options.RealtimeLogConfig, TrustedKeyGroups: options.TrustedKeyGroups,
	})
}

func (d *Distribution) addBehavior(pathPattern string, options BehaviorOptions) {
	taken := func(b cfncloudfront.Distribution_CacheBehavior) bool { return b.PathPattern == pathPattern }
	switch {
	case !l2.Required(d, "PathPattern", pathPattern):
	case pathPattern == "*":
		l2.Fail(d, `the path pattern "*" is that of the default behaviour`, "Set DefaultBehavior, or give a narrower pattern.")
	case slices.ContainsFunc(d.config.CacheBehaviors, taken):
		l2.Fail(d, fmt.Sprintf("two behaviours have the path pattern %q", pathPattern), "Remove one, or change its pattern.")
	}
	behavior := d.behavior(fmt.Sprintf("the behaviour %q: ", pathPattern), options)
	behavior.PathPattern = pathPattern
	d.config.CacheBehaviors = append(d.config.CacheBehaviors, behavior)
}

// behavior binds the origin and renders the options. In messages, where precedes a prop's name.
func (d *Distribution) behavior(where string, o BehaviorOptions) cfncloudfront.Distribution_CacheBehavior {
	protocol := ViewerProtocolPolicyAllowAll
	if cdk.FeatureEnabled(d, "@aws-cdk/aws-cloudfront:defaultViewerProtocolPolicyRedirectToHttps") {
		protocol = ViewerProtocolPolicyRedirectToHTTPS
	}
	b := cfncloudfront.Distribution_CacheBehavior{
		AllowedMethods:   methods(l2.OneOf(d, where+"AllowedMethods", o.AllowedMethods, AllowedMethodsAllowGetHead, AllowedMethodsAllowGetHeadOptions, AllowedMethodsAllowAll)),
		CachedMethods:    methods(l2.OneOf(d, where+"CachedMethods", o.CachedMethods, CachedMethodsCacheGetHead, CachedMethodsCacheGetHeadOptions)),
		CachePolicyId:    CachePolicyCachingOptimized.CachePolicyID(),
		Compress:         new(l2.Or(o.Compress, true)),
		SmoothStreaming:  l2.Copy(o.SmoothStreaming),
		TrustedKeyGroups: keepEmpty(o.TrustedKeyGroups, l2.MapRequired(d, where+"TrustedKeyGroups", o.TrustedKeyGroups, (*KeyGroup).ID)),
		ViewerProtocolPolicy: l2.OneOf(d, where+"ViewerProtocolPolicy", cmp.Or(o.ViewerProtocolPolicy, protocol),
			ViewerProtocolPolicyHTTPSOnly, ViewerProtocolPolicyRedirectToHTTPS, ViewerProtocolPolicyAllowAll),
		GrpcConfig:                 d.grpc(where, o),
		FunctionAssociations:       d.functionAssociations(where+"FunctionAssociations.", o.FunctionAssociations),
		LambdaFunctionAssociations: d.edgeLambdas(where+"EdgeLambdas.", o.EdgeLambdas),
	}
	if l2.Required(d, where+"Origin", o.Origin) {
		b.TargetOriginId = d.target(o.Origin)
	}
	if !l2.IsNil(o.CachePolicy) {
		b.CachePolicyId = o.CachePolicy.CachePolicyID()
	}
	if !l2.IsNil(o.OriginRequestPolicy) {
		b.OriginRequestPolicyId = o.OriginRequestPolicy.OriginRequestPolicyID()
	}
	if !l2.IsNil(o.ResponseHeadersPolicy) {
		b.ResponseHeadersPolicyId = o.ResponseHeadersPolicy.ResponseHeadersPolicyID()
	}
	if o.RealtimeLogConfig != nil {
		b.RealtimeLogConfigArn = o.RealtimeLogConfig.ARN()
	}
	return b
}

func methods(set string) []string {
	if set == "" {
		return nil
	}
	return strings.Split(set, ",")
}

func (d *Distribution) grpc(where string, o BehaviorOptions) *cfncloudfront.Distribution_GrpcConfig {
	if o.EnableGRPC == nil {
		return nil
	}
	switch version := HTTPVersion(d.config.HttpVersion); {
	case !*o.EnableGRPC:
	case version == HTTPVersionHTTP1_1 || version == HTTPVersionHTTP3:
		l2.Fail(d, fmt.Sprintf("%sEnableGRPC needs HTTP/2, and HTTPVersion is %q", where, version), "Use HTTPVersionHTTP2 or HTTPVersionHTTP2And3.")
	case o.AllowedMethods != AllowedMethodsAllowAll:
		l2.Fail(d, where+"EnableGRPC needs the method POST", "Set AllowedMethods to AllowedMethodsAllowAll.")
	default:
		l2.NotBoth(d, where+"EnableGRPC", true, "EdgeLambdas", len(o.EdgeLambdas) > 0)
	}
	return &cfncloudfront.Distribution_GrpcConfig{Enabled: l2.Copy(o.EnableGRPC)}
}

func (d *Distribution) functionAssociations(where string, associations []FunctionAssociation) []cfncloudfront.Distribution_FunctionAssociation {
	var rendered []cfncloudfront.Distribution_FunctionAssociation
	for _, a := range associations {
		if l2.Required(d, where+"Function", a.Function) && l2.Required(d, where+"EventType", a.EventType) {
			event := l2.OneOf(d, where+"EventType", a.EventType, FunctionEventTypeViewerRequest, FunctionEventTypeViewerResponse)
			rendered = append(rendered, cfncloudfront.Distribution_FunctionAssociation{EventType: event, FunctionARN: a.Function.ARN()})
		}
	}
	return keepEmpty(associations, rendered)
}

func (d *Distribution) edgeLambdas(where string, lambdas []EdgeLambda) []cfncloudfront.Distribution_LambdaFunctionAssociation {
	var rendered []cfncloudfront.Distribution_LambdaFunctionAssociation
	for _, edge := range lambdas {
		if !l2.Required(d, where+"FunctionVersion", edge.FunctionVersion) || !l2.Required(d, where+"EventType", edge.EventType) {
			continue
		}
		event := l2.OneOf(d, where+"EventType", edge.EventType,
			LambdaEdgeEventTypeOriginRequest, LambdaEdgeEventTypeOriginResponse, LambdaEdgeEventTypeViewerRequest, LambdaEdgeEventTypeViewerResponse)
		if l2.Or(edge.IncludeBody, false) && strings.HasSuffix(event, "-response") {
			l2.Fail(d, fmt.Sprintf("%sIncludeBody is set for the event %s", where, event), "Set it only for a request event.")
		}
		if role := edge.FunctionVersion.Role(); role != nil && role.L1() != nil {
			role.AssumeRolePolicy().AddStatements(iam.PolicyStatement{
				Actions: []string{"sts:AssumeRole"}, Principals: []iam.Principal{iam.ServicePrincipal("edgelambda.amazonaws.com")},
			})
		}
		rendered = append(rendered, cfncloudfront.Distribution_LambdaFunctionAssociation{
			EventType: event, IncludeBody: l2.Copy(edge.IncludeBody), LambdaFunctionARN: edge.FunctionVersion.EdgeARN(),
		})
	}
	return keepEmpty(lambdas, rendered)
}

// asDefault converts to the type of the default behaviour, which has no path pattern.
func asDefault(b cfncloudfront.Distribution_CacheBehavior) *cfncloudfront.Distribution_DefaultCacheBehavior {
	return &cfncloudfront.Distribution_DefaultCacheBehavior{
		AllowedMethods: b.AllowedMethods, CachedMethods: b.CachedMethods, CachePolicyId: b.CachePolicyId, Compress: b.Compress,
		FunctionAssociations: b.FunctionAssociations, GrpcConfig: b.GrpcConfig, LambdaFunctionAssociations: b.LambdaFunctionAssociations,
		OriginRequestPolicyId: b.OriginRequestPolicyId, RealtimeLogConfigArn: b.RealtimeLogConfigArn, ResponseHeadersPolicyId: b.ResponseHeadersPolicyId,
		SmoothStreaming: b.SmoothStreaming, TargetOriginId: b.TargetOriginId, TrustedKeyGroups: b.TrustedKeyGroups, ViewerProtocolPolicy: b.ViewerProtocolPolicy,
	}
}

// keepEmpty writes a list that was given but is empty, as the CDK does.
func keepEmpty[T, U any](given []T, rendered []U) []U {
	if given != nil && rendered == nil {
		return []U{}
	}
	return rendered
}
