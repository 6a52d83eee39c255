package local_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/local"
)

var elsewhere = cdk.Environment{Account: "111122223333", Region: "eu-west-1"}

// oneStack is an app with the stack S, which has a queue besides what fill adds.
func oneStack(props cdk.StackProps, fill func(*cdk.Stack)) local.App {
	return local.App{Build: func(app *cdk.App) {
		stack := cdk.NewStack(app, "S", props)
		sqs.NewQueue(stack, "Base", sqs.QueueProps{})
		fill(stack)
	}}
}

func showing(props cdk.StackProps, value func(*cdk.Stack) string) local.App {
	return oneStack(props, func(s *cdk.Stack) { cdk.NewOutput(s, "Out", cdk.OutputProps{Value: value(s)}) })
}

func project(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(got, want); diff != "" {
		t.Errorf("%s (-got +want):\n%s", what, diff)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q in it", err, want)
	}
}

func nested(timeout time.Duration) local.App {
	return local.App{Build: func(app *cdk.App) {
		stack := cdk.NewStack(cdk.NewStage(app, "Prod", cdk.StageProps{Env: elsewhere}), "Api", cdk.StackProps{})
		dead := sqs.NewQueue(stack, "Dead", sqs.QueueProps{QueueName: "dead"})
		sqs.NewQueue(cdk.NewNestedStack(stack, "Jobs", cdk.NestedStackProps{}), "Queue", sqs.QueueProps{
			VisibilityTimeout: &timeout, DeadLetterQueue: &sqs.DeadLetterQueue{Queue: dead, MaxReceiveCount: 3},
		})
	}}
}

func TestResourcesAreFoundByEveryName(t *testing.T) {
	t.Parallel()
	account := local.NewAccount(t)
	account.Deploy(nested(time.Minute))

	dead := account.Resource("Prod/Api/Dead")
	equal(t, "place", dead.Place, local.Place{Stack: "Prod-Api", Env: elsewhere, LogicalID: dead.LogicalID, Path: "Prod/Api/Dead/Resource"})
	for _, name := range []string{dead.Path, dead.LogicalID, "Prod-Api/" + dead.LogicalID, "Prod/Api/" + dead.LogicalID} {
		equal(t, name, account.Resource(name), dead)
	}
	equal(t, "nested queue", account.Resource("Prod/Api/Jobs/Queue").Properties, map[string]any{
		"VisibilityTimeout": "60",
		"RedrivePolicy":     map[string]any{"deadLetterTargetArn": "arn:aws:sqs:eu-west-1:111122223333:dead", "maxReceiveCount": "3"},
	})
	equal(t, "resources", len(account.Resources()), 2)
	equal(t, "topics", len(account.Resources("AWS::SNS::Topic")), 0)
	equal(t, "stacks", account.Stacks(), []local.Stack{account.Stack("Prod-Api")})
	equal(t, "by path", account.Stack("Prod/Api").Env, elsewhere)
}

func TestFaultInANestedStackRollsBack(t *testing.T) {
	t.Parallel()
	account := local.NewAccount(t)
	account.Deploy(nested(time.Minute))
	account.InjectFault(local.Fault{Resource: "Prod/Api/Jobs/Queue", Action: local.ActionUpdate, Times: 2, Message: "throttled"})
	wantError(t, account.TryDeploy(nested(time.Hour)), "throttled")
	if status := account.Stack("Prod/Api").Status; !strings.HasPrefix(status, "UPDATE_ROLLBACK") {
		t.Errorf("the stack is %s, want it rolled back", status)
	}
	equal[any](t, "timeout", account.Resource("Prod/Api/Jobs/Queue").Properties["VisibilityTimeout"], "60")
}

func TestFailedDeletionCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	account := local.NewAccount(t)
	account.Deploy(shop("id"))
	account.InjectFault(local.Fault{Resource: "Shop/Packing", Action: local.ActionDelete, Message: "denied"})
	wantError(t, account.TryDestroy("Shop"), "denied")
	equal(t, "status", account.Stack("Shop").Status, "DELETE_FAILED")
	account.Destroy()
	equal(t, "stacks", len(account.Stacks()), 0)
	equal(t, "the retained table's stack", account.Resources()[0].Stack, "")
}

