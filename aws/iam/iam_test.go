package iam_test

import (
	"context"
	"fmt"
	"runtime"
	"testing"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Shop", cdk.StackProps{})
	worker := iam.NewRole(stack, "Worker", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	worker.AddToPolicy(iam.PolicyStatement{Actions: []string{"ses:SendEmail"}, Resources: []string{"*"}})
	grant := worker.GrantPassRole(iam.RoleFromName(stack, "Deployer", "deployer"))

	_, err := app.Synth(context.Background())
	fmt.Println(grant.Success(), err)
	// Output: true <nil>
}

var all = []string{"*"}

func role(s *cdk.Stack) *iam.Role {
	return iam.NewRole(s, "Role", iam.RoleProps{AssumedBy: iam.AnyPrincipal{}})
}

func adding(statement iam.PolicyStatement) func(*cdk.Stack) {
	return func(s *cdk.Stack) { role(s).AddToPolicy(statement) }
}

func trusting(principals ...iam.Principal) func(*cdk.Stack) {
	return func(s *cdk.Stack) {
		role(s).AssumeRolePolicy().AddStatements(iam.PolicyStatement{Actions: all, Principals: principals})
	}
}

func TestRefusals(t *testing.T) {
	for want, build := range map[string]func(*cdk.Stack){
		"is no action":                adding(iam.PolicyStatement{Actions: []string{"GetObject"}, Resources: all}),
		"has no action":               adding(iam.PolicyStatement{}),
		"names no resource":           adding(iam.PolicyStatement{Actions: all}),
		"both Actions and NotActions": adding(iam.PolicyStatement{Actions: all, NotActions: all}),
		"only letters and digits":     adding(iam.PolicyStatement{Sid: "a-b", Actions: all, Resources: all}),
		"names a principal":           adding(iam.PolicyStatement{Actions: all, Principals: []iam.Principal{iam.AnyPrincipal{}}}),
		"names no principal":          trusting(),
		"a principal is nil":          trusting(iam.PrincipalWithConditions{}),
		"Provider is nil":             trusting(iam.SAMLConsolePrincipal{}),
		"no organization's ID":        trusting(iam.OrganizationPrincipal("o-1")),
		"different conditions":        trusting(iam.AnyPrincipal{}, iam.OrganizationPrincipal("o-1234567890")),
		"StarPrincipal beside":        trusting(iam.AnyPrincipal{}, iam.StarPrincipal{}),
		"must name the group S/G":     func(s *cdk.Stack) { trusting(iam.NewGroup(s, "G", iam.GroupProps{}))(s) },
		"AssumedBy is required":       func(s *cdk.Stack) { iam.NewRole(s, "R", iam.RoleProps{}).GrantPassRole(nil) },
		"a service or an account":     func(s *cdk.Stack) { role(s).GrantAssumeRole(iam.ServicePrincipal("sns")) },
		"managed policy is empty":     func(s *cdk.Stack) { iam.NewManagedPolicy(s, "P", iam.ManagedPolicyProps{}) },
		"attached to nobody":          func(s *cdk.Stack) { iam.NewPolicy(s, "P", iam.PolicyProps{}).Name() },
		"two policies named": func(s *cdk.Stack) {
			props := iam.PolicyProps{PolicyName: "a", Roles: []*iam.Role{role(s)}}
			iam.NewPolicy(s, "A", props)
			iam.NewPolicy(s, "B", props)
		},
		"on a mutable role": func(s *cdk.Stack) {
			iam.RoleFromNameWith(s, "R", "r", iam.FromRoleNameOptions{AddGrantsToResources: true})
		},
		"without a Password":  func(s *cdk.Stack) { iam.NewUser(s, "U", iam.UserProps{PasswordResetRequired: new(true)}) },
		"User is required":    func(s *cdk.Stack) { iam.NewAccessKey(s, "K", iam.AccessKeyProps{}) },
		"begin with https://": func(s *cdk.Stack) { iam.NewOIDCProviderNative(s, "O", iam.OIDCProviderNativeProps{URL: "http://a"}) },
		"cannot be read": func(s *cdk.Stack) {
			iam.NewSAMLProvider(s, "P", iam.SAMLProviderProps{MetadataDocument: iam.SAMLMetadataDocumentFromFile("missing.xml")})
		},
	} {
		t.Run(want, func(t *testing.T) {
			stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
			build(stack)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestMistakeInADocumentNamesTheLineThatAddedIt(t *testing.T) {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
	document := &iam.PolicyDocument{}
	cdk.NewResource(stack, "R", cdk.ResourceProps{Type: "A::B::C", Properties: map[string]any{"Policy": document}})
	_, _, line, _ := runtime.Caller(0)
	document.AddStatements(iam.PolicyStatement{Actions: []string{"GetObject"}})
	cdktest.ExpectError(t, stack, fmt.Sprintf("iam_test.go:%d", line+1), "is no action")
}

func TestBadJSONIsRefused(t *testing.T) {
	for _, text := range []string{``, `{} {}`, `{"Statement": [{}]}`, `{"Statement": {"Action": "*", "Conditions": {}}}`, `{"Statement": {"Action": "*", "Principal": "me"}}`} {
		if _, err := iam.PolicyDocumentFromJSON(text); err == nil {
			t.Errorf("PolicyDocumentFromJSON(%q) gave no error", text)
		}
	}
}

func TestCustomOpenIDConnectProvider(t *testing.T) {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
	iam.NewOpenIDConnectProvider(stack, "O", iam.OpenIDConnectProviderProps{URL: "https://a", ClientIDs: []string{"b"}, Thumbprints: []string{"c"}})
	cdktest.FromStack(t, stack).HasResourceProperties("Custom::AWSCDKOpenIdConnectProvider",
		map[string]any{"Url": "https://a", "ClientIDList": []any{"b"}, "ThumbprintList": []any{"c"}})
}
