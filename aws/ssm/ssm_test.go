package ssm_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	worker := iam.NewRole(stack, "Worker", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	grant := ssm.NewStringParameter(stack, "Banner", ssm.StringParameterProps{ParameterName: "/shop/banner", StringValue: "Welcome"}).GrantRead(worker)

	_, err := app.Synth(context.Background())
	fmt.Println(grant.Success(), err)
	// Output: true <nil>
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(*cdk.Stack){
		"StringValue is required":     func(s *cdk.Stack) { ssm.NewStringParameter(s, "P", ssm.StringParameterProps{}).GrantRead(nil) },
		"StringListValue is required": func(s *cdk.Stack) { ssm.NewStringListParameter(s, "P", ssm.StringListParameterProps{}) },
		"does not match": func(s *cdk.Stack) {
			ssm.NewStringParameter(s, "P", ssm.StringParameterProps{StringValue: "a", AllowedPattern: `\d`})
		},
		"has a comma": func(s *cdk.Stack) {
			ssm.NewStringListParameter(s, "P", ssm.StringListParameterProps{StringListValue: []string{"a,b"}})
		},
		"does not begin with one": func(s *cdk.Stack) { ssm.ValueForStringParameter(s, "a/b") },
		"Set SimpleName":          func(s *cdk.Stack) { ssm.StringParameterFromName(s, "P", cdk.FnImportValue("name")) },
		"SimpleName is false": func(s *cdk.Stack) {
			ssm.NewStringParameter(s, "P", ssm.StringParameterProps{StringValue: "a", SimpleName: new(false)})
		},
		"is in us-east-1": func(s *cdk.Stack) {
			ssm.StringParameterFromARN(s, "P", "arn:aws:ssm:us-east-1:444455556666:parameter/a")
		},
	} {
		t.Run(want, func(t *testing.T) {
			stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
			build(stack)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestEachReaderGetsItsOwnVersion(t *testing.T) {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
	ssm.ValueForStringParameter(stack, "/a")
	if got, want := stack.Resolve(ssm.ValueForStringParameterWith(stack, "/a", ssm.ValueOptions{Version: 2})), "{{resolve:ssm:/a:2}}"; got != want {
		t.Errorf("value = %v, want %v", got, want)
	}
}
