package engine_test

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestStackStates(t *testing.T) {
	rules{
		"create, update and delete": func(a *account) {
			a.create("S", yaml(topic("A", "")))
			a.equal(a.history("S", "S"), "CREATE_IN_PROGRESS CREATE_COMPLETE")
			a.update("S", yaml(topic("A", "DisplayName: x")))
			a.equal(a.history("S", "S"), "UPDATE_IN_PROGRESS UPDATE_COMPLETE_CLEANUP_IN_PROGRESS UPDATE_COMPLETE")
			a.equal(a.history(a.destroy("S"), "S"), "DELETE_IN_PROGRESS DELETE_COMPLETE")
		},
		"failed create": func(a *account) {
			a.createRollsBack("S", yaml(broken("A")), "failed to create: [A]")
			a.equal(a.history("S", "S"), "CREATE_IN_PROGRESS ROLLBACK_IN_PROGRESS ROLLBACK_COMPLETE")
		},
		"failed update": func(a *account) {
			a.reach(engine.UpdateRollbackComplete)
			a.equal(a.history("S", "S"), "UPDATE_IN_PROGRESS UPDATE_ROLLBACK_IN_PROGRESS UPDATE_ROLLBACK_COMPLETE_CLEANUP_IN_PROGRESS UPDATE_ROLLBACK_COMPLETE")
		},
		"a stack under review takes more change sets, and CreateStack outdates them": func(a *account) {
			first := a.proposeCreate("S", yaml(topic("A", "")))
			a.is("S", engine.ReviewInProgress)
			second := a.propose(engine.CreateChangeSetInput{StackName: "S", ChangeSetName: "other", ChangeSetType: "CREATE", TemplateBody: yaml(topic("B", ""))})
			a.create("S", yaml(topic("C", "")))
			a.equal([]string{second.StackId, a.stack("S").StackId}, []string{first.StackId, first.StackId})
			a.equal(a.changeSet(first.ChangeSetId, false).ExecutionStatus, "OBSOLETE")
		},
		"a deleted stack is read by ID, and frees its name": func(a *account) {
			a.create("S", yaml(topic("A", "")))
			id := a.destroy("S")
			a.refused(errorOf(a.DescribeStacks(engine.DescribeStacksInput{StackName: "S"})), "Stack with id S does not exist")
			a.refused(a.tryUpdate(id, yaml(topic("B", ""))), "is in DELETE_COMPLETE state and can not be updated")
			a.create("S", yaml(topic("A", "")))
			a.is(id, engine.DeleteComplete)
		},
	}.run(t)
}

// reach makes a stack S, with a resource A, that rests in a status.
func (a *account) reach(status engine.Status) {
	a.t.Helper()
	good, bad := yaml(topic("A", "")), yaml(topic("A", "DisplayName: x"), broken("B", "DependsOn: A"))
	switch status {
	case engine.ReviewInProgress:
		a.proposeCreate("S", good)
	case engine.CreateFailed:
		a.check(errorOf(a.CreateStack(engine.CreateStackInput{StackName: "S", TemplateBody: bad, DisableRollback: new(true)})))
	case engine.RollbackFailed:
		a.fail("A", engine.ActionDelete, 0)
		fallthrough
	case engine.RollbackComplete:
		a.check(a.tryCreate("S", bad))
	default:
		a.create("S", good)
	}
	switch status {
	case engine.UpdateComplete:
		a.update("S", yaml(topic("A", "DisplayName: x")))
	case engine.UpdateFailed:
		a.check(errorOf(a.UpdateStack(engine.UpdateStackInput{StackName: "S", TemplateBody: bad, DisableRollback: true})))
	case engine.UpdateRollbackFailed:
		a.fail("A", engine.ActionUpdate, 1)
		fallthrough
	case engine.UpdateRollbackComplete:
		a.check(a.tryUpdate("S", bad))
	case engine.DeleteFailed:
		a.fail("A", engine.ActionDelete, 0)
		a.destroy("S")
	case engine.ImportRollbackFailed:
		a.fail("X", engine.ActionDelete, 0)
		fallthrough
	case engine.ImportRollbackComplete:
		a.fail("Y", engine.ActionCreate, 0)
		fallthrough
	case engine.ImportComplete:
		a.check(a.CreateBucket("bucket-x"))
		a.check(a.CreateBucket("bucket-y"))
		a.execute(a.propose(importOf(good+keptBucket("X", "bucket-x")+"\n"+keptBucket("Y", "bucket-y"), bucketImport("X", "bucket-x"), bucketImport("Y", "bucket-y"))))
	default:
	}
	a.is("S", status)
}

