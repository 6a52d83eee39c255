package engine

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// cleaningUp deletes what an update, or its rollback, has left over: resources
// that the template lacks, and the unused halves of replacements. A failure
// here leaves a resource behind and rolls nothing back.
type cleaningUp struct{ *run }

const cleanupAttempts = 3

func (c cleaningUp) rolledBack() bool {
	return c.stack.Status == UpdateRollbackCompleteCleanupInProgress
}

func (c cleaningUp) stays(m *member) bool {
	_, stays := c.bind(c.stack, c.stack.Current).graph.DependsOn[m.LogicalID]
	return stays
}

func (c cleaningUp) plan() []string {
	return deletionOrder(c.members(c.stack.ID).All(), func(m *member) (*version, bool) {
		if m.Discard != nil {
			return m.Discard, true
		}
		return m.Current, !c.stays(m) || c.awaitsCleanup(m)
	})
}

// deletionOrder lists the chosen members, each before those that its version depends on.
func deletionOrder(members []*member, choose func(*member) (*version, bool)) []string {
	var ids []string
	dependsOn := map[string][]string{}
	for _, m := range members {
		if v, chosen := choose(m); chosen {
			ids, dependsOn[m.LogicalID] = append(ids, m.LogicalID), nil
			if v != nil {
				dependsOn[m.LogicalID] = v.DependsOn
			}
		}
	}
	order, _ := intrinsic.Sort(ids, dependsOn)
	slices.Reverse(order)
	return order
}

func (c cleaningUp) work(id string) (bool, error) {
	m := c.member(id)
	v, policy := m.Current, c.deletionPolicy(m, m.Current)
	switch {
	case m.Discard != nil && c.rolledBack():
		// The half that never went into service holds nothing to retain.
		v, policy = m.Discard, "Delete"
	case m.Discard != nil:
		v, policy = m.Discard, m.Current.UpdateReplacePolicy
	case c.stays(m):
		return c.cleanUpChild(m), nil
	}
	report := func(status Status, reason string) { c.emit(id, m.Type, physicalID(v), status, reason) }
	done, err := c.remove(m, v, policy, report)
	if !done {
		return false, nil
	}
	if err != nil {
		for range cleanupAttempts - 1 {
			report(DeleteInProgress, "")
			report(DeleteFailed, err.Error())
		}
		c.release(v)
		err = cause.New(cause.LeftBehind, "%s", err)
	}
	if m.Discard != nil {
		m.Discard = nil
		c.save(m)
	} else {
		c.members(c.stack.ID).Delete(id)
	}
	return true, err
}

func (c cleaningUp) conclude() {
	reason := ""
	if c.stack.Operation.hasFailed() {
		reason = "Update successful. One or more resources could not be deleted."
	}
	c.settle()
	if c.rolledBack() {
		c.end(UpdateRollbackComplete, reason)
	} else {
		c.end(UpdateComplete, reason)
	}
}

func physicalID(v *version) string {
	if v == nil {
		return ""
	}
	return v.PhysicalID
}

// deletionPolicy returns Retain, Snapshot or Delete.
func (r *run) deletionPolicy(m *member, v *version) string {
	switch undoing := r.undoing(); {
	case v == nil:
		return "Delete"
	case undoing && v.Adopted:
		return "Retain"
	case undoing && (v.DeletionPolicy == "RetainExceptOnCreate" || r.stack.Operation.RetainExceptOnCreate):
		return "Delete"
	}
	return policyOnRemoval(m.Type, v)
}

func policyOnRemoval(typeName string, v *version) string {
	if v.DeletionPolicy == "RetainExceptOnCreate" {
		return "Retain"
	}
	return cmp.Or(v.DeletionPolicy, service.DefaultDeletionPolicy(typeName, v.Properties))
}

// remove does the next piece of deleting or retaining one version of a member.
func (r *run) remove(m *member, v *version, policy string, report func(Status, string)) (done bool, err error) {
	switch {
	case v == nil:
	case policy == "Retain":
		r.release(v)
		report(DeleteSkipped, "")
		return true, nil
	case !r.stack.Operation.Started:
		report(DeleteInProgress, "")
		if err = r.startChildDelete(m, v); err == nil {
			return false, nil
		}
	case m.Type == nestedStackType:
		if done, err = r.awaitChildDelete(m, v); !done {
			return false, nil
		}
	default:
		err = r.deleteResource(m, v, policy)
	}
	if err != nil {
		report(DeleteFailed, err.Error())
	} else {
		report(DeleteComplete, "")
	}
	return true, err
}
