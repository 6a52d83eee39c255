package report

import (
	"fmt"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
)

// A move is a removed resource and a new one that is written the same.
type move struct {
	from, to *plan.Change
	// pin is the Go line that keeps the old logical ID, or "" for a move between stacks.
	pin string
}

// likeness is what the two ends of a move have in common.
type likeness struct {
	stack      stackKey
	body, name string
}

// renewedByID are the types whose logical ID the CDK changes on purpose, to get a new resource.
var renewedByID = map[string]bool{"AWS::ApiGateway::Deployment": true, "AWS::ApiGatewayV2::Deployment": true, "AWS::Lambda::Version": true}

// findMoves indexes moves by both their ends. Where several resources are alike, their
// own IDs tell them apart; if those do not, nothing is claimed.
func (r *report) findMoves() map[resourceKey]*move {
	removedTypes := map[string]bool{}
	for _, c := range r.Changes {
		removedTypes[c.Type] = removedTypes[c.Type] || c.After == nil && !renewedByID[c.Type]
	}
	likenesses, reads := map[*plan.Change]likeness{}, map[*plan.Change][]resourceKey{}
	for _, s := range r.stacks {
		for _, c := range s.changes {
			if removedTypes[c.Type] && (c.Before == nil) != (c.After == nil) {
				body, read := r.body(s, c)
				likenesses[c], reads[c] = likeness{s.key, body, path.Base(r.name(c.Place))}, read
			}
		}
	}
	moves := map[resourceKey]*move{}
	for _, relax := range []func(likeness) likeness{
		func(l likeness) likeness { return l },
		func(l likeness) likeness { return likeness{stack: l.stack, body: l.body} },
		func(l likeness) likeness { return likeness{stackKey{environment: l.stack.environment}, l.body, l.name} },
	} {
		groups := map[likeness][]*plan.Change{}
		for c, l := range likenesses {
			if moves[keyOf(c.Place)] == nil {
				groups[relax(l)] = append(groups[relax(l)], c)
			}
		}
		for _, group := range groups {
			if len(group) != 2 || (group[0].After == nil) == (group[1].After == nil) {
				continue
			}
			m := &move{from: group[0], to: group[1]}
			if m.to.After == nil {
				m.from, m.to = m.to, m.from
			}
			moves[keyOf(m.from.Place)], moves[keyOf(m.to.Place)] = m, m
		}
	}
	dropUnfounded(moves, reads)
	r.addPins(moves)
	return moves
}

// dropUnfounded keeps a move only if what it reads has moved with it.
func dropUnfounded(moves map[resourceKey]*move, reads map[*plan.Change][]resourceKey) {
	together := func(from, to resourceKey) bool { return moves[from] != nil && moves[from] == moves[to] }
	for size := -1; size != len(moves); {
		size = len(moves)
		maps.DeleteFunc(moves, func(_ resourceKey, m *move) bool { return !slices.EqualFunc(reads[m.from], reads[m.to], together) })
	}
}

// body is a resource's type and properties, without what the CDK derives from its place in the tree.
// References to resources that also come or go are listed apart, since those may have moved too.
func (r *report) body(s *stackChanges, c *plan.Change) (text string, reads []resourceKey) {
	resource, own, other := c.After, s.after, s.before
	if resource == nil {
		resource, own, other = c.Before, s.before, s.after
	}
	text = speller{secrets: r.secrets, refer: func(id string) string {
		if own != nil && own.Resources[id] != nil && (other == nil || other.Resources[id] == nil) {
			reads = append(reads, resourceKey{s.key, id})
			return own.Resources[id].Type
		}
		return id
	}}.spell(properties(resource))
	text = strings.ReplaceAll(text, ": "+c.LogicalID+",", ": ,")
	for scope := r.title(c.Place); strings.Contains(scope, "/"); scope = scope[:strings.LastIndex(scope, "/")] {
		text = strings.ReplaceAll(text, scope, "")
	}
	return c.Type + text, reads
}

func (r *report) addPins(moves map[resourceKey]*move) {
	moved := map[string]bool{}
	for _, m := range moves {
		moved[r.title(m.to.Place)] = true
	}
	for _, m := range moves {
		if keyOf(m.from.Place).stack != keyOf(m.to.Place).stack {
			continue
		}
		title := r.title(m.to.Place)
		name := path.Base(title)
		if name == strings.ToUpper(name) {
			name = strings.ToLower(name)
		}
		name = strings.ToLower(name[:1]) + name[1:]
		if !token.IsIdentifier(name) {
			name = "construct"
		}
		if title != m.to.ConstructPath && m.to.ConstructPath != "" {
			name += ".L1()"
		}
		m.pin = fmt.Sprintf("%s.OverrideLogicalID(%q)", name, m.from.LogicalID)
		// The app has no variable for what a construct makes inside itself.
		for scope := path.Dir(title); strings.Count(scope, "/") > 0 && scope != "/"; scope = path.Dir(scope) {
			if moved[scope] {
				m.pin = fmt.Sprintf("stack.RenameLogicalID(%q, %q)", m.to.LogicalID, m.from.LogicalID)
			}
		}
	}
}
