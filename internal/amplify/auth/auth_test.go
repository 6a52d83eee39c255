package auth_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/amplify/auth"
	"github.com/cairn-cdk/cairn/internal/amplify/category"
)

const defaults = `{
	"authSelections": "identityPoolAndUserPool", "resourceName": "users", "resourceNameTruncated": "shop1a", "sharedId": "1a",
	"identityPoolName": "ids", "allowUnauthenticatedIdentities": false, "userPoolName": "pool",
	"autoVerifiedAttributes": ["email"], "requiredAttributes": ["email"], "mfaConfiguration": "OFF", "mfaTypes": ["SMS Text Message"],
	"smsAuthenticationMessage": "{####}", "smsVerificationMessage": "{####}",
	"emailVerificationSubject": "Hello", "emailVerificationMessage": "{####}",
	"passwordPolicyMinLength": 8, "passwordPolicyCharacters": [],
	"userpoolClientGenerateSecret": false, "userpoolClientRefreshTokenValidity": 30, "userpoolClientLambdaRole": "role"
}`

// request returns a Cognito resource with the default inputs and changes, in which null removes a key.
// Old projects have no feature flags.
func request(t *testing.T, changes string, old bool) category.Request {
	t.Helper()
	var config map[string]json.RawMessage
	for _, text := range []string{defaults, changes} {
		if err := json.Unmarshal([]byte(text), &config); err != nil {
			t.Fatal(err)
		}
	}
	maps.DeleteFunc(config, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
	inputs, err := json.Marshal(map[string]any{"version": "1", "cognitoConfig": config})
	if err != nil {
		t.Fatal(err)
	}
	resource := category.Resource{Category: "auth", Name: "users", Service: "Cognito", Dir: t.TempDir(), Inputs: inputs}
	return category.Request{Resource: resource, Project: category.Project{
		Env:       "dev",
		Features:  map[string]any{"auth.useenabledmfas": !old, "auth.breakcirculardependency": !old},
		Resources: []category.Resource{resource},
	}}
}

func build(t *testing.T, c category.Category, r category.Request) *category.Stack {
	t.Helper()
	stack, err := c.Build(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	for _, member := range stack.Members {
		if member.LogicalID != "" && at(t, stack.Template, "Resources."+member.LogicalID) == "null" {
			t.Errorf("member %v names %s, which is not in the template", member.Path, member.LogicalID)
		}
	}
	return stack
}

// at returns the JSON at a dotted path, with sorted keys; "null" if there is none.
func at(t *testing.T, document json.RawMessage, path string) string {
	t.Helper()
	var value any
	if err := json.Unmarshal(document, &value); err != nil {
		t.Fatal(err)
	}
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		value = object[key]
	}
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func check(t *testing.T, document json.RawMessage, want map[string]string) {
	t.Helper()
	for path, want := range want {
		if got := at(t, document, path); got != want {
			t.Errorf("%s = %s, want %s", path, got, want)
		}
	}
}

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestCognito(t *testing.T) {
	const pool, client, identities = "Resources.UserPool.Properties.", "Resources.UserPoolClientWeb.Properties.", "Resources.IdentityPool.Properties."
	for name, test := range map[string]struct {
		changes string
		old     bool
		want    map[string]string
	}{
		"defaults": {`{}`, false, map[string]string{
			"Resources.SNSRole":                            `null`,
			"Parameters.mfaTypes":                          `{"Type":"CommaDelimitedList"}`,
			pool + "Policies.PasswordPolicy.MinimumLength": `{"Ref":"passwordPolicyMinLength"}`,
			client + "ClientName":                          `"shop1a_app_clientWeb"`,
		}},
		"user pool only": {`{"authSelections": "userPoolOnly", "identityPoolName": null}`, false, map[string]string{
			"Resources.IdentityPool": `null`, "Outputs.UserPoolId.Value": `{"Ref":"UserPool"}`,
		}},
		"identity pool only": {`{"authSelections": "identityPoolOnly", "authProviders": ["www.amazon.com"], "amazonAppId": "a"}`, false, map[string]string{
			"Resources.UserPool": `null`, identities + "SupportedLoginProviders": `{"www.amazon.com":{"Ref":"amazonAppId"}}`,
		}},
		"aliases are verified": {`{"aliasAttributes": ["preferred_username", "phone_number"]}`, false, map[string]string{
			pool + "AutoVerifiedAttributes": `["email","phone_number"]`,
		}},
		"MFA": {`{"mfaConfiguration": "ON", "mfaTypes": ["TOTP", "SMS Text Message"]}`, false, map[string]string{
			pool + "EnabledMfas": `["SMS_MFA","SOFTWARE_TOKEN_MFA"]`, "Resources.UserPool.DependsOn": `["SNSRole"]`, "Resources.MFALambda": `null`,
		}},
		"MFA in an old project": {`{"mfaConfiguration": "ON", "mfaTypes": ["TOTP"]}`, true, map[string]string{
			pool + "EnabledMfas": `null`, "Resources.MFALambdaInputs.DependsOn": `["MFALogPolicy"]`,
		}},
		"SMS alone in an old project": {`{"mfaConfiguration": "OPTIONAL"}`, true, map[string]string{
			"Resources.MFALambdaInputs.Properties.totpEnabled": `false`,
		}},
		"hosted UI": {`{"hostedUI": true, "hostedUIDomainName": "d", "hostedUIProviderMeta": "[{\"ProviderName\":\"Google\"}]",
			"oAuthMetadata": "{\"CallbackURLs\":[\"app://in\"]}"}`, false, map[string]string{
			client + "SupportedIdentityProviders":         `["Google","COGNITO"]`,
			client + "CallbackURLs":                       `["app://in"]`,
			"Parameters.hostedUIProviderCreds.Default":    `"[]"`,
			"Resources.HostedUICustomResourceInputs.Type": `"Custom::LambdaCallout"`,
		}},
		"audiences": {`{"authProviders": ["accounts.google.com"], "audiences": ["a", "b"]}`, false, map[string]string{
			"Resources.OpenIdLambdaInputs.Properties.clientIdList": `"a,b"`, identities + "SupportedLoginProviders": `null`,
		}},
		"verification link": {`{"verificationBucketName": "b"}`, false, map[string]string{
			"Resources.CustomMessageConfirmationBucket.DeletionPolicy": `"Retain"`,
		}},
		"triggers in an old project": {`{"triggers": {"PreSignup": ["custom"], "PostConfirmation": ["add-to-group"]}}`, true, map[string]string{
			pool + "LambdaConfig.PreSignUp":                         `{"Ref":"functionusersPreSignupArn"}`,
			"Resources.usersPostConfirmationAddToGroupCognito.Type": `"AWS::IAM::Policy"`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			check(t, build(t, auth.Cognito{}, request(t, test.changes, test.old)).Template, test.want)
		})
	}
}

func TestTriggersBeforeCreateAuthChallengeAreReported(t *testing.T) {
	stack := build(t, auth.Cognito{}, request(t, `{"triggers": {"PreSignup": [], "CreateAuthChallenge": []}}`, true))
	check(t, stack.Template, map[string]string{"Resources.UserPool.Properties.LambdaConfig.PreSignUp": `null`})
	if len(stack.Warnings) != 1 || !strings.Contains(stack.Warnings[0], "PreSignup") {
		t.Errorf("warnings = %q, want one about PreSignup", stack.Warnings)
	}
}

func TestTriggersAreAttachedAgainWhenThePoolChanges(t *testing.T) {
	nonce := func(changes string) string {
		stack := build(t, auth.Cognito{}, request(t, `{"triggers": {"PreSignup": ["custom"]}`+changes+`}`, false))
		got := at(t, stack.Files["auth-trigger-cloudformation-template.json"], "Resources.CustomAuthTriggerResource.Properties.nonce")
		if stack.HashMarker == "" || !strings.Contains(got, stack.HashMarker) {
			t.Errorf("nonce = %s, want one that follows the overridden template", got)
		}
		return got
	}
	first := nonce("")
	if got := nonce(""); got != first {
		t.Errorf("nonce of the same project = %s, want %s", got, first)
	}
	if nonce(`, "passwordPolicyMinLength": 9`) == first {
		t.Error("the nonce did not change with a parameter")
	}
}

func TestEnvironmentValuesStayOutOfTheBuild(t *testing.T) {
	r := request(t, `{"hostedUIProviderMeta": "[]"}`, false)
	r.Resource.EnvParameters = map[string]any{"hostedUIProviderCreds": `[{"client_secret":"hunter2"}]`, "googleClientId": "hunter2"}
	stack := build(t, auth.Cognito{}, r)
	check(t, stack.Template, map[string]string{
		"Parameters.hostedUIProviderCreds": `{"NoEcho":true,"Type":"String"}`,
		"Outputs.GoogleWebClient.Value":    `{"Ref":"googleClientId"}`,
	})
	if strings.Contains(string(stack.Template)+string(stack.Parameters), "hunter2") {
		t.Error("the build holds a value of the environment")
	}
}

func TestWrongInputs(t *testing.T) {
	for changes, want := range map[string]string{
		`{"authSelections": "both"}`:                `authSelections cannot be "both"`,
		`{"autoVerifiedAttributes": ["EMAIL"]}`:     `autoVerifiedAttributes cannot be "EMAIL"`,
		`{"mfaTypes": ["Email"]}`:                   `mfaTypes cannot be "Email"`,
		`{"requiredAttributes": "email"}`:           "requiredAttributes",
		`{"userPoolName": null}`:                    "userPoolName is missing",
		`{"authProviders": ["graph.facebook.com"]}`: "facebookAppId is missing",
		`{"oAuthMetadata": "{hunter2"}`:             "oAuthMetadata is wrong",
		`{"hostedUIProviderMeta": "[{}]"}`:          "no ProviderName",
		`{"triggers": ["PreSignup"]}`:               "triggers is wrong",
		`{"triggers": {"PreSignin": []}}`:           "triggers.PreSignin is not a trigger",
	} {
		_, err := auth.Cognito{}.Build(t.Context(), request(t, changes, false))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "cli-inputs.json") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: error = %v, want the file and %q", changes, err, want)
		}
	}
}

