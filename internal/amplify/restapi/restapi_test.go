package restapi_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/amplify/category"
	"github.com/cairn-cdk/cairn/internal/amplify/restapi"
)

func request(name, paths string) category.Request {
	api := category.Resource{Category: "api", Name: name, Service: "API Gateway", Dir: name, Inputs: []byte(`{"version":1,"paths":{` + paths + `}}`)}
	auth := category.Resource{Category: "auth", Name: "users", Service: "Cognito"}
	return category.Request{Resource: api, Project: category.Project{Env: "dev", Resources: []category.Resource{auth, api}}}
}

func path(name, permissions string) string {
	return fmt.Sprintf(`%q:{"lambdaFunction":"serve","permissions":{%s}}`, name, permissions)
}

// at follows keys and indexes through decoded or raw JSON.
func at(t *testing.T, value any, steps ...any) any {
	t.Helper()
	if raw, ok := value.(json.RawMessage); ok {
		if err := json.Unmarshal(raw, &value); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range steps {
		if key, ok := step.(string); ok {
			fields, _ := value.(map[string]any)
			value = fields[key]
		} else {
			value = value.([]any)[step.(int)]
		}
	}
	return value
}

// allowed returns the method and path of each ARN in a policy, or nil if there is no such policy.
func allowed(t *testing.T, stack *category.Stack, id string) (requests []string) {
	t.Helper()
	if at(t, stack.Template, "Resources", id) == nil {
		return nil
	}
	for _, arn := range at(t, stack.Template, "Resources", id, "Properties", "PolicyDocument", "Statement", 0, "Resource").([]any) {
		parts := at(t, arn, "Fn::Join", 1).([]any)
		requests = append(requests, parts[len(parts)-1].(string))
	}
	return requests
}

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(got, want); diff != "" {
		t.Errorf("%s (-got +want):\n%s", what, diff)
	}
}

func TestBuild(t *testing.T) {
	stack, err := restapi.API{}.Build(t.Context(), request("shop",
		path("/", `"setting":"open"`)+","+path("/items/{itemId}", `"setting":"private","groups":{"Staff":["update"]}`)))
	if err != nil {
		t.Fatal(err)
	}
	signed := map[string]bool{}
	for name, item := range at(t, stack.Template, "Resources", "shop", "Properties", "Body", "paths").(map[string]any) {
		signed[name] = at(t, item, "x-amazon-apigateway-any-method", "security") != nil
	}
	equal(t, "paths that need a signature", signed, map[string]bool{"/": false, "/{proxy+}": false, "/items/{itemId}": true, "/items/{itemId}/{proxy+}": true})
	const policy = "StaffGroupitemsitemdPolicy"
	equal(t, "the group's requests", allowed(t, stack, policy), []string{"/PUT/items/*", "/PATCH/items/*", "/PUT/items/*/*", "/PATCH/items/*/*"})
	deployment := "DeploymentAPIGWshop" + stack.HashMarker
	equal(t, "members", stack.Members, []category.Member{
		{Path: []string{"restApi"}, LogicalID: "shop", Shared: [][]string{
			{"body", "paths", "*", "options", "responses", "200"},
			{"body", "paths", "*", "options", "x-amazon-apigateway-integration", "responses", "default"},
		}},
		{Path: []string{"policies"}},
		{Path: []string{"policies", "/items/{itemId}", "groups", "Staff"}, LogicalID: policy},
		{Path: []string{"deploymentResource"}, LogicalID: deployment},
	})
	equal(t, "what the deployment waits for", at(t, stack.Template, "Resources", deployment, "DependsOn"),
		[]any{"shopDefault4XXResponse" + stack.HashMarker, "shopDefault5XXResponse" + stack.HashMarker})
}

func TestAdminQueries(t *testing.T) {
	r := request("AdminQueries", path("/{proxy+}", `"setting":"private","auth":["read"]`))
	stack, err := restapi.API{}.Build(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	body := at(t, stack.Template, "Resources", "AdminQueries", "Properties", "Body")
	equal(t, "security", at(t, body, "paths", "/{proxy+}", "x-amazon-apigateway-any-method", "security", 0, "Cognito", 0), "aws.cognito.signin.user.admin")
	equal(t, "user pool", at(t, body, "securityDefinitions", "Cognito", "x-amazon-apigateway-authorizer", "providerARNs", 0, "Fn::Join", 1, 5, "Ref"), "authusersUserPoolId")
	if policies, err := restapi.AuthStack(r.Project); policies != nil || err != nil {
		t.Errorf("AuthStack = %v, %v; want none", policies, err)
	}
}

func TestBadInputs(t *testing.T) {
	const group = `"setting":"private","groups":{"Staff":["read"]}`
	for want, paths := range map[string]string{
		`write "/a"`:                       path("a", `"setting":"open"`),
		"lambdaFunction is missing":        `"/a":{"permissions":{"setting":"open"}}`,
		`permissions.setting is "public"`:  path("/a", `"setting":"public"`),
		`permissions.guest holds "list"`:   path("/a", `"setting":"protected","guest":["list"]`),
		"must be an array":                 path("/a", `"setting":"private","auth":"read"`),
		"logical ID StaffGroupabPolicy":    path("/a/b", group) + "," + path("/ab", group),
		"the project has no auth resource": path("/a", group),
	} {
		t.Run(want, func(t *testing.T) {
			r := request("shop", paths)
			if strings.Contains(want, "no auth") {
				r.Project.Resources = nil
			}
			_, err := restapi.API{}.Build(t.Context(), r)
			if got := fmt.Sprint(err); !strings.Contains(got, want) || !strings.Contains(got, "cli-inputs.json") {
				t.Errorf("error = %s, want the file and %q", got, want)
			}
		})
	}
}

func TestAuthStack(t *testing.T) {
	project := request("shop", path("/z/{id}", `"setting":"protected","auth":["delete","read","update","create"],"guest":["read"]`)+","+
		path("/a", `"setting":"private","auth":["create"]`)).Project
	project.Resources = append(project.Resources, request("status", path("/", `"setting":"open"`)).Resource)
	stack, err := restapi.AuthStack(project)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "signed-in users", allowed(t, stack, "PolicyAPIGWAuth1"), []string{"/*/z/*/*", "/*/z/*", "/POST/a/*", "/POST/a"})
	equal(t, "guests", allowed(t, stack, "PolicyAPIGWUnauth1"), []string{"/GET/z/*/*", "/GET/z/*"})
	equal(t, "an open API's parameter", at(t, stack.Parameters, "status", "Fn::GetAtt"), []any{"apistatus", "Outputs.ApiId"})
}

