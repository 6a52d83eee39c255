package codedeploy

import "github.com/cairn-cdk/cairn/cdk"

const lambdaPlatform = "Lambda"

// LambdaApplicationProps configures a [LambdaApplication].
type LambdaApplicationProps struct {
	// ApplicationName is the name in CodeDeploy. If empty, CloudFormation chooses one.
	ApplicationName string
}

// LambdaApplication holds the deployment groups of Lambda functions. It is of this app or imported.
type LambdaApplication struct{ application }

// NewLambdaApplication adds an application.
func NewLambdaApplication(scope cdk.Scope, id string, props LambdaApplicationProps) *LambdaApplication {
	a := &LambdaApplication{}
	cdk.Register(a, scope, id)
	a.create(lambdaPlatform, props.ApplicationName)
	return a
}

// LambdaApplicationFromName imports an application in the stack's account and region.
func LambdaApplicationFromName(scope cdk.Scope, id, name string) *LambdaApplication {
	a := &LambdaApplication{}
	cdk.Register(a, scope, id)
	a.importName(name)
	return a
}

// LambdaApplicationFromARN imports an application.
func LambdaApplicationFromARN(scope cdk.Scope, id, arn string) *LambdaApplication {
	a := &LambdaApplication{}
	cdk.Register(a, scope, id)
	a.importARN(arn)
	return a
}
