package plan

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/schema"
)

// stepSearch is what all the routes of one search share.
type stepSearch struct {
	ctx  context.Context
	in   Input
	plan *Plan
	// wanted has each stack of in as the app wants it.
	wanted map[*deploy.Stack]*Stack
	// lasting has the deployed resources that the change neither removes nor replaces.
	lasting map[resourceAddress]*Resource
	// err ends the search. It is never a deployment's failure.
	err error
}

type resourceAddress struct {
	environment      assembly.Environment
	stack, logicalID string
}

// stackProgress says how near a stack is to the app's template.
type stackProgress int

const (
	behind stackProgress = iota
	// keepsExports is the app's template with exports that it no longer has.
	keepsExports
	arrived
)

// route is a sequence of steps that have succeeded, and the account after them. It is
// never changed, so a dead end costs nothing to leave.
type route struct {
	*stepSearch
	steps    []Step
	account  *Account
	stacks   []*Stack
	progress map[*deploy.Stack]stackProgress
	// marked has the stacks that take steps only to read new values.
	marked []*deploy.Stack
}

func (search *stepSearch) begin(start *Account) *route {
	r := &route{stepSearch: search, account: start, stacks: start.Stacks(), progress: map[*deploy.Stack]stackProgress{}}
	search.wanted, search.lasting = map[*deploy.Stack]*Stack{}, map[resourceAddress]*Resource{}
	for _, s := range search.in.Stacks {
		i := slices.IndexFunc(search.plan.After, func(after *Stack) bool { return stackKey{after.Environment, after.Name} == start.keyOf(s.Stack) })
		if i < 0 || s.Template() == nil {
			r.progress[s] = arrived
			continue
		}
		search.wanted[s] = search.plan.After[i]
		// The family has the template as it was given, before any transform.
		if now := start.families[start.keyOf(s.Stack)]; now != nil && !search.wanted[s].Redeployed && sameTemplate(now.Template, s.Template()) {
			r.progress[s] = arrived
		}
	}
	for _, s := range r.stacks {
		for id, resource := range s.Resources {
			search.lasting[resourceAddress{s.Environment, s.Name, id}] = resource
		}
	}
	for _, c := range search.plan.Changes {
		if c.Action != Update {
			delete(search.lasting, resourceAddress{c.Environment, c.Stack, c.LogicalID})
		}
	}
	return r
}

// pending returns the stacks that have yet to take the app's template, in the app's order.
func (r *route) pending() []*deploy.Stack {
	return slices.DeleteFunc(slices.Clone(r.in.Stacks), func(s *deploy.Stack) bool { return r.progress[s] == arrived })
}

// deployed returns s as it is at the end of the route, or nil.
func (r *route) deployed(s *deploy.Stack) *Stack {
	for _, now := range r.stacks {
		if want := r.wanted[s]; want != nil && now.Name == want.Name && now.Environment == want.Environment && now.Template != nil {
			return now
		}
	}
	return nil
}

// finish deploys the app's template.
func (r *route) finish(s *deploy.Stack) (*route, []Finding) {
	return r.arrive(s, "Deploy the app's template.")
}

// arrive deploys the app's template, by way of a marked copy if only imports would change.
func (r *route) arrive(s *deploy.Stack, purpose string) (*route, []Finding) {
	longer, findings := r.take(s, Step{Purpose: purpose}, arrived)
	if longer == nil || !r.changesOnlyImports(longer) {
		return longer, findings
	}
	d := draftOf(s.Template()).nest(s, r.wanted[s], r.plan.After, func(*Stack, draft) {})
	marked := r.detour(s, d, behind, "Switch to the app's references, with an extra output, since no value changes.")
	if marked == nil {
		return nil, nil
	}
	return marked.take(s, Step{Purpose: purpose}, arrived)
}

// changesOnlyImports reports whether the last step of longer gives a stack other imports
// and the same values, which is no update to CloudFormation.
func (r *route) changesOnlyImports(longer *route) bool {
	before := stacksByKey(r.stacks)
	return slices.ContainsFunc(longer.stacks, func(s *Stack) bool {
		old := before[stackKey{s.Environment, s.Name}]
		return old != nil && !slices.Equal(old.Imports, s.Imports) && maps.Equal(old.Outputs, s.Outputs) &&
			maps.EqualFunc(old.Resources, s.Resources, func(a, b *Resource) bool {
				return a.Type == "AWS::CloudFormation::Stack" || a.Properties == nil || diff.Equal(a.Properties, b.Properties)
			})
	})
}

// finishEarly deploys the app's template ahead of blocked. It leaves alone a stack that
// might read a value too early, since nothing would make it read again.
func (r *route) finishEarly(s, blocked *deploy.Stack) *route {
	if readsUnlocked(s) {
		return nil
	}
	longer, _ := r.arrive(s, "Deploy the app's template, ahead of "+blocked.Name+".")
	return longer
}

func readsUnlocked(s *deploy.Stack) bool {
	return readsStoredValues(s.Template()) ||
		slices.ContainsFunc(append(slices.Collect(maps.Values(s.NestedBodies())), s.Body()), unlockedRead.MatchString)
}

// detour deploys a temporary template. None is taken twice, which ends every search.
func (r *route) detour(s *deploy.Stack, d draft, reaches stackProgress, purpose string) *route {
	body, err := d.encode()
	if err != nil {
		r.err = err
		return nil
	}
	if slices.ContainsFunc(r.steps, func(taken Step) bool {
		return taken.Stack == s.Name && taken.Environment == r.wanted[s].Environment && bytes.Equal(taken.Template, body)
	}) {
		return nil
	}
	longer, _ := r.take(s, Step{Purpose: purpose, Template: body}, reaches)
	return longer
}

// take rehearses a step. The route is nil if the step fails or destroys too much.
func (r *route) take(s *deploy.Stack, step Step, reaches stackProgress) (*route, []Finding) {
	if r.err != nil {
		return nil, nil
	}
	step.Stack, step.Environment = s.Name, r.wanted[s].Environment
	account := r.account.Clone()
	findings, err := account.Apply(r.ctx, r.in, step)
	if err != nil {
		r.err = err
		return nil, nil
	}
	if slices.ContainsFunc(findings, func(f Finding) bool { return f.Severity == Error }) {
		return nil, findings
	}
	longer := &route{stepSearch: r.stepSearch, steps: append(slices.Clip(r.steps), step), account: account, stacks: account.Stacks(), progress: maps.Clone(r.progress)}
	longer.progress[s] = reaches
	if r.destroysMore(longer, step.Template != nil) {
		return nil, nil
	}
	return longer, nil
}

// destroysMore reports whether the last step of longer ends a resource that the plan
// leaves standing. The app's own template may, unless the resource holds data.
func (r *route) destroysMore(longer *route, temporary bool) bool {
	before, after := physicalIDs(r.stacks), physicalIDs(longer.stacks)
	for address, resource := range r.lasting {
		if before[address] != after[address] {
			if facts, known := schema.Lookup(resource.Type); temporary || !known || facts.Stateful {
				return true
			}
		}
	}
	return false
}

func physicalIDs(stacks []*Stack) map[resourceAddress]string {
	ids := map[resourceAddress]string{}
	for _, s := range stacks {
		for id, resource := range s.Resources {
			ids[resourceAddress{s.Environment, s.Name, id}] = resource.PhysicalID
		}
	}
	return ids
}
