package root_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/root"
)

func stack(id, service, config, parameters string) root.Nested {
	kind, name, _ := strings.Cut(id, "/")
	return root.Nested{
		Resource:     category.Resource{Category: kind, Name: name, Service: service, Config: []byte(config)},
		LogicalID:    kind + name,
		TemplateFile: "build/" + name + ".json",
		Parameters:   []byte(parameters),
	}
}

func finish(t *testing.T, project category.Project, nested ...root.Nested) (json.RawMessage, error) {
	t.Helper()
	project.Env = "dev"
	base, err := root.Base(project)
	if err != nil {
		t.Fatal(err)
	}
	return root.Finish(base.Template, project, "bucket", nested)
}

// expect compares the value at each dotted path below Resources with JSON text.
func expect(t *testing.T, template json.RawMessage, err error, wants map[string]string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for path, text := range wants {
		var got, want any
		if json.Unmarshal(template, &got) != nil || json.Unmarshal([]byte(text), &want) != nil {
			t.Fatalf("%s: not JSON", path)
		}
		for key := range strings.SplitSeq("Resources."+path, ".") {
			fields, _ := got.(map[string]any)
			got = fields[key]
		}
		if diff := cmp.Diff(got, want); diff != "" {
			t.Errorf("%s (-got +want):\n%s", path, diff)
		}
	}
}

func output(stack, name string) string {
	return fmt.Sprintf(`{"Fn::GetAtt":[%q,"Outputs.%s"]}`, stack, name)
}

func TestNestedStackParameters(t *testing.T) {
	function := stack("function/serve", "Lambda",
		`{"dependsOn":[{"category":"function","resourceName":"layer","attributes":["Arn"],"exports":{"vpc":"SharedVpc"}}]}`,
		`{"list":["a",1000000,true,{}],"size":"small","env":"old"}`)
	function.Resource.EnvParameters = map[string]any{"size": "large"}
	graphQL := stack("api/data", "AppSync", `{"dependsOn":[{"category":"auth","resourceName":"users","attributes":["UserPoolId"]}]}`, "")
	got, err := finish(t, category.Project{}, function, graphQL, stack("function/layer", "LambdaLayer", "{}", ""))
	expect(t, got, err, map[string]string{
		"functionserve.Properties.TemplateURL": `"https://s3.amazonaws.com/bucket/amplify-cfn-templates/function/serve.json"`,
		"functionserve.Properties.Parameters": `{"list":"a,1000000,true,[object Object]","size":"large","env":"dev",
			"vpc":{"Fn::ImportValue":"SharedVpc"},"functionlayerArn":` + output("functionlayer", "Arn") + `}`,
		"apidata.Properties.Parameters": `{"env":"dev"}`,
		"UpdateRolesWithIDPFunction":    "null",
	})
}

func TestIdentityPoolOpensTheRoles(t *testing.T) {
	got, err := finish(t, category.Project{}, stack("auth/users", "Cognito", "{}", `{"identityPoolName":"pool","hostedUI":true}`))
	expect(t, got, err, map[string]string{
		"UpdateRolesWithIDPFunction.DependsOn":                  `["AuthRole","UnauthRole","authusers"]`,
		"UpdateRolesWithIDPFunctionOutputs.Properties.idpId":    output("authusers", "IdentityPoolId"),
		"authusers.Properties.Parameters.hostedUIProviderCreds": `"[]"`,
		"AuthRole.Type": `"AWS::IAM::Role"`,
	})
}

func TestTriggers(t *testing.T) {
	auth := stack("auth/users", "Cognito", `{"dependsOn":[{"category":"function","resourceName":"check","triggerProvider":"Cognito","attributes":["Arn"]}]}`, "")
	auth.Files = map[string]json.RawMessage{"auth-trigger-cloudformation-template.json": []byte(`{"Parameters":{"snsRoleArn":{}}}`)}
	function, arn := stack("function/check", "Lambda", "{}", ""), output("functioncheck", "Arn")

	got, err := finish(t, category.Project{}, auth, function)
	expect(t, got, err, map[string]string{"AuthTriggerCustomLambdaStack": "null", "authusers.Properties.Parameters.functioncheckArn": arn})

	got, err = finish(t, category.Project{Features: map[string]any{"auth.breakcirculardependency": true}}, auth, function)
	const parameters = "AuthTriggerCustomLambdaStack.Properties.Parameters."
	expect(t, got, err, map[string]string{
		"authusers.Properties.Parameters":               `{"env":"dev"}`,
		"AuthTriggerCustomLambdaStack.DependsOn":        `["authusers","functioncheck"]`,
		parameters + "functioncheckArn":                 arn,
		parameters + "functioncheckLambdaExecutionRole": output("functioncheck", "LambdaExecutionRoleArn"),
		parameters + "snsRoleArn":                       output("authusers", "CreatedSNSRole"),
	})
}

func importedAuth() category.Project {
	auth := stack("auth/users", "Cognito", `{"serviceType":"imported"}`, "").Resource
	auth.EnvParameters = map[string]any{"userPoolId": "pool", "webClientId": "web", "authRoleName": "theirs"}
	return category.Project{Resources: []category.Resource{auth}}
}

func TestImportedAuth(t *testing.T) {
	got, err := finish(t, importedAuth(), stack("storage/files", "S3",
		`{"dependsOn":[{"category":"auth","resourceName":"users","attributes":["UserPoolId","AppClientIDWeb"]}]}`,
		`{"authRoleName":{"Ref":"AuthRoleName"},"AuthCognitoUserPoolId":"old","unauthRoleArn":"old"}`))
	expect(t, got, err, map[string]string{"storagefiles.Properties.Parameters": `{"authRoleName":"theirs","AuthCognitoUserPoolId":"pool",
		"authusersUserPoolId":"pool","authusersAppClientIDWeb":"web","env":"dev"}`})
}

func TestBucketsGetEncryptionUnlessTheyHaveIt(t *testing.T) {
	got, err := root.Finish([]byte(`{"Resources":{"Bare":{"Type":"AWS::S3::Bucket"},"Topic":{"Type":"AWS::SNS::Topic"},
		"Own":{"Type":"AWS::S3::Bucket","Properties":{"BucketEncryption":{"Ref":"Mine"}}}}}`), category.Project{}, "bucket", nil)
	expect(t, got, err, map[string]string{
		"Bare.Properties.BucketEncryption.ServerSideEncryptionConfiguration": `[{"ServerSideEncryptionByDefault":{"SSEAlgorithm":"AES256"}}]`,
		"Own.Properties.BucketEncryption":                                    `{"Ref":"Mine"}`,
		"Topic.Properties":                                                   "null",
	})
}

func TestMistakes(t *testing.T) {
	needing := func(name, attribute string) root.Nested {
		return stack("function/serve", "Lambda", fmt.Sprintf(`{"dependsOn":[{"category":"auth","resourceName":%q,"attributes":[%q]}]}`, name, attribute), "")
	}
	for want, nested := range map[string]root.Nested{
		"function/serve: its dependsOn names auth/gone":            needing("gone", "UserPoolId"),
		"Set dev.categories.auth.users.nativeClientId":             needing("users", "AppClientID"),
		"needs the logical ID AuthRole":                            stack("Auth/Role", "", "{}", ""),
		"api/boxes: the service ElasticContainer is not supported": stack("api/boxes", "ElasticContainer", "{}", ""),
	} {
		if _, err := finish(t, importedAuth(), nested); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}
