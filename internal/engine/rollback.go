package engine

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// rollingBack returns each resource that an update touched to its stable
// version. What the update created is left to the cleanup.
type rollingBack struct{ *run }

func (r *run) enterRollback(reason string) {
	r.reportToChangeSet(false)
	r.stack.Current = r.stack.Stable
	r.enter(UpdateRollbackInProgress, reason)
}

func (b rollingBack) plan() []string {
	var ids []string
	dependsOn := map[string][]string{}
	for _, m := range b.members(b.stack.ID).All() {
		if m.Touched && m.Stable != nil {
			ids, dependsOn[m.LogicalID] = append(ids, m.LogicalID), m.Stable.DependsOn
		}
	}
	order, _ := intrinsic.Sort(ids, dependsOn)
	return order
}

func (b rollingBack) work(id string) (bool, error) {
	m, op := b.member(id), b.stack.Operation
	switch {
	case op.Started:
	case slices.ContainsFunc(m.Stable.DependsOn, func(need string) bool { return op.Blocked[need] }):
		op.block(id)
		return true, nil
	case slices.Contains(op.Skip, id):
		b.restored(m, "Resource skipped during UpdateRollback")
		return true, nil
	case m.Type != nestedStackType && m.Status != UpdateFailed && m.Current.sameAs(m.Stable):
		m.Current, m.Touched, m.Stable = m.Stable, false, nil
		b.save(m)
		return true, nil
	default:
		b.setMember(m, UpdateInProgress, "")
		b.startChildRollback(m)
		return false, nil
	}
	var err error
	switch {
	case m.Type == nestedStackType:
		var done bool
		if done, err = b.awaitChildRollback(m); !done {
			return false, nil
		}
	case m.Discard == nil && !m.Current.sameProperties(m.Stable):
		err = b.updateResource(m, m.Stable)
	}
	if err != nil {
		return true, b.failMember(m, UpdateFailed, err)
	}
	b.restored(m, "")
	return true, nil
}

func (b rollingBack) restored(m *member, reason string) {
	if m.Discard != nil {
		m.Discard = m.Current
	}
	m.Current, m.Touched, m.Stable = m.Stable, false, nil
	b.setMember(m, UpdateComplete, reason)
}

func (b rollingBack) conclude() {
	if op := b.stack.Operation; op.hasFailed() {
		b.end(UpdateRollbackFailed, failedTo("update", op.Failed))
		return
	}
	b.publish(b.stack.StableOutputs)
	b.enter(UpdateRollbackCompleteCleanupInProgress, "")
}

// skipsWithin returns the entries "Child.Resource" that are meant for a nested
// stack, without its name. Those for stacks further down are passed on whole.
func skipsWithin(skip []string, childName string) []string {
	var within []string
	for _, entry := range skip {
		if strings.Contains(entry, ".") {
			within = append(within, strings.TrimPrefix(entry, childName+"."))
		}
	}
	return within
}

// checkSkippable refuses to skip a resource whose rollback has not failed.
func (t *txn) checkSkippable(root *stackRecord, entry string) error {
	s, id := root, entry
	if name, rest, nested := strings.Cut(entry, "."); nested {
		s, id = t.findStack(name), rest
	}
	if s != nil && (s == root || s.RootID == root.ID) {
		if m := t.members(s.ID).Get(id); m != nil && m.Status == UpdateFailed {
			return nil
		}
	}
	return invalid("Resource [%s] cannot be skipped: only resources that are in UPDATE_FAILED state because their rollback failed can be.", entry)
}
