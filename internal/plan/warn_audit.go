package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// An audit is a plan, indexed for the warnings.
type audit struct {
	plan *Plan
	in   Input
	// after is in deployment order, and chosen is the part of it that the input deploys.
	before, after, chosen []*auditedStack
	stacks                map[auditKey]*auditedStack
	changes               map[auditKey]*Change
	// written has what the stacks publish for others to read, at the end.
	written map[sharedKey]sharedValue
}

// auditKey names a resource, or with no logical ID a stack.
type auditKey struct {
	environment      assembly.Environment
	stack, logicalID string
}

func auditKeyOf(p Place) auditKey { return auditKey{p.Environment, p.Stack, p.LogicalID} }

// An auditedStack is a stack at one end of a plan.
type auditedStack struct {
	*Stack
	audit *audit
	// root is the top-level stack, which may be the stack itself.
	root     *auditedStack
	position int
	// input is set for a top-level stack that was chosen.
	input *deploy.Stack
	// errors has, in a top-level stack, its own and those of its nested stacks.
	errors []Finding

	// These are worked out when first needed.
	scope *intrinsic.Scope
	reads []sharedRead
}

func newAudit(p *Plan, in Input) *audit {
	a := &audit{plan: p, in: in, stacks: map[auditKey]*auditedStack{}, changes: make(map[auditKey]*Change, len(p.Changes))}
	a.before = a.add(p.Before)
	a.after = a.add(p.After) // Last, so that it is the end that stackAt gives.
	for _, s := range a.after {
		for _, given := range in.Stacks {
			if s.InApp && s.Name == given.Name && sameDeclaredEnvironment(s.Artifact, given.Stack) {
				s.input = given
			}
		}
		if s.root.input != nil && s.Template != nil {
			a.chosen = append(a.chosen, s)
		}
	}
	for i, c := range p.Changes {
		a.changes[auditKeyOf(c.Place)] = &p.Changes[i]
	}
	for _, f := range p.Findings {
		if f.Severity == Error {
			root := a.stackAt(f.Place).root
			root.errors = append(root.errors, f)
		}
	}
	a.written = sharedValuesOf(a.after)
	return a
}

func sameDeclaredEnvironment(a, b *assembly.Stack) bool {
	return a == nil || a.Environment == b.Environment
}

func (a *audit) add(stacks []*Stack) []*auditedStack {
	added := make([]*auditedStack, len(stacks))
	for i, stack := range stacks {
		s := &auditedStack{Stack: stack, audit: a, position: i}
		if s.root = s; stack.Parent != nil {
			s.root = a.stackAt(Place{Stack: stack.Parent.Name, Environment: stack.Parent.Environment}).root
		}
		added[i], a.stacks[auditKey{s.Environment, s.Name, ""}] = s, s
	}
	return added
}

// stackAt returns the stack of a place as it is at the end, or else as it was at the start.
// A stack that is at neither end, such as one whose template is refused, has only its name.
func (a *audit) stackAt(p Place) *auditedStack {
	if s := a.stacks[auditKey{p.Environment, p.Stack, ""}]; s != nil {
		return s
	}
	return a.add([]*Stack{{Name: p.Stack, Environment: p.Environment}})[0]
}

// action returns what the deployment does to a resource, or "".
func (a *audit) action(p Place) Action {
	if c := a.changes[auditKeyOf(p)]; c != nil {
		return c.Action
	}
	return ""
}

// place is where a finding about the whole stack goes.
func (s *auditedStack) place() Place {
	p := Place{Stack: s.Name, Environment: s.Environment}
	if s.Artifact != nil {
		p.ConstructPath = s.Artifact.DisplayName
	} else if s.Parent != nil && s.Parent.Resources[s.ParentLogicalID] != nil {
		// The resource of the nested stack A/B is A/B.NestedStack/B.NestedStackResource.
		path := s.Parent.Resources[s.ParentLogicalID].ConstructPath
		if i := strings.LastIndex(path, ".NestedStack/"); i >= 0 {
			path = path[:i]
		}
		p.ConstructPath = path
	}
	return p
}

func (s *auditedStack) hasError(rules ...string) bool {
	return slices.ContainsFunc(s.root.errors, func(f Finding) bool { return slices.Contains(rules, f.Rule) })
}

// ofType returns the resources of the given types, by logical ID.
func (s *auditedStack) ofType(types ...string) []*Resource {
	var found []*Resource
	for _, r := range s.Resources {
		if slices.Contains(types, r.Type) {
			found = append(found, r)
		}
	}
	slices.SortFunc(found, func(a, b *Resource) int { return cmp.Compare(a.LogicalID, b.LogicalID) })
	return found
}

// label is what a message calls the place: the construct that the user wrote, which holds the resource.
func (p Place) label() string {
	return cmp.Or(strings.TrimSuffix(p.ConstructPath, "/Resource"), p.LogicalID, p.Stack)
}

// keepsOld tells whether a change takes a resource out of its stack without deleting it.
func (c *Change) keepsOld() bool {
	return c.Action == Orphan || c.Action == Replace && c.replacementPolicy() == "Retain"
}

// replacementPolicy is the new template's, which is the one that CloudFormation applies.
func (c *Change) replacementPolicy() string {
	return cmp.Or(c.After, c.Before).UpdateReplacePolicy
}

// dropsOld tells whether a deployed resource leaves its stack.
func (c *Change) dropsOld() bool {
	return c.Before != nil && (c.Action == Delete || c.Action == Orphan || c.Action == Replace)
}
