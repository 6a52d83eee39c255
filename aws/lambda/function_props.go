package lambda

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

// FunctionProps configures a [Function].
type FunctionProps struct {
	// Code is what runs, such as [GoCode] or [CodeFromAsset]. It is required.
	Code Code
	// Runtime is required, unless Code is Go code or an image.
	Runtime Runtime
	// Handler names the entry point, as in "index.handler". It is required, unless Code is Go code or an image.
	Handler string

	// FunctionName has at most 64 letters, digits, hyphens and underscores. If empty, CloudFormation chooses one.
	FunctionName string
	// Description has at most 256 characters.
	Description string
	// Architecture is [ArchitectureX8664] if empty.
	Architecture Architecture
	// MemorySize is in MiB, and sets the share of CPU too. If 0, it is 128.
	MemorySize int
	// EphemeralStorageSize is the size of /tmp, from 512 MiB to 10 GiB. If 0, it is 512 MiB.
	EphemeralStorageSize cdk.Size
	// Timeout stops an invocation, in whole seconds. If 0, it is 3 seconds.
	Timeout time.Duration
	// ReservedConcurrentExecutions is both kept free for the function and its limit; 0
	// stops it from running. If nil, it shares the account's concurrency.
	ReservedConcurrentExecutions *int
	// Environment holds variables, which anybody who may read the function or its template can see.
	Environment map[string]string
	// EnvironmentEncryption encrypts the variables. If nil, a key of Lambda's does.
	EnvironmentEncryption *kms.Key
	// Layers are laid over /opt, five at most. As in the CDK, they are ordered by construct
	// path, unless the flag "@aws-cdk/aws-lambda:recognizeLayerVersion" is off.
	Layers []*LayerVersion

	// Role is what the code runs as, and must itself allow writing logs and joining a VPC. If nil, one is made.
	Role *iam.Role
	// InitialPolicy is added to the role.
	InitialPolicy []iam.PolicyStatement
	// CodeSigningConfig says who must have signed the code. If nil, nobody.
	CodeSigningConfig *CodeSigningConfig

	// VPC puts the function in a network. It then reaches the internet and AWS's APIs only through
	// that network's NAT gateways or endpoints. The other props of this paragraph need it.
	VPC *ec2.VPC
	// VPCSubnets are the private subnets if zero.
	VPCSubnets ec2.SubnetSelection
	// AllowPublicSubnet accepts public subnets, from which a function cannot reach the internet.
	AllowPublicSubnet bool
	// SecurityGroups guard the function. If empty, one is made.
	SecurityGroups []*ec2.SecurityGroup
	// AllowAllOutbound and AllowAllIPv6Outbound configure the group that is made; see [ec2.SecurityGroupProps].
	AllowAllOutbound     *bool
	AllowAllIPv6Outbound bool
	// IPv6AllowedForDualStack lets the function send IPv6 traffic in dual-stack subnets. If nil, it is false.
	IPv6AllowedForDualStack *bool

	// Events invoke the function; see package lambdaeventsources.
	Events []EventSource
	// DeadLetterQueue gets the events of asynchronous invocations that failed for good.
	DeadLetterQueue *sqs.Queue
	// DeadLetterQueueEnabled makes such a queue, which keeps events for 14 days, if none is given.
	DeadLetterQueueEnabled bool
	// DeadLetterTopic takes the place of such a queue.
	DeadLetterTopic *sns.Topic
	// OnSuccess and OnFailure get a record of each asynchronous invocation; see package lambdadestinations.
	OnSuccess, OnFailure Destination
	// MaxEventAge drops an asynchronous event after 1 minute to 6 hours. If 0, it is 6 hours.
	MaxEventAge time.Duration
	// RetryAttempts is how often an asynchronous invocation is repeated, from 0 to 2. If nil, it is 2.
	RetryAttempts *int
	// RecursiveLoop is [RecursiveLoopTerminate] if empty.
	RecursiveLoop RecursiveLoop

	// LogGroup takes the logs. If nil, it is /aws/lambda/NAME, which is part of the stack
	// unless the flag "@aws-cdk/aws-lambda:useCdkManagedLogGroup" is off.
	LogGroup *logs.LogGroup
	// LoggingFormat is [LoggingFormatText] if empty.
	LoggingFormat LoggingFormat
	// ApplicationLogLevelV2 drops the code's logs below it, and needs [LoggingFormatJSON]. If empty, it is INFO.
	ApplicationLogLevelV2 ApplicationLogLevel
	// SystemLogLevelV2 does the same for Lambda's own logs.
	SystemLogLevelV2 SystemLogLevel
	// Tracing sends traces to X-Ray. If empty, it is [TracingDisabled].
	Tracing Tracing
	// Profiling has CodeGuru profile Java or Python code, in a new group unless ProfilingGroup is set.
	Profiling bool
	// ProfilingGroup turns profiling on, in an existing group.
	ProfilingGroup ProfilingGroup
	// InsightsVersion adds the layer and the permissions of CloudWatch Lambda Insights.
	InsightsVersion LambdaInsightsVersion
	// AdotInstrumentation adds AWS's OpenTelemetry layer, and turns tracing on.
	AdotInstrumentation *AdotInstrumentationConfig
	// ParamsAndSecrets adds the layer that caches parameters and secrets.
	ParamsAndSecrets *ParamsAndSecretsLayerVersion

	// CurrentVersionOptions configures [Function.CurrentVersion].
	CurrentVersionOptions VersionOptions
	// SnapStart starts published versions from a snapshot. If empty, it is off.
	SnapStart SnapStartConf
	// RuntimeManagementMode says when the runtime is patched. If empty, it is [RuntimeManagementModeAuto].
	RuntimeManagementMode RuntimeManagementMode
	// DurableConfig lets an execution go on over many invocations. Setting or unsetting it replaces the function.
	DurableConfig *DurableConfig
	// TenancyConfig keeps tenants apart. Such a function has no URL, event source or provisioned concurrency.
	TenancyConfig TenancyConfig
	// AcceleratorConfig gives an x86 image with 2,048 MiB or more a share of a GPU. The L1's
	// CapacityProviderConfig must be set too.
	AcceleratorConfig *AcceleratorConfig
}

