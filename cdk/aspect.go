package cdk

import (
	"cmp"
	"fmt"
	"slices"
)

// AspectPriority orders the aspects that reach one construct: lowest first, and
// among equals those added higher in the tree first.
type AspectPriority int

// The usual priorities.
const (
	// AspectPriorityMutating suits an aspect that changes or adds constructs. Tags have it.
	AspectPriorityMutating AspectPriority = 200
	// AspectPriorityDefault is the priority of [Aspects.Add].
	AspectPriorityDefault AspectPriority = 500
	// AspectPriorityReadOnly suits an aspect that checks the result of the others.
	AspectPriorityReadOnly AspectPriority = 1000
)

// maxAspectPasses stops aspects that keep adding constructs or aspects.
const maxAspectPasses = 100

// Aspects runs functions over a part of the tree, at synthesis.
type Aspects struct {
	node *Node
}

type aspect struct {
	visit    func(Scope)
	priority AspectPriority
	site     callSite
}

// AspectsOf returns the aspects of a construct and all below it.
func AspectsOf(scope Scope) Aspects { return Aspects{scope.Node()} }

// Add has visit called once for each construct, including those added later and
// by other aspects. It receives the construct's own type:
//
//	cdk.AspectsOf(app).Add(func(c cdk.Scope) {
//		if bucket, ok := c.(*cfns3.Bucket); ok {
//			bucket.Props.VersioningConfiguration = &cfns3.Bucket_VersioningConfiguration{Status: "Enabled"}
//		}
//	})
func (a Aspects) Add(visit func(Scope)) { a.AddWithPriority(AspectPriorityDefault, visit) }

// AddWithPriority is [Aspects.Add] with a place in the order.
func (a Aspects) AddWithPriority(priority AspectPriority, visit func(Scope)) {
	if priority < 0 {
		a.node.fail(InvalidValue, fmt.Sprintf("the aspect's priority is %d", priority), "Use 0 or more.")
	}
	added := &aspect{visit: visit, priority: priority}
	if !a.node.ownedByL2 {
		added.site.capture()
	}
	a.node.extra().aspects = append(a.node.extra().aspects, added)
	a.node.app.aspects++
}

func (n *Node) mutatingPriority() AspectPriority {
	if n.enabled(flagMutatingAspects) {
		return AspectPriorityMutating
	}
	return AspectPriorityDefault
}

// applyAspects goes over the tree until a pass adds no construct and no aspect.
func (a *App) applyAspects() {
	if a.aspects == 0 {
		return
	}
	for range maxAspectPasses {
		constructs, aspects := a.constructs, a.aspects
		limit := 100 * (constructs + 1000)
		a.node.applyAspects(nil, limit)
		if a.constructs == constructs && a.aspects == aspects {
			return
		}
		if a.constructs > limit {
			break
		}
	}
	a.node.fail(LimitExceeded, "aspects keep adding constructs or other aspects",
		"An aspect also visits what it adds. Make it pass over those constructs.")
}

func (n *Node) applyAspects(due []*aspect, limit int) {
	if n.depth >= maxTreeDepth || n.app.constructs > limit {
		return
	}
	if n.extras != nil && len(n.extras.aspects) > 0 {
		due = slices.Concat(due, n.extras.aspects)
		slices.SortStableFunc(due, func(a, b *aspect) int { return cmp.Compare(a.priority, b.priority) })
	}
	if len(due) > len(n.visited) {
		for _, next := range due {
			if !slices.Contains(n.visited, next) {
				n.runAspect(next)
			}
		}
		n.visited = due
	}
	for _, child := range n.children {
		if !child.removed {
			child.applyAspects(due, limit)
		}
	}
}

func (n *Node) runAspect(next *aspect) {
	if len(n.visited) > 0 {
		if last := n.visited[len(n.visited)-1]; next.priority < last.priority {
			n.app.report(n, Diagnostic{Code: InvalidValue, Position: n.app.positionOf(next.site),
				Message: fmt.Sprintf("an aspect of priority %d was added after one of priority %d had run", next.priority, last.priority),
				Fix:     "Add it before synthesis, or give the aspect that adds it a lower priority."})
		}
	}
	n.guard("an aspect", func() { next.visit(n.self) })
}
