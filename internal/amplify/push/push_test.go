package push_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"maps"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/push"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

const (
	bucket   = "amplify-shop-dev-1-deployment"
	function = "backend/function/greet/"
	teamInfo = `{"dev": {"awscloudformation": {"StackName": "amplify-shop-dev-1", "DeploymentBucketName": "` + bucket + `", "Region": "eu-west-1",
		"PermissionsBoundaryPolicyArn": "arn:aws:iam::123456789012:policy/fence",
		"StackId": "arn:aws:cloudformation:eu-west-1:123456789012:stack/amplify-shop-dev-1/1"}}, "beta": {}}`
	greetEntry    = `"function": {"greet": {"service": "Lambda", "providerPlugin": "awscloudformation", "build": true}}`
	greetTemplate = `{
		"Parameters": {"env": {"Type": "String"}, "deploymentBucketName": {"Type": "String"}, "s3Key": {"Type": "String"}},
		"Resources": {
			"LambdaExecutionRole": {"Type": "AWS::IAM::Role", "Properties": {"AssumeRolePolicyDocument": {"Statement": [
				{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "lambda.amazonaws.com"}}]}}},
			"LambdaFunction": {"Type": "AWS::Lambda::Function", "Properties": {
				"FunctionName": {"Fn::Sub": "greet-${env}"}, "Handler": "index.handler", "Runtime": "nodejs22.x",
				"Role": {"Fn::GetAtt": ["LambdaExecutionRole", "Arn"]},
				"Code": {"S3Bucket": {"Ref": "deploymentBucketName"}, "S3Key": {"Ref": "s3Key"}}}}},
		"Outputs": {"Name": {"Value": {"Ref": "LambdaFunction"}}, "Code": {"Value": {"Ref": "s3Key"}}}}`
)

// shop is a project with one function, and the target that it is pushed to.
type shop struct {
	*testing.T
	dir    string
	engine *engine.Engine
	target *deploy.Target
}

func newShop(t *testing.T) *shop {
	s := &shop{T: t, dir: t.TempDir(), engine: engine.NewMemory(engine.Options{})}
	s.target = deploy.Local(s.engine, "")
	s.write(map[string]string{
		".config/project-config.json":                   `{"projectName": "shop"}`,
		".config/local-env-info.json":                   `{"envName": "dev"}`,
		"cli.json":                                      `{}`,
		"team-provider-info.json":                       teamInfo,
		"backend/backend-config.json":                   `{` + greetEntry + `}`,
		"backend/tags.json":                             `[{"Key": "user:Stack", "Value": "{project-name}-{project-env}"}]`,
		function + "greet-cloudformation-template.json": greetTemplate,
		function + "custom-policies.json":               `[{"Action": [], "Resource": []}]`,
		function + "src/index.js":                       "first",
		function + "src/package.json":                   `{"dependencies": {"pad": "1"}}`,
		function + "src/node_modules/pad/index.js":      "pad",
	})
	return s
}

func (s *shop) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *shop) write(files map[string]string) {
	for name, content := range files {
		path := filepath.Join(s.dir, "amplify", name)
		s.must(os.MkdirAll(filepath.Dir(path), 0o777))
		s.must(os.WriteFile(path, []byte(content), 0o666))
	}
}

func (s *shop) read(files fs.FS) map[string]string {
	contents := map[string]string{}
	s.must(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		contents[name] = string(content)
		return err
	}))
	return contents
}

func (s *shop) files(folder string) map[string]string {
	return s.read(os.DirFS(filepath.Join(s.dir, folder)))
}

func (s *shop) unzip(archive string) map[string]string {
	s.Helper()
	reader, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	s.must(err)
	return s.read(reader)
}

func (s *shop) object(key string) string {
	s.Helper()
	stacks, err := s.target.List(s.Context(), deploy.Query{})
	s.must(err)
	content, err := stacks[0].Bucket(bucket).Get(s.Context(), key)
	s.must(err)
	return string(content)
}

func (s *shop) prepare() (*push.Push, error) {
	project, err := amplify.Open(s.dir)
	s.must(err)
	if err := push.Check(project); err != nil {
		return nil, err
	}
	backend, err := project.Build(s.Context(), amplify.BuildOptions{InMemory: true})
	s.must(err)
	p, err := push.New(project, backend, s.TempDir())
	if err != nil {
		return nil, err
	}
	return p, p.Connect(s.Context(), s.target)
}

