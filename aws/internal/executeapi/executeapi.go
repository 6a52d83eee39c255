// Package executeapi holds what REST APIs and HTTP APIs share: their addresses,
// their ARNs and their metrics.
package executeapi

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Principal is API Gateway.
const Principal = iam.ServicePrincipal("apigateway.amazonaws.com")

// Endpoint returns an API's address, with no slash at the end.
func Endpoint(scope cdk.Scope, apiID string) string {
	stack := cdk.StackOf(scope)
	return "https://" + apiID + ".execute-api." + stack.Region() + "." + stack.URLSuffix()
}

// ARN returns the ARN of something within an API, such as "authorizers/ID".
func ARN(scope cdk.Scope, apiID, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "execute-api", Resource: apiID, ResourceName: name})
}

// RequestARN returns the ARN of requests. An empty part stands for all.
func RequestARN(scope cdk.Scope, apiID, method, path, stage string) string {
	if path != "" {
		CheckPath(scope, path)
	}
	if method == "" || strings.EqualFold(method, "ANY") {
		method = "*"
	}
	return ARN(scope, apiID, cmp.Or(stage, "*")+"/"+method+cmp.Or(path, "/*"))
}

// CheckPath checks that a path begins with a slash.
func CheckPath(scope cdk.Scope, path string) {
	if !strings.HasPrefix(path, "/") && !cdk.IsUnresolved(path) {
		l2.Fail(scope, fmt.Sprintf("the path %q does not begin with a slash", path), "Put one in front.")
	}
}

// CallerCredentials returns the ARN that has API Gateway act as the caller.
func CallerCredentials(scope cdk.Scope) string {
	return "arn:" + cdk.StackOf(scope).Partition() + ":iam::*:user/*"
}

// ManagementARN returns the ARN by which an API's parts are managed, such as "apikeys/ID".
func ManagementARN(scope cdk.Scope, kind, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{
		Service: "apigateway", Account: cdk.Empty, Resource: kind, ResourceName: name, Format: cdk.ARNFormatSlashResourceSlashResourceName,
	})
}

// CheckLogFormat checks that a line of an access log identifies its request.
func CheckLogFormat(scope cdk.Scope, format string) {
	if !cdk.IsUnresolved(format) && !strings.Contains(format, "$context.requestId") && !strings.Contains(format, "$context.extendedRequestId") {
		l2.Fail(scope, "the format of the access log has no request ID", "Add $context.requestId or $context.extendedRequestId.")
	}
}

// Metric returns one of API Gateway's metrics.
func Metric(scope cdk.Scope, dimensions map[string]string, name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/ApiGateway", MetricName: name, DimensionsMap: dimensions, Statistic: statistic,
	}).With(options).AttachTo(scope)
}
