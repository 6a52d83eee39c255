package plan

import (
	"slices"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

// removeHolders deletes first the resources of s that hold what its new ones need, and would
// go in the cleanup. Where the stack loses data, a construct has most likely been renamed by
// mistake, and the collision is left to say so.
func (r *route) removeHolders(s *deploy.Stack, causes []Finding) *route {
	now := r.deployed(s)
	if now == nil || r.losesData(now) {
		return nil
	}
	var needed, labels []string
	for _, f := range causes {
		if c := r.plan.changeAt(f.Place); c != nil {
			needed = append(needed, c.After.names()...)
		}
	}
	d := draftOf(now.Template).nest(s, now, r.stacks, func(member *Stack, d draft) {
		removed := map[string]bool{}
		for _, id := range d.ids("Resources") {
			if holder := member.Resources[id]; holder.holdsAny(needed) {
				group := d.withoutOrder().withDependents(id)
				if slices.ContainsFunc(group, func(other string) bool { return !r.ends(member, other) }) {
					continue
				}
				labels = append(labels, holder.label())
				for _, other := range group {
					removed[other] = true
				}
			}
		}
		d.remove(removed)
	})
	if len(labels) == 0 {
		return nil
	}
	if longer := r.detour(s, d, behind, "Delete "+listOfLabels(labels)+" first, to make room."); longer.relieves(s, causes) {
		return longer
	}
	return nil
}

// losesData tells whether the change takes data out of a top-level stack or its nested stacks.
func (r *route) losesData(root *Stack) bool {
	before := stacksByKey(r.plan.Before)
	return slices.ContainsFunc(r.plan.Changes, func(c Change) bool {
		s := before[stackKey{c.Environment, c.Stack}]
		return s != nil && s.root().Name == root.Name && s.Environment == root.Environment && c.losesData()
	})
}

// withoutOrder returns a copy with no DependsOn, in which a resource mentions only what it reads.
func (d draft) withoutOrder() draft {
	bare := draft(draftObject(copyTree(map[string]any(d))))
	for _, resource := range bare.section("Resources") {
		delete(draftObject(resource), "DependsOn")
	}
	return bare
}
