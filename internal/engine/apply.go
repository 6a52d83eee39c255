package engine

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// applying creates, updates and replaces resources in dependency order. It
// deletes nothing, so that all it does can be undone.
type applying struct{ *run }

// beginApply starts to create the stack or, if it has been created before, to update it.
func (r *run) beginApply(action, token string, d *definition, op operation) {
	s, status := r.stack, CreateInProgress
	if s.Current != nil {
		status, s.Updated = UpdateInProgress, r.now
	}
	if op.Imports != nil {
		status = ImportInProgress
	}
	s.Current, s.DisableRollback, s.ChangeSetID = d, op.OnFailure == onFailureDoNothing, op.ChangeSetID
	r.outdateChangeSets()
	r.begin(action, token, op, status, userInitiated)
}

func (a applying) binding() *binding { return a.bind(a.stack, a.stack.Current) }

func (a applying) resolver() liveResolver { return liveResolver{a.txn, a.stack.ID} }

// plan also makes the checks that need no resource to have started.
func (a applying) plan() []string {
	b := a.binding()
	var held []string
	for _, name := range b.Imports {
		if _, err := a.resolver().ImportValue(name); err != nil {
			a.failStack(err)
		} else {
			held = append(held, name)
		}
	}
	a.lockImports(append(held, a.stack.Imports...))
	for _, read := range b.graph.OutputReads {
		if read.Attribute == "" {
			continue
		}
		if err := service.CheckAttribute(b.scope.Template.Resources[read.Name].Type, read.Attribute); err != nil {
			a.failStack(err)
		}
	}
	if outputs, err := a.evaluateOutputs(b, nil); err == nil {
		a.failStack(a.exportConflicts(outputs, false)...)
	}
	a.checkRemovals(b)
	return b.graph.Order
}

func (a applying) checkRemovals(b *binding) {
	if a.stack.Operation.Policy == "" {
		return
	}
	for _, m := range a.members(a.stack.ID).All() {
		if _, stays := b.graph.DependsOn[m.LogicalID]; !stays {
			if err := a.checkPolicy("Update:Delete", m); err != nil {
				a.failStack(err)
			}
		}
	}
}

func (a applying) work(id string) (bool, error) {
	op := a.stack.Operation
	if !op.Deadline.IsZero() && a.now.After(op.Deadline) {
		a.failStack(cause.New(cause.Cancelled, "Stack creation time exceeded the specified timeout"))
		a.interrupt()
		op.Queue = op.Queue[:1]
		return true, nil
	}
	if op.Started {
		return a.proceed(a.member(id))
	}
	// With rollback disabled, AWS too goes on along the paths that have not failed.
	keepGoing := a.engine.options.KeepGoing || op.OnFailure == onFailureDoNothing && op.Reason == ""
	if op.hasFailed() && !keepGoing {
		op.Queue = op.Queue[:1]
		return true, nil
	}
	if slices.ContainsFunc(a.binding().graph.DependsOn[id], func(need string) bool { return op.Blocked[need] }) {
		op.block(id)
		return true, nil
	}
	return a.start(id)
}

func (a applying) start(id string) (bool, error) {
	b := a.binding()
	m := a.member(id)
	if m == nil || m.Current == nil {
		m = &member{LogicalID: id, Type: b.scope.Template.Resources[id].Type}
	}
	status := UpdateInProgress
	if m.Current == nil {
		status = CreateInProgress
	}
	want, err := b.evaluate(id, a.resolver(), nil)
	if err == nil {
		err = a.lookUp(want)
	}
	if err == nil && m.Current != nil && m.Type != nestedStackType && m.Status != UpdateFailed && want.sameAs(m.Current) && a.driftToRevert(m) == "" {
		a.keepUnchanged(m, want)
		return true, nil
	}
	a.touch(m)
	reason := ""
	if err == nil && m.Current != nil {
		reason, err = a.admitUpdate(m, want)
	}
	if err != nil {
		return true, a.failMember(m, haltedStatus(status), err)
	}
	a.stack.Operation.Pending = want
	a.setMember(m, status, reason)
	if m.Type == nestedStackType {
		if err := a.startChild(m, want); err != nil {
			return true, a.failMember(m, haltedStatus(status), err)
		}
	}
	return false, nil
}

