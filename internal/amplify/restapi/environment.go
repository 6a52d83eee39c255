package restapi

import "github.com/cairn-cdk/cairn/cdk"

// environment is the name of the Amplify environment, as a stack learns it at deployment.
type environment struct {
	name string
	// absent holds in projects from before Amplify had environments.
	absent *cdk.Condition
}

func newEnvironment(stack *cdk.Stack) environment {
	name := cdk.NewParameter(stack, "env", cdk.ParameterProps{Type: "String"}).ValueAsString()
	return environment{name, cdk.NewCondition(stack, "ShouldNotCreateEnvResources", cdk.ConditionProps{Expression: cdk.FnEquals(name, "NONE")})}
}

func (e environment) stage() string { return cdk.FnIf(e.absent, "Prod", e.name) }

func (e environment) basePath() string { return cdk.FnIf(e.absent, "/Prod", "/"+e.name) }

func region() string { return cdk.FnRef("AWS::Region") }

func account() string { return cdk.FnRef("AWS::AccountId") }

// executeARN names the requests to a stage that match a pattern such as "/GET/items/*".
func executeARN(apiID, stage, requests string) string {
	return "arn:aws:execute-api:" + region() + ":" + account() + ":" + apiID + "/" + stage + requests
}
