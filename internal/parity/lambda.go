package main

import (
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

func init() {
	register("serverless-lambda-versions", lambdaVersions)
	register("serverless-lambda-props", lambdaProps)
	register("legacy-lambda-props", lambdaProps)
	register("serverless-lambda-invoke", lambdaInvoke)
	register("legacy-lambda-log-group", lambdaLogGroup)
}

// lambdaWith adds a function whose code, runtime and handler are the stub's.
func lambdaWith(scope cdk.Scope, id string, props lambda.FunctionProps) *lambda.Function {
	stub := stubFunction()
	props.Code, props.Runtime, props.Handler = stub.Code, stub.Runtime, stub.Handler
	return lambda.NewFunction(scope, id, props)
}

func lambdaOutput(scope cdk.Scope, id, value string) {
	cdk.NewOutput(scope, id, cdk.OutputProps{Value: value})
}

func lambdaVersions(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Versions", cdk.StackProps{})
	queue := sqs.NewQueue(stack, "Queue", sqs.QueueProps{})
	fn := lambdaWith(stack, "Pricing", lambda.FunctionProps{
		MemorySize: 256, Environment: map[string]string{"QUEUE": queue.URL(), "BETA": "2", "ALPHA": "1"},
		Layers:                []*lambda.LayerVersion{lambda.LayerVersionFromARN(stack, "Agent", "arn:aws:lambda:us-east-1:111122223333:layer:agent:7")},
		CurrentVersionOptions: lambda.VersionOptions{RemovalPolicy: cdk.RemovalPolicyRetain},
	})
	live := fn.AddAlias("live", lambda.AliasOptions{ProvisionedConcurrentExecutions: 2})
	live.AddAutoScaling(lambda.AutoScalingOptions{MinCapacity: new(2), MaxCapacity: 10}).ScaleOnUtilization(lambda.UtilizationScalingOptions{UtilizationTarget: 0.6})
	fn.AddEnvironment("LATE", "yes")

	simple := lambda.NewFunction(stack, "Simple", stubFunction())
	lambdaOutput(stack, "SimpleVersion", simple.CurrentVersion().Version())
	live.GrantInvoke(simple)
}

func lambdaLogGroup(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Logs", cdk.StackProps{})
	fn := lambdaWith(stack, "Fn", lambda.FunctionProps{DeadLetterQueueEnabled: true, Tracing: lambda.TracingActive})
	lambdaOutput(stack, "Group", fn.LogGroup().Name()+" "+fn.LogGroup().ARN())
}

func lambdaProps(app *cdk.App, dir string) {
	code := filepath.Join(dir, "code")
	data := cdk.NewStack(app, "Data", cdk.StackProps{})
	shared := sqs.NewQueue(data, "Shared", sqs.QueueProps{})
	foreign := lambda.NewLayerVersion(data, "Foreign", lambda.LayerVersionProps{Code: lambda.CodeFromAsset(code)})
	stack := cdk.NewStack(app, "Props", cdk.StackProps{})
	key := kms.NewKey(stack, "Key", kms.KeyProps{})
	bucket := s3.BucketFromName(stack, "Builds", "example-builds")
	zeta := lambda.NewLayerVersion(stack, "Zeta", lambda.LayerVersionProps{
		Code: lambda.CodeFromBucketV2(bucket, "zeta.zip", lambda.BucketOptions{ObjectVersion: "3"}), CompatibleRuntimes: []lambda.Runtime{lambda.RuntimePython313, lambda.RuntimeNodeJS22X},
		CompatibleArchitectures: []lambda.Architecture{lambda.ArchitectureX8664, lambda.ArchitectureARM64},
		Description:             "Zeta <&>", LayerVersionName: "zeta", License: "MIT", RemovalPolicy: cdk.RemovalPolicyRetain,
	})
	zeta.AddPermission("Org", lambda.LayerVersionPermission{AccountID: "*", OrganizationID: "o-1234567890"})
	alpha := lambda.LayerVersionFromAttributes(stack, "Alpha", lambda.LayerVersionAttributes{
		LayerVersionARN: "arn:aws:lambda:us-east-1:111122223333:layer:alpha:1", CompatibleRuntimes: []lambda.Runtime{lambda.RuntimePython313}})
	full := lambda.NewFunction(stack, "Full", lambda.FunctionProps{
		Runtime: lambda.RuntimePython313, Handler: "main.handle",
		Code:         lambda.CodeFromBucketV2(bucket, "full.zip", lambda.BucketOptions{ObjectVersion: "2", SourceKMSKey: key, S3ObjectStorageMode: lambda.S3ObjectStorageModeCopy}),
		FunctionName: "full", Description: "Does é <all>", Architecture: lambda.ArchitectureARM64, MemorySize: 1024, Timeout: 2 * time.Minute, EphemeralStorageSize: 600 * cdk.MiB,
		Environment: map[string]string{"ZONE": "a", "lower": "b", "QUEUE": shared.URL(), "A_B": "x-" + key.ARN(), "EMPTY": ""}, EnvironmentEncryption: key,
		InitialPolicy: []iam.PolicyStatement{{Actions: []string{"ses:SendEmail"}, Resources: []string{"*"}}}, Layers: []*lambda.LayerVersion{zeta, alpha, foreign},
		LoggingFormat: lambda.LoggingFormatJSON, ApplicationLogLevelV2: lambda.ApplicationLogLevelDebug, SystemLogLevelV2: lambda.SystemLogLevelWarn,
		LogGroup: logs.NewLogGroup(stack, "Logs", logs.LogGroupProps{}), DeadLetterTopic: sns.NewTopic(stack, "Dead", sns.TopicProps{}),
		Tracing: lambda.TracingPassThrough, RecursiveLoop: lambda.RecursiveLoopAllow, ReservedConcurrentExecutions: new(0),
		RuntimeManagementMode: lambda.RuntimeManagementModeManual("arn:aws:lambda:us-east-1::runtime:" + strings.Repeat("0123456789abcdef", 4)),
		CodeSigningConfig:     lambda.CodeSigningConfigFromARN(stack, "Signing", "arn:aws:lambda:us-east-1:111122223333:code-signing-config:csc-0123456789abcdef0"),
		MaxEventAge:           time.Hour, RetryAttempts: new(0),
		CurrentVersionOptions: lambda.VersionOptions{Description: "Current", CodeSHA256: "abc", ProvisionedConcurrentExecutions: 1, RetryAttempts: new(1), MaxEventAge: 5 * time.Minute},
	})
	cdk.TagsOf(full).Add("team", "a")
	full.InvalidateVersionBasedOn("one")
	full.InvalidateVersionBasedOn("two")
	full.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"sns:Publish"}, Resources: []string{key.ARN()}})
	full.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"s3:ListAllMyBuckets"}, Resources: []string{"*"}})
	python := func(id string, props lambda.FunctionProps) *lambda.Function {
		props.Runtime, props.Handler, props.Code = lambda.RuntimePython312, "main.handle", lambda.CodeFromAssetWith(code, lambda.AssetOptions{Exclude: []string{"*.md"}})
		return lambda.NewFunction(stack, id, props)
	}
	const cache = "arn:aws:lambda:us-east-1:177933569100:layer:AWS-Parameters-and-Secrets-Lambda-Extension:4"
	image := lambda.DockerImageCodeFromImageAsset(code, lambda.AssetImageCodeProps{})
	for _, fn := range []*lambda.Function{
		full,
		python("Snap", lambda.FunctionProps{SnapStart: lambda.SnapStartConfOnPublishedVersions, RuntimeManagementMode: lambda.RuntimeManagementModeFunctionUpdate,
			DeadLetterQueue: shared, Tracing: lambda.TracingDisabled, LoggingFormat: lambda.LoggingFormatText}),
		lambdaWith(stack, "Durable", lambda.FunctionProps{DurableConfig: &lambda.DurableConfig{ExecutionTimeout: time.Hour, RetentionPeriod: 7 * 24 * time.Hour}, DeadLetterQueueEnabled: true}),
		lambdaWith(stack, "Tenant", lambda.FunctionProps{TenancyConfig: lambda.TenancyConfigPerTenant, Tracing: lambda.TracingActive,
			Role: iam.NewRole(stack, "Own", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})}),
		python("Profiled", lambda.FunctionProps{Profiling: true}),
		python("Grouped", lambda.FunctionProps{ProfilingGroup: lambda.ProfilingGroup{Name: "shop"}}),
		lambda.NewFunction(stack, "Parameters", lambda.FunctionProps{Code: lambda.CodeFromCfnParameters(lambda.CfnParametersCodeProps{}), Runtime: lambda.RuntimeNodeJSLatest, Handler: "index.handler"}),
		lambda.NewDockerImageFunction(stack, "Image", lambda.DockerImageFunctionProps{Architecture: lambda.ArchitectureARM64,
			Code: lambda.DockerImageCodeFromImageAsset(code, lambda.AssetImageCodeProps{Cmd: []string{"main.handle"}, Entrypoint: []string{"/entry"}, WorkingDirectory: "/app"})}),
		lambda.NewDockerImageFunction(stack, "PlainImage", lambda.DockerImageFunctionProps{Code: image}),
	} {
		lambdaOutput(stack, fn.Node().ID()+"Version", fn.CurrentVersion().ARN())
	}
	lambdaWith(stack, "Extended", lambda.FunctionProps{
		InsightsVersion: lambda.LambdaInsightsVersionFromARN("arn:aws:lambda:us-east-1:580247275435:layer:LambdaInsightsExtension:14"), Layers: []*lambda.LayerVersion{foreign},
		ParamsAndSecrets: lambda.ParamsAndSecretsLayerVersionFromARN(cache, lambda.ParamsAndSecretsOptions{
			CacheEnabled: new(false), CacheSize: new(10), HTTPPort: 8080, LogLevel: lambda.ParamsAndSecretsLogLevelDebug, MaxConnections: 5,
			ParameterStoreTimeout: 2 * time.Second, ParameterStoreTTL: new(10 * time.Second), SecretsManagerTimeout: 3 * time.Second, SecretsManagerTTL: new(time.Duration(0))}),
	})
	lambdaWith(stack, "Defaults", lambda.FunctionProps{ParamsAndSecrets: lambda.ParamsAndSecretsLayerVersionFromARN(cache, lambda.ParamsAndSecretsOptions{})})
	gpu := lambda.NewDockerImageFunction(stack, "Gpu", lambda.DockerImageFunctionProps{Code: image, MemorySize: 4096, AcceleratorConfig: &lambda.AcceleratorConfig{AcceleratorMemorySize: 3 * cdk.GiB}})
	gpu.L1().Props.CapacityProviderConfig = &cfnlambda.Function_CapacityProviderConfig{
		LambdaManagedInstancesCapacityProviderConfig: &cfnlambda.Function_LambdaManagedInstancesCapacityProviderConfig{CapacityProviderArn: "arn:aws:lambda:us-east-1:111122223333:capacity-provider:gpu"}}
	gpu.CurrentVersion()
	late := lambda.LayerVersionFromAttributes(stack, "Late", lambda.LayerVersionAttributes{LayerVersionARN: foreign.ARN(), CompatibleRuntimes: []lambda.Runtime{lambda.RuntimeNodeJS22X}})
	lambdaWith(stack, "Layered", lambda.FunctionProps{Layers: []*lambda.LayerVersion{late}}).CurrentVersion()
	known := cdk.NewStack(app, "Known", cdk.StackProps{Env: cdk.Environment{Region: "eu-west-1"}})
	for _, scope := range []*cdk.Stack{stack, known} {
		lambdaWith(scope, "Watched", lambda.FunctionProps{Architecture: lambda.ArchitectureARM64, InsightsVersion: lambda.LambdaInsightsVersion104980,
			ParamsAndSecrets: lambda.ParamsAndSecretsLayerVersionFromVersion(lambda.ParamsAndSecretsVersionsV10103, lambda.ParamsAndSecretsOptions{})})
	}
	lambdaWith(known, "Traced", lambda.FunctionProps{AdotInstrumentation: &lambda.AdotInstrumentationConfig{
		ExecWrapper: lambda.AdotLambdaExecWrapperRegularHandler, LayerVersion: "arn:aws:lambda:eu-west-1:901920570463:layer:aws-otel-nodejs-amd64-ver-1-30-1:1"}})
}