func groupsRequest(t *testing.T, changes, precedence string) category.Request {
	t.Helper()
	r := request(t, changes, false)
	r.Resource = category.Resource{Category: "auth", Name: "userPoolGroups", Dir: t.TempDir()}
	write(t, r.Resource.Dir, "user-pool-group-precedence.json", precedence)
	return r
}

func TestGroups(t *testing.T) {
	const precedence = `[{"groupName": "Old"}, {"groupName": "site-admins", "precedence": 7,
		"customPolicies": [{"PolicyName": "p", "PolicyDocument": {"Statement": []}}]}]`
	t.Run("the list decides", func(t *testing.T) {
		stack := build(t, auth.Groups{}, groupsRequest(t, `{"userPoolGroupList": ["New", "site-admins"]}`, precedence))
		check(t, stack.Template, map[string]string{
			"Resources.OldGroup":                                `null`,
			"Resources.siteadminsGroup.Properties.Precedence":   `2`,
			"Resources.siteadminsGroupRole.Properties.Policies": `[{"PolicyDocument":{"Statement":[]},"PolicyName":"p"}]`,
			"Outputs.NewGroupRole.Value":                        `{"Fn::GetAtt":["NewGroupRole","Arn"]}`,
		})
		if len(stack.Warnings) != 2 {
			t.Errorf("warnings = %q, want one for the group and one for the precedence", stack.Warnings)
		}
	})
	t.Run("no list and no identity pool", func(t *testing.T) {
		stack := build(t, auth.Groups{}, groupsRequest(t, `{"authSelections": "userPoolOnly", "identityPoolName": null}`, precedence))
		check(t, stack.Template, map[string]string{"Resources.siteadminsGroup.Properties.Precedence": `7`, "Resources.OldGroupRole": `null`})
	})
	t.Run("names that clash", func(t *testing.T) {
		_, err := auth.Groups{}.Build(t.Context(), groupsRequest(t, `{"userPoolGroupList": ["a-b", "ab"]}`, `[]`))
		if err == nil || !strings.Contains(err.Error(), `"a-b" and "ab"`) {
			t.Errorf("error = %v, want both names", err)
		}
	})
}

func TestMigrate(t *testing.T) {
	r := request(t, `{}`, true)
	write(t, r.Resource.Dir, "users-cloudformation-template.yml", "")
	write(t, r.Resource.Dir, "override.ts", "")
	write(t, r.Resource.Dir, "parameters.json", `{"userPoolName": "p", "hostedUIProviderCreds": "secret", "dependsOn": [], "triggers": "{\"PreSignup\": [\"custom\"]}"}`)
	got, err := auth.Cognito{}.Migrate(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	check(t, got.Inputs, map[string]string{"version": `"1"`, "cognitoConfig": `{"triggers":{"PreSignup":["custom"]},"userPoolName":"p"}`})
	want := []string{"parameters.json", "users-cloudformation-template.yml"}
	if diff := cmp.Diff(slices.Sorted(slices.Values(got.Obsolete)), want); diff != "" {
		t.Errorf("obsolete files (-got +want):\n%s", diff)
	}
	if got.OldTemplate != want[1] {
		t.Errorf("old template = %q, want %q", got.OldTemplate, want[1])
	}
}
