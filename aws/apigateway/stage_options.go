package apigateway

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnapigateway"
)

// StageOptions configures an API's deployment stage.
type StageOptions struct {
	// StageName is the first segment of every path. If empty, it is "prod".
	StageName string
	// Description says what the stage is for.
	Description string
	// AccessLogDestination takes a line for each request.
	AccessLogDestination AccessLogDestination
	// AccessLogFormat is that line. If empty, it is [AccessLogFormatCLF].
	AccessLogFormat AccessLogFormat
	// TracingEnabled sends traces to X-Ray.
	TracingEnabled *bool
	// CacheClusterEnabled gives the stage a cache. If nil, it has one when another prop needs it.
	CacheClusterEnabled *bool
	// CacheClusterSize is in gigabytes. If empty, it is "0.5".
	CacheClusterSize string
	// ClientCertificateID is what API Gateway shows to backends.
	ClientCertificateID string
	// DocumentationVersion is the snapshot of documentation that goes with the stage.
	DocumentationVersion string
	// Variables can be read by integrations.
	Variables map[string]string
	// MethodOptions sets for some methods what the following fields set for all.
	MethodOptions []MethodDeploymentOptions
	// LoggingLevel says what goes to CloudWatch Logs. If empty, nothing does.
	LoggingLevel MethodLoggingLevel
	// DataTraceEnabled logs whole requests and responses, secrets included.
	DataTraceEnabled *bool
	// MetricsEnabled publishes metrics for each method.
	MetricsEnabled *bool
	// ThrottlingRateLimit is in requests per second. If nil, the account's limit holds.
	ThrottlingRateLimit *float64
	// ThrottlingBurstLimit is in requests at once. If nil, the account's limit holds.
	ThrottlingBurstLimit *int
	// CachingEnabled caches responses, and turns the stage's cache cluster on.
	CachingEnabled *bool
	// CacheTTL is how long a response is cached. If nil, it is 5 minutes.
	CacheTTL *time.Duration
	// CacheDataEncrypted encrypts cached responses.
	CacheDataEncrypted *bool
}

// StageProps configures a [Stage].
type StageProps struct {
	// Deployment is what the stage serves. It is required.
	Deployment *Deployment
	// StageName is the first segment of every path. If empty, it is "prod".
	StageName string
	// Description says what the stage is for.
	Description string
	// AccessLogDestination takes a line for each request.
	AccessLogDestination AccessLogDestination
	// AccessLogFormat is that line. If empty, it is [AccessLogFormatCLF].
	AccessLogFormat AccessLogFormat
	// TracingEnabled sends traces to X-Ray.
	TracingEnabled *bool
	// CacheClusterEnabled gives the stage a cache. If nil, it has one when another prop needs it.
	CacheClusterEnabled *bool
	// CacheClusterSize is in gigabytes. If empty, it is "0.5".
	CacheClusterSize string
	// ClientCertificateID is what API Gateway shows to backends.
	ClientCertificateID string
	// DocumentationVersion is the snapshot of documentation that goes with the stage.
	DocumentationVersion string
	// Variables can be read by integrations.
	Variables map[string]string
	// MethodOptions sets for some methods what the following fields set for all.
	MethodOptions []MethodDeploymentOptions
	// LoggingLevel says what goes to CloudWatch Logs. If empty, nothing does.
	LoggingLevel MethodLoggingLevel
	// DataTraceEnabled logs whole requests and responses, secrets included.
	DataTraceEnabled *bool
	// MetricsEnabled publishes metrics for each method.
	MetricsEnabled *bool
	// ThrottlingRateLimit is in requests per second. If nil, the account's limit holds.
	ThrottlingRateLimit *float64
	// ThrottlingBurstLimit is in requests at once. If nil, the account's limit holds.
	ThrottlingBurstLimit *int
	// CachingEnabled caches responses, and turns the stage's cache cluster on.
	CachingEnabled *bool
	// CacheTTL is how long a response is cached. If nil, it is 5 minutes.
	CacheTTL *time.Duration
	// CacheDataEncrypted encrypts cached responses.
	CacheDataEncrypted *bool
}

