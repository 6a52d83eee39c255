package codedeploy

import (
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncodedeploy"
)

// application is an application on any compute platform.
type application struct {
	identity
	l1 *cfncodedeploy.Application
}

func (a *application) create(platform, applicationName string) {
	name := checkedName(a, "ApplicationName", applicationName)
	a.l1 = cfncodedeploy.NewApplication(a, "Resource", cfncodedeploy.ApplicationProps{ApplicationName: name.Property(), ComputePlatform: platform})
	a.env, a.name = l2.Env(a), name.Name(a.l1.Ref())
	a.arn = name.Derived(a.arnOf(a.l1.Ref()), a.arnOf)
}

func (a *application) arnOf(name string) string { return localARN(a, "application", name) }

func (a *application) importName(name string) {
	l2.Required(a, "the application's name", name)
	a.env, a.name, a.arn = l2.Env(a), name, a.arnOf(name)
}

func (a *application) importARN(arn string) {
	parts := cdk.StackOf(a).SplitARN(arn, cdk.ARNFormatColonResourceName)
	a.env, a.name, a.arn = l2.EnvOfARN(a, parts), parts.ResourceName, arn
}

// L1 returns the CloudFormation resource, or nil if the application is imported.
func (a *application) L1() *cfncodedeploy.Application { return a.l1 }

// ApplyRemovalPolicy says what becomes of the application when it leaves its stack.
func (a *application) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(a, a.l1, policy)
}
