package codedeploy

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// identity is what applications, configurations and groups share, on every compute platform.
type identity struct {
	cdk.Construct
	env       cdk.Environment
	name, arn string
}

// Name returns the name in CodeDeploy.
func (i *identity) Name() string { return i.name }

// ARN returns the ARN.
func (i *identity) ARN() string { return i.arn }

// Env returns the account and region.
func (i *identity) Env() cdk.Environment { return i.env }

func checkedName(scope cdk.Scope, prop, name string) *cdk.PhysicalName {
	l2.Matches(scope, prop, name, `^[\w.+=,@-]{1,100}$`, "at most 100 letters, digits and any of _.+=,@-")
	return cdk.NewPhysicalName(scope, name)
}

// localARN is the ARN of a resource in scope's own stack.
func localARN(scope cdk.Scope, kind, name string) string {
	return cdk.StackOf(scope).FormatARN(cdk.ARN{Service: "codedeploy", Resource: kind, ResourceName: name, Format: cdk.ARNFormatColonResourceName})
}

// arnIn is the ARN of a resource in env, in the partition of whichever stack uses it.
func arnIn(env cdk.Environment, kind, name string) string {
	return "arn:" + cdk.AWSPartition + ":codedeploy:" + env.Region + ":" + env.Account + ":" + kind + ":" + name
}
