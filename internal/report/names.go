package report

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/plan"
)

type stackKey struct {
	name        string
	environment assembly.Environment
}

type resourceKey struct {
	stack     stackKey
	logicalID string
}

func keyOf(p plan.Place) resourceKey {
	return resourceKey{stackKey{p.Stack, p.Environment}, p.LogicalID}
}

func keyOfStack(s *plan.Stack) stackKey { return stackKey{s.Name, s.Environment} }

func byKey(stacks []*plan.Stack) map[stackKey]*plan.Stack {
	index := make(map[stackKey]*plan.Stack, len(stacks))
	for _, s := range stacks {
		index[keyOfStack(s)] = s
	}
	return index
}

// stackTitle is the construct path of a stack, or failing that its name.
func (r *report) stackTitle(key stackKey) string {
	s := cmp.Or(r.after[key], r.before[key])
	switch {
	case s == nil:
		return key.name
	case s.Artifact != nil:
		return cmp.Or(s.Artifact.DisplayName, s.Name)
	case s.Parent == nil:
		return s.Name
	}
	if holder := s.Parent.Resources[s.ParentLogicalID]; holder != nil {
		if end := strings.LastIndex(holder.ConstructPath, ".NestedStack/"); end >= 0 {
			return holder.ConstructPath[:end]
		}
	}
	return r.stackTitle(keyOfStack(s.Parent)) + "/" + s.ParentLogicalID
}

// name is what a resource is called within its stack.
func (r *report) name(p plan.Place) string {
	path := strings.TrimPrefix(p.ConstructPath, r.stackTitle(keyOf(p).stack)+"/")
	if end := strings.LastIndex(path, ".NestedStack/"); end >= 0 && strings.HasSuffix(path, ".NestedStackResource") {
		return path[:end]
	}
	return cmp.Or(strings.TrimSuffix(strings.TrimSuffix(path, "/Resource"), "/Default"), p.LogicalID)
}

// title is what a resource or a stack is called within the app.
func (r *report) title(p plan.Place) string {
	switch {
	case p.ConstructPath != "":
		return strings.TrimSuffix(p.ConstructPath, "/Resource")
	case p.LogicalID != "":
		return r.stackTitle(keyOf(p).stack) + "/" + p.LogicalID
	}
	return r.stackTitle(keyOf(p).stack)
}