func (s *shop) push() (_ deploy.Outcome, aside string) {
	s.Helper()
	p, err := s.prepare()
	s.must(err)
	s.must(p.Begin())
	_, err = s.target.Deploy(s.Context(), p.Groundwork, deploy.Options{})
	s.must(err)
	results, err := s.target.Deploy(s.Context(), p.Stacks, deploy.Options{})
	s.must(err)
	aside, err = p.Finish(s.Context(), s.target, filepath.Join(s.dir, "state"))
	s.must(err)
	return results[0].Outcome, aside
}

// asAWS reaches the same engine as AWS would be reached.
func (s *shop) asAWS() {
	endpoint := httptest.NewServer(server.New(s.engine))
	s.Cleanup(endpoint.Close)
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": endpoint.URL, "AWS_ACCESS_KEY_ID": "testing", "AWS_SECRET_ACCESS_KEY": "testing", "AWS_PROFILE": "",
		"AWS_CONFIG_FILE": os.DevNull, "AWS_SHARED_CREDENTIALS_FILE": os.DevNull, "AWS_EC2_METADATA_DISABLED": "true",
	} {
		s.Setenv(name, value)
	}
	var err error
	s.target, err = deploy.AWS(s.Context(), "", "eu-west-1")
	s.must(err)
}

type entry struct {
	Service, LastPushTimeStamp         string
	Output, ProviderMetadata, S3Bucket map[string]string
}

func (s *shop) greet() entry {
	s.Helper()
	var meta struct{ Function map[string]entry }
	s.must(json.Unmarshal([]byte(s.files("amplify")["backend/amplify-meta.json"]), &meta))
	return meta.Function["greet"]
}

func (s *shop) same(what string, got, want any) {
	s.Helper()
	if diff := cmp.Diff(got, want); diff != "" {
		s.Errorf("%s (-got +want):\n%s", what, diff)
	}
}

func (s *shop) contains(text string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			s.Errorf("got %s\nwant it to hold %s", text, part)
		}
	}
}

func TestFunctionIsPackagedAndRecorded(t *testing.T) {
	s := newShop(t)
	s.push()
	files, greet := s.files("amplify"), s.greet()
	key := greet.S3Bucket["s3Key"]
	if !regexp.MustCompile(`^amplify-builds/greet-[0-9a-f]{20}-build\.zip$`).MatchString(key) {
		t.Fatalf("s3Key = %q, want amplify-builds/greet-HASH-build.zip", key)
	}
	s.same("the zip", s.unzip(s.object(key)), s.files("amplify/"+function+"src"))
	s.same("dist/latest-build.zip", files[function+"dist/latest-build.zip"], s.object(key))

	const templateKey = "amplify-cfn-templates/function/greet-cloudformation-template.json"
	_, err := time.Parse(time.RFC3339, greet.LastPushTimeStamp)
	s.must(err)
	s.same("the entry of amplify-meta.json", greet, entry{
		Service: "Lambda", LastPushTimeStamp: greet.LastPushTimeStamp,
		Output:           map[string]string{"Name": "greet-dev", "Code": key},
		ProviderMetadata: map[string]string{"logicalId": "functiongreet", "s3TemplateURL": "https://s3.amazonaws.com/" + bucket + "/" + templateKey},
		S3Bucket:         map[string]string{"deploymentBucketName": bucket, "s3Key": key},
	})
	s.contains(files["backend/amplify-meta.json"], `"AuthRoleArn": "arn:aws:iam::123456789012:role/amplify-shop-dev-1-authRole"`, `"Region": "eu-west-1"`)
	s.contains(s.object(templateKey), `"PermissionsBoundary": "arn:aws:iam::123456789012:policy/fence"`)
	s.contains(s.object("root-cloudformation-stack.json"), templateKey, key)

	record := s.files("amplify/#current-cloud-backend")
	delete(record, ".cairn-local")
	s.same("the files of #current-cloud-backend", slices.Sorted(maps.Keys(record)), []string{
		"amplify-meta.json", "awscloudformation/build/root-cloudformation-stack.json", "backend-config.json",
		"function/greet/custom-policies.json", "function/greet/greet-cloudformation-template.json",
		"function/greet/src/index.js", "function/greet/src/package.json", "tags.json",
	})
	s.same("the record's amplify-meta.json", record["amplify-meta.json"], files["backend/amplify-meta.json"])
	s.same("Studio's amplify-meta.json", s.object("studio-backend/amplify-meta.json"), record["amplify-meta.json"])
	record["cli.json"] = "{}"
	s.same("#current-cloud-backend.zip", s.unzip(s.object("#current-cloud-backend.zip")), record)
	s.same("team-provider-info.json after a local push", files["team-provider-info.json"], teamInfo)
}

