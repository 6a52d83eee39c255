package plan_test

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/token"
)

func TestWarnMangledToken(t *testing.T) {
	const cdk = "${Token[TOKEN.3003]}"
	own := token.Make(token.Stored, "0123abcd")
	cases := map[string]warnCase{
		"number":         {after: warnApp(warnFunction("F", "V: -3.7763091794175052e+289")), want: "App/F"},
		"cairn's number": {after: warnApp(warnFunction("F", fmt.Sprint("V: ", token.Number(7)+1))), want: "App/F"},
		"key":            {after: warnApp(warnFunction("F", "TOKEN_TOKEN_12_URL: v")), want: "App/F"},
		"output":         {after: []warnStack{{name: "App", template: warnResources() + "Outputs: {O: {Value: '" + cdk[3:] + "'}}"}}, want: "App"},
	}
	for want, texts := range map[string][]string{
		"App/F": {
			strings.ToLower(cdk), strings.ToUpper(cdk), cdk[3:], cdk[9:], cdk[14:], cdk[:8], cdk[:5], cdk[:10] + "-logs", url.QueryEscape(cdk),
			base64.StdEncoding.EncodeToString([]byte("a" + cdk)), "#{Token[TOKEN.12]}", "${token[aws.accountid.4]}", "--Token-TOKEN-3003--",
			"port -1.8881545897087e+289", strings.ToLower(own), own[:12], url.QueryEscape(own),
		},
		"": {
			"user=${user} token=${token} first=${tokens[0]}", "${token[0]} ${Token[key]}", `{"weights":[1.5]}`, ",443]}", `{"a":[b.c-1]}`,
			"token-1", "6.02e+23", "${TOKEN}",
		},
	} {
		for _, text := range texts {
			cases[text] = warnCase{after: warnApp(warnFunction("F", fmt.Sprintf("V: %q", text))), want: want}
		}
	}
	checkWarnCases(t, "mangled-token", cases)
}

func TestWarnPlaintextSecret(t *testing.T) {
	user := func(password string) string {
		return warnResource("R", "AWS::IAM::User", "LoginProfile: {PasswordResetRequired: true, Password: "+password+"}")
	}
	secret := func(properties string) string { return warnResource("R", "AWS::SecretsManager::Secret", properties) }
	project := func(variable string) string {
		return warnResource("R", "AWS::CodeBuild::Project", "ServiceRole: r, Artifacts: {Type: NO_ARTIFACTS}, Source: {Type: NO_SOURCE, BuildSpec: x}, "+
			"Environment: {Type: LINUX_CONTAINER, ComputeType: BUILD_GENERAL1_SMALL, Image: i, EnvironmentVariables: [{"+variable+"}]}")
	}
	cases := map[string]warnCase{
		"default of a parameter": {want: "App/R", after: []warnStack{{
			name: "App", template: warnResources(warnFunction("R", "V: {Ref: P}")) + "Parameters: {P: {Type: String, NoEcho: true, Default: " + warnSecret + "}}",
		}}},
		"branch not taken": {after: []warnStack{{
			name: "App", template: warnResources(user("{'Fn::If': [Never, "+warnSecret+", {Ref: Filler}]}")) + "Conditions: {Never: {'Fn::Equals': [a, b]}}",
		}}},
	}
	for want, resources := range map[string]map[string]string{
		"App/R": {
			"password":       user(warnSecret),
			"joined":         user("{'Fn::Join': ['', [a, " + warnSecret + "]]}"),
			"secret string":  secret("SecretString: " + warnSecret),
			"secret's field": secret(`SecretString: {'Fn::Sub': '{"host": "${Filler}", "pin": "` + warnSecret + `"}'}`),
			"variable":       warnFunction("R", "STRIPE_API_KEY: "+warnSecret),
			"generated look": warnFunction("R", "SLACK_TOKEN: "+warnSecret),
			"URL":            warnFunction("R", "DB: 'postgres://shop:"+warnSecret+"@db/shop'"),
			"name and value": project("Name: DB_PASSWORD, Value: " + warnSecret),
			"SSM parameter":  warnResource("R", "AWS::SSM::Parameter", "Type: String, Name: /db/password, Value: "+warnSecret),
		},
		"": {
			"dynamic reference": user("'{{resolve:secretsmanager:login}}'"),
			"generated":         secret(`GenerateSecretString: {SecretStringTemplate: '{"username": "shop"}', GenerateStringKey: password}`),
			"only references":   secret(`SecretString: {'Fn::Sub': '{"username": "shop", "key": "${Filler}"}'}`),
			"names of secrets":  warnFunction("R", "DB_SECRET: shop-db-v2, PASSWORD: /shop/password, API_KEY: 'arn:aws:ssm:::parameter/k', PASSWORD_NAME: db"),
			"switch":            warnFunction("R", "ALLOW_EMPTY_PASSWORD: 'yes', TOKEN: {Ref: Filler}"),
			"URL with a gap":    warnFunction("R", "DB: 'postgres://shop:${PASSWORD}@db:5432/a@b'"),
			"stored variable":   project("Name: DB_PASSWORD, Type: SECRETS_MANAGER, Value: login"),
		},
	} {
		for name, resource := range resources {
			cases[name] = warnCase{after: warnApp(resource), want: want}
		}
	}
	checkWarnCases(t, "plaintext-secret", cases)
}
