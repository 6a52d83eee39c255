package cdk

import (
	"crypto/sha1"
	"encoding/hex"
	"fmt"
	"iter"
	"slices"
	"strings"
)

const (
	// Up to this many children, a search beats a map.
	fewChildren = 12
	// maxTreeDepth stops a construct or aspect that adds children without end.
	maxTreeDepth = 200
)

// Node is a construct's place in the tree.
type Node struct {
	self      Scope
	app       *App
	stage     *Stage // the nearest, or nil directly below the app
	stack     *Stack // the nearest, or nil
	parent    *Node
	id, path  string
	children  []*Node
	byID      map[string]*Node // only with more than fewChildren
	site      callSite
	serial    int // order of creation in the app
	depth     int
	tokens    int  // how many tokens were stored under this node's path
	failed    bool // an error was reported here, so those that follow from it are not
	removed   bool
	ownedByL2 bool // it is a fixed part of a construct in cairn's own aws packages
	visited   []*aspect
	extras    *nodeExtras
}

// nodeExtras holds what most nodes lack.
type nodeExtras struct {
	context      map[string]any
	aspects      []*aspect
	dependencies []dependency
	validations  []func()
	metadata     []metadataEntry
	acknowledged []string
	produces     ReferenceStrength
	consumes     ReferenceStrength
}

type metadataEntry struct {
	kind string
	data any
}

func (n *Node) extra() *nodeExtras {
	if n.extras == nil {
		n.extras = &nodeExtras{}
	}
	return n.extras
}

// ID returns the construct's ID within its scope. The app's is "".
func (n *Node) ID() string { return n.id }

// Path returns the IDs from the app down to the construct, joined by "/".
func (n *Node) Path() string { return n.path }

// Addr returns 42 characters that are unique to the construct in its app. It
// ignores scopes with the ID "Default".
func (n *Node) Addr() string {
	hash := sha1.New()
	for _, id := range append([]string{""}, n.idsBelow(n.app.node)...) {
		if id != hiddenID {
			hash.Write([]byte(id + "\n"))
		}
	}
	return "c8" + hex.EncodeToString(hash.Sum(nil))
}

// Scope returns the construct's parent, or nil for the app.
func (n *Node) Scope() Scope {
	if n.parent == nil {
		return nil
	}
	return n.parent.self
}

// Children returns the constructs directly below this one, oldest first.
func (n *Node) Children() []Scope {
	children := make([]Scope, len(n.children))
	for i, child := range n.children {
		children[i] = child.self
	}
	return children
}

// Child returns the construct directly below this one with that ID, or nil.
func (n *Node) Child(id string) Scope {
	if child := n.child(id); child != nil {
		return child.self
	}
	return nil
}

// DefaultChild returns the child named "Resource" or "Default", or nil. It is
// the main resource of a construct that has one.
func (n *Node) DefaultChild() Scope {
	if child := n.Child(unnamedID); child != nil {
		return child
	}
	return n.Child(hiddenID)
}

// All yields the construct and everything below it, parents first.
func (n *Node) All() iter.Seq[Scope] {
	return func(yield func(Scope) bool) {
		n.walk(func(d *Node) bool { return yield(d.self) })
	}
}

// RemoveChild takes a child, with all below it, out of the app, and reports
// whether there was one. A reference to a removed resource fails synthesis.
func (n *Node) RemoveChild(id string) bool {
	child := n.child(id)
	if child == nil {
		return false
	}
	// A copy, since a walk may be reading the old list.
	n.children = slices.DeleteFunc(slices.Clone(n.children), func(c *Node) bool { return c == child })
	delete(n.byID, child.id)
	child.walk(func(d *Node) bool { d.removed = true; return true })
	return true
}

// AddValidation runs check at synthesis, after aspects. It reports what it finds
// through [AnnotationsOf].
func (n *Node) AddValidation(check func()) {
	n.extra().validations = append(n.extra().validations, check)
}

// AddMetadata records a JSON value about the construct in the cloud assembly,
// for tools to read. It does not reach the template.
func (n *Node) AddMetadata(kind string, data any) {
	n.extra().metadata = append(n.extra().metadata, metadataEntry{kind, data})
}

func (n *Node) child(id string) *Node {
	id = cleanID(id)
	if n.byID != nil {
		return n.byID[id]
	}
	for _, child := range n.children {
		if child.id == id {
			return child
		}
	}
	return nil
}

func cleanID(id string) string {
	if strings.Contains(id, "/") || strings.Contains(id, "\n") {
		return strings.NewReplacer("/", "--", "\n", "--").Replace(id)
	}
	return id
}

func (n *Node) adopt(child *Node, id string) {
	id = cleanID(id)
	child.app, child.stage, child.stack, child.parent = n.app, n.stage, n.stack, n
	child.depth, child.removed = n.depth+1, n.removed
	n.app.constructs++
	child.serial = n.app.constructs

	// A second construct with one ID gets another, so that it is checked like the rest.
	twin := n.child(id)
	child.id = id
	if twin != nil {
		child.id = fmt.Sprintf("%s (%d)", id, child.serial)
	}
	child.path = n.pathOfChild(child.id)
	n.children = append(n.children, child)
	if n.byID == nil && len(n.children) > fewChildren {
		n.byID = make(map[string]*Node, 4*fewChildren)
		for _, c := range n.children {
			n.byID[c.id] = c
		}
	} else if n.byID != nil {
		n.byID[child.id] = child
	}

	switch {
	case twin != nil:
		n.app.report(child, Diagnostic{
			Code: DuplicateID, Path: twin.path,
			Message: fmt.Sprintf("the ID %q is used twice in one scope", id),
			Related: []Related{{twin.position(), "the first is here"}},
			Fix:     "IDs must differ among siblings, whatever their types. Rename the newer one.",
		})
	case id == "":
		child.fail(InvalidID, "the ID is empty", "Give the construct an ID.")
	case IsUnresolved(id):
		child.fail(InvalidID, "the ID holds a token", "IDs must be known before deployment. Use fixed text.")
	case child.depth == maxTreeDepth:
		child.fail(LimitExceeded, fmt.Sprintf("constructs are nested %d deep", maxTreeDepth),
			"Look for a construct or an aspect that keeps adding children to those it added.")
	}
}

func (n *Node) pathOfChild(id string) string {
	if n.parent == nil {
		return id
	}
	return n.path + "/" + id
}

// walk visits n and all below it, parents first, until visit returns false.
func (n *Node) walk(visit func(*Node) bool) bool {
	if !visit(n) {
		return false
	}
	for _, child := range n.children {
		if !child.walk(visit) {
			return false
		}
	}
	return true
}

// idsBelow returns the IDs on the way from an ancestor, left out, down to n.
func (n *Node) idsBelow(ancestor *Node) []string {
	ids := make([]string, n.depth-ancestor.depth)
	for i := len(ids) - 1; i >= 0; i-- {
		ids[i], n = n.id, n.parent
	}
	return ids
}

// group returns the plain child construct with that ID, adding it if need be.
func (n *Node) group(id string) Scope {
	if child := n.Child(id); child != nil {
		return child
	}
	return NewConstruct(n.self, id)
}
