package plan

import (
	"slices"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

// refreshed returns a route to the app that also updates the stacks that r leaves with an
// old value, or r if there is none. Each gets a mark before anything else changes, so that
// a run that is interrupted still finds it behind.
func (r *route) refreshed(start *Account) *route {
	for stale := r.staleReaders(); len(stale) > 0; stale = r.staleReaders() {
		readers := slices.Concat(r.marked, stale)
		marked := r.begin(start)
		for _, s := range readers {
			now := marked.deployed(s)
			d := draftOf(now.Template).nest(s, now, marked.stacks, func(*Stack, draft) {})
			if marked = marked.detour(s, d, behind, "Add an output, so that a later step is an update and reads new values."); marked == nil {
				return r
			}
		}
		longer := marked.complete()
		if longer == nil {
			return r
		}
		r, longer.marked = longer, readers
	}
	return r
}

// staleReaders returns the stacks that take no step, and read what an earlier one changes.
func (r *route) staleReaders() (stale []*deploy.Stack) {
	a := newAudit(&Plan{Before: r.plan.Before, After: r.stacks}, r.in)
	before := sharedValuesOf(a.before)
	earlier := map[*auditedStack]bool{}
	for _, s := range r.in.Stacks {
		now := r.deployed(s)
		if now == nil {
			continue
		}
		root := a.stackAt(Place{Stack: now.Name, Environment: now.Environment})
		isStale := func(member *auditedStack) bool {
			return member.root == root && slices.ContainsFunc(member.sharedReads(), func(read sharedRead) bool {
				old, written := before[read.key].value, a.written[read.key]
				return read.followsUpdates() && old != "" && written.value != "" && written.value != old && earlier[written.writer.root]
			})
		}
		stepped := slices.ContainsFunc(r.steps, func(step Step) bool { return step.Stack == now.Name && step.Environment == now.Environment })
		if !stepped && slices.ContainsFunc(a.after, isStale) {
			stale = append(stale, s)
		}
		earlier[root] = true
	}
	return stale
}

// followsUpdates tells whether any update of its stack reads the value again.
func (read sharedRead) followsUpdates() bool {
	return !read.pinned && (read.key.kind == sharedOutput || read.key.kind == sharedParameter)
}

// answerStale marks the warnings of old values that the route's steps make untrue.
func (r *route) answerStale(warned []Finding) {
	stacks := stacksByKey(r.plan.After)
	for i, f := range warned {
		s := stacks[stackKey{f.Environment, f.Stack}]
		if f.Refreshable && s != nil && slices.ContainsFunc(r.marked, func(marked *deploy.Stack) bool { return r.wanted[marked] == s.root() }) {
			warned[i].Fix = "Deploy with --staged, which updates " + s.root().Name + " too. " +
				"After a plain deployment, it takes a change to its template to read the new value."
		} else {
			warned[i].Refreshable = false
		}
	}
}
