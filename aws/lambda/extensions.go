package lambda

import (
	"cmp"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// LambdaInsightsVersion is a version of the Lambda Insights layer, such as "1.0.498.0", or its ARN.
type LambdaInsightsVersion string //nolint:revive // The CDK's name.

// LambdaInsightsVersionFromARN names the layer by its ARN, which must suit the region and the architecture.
func LambdaInsightsVersionFromARN(arn string) LambdaInsightsVersion { //nolint:revive // The CDK's name.
	return LambdaInsightsVersion(arn)
}

// AdotInstrumentationConfig configures AWS's OpenTelemetry layer. Both fields are required.
type AdotInstrumentationConfig struct {
	// LayerVersion is the layer's ARN, which must suit the region, the runtime and the architecture.
	LayerVersion string
	// ExecWrapper suits the kind of handler.
	ExecWrapper AdotLambdaExecWrapper
}

// AdotLambdaExecWrapper is the script of the OpenTelemetry layer that starts the handler.
type AdotLambdaExecWrapper string

// The scripts.
const (
	AdotLambdaExecWrapperRegularHandler    AdotLambdaExecWrapper = "/opt/otel-handler"
	AdotLambdaExecWrapperProxyHandler      AdotLambdaExecWrapper = "/opt/otel-proxy-handler"
	AdotLambdaExecWrapperStreamHandler     AdotLambdaExecWrapper = "/opt/otel-stream-handler"
	AdotLambdaExecWrapperInstrumentHandler AdotLambdaExecWrapper = "/opt/otel-instrument" // for Python
	AdotLambdaExecWrapperSQSHandler        AdotLambdaExecWrapper = "/opt/otel-sqs-handler"
)

// ParamsAndSecretsVersions is a version of the layer that caches parameters and secrets.
type ParamsAndSecretsVersions string

// ParamsAndSecretsVersionsV10103 is version 1.0.103.
const ParamsAndSecretsVersionsV10103 ParamsAndSecretsVersions = "1.0.103"

// ParamsAndSecretsLogLevel is the least severity of that layer's logs that is kept.
type ParamsAndSecretsLogLevel string

// The levels of that layer's logs.
const (
	ParamsAndSecretsLogLevelDebug ParamsAndSecretsLogLevel = "debug"
	ParamsAndSecretsLogLevelInfo  ParamsAndSecretsLogLevel = "info"
	ParamsAndSecretsLogLevelWarn  ParamsAndSecretsLogLevel = "warn"
	ParamsAndSecretsLogLevelError ParamsAndSecretsLogLevel = "error"
	ParamsAndSecretsLogLevelNone  ParamsAndSecretsLogLevel = "none"
)

// ParamsAndSecretsOptions configures the layer that caches parameters and secrets.
type ParamsAndSecretsOptions struct {
	// CacheEnabled is true if nil.
	CacheEnabled *bool
	// CacheSize is the most values kept, from 0 to 1,000. If nil, it is 1,000.
	CacheSize *int
	// HTTPPort is where the layer listens. If 0, it is 2773.
	HTTPPort int
	// LogLevel is [ParamsAndSecretsLogLevelInfo] if empty.
	LogLevel ParamsAndSecretsLogLevel
	// MaxConnections bounds the connections to each service. If 0, it is 3.
	MaxConnections int
	// ParameterStoreTimeout and SecretsManagerTimeout bound a request. If 0, nothing does.
	ParameterStoreTimeout, SecretsManagerTimeout time.Duration
	// ParameterStoreTTL and SecretsManagerTTL keep a value for up to 5 minutes, which is the default.
	ParameterStoreTTL, SecretsManagerTTL *time.Duration
}

// ParamsAndSecretsLayerVersion is the layer that caches parameters and secrets, with its
// settings. The function must be granted the values that it reads.
type ParamsAndSecretsLayerVersion struct {
	versionOrARN string
	options      ParamsAndSecretsOptions
}

// ParamsAndSecretsLayerVersionFromVersion picks the layer for the function's region and architecture.
func ParamsAndSecretsLayerVersionFromVersion(version ParamsAndSecretsVersions, options ParamsAndSecretsOptions) *ParamsAndSecretsLayerVersion {
	return &ParamsAndSecretsLayerVersion{string(version), options}
}

// ParamsAndSecretsLayerVersionFromARN names the layer by its ARN.
func ParamsAndSecretsLayerVersionFromARN(arn string, options ParamsAndSecretsOptions) *ParamsAndSecretsLayerVersion {
	return &ParamsAndSecretsLayerVersion{arn, options}
}

// addExtensions adds the layers that AWS publishes.
func (f *Function) addExtensions(props *FunctionProps) {
	if props.InsightsVersion != "" {
		// An image must hold the extension itself, and needs only the permissions.
		if f.runtime != RuntimeFromImage {
			f.AddLayers(LayerVersionFromARN(f, "LambdaInsightsLayer", f.publishedLayer(insightsLayer, string(props.InsightsVersion))))
		}
		if f.role.L1() != nil {
			f.role.AddManagedPolicy(iam.AWSManagedPolicy("CloudWatchLambdaInsightsExecutionRolePolicy"))
		}
	}
	if adot := props.AdotInstrumentation; adot != nil && l2.Required(f, "AdotInstrumentation.ExecWrapper", adot.ExecWrapper) {
		if f.runtime.facts().family == familyPython && adot.ExecWrapper != AdotLambdaExecWrapperInstrumentHandler {
			l2.Fail(f, "AdotInstrumentation.ExecWrapper does not suit Python", "Use AdotLambdaExecWrapperInstrumentHandler.")
		}
		f.AddLayers(LayerVersionFromARN(f, "AdotLayer", adot.LayerVersion))
		f.AddEnvironment("AWS_LAMBDA_EXEC_WRAPPER", string(adot.ExecWrapper))
	}
	if cache := props.ParamsAndSecrets; cache != nil {
		f.AddLayers(LayerVersionFromARN(f, "ParamsAndSecretsLayer", f.publishedLayer(paramsAndSecretsLayer, cache.versionOrARN)))
		f.configureCache(cache.options)
	}
}

func (f *Function) configureCache(o ParamsAndSecretsOptions) {
	const prefix, longest = "PARAMETERS_SECRETS_EXTENSION_", 5 * time.Minute
	number := func(prop string, value, least, most int) string {
		if l2.Between(f, prop, value, least, most); cdk.IsUnresolved(value) {
			return cdk.AsString(f, value)
		}
		return strconv.Itoa(value)
	}
	timeout, ttl := l2.Span{Unit: time.Millisecond}, l2.Span{Unit: time.Second, Most: longest}
	f.AddEnvironment(prefix+"CACHE_ENABLED", strconv.FormatBool(l2.Or(o.CacheEnabled, true))).
		AddEnvironment(prefix+"CACHE_SIZE", number("CacheSize", l2.Or(o.CacheSize, 1000), 0, 1000)).
		AddEnvironment(prefix+"HTTP_PORT", number("HTTPPort", cmp.Or(o.HTTPPort, 2773), 1, 65535)).
		AddEnvironment(prefix+"LOG_LEVEL", string(cmp.Or(o.LogLevel, ParamsAndSecretsLogLevelInfo))).
		AddEnvironment(prefix+"MAX_CONNECTIONS", number("MaxConnections", cmp.Or(o.MaxConnections, 3), 1, 65535)).
		AddEnvironment("SECRETS_MANAGER_TIMEOUT_MILLIS", strconv.Itoa(timeout.Count(f, "SecretsManagerTimeout", o.SecretsManagerTimeout))).
		AddEnvironment("SECRETS_MANAGER_TTL", strconv.Itoa(ttl.Count(f, "SecretsManagerTTL", l2.Or(o.SecretsManagerTTL, longest)))).
		AddEnvironment("SSM_PARAMETER_STORE_TIMEOUT_MILLIS", strconv.Itoa(timeout.Count(f, "ParameterStoreTimeout", o.ParameterStoreTimeout))).
		AddEnvironment("SSM_PARAMETER_STORE_TTL", strconv.Itoa(ttl.Count(f, "ParameterStoreTTL", l2.Or(o.ParameterStoreTTL, longest))))
}
