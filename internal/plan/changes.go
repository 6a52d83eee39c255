package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// listChanges compares the two ends of the plan.
func (p *Plan) listChanges() {
	before, after := stacksByKey(p.Before), stacksByKey(p.After)
	for _, s := range p.After {
		if !s.Redeployed {
			continue
		}
		p.compare(before[stackKey{s.Environment, s.Name}], s)
		if s.Parent != nil {
			continue
		}
		for _, old := range p.Before {
			if key := (stackKey{old.Environment, old.Name}); after[key] == nil && old.Environment == s.Environment && old.root().Name == s.Name {
				p.compareDropped(old, after)
			}
		}
	}
	p.linkCauses(after)
}

func stacksByKey(stacks []*Stack) map[stackKey]*Stack {
	byKey := make(map[stackKey]*Stack, len(stacks))
	for _, s := range stacks {
		byKey[stackKey{s.Environment, s.Name}] = s
	}
	return byKey
}

func (s *Stack) root() *Stack {
	for s.Parent != nil {
		s = s.Parent
	}
	return s
}

func isRetained(r *Resource) bool { return strings.HasPrefix(r.DeletionPolicy, "Retain") }

// compareDropped lists the resources of a nested stack that goes, unless it is retained whole.
func (p *Plan) compareDropped(old *Stack, after map[stackKey]*Stack) {
	for s := old; after[stackKey{s.Environment, s.Name}] == nil; s = s.Parent {
		if isRetained(s.Parent.Resources[s.ParentLogicalID]) {
			return
		}
	}
	p.compare(old, &Stack{})
}

func (p *Plan) compare(before, after *Stack) {
	if before == nil {
		before = &Stack{}
	}
	all := maps.Clone(before.Resources)
	if all == nil {
		all = map[string]*Resource{}
	}
	maps.Copy(all, after.Resources)
	for _, id := range slices.Sorted(maps.Keys(all)) {
		c := Change{Place: all[id].Place, Type: all[id].Type, Before: before.Resources[id], After: after.Resources[id]}
		switch {
		case c.Before == nil:
			c.Action = Create
		case c.After == nil && isRetained(c.Before):
			c.Action = Orphan
		case c.After == nil:
			c.Action = Delete
		case c.Before.Type != c.After.Type:
			c.Action = Replace
		default:
			p.explain(&c)
		}
		if c.Action != "" {
			p.Changes = append(p.Changes, c)
		}
	}
}

// explain finds the action and the causes for a resource that stays in its template.
func (p *Plan) explain(c *Change) {
	before, after := c.Before.Properties, c.After.Properties
	if before == nil || after == nil {
		before, after = c.Before.writtenProperties(), c.After.writtenProperties()
	}
	old, now := c.Before.staged, c.After.staged
	var doubtful []string
	for _, d := range diff.Properties(service.Facts(c.Type), before, after) {
		c.Causes = append(c.Causes, Cause{Property: d.Name, Replaces: d.Recreation == diff.Always})
		if d.Recreation == diff.Conditionally {
			doubtful = append(doubtful, d.Name)
		}
	}
	switch {
	case old.Key != now.Key || slices.ContainsFunc(c.Causes, func(cause Cause) bool { return cause.Replaces }):
		c.Action = Replace
	case c.Causes != nil, !diff.Equal(old.Metadata, now.Metadata), !slices.Equal(old.StackTags, now.StackTags),
		old.DeletionPolicy != now.DeletionPolicy, old.UpdateReplacePolicy != now.UpdateReplacePolicy:
		c.Action = Update
	}
	if c.Action == Update && doubtful != nil {
		p.Assumptions = append(p.Assumptions, fmt.Sprintf("%s/%s is taken to be updated in place, though some changes to %s replace an %s.", c.Stack, c.LogicalID, strings.Join(doubtful, ", "), c.Type))
	}
}

func (r *Resource) writtenProperties() map[string]any {
	properties, _ := r.Written["Properties"].(map[string]any)
	return properties
}