func TestParameters(t *testing.T) {
	t.Parallel()
	app := local.App{Parameters: map[string]string{"Size": "small", "B:Size": "large"}, Build: func(app *cdk.App) {
		for _, id := range []string{"A", "B"} {
			stack := cdk.NewStack(app, id, cdk.StackProps{})
			sqs.NewQueue(stack, "Queue", sqs.QueueProps{})
			cdk.NewParameter(stack, "Size", cdk.ParameterProps{})
			cdk.NewOutput(stack, "Out", cdk.OutputProps{Value: cdk.FnRef("Size")})
		}
	}}
	account := local.NewAccount(t)
	account.Deploy(app)
	app.Parameters, app.Stacks = map[string]string{"Size": "tiny"}, []string{"A"}
	account.Deploy(app)
	app.Parameters, app.Stacks = nil, nil
	account.Deploy(app)
	equal(t, "sizes", account.Output("A", "Out")+" "+account.Output("B", "Out"), "tiny large")
	wantError(t, local.NewAccount(t).TryDeploy(app), "Size")
}

func TestLookups(t *testing.T) {
	t.Parallel()
	app := showing(cdk.StackProps{Env: elsewhere}, func(s *cdk.Stack) string {
		return s.AvailabilityZones()[0] + " " + ssm.ValueFromLookup(s, "/tier")
	})
	account := local.NewAccount(t)
	check := func(want string) {
		t.Helper()
		account.Deploy(app)
		if got := account.Output("S", "Out"); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	check("eu-west-1a made-up-")
	account.PutParameter(local.StoredParameter{Name: "/tier", Value: "gold", Env: elsewhere})
	check("eu-west-1a gold")
	app.Project = project(t, map[string]string{"cdk.json": "{}",
		"cdk.context.json": `{"ssm:account=111122223333:parameterName=/tier:region=eu-west-1": "saved"}`})
	check("eu-west-1a saved")
	app.Props.Context = map[string]any{"ssm:account=111122223333:parameterName=/tier:region=eu-west-1": "given"}
	check("eu-west-1a given")
	equal(t, "the caller's context", len(app.Props.Context), 1)
}

func TestProjectFlagsMeanWhatTheyDoToTheCommand(t *testing.T) {
	flag := func(s cdk.Scope) string {
		return strconv.FormatBool(cdk.FeatureEnabled(s, "@aws-cdk/aws-iam:minimizePolicies"))
	}
	for _, key := range []string{"team", "@aws-cdk/core:checkSecretUsage", "@aws-cdk/core:bootstrapQualifier", "@aws-cdk/core:stackResourceLimit", "@aws-cdk/core:permissionsBoundary"} {
		t.Run(key, func(t *testing.T) {
			context, _ := json.Marshal(map[string]any{key: nil})
			app := showing(cdk.StackProps{}, func(s *cdk.Stack) string { return flag(s) })
			app.Project = project(t, map[string]string{"cdk.json": `{"context": ` + string(context) + `}`})
			account := local.NewAccount(t)
			account.Deploy(app)
			t.Setenv("CDK_CONTEXT_JSON", string(context))
			equal(t, "flag", account.Output("S", "Out"), flag(cdk.NewApp(cdk.AppProps{})))
		})
	}
}

func TestAWSConfigurationIsNotRead(t *testing.T) {
	broken := filepath.Join(project(t, map[string]string{"config": "[broken"}), "config")
	for name, value := range map[string]string{
		"AWS_CONFIG_FILE": broken, "AWS_SHARED_CREDENTIALS_FILE": broken, "AWS_PROFILE": "absent",
		"AWS_REGION": "eu-north-1", "AWS_ENDPOINT_URL": "::", "AWS_EC2_METADATA_DISABLED": "true",
	} {
		t.Setenv(name, value)
	}
	account := local.NewAccount(t)
	account.Deploy(shop("id"))
	equal(t, "environment", account.Stack("Shop").Env, cdk.Environment{Account: "123456789012", Region: "us-east-1"})
}

func TestMistakesEndTheTest(t *testing.T) {
	t.Parallel()
	deploying := func(change func(*local.App)) func(*local.Account) {
		return func(a *local.Account) {
			app := shop("id")
			change(&app)
			_ = a.TryDeploy(app)
		}
	}
	asked := 0
	for want, mistake := range map[string]func(*local.Account){
		"either Build or Assembly":  deploying(func(app *local.App) { app.Assembly = "cdk.out" }),
		"manifest.json":             deploying(func(app *local.App) { *app = local.App{Assembly: "absent"} }),
		"cannot change an Assembly": deploying(func(app *local.App) { *app = local.App{Assembly: "x", Props: cdk.AppProps{FlagDefaults: "legacy"}} }),
		"Props.OutDir":              deploying(func(app *local.App) { app.Props.OutDir = "out" }),
		"folder that has cdk.json":  deploying(func(app *local.App) { app.Project = "absent" }),
		"no stacks":                 deploying(func(app *local.App) { app.Build = func(*cdk.App) {} }),
		`no stack matches "Shp"`:    deploying(func(app *local.App) { app.Stacks = []string{"Shp"} }),
		`a parameter "Size"`:        deploying(func(app *local.App) { app.Parameters = map[string]string{"Size": "1"} }),
		"account_test.go:": func(a *local.Account) {
			a.Deploy(oneStack(cdk.StackProps{}, func(s *cdk.Stack) { sqs.NewQueue(s, "Base", sqs.QueueProps{}) }))
		},
		"still makes new lookups": func(a *local.Account) {
			a.Plan(showing(cdk.StackProps{Env: a.Env()}, func(s *cdk.Stack) string {
				asked++
				return ssm.ValueFromLookup(s, "/p"+strconv.Itoa(asked))
			}))
		},
		"is a SecureString": func(a *local.Account) {
			a.PutParameter(local.StoredParameter{Name: "/key", Value: "v", Secure: true})
			a.Plan(showing(cdk.StackProps{Env: a.Env()}, func(s *cdk.Stack) string { return ssm.ValueFromLookup(s, "/key") }))
		},
		"the deployment failed:\nS: Parameter SsmParameterValueabsent": func(a *local.Account) {
			a.Deploy(showing(cdk.StackProps{}, func(s *cdk.Stack) string { return ssm.ValueForStringParameter(s, "/absent") }))
		},
		"termination protection": func(a *local.Account) {
			a.Deploy(oneStack(cdk.StackProps{TerminationProtection: true}, func(*cdk.Stack) {}))
			a.Destroy()
		},
		"cannot be stored":                func(a *local.Account) { a.PutParameter(local.StoredParameter{}) },
		"There are: Shop\n":               func(a *local.Account) { a.Stack("Shp") },
		"It has: QueueArn":                func(a *local.Account) { a.Output("Shop", "Url") },
		"There are: Shop/Orders/Resource": func(a *local.Account) { a.Resource("Shop/Order") },
		`no stack matches "Other"`:        func(a *local.Account) { _ = a.TryDestroy("Other") },
		`the action "replace"`: func(a *local.Account) {
			a.InjectFault(local.Fault{Resource: "Shop/Orders", Action: local.ActionReplace})
		},
		"had no effect": func(a *local.Account) {
			a.InjectFault(local.Fault{Resource: "Shop/Orders", Action: local.ActionUpdate})
		},
		"neither in the app nor deployed": func(a *local.Account) {
			a.InjectFault(local.Fault{Resource: "Shop/Order", Action: local.ActionUpdate})
			_ = a.TryDeploy(shop("id"))
		},
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			wantFailure(t, func(t testing.TB) {
				account := local.NewAccount(t)
				account.Deploy(shop("id"))
				mistake(account)
			}, want)
		})
	}
}
