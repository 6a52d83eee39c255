package cdk

// Scope is any construct, seen as a place in the tree.
type Scope interface {
	Node() *Node
}

// Construct is a part of an app. Embed it by value in a type of your own, and
// call [Register] in that type's constructor.
type Construct struct {
	node *Node
}

// Node returns the construct's place in the tree.
func (c *Construct) Node() *Node { return c.node }

func (c *Construct) construct() *Construct { return c }

// NewConstruct adds a construct that only groups others.
func NewConstruct(scope Scope, id string) *Construct {
	c := &Construct{}
	Register(c, scope, id)
	return c
}

// Embedder is a pointer to a struct that embeds [Construct].
type Embedder interface {
	Scope
	construct() *Construct
}

// Register adds c to the tree below scope. The ID must differ from those of
// scope's other children. It becomes part of the logical IDs below c, so changing
// it later replaces those resources.
//
//	type Worker struct{ cdk.Construct }
//
//	func NewWorker(scope cdk.Scope, id string) *Worker {
//		w := &Worker{}
//		cdk.Register(w, scope, id)
//		cfnsqs.NewQueue(w, "Jobs", cfnsqs.QueueProps{})
//		return w
//	}
func Register(c Embedder, scope Scope, id string) {
	if scope == nil || scope.Node() == nil {
		panic("cdk: the scope of " + id + " is nil or was not registered; pass the app, a stack or another construct")
	}
	node := &Node{self: c}
	// Taking callers is the largest cost of a construct, and an L2's own parts have the L2's line.
	if node.ownedByL2 = isOwnPart(id) && isL2(scope); !node.ownedByL2 {
		node.site.capture()
	}
	c.construct().node = node
	scope.Node().adopt(node, id)
}