func TestOnlyChangesArePushed(t *testing.T) {
	s := newShop(t)
	s.push()
	before, first := s.files("amplify"), s.greet()
	s.must(os.Chtimes(filepath.Join(s.dir, "amplify", function, "src/index.js"), time.Time{}, time.Unix(1e9, 0)))
	outcome, _ := s.push()
	s.same("a second push", outcome, deploy.Unchanged)
	s.same("the project", s.files("amplify"), before)

	s.write(map[string]string{function + "src/index.js": "second"})
	s.push()
	s.same("the deployed code", s.unzip(s.object(s.greet().Output["Code"]))["index.js"], "second")
	s.same("the code to roll back to", s.unzip(s.object(first.Output["Code"]))["index.js"], "first")

	s.write(map[string]string{function + "greet-cloudformation-template.json": strings.Replace(greetTemplate, "greet-", "hello-", 1)})
	s.push()
	s.same("the name after a change of the nested template alone", s.greet().Output["Name"], "hello-dev")
}

func TestLocalPushSparesTheRecordOfAWS(t *testing.T) {
	for name, localFirst := range map[string]bool{"from the start": false, "written over a local one": true} {
		t.Run(name, func(t *testing.T) {
			s := newShop(t)
			if localFirst {
				s.push()
			}
			s.write(map[string]string{"backend/amplify-meta.json": `{"providers": {}}`, "#current-cloud-backend/tags.json": "[]"})
			before := s.files("amplify/#current-cloud-backend")
			_, aside := s.push()
			s.same("where the record went", aside, filepath.Join(s.dir, "state", "amplify", "dev"))
			s.same("#current-cloud-backend", s.files("amplify/#current-cloud-backend"), before)
			s.same("amplify-meta.json", s.files("amplify")["backend/amplify-meta.json"], `{"providers": {}}`)
			s.contains(s.files("state/amplify/dev")["backend/amplify-meta.json"], "greet-dev")
		})
	}
}

func TestPushToAWS(t *testing.T) {
	s := newShop(t)
	local := s.target
	s.asAWS()
	remote := s.target
	_, err := s.prepare()
	s.contains(message(err), "amplify-shop-dev-1, does not exist", "amplify init")

	s.target = local
	s.push()
	s.target = remote
	s.write(map[string]string{function + "src/index.js": "second"})
	s.push()
	files := s.files("amplify")
	var compact bytes.Buffer
	s.must(json.Compact(&compact, []byte(files["team-provider-info.json"])))
	s.contains(compact.String(), `{"dev":{"awscloudformation":{"StackName"`,
		`"categories":{"function":{"greet":{"deploymentBucketName":"`+bucket+`","s3Key":"`+s.greet().Output["Code"]+`"}}}},"beta":{}}`)
	s.same("the mark of a local record", files["#current-cloud-backend/.cairn-local"], "")
	outcome, _ := s.push()
	s.same("a second push", outcome, deploy.Unchanged)
	s.same("the record", s.files("amplify")["backend/amplify-meta.json"], files["backend/amplify-meta.json"])

	s.write(map[string]string{"team-provider-info.json": strings.ReplaceAll(teamInfo, "123456789012", "210987654321")})
	_, err = s.prepare()
	s.contains(message(err), "is in account 210987654321")
}

func TestSocialProvidersNeedCredentialsOnAWS(t *testing.T) {
	s := newShop(t)
	inputs := func(scopes string) map[string]string {
		return map[string]string{
			"backend/backend-config.json": `{"auth": {"users": {"service": "Cognito", "providerPlugin": "awscloudformation"}}}`,
			"backend/auth/users/cli-inputs.json": `{"version": "1", "cognitoConfig": {"resourceName": "users", "resourceNameTruncated": "users",
				"authSelections": "userPoolOnly", "userPoolName": "users", "serviceName": "Cognito", "mfaConfiguration": "OFF", "mfaTypes": ["SMS Text Message"],
				"requiredAttributes": ["email"], "autoVerifiedAttributes": ["email"], "passwordPolicyMinLength": 8, "passwordPolicyCharacters": [],
				"emailVerificationSubject": "Code", "emailVerificationMessage": "Code {####}", "userpoolClientRefreshTokenValidity": 30,
				"sharedId": "1", "smsVerificationMessage": "{####}", "smsAuthenticationMessage": "{####}", "userpoolClientGenerateSecret": false,
				"userpoolClientLambdaRole": "role", "hostedUI": true, "hostedUIDomainName": "shop", "authProvidersUserPool": ["Google"],
				"hostedUIProviderMeta": "[{\"ProviderName\":\"Google\",\"authorize_scopes\":\"` + scopes + `\"}]"}}`,
		}
	}
	s.write(inputs("openid"))
	s.push()
	s.asAWS()
	_, err := s.prepare()
	s.must(err)
	s.write(inputs("openid email"))
	_, err = s.prepare()
	s.contains(message(err), "auth/users: its social providers have changed")
}

