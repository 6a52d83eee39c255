package engine

import (
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

// An operation is a state machine, stored with its stack and advanced by step.
// The stack's status is its phase:
//
//	CREATE_IN_PROGRESS, UPDATE_IN_PROGRESS     apply.go
//	UPDATE_ROLLBACK_IN_PROGRESS                rollback.go
//	..._CLEANUP_IN_PROGRESS                    cleanup.go
//	ROLLBACK_IN_PROGRESS, DELETE_IN_PROGRESS   teardown.go
//	IMPORT_..._IN_PROGRESS                     import.go
//
// A phase plans a queue of logical IDs, works through it, and concludes by
// entering another phase or ending the operation.
type operation struct {
	progress

	// Driven says that the parent stack steps the operation, and decides when
	// it rolls back and cleans up.
	Driven bool
	// OnFailure is one of the onFailure constants.
	OnFailure            string
	RetainExceptOnCreate bool
	ImportExisting       bool
	RevertDrift          bool
	// Imports is set in the execution of an IMPORT change set.
	Imports []ResourceToImport `json:",omitempty"`
	// Deadline is when a create times out, if ever.
	Deadline time.Time `json:",omitzero"`
	// Policy is the stack policy in force.
	Policy string
	// Skip lists what a delete retains, or what a rollback leaves as it is.
	Skip []string
	// Force makes a delete retain whatever it cannot delete.
	Force bool
	// ChangeSetID is set while the outcome is still to be written to that change set.
	ChangeSetID string
	// Undoing says that a delete stands for the rollback of a creation.
	Undoing bool
	// NestedResources counts those of the nested stacks created so far.
	NestedResources int
	// Previous is the status from which the operation began.
	Previous Status
}

// progress is the place within a phase.
type progress struct {
	Planned bool
	Queue   []string
	// Started says that the head of the queue is in progress; Pending is what it is becoming.
	Started bool
	Pending *version
	// Failed lists resources. Blocked also has those that wait for them.
	Failed  []string
	Blocked map[string]bool
	// Reason is a failure of the stack's own.
	Reason string
}

const (
	onFailureRollback  = "ROLLBACK"
	onFailureDoNothing = "DO_NOTHING"
	onFailureDelete    = "DELETE"
)

type operationID struct {
	ID, Action, Token string
}

// repeats tells whether a call is the client's retry of the latest operation.
func (id operationID) repeats(action, token string) bool {
	return token != "" && id.Token == token && id.Action == action
}

type phase interface {
	plan() (queue []string)
	// work does the next piece of work on a resource. An error ends that work,
	// and has already been put in an event.
	work(logicalID string) (done bool, err error)
	conclude()
}

// A run is a stack whose operation is being advanced.
type run struct {
	*txn
	stack *stackRecord
}

func (t *txn) run(s *stackRecord) *run {
	t.stacks().Put(s.ID, s)
	return &run{t, s}
}

func (r *run) begin(action, token string, op operation, status Status, reason string) {
	op.Previous = r.stack.Status
	r.stack.Operation, r.stack.Failures = &op, nil
	r.stack.Last = operationID{r.newUUID(), action, token}
	r.operations().Put(r.stack.Last.ID, &operationRecord{r.stack.ID, operationType(action, status)})
	r.enter(status, reason)
}

const userInitiated = "User Initiated"

func (r *run) enter(status Status, reason string) {
	r.stack.Operation.progress = progress{}
	r.setStatus(status, reason)
}

func (r *run) end(status Status, reason string) {
	r.reportToChangeSet(false)
	r.setStatus(status, reason)
	r.stack.Operation = nil
	r.pruneTemplates(r.stack)
}

// undoing tells whether what is deleted now was created by an operation that failed.
func (r *run) undoing() bool {
	s := r.stack
	return s.Status == RollbackInProgress || s.Status == UpdateRollbackCompleteCleanupInProgress || s.Operation.Undoing
}

func (r *run) phase() phase {
	switch status := r.stack.Status; {
	case r.rehearsing():
		return pressingOn{applying{r}}
	case status == CreateInProgress, status == UpdateInProgress:
		return applying{r}
	case status == UpdateRollbackInProgress:
		return rollingBack{r}
	case status == ImportInProgress:
		return importing{r}
	case status == ImportRollbackInProgress:
		return unimporting{r}
	case status.isCleanup():
		return cleaningUp{r}
	}
	return tearingDown{r}
}

func (r *run) step() {
	op, phase := r.stack.Operation, r.phase()
	switch {
	case !op.Planned:
		op.Planned = true
		op.Queue = phase.plan()
	case len(op.Queue) == 0:
		phase.conclude()
	default:
		id := op.Queue[0]
		done, err := phase.work(id)
		if op.Started = true; done || err != nil {
			op.Queue, op.Started, op.Pending = op.Queue[1:], false, nil
		}
		if err != nil {
			op.Failed = append(op.Failed, id)
			op.block(id)
			r.noteFailure(id, err)
		}
	}
}

func (op *operation) block(ids ...string) {
	if op.Blocked == nil {
		op.Blocked = map[string]bool{}
	}
	for _, id := range ids {
		op.Blocked[id] = true
	}
}

func (op *operation) hasFailed() bool { return len(op.Failed) > 0 || op.Reason != "" }

func (r *run) noteFailure(logicalID string, err error) {
	c := causeOf(err)
	failure := Failure{c.Kind, r.stack.Name, logicalID, c.Message}
	if !slices.Contains(r.stack.Failures, failure) {
		r.stack.Failures = append(r.stack.Failures, failure)
	}
}

// failStack records failures that no resource has. The first becomes the reason.
func (r *run) failStack(errs ...error) {
	for _, err := range errs {
		if r.rehearsing() {
			r.rehearsal.note(r.stack, "", err)
		} else if r.noteFailure("", err); r.stack.Operation.Reason == "" {
			r.stack.Operation.Reason = err.Error()
		}
	}
}

func failedTo(verb string, ids []string) string {
	if len(ids) == 0 {
		return ""
	}
	return "The following resource(s) failed to " + verb + ": [" + strings.Join(ids, ", ") + "]. "
}

// interrupt fails the resource that is being created or updated, if there is one.
func (r *run) interrupt() {
	op := r.stack.Operation
	if !op.Started {
		return
	}
	m := r.member(op.Queue[0])
	if child := r.child(m.Type, m.Current); child != nil && (child.stack.Status == CreateInProgress || child.stack.Status == UpdateInProgress) {
		child.interrupt()
		child.end(haltedStatus(child.stack.Status), "Cancelled with its parent stack")
	}
	reason := "Resource update cancelled"
	if m.Status == CreateInProgress {
		reason = "Resource creation cancelled"
	}
	r.noteFailure(m.LogicalID, r.failMember(m, haltedStatus(m.Status), cause.New(cause.Cancelled, "%s", reason)))
}

func haltedStatus(inProgress Status) Status {
	if inProgress == CreateInProgress {
		return CreateFailed
	}
	return UpdateFailed
}

// settle makes the stack as it stands the state that a rollback returns to.
func (r *run) settle() {
	s := r.stack
	s.Stable, s.StableOutputs = s.Current, s.Outputs
	r.lockImports(s.Current.Imports)
	for _, m := range r.members(s.ID).All() {
		if m.Touched {
			m.Touched, m.Stable = false, nil
			r.save(m)
		}
	}
}

func (r *run) member(logicalID string) *member { return r.members(r.stack.ID).Get(logicalID) }

func (r *run) save(m *member) {
	if m.Current != nil {
		m.PhysicalID = m.Current.PhysicalID
	}
	r.members(r.stack.ID).Put(m.LogicalID, m)
}

// touch remembers what a member was, before it first changes.
func (r *run) touch(m *member) {
	if !m.Touched {
		m.Touched, m.Stable = true, m.Current
	}
	r.save(m)
}

func (r *run) setMember(m *member, status Status, reason string) {
	reason = r.withoutSecrets(reason)
	m.Status, m.Reason, m.Time = status, reason, r.now
	r.save(m)
	r.emit(m.LogicalID, m.Type, m.PhysicalID, status, reason)
}

func (r *run) failMember(m *member, status Status, err error) error {
	r.setMember(m, status, err.Error())
	return err
}

func (r *run) setStatus(status Status, reason string) {
	s := r.stack
	reason = r.withoutSecrets(reason)
	s.Status, s.Reason = status, reason
	r.emit(s.Name, nestedStackType, s.ID, status, reason)
}
