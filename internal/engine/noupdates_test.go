package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestWhatCountsAsAnUpdate(t *testing.T) {
	const declared = "Parameters: {P: {Type: String, Default: x}}"
	other, plain := topic("B", ""), topic("A", "DisplayName: !Ref P")
	for name, c := range map[string]struct {
		body    string
		tags    []engine.Tag
		changes bool
	}{
		"other text":          {body: yaml(other, topic("A", "DisplayName: x"))},
		"top-level metadata":  {body: yaml(plain, other, declared, "Metadata: {a: b}")},
		"unused mapping":      {body: yaml(plain, other, declared, "Mappings: {M: {a: {b: c}}}")},
		"unused condition":    {body: yaml(plain, other, declared, never)},
		"unused parameter":    {body: yaml(plain, other, "Parameters: {P: {Type: String, Default: x}, Q: {Type: String, Default: q}}")},
		"description":         {body: yaml(plain, other, declared, "Description: new")},
		"DependsOn":           {body: yaml(plain, topic("B", "", "DependsOn: A"), declared)},
		"resource metadata":   {body: yaml(plain, topic("B", "", "Metadata: {a: b}"), declared), changes: true},
		"new default":         {body: yaml(plain, other, "Parameters: {P: {Type: String, Default: z}}"), changes: true},
		"output":              {body: yaml(plain, other, declared, "Outputs: {O: {Value: v}}"), changes: true},
		"stack tag":           {body: yaml(plain, other, declared), tags: []engine.Tag{{Key: "k", Value: "v"}}, changes: true},
		"DeletionPolicy":      {body: yaml(plain, topic("B", "", "DeletionPolicy: Retain"), declared), changes: true},
		"UpdateReplacePolicy": {body: yaml(plain, topic("B", "", "UpdateReplacePolicy: Retain"), declared), changes: true},
	} {
		t.Run(name, func(t *testing.T) {
			a := newAccount(t, engine.Options{})
			a.create("S", yaml(plain, other, declared))
			proposed := a.propose(engine.CreateChangeSetInput{StackName: "S", TemplateBody: c.body, Tags: c.tags})
			err := errorOf(a.UpdateStack(engine.UpdateStackInput{StackName: "S", TemplateBody: c.body, Tags: c.tags}))
			if c.changes {
				a.check(err)
				a.equal(proposed.ExecutionStatus, "AVAILABLE")
				a.equal(len(proposed.Changes) == 0, name == "output")
				return
			}
			a.refused(err, "No updates are to be performed.")
			a.equal(proposed.Status+" "+proposed.ExecutionStatus, "FAILED UNAVAILABLE")
			a.contains(proposed.StatusReason, "didn't contain changes")
		})
	}
}

func TestParameterLeftOutTakesItsDefault(t *testing.T) {
	a, body := newAccount(t, engine.Options{}), yaml(topic("A", "DisplayName: !Ref P"), "Parameters: {P: {Type: String, Default: x}}")
	a.create("S", body, valueOfP("given"))
	a.refused(a.tryUpdate("S", body, engine.Parameter{ParameterKey: "P", UsePreviousValue: new(true)}), "No updates")
	a.update("S", body)
	a.equal(a.property("S", "A", "DisplayName"), "x")
}
