package stepfunctionstasks

import (
	"reflect"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/asl"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
)

const (
	requestResponse  = stepfunctions.IntegrationPatternRequestResponse
	runJob           = stepfunctions.IntegrationPatternRunJob
	waitForTaskToken = stepfunctions.IntegrationPatternWaitForTaskToken
)

// baseProps picks the fields that every task's flat props repeat.
func baseProps(props any) (base stepfunctions.TaskStateBaseProps) {
	from := reflect.ValueOf(props)
	for field, value := range reflect.ValueOf(&base).Elem().Fields() {
		value.Set(from.FieldByName(field.Name))
	}
	return base
}

// integration returns the ARN of an API such as "sqs:sendMessage". The pattern must
// be request and response, or one of the others.
func integration(t cdk.Scope, api string, pattern stepfunctions.IntegrationPattern, others ...stepfunctions.IntegrationPattern) string {
	l2.OneOf(t, "IntegrationPattern", pattern, append(others, requestResponse)...)
	switch pattern {
	case runJob:
		api += ".sync"
	case waitForTaskToken:
		api += ".waitForTaskToken"
	}
	return "arn:" + cdk.AWSPartition + ":states:::" + api
}

// needToken checks that a task that waits for its token sends it.
func needToken(t cdk.Scope, pattern stepfunctions.IntegrationPattern, prop string, sent any) {
	if pattern == waitForTaskToken && !asl.Mentions(asl.Literal(t, prop, sent), isTaskToken) {
		l2.Fail(t, "the task waits for a task token, which "+prop+" does not hold", "Put stepfunctions.JSONPathTaskToken in it, or {% $states.context.Task.Token %} in JSONata.")
	}
}

func isTaskToken(s string) bool {
	if path, ok := asl.PathOf(s); ok {
		return path == "$$" || path == "$$.Task" || strings.Contains(path, "$$.Task.Token")
	}
	return strings.Contains(s, "$states.context")
}

func allow(resource string, actions ...string) iam.PolicyStatement {
	return iam.PolicyStatement{Actions: actions, Resources: []string{resource}}
}