func TestWhatEachStateAllows(t *testing.T) {
	next := yaml(topic("A", "DisplayName: next"))
	remove := func(in engine.DeleteStackInput) func(*account) error {
		in.StackName = "S"
		return func(a *account) error { return errorOf(a.DeleteStack(in)) }
	}
	calls := map[string]func(a *account) error{
		"create": func(a *account) error { return a.tryCreate("S", next) },
		"update": func(a *account) error { return a.tryUpdate("S", next) },
		"update without rollback": func(a *account) error {
			return errorOf(a.UpdateStack(engine.UpdateStackInput{StackName: "S", TemplateBody: next, DisableRollback: true}))
		},
		"roll back": func(a *account) error { return errorOf(a.RollbackStack(engine.RollbackStackInput{StackName: "S"})) },
		"continue": func(a *account) error {
			return errorOf(a.ContinueUpdateRollback(engine.ContinueUpdateRollbackInput{StackName: "S"}))
		},
		"cancel": func(a *account) error {
			return errorOf(a.CancelUpdateStack(engine.CancelUpdateStackInput{StackName: "S"}))
		},
		"drift": func(a *account) error {
			return errorOf(a.DetectStackDrift(engine.DetectStackDriftInput{StackName: "S"}))
		},
		"delete": remove(engine.DeleteStackInput{}),
		"retain": remove(engine.DeleteStackInput{RetainResources: []string{"A"}}),
		"force":  remove(engine.DeleteStackInput{DeletionMode: "FORCE_DELETE_STACK"}),
	}
	stable, halted := []string{"update", "update without rollback", "drift"}, []string{"roll back", "update without rollback"}
	for status, allowed := range map[engine.Status][]string{
		engine.ReviewInProgress:       {"create"},
		engine.CreateComplete:         stable,
		engine.UpdateComplete:         stable,
		engine.UpdateRollbackComplete: stable,
		engine.ImportComplete:         stable,
		engine.ImportRollbackComplete: stable,
		engine.CreateFailed:           halted,
		engine.UpdateFailed:           halted,
		engine.RollbackComplete:       nil,
		engine.RollbackFailed:         nil,
		engine.ImportRollbackFailed:   nil,
		engine.DeleteFailed:           {"retain", "force"},
		engine.UpdateRollbackFailed:   {"continue", "drift"},
	} {
		for name, call := range calls {
			t.Run(string(status)+"/"+name, func(t *testing.T) {
				a := newAccount(t, engine.Options{})
				a.reach(status)
				if err, want := call(a), name == "delete" || slices.Contains(allowed, name); (err == nil) != want {
					t.Errorf("error = %v, want allowed = %v", err, want)
				}
			})
		}
	}
}

func TestBusyStack(t *testing.T) {
	for name, rule := range (rules{
		"refuses an update, and can cancel its own": func(a *account) {
			a.check(a.tryCreate("S", yaml(topic("A", ""))))
			a.refused(a.tryUpdate("S", yaml(topic("B", ""))), "is in CREATE_IN_PROGRESS state")
			a.tickUntil("S", engine.CreateComplete)
			a.check(a.tryUpdate("S", yaml(topic("B", ""))))
			a.refused(errorOf(a.DeleteStack(engine.DeleteStackInput{StackName: "S"})), "cannot be deleted while in status")
			a.check(errorOf(a.CancelUpdateStack(engine.CancelUpdateStackInput{StackName: "S"})))
			a.tickUntil("S", engine.UpdateRollbackComplete)
			a.equal(a.resources()[0].LogicalID, "A")
		},
		"is deleted during its creation": func(a *account) {
			a.check(a.tryCreate("S", yaml(topic("A", ""))))
			a.tickUntil(a.destroy("S"), engine.DeleteComplete)
			a.equal(len(a.resources()), 0)
		},
		"times out": func(a *account) {
			a.check(errorOf(a.CreateStack(engine.CreateStackInput{StackName: "S", TemplateBody: yaml(topics(40)), TimeoutInMinutes: new(1)})))
			a.tickUntil("S", engine.RollbackComplete)
			a.equal(len(a.resources()), 0)
		},
	}) {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { rule(newAccount(t, pace)) }) })
	}
}
