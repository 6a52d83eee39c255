package root

import (
	"encoding/json"
	"slices"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfniam"
	"github.com/cairn-cdk/cairn/cfn/cfnlambda"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/handlers"
)

// roleUpdater returns the resources that open the two roles to the identity pool of an
// auth stack. The roles cannot name the pool themselves, since that stack takes their ARNs.
func roleUpdater(authStack string) (cdk.Object, error) {
	// The root has these already. They stand in here, since synthesis checks each reference.
	existing := []string{authRoleID, unauthRoleID, authStack}
	template, err := category.Synth(func(stack *cdk.Stack) {
		for _, id := range existing {
			cdk.NewResource(stack, id, cdk.ResourceProps{Type: "Custom::StandIn"})
		}
		allow := func(resource string, actions ...string) map[string]any {
			return map[string]any{"Effect": "Allow", "Action": actions, "Resource": resource}
		}
		role := cfniam.NewRole(stack, "UpdateRolesWithIDPFunctionRole", cfniam.RoleProps{
			RoleName: cdk.FnRef(authRoleID) + "-idp",
			AssumeRolePolicyDocument: policy(map[string]any{
				"Effect":    "Allow",
				"Principal": map[string]any{"Service": []string{"lambda.amazonaws.com"}},
				"Action":    []string{"sts:AssumeRole"},
			}),
			Policies: []cfniam.Role_Policy{{
				PolicyName: "UpdateRolesWithIDPFunctionPolicy",
				PolicyDocument: policy(
					allow("arn:aws:logs:*:*:*", "logs:CreateLogGroup", "logs:CreateLogStream", "logs:PutLogEvents"),
					allow(cdk.FnGetAtt(authRoleID, "Arn"), "iam:UpdateAssumeRolePolicy", "iam:GetRole"),
					allow(cdk.FnGetAtt(unauthRoleID, "Arn"), "iam:UpdateAssumeRolePolicy", "iam:GetRole"),
				),
			}},
		})
		function := cfnlambda.NewFunction(stack, "UpdateRolesWithIDPFunction", cfnlambda.FunctionProps{
			Code:    &cfnlambda.Function_Code{ZipFile: handlers.UpdateRolesWithIDP()},
			Handler: "index.handler",
			Runtime: "nodejs22.x",
			Timeout: new(300),
			Role:    role.AttrArn(),
		})
		function.AddOverride("DependsOn", existing)
		cdk.NewResource(stack, "UpdateRolesWithIDPFunctionOutputs", cdk.ResourceProps{
			Type: "Custom::LambdaCallout",
			Properties: map[string]any{
				"ServiceToken":   function.AttrArn(),
				"region":         cdk.FnRef("AWS::Region"),
				"idpId":          cdk.FnGetAtt(authStack, "Outputs.IdentityPoolId"),
				"authRoleName":   cdk.FnRef(authRoleID),
				"unauthRoleName": cdk.FnRef(unauthRoleID),
			},
		})
	})
	if err != nil {
		return nil, err
	}
	var sections struct{ Resources json.RawMessage }
	if err := json.Unmarshal(template, &sections); err != nil {
		return nil, err
	}
	resources, err := category.Fields(sections.Resources)
	return slices.DeleteFunc(resources, func(r cdk.Field) bool { return slices.Contains(existing, r.Key) }), err
}