// LoggingFormat is how log lines are written.
type LoggingFormat string

// The formats of logs.
const (
	LoggingFormatText LoggingFormat = "Text"
	LoggingFormatJSON LoggingFormat = "JSON"
)

// ApplicationLogLevel is the least severity of the code's logs that is kept.
type ApplicationLogLevel string

// The levels of the code's logs.
const (
	ApplicationLogLevelTrace ApplicationLogLevel = "TRACE"
	ApplicationLogLevelDebug ApplicationLogLevel = "DEBUG"
	ApplicationLogLevelInfo  ApplicationLogLevel = "INFO"
	ApplicationLogLevelWarn  ApplicationLogLevel = "WARN"
	ApplicationLogLevelError ApplicationLogLevel = "ERROR"
	ApplicationLogLevelFatal ApplicationLogLevel = "FATAL"
)

// SystemLogLevel is the least severity of Lambda's own logs that is kept.
type SystemLogLevel string

// The levels of Lambda's own logs.
const (
	SystemLogLevelDebug SystemLogLevel = "DEBUG"
	SystemLogLevelInfo  SystemLogLevel = "INFO"
	SystemLogLevelWarn  SystemLogLevel = "WARN"
)

// Tracing says which invocations X-Ray traces.
type Tracing string

// The modes of tracing.
const (
	TracingActive      Tracing = "Active"      // a sample, and those that the caller traces
	TracingPassThrough Tracing = "PassThrough" // those that the caller traces
	TracingDisabled    Tracing = "Disabled"
)

// RecursiveLoop says what Lambda does when a function keeps invoking itself.
type RecursiveLoop string

// The answers to a loop.
const (
	RecursiveLoopAllow     RecursiveLoop = "Allow"
	RecursiveLoopTerminate RecursiveLoop = "Terminate"
)

// SnapStartConf says what is started from a snapshot.
type SnapStartConf string

// SnapStartConfOnPublishedVersions takes a snapshot of each version that is published.
const SnapStartConfOnPublishedVersions SnapStartConf = "PublishedVersions"

// RuntimeManagementMode says when a function gets a new patch of its runtime.
type RuntimeManagementMode string

// The modes that name no patch.
const (
	RuntimeManagementModeAuto           RuntimeManagementMode = "Auto"
	RuntimeManagementModeFunctionUpdate RuntimeManagementMode = "FunctionUpdate"
)

const manualPrefix = "Manual "

// RuntimeManagementModeManual keeps the runtime version with that ARN.
func RuntimeManagementModeManual(arn string) RuntimeManagementMode {
	return RuntimeManagementMode(manualPrefix + arn)
}

// TenancyConfig says whether invocations share execution environments.
type TenancyConfig string

// TenancyConfigPerTenant never runs two tenants in one environment.
const TenancyConfigPerTenant TenancyConfig = "PER_TENANT"

// DurableConfig configures durable executions.
type DurableConfig struct {
	// ExecutionTimeout is from 1 second to 366 days. It is required.
	ExecutionTimeout time.Duration
	// RetentionPeriod keeps an execution's history for 1 to 90 days. If 0, it is 14.
	RetentionPeriod time.Duration
}

// AcceleratorConfig configures a function's share of a GPU.
type AcceleratorConfig struct {
	// AcceleratorMemorySize is in whole GiB, as in 6 * cdk.GiB. It is required.
	AcceleratorMemorySize cdk.Size
}
