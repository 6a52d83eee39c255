package lambda

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/sns"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

const (
	servicePrincipal = iam.ServicePrincipal("lambda.amazonaws.com")
	basicExecution   = iam.AWSManagedPolicy("service-role/AWSLambdaBasicExecutionRole")
)

// Function is a Lambda function, of this app or imported.
type Function struct {
	invocable
	// l1 is nil, and all below it zero, if the function is imported.
	l1              *cfnlambda.Function
	runtime         Runtime
	timeout         time.Duration
	layers          []*LayerVersion
	removedAtEdge   []string
	logGroup        *logs.LogGroup
	deadLetterQueue *sqs.Queue
	deadLetterTopic *sns.Topic

	versionOptions VersionOptions
	versionSalt    string
	currentVersion *Version
}

// NewFunction adds a function, with a role and a log group unless they are given.
func NewFunction(scope cdk.Scope, id string, props FunctionProps) *Function {
	f := &Function{timeout: props.Timeout, versionOptions: props.CurrentVersionOptions}
	cdk.Register(f, scope, id)
	f.start(f)
	f.architecture = cmp.Or(props.Architecture, ArchitectureX8664)
	f.tenantIsolated = props.TenancyConfig != ""
	f.setRole(&props)

	name := cdk.NewPhysicalName(f, props.FunctionName)
	settings := f.settings(&props)
	settings.FunctionName, settings.Role = name.Property(), f.role.ARN()
	settings.VpcConfig = f.joinVPC(&props)
	f.l1 = cfnlambda.NewFunction(f, "Resource", settings)
	f.l1.Node().AddDependency(f.role)
	f.name = name.Name(f.l1.Ref())
	f.arn = name.Derived(f.l1.AttrArn(), func(name string) string { return formatARN(f, "function", name) })

	// The order of these steps is that of the statements in the role's policy.
	f.setCode(&props)
	f.setProfiling(&props)
	f.setDeadLetters(&props)
	f.setTracing(&props)
	f.setLogging(&props)
	f.setSnapStart(&props)
	f.setAccelerator(&props)
	for _, key := range slices.Sorted(maps.Keys(props.Environment)) {
		f.AddEnvironment(key, props.Environment[key])
	}
	f.AddLayers(props.Layers...)
	for _, source := range props.Events {
		f.AddEventSource(source)
	}
	f.configureAsyncInvokeIfSet(EventInvokeConfigOptions{props.OnSuccess, props.OnFailure, props.MaxEventAge, props.RetryAttempts})
	f.addExtensions(&props)
	return f
}

func formatARN(scope cdk.Scope, kind, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "lambda", Resource: kind, ResourceName: name, Format: cdk.ARNFormatColonResourceName})
}

func (f *Function) setRole(props *FunctionProps) {
	if f.role = props.Role; f.role == nil {
		basics := basicExecution
		if props.DurableConfig != nil {
			basics = "service-role/AWSLambdaBasicDurableExecutionRolePolicy"
		}
		f.role = iam.NewRole(f, "ServiceRole", iam.RoleProps{AssumedBy: servicePrincipal, ManagedPolicies: []iam.ManagedPolicyRef{basics}})
		if props.VPC != nil {
			f.role.AddManagedPolicy(vpcAccess)
		}
	}
	for _, statement := range props.InitialPolicy {
		f.role.AddToPrincipalPolicy(statement)
	}
}

// L1 returns the CloudFormation resource, or nil if the function is imported.
func (f *Function) L1() *cfnlambda.Function { return f.l1 }

// Runtime returns the function's runtime, or "" if it is imported.
func (f *Function) Runtime() Runtime { return f.runtime }

// Timeout returns the prop of that name, which is 0 if it was not set.
func (f *Function) Timeout() time.Duration { return f.timeout }

// DeadLetterQueue returns the queue for events that failed, or nil.
func (f *Function) DeadLetterQueue() *sqs.Queue { return f.deadLetterQueue }

// DeadLetterTopic returns the topic for events that failed, or nil.
func (f *Function) DeadLetterTopic() *sns.Topic { return f.deadLetterTopic }

// ApplyRemovalPolicy says what becomes of the function when it leaves its stack.
func (f *Function) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(f, f.l1, policy)
}

// AddLayers adds layers, up to five in all.
func (f *Function) AddLayers(layers ...*LayerVersion) {
	const most = 5
	if len(layers) == 0 || !l2.Owned(f, f.l1, "AddLayers") {
		return
	}
	for _, layer := range layers {
		switch {
		case !l2.Required(f, "the layer", layer):
		case f.runtime == RuntimeFromImage:
			l2.Fail(f, "a function whose code is an image cannot have the layer "+layer.Node().Path(), "Put the layer's files in the image.")
		case len(f.layers) == most:
			l2.Fail(f, layer.Node().Path()+" would be the function's sixth layer", "Merge layers until there are five at most.")
		case f.runtime != "" && layer.runtimes != nil && !slices.Contains(layer.runtimes, f.runtime):
			l2.Fail(f, "the layer "+layer.Node().Path()+" is not compatible with "+string(f.runtime), "Add the runtime to the layer's CompatibleRuntimes.")
		default:
			f.layers = append(f.layers, layer)
		}
	}
	if cdk.FeatureEnabled(f, flagHashLayers) {
		slices.SortStableFunc(f.layers, func(a, b *LayerVersion) int { return strings.Compare(a.Node().Path(), b.Node().Path()) })
	}
	f.l1.Props.Layers = l2.Map(f.layers, (*LayerVersion).ARN)
}