// MethodDeploymentOptions configures some of a stage's methods.
type MethodDeploymentOptions struct {
	// Path is a resource's path and a method, such as "/books/GET", "//GET" for the
	// root, or "/*/*" for all. It is required.
	Path string
	// LoggingLevel says what goes to CloudWatch Logs. If empty, nothing does.
	LoggingLevel MethodLoggingLevel
	// DataTraceEnabled logs whole requests and responses, secrets included.
	DataTraceEnabled *bool
	// MetricsEnabled publishes metrics for each method.
	MetricsEnabled *bool
	// ThrottlingRateLimit is in requests per second. If nil, the account's limit holds.
	ThrottlingRateLimit *float64
	// ThrottlingBurstLimit is in requests at once. If nil, the account's limit holds.
	ThrottlingBurstLimit *int
	// CachingEnabled caches responses, and turns the stage's cache cluster on.
	CachingEnabled *bool
	// CacheTTL is how long a response is cached. If nil, it is 5 minutes.
	CacheTTL *time.Duration
	// CacheDataEncrypted encrypts cached responses.
	CacheDataEncrypted *bool
}

// MethodLoggingLevel says how much a method logs.
type MethodLoggingLevel string

// The levels.
const (
	MethodLoggingLevelOff   MethodLoggingLevel = "OFF"
	MethodLoggingLevelError MethodLoggingLevel = "ERROR"
	MethodLoggingLevelInfo  MethodLoggingLevel = "INFO"
)

func (p StageProps) options() StageOptions {
	return StageOptions{
		p.StageName, p.Description, p.AccessLogDestination, p.AccessLogFormat, p.TracingEnabled, p.CacheClusterEnabled, p.CacheClusterSize,
		p.ClientCertificateID, p.DocumentationVersion, p.Variables, p.MethodOptions, p.LoggingLevel, p.DataTraceEnabled, p.MetricsEnabled,
		p.ThrottlingRateLimit, p.ThrottlingBurstLimit, p.CachingEnabled, p.CacheTTL, p.CacheDataEncrypted,
	}
}

// methodOptions returns the settings for all methods, if there are any, and then the others.
func (o StageOptions) methodOptions() []MethodDeploymentOptions {
	all := MethodDeploymentOptions{
		"/*/*", o.LoggingLevel, o.DataTraceEnabled, o.MetricsEnabled, o.ThrottlingRateLimit, o.ThrottlingBurstLimit, o.CachingEnabled, o.CacheTTL, o.CacheDataEncrypted,
	}
	if all == (MethodDeploymentOptions{Path: all.Path}) {
		return o.MethodOptions
	}
	return append([]MethodDeploymentOptions{all}, o.MethodOptions...)
}

func (o MethodDeploymentOptions) setting(scope cdk.Scope) cfnapigateway.Stage_MethodSetting {
	path, method := "/*", "*"
	if i := strings.LastIndex(o.Path, "/"); i < 1 || o.Path[0] != '/' {
		l2.Fail(scope, fmt.Sprintf("MethodOptions has the path %q", o.Path), `Give a resource's path and a method, as in "/books/GET" or "//GET".`)
	} else {
		path, method = o.Path[:i], o.Path[i+1:]
	}
	if path != "/*" && path != "/" {
		path = "/" + strings.ReplaceAll(path, "/", "~1")
	}
	if method != "*" {
		checkHTTPMethod(scope, method)
	}
	return cfnapigateway.Stage_MethodSetting{
		ResourcePath: path, HttpMethod: method,
		LoggingLevel:     l2.OneOf(scope, "LoggingLevel", o.LoggingLevel, MethodLoggingLevelOff, MethodLoggingLevelError, MethodLoggingLevelInfo),
		DataTraceEnabled: cmp.Or(o.DataTraceEnabled, new(false)), MetricsEnabled: o.MetricsEnabled,
		ThrottlingRateLimit: o.ThrottlingRateLimit, ThrottlingBurstLimit: o.ThrottlingBurstLimit,
		CachingEnabled: o.CachingEnabled, CacheDataEncrypted: o.CacheDataEncrypted,
		CacheTtlInSeconds: l2.Span{Unit: time.Second}.UnlessNil(scope, "CacheTTL", o.CacheTTL),
	}
}
