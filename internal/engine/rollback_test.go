package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestFailureAndRollback(t *testing.T) {
	rules{
		"a failed create deletes what it made, and the failed resource": func(a *account) {
			a.reach(engine.RollbackComplete)
			a.equal(a.reached("S", engine.DeleteComplete), "B A")
			a.equal(len(a.resources()), 0)
		},
		"a resource that cannot be deleted can be retained": func(a *account) {
			a.check(a.InjectFault(engine.Fault{StackName: "S", LogicalID: "A", Action: engine.ActionDelete, Times: 5}))
			a.check(a.tryCreate("S", yaml(topic("A", ""), broken("B"))))
			a.is("S", engine.RollbackFailed)
			a.is(a.destroy("S"), engine.DeleteFailed)
			id := a.destroy("S", "A")
			a.is(id, engine.DeleteComplete)
			a.equal(a.history(id, "A"), "DELETE_SKIPPED")
			faults, err := a.Faults()
			a.check(err)
			a.equal(faults[0].Times, 3)
			a.check(a.ClearFaults())
			a.create("S", yaml(topic("A", "")))
			a.is(a.destroy("S"), engine.DeleteComplete)
		},
		"a failed update restores the template, parameters and resources": func(a *account) {
			const declared = "Parameters: {P: {Type: String, Default: new}}"
			body := yaml(topic("A", "DisplayName: !Ref P"), topic("B", ""), declared)
			a.create("S", body, valueOfP("old"))
			before := a.resources()
			a.updateRollsBack(yaml(topic("A", "DisplayName: !Ref P"), topic("B", "TopicName: b"), topic("C", ""), broken("D"), declared), "[D]")
			a.equal(a.resources(), before)
			a.equal(*a.stack("S").Parameters[0].ParameterValue, "old")
			out, err := a.GetTemplate(engine.GetTemplateInput{StackName: "S"})
			a.check(err)
			a.equal(out.TemplateBody, body)
		},
		"disabled rollback keeps what succeeded, until RollbackStack": func(a *account) {
			a.reach(engine.UpdateFailed)
			a.equal(a.property("S", "A", "DisplayName"), "x")
			a.check(errorOf(a.RollbackStack(engine.RollbackStackInput{StackName: "S"})))
			a.is("S", engine.UpdateRollbackComplete)
			a.equal(a.property("S", "A", "DisplayName"), nil)
		},
		"RollbackStack with no stable state deletes the resources": func(a *account) {
			a.reach(engine.CreateFailed)
			a.equal(len(a.resources()), 1)
			a.check(errorOf(a.RollbackStack(engine.RollbackStackInput{StackName: "S"})))
			a.equal(len(a.resources()), 0)
		},
		"disabled rollback refuses a replacement": func(a *account) {
			a.create("S", yaml(topic("A", "")))
			a.check(errorOf(a.UpdateStack(engine.UpdateStackInput{StackName: "S", TemplateBody: yaml(topic("A", "TopicName: a")), DisableRollback: true})))
			a.is("S", engine.UpdateFailed)
			a.contains(a.reasons("S"), "Replacement type updates not supported")
		},
		"a rollback continues": func(a *account) {
			a.reach(engine.UpdateRollbackFailed)
			a.check(errorOf(a.ContinueUpdateRollback(engine.ContinueUpdateRollbackInput{StackName: "S"})))
			a.is("S", engine.UpdateRollbackComplete)
			a.equal(a.property("S", "A", "DisplayName"), nil)
		},
		"only a resource whose rollback failed can be skipped": func(a *account) {
			a.reach(engine.UpdateRollbackFailed)
			a.refused(errorOf(a.ContinueUpdateRollback(engine.ContinueUpdateRollbackInput{StackName: "S", ResourcesToSkip: []string{"B"}})), "cannot be skipped")
			a.check(errorOf(a.ContinueUpdateRollback(engine.ContinueUpdateRollbackInput{StackName: "S", ResourcesToSkip: []string{"A"}})))
			a.equal(a.member("S", "A").ResourceStatus, engine.UpdateComplete)
			a.equal(a.property("S", "A", "DisplayName"), "x")
		},
		"termination protection covers nested stacks": func(a *account) {
			a.create("S", yaml(a.nested("Child", yaml(topic("A", "")))))
			a.check(errorOf(a.UpdateTerminationProtection(engine.UpdateTerminationProtectionInput{StackName: "S", EnableTerminationProtection: true})))
			for _, name := range []string{"S", a.member("S", "Child").PhysicalResourceId} {
				a.refused(errorOf(a.DeleteStack(engine.DeleteStackInput{StackName: name})), "TerminationProtection is enabled")
				a.is(name, engine.CreateComplete)
			}
		},
		"a stack policy is enforced on update": func(a *account) {
			a.create("S", yaml(topic("A", "")))
			set := func(body string) error {
				return errorOf(a.SetStackPolicy(engine.SetStackPolicyInput{StackName: "S", StackPolicyBody: body}))
			}
			const modify = `{"Effect": "Allow", "Action": "Update:Modify", "Principal": "*", "Resource": "*"}`
			a.refused(set(modify), "Invalid stack policy")
			a.check(set(`{"Statement": [` + modify + `]}`))
			a.update("S", yaml(topic("A", "DisplayName: x")))
			a.updateRollsBack(yaml(topic("A", "TopicName: a")), "Update:Replace")
			a.updateRollsBack(yaml(topic("B", "")), "Update:Delete")
		},
	}.run(t)
}
