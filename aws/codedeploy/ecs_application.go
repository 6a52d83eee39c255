package codedeploy

import "github.com/cairn-cdk/cairn/cdk"

const ecsPlatform = "ECS"

// ECSApplicationProps configures an [ECSApplication].
type ECSApplicationProps struct {
	// ApplicationName is the name in CodeDeploy. If empty, CloudFormation chooses one.
	ApplicationName string
}

// ECSApplication holds the deployment groups of ECS services. It is of this app or imported.
type ECSApplication struct{ application }

// NewECSApplication adds an application.
func NewECSApplication(scope cdk.Scope, id string, props ECSApplicationProps) *ECSApplication {
	a := &ECSApplication{}
	cdk.Register(a, scope, id)
	a.create(ecsPlatform, props.ApplicationName)
	return a
}

// ECSApplicationFromName imports an application in the stack's account and region.
func ECSApplicationFromName(scope cdk.Scope, id, name string) *ECSApplication {
	a := &ECSApplication{}
	cdk.Register(a, scope, id)
	a.importName(name)
	return a
}

// ECSApplicationFromARN imports an application.
func ECSApplicationFromARN(scope cdk.Scope, id, arn string) *ECSApplication {
	a := &ECSApplication{}
	cdk.Register(a, scope, id)
	a.importARN(arn)
	return a
}