func lambdaInvoke(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Invoke", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	role := func(id string) *iam.Role {
		return iam.NewRole(stack, id, iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}})
	}
	const topics, topic = iam.ServicePrincipal("sns.amazonaws.com"), "arn:aws:sns:eu-west-1:444455556666:t"
	fn := lambda.NewFunction(stack, "Fn", stubFunction())
	caller := role("Caller")
	fn.AddPermission("Full", lambda.Permission{Principal: topics, Action: "lambda:GetFunction", EventSourceToken: "token", SourceAccount: "444455556666", SourceARN: topic, OrganizationID: "o-1234567890", Scope: stack})
	fn.AddPermission("Role", lambda.Permission{Principal: caller})
	fn.AddPermission("Any", lambda.Permission{Principal: iam.AnyPrincipal{}, FunctionURLAuthType: lambda.FunctionURLAuthTypeAWSIAM, Action: "lambda:InvokeFunctionUrl"})
	fn.AddPermission("Root", lambda.Permission{Principal: iam.AccountRootPrincipal{}, InvokedViaFunctionURL: new(true)})
	for _, grantee := range []iam.Grantee{
		iam.AccountPrincipal("444455556666"), iam.ARNPrincipal("arn:aws:iam::444455556666:role/x"), iam.OrganizationPrincipal("o-1234567890"), topics, topics,
		iam.PrincipalWithConditions{Principal: topics, Conditions: iam.Conditions{"ArnLike": {"aws:SourceArn": topic}, "StringEquals": {"aws:SourceAccount": "444455556666"}}},
		iam.RoleFromARN(stack, "Far", "arn:aws:iam::444455556666:role/far"), caller, caller,
	} {
		fn.GrantInvoke(grantee)
	}
	fn.GrantInvokeCompositePrincipal(iam.CompositePrincipal{iam.ServicePrincipal("s3.amazonaws.com"), iam.ServicePrincipal("logs.amazonaws.com")})
	version := lambda.NewVersion(stack, "One", lambda.VersionProps{Lambda: fn, Description: "One", RemovalPolicy: cdk.RemovalPolicyRetain, MinExecutionEnvironments: new(1), MaxExecutionEnvironments: new(4)})
	fn.GrantInvokeLatestVersion(role("Latest"))
	fn.GrantInvokeLatestVersion(iam.ServicePrincipal("iot.amazonaws.com"))
	fn.GrantInvokeVersion(role("Pinned"), version)
	fn.GrantInvokeURL(role("Web"))
	fn.GrantInvokeURL(iam.AccountPrincipal("777788889999"))
	version.GrantInvoke(topics)
	old := lambda.VersionFromAttributes(stack, "Old", lambda.VersionAttributes{Lambda: fn, Version: "3"})
	alias := lambda.NewAlias(stack, "Live", lambda.AliasProps{AliasName: "live", Version: version, Description: "Live",
		AdditionalVersions: []lambda.VersionWeight{{Version: old, Weight: 0.25}}, RetryAttempts: new(1), MaxEventAge: 2 * time.Minute})
	alias.GrantInvoke(topics)
	alias.AddEventSourceMapping("Jobs", lambda.EventSourceMappingOptions{EventSourceARN: "arn:aws:sqs:eu-west-1:111122223333:jobs"})
	alias.AddFunctionURL(lambda.FunctionURLOptions{InvokeMode: lambda.InvokeModeResponseStream, CORS: &lambda.FunctionURLCORSOptions{
		AllowCredentials: new(true), AllowedHeaders: []string{"b", "a"}, ExposedHeaders: []string{"c"}, AllowedOrigins: []string{"*"}}}).GrantInvokeURL(role("Browser"))
	lambda.NewFunctionURL(stack, "Open", lambda.FunctionURLProps{Function: fn, AuthType: lambda.FunctionURLAuthTypeNone})
	fn.AddAlias("beta", lambda.AliasOptions{Description: "Beta"}).AddFunctionURL(lambda.FunctionURLOptions{AuthType: lambda.FunctionURLAuthTypeNone})
	lambda.NewAlias(stack, "Head", lambda.AliasProps{AliasName: "head", Version: fn.LatestVersion()})
	lambda.NewEventInvokeConfig(stack, "Async", lambda.EventInvokeConfigProps{Function: fn, Qualifier: "3", RetryAttempts: new(2)})
	version.ConfigureAsyncInvoke(lambda.EventInvokeConfigOptions{RetryAttempts: new(0)})
	single := func(id, purpose string) *lambda.SingletonFunction {
		return lambda.NewSingletonFunction(stack, id, lambda.SingletonFunctionProps{UUID: "f7d4f730-4ee1-11e8", LambdaPurpose: purpose, Function: stubFunction()})
	}
	single("First", "").AddEnvironment("A1", "b")
	single("Second", "").GrantInvoke(topics)
	third := single("Third", "Tidy")
	third.AddPermission("Call", lambda.Permission{Principal: topics})
	third.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"sns:Publish"}, Resources: []string{fn.ARN()}})
	const near, far = "arn:aws:lambda:eu-west-1:111122223333:function:near", "arn:aws:lambda:eu-west-1:444455556666:function:far"
	all := []lambda.Invocable{
		lambda.FunctionFromARN(stack, "ByArn", near),
		lambda.FunctionFromName(stack, "ByName", "named"),
		lambda.FunctionFromAttributes(stack, "Same", lambda.FunctionAttributes{FunctionARN: cdk.NewParameter(stack, "Arn", cdk.ParameterProps{}).ValueAsString(),
			SameEnvironment: new(true), Role: caller, Architecture: lambda.ArchitectureARM64}),
		lambda.FunctionFromAttributes(stack, "Skipped", lambda.FunctionAttributes{FunctionARN: far, SkipPermissions: true}),
		lambda.VersionFromARN(stack, "VersionByArn", near+":7"),
		old, lambda.AliasFromAttributes(stack, "Stable", lambda.AliasAttributes{AliasName: "stable", AliasVersion: old}), alias, version, fn.LatestVersion(), third,
	}
	reader, plain, once := role("Reader"), cloudwatch.MetricOptions{}, cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1}
	for i, f := range all {
		n := strconv.Itoa(i)
		f.GrantInvoke(reader)
		f.AddPermission("Call"+n, lambda.Permission{Principal: topics})
		lambdaOutput(stack, "Name"+n, f.Name()+" "+f.ARN())
		f.MetricErrors(plain).CreateAlarm(stack, "Errors"+n, once)
	}
	all[2].AddToRolePolicy(iam.PolicyStatement{Actions: []string{"sns:Publish"}, Resources: []string{"*"}})
	for i, metric := range []func(cloudwatch.MetricOptions) *cloudwatch.Metric{
		fn.MetricDuration, fn.MetricInvocations, fn.MetricThrottles, lambda.MetricAllErrors, lambda.MetricAllDuration, lambda.MetricAllInvocations,
		lambda.MetricAllThrottles, lambda.MetricAllConcurrentExecutions, lambda.MetricAllUnreservedConcurrentExecutions,
	} {
		metric(plain).CreateAlarm(stack, "Alarm"+strconv.Itoa(i), once)
	}
	lambdaOutput(stack, "Edge", fn.CurrentVersion().EdgeARN())
}
