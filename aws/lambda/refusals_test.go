package lambda_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func newStack() (*cdk.App, *cdk.Stack) {
	app := cdk.NewApp(cdk.AppProps{})
	return app, cdk.NewStack(app, "S", cdk.StackProps{})
}

func newFunction(stack *cdk.Stack, props lambda.FunctionProps) *lambda.Function {
	if props.Code == nil {
		props.Code, props.Runtime, props.Handler = lambda.CodeFromInline("x"), lambda.RuntimeNodeJS22X, "index.handler"
	}
	return lambda.NewFunction(stack, "F", props)
}

func TestRefusedProps(t *testing.T) {
	for want, props := range map[string]lambda.FunctionProps{
		"Timeout is 30ns":         {Timeout: 30},
		"FunctionName":            {FunctionName: "a.b"},
		"AWS_REGION is reserved":  {Environment: map[string]string{"AWS_REGION": "x"}},
		"not JSON":                {SystemLogLevelV2: lambda.SystemLogLevelWarn},
		"SnapStart does not work": {SnapStart: lambda.SnapStartConfOnPublishedVersions},
		"cannot profile":          {Profiling: true},
		"RetryAttempts is 3":      {RetryAttempts: new(3)},
		"layer is required":       {Layers: []*lambda.LayerVersion{nil}},
		"no layer is known":       {InsightsVersion: "0.1"},
		"takes no inline code":    {Code: lambda.CodeFromInline("x"), Runtime: lambda.RuntimeJava21, Handler: "h"},
		"Runtime is required":     {Code: lambda.CodeFromInline("x")},
		"no zip archive":          {Code: lambda.CodeFromAsset("doc.go")},
		"bucket is required":      {Code: lambda.CodeFromBucket(nil, "")},
		"no such folder":          {Code: lambda.GoCode("./nowhere")},
		"sets GOOS":               {Code: lambda.GoCodeWith(".", lambda.GoOptions{Environment: map[string]string{"GOOS": "js"}})},
		"hold a token":            {Code: lambda.GoCodeWith(".", lambda.GoOptions{LDFlags: cdk.AWSRegion})},
	} {
		t.Run(want, func(t *testing.T) {
			app, stack := newStack()
			newFunction(stack, props).CurrentVersion()
			cdktest.ExpectError(t, app, want)
		})
	}
}

func TestRefusedCalls(t *testing.T) {
	service := iam.ServicePrincipal("sns.amazonaws.com")
	for want, call := range map[string]func(*lambda.Function){
		"Code is required":     func(f *lambda.Function) { lambda.NewFunction(f, "X", lambda.FunctionProps{}) },
		"Version is required":  func(f *lambda.Function) { lambda.NewAlias(f, "X", lambda.AliasProps{}) },
		"Lambda is required":   func(f *lambda.Function) { lambda.NewVersion(f, "X", lambda.VersionProps{}) },
		"Function is required": func(f *lambda.Function) { lambda.NewFunctionURL(f, "X", lambda.FunctionURLProps{}) },
		"Target is required":   func(f *lambda.Function) { lambda.NewEventSourceMapping(f, "X", lambda.EventSourceMappingProps{}) },
		"cannot hold inline": func(f *lambda.Function) {
			lambda.NewLayerVersion(f, "X", lambda.LayerVersionProps{Code: lambda.CodeFromInline("x")})
		},
		"not the ARN":         func(f *lambda.Function) { lambda.VersionFromARN(f, "X", "nonsense") },
		"grantee is required": func(f *lambda.Function) { f.GrantInvoke(nil) },
		"StarPrincipal":       func(f *lambda.Function) { f.GrantInvoke(iam.StarPrincipal{}) },
		"needs a permission":  func(f *lambda.Function) { f.LatestVersion().GrantInvoke(service) },
		"cannot have a URL":   func(f *lambda.Function) { f.CurrentVersion().AddFunctionURL(lambda.FunctionURLOptions{}) },
		"imported":            func(f *lambda.Function) { lambda.FunctionFromName(f, "X", "x").AddEnvironment("A", "b") },
		"Lambda@Edge":         func(f *lambda.Function) { f.AddEnvironment("A", "b").CurrentVersion().EdgeARN() },
		"ArnEquals on aws:SourceArn": func(f *lambda.Function) {
			f.GrantInvoke(iam.PrincipalWithConditions{Principal: service, Conditions: iam.Conditions{"ArnEquals": {"aws:SourceArn": "a"}}})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app, stack := newStack()
			call(newFunction(stack, lambda.FunctionProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