// Each length is the longest second path that Amplify keeps in the policy of the first.
func TestLongPoliciesSplitWhereAmplifySplitsThem(t *testing.T) {
	const read = `"setting":"private","auth":["read"]`
	for first, longest := range map[string]int{"/abcd": 2873, "/abc/{itemId}": 2872, "/": 2877} {
		for length, want := range map[int]int{longest: 0, longest + 1: 2} {
			stack, err := restapi.AuthStack(request("shop", path(first, read)+","+path("/"+strings.Repeat("x", length-1), read)).Project)
			if err != nil {
				t.Fatal(err)
			}
			if got := len(allowed(t, stack, "PolicyAPIGWAuth2")); got != want {
				t.Errorf("after %s, a path of %d characters leaves %d ARNs to a second policy, want %d", first, length, got, want)
			}
		}
	}
}

func migrate(t *testing.T, r category.Request, files map[string]string) (*category.Migration, error) {
	t.Helper()
	r.Resource.Dir, r.Resource.Inputs = t.TempDir(), nil
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(r.Resource.Dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return restapi.API{}.Migrate(t.Context(), r)
}

func TestMigrate(t *testing.T) {
	const template = "shop-cloudformation-template.json"
	got, err := migrate(t, request("shop", ""), map[string]string{template: "{}", "notes.json": "{}", "api-params.json": `{"paths":[
		{"name":"/z","lambdaFunction":"serve","privacy":{"open":true}},
		{"name":"/b","lambdaFunction":"serve","privacy":{"protected":true,"auth":["/PUT","/PATCH","/GET"],"unauth":"r"}},
		{"name":"/c","lambdaFunction":"serve","privacy":{"private":true,"userPoolGroups":{"Staff":"rw"}}}]}`})
	if err != nil {
		t.Fatal(err)
	}
	want := request("shop", strings.Join([]string{
		path("/z", `"setting":"open"`),
		path("/b", `"setting":"protected","auth":["update","read"],"guest":["read"]`),
		path("/c", `"setting":"private","groups":{"Staff":["create","read","update","delete"]}`),
	}, ","))
	equal(t, "inputs", string(got.Inputs), string(want.Resource.Inputs))
	equal(t, "old template", got.OldTemplate, template)
	equal(t, "obsolete files", got.Obsolete, []string{"api-params.json", template})
}

func TestMigrateAdminQueries(t *testing.T) {
	const template = "admin-queries-cloudformation-template.json"
	r := request("AdminQueries", path("/{proxy+}", `"setting":"private","auth":["create","read","update","delete"]`))
	r.Resource.DependsOn = []category.Dependency{{Category: "auth", Name: "users"}, {Category: "function", Name: "serve"}}
	got, err := migrate(t, r, map[string]string{template: "{}"})
	if err != nil {
		t.Fatal(err)
	}
	if string(got.Inputs) != string(r.Resource.Inputs) || !slices.Contains(got.Obsolete, template) {
		t.Errorf("inputs = %s, obsolete = %q; want %s and the template", got.Inputs, got.Obsolete, r.Resource.Inputs)
	}
}

func TestMigrateRefusesWhatItWouldLose(t *testing.T) {
	for want, paths := range map[string]string{
		"privacy.auth holds /HEAD":  `{"name":"/a","lambdaFunction":"f","privacy":{"auth":["/HEAD"]}}`,
		"privacy.unauth is w":       `{"name":"/a","lambdaFunction":"f","privacy":{"unauth":"w"}}`,
		"is there twice":            `{"name":"/a","lambdaFunction":"f"},{"name":"/a","lambdaFunction":"g"}`,
		"paths is missing or empty": "",
	} {
		_, err := migrate(t, request("shop", ""), map[string]string{"api-params.json": `{"paths":[` + paths + `]}`})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("error = %v, want %q", err, want)
		}
	}
}
