package engine

import "slices"

// recoverStack runs fn on a stack that is in one of the given states and not under
// its parent's control, and then has the operation carried out.
func (env *Environment) recoverStack(action, name, token string, states []Status, fn func(*run) error) (StackOperationOutput, error) {
	return update(env, func(t *txn) (out StackOperationOutput, _ error) {
		s, err := t.requireStack(name, noStackBracketed)
		switch {
		case err != nil:
			return out, err
		case s.Last.repeats(action, token):
			return s.started(), nil
		case !slices.Contains(states, s.Status):
			return out, invalid("%s cannot be called from current stack status", action)
		case s.ParentID != "" && s.Last.Action == "":
			return out, invalid("%s cannot be invoked on child stacks", action)
		}
		r := t.run(s)
		if err := fn(r); err != nil {
			return out, err
		}
		r.drive()
		return s.started(), nil
	})
}

// CancelUpdateStack stops an update and rolls it back. Only a paced engine has
// an update to stop.
func (env *Environment) CancelUpdateStack(in CancelUpdateStackInput) (Empty, error) {
	const action = "CancelUpdateStack"
	_, err := env.recoverStack(action, in.StackName, in.ClientRequestToken, []Status{UpdateInProgress}, func(r *run) error {
		r.interrupt()
		r.reportToChangeSet(false)
		r.stack.Last.Action, r.stack.Last.Token = action, in.ClientRequestToken
		if r.stack.Stable == nil {
			r.enter(RollbackInProgress, userInitiated)
		} else {
			r.enterRollback(userInitiated)
		}
		return nil
	})
	return Empty{}, err
}

// ContinueUpdateRollback resumes a rollback that failed.
func (env *Environment) ContinueUpdateRollback(in ContinueUpdateRollbackInput) (Empty, error) {
	const action = "ContinueUpdateRollback"
	_, err := env.recoverStack(action, in.StackName, in.ClientRequestToken, []Status{UpdateRollbackFailed}, func(r *run) error {
		for _, entry := range in.ResourcesToSkip {
			if err := r.checkSkippable(r.stack, entry); err != nil {
				return err
			}
		}
		r.begin(action, in.ClientRequestToken, operation{Skip: in.ResourcesToSkip}, UpdateRollbackInProgress, userInitiated)
		return nil
	})
	return Empty{}, err
}

// RollbackStack returns a stack that failed with rollback disabled to its last
// stable state. One that never had any ends in ROLLBACK_COMPLETE.
func (env *Environment) RollbackStack(in RollbackStackInput) (StackOperationOutput, error) {
	const action = "RollbackStack"
	return env.recoverStack(action, in.StackName, in.ClientRequestToken, []Status{CreateFailed, UpdateFailed}, func(r *run) error {
		status := RollbackInProgress
		if s := r.stack; s.Stable != nil {
			status, s.Current = UpdateRollbackInProgress, s.Stable
		}
		r.begin(action, in.ClientRequestToken, operation{RetainExceptOnCreate: in.RetainExceptOnCreate}, status, userInitiated)
		return nil
	})
}
