package local

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// AssertSafe checks that, where before is deployed, one plain deployment of after would
// succeed and lose no data. If not, it marks the test as failed with the plan's report,
// and returns false.
//
// Data is lost if a resource that holds some is replaced or removed, or if its stack is
// renamed or dropped. That counts even if the old resource is retained, since the app no
// longer has it, and even if it is acknowledged, since an acknowledgement outlasts the
// change that it was written for. Other warnings pass.
//
// What before reads from outside the app is taken to exist, and a saved assembly needs no
// assets but the templates of its nested stacks. If after reads something new from
// outside, use [Account.AssertSafe].
func AssertSafe(t testing.TB, before, after App) bool {
	t.Helper()
	a := NewAccount(t)
	old, next := a.load(before, plan.Load), a.load(after, plan.Load)
	start, err := plan.FromStacks(a.ctx, a.target.Defaults(), old.Stacks, next.Stacks)
	a.must(err)
	p, err := plan.Rehearse(a.ctx, start, next)
	a.must(err)
	return a.judge(old, p)
}

// AssertSafe is [AssertSafe] among what the account holds. It deploys before, and only
// plans after.
func (a *Account) AssertSafe(before, after App) bool {
	a.t.Helper()
	old := a.load(before, deploy.Load)
	if err := a.deploy(old); err != nil {
		a.t.Fatalf("the version to start from cannot be deployed:\n%v", err)
	}
	return a.judge(old, a.rehearse(a.load(after, plan.Load)))
}

func (a *Account) judge(old plan.Input, p *plan.Plan) bool {
	a.t.Helper()
	var reasons []string
	if p.Verdict != plan.OK {
		reasons = append(reasons, "the deployment would fail")
	}
	for _, f := range p.Findings {
		if f.Rule == "data-loss" {
			reasons = append(reasons, "the app would lose the data of "+nameOf(f.Place))
		}
	}
	for _, r := range a.abandonedData(old, p) {
		reasons = append(reasons, "the app would lose the data of "+nameOf(r.Place)+", as it no longer has the stack "+r.Stack)
	}
	if len(reasons) > 0 {
		a.t.Errorf("the change is not safe:\n  %s\n\n%s", strings.Join(reasons, "\n  "), a.describe(p))
	}
	return len(reasons) == 0
}

// abandonedData finds what holds data in the old version's stacks that the new one lacks.
// A plan has no change for those, since a deployment deletes no stack.
func (a *Account) abandonedData(old plan.Input, p *plan.Plan) (found []*plan.Resource) {
	for _, s := range p.Before {
		root := s
		for root.Parent != nil {
			root = root.Parent
		}
		isRoot := func(chosen *deploy.Stack) bool { return a.keyOf(chosen.Stack) == stackKey{root.Environment, root.Name} }
		if s.InApp || !slices.ContainsFunc(old.Stacks, isRoot) {
			continue
		}
		for _, id := range slices.Sorted(maps.Keys(s.Resources)) {
			if s.Resources[id].HoldsData() {
				found = append(found, s.Resources[id])
			}
		}
	}
	return found
}

func nameOf(p plan.Place) string { return cmp.Or(p.ConstructPath, p.Stack+"/"+p.LogicalID) }
