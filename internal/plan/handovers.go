package plan

import (
	"slices"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// KeepOrder makes each stack wait for an earlier one that lets go of what it needs: a name,
// an export, or the lock on an export. The rehearsal took stacks one at a time, so without
// this a deployment of several at once could fail where the plan did not.
func (p *Plan) KeepOrder(in Input) {
	if len(p.Before) == 0 || len(in.Stacks) < 2 {
		return
	}
	frees, needs := p.handovers()
	freedBy := map[string][]*deploy.Stack{}
	for _, s := range in.Stacks {
		i := slices.IndexFunc(p.After, func(after *Stack) bool { return after.Artifact != nil && after.Artifact.TemplateFile == s.TemplateFile })
		if i < 0 {
			continue
		}
		key := stackKey{p.After[i].Environment, p.After[i].Name}
		for _, thing := range needs[key] {
			for _, earlier := range freedBy[thing] {
				s.Dependencies = append(slices.Clip(s.Dependencies), earlier.Stack)
			}
		}
		for _, thing := range frees[key] {
			freedBy[thing] = append(freedBy[thing], s)
		}
	}
}

// handovers lists, for each top-level stack, what it gives up and what must be free for it.
func (p *Plan) handovers() (frees, needs map[stackKey][]string) {
	frees, needs = map[stackKey][]string{}, map[stackKey][]string{}
	before, after := stacksByKey(p.Before), stacksByKey(p.After)
	roots := map[stackKey]stackKey{}
	for _, s := range slices.Concat(p.Before, p.After) {
		roots[stackKey{s.Environment, s.Name}] = stackKey{s.Environment, s.root().Name}
	}
	for _, c := range p.Changes {
		root := roots[stackKey{c.Environment, c.Stack}]
		old, now := c.Before.names(), c.After.names()
		frees[root], needs[root] = append(frees[root], without(old, now)...), append(needs[root], without(now, old)...)
	}
	for key, root := range roots {
		oldExports, oldImports := before[key].exportKeys()
		exports, imports := after[key].exportKeys()
		frees[root] = slices.Concat(frees[root], without(oldExports, exports), without(oldImports, imports))
		needs[root] = append(needs[root], without(exports, oldExports)...)
		if old, now := before[key], after[key]; old != nil {
			for name, value := range old.Exports {
				if now == nil || now.Exports[name] != value {
					needs[root] = append(needs[root], old.exportKey("lock", name))
				}
			}
		}
	}
	return frees, needs
}

func (s *Stack) exportKey(kind, name string) string {
	return kind + " " + s.Environment.String() + " " + name
}

// exportKeys returns a stack's exports, and the locks that it holds.
func (s *Stack) exportKeys() (exports, imports []string) {
	if s == nil {
		return nil, nil
	}
	for name := range s.Exports {
		exports = append(exports, s.exportKey("export", name))
	}
	for _, name := range s.Imports {
		imports = append(imports, s.exportKey("lock", name))
	}
	return exports, imports
}

// names returns the keys that no other resource can hold while r does.
func (r *Resource) names() (keys []string) {
	if r == nil || r.Properties == nil {
		return nil
	}
	held := service.Resource{Type: r.Type, Account: r.Environment.Account, Region: r.Environment.Region, Seed: r.staged.Key, Properties: r.Properties}
	held.Christen(r.Stack, r.LogicalID)
	if identity, ok := held.Identity(); ok {
		keys = append(keys, identity.Key)
	}
	for _, claim := range held.Claims() {
		keys = append(keys, claim.Key)
	}
	return keys
}

func without(all, these []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(key string) bool { return slices.Contains(these, key) })
}
