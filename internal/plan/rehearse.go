package plan

import (
	"context"
	"fmt"
	"slices"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

// Rehearse deploys the stacks to a copy of start, and reports what happened.
func Rehearse(ctx context.Context, start *Account, in Input) (*Plan, error) {
	a, p := start.Clone(), &Plan{Verdict: OK, Assumptions: slices.Clone(start.assumptions)}
	var keys []stackKey
	outcomes := map[stackKey]engine.Outcome{}
	for _, s := range in.Stacks {
		key := a.keyOf(s.Stack)
		if i := slices.Index(keys, key); i >= 0 {
			return nil, &deploy.InputError{Err: fmt.Errorf("%s and %s are both the stack %s in %s\nGive one another name or environment.",
				in.Stacks[i].DisplayName, s.DisplayName, s.Name, key.Environment)}
		}
		out, err := a.deploy(ctx, in, s)
		if err != nil {
			return nil, err
		}
		keys, outcomes[key] = append(keys, key), out
	}
	cycles, err := a.stackCycles(start, keys, outcomes)
	if err != nil {
		return nil, err
	}
	p.Findings = cycles
	for i, key := range keys {
		findings, assumptions := a.judge(key, in.Stacks[i], outcomes[key].Problems)
		p.Findings = append(p.Findings, findings...)
		p.Assumptions = slices.Concat(p.Assumptions, assumptions, a.assumedReads(key, outcomes[key]))
	}
	p.describeEnds(start, a, in, outcomes)
	p.listChanges()
	return p, p.conclude(ctx, start, in)
}

func (p *Plan) describeEnds(start, end *Account, in Input, outcomes map[stackKey]engine.Outcome) {
	inApp := map[stackKey]bool{}
	var chosen []stackKey
	for _, s := range in.Stacks {
		key := end.keyOf(s.Stack)
		if inApp[key] = true; end.families[key] != nil {
			chosen = append(chosen, key)
		}
	}
	if in.App != nil {
		for _, s := range in.App.Stacks {
			inApp[end.keyOf(s)] = true
		}
	}
	for _, key := range start.order {
		p.Before = append(p.Before, start.families[key].copies(inApp[key], false)...)
	}
	others := slices.DeleteFunc(slices.Clone(end.order), func(key stackKey) bool { return slices.Contains(chosen, key) })
	for _, key := range slices.Concat(others, chosen) {
		p.After = append(p.After, end.families[key].copies(inApp[key], outcomes[key].Stacks != nil)...)
	}
}

// conclude adds the warnings, the verdict and the steps.
func (p *Plan) conclude(ctx context.Context, start *Account, in Input) (err error) {
	if slices.ContainsFunc(p.Findings, func(f Finding) bool { return f.Severity == Error }) {
		p.Verdict = Fails
	}
	p.Findings = append(p.Findings, warnings(p, in)...)
	slices.SortStableFunc(p.Findings, func(a, b Finding) int {
		return slices.Index([]Severity{Error, Warning}, a.Severity) - slices.Index([]Severity{Error, Warning}, b.Severity)
	})
	if p.Verdict == Fails {
		p.Steps, err = findSteps(ctx, start, in, p)
	}
	if in.Strict && slices.ContainsFunc(p.Findings, func(f Finding) bool { return f.Acknowledged == "" }) {
		p.Verdict = Fails
	}
	return err
}
