package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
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
		// Only a failing plan changes a value that is imported. The importer is rehearsed
		// too, since it gets the new value by whatever way the change is made.
		asked := in
		asked.Force = in.Force || a.importsChanged(start, key)
		out, err := a.deploy(ctx, asked, s)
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
		findings, assumptions := a.judge(in, start.families[key], in.Stacks[i], outcomes[key].Problems)
		p.Findings = append(p.Findings, findings...)
		p.Assumptions = slices.Concat(p.Assumptions, assumptions, a.assumedReads(key, outcomes[key]))
	}
	p.describeEnds(start, a, in, outcomes)
	p.listChanges()
	return p, p.conclude(ctx, start, in)
}

// importsChanged tells whether a stack imports an export that has another value than at start.
func (a *Account) importsChanged(start *Account, key stackKey) bool {
	if a.families[key] == nil {
		return false
	}
	imported := map[string]bool{}
	for _, s := range a.families[key].stacks {
		for _, name := range s.Imports {
			imported[name] = true
		}
	}
	if len(imported) == 0 {
		return false
	}
	before := start.exportValues(key.Environment, imported)
	for name, now := range a.exportValues(key.Environment, imported) {
		if old, existed := before[name]; existed && old != now {
			return true
		}
	}
	return false
}

func (a *Account) exportValues(env assembly.Environment, names map[string]bool) map[string]string {
	values := map[string]string{}
	for _, s := range a.Stacks() {
		for name, value := range s.Exports {
			if s.Environment == env && names[name] {
				values[name] = value
			}
		}
	}
	return values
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

// conclude adds the warnings, the steps and the verdict.
func (p *Plan) conclude(ctx context.Context, start *Account, in Input) (err error) {
	isError := func(f Finding) bool { return f.Severity == Error }
	leftovers := slices.DeleteFunc(slices.Clone(p.Findings), isError)
	p.Findings = slices.DeleteFunc(p.Findings, func(f Finding) bool { return !isError(f) })
	if len(p.Findings) > 0 {
		p.Verdict = Fails
	}
	warned := p.withLeftovers(warnings(p, in), leftovers, in)
	err = p.findSteps(ctx, start, in, warned)
	for _, severity := range []Severity{Error, Warning} {
		for _, f := range warned {
			if f.Severity == severity {
				p.Findings = append(p.Findings, f)
			}
		}
	}
	if slices.ContainsFunc(p.Findings, isError) {
		p.Verdict = Fails
	}
	p.explainCollisions()
	p.nameNestedStacks()
	p.blameRoots()
	return err
}

// withLeftovers adds what the engine's cleanup could not delete, where no rule has warned of it.
func (p *Plan) withLeftovers(warned, leftovers []Finding, in Input) []Finding {
	if len(leftovers) == 0 {
		return warned
	}
	audit, acknowledged := newAudit(p, in), indexAcknowledgements(in)
	before := stacksByKey(p.Before)
	for _, f := range leftovers {
		if s := before[stackKey{f.Environment, f.Stack}]; s != nil && s.Resources[f.LogicalID] != nil {
			f.Place = s.Resources[f.LogicalID].Place
		}
		if slices.ContainsFunc(warned, func(w Finding) bool { return w.Rule == f.Rule && w.Stack == f.Stack && w.LogicalID == f.LogicalID }) {
			continue
		}
		if acknowledged.acknowledge(&f, audit.stackAt(f.Place)); in.Strict && f.Acknowledged == "" {
			f.Severity = Error
		}
		warned = append(warned, f)
	}
	return warned
}

// blameRoots moves a finding in a nested stack, whose name is generated, to the stack that the user deploys.
func (p *Plan) blameRoots() {
	stacks := stacksByKey(slices.Concat(p.Before, p.After))
	for i, f := range p.Findings {
		s := stacks[stackKey{f.Environment, f.Stack}]
		if s == nil || s.Parent == nil {
			continue
		}
		p.Findings[i].Stack = s.root().Name
		p.Findings[i].Message = strings.TrimSuffix(f.Message, ".") + " (in the nested stack " + s.path() + ")."
	}
}
