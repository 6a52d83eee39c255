package lambda

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
)

const latest = "$LATEST"

// VersionOptions is [VersionProps] without the function.
type VersionOptions struct {
	Description, CodeSHA256                            string
	ProvisionedConcurrentExecutions                    int
	MinExecutionEnvironments, MaxExecutionEnvironments *int
	RemovalPolicy                                      cdk.RemovalPolicy
	OnSuccess, OnFailure                               Destination
	MaxEventAge                                        time.Duration
	RetryAttempts                                      *int
}

// VersionProps configures a [Version].
type VersionProps struct {
	// Lambda is the function. It is required.
	Lambda Invocable
	// Description is the function's if empty.
	Description string
	// CodeSHA256 makes the deployment fail unless the code has that hash.
	CodeSHA256 string
	// ProvisionedConcurrentExecutions keeps that many environments warm. If 0, none.
	ProvisionedConcurrentExecutions int
	// MinExecutionEnvironments and MaxExecutionEnvironments bound a function on a capacity provider.
	MinExecutionEnvironments, MaxExecutionEnvironments *int
	// RemovalPolicy says what becomes of the version when it is replaced. If empty, it is deleted.
	RemovalPolicy cdk.RemovalPolicy
	// OnSuccess, OnFailure, MaxEventAge and RetryAttempts are those of [EventInvokeConfigOptions].
	OnSuccess, OnFailure Destination
	MaxEventAge          time.Duration
	RetryAttempts        *int
}

// Version is a function as it was at one moment, of this app or imported.
type Version struct {
	invocable
	l1 *cfnlambda.Version
}

// NewVersion publishes a function once, and does not follow later changes to it.
// [Function.CurrentVersion] does.
func NewVersion(scope cdk.Scope, id string, props VersionProps) *Version {
	v := &Version{}
	cdk.Register(v, scope, id)
	v.start(v)
	function := required(v, "Lambda", props.Lambda)
	v.l1 = cfnlambda.NewVersion(v, "Resource", cfnlambda.VersionProps{
		FunctionName:          function.Name(),
		Description:           props.Description,
		CodeSha256:            props.CodeSHA256,
		FunctionScalingConfig: v.scalingConfig(props.MinExecutionEnvironments, props.MaxExecutionEnvironments),
	})
	v.l1.AddMetadata("aws:cdk:do-not-refactor", true)
	v.qualify(function, v.l1.AttrVersion())
	v.arn = v.l1.Ref()
	if count := v.provisioned(props.ProvisionedConcurrentExecutions); count != nil {
		v.l1.Props.ProvisionedConcurrencyConfig = &cfnlambda.Version_ProvisionedConcurrencyConfiguration{ProvisionedConcurrentExecutions: count}
	}
	if props.RemovalPolicy != "" {
		v.ApplyRemovalPolicy(props.RemovalPolicy)
	}
	v.configureAsyncInvokeIfSet(EventInvokeConfigOptions{props.OnSuccess, props.OnFailure, props.MaxEventAge, props.RetryAttempts})
	return v
}

func (v *Version) scalingConfig(least, most *int) *cfnlambda.Version_FunctionScalingConfig {
	const limit = 15000
	if least == nil && most == nil {
		return nil
	}
	lower := l2.Or(least, 0)
	if l2.Between(v, "MinExecutionEnvironments", lower, 0, limit) && !cdk.IsUnresolved(lower) {
		l2.Between(v, "MaxExecutionEnvironments", l2.Or(most, limit), lower, limit)
	}
	return &cfnlambda.Version_FunctionScalingConfig{MinExecutionEnvironments: least, MaxExecutionEnvironments: most}
}

func (f *invocable) provisioned(count int) *int {
	if count < 0 && !cdk.IsUnresolved(count) {
		l2.Fail(f.self, "ProvisionedConcurrentExecutions is negative", "Give 1 or more, or 0 for none.")
	}
	if count != 0 {
		f.refuseIfTenantIsolated(f.self, "provisioned concurrency")
	}
	return l2.Optional(count)
}

// VersionAttributes describes a version that exists. Both fields are required.
type VersionAttributes struct {
	Lambda  Invocable
	Version string
}

// VersionFromAttributes imports a version.
func VersionFromAttributes(scope cdk.Scope, id string, attrs VersionAttributes) *Version {
	v := &Version{}
	cdk.Register(v, scope, id)
	v.start(v)
	l2.Required(v, "Version", attrs.Version)
	v.importQualified(required(v, "Lambda", attrs.Lambda), attrs.Version)
	return v
}

// VersionFromARN imports a version, whose number ends the ARN.
func VersionFromARN(scope cdk.Scope, id, arn string) *Version {
	v := &Version{}
	cdk.Register(v, scope, id)
	v.start(v)
	arn = checkedARN(v, arn, qualifierPart, "function:NAME:VERSION")
	unqualified := strings.Join(cdk.FnSplitN(":", arn, qualifierPart+1)[:qualifierPart], ":")
	v.importQualified(FunctionFromARN(scope, id+"Function", unqualified), arnPart(arn, qualifierPart))
	v.arn = arn
	return v
}

// L1 returns the CloudFormation resource, or nil if the version is imported or $LATEST.
func (v *Version) L1() *cfnlambda.Version { return v.l1 }

// Version returns the version's number, or "$LATEST".
func (v *Version) Version() string { return v.qualifier }

// Lambda returns the function that this is a version of.
func (v *Version) Lambda() Invocable { return v.parent }

// ApplyRemovalPolicy says what becomes of the version when it is replaced or leaves its stack.
func (v *Version) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(v, v.l1, policy)
}

// EdgeARN returns the ARN for Lambda@Edge, and has the function checked for use there:
// it may have only environment variables that were added with RemoveInEdge.
func (v *Version) EdgeARN() string {
	if v.qualifier == latest {
		l2.Fail(v, "Lambda@Edge cannot run $LATEST", "Use the function's CurrentVersion.")
	}
	if f, ok := v.parent.(*Function); ok && f.l1 != nil {
		f.Node().AddValidation(f.clearEnvironmentForEdge)
	}
	return v.arn
}
