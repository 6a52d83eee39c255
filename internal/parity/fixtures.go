package main

import "github.com/cairn-cdk/cairn/aws/lambda"

// stubFunction is the cases' stub(): the least that makes a function.
func stubFunction() lambda.FunctionProps {
	return lambda.FunctionProps{Runtime: lambda.RuntimeNodeJS22X, Handler: "index.handler", Code: lambda.CodeFromInline("exports.handler = async (e) => e;")}
}
