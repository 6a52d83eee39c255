package engine

import "slices"

// tearingDown deletes all of a stack's resources, dependents first: to delete
// the stack, or to roll back its creation.
type tearingDown struct{ *run }

func (d tearingDown) plan() []string {
	if d.failStack(d.exportsInUse()...); d.stack.Operation.hasFailed() {
		return nil
	}
	d.publish(nil)
	members := d.members(d.stack.ID).All()
	choose := func(m *member) (*version, bool) {
		return m.Current, m.Status != DeleteComplete && m.Status != DeleteSkipped || m.Current != nil
	}
	// A rollback that failed may have left both halves of a replacement, which
	// are then queued one after the other.
	var queue []string
	for _, id := range deletionOrder(members, choose) {
		if queue = append(queue, id); d.member(id).Discard != nil {
			queue = append(queue, id)
		}
	}
	return queue
}

func (d tearingDown) work(id string) (bool, error) {
	m, op := d.member(id), d.stack.Operation
	half := &m.Current
	if m.Discard != nil {
		half = &m.Discard
	}
	v := *half
	if op.Blocked[id] {
		d.spare(m)
		return true, nil
	}
	policy := d.deletionPolicy(m, v)
	if slices.Contains(op.Skip, id) {
		policy = "Retain"
	}
	report := func(status Status, reason string) { d.setMember(m, status, reason) }
	done, err := d.remove(m, v, policy, report)
	if err != nil && op.Force {
		done, err = d.remove(m, v, "Retain", report)
	}
	if err != nil {
		d.spare(m)
	} else if done {
		*half = nil
	}
	return done, err
}

// spare keeps what a resource that is still there depends on.
func (d tearingDown) spare(m *member) {
	if m.Current != nil {
		d.stack.Operation.block(m.Current.DependsOn...)
	}
}

func (d tearingDown) conclude() {
	s, op := d.stack, d.stack.Operation
	rollingBack := s.Status == RollbackInProgress
	switch {
	case op.Reason != "" && !rollingBack:
		d.end(restingStatus(op.Previous), op.Reason)
	case op.hasFailed() && rollingBack:
		d.end(RollbackFailed, op.Reason+failedTo("delete", op.Failed))
	case op.hasFailed():
		d.end(DeleteFailed, failedTo("delete", op.Failed))
	case rollingBack:
		d.lockImports(nil)
		s.Deleted = d.now
		d.end(RollbackComplete, "")
	default:
		d.lockImports(nil)
		d.deleteChangeSets()
		d.stackIDs().Delete(s.Name)
		d.countStacks(-1)
		s.Deleted = d.now
		d.end(DeleteComplete, "")
	}
}

// restingStatus is where a delete that was called off leaves the stack.
func restingStatus(previous Status) Status {
	if previous.isCleanup() {
		return DeleteFailed
	}
	return previous
}
