package local_test

import (
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/aws/ssm"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/local"
)

// linked has a queue in Data, which Api may read.
func linked(reads bool) local.App {
	return local.App{Build: func(app *cdk.App) {
		data, api := cdk.NewStack(app, "Data", cdk.StackProps{}), cdk.NewStack(app, "Api", cdk.StackProps{})
		api.AddDependency(data, "may read the queue")
		queue := sqs.NewQueue(data, "Queue", sqs.QueueProps{})
		value := "none"
		if reads {
			value = queue.ARN()
		}
		ssm.NewStringParameter(api, "Queue", ssm.StringParameterProps{StringValue: value})
	}, Props: cdk.AppProps{Context: map[string]any{"@aws-cdk/core:defaultCrossStackReferences": "strong"}}}
}

func TestAssertSafe(t *testing.T) {
	t.Parallel()
	nothing := func(*cdk.Stack) {}
	saved := t.TempDir()
	released := cdk.NewApp(cdk.AppProps{OutDir: saved})
	shop("id").Build(released)
	if _, err := released.Synth(t.Context()); err != nil {
		t.Fatal(err)
	}
	acknowledged := shop("number")
	acknowledged.Project = project(t, map[string]string{"cdk.json": `{"acknowledged": [{"rule": "data-loss", "reason": "only test orders"}]}`})
	pair := local.App{Build: func(app *cdk.App) {
		shop("id").Build(app)
		oneStack(cdk.StackProps{}, nothing).Build(app)
	}}
	withoutAPI, onlyShop := linked(false), pair
	withoutAPI.Build = func(app *cdk.App) {
		sqs.NewQueue(cdk.NewStack(app, "Data", cdk.StackProps{}), "Queue", sqs.QueueProps{})
	}
	onlyShop.Stacks = []string{"Shop"}

	for name, test := range map[string]struct {
		before, after local.App
		want          []string
	}{
		"update in place":          {nested(time.Minute), nested(time.Hour), nil},
		"new reference":            {linked(false), linked(true), nil},
		"dropped stack of no data": {linked(false), withoutAPI, nil},
		"stack that is not chosen": {pair, onlyShop, nil},
		"saved and the same":       {local.App{Assembly: saved}, shop("id"), nil},
		"saved and replaced":       {local.App{Assembly: saved}, shop("number"), []string{"lose the data of Shop/Orders/Resource", "KeySchema"}},
		"acknowledged loss":        {shop("id"), acknowledged, []string{"lose the data of Shop/Orders", "only test orders"}},
		"export in use":            {linked(true), linked(false), []string{"would fail", "export-in-use"}},
		"renamed stack": {oneStack(cdk.StackProps{}, nothing), oneStack(cdk.StackProps{StackName: "T"}, nothing),
			[]string{"lose the data of S/Base/Resource, as it no longer has the stack S"}},
		"dropped nested stack": {nested(time.Minute), shop("id"), []string{"lose the data of Prod/Api/Jobs/Queue"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantFailure(t, func(r testing.TB) {
				equal(t, "safe", local.AssertSafe(r, test.before, test.after), test.want == nil)
			}, test.want...)
			wantFailure(t, func(r testing.TB) {
				equal(t, "safe in an account", local.NewAccount(r).AssertSafe(test.before, test.after), test.want == nil)
			}, test.want...)
		})
	}
}

func TestAssertSafeAmongOutsiders(t *testing.T) {
	t.Parallel()
	reading := func(name string) local.App {
		return showing(cdk.StackProps{}, func(s *cdk.Stack) string { return ssm.ValueForStringParameter(s, name) })
	}
	local.AssertSafe(t, reading("/old"), reading("/old"))
	wantFailure(t, func(t testing.TB) { local.AssertSafe(t, reading("/old"), reading("/new")) }, "would fail", "/new")

	account := local.NewAccount(t)
	account.Deploy(shop("id")) // Another app's table is not this one's to lose.
	account.PutParameter(local.StoredParameter{Name: "/old", Value: "1"})
	account.PutParameter(local.StoredParameter{Name: "/new", Value: "2"})
	account.AssertSafe(reading("/old"), reading("/new"))
	equal(t, "deployed value", account.Output("S", "Out"), "1")
}

func TestPlanAgreesWithTheDeployment(t *testing.T) {
	t.Parallel()
	account := local.NewAccount(t)
	account.Deploy(linked(true))
	equal(t, "changes", account.Plan(linked(true)).Changes, nil)

	plan := account.Plan(linked(false))
	if plan.Succeeds || len(plan.Findings) != 1 || len(plan.Changes) != 1 {
		t.Fatalf("want one error and one change:\n%s", plan)
	}
	found, change := plan.Findings[0], plan.Changes[0]
	equal(t, "finding", []string{found.Rule, string(found.Severity), found.Stack}, []string{"export-in-use", string(local.SeverityError), "Data"})
	equal(t, "change", change, local.Change{
		Place: account.Resource("Api/Queue").Place, Type: "AWS::SSM::Parameter", Action: local.ActionUpdate, Properties: []string{"Value"},
	})
	wantError(t, account.TryDeploy(linked(false)), "in use by Api")
	wantError(t, account.TryDestroy("Data"), "in use by Api")
	account.Destroy()
}
