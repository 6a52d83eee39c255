package cdk

import "fmt"

// section is a part of a template that holds elements by logical ID.
type section string

const (
	sectionParameters section = "Parameters"
	sectionMappings   section = "Mappings"
	sectionConditions section = "Conditions"
	sectionResources  section = "Resources"
	sectionOutputs    section = "Outputs"
	sectionRules      section = "Rules"
)

// element is a construct that has an entry in a template.
type element struct {
	Construct
	stack      *Stack
	section    section
	overrideID string
	finalID    string
	idToken    string
	references references
	body       any // as rendered; omitted if the element writes nothing
	queued     bool
	listed     bool
	naming     bool // a lazy logical ID is being worked out
}

type renderer interface {
	Embedder
	base() *element
	// render returns the element's entry, resolved.
	render(r *resolver) any
}

func (e *element) base() *element { return e }

func registerElement(self renderer, scope Scope, id string, in section) {
	Register(self, scope, id)
	e := self.base()
	e.stack, e.section = StackOf(self), in
	if e.node.stack != nil && !e.node.app.rendering {
		e.node.app.namer.add(e)
	}
	e.enqueue()
}

// enqueue has the element rendered, or rendered again, if synthesis has got that far.
func (e *element) enqueue() {
	if app := e.node.app; app.rendering && !e.queued {
		e.queued = true
		app.queue = append(app.queue, e)
	}
}

// LogicalID returns a token for the construct's name in the template. It is a
// token because the name can be overridden until synthesis.
func (e *element) LogicalID() string {
	if e.idToken == "" {
		e.idToken = e.node.storeNamed("logical ID", resolveFunc(func(*ResolveContext) any { return e.logicalID() }))
	}
	return e.idToken
}

// OverrideLogicalID sets the construct's name in the template. Use it to keep a
// deployed resource when its construct moves or is renamed.
func (e *element) OverrideLogicalID(id string) {
	if !IsUnresolved(id) {
		e.node.checkLogicalID(id)
	}
	e.overrideID, e.finalID = id, ""
}

func (n *Node) checkLogicalID(id string) {
	if id == "" || len(id) > maxLogicalIDLength || keepOnly(id, "") != id {
		n.fail(InvalidID, fmt.Sprintf("%q cannot be a logical ID", id), "Use 1 to 255 letters and digits.")
	}
}

func (e *element) logicalID() string {
	if e.finalID != "" {
		return e.finalID
	}
	id := e.overrideID
	if id == "" || e.naming {
		id = e.generatedID()
	} else if IsUnresolved(id) {
		e.naming = true
		id, _ = newResolver(e.node).resolve(id).(string)
		e.naming = false
		e.node.checkLogicalID(id)
	}
	if e.node.app.rendering && !e.naming {
		e.finalID = id
	}
	return id
}

func (e *element) generatedID() string {
	if e.node.stack == nil {
		return UniqueID(e)
	}
	id := uniqueID(e.node.idsBelow(e.stack.node))
	for _, r := range e.stack.renames {
		if r.from == id {
			r.used = true
			return r.to
		}
	}
	if id == "" && !e.node.afterFailure() {
		e.node.fail(InvalidID, "the path gives an empty logical ID",
			`Use an ID other than "Default" that has a letter or a digit, or call OverrideLogicalID.`)
	}
	return id
}

type rename struct {
	from, to string
	position Position
	used     bool
}

// RenameLogicalID gives another name to the construct whose generated logical ID
// is from. It is a mistake if none has that ID.
func (s *Stack) RenameLogicalID(from, to string) {
	s.node.checkLogicalID(to)
	for _, r := range s.renames {
		if r.from == from {
			s.node.fail(InvalidID, fmt.Sprintf("the logical ID %q is renamed twice", from), "Keep one of the calls.")
			return
		}
	}
	s.renames = append(s.renames, &rename{from: from, to: to, position: s.node.app.callerPosition()})
}
