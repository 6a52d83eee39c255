package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

// explainCollisions says who holds each name that is taken, and fits the fix to that.
func (p *Plan) explainCollisions() {
	for i := range p.Findings {
		f := &p.Findings[i]
		if f.Rule != string(cause.NameCollision) {
			continue
		}
		c := p.changeAt(f.Place)
		if c == nil {
			continue
		}
		if strings.Contains(f.Message, "custom-named") || strings.Contains(f.Message, "held by "+f.LogicalID+",") {
			explainSelfCollision(f, c)
		} else if home, holder := p.holderOf(c.After); holder != nil {
			f.Message = strings.Replace(f.Message, "held by "+holder.LogicalID+",", "held by "+holder.label()+",", 1)
			if fix := p.fixCollision(c, home, holder); fix != "" {
				f.Fix = fix
			}
		}
	}
}

// explainSelfCollision names the change behind a replacement that collides with what it replaces.
func explainSelfCollision(f *Finding, c *Change) {
	if len(c.replacingProperties()) == 0 {
		return
	}
	way := "remove the resource in one deployment and add it again in the next"
	if strings.Contains(f.Message, "custom-named") {
		way = "give the resource a new name, or none"
	}
	f.Fix = fmt.Sprintf("The change to %s replaces it, and the new one is created while the old one still exists. Undo that change, or %s.",
		listOfLabels(c.replacingProperties()), way)
}

// fixCollision returns "" where the rule's own fix is right: for a holder in the same stack.
func (p *Plan) fixCollision(newcomer *Change, home *Stack, holder *Resource) string {
	if holder.Stack == newcomer.Stack {
		return ""
	}
	fate := p.changeAt(holder.Place)
	switch pin := p.fixRenamedNesting(holder.Place, newcomer.Place); {
	case pin != "":
		return pin + " Otherwise remove " + holder.label() + " in an earlier deployment, or choose another name."
	case !home.InApp:
		return fmt.Sprintf("%s is not in the app. If the stack was only renamed, set its StackName to %[1]q. Otherwise choose another name.", home.root().Name)
	case fate != nil && fate.keepsOld():
		return holder.label() + " is retained when it leaves its stack, so it keeps the name. Leave it where it is, or choose another name."
	case fate == nil || fate.Action == Update:
		return holder.label() + " has the name, and this deployment does not remove it. Choose another name, or remove that resource."
	}
	return holder.label() + " has the name until its stack lets it go. Remove it in an earlier deployment, or choose another name."
}

// fixRenamedNesting offers to pin a nested stack, if one that goes and one that comes in the
// same parent have the resource under the same logical ID. Otherwise it returns "".
func (p *Plan) fixRenamedNesting(from, to Place) string {
	if from.LogicalID != to.LogicalID || from.Environment != to.Environment {
		return ""
	}
	old, now := stacksByKey(p.Before)[stackKey{from.Environment, from.Stack}], stacksByKey(p.After)[stackKey{to.Environment, to.Stack}]
	for ; old != nil && now != nil && old.Parent != nil && now.Parent != nil; old, now = old.Parent, now.Parent {
		if old.Parent.Name != now.Parent.Name {
			continue
		}
		if now.Parent.Resources[old.ParentLogicalID] != nil || old.Parent.Resources[now.ParentLogicalID] != nil {
			break
		}
		return fmt.Sprintf("If the nested stack %s was only renamed to %s, pin its logical ID: NestedResource().OverrideLogicalID(%q).",
			old.path(), now.path(), old.ParentLogicalID)
	}
	return ""
}

// holderOf finds another deployed resource with a name that r needs.
func (p *Plan) holderOf(r *Resource) (*Stack, *Resource) {
	needed := r.names()
	for _, s := range p.Before {
		for _, other := range s.Resources {
			if len(needed) > 0 && other.Type == r.Type && auditKeyOf(other.Place) != auditKeyOf(r.Place) && other.holdsAny(needed) {
				return s, other
			}
		}
	}
	return nil, nil
}

func (r *Resource) holdsAny(names []string) bool {
	return slices.ContainsFunc(r.names(), func(name string) bool { return slices.Contains(names, name) })
}

// changeAt returns the change of a resource, or nil.
func (p *Plan) changeAt(place Place) *Change {
	if i := slices.IndexFunc(p.Changes, func(c Change) bool { return auditKeyOf(c.Place) == auditKeyOf(place) }); i >= 0 {
		return &p.Changes[i]
	}
	return nil
}