func TestCustomPolicies(t *testing.T) {
	s := newShop(t)
	s.write(map[string]string{function + "custom-policies.json": `[{"Action": ["s3:GetObject"], "Resource": ["arn:aws:s3:::b-${env}/*"]}]`})
	s.push()
	s.contains(strings.Join(strings.Fields(s.object("amplify-cfn-templates/function/greet-cloudformation-template.json")), ""),
		`{"Action":["s3:GetObject"],"Effect":"Allow","Resource":[{"Fn::Sub":["arn:aws:s3:::b-${env}/*",{"env":{"Ref":"env"}}]}]}`)
}

func TestGraphQLBuildIsUploaded(t *testing.T) {
	s := newShop(t)
	s.write(map[string]string{
		"backend/backend-config.json": `{"api": {"gql": {"service": "AppSync", "providerPlugin": "awscloudformation", "output": {"authConfig": {}}}}}`,
		"backend/api/gql/build/cloudformation-template.json": `{
			"Parameters": {"env": {"Type": "String"}, "S3DeploymentBucket": {"Type": "String"}, "S3DeploymentRootKey": {"Type": "String"}},
			"Resources": {"Todo": {"Type": "AWS::CloudFormation::Stack", "Properties": {
				"TemplateURL": {"Fn::Sub": "https://s3.amazonaws.com/${S3DeploymentBucket}/${S3DeploymentRootKey}/stacks/Todo.json"}}}},
			"Outputs": {"Topic": {"Value": {"Fn::GetAtt": ["Todo", "Outputs.Name"]}}}}`,
		"backend/api/gql/build/stacks/Todo.json": `{"Resources": {"T": {"Type": "AWS::SNS::Topic"}}, "Outputs": {"Name": {"Value": "todos"}}}`,
		"backend/api/gql/build/resolvers/a.vtl":  "{}",
	})
	s.push()
	files := s.files("amplify/#current-cloud-backend")
	var parameters struct{ S3DeploymentRootKey string }
	s.must(json.Unmarshal([]byte(files["api/gql/build/parameters.json"]), &parameters))
	s.same("a resolver", s.object(parameters.S3DeploymentRootKey+"/resolvers/a.vtl"), "{}")
	s.contains(files["amplify-meta.json"], `"Topic": "todos"`, `"authConfig"`)
}

func TestRefusals(t *testing.T) {
	runtime := func(name string) string { return strings.Replace(greetTemplate, "nodejs22.x", name, 1) }
	const template, config = function + "greet-cloudformation-template.json", "backend/backend-config.json"
	for want, files := range map[string]map[string]string{
		"function/greet: these dependencies are not installed: @a/b": {function + "src/package.json": `{"dependencies": {"@a/b": "1", "pad": "1"}}`},
		"does not build code for the runtime java21":                 {template: runtime("java21")},
		"its Pipfile has requests":                                   {template: runtime("python3.13"), function + "Pipfile": "[dev-packages]\nx = 1\n[packages]\nsrc = {}\nrequests = \"*\""},
		"build script amplify:greet":                                 {"../package.json": `{"scripts": {"amplify:greet": "tsc"}}`},
		"function secrets in Parameter Store, and it has TOKEN":      {function + "function-parameters.json": `{"secretNames": ["TOKEN"]}`},
		"function/lib: cairn does not package Lambda layers":         {config: `{"function": {"lib": {"service": "LambdaLayer"}}}`},
		"hosting/site: cairn does not push hosting":                  {config: `{"hosting": {"site": {"providerPlugin": "awscloudformation"}}}`},
		"the hook amplify/hooks/pre-push.sh":                         {"hooks/pre-push.sh": ""},
		"entry 1 needs an Action and a Resource":                     {function + "custom-policies.json": `[{"Action": ["s3:*"]}]`},
		"the value of a has an unknown variable":                     {"backend/tags.json": `[{"Key": "a", "Value": "{nope}"}]`},
	} {
		t.Run(want, func(t *testing.T) {
			s := newShop(t)
			s.write(files)
			before := s.files(".")
			_, err := s.prepare()
			s.contains(message(err), want)
			s.same("the project", s.files("."), before)
		})
	}
}

func message(err error) string {
	if err == nil {
		return "no error"
	}
	return err.Error()
}
