package cloudfront

import (
	"github.com/cairn-cdk/cairn/aws/lambda"
)

// BehaviorOptions says how a distribution serves some requests.
type BehaviorOptions struct {
	// Origin is where the content comes from. It is required.
	Origin Origin
	// AllowedMethods are passed to the origin. If empty, they are GET and HEAD.
	AllowedMethods AllowedMethods
	// CachedMethods have their responses cached. If empty, they are GET and HEAD.
	CachedMethods CachedMethods
	// CachePolicy sets the cache key and lifetimes. If nil, it is [CachePolicyCachingOptimized].
	CachePolicy CachePolicyRef
	// OriginRequestPolicy says what the origin gets beyond the cache key. If nil, nothing.
	OriginRequestPolicy OriginRequestPolicyRef
	// ResponseHeadersPolicy adds headers to responses, or removes them.
	ResponseHeadersPolicy ResponseHeadersPolicyRef
	// ViewerProtocolPolicy says what becomes of plain HTTP. If empty, it is redirected to
	// HTTPS, or served if the flag defaultViewerProtocolPolicyRedirectToHttps is off.
	ViewerProtocolPolicy ViewerProtocolPolicy
	// Compress says whether CloudFront compresses responses. If nil, it does.
	Compress *bool
	// SmoothStreaming serves media in Microsoft's format of that name. If nil, it is off.
	SmoothStreaming *bool
	// EnableGRPC passes gRPC calls on. It needs HTTP/2 and [AllowedMethodsAllowAll], and
	// cannot go with EdgeLambdas. If nil, it is off.
	EnableGRPC *bool
	// FunctionAssociations run CloudFront functions.
	FunctionAssociations []FunctionAssociation
	// EdgeLambdas run Lambda@Edge functions.
	EdgeLambdas []EdgeLambda
	// RealtimeLogConfig streams a log of the requests.
	RealtimeLogConfig *RealtimeLogConfig
	// TrustedKeyGroups, if there are any, must have signed the URL or cookie of each request.
	TrustedKeyGroups []*KeyGroup
}

// AddBehaviorOptions is [BehaviorOptions] without the origin.
type AddBehaviorOptions struct {
	AllowedMethods        AllowedMethods
	CachedMethods         CachedMethods
	CachePolicy           CachePolicyRef
	OriginRequestPolicy   OriginRequestPolicyRef
	ResponseHeadersPolicy ResponseHeadersPolicyRef
	ViewerProtocolPolicy  ViewerProtocolPolicy
	Compress              *bool
	SmoothStreaming       *bool
	EnableGRPC            *bool
	FunctionAssociations  []FunctionAssociation
	EdgeLambdas           []EdgeLambda
	RealtimeLogConfig     *RealtimeLogConfig
	TrustedKeyGroups      []*KeyGroup
}

// AdditionalBehavior is a behaviour for some paths.
type AdditionalBehavior struct {
	// PathPattern, such as "/api/*", may have the wildcards * and ?. It is required.
	PathPattern string
	Behavior    BehaviorOptions
}

// AllowedMethods is a set of HTTP methods that CloudFront passes on.
type AllowedMethods string

// The sets that CloudFront offers.
const (
	AllowedMethodsAllowGetHead        AllowedMethods = "GET,HEAD"
	AllowedMethodsAllowGetHeadOptions AllowedMethods = "GET,HEAD,OPTIONS"
	AllowedMethodsAllowAll            AllowedMethods = "GET,HEAD,OPTIONS,PUT,PATCH,POST,DELETE"
)

// CachedMethods is a set of HTTP methods whose responses CloudFront caches.
type CachedMethods string

// The sets that CloudFront offers.
const (
	CachedMethodsCacheGetHead        CachedMethods = "GET,HEAD"
	CachedMethodsCacheGetHeadOptions CachedMethods = "GET,HEAD,OPTIONS"
)

// ViewerProtocolPolicy says whether viewers may use plain HTTP.
type ViewerProtocolPolicy string

// Plain HTTP is refused, redirected or served.
const (
	ViewerProtocolPolicyHTTPSOnly       ViewerProtocolPolicy = "https-only"
	ViewerProtocolPolicyRedirectToHTTPS ViewerProtocolPolicy = "redirect-to-https"
	ViewerProtocolPolicyAllowAll        ViewerProtocolPolicy = "allow-all"
)

// FunctionAssociation runs a CloudFront function on an event. Both fields are required.
type FunctionAssociation struct {
	Function  *Function
	EventType FunctionEventType
}

// FunctionEventType is when a CloudFront function runs.
type FunctionEventType string

// A function sees the viewer's request, or the response to it.
const (
	FunctionEventTypeViewerRequest  FunctionEventType = "viewer-request"
	FunctionEventTypeViewerResponse FunctionEventType = "viewer-response"
)

// EdgeLambda runs a Lambda@Edge function on an event.
type EdgeLambda struct {
	// FunctionVersion is a numbered version of a function in us-east-1. It is required.
	// Lambda@Edge is allowed to assume the function's role.
	FunctionVersion *lambda.Version
	// EventType is required.
	EventType LambdaEdgeEventType
	// IncludeBody shows the function a request's body. If nil, it is off.
	IncludeBody *bool
}

// LambdaEdgeEventType is when a Lambda@Edge function runs.
type LambdaEdgeEventType string

// The origin events happen only when the cache misses.
const (
	LambdaEdgeEventTypeOriginRequest  LambdaEdgeEventType = "origin-request"
	LambdaEdgeEventTypeOriginResponse LambdaEdgeEventType = "origin-response"
	LambdaEdgeEventTypeViewerRequest  LambdaEdgeEventType = "viewer-request"
	LambdaEdgeEventTypeViewerResponse LambdaEdgeEventType = "viewer-response"
)