// keepUnchanged stores what may differ without being an update.
func (a applying) keepUnchanged(m *member, want *version) {
	if !slices.Equal(want.DependsOn, m.Current.DependsOn) || !slices.Equal(want.Hidden, m.Current.Hidden) {
		a.touch(m)
		m.Current = want.on(m.Current)
	}
}

// on returns v as a version of the physical resource that other has.
func (v *version) on(other *version) *version {
	placed := *v
	placed.ResourceKey, placed.PhysicalID, placed.Adopted = other.ResourceKey, other.PhysicalID, other.Adopted
	return &placed
}

func replaces(m *member, want *version) bool {
	return diff.Worst(diff.Properties(service.Facts(m.Type), m.Current.visible(), want.visible())) == diff.Always
}

func (a applying) admitUpdate(m *member, want *version) (reason string, err error) {
	switch {
	case want.sameProperties(m.Current) && a.driftToRevert(m) == "":
		return "", nil
	case !replaces(m, want):
		return "", a.checkPolicy("Update:Modify", m)
	case a.stack.Operation.OnFailure == onFailureDoNothing:
		return "", cause.New(cause.UpdateNotAllowed, "Replacement type updates not supported on stack with disable-rollback.")
	}
	return "Requested update requires the creation of a new physical resource; hence creating one.", a.checkPolicy("Update:Replace", m)
}

func (a applying) proceed(m *member) (bool, error) {
	status, want := m.Status, a.stack.Operation.Pending
	var err error
	switch {
	case m.Type == nestedStackType:
		var done bool
		if done, err = a.awaitChild(m); !done {
			return false, nil
		}
	case m.Current == nil, replaces(m, want), a.driftToRevert(m) == driftDeleted:
		if err = a.createResource(m, want); err == nil {
			m.Current, m.Discard = want, m.Current
			a.setMember(m, status, "Resource creation Initiated")
		}
	default:
		if want = want.on(m.Current); !want.sameProperties(m.Current) || a.driftToRevert(m) != "" {
			err = a.updateResource(m, want)
		}
		if err == nil {
			m.Current = want
		}
	}
	if err != nil {
		return true, a.failMember(m, haltedStatus(status), err)
	}
	if status == CreateInProgress {
		a.setMember(m, CreateComplete, "")
	} else {
		a.setMember(m, UpdateComplete, "")
	}
	return true, nil
}

func (a applying) conclude() {
	op := a.stack.Operation
	if !op.hasFailed() {
		a.publishOutputs()
	} else if a.engine.options.KeepGoing {
		if outputs, err := a.evaluateOutputs(a.binding(), lenientResolver{a.resolver()}); err == nil {
			a.failStack(a.exportConflicts(outputs, true)...)
		}
	}
	a.reportToChangeSet(!op.hasFailed())
	if op.hasFailed() {
		a.fail()
	} else {
		a.succeed()
	}
}

func (a applying) succeed() {
	if a.stack.Status == CreateInProgress {
		a.settle()
		a.end(CreateComplete, "")
	} else {
		a.enter(UpdateCompleteCleanupInProgress, "")
	}
}

func (a applying) publishOutputs() {
	outputs, err := a.evaluateOutputs(a.binding(), a.resolver())
	if err != nil {
		a.failStack(err)
		return
	}
	if a.failStack(a.exportConflicts(outputs, true)...); !a.stack.Operation.hasFailed() {
		a.publish(outputs)
	}
}

func (a applying) fail() {
	op, reason := a.stack.Operation, a.failureReason()
	switch {
	case op.Driven || op.OnFailure == onFailureDoNothing:
		a.end(haltedStatus(a.stack.Status), reason)
	case a.stack.Status == UpdateInProgress:
		a.enterRollback(reason)
	case op.OnFailure == onFailureDelete:
		op.Undoing = true
		a.enter(DeleteInProgress, strings.TrimRight(reason, ". ")+". Delete requested by user.")
	default:
		a.enter(RollbackInProgress, strings.TrimRight(reason, ". ")+". Rollback requested by user.")
	}
}

func (a applying) failureReason() string {
	op := a.stack.Operation
	if op.Reason != "" {
		return op.Reason
	}
	byStatus := map[Status][]string{}
	for _, id := range op.Failed {
		status := a.member(id).Status
		byStatus[status] = append(byStatus[status], id)
	}
	return failedTo("create", byStatus[CreateFailed]) + failedTo("update", byStatus[UpdateFailed])
}
