package ecr_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/ecr"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Registry", cdk.StackProps{})
	images := ecr.NewRepository(stack, "Images", ecr.RepositoryProps{LifecycleRules: []ecr.LifecycleRule{{MaxImageCount: 50}}})
	ci := iam.NewRole(stack, "Ci", iam.RoleProps{AssumedBy: iam.ServicePrincipal("codebuild.amazonaws.com")})
	fmt.Println(images.GrantPullPush(ci).Success())
	// Output: true
}

func TestLookup(t *testing.T) {
	const arn = "arn:aws:ecr:eu-west-1:111122223333:repository/shop/api"
	const key = "cc-api-provider:account=111122223333:exactIdentifier=shop/api:propertiesToReturn.0=Arn:region=eu-west-1:typeName=AWS$:$:ECR$:$:Repository"
	for want, context := range map[string]map[string]any{"shop/api": {key: []any{map[string]any{"Arn": arn}}}, "DUMMY_ARN": nil} {
		app := cdk.NewApp(cdk.AppProps{Context: context})
		stack := cdk.NewStack(app, "S", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
		for id, options := range map[string]ecr.RepositoryLookupOptions{"ByName": {RepositoryName: "shop/api"}, "ByARN": {RepositoryARN: arn}} {
			if got := ecr.RepositoryFromLookup(stack, id, options).Name(); got != want {
				t.Errorf("%s: name = %q, want %q", id, got, want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	type build = func(s *cdk.Stack)
	with := func(props ecr.RepositoryProps) build {
		return func(s *cdk.Stack) { ecr.NewRepository(s, "R", props) }
	}
	rules := func(rules ...ecr.LifecycleRule) build { return with(ecr.RepositoryProps{LifecycleRules: rules}) }
	for want, build := range map[string]build{
		"lower-case letters":                with(ecr.RepositoryProps{RepositoryName: "Shop"}),
		"is not deleted with its stack":     with(ecr.RepositoryProps{EmptyOnDelete: new(true)}),
		"ExclusionFilters is 0":             with(ecr.RepositoryProps{ImageTagMutability: ecr.TagMutabilityMutableWithExclusion}),
		"cannot go with ImageTagMutability": with(ecr.RepositoryProps{ImageTagMutabilityExclusionFilters: make([]ecr.ImageTagMutabilityExclusionFilter, 1)}),
		"exactly one of MaxImageAge":        rules(ecr.LifecycleRule{}),
		"MaxImageAge is 1h":                 rules(ecr.LifecycleRule{MaxImageAge: time.Hour}),
		"does not fit its lists":            rules(ecr.LifecycleRule{TagStatus: ecr.TagStatusTagged, MaxImageCount: 1}),
		"number of wildcards":               rules(ecr.LifecycleRule{TagPatternList: []string{"*****"}, MaxImageCount: 1}),
		"two lifecycle rules":               rules(ecr.LifecycleRule{MaxImageCount: 1}, ecr.LifecycleRule{MaxImageCount: 2}),
		"must come last":                    rules(ecr.LifecycleRule{MaxImageCount: 1, RulePriority: 1}, ecr.LifecycleRule{MaxImageCount: 2, RulePriority: 2, TagStatus: ecr.TagStatusUntagged}),
		"RepositoryARN is required":         func(s *cdk.Stack) { ecr.RepositoryFromLookup(s, "R", ecr.RepositoryLookupOptions{}) },
		"the grantee is required":           func(s *cdk.Stack) { ecr.RepositoryFromName(s, "R", "shop").GrantPull(nil) },
		"AddLifecycleRule":                  func(s *cdk.Stack) { ecr.RepositoryFromName(s, "R", "shop").AddLifecycleRule(ecr.LifecycleRule{}) },
		"the name cannot be read from it": func(s *cdk.Stack) {
			ecr.RepositoryFromARN(s, "R", cdk.NewParameter(s, "P", cdk.ParameterProps{}).ValueAsString())
		},
		"RepositoryEncryptionAES256": func(s *cdk.Stack) {
			ecr.NewRepository(s, "R", ecr.RepositoryProps{Encryption: ecr.RepositoryEncryptionAES256, EncryptionKey: kms.NewKey(s, "K", kms.KeyProps{})})
		},
		"lacks an action or a principal": func(s *cdk.Stack) {
			ecr.NewRepository(s, "R", ecr.RepositoryProps{}).AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"ecr:*"}})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
