package cdk

import (
	"fmt"
	"slices"
)

// dependency is an order that the user asked for, between all resources of two constructs.
type dependency struct {
	on   *DependencyGroup
	site callSite
}

// resourceDependency is an item of a resource's DependsOn.
type resourceDependency struct {
	target *Resource
	site   callSite
}

// stackDependency says why one top-level stack is deployed after another.
type stackDependency struct {
	on *Stack
	// explain is called only for a cycle.
	explain func() Related
}

// DependencyGroup is a set of constructs to wait for that may grow until synthesis.
// The zero value is empty.
type DependencyGroup struct {
	members []Scope
	groups  []*DependencyGroup
}

// Add puts constructs in the group.
func (g *DependencyGroup) Add(members ...Scope) { g.members = append(g.members, members...) }

// AddGroup puts in the group whatever members another has at synthesis.
func (g *DependencyGroup) AddGroup(other *DependencyGroup) { g.groups = append(g.groups, other) }

func (g *DependencyGroup) all(seen map[*DependencyGroup]bool) []Scope {
	if g == nil || seen[g] {
		return nil
	}
	seen[g] = true
	members := slices.Clone(g.members)
	for _, other := range g.groups {
		members = append(members, other.all(seen)...)
	}
	return members
}

// AddDependency deploys every resource in the construct after every resource in
// the others, including resources added later. Between stacks, it orders the stacks.
// A reference needs none: it brings its own order.
func (n *Node) AddDependency(on ...Scope) {
	n.AddGroupDependency(&DependencyGroup{members: slices.Clone(on)})
}

// AddGroupDependency is [Node.AddDependency] on the members that a group has at synthesis.
func (n *Node) AddGroupDependency(on *DependencyGroup) {
	d := dependency{on: on}
	if !n.ownedByL2 || n.serial != n.app.constructs {
		d.site.capture()
	}
	n.extra().dependencies = append(n.extra().dependencies, d)
}

// AddDependency deploys the stack after another, and deletes it before. The reason
// is shown if stacks turn out to wait for each other.
func (s *Stack) AddDependency(on *Stack, reason string) {
	var site callSite
	site.capture()
	if s.isBelow(on) || on.isBelow(s) {
		s.node.fail(InvalidValue, fmt.Sprintf("the stack cannot depend on %s, since one is nested in the other", on.node.path),
			"Add the dependency between their resources instead.")
		return
	}
	order(waiter{s, nil}, waiter{on, nil}, site, reason)
}

// waiter is one end of a dependency: a stack, or a resource in it.
type waiter struct {
	stack    *Stack
	resource *Resource
}

func (w waiter) node() *Node {
	if w.resource != nil {
		return w.resource.node
	}
	return w.stack.node
}

// in returns the resource of stack that is, or holds, w.
func (w waiter) in(stack *Stack) *Resource {
	for w.stack != stack {
		w = waiter{w.stack.Parent(), w.stack.NestedResource()}
	}
	return w.resource
}

// order makes from wait for to, in the nearest template that holds both, or else
// between their stacks.
func order(from, to waiter, site callSite, reason string) {
	shared := from.stack
	for shared != nil && shared != to.stack && !to.stack.isBelow(shared) {
		shared = shared.Parent()
	}
	if shared != nil {
		if source, target := from.in(shared), to.in(shared); source != target && source != nil && target != nil {
			source.dependsOn = append(source.dependsOn, resourceDependency{target, site})
		}
		return
	}
	n := from.node()
	if n.stage != to.node().stage {
		n.app.report(n, Diagnostic{Code: InvalidReference, Position: n.app.positionOf(site),
			Message: fmt.Sprintf("it depends on %s, which is in another stage", to.node().path), Fix: stageFix})
		return
	}
	from.stack.top().need(to.stack.top(), func() Related {
		message := fmt.Sprintf("%s depends on %s", n.path, to.node().path)
		return Related{n.siteOr(site), joinPresent(message, reason)}
	})
}

// siteOr returns the user's line at site, or else the construct's.
func (n *Node) siteOr(site callSite) Position {
	if position := n.app.positionOf(site); position.File != "" {
		return position
	}
	return n.position()
}

func (s *Stack) need(on *Stack, explain func() Related) {
	if !s.needsStack(on) {
		s.needs = append(s.needs, stackDependency{on, explain})
	}
}

func (s *Stack) needsStack(on *Stack) bool {
	return slices.ContainsFunc(s.needs, func(d stackDependency) bool { return d.on == on })
}

// applyDependencies turns the dependencies between constructs into ones between
// resources and stacks.
func (a *App) applyDependencies() {
	a.node.walk(func(n *Node) bool {
		if n.extras == nil || len(n.extras.dependencies) == 0 {
			return true
		}
		sources := n.resources()
		for _, d := range n.extras.dependencies {
			for _, member := range d.on.all(map[*DependencyGroup]bool{}) {
				if member == nil || member.Node() == nil || member.Node().app != a {
					a.report(n, Diagnostic{Code: InvalidReference, Position: n.siteOr(d.site),
						Message: "it depends on something that is no construct of this app", Fix: "Pass constructs made with this app's scopes."})
					continue
				}
				orderAll(sources, member.Node().resources(), d.site)
			}
		}
		return true
	})
}

// orderAll orders every pair, but needs only one pair for two top-level stacks.
func orderAll(sources, targets [][]*Resource, site callSite) {
	for _, from := range sources {
		for _, to := range targets {
			from, to := from, to
			if from[0].stack != to[0].stack {
				if !to[0].stack.isBelow(from[0].stack) {
					from = from[:1]
				}
				if !from[0].stack.isBelow(to[0].stack) {
					to = to[:1]
				}
			}
			for _, source := range from {
				for _, target := range to {
					order(waiter{source.stack, source}, waiter{target.stack, target}, site, "")
				}
			}
		}
	}
}

// resources returns the resources at and below n, grouped by stack.
func (n *Node) resources() [][]*Resource {
	var groups [][]*Resource
	n.walk(func(d *Node) bool {
		r := ResourceOf(d.self)
		if r == nil || d.removed {
			return true
		}
		for i := len(groups) - 1; i >= 0; i-- {
			if groups[i][0].stack == r.stack {
				groups[i] = append(groups[i], r)
				return true
			}
		}
		groups = append(groups, []*Resource{r})
		return true
	})
	return groups
}
