package stepfunctions_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/iam"
	sfn "github.com/cairn-cdk/cairn/aws/stepfunctions"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Flow", cdk.StackProps{})
	greet := sfn.NewPass(stack, "Greet", sfn.PassProps{Parameters: cdk.Object{}.With("to", sfn.JSONPathStringAt("$.name"))})
	machine := sfn.NewStateMachine(stack, "Machine", sfn.StateMachineProps{
		DefinitionBody: sfn.DefinitionBodyFromChainable(greet.Next(sfn.NewSucceed(stack, "Done", sfn.SucceedProps{}))),
	})
	fmt.Println(stack.Resolve(machine.L1().Props.DefinitionString))
	// Output: {"StartAt":"Greet","States":{"Greet":{"Type":"Pass","Parameters":{"to.$":"$.name"},"Next":"Done"},"Done":{"Type":"Succeed"}}}
}

func ExampleNewTask() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Flow", cdk.StackProps{})
	job := sfn.NewTask(stack, "Job", sfn.TaskStateBaseProps{}, sfn.TaskConfig{
		Resource:   "arn:aws:states:::glue:startJobRun",
		Parameters: cdk.Object{}.With("JobName", "nightly"),
		Policies:   []iam.PolicyStatement{{Actions: []string{"glue:StartJobRun"}, Resources: []string{"*"}}},
	})
	machine := sfn.NewStateMachine(stack, "Machine", sfn.StateMachineProps{DefinitionBody: sfn.DefinitionBodyFromChainable(job)})
	fmt.Println(stack.Resolve(machine.L1().Props.DefinitionString))
	// Output: {"StartAt":"Job","States":{"Job":{"End":true,"Type":"Task","Resource":"arn:aws:states:::glue:startJobRun","Parameters":{"JobName":"nightly"}}}}
}

func TestMisspeltErrorName(t *testing.T) {
	retrying := func(name string) *cdk.Stack {
		stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Flow", cdk.StackProps{})
		sfn.NewTask(stack, "Job", sfn.TaskStateBaseProps{}, sfn.TaskConfig{Resource: "arn:aws:states:::glue:startJobRun"}).
			AddRetry(sfn.RetryProps{Errors: []string{name}})
		return stack
	}
	cdktest.ExpectWarning(t, retrying("States.Timout"), "Did you mean States.Timeout?")
	cdktest.ExpectNoWarnings(t, retrying("States.Runtime"))
	cdktest.ExpectNoWarnings(t, retrying("Glue.Timeout"))
}

func TestRefusals(t *testing.T) {
	type scope = cdk.Scope
	type chain = sfn.Chainable
	pass := func(s scope, id string) *sfn.Pass { return sfn.NewPass(s, id, sfn.PassProps{}) }
	sending := func(value any) func(scope) chain {
		return func(s scope) chain {
			return sfn.NewPass(s, "A", sfn.PassProps{Parameters: cdk.Object{}.With("a", value)})
		}
	}
	for words, build := range map[string]func(scope) chain{
		"DefinitionBody is required": func(scope) chain { return nil },
		"given to Next is required":  func(s scope) chain { return pass(s, "A").Next(nil).Next(pass(s, "B")) },
		"already followed":           func(s scope) chain { a := pass(s, "A"); a.Next(pass(s, "B")); return a.Next(pass(s, "C")) },
		"no open end":                func(s scope) chain { return pass(s, "A").Next(sfn.NewFail(s, "B", sfn.FailProps{})).Next(pass(s, "C")) },
		"is also that of":            func(s scope) chain { return pass(s, "A").Next(sfn.NewPass(s, "B", sfn.PassProps{StateName: "A"})) },
		"is used both in":            func(s scope) chain { p := sfn.NewParallel(s, "A", sfn.ParallelProps{}); return p.Branch(p) },
		"within itself":              func(s scope) chain { m := sfn.NewMap(s, "A", sfn.MapProps{}); return m.ItemProcessor(m) },
		"no branch":                  func(s scope) chain { return sfn.NewParallel(s, "A", sfn.ParallelProps{}) },
		"no processor":               func(s scope) chain { return sfn.NewDistributedMap(s, "A", sfn.DistributedMapProps{}) },
		"Time is required":           func(s scope) chain { return sfn.NewWait(s, "A", sfn.WaitProps{}) },
		"StateJSON is required":      func(s scope) chain { return sfn.NewCustomState(s, "A", sfn.CustomStateProps{}) },
		"condition is empty": func(s scope) chain {
			return sfn.NewChoice(s, "A", sfn.ChoiceProps{}).When(sfn.Condition{}, pass(s, "B"))
		},
		"is no JSONPath":   sending(sfn.JSONPathStringAt("id")),
		"joins a JSONPath": sending("id-" + sfn.JSONPathExecutionID),
		"item of a list":   sending([]string{sfn.JSONPathExecutionID}),
		"within a struct":  sending(struct{ ID string }{sfn.JSONPathExecutionID}),
	} {
		t.Run(words, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			stack := cdk.NewStack(app, "S", cdk.StackProps{})
			sfn.NewStateMachine(stack, "Machine", sfn.StateMachineProps{DefinitionBody: sfn.DefinitionBodyFromChainable(build(stack))})
			cdktest.ExpectError(t, app, words)
		})
	}
}
