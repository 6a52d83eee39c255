package main

import (
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("serverless-lambda-code-signing", lambdaCodeSigning) }

func lambdaCodeSigning(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Signed", cdk.StackProps{})
	var profiles []string
	for _, name := range []string{"b", "a"} {
		profiles = append(profiles, stack.FormatARN(cdk.ARN{Service: "signer", Resource: "//signing-profiles/" + name + "/1"}))
	}
	props := stubFunction()
	props.CodeSigningConfig = lambda.NewCodeSigningConfig(stack, "Strict", lambda.CodeSigningConfigProps{
		SigningProfiles: profiles, Description: "Releases", UntrustedArtifactOnDeployment: lambda.UntrustedArtifactOnDeploymentEnforce})
	lambda.NewCodeSigningConfig(stack, "Plain", lambda.CodeSigningConfigProps{SigningProfiles: profiles})
	lambda.NewFunction(stack, "Fn", props)
}
