package engine

import (
	"cmp"
	"slices"
)

// ExecuteChangeSet carries out a change set, and deletes the stack's others.
func (env *Environment) ExecuteChangeSet(in ExecuteChangeSetInput) (Empty, error) {
	const action = "ExecuteChangeSet"
	return update(env, func(t *txn) (out Empty, _ error) {
		if s := t.findStack(in.StackName); s != nil && s.Last.repeats(action, in.ClientRequestToken) {
			return out, nil
		}
		c, err := t.requireChangeSet(in.StackName, in.ChangeSetName)
		if err != nil {
			return out, err
		}
		s := t.stacks().Get(c.StackID)
		if s != nil && s.ChangeSetID == c.ID && s.Last.repeats(action, in.ClientRequestToken) {
			return out, nil
		}
		onFailure, err := failureAction("OnStackFailure", c.OnStackFailure, in.DisableRollback)
		if err := cmp.Or(c.checkExecutable(), err); err != nil {
			return out, err
		}
		if c.Imports != nil && onFailure != onFailureRollback {
			return out, invalid("The local engine always rolls back a failed import. Leave out DisableRollback and OnStackFailure.")
		}
		if err := checkUpdatable(s, onFailure); err != nil && s.Status != ReviewInProgress {
			return out, err
		}
		r := t.run(s)
		r.retire(c)
		r.beginApply(action, in.ClientRequestToken, c.Definition, operation{
			OnFailure: onFailure, RetainExceptOnCreate: in.RetainExceptOnCreate,
			ImportExisting: c.ImportExisting, RevertDrift: c.DeploymentMode == revertDrift, Policy: s.Policy, ChangeSetID: c.ID, Imports: c.Imports,
		})
		r.drive()
		return out, nil
	})
}

func errChangeSetStatus(format string, args ...any) error {
	return apiError(statusBadRequest, "InvalidChangeSetStatus", format, args...)
}

func (c *changeSet) checkExecutable() error {
	switch {
	case c.Status == "FAILED":
		return errChangeSetStatus("ChangeSet [%s] cannot be executed in its current status of [%s]", c.ID, c.Status)
	case c.Execution != available:
		return errChangeSetStatus("ChangeSet [%s] cannot be executed in its current execution status of [%s]", c.ID, c.Execution)
	}
	return nil
}

// retire takes a change set that is being executed off the stack's list, and deletes the rest.
func (r *run) retire(c *changeSet) {
	s := r.stack
	s.unlist(c)
	r.deleteChangeSets()
	r.setExecution(c.ID, "EXECUTE_IN_PROGRESS")
	if s.ExecutedChangeSets = append(s.ExecutedChangeSets, c.ID); len(s.ExecutedChangeSets) > keptChangeSets {
		r.deleteChangeSet(s.ExecutedChangeSets[0])
		s.ExecutedChangeSets = s.ExecutedChangeSets[1:]
	}
}

func (s *stackRecord) unlist(c *changeSet) {
	s.ChangeSets = slices.DeleteFunc(s.ChangeSets, func(ref changeSetRef) bool { return ref.ID == c.ID })
}

func (t *txn) setExecution(id, status string) {
	if c := t.changeSets().Get(id); c != nil && c.Status != "FAILED" {
		c.Execution = status
		t.changeSets().Put(id, c)
	}
}

func (r *run) reportToChangeSet(succeeded bool) {
	op := r.stack.Operation
	if op.ChangeSetID == "" {
		return
	}
	status := "EXECUTE_FAILED"
	if succeeded {
		status = "EXECUTE_COMPLETE"
	}
	r.setExecution(op.ChangeSetID, status)
	op.ChangeSetID = ""
}

func (r *run) outdateChangeSets() {
	for _, ref := range r.stack.ChangeSets {
		r.setExecution(ref.ID, "OBSOLETE")
	}
}
