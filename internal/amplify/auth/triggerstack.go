package auth

import (
	"encoding/json"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/internal/amplify/handlers"
)

const triggerFile = "auth-trigger-cloudformation-template.json"

// triggerTemplate returns the stack that attaches the triggers once both the pool and
// the functions exist, so that a function may depend on the pool.
func triggerTemplate(in *inputs, nonce string) (json.RawMessage, error) {
	template, _, err := synth("Custom Resource stack for Auth Trigger created using Amplify CLI", func(s *envStack) {
		poolID, poolARN := s.stringParameter("userpoolId"), s.stringParameter("userpoolArn")
		var connections []cdk.Object
		for _, t := range in.triggers {
			connections = append(connections, connectTrigger(s, t, poolARN))
		}
		statements := []cdk.Object{allow(poolARN, "cognito-idp:DescribeUserPool", "cognito-idp:UpdateUserPool")}
		if in.hasSNSRole() {
			statements = append(statements, cdk.Object{}.
				With("Effect", "Allow").
				With("Action", "iam:PassRole").
				With("Resource", s.stringParameter("snsRoleArn")))
		}
		handler, function := newTriggerHandler(s, statements)
		cdk.NewCustomResource(s.Stack, "CustomAuthTriggerResource", cdk.CustomResourceProps{
			ResourceType: "Custom::CustomAuthTriggerResourceOutputs",
			ServiceToken: function.AttrArn(),
			Properties:   map[string]any{"userpoolId": poolID, "lambdaConfig": connections, "nonce": nonce},
		}).Node().AddDependency(handler)
	})
	return template, err
}

// connectTrigger lets the pool and a trigger call each other, and returns what the handler needs to attach it.
func connectTrigger(s *envStack, t trigger, poolARN string) cdk.Object {
	name := s.stringParameter(t.parameter("Name"))
	arn := s.stringParameter(t.parameter("Arn"))
	roleARN := s.stringParameter(t.parameter("LambdaExecutionRole"))
	cfnlambda.NewPermission(s.Stack, "UserPool"+t.cognitoEvent()+"LambdaInvokePermission", cfnlambda.PermissionProps{
		Action:       "lambda:InvokeFunction",
		FunctionName: name,
		Principal:    cognitoPrincipal,
		SourceArn:    poolARN,
	})
	if t.addsToGroup {
		scope := cdk.NewConstruct(s.Stack, "Amplify--"+t.parameter("Name")+t.event+addToGroupPolicy)
		cfniam.NewPolicy(scope, "Resource", cfniam.PolicyProps{
			PolicyName:     addToGroupPolicy,
			PolicyDocument: policyDocument(allow(poolARN, addToGroupActions()...)),
			Roles:          []string{cdk.FnSelect(1, cdk.FnSplit("/", cdk.FnSelect(5, cdk.FnSplit(":", roleARN))))},
		})
	}
	return cdk.Object{}.With("triggerType", t.cognitoEvent()).With("lambdaFunctionName", t.function).With("lambdaFunctionArn", arn)
}

// newTriggerHandler adds the function with its role and policy, at the paths that give Amplify's logical IDs.
func newTriggerHandler(s *envStack, statements []cdk.Object) (*cdk.Construct, *cfnlambda.Function) {
	handler := cdk.NewConstruct(s.Stack, "authTriggerFn")
	serviceRole := cdk.NewConstruct(handler, "ServiceRole")
	role := cfniam.NewRole(serviceRole, "Resource", cfniam.RoleProps{
		AssumeRolePolicyDocument: lambdaTrust(),
		ManagedPolicyArns:        []string{"arn:" + cdk.AWSPartition + ":iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"},
	})
	cfniam.NewPolicy(cdk.NewConstruct(serviceRole, "DefaultPolicy"), "Resource", cfniam.PolicyProps{
		PolicyName:     "authTriggerFnServiceRoleDefaultPolicyEC9285A8",
		PolicyDocument: policyDocument(statements...),
		Roles:          []string{role.Ref()},
	})
	function := cfnlambda.NewFunction(handler, "Resource", cfnlambda.FunctionProps{
		Code:    &cfnlambda.Function_Code{ZipFile: handlers.AuthTrigger()},
		Handler: "index.handler",
		Role:    role.AttrArn(),
		Runtime: handlerRuntime,
	})
	function.Node().AddDependency(serviceRole)
	return handler, function
}
