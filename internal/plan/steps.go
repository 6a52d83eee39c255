package plan

import (
	"context"
	"slices"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

// The errors that come from the moment at which a stack is deployed, so that steps can help.
var (
	lockRules    = []string{"export-in-use"}
	claimRules   = []string{"name-collision", "export-duplicate"}
	missingRules = []string{"export-missing", "output-missing", "parameter-missing"}
	indexRules   = []string{"update-not-allowed"}
)

// findSteps gives the plan deployments that lead from start to the app, if they get past its
// errors or one of the warnings. Each step has succeeded on a copy of start, after those before it.
func (p *Plan) findSteps(ctx context.Context, start *Account, in Input, warned []Finding) error {
	search := &stepSearch{ctx: ctx, in: in, plan: p}
	r := &route{stepSearch: search}
	if p.onlyCurable() && (p.Verdict == Fails || slices.ContainsFunc(warned, func(f Finding) bool { return f.Refreshable })) {
		if found := search.begin(start).complete(); found != nil {
			r = found.refreshed(start)
		}
	}
	if p.Verdict == Fails || len(r.marked) > 0 {
		p.Steps = r.steps
	}
	r.answerStale(warned)
	return search.err
}

// complete returns the route on to the app, or nil. It keeps the app's order where it can.
func (r *route) complete() *route {
	for r != nil && len(r.pending()) > 0 {
		r = r.next()
	}
	return r
}

// StepsSuffice reports whether the plan's steps answer all its errors. They do not if a
// strict plan has made errors of other warnings.
func (p *Plan) StepsSuffice() bool { return len(p.Steps) > 0 && p.onlyCurable() }

func (p *Plan) onlyCurable() bool {
	curable := slices.Concat(lockRules, claimRules, missingRules, indexRules)
	return !slices.ContainsFunc(p.Findings, func(f Finding) bool {
		return f.Severity == Error && !f.Refreshable && !slices.Contains(curable, f.Rule)
	})
}

// broken returns the errors under the given rules.
func broken(findings []Finding, rules []string) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool {
		return f.Severity != Error || !slices.Contains(rules, f.Rule)
	})
}

// next returns a longer route, or nil if there is none. A stack that only waits for
// importers to let go holds up no other.
func (r *route) next() *route {
	waiting := map[*deploy.Stack][]Finding{}
	for _, s := range r.pending() {
		longer, findings := r.finish(s)
		switch {
		case longer != nil:
			return longer
		case r.progress[s] != keepsExports:
			return r.unblock(s, findings)
		}
		waiting[s] = findings
	}
	for _, s := range r.pending() {
		if longer := r.unblock(s, waiting[s]); longer != nil {
			return longer
		}
	}
	return nil
}

// unblock removes one of the causes for which s cannot take the app's template. The
// gentler ways come first.
func (r *route) unblock(s *deploy.Stack, findings []Finding) *route {
	for _, way := range []struct {
		rules []string
		try   func(*deploy.Stack, []Finding) *route
	}{
		{indexRules, r.changeOneIndex},
		{claimRules, r.parkRules},
		{claimRules, r.freeNames},
		{claimRules, r.removeHolders},
		{claimRules, r.parkRulesElsewhere},
		{missingRules, r.supplyFirst},
		{lockRules, r.keepExports},
		{lockRules, r.unlockExports},
	} {
		if causes := broken(findings, way.rules); len(causes) > 0 {
			if longer := way.try(s, causes); longer != nil {
				return longer
			}
		}
	}
	return nil
}

// supplyFirst deploys a later stack that makes what s reads.
func (r *route) supplyFirst(s *deploy.Stack, causes []Finding) *route {
	for _, other := range r.pending() {
		if other != s {
			if longer := r.finishEarly(other, s); longer.relieves(s, causes) {
				return longer
			}
		}
	}
	return nil
}

// relieves reports whether s has lost one of its causes of failure by the end of r,
// which may be nil.
func (r *route) relieves(s *deploy.Stack, causes []Finding) bool {
	if r == nil {
		return false
	}
	_, left := r.finish(s)
	for _, cause := range causes {
		i := slices.IndexFunc(left, func(f Finding) bool { return f.Rule == cause.Rule && f.LogicalID == cause.LogicalID })
		if i < 0 {
			return true
		}
		left = slices.Delete(left, i, i+1)
	}
	return false
}
