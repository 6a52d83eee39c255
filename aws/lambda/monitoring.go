package lambda

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncodeguruprofiler"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

const (
	flagManagedLogGroup = "@aws-cdk/aws-lambda:useCdkManagedLogGroup"
	logGroupPrefix      = "/aws/lambda/"
)

func (f *Function) setLogging(props *FunctionProps) {
	config := cfnlambda.Function_LoggingConfig{
		LogFormat:      l2.OneOf(f, "LoggingFormat", props.LoggingFormat, LoggingFormatText, LoggingFormatJSON),
		SystemLogLevel: l2.OneOf(f, "SystemLogLevelV2", props.SystemLogLevelV2, SystemLogLevelDebug, SystemLogLevelInfo, SystemLogLevelWarn),
		ApplicationLogLevel: l2.OneOf(f, "ApplicationLogLevelV2", props.ApplicationLogLevelV2, ApplicationLogLevelTrace,
			ApplicationLogLevelDebug, ApplicationLogLevelInfo, ApplicationLogLevelWarn, ApplicationLogLevelError, ApplicationLogLevelFatal),
	}
	if (config.SystemLogLevel != "" || config.ApplicationLogLevel != "") && props.LoggingFormat != LoggingFormatJSON {
		l2.Fail(f, "a log level is set, and the logs are not JSON", "Set LoggingFormat to lambda.LoggingFormatJSON.")
	}
	if f.logGroup = props.LogGroup; f.logGroup != nil {
		config.LogGroup = f.logGroup.Name()
	} else if cdk.FeatureEnabled(f, flagManagedLogGroup) {
		f.logGroup = logs.NewLogGroup(f, "LogGroup", logs.LogGroupProps{LogGroupName: logGroupPrefix + f.name})
	}
	f.l1.Props.LoggingConfig = l2.Optional(config)
}

func (f *Function) setTracing(props *FunctionProps) {
	mode := l2.OneOf(f, "Tracing", props.Tracing, TracingActive, TracingPassThrough, TracingDisabled)
	if props.Tracing == "" && props.AdotInstrumentation != nil {
		mode = string(TracingActive)
	}
	if mode != "" && props.Tracing != TracingDisabled {
		f.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"xray:PutTraceSegments", "xray:PutTelemetryRecords"}, Resources: []string{"*"}})
		f.l1.Props.TracingConfig = &cfnlambda.Function_TracingConfig{Mode: mode}
	}
}

// ProfilingGroup names a CodeGuru profiling group.
type ProfilingGroup struct {
	// Name is required.
	Name string
	// ARN is that of the name in the stack's account and region, if empty.
	ARN string
}

func (f *Function) setProfiling(props *FunctionProps) {
	group := props.ProfilingGroup
	switch {
	case group != ProfilingGroup{}:
		l2.Required(f, "ProfilingGroup.Name", group.Name)
	case props.Profiling:
		scope := cdk.NewConstruct(f, "ProfilingGroup")
		created := cfncodeguruprofiler.NewProfilingGroup(scope, "ProfilingGroup", cfncodeguruprofiler.ProfilingGroupProps{
			ProfilingGroupName: profilingGroupName(scope), ComputePlatform: "AWSLambda"})
		group = ProfilingGroup{created.Ref(), created.AttrArn()}
	default:
		return
	}
	if !f.runtime.supports(profiling) {
		l2.Fail(f, "CodeGuru cannot profile "+string(f.runtime), "Unset Profiling and ProfilingGroup, or use Java or Python.")
	}
	stack := cdk.StackOf(f)
	if group.ARN == "" {
		group.ARN = stack.FormatARN(cdk.ARN{Service: "codeguru-profiler", Resource: "profilingGroup", ResourceName: group.Name})
	}
	f.role.AddToPrincipalPolicy(iam.PolicyStatement{Actions: []string{"codeguru-profiler:ConfigureAgent", "codeguru-profiler:PostAgentProfile"}, Resources: []string{group.ARN}})
	f.AddEnvironment("AWS_CODEGURU_PROFILER_ENABLED", "TRUE").
		AddEnvironment("AWS_CODEGURU_PROFILER_GROUP_ARN", group.ARN).
		AddEnvironment("AWS_CODEGURU_PROFILER_GROUP_NAME", group.Name).
		AddEnvironment("AWS_CODEGURU_PROFILER_TARGET_REGION", stack.Region())
}

func profilingGroupName(scope cdk.Scope) string {
	const half = 120
	name := cdk.UniqueID(scope)
	if len(name) > 2*half {
		return name[:half] + name[len(name)-half:]
	}
	return name
}
