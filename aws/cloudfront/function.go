package cloudfront

import (
	"cmp"
	"fmt"
	"os"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// Function is a CloudFront function: a little JavaScript that sees each request or response.
type Function struct {
	cdk.Construct
	// l1 is nil for an import.
	l1        *cfncloudfront.Function
	arn, name string
	runtime   FunctionRuntime
}

// FunctionProps configures a Function.
type FunctionProps struct {
	// Code is required.
	Code FunctionCode
	// FunctionName is unique in the account. If empty, it is generated.
	FunctionName string
	// Comment is the function's name if empty.
	Comment string
	// Runtime is [FunctionRuntimeJS2_0] if empty, or 1.0 if the flag defaultFunctionRuntimeV2_0
	// is off and there is no KeyValueStore.
	Runtime FunctionRuntime
	// KeyValueStore is what the function can read. It needs runtime 2.0.
	KeyValueStore *KeyValueStore
	// AutoPublish makes each change live. If nil, it is on.
	AutoPublish *bool
}

// FunctionRuntime is a version of CloudFront's JavaScript. One that has no constant can be given by its name.
type FunctionRuntime string

// The runtimes.
const (
	FunctionRuntimeJS1_0 FunctionRuntime = "cloudfront-js-1.0"
	FunctionRuntimeJS2_0 FunctionRuntime = "cloudfront-js-2.0"
)

// FunctionCode is a function's source, which goes into the template.
type FunctionCode struct{ source, path string }

// FunctionCodeFromInline is code given as text.
func FunctionCodeFromInline(code string) FunctionCode { return FunctionCode{source: code} }

// FileCodeOptions says where a function's source is.
type FileCodeOptions struct {
	// FilePath, if relative, starts at the folder that the app is run in.
	FilePath string
}

// FunctionCodeFromFile is code in a file.
func FunctionCodeFromFile(options FileCodeOptions) FunctionCode {
	return FunctionCode{path: options.FilePath}
}

func (c FunctionCode) read(scope cdk.Scope) string {
	if c.path != "" {
		source, err := os.ReadFile(c.path)
		if err != nil {
			l2.Fail(scope, fmt.Sprintf("Code cannot be read: %v", err), "Give a file's path from the folder that the app is run in.")
			return ""
		}
		c.source = string(source)
	}
	l2.Required(scope, "Code", c.source)
	return c.source
}

// NewFunction adds a CloudFront function.
func NewFunction(scope cdk.Scope, id string, props FunctionProps) *Function {
	f := &Function{runtime: FunctionRuntimeJS1_0}
	cdk.Register(f, scope, id)
	if props.KeyValueStore != nil || cdk.FeatureEnabled(f, "@aws-cdk/aws-cloudfront:defaultFunctionRuntimeV2_0") {
		f.runtime = FunctionRuntimeJS2_0
	}
	f.runtime = cmp.Or(props.Runtime, f.runtime)
	l2.Matches(f, "FunctionName", props.FunctionName, `^[\w-]{1,64}$`, "at most 64 letters, digits, hyphens and underscores")
	// Names are global, so one app in two regions needs two.
	f.name = cmp.Or(props.FunctionName, cdk.StackOf(f).Region()+cdk.UniqueResourceName(f, cdk.UniqueNameOptions{MaxLength: 40, AllowedSpecialCharacters: "-_"}))
	config := &cfncloudfront.Function_FunctionConfig{Comment: cmp.Or(props.Comment, f.name), Runtime: string(f.runtime)}
	if props.KeyValueStore != nil {
		if f.runtime == FunctionRuntimeJS1_0 {
			l2.Fail(f, "KeyValueStore cannot go with the runtime "+string(f.runtime), "Use FunctionRuntimeJS2_0.")
		}
		config.KeyValueStoreAssociations = []cfncloudfront.Function_KeyValueStoreAssociation{{KeyValueStoreARN: props.KeyValueStore.ARN()}}
	}
	f.l1 = cfncloudfront.NewFunction(f, "Resource", cfncloudfront.FunctionProps{
		Name: f.name, AutoPublish: new(l2.Or(props.AutoPublish, true)), FunctionCode: props.Code.read(f), FunctionConfig: config,
	})
	f.arn = f.l1.AttrFunctionARN()
	return f
}

// FunctionAttributes describes a function that is defined elsewhere.
type FunctionAttributes struct {
	// FunctionARN and FunctionName are required.
	FunctionARN, FunctionName string
	// FunctionRuntime is [FunctionRuntimeJS1_0] if empty.
	FunctionRuntime FunctionRuntime
}

// FunctionFromAttributes refers to a function that is defined elsewhere.
func FunctionFromAttributes(scope cdk.Scope, id string, attrs FunctionAttributes) *Function {
	f := &Function{arn: attrs.FunctionARN, name: attrs.FunctionName, runtime: cmp.Or(attrs.FunctionRuntime, FunctionRuntimeJS1_0)}
	cdk.Register(f, scope, id)
	l2.Required(f, "FunctionARN", f.arn)
	l2.Required(f, "FunctionName", f.name)
	return f
}

// ARN returns the function's ARN.
func (f *Function) ARN() string { return f.arn }

// Name returns the function's name.
func (f *Function) Name() string { return f.name }

// Runtime returns the function's runtime.
func (f *Function) Runtime() FunctionRuntime { return f.runtime }

// Stage returns DEVELOPMENT or LIVE, as a token. An imported function has none.
func (f *Function) Stage() string {
	if !l2.Owned(f, f.l1, "Stage") {
		return ""
	}
	return f.l1.AttrStage()
}

// L1 returns the CloudFormation resource, or nil if the function is imported.
func (f *Function) L1() *cfncloudfront.Function { return f.l1 }

// ApplyRemovalPolicy says what becomes of the function when it leaves its stack.
func (f *Function) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(f, f.l1, policy)
}
