package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

const (
	longestValue = 160
	mostEdits    = 40
)

// A line is one entry of the tree of changes, not yet made printable.
type line struct {
	style style
	// gutter is the action of a resource, or "" for what is said about one.
	gutter string
	depth  int
	text   string
	// isCode keeps the line whole, so that it can be copied.
	isCode bool
}

func (l line) prefix() string {
	return fmt.Sprintf("%-10s%s", l.gutter, strings.Repeat("  ", min(l.depth, 8)))
}

var actionLooks = map[plan.Action]line{
	plan.Create:  {style: green, gutter: "+ create"},
	plan.Update:  {style: yellow, gutter: "~ update"},
	plan.Replace: {style: red, gutter: "! replace"},
	plan.Delete:  {style: red, gutter: "- delete"},
	plan.Orphan:  {style: yellow, gutter: "- orphan"},
}

// A node is a construct.
type node struct {
	changes  []*plan.Change
	children map[string]*node
}

func (r *report) stackHeading(s *stackChanges) string {
	heading := r.stackTitle(s.key)
	if e := s.key.environment; e.Account != "" {
		heading += " (" + e.Account + "/" + e.Region + ")"
	}
	if s.before == nil {
		heading += ", new"
	}
	return heading
}

func (r *report) tree(s *stackChanges) []line {
	top := &node{children: map[string]*node{}}
	for _, c := range s.changes {
		n := top
		for id := range strings.SplitSeq(r.name(c.Place), "/") {
			if n.children[id] == nil {
				n.children[id] = &node{children: map[string]*node{}}
			}
			n = n.children[id]
		}
		n.changes = append(n.changes, c)
	}
	lines := r.appendChildren(nil, s, top, 0)
	for _, e := range s.edits {
		switch {
		case e.Before == "":
			lines = append(lines, line{style: green, gutter: "+ add", text: e.Path + ": " + termtext.Cut(e.After, longestValue)})
		case e.After == "":
			lines = append(lines, line{style: red, gutter: "- remove", text: e.Path + ": " + termtext.Cut(e.Before, longestValue)})
		default:
			lines = append(lines, line{style: yellow, gutter: "~ edit", text: e.describe()})
		}
	}
	return lines
}

func (r *report) appendChildren(lines []line, s *stackChanges, parent *node, depth int) []line {
	for _, name := range slices.Sorted(maps.Keys(parent.children)) {
		n := parent.children[name]
		for len(n.changes) == 0 && len(n.children) == 1 {
			id := slices.Collect(maps.Keys(n.children))[0]
			name, n = name+"/"+id, n.children[id]
		}
		if len(n.changes) == 0 {
			lines = append(lines, line{depth: depth, text: name + "/"})
		}
		for _, c := range n.changes {
			l := actionLooks[c.Action]
			l.depth, l.text = depth, name+"  "+c.Type
			if len(n.changes) > 1 {
				l.text += "  " + c.LogicalID
			}
			lines = append(append(lines, l), r.details(s, c, depth+2)...)
		}
		lines = r.appendChildren(lines, s, n, depth+1)
	}
	return lines
}

func (r *report) details(s *stackChanges, c *plan.Change, depth int) []line {
	var lines []line
	say := func(style style, text string) { lines = append(lines, line{style: style, depth: depth, text: text}) }
	edits := r.resourceEdits(s, c)
	for i, e := range edits {
		if i < mostEdits || e.Replaces && i < 2*mostEdits {
			say(plain, e.describe())
		}
	}
	if left := len(edits) - len(lines); left > 0 {
		say(dim, fmt.Sprintf("… and %d more; cairn diff --json has all", left))
	}
	switch m := r.moves[keyOf(c.Place)]; {
	case m == nil:
	case m.from == c:
		say(cyan, "moved to "+r.title(m.to.Place))
	case m.pin == "":
		say(cyan, "moved from "+r.title(m.from.Place)+"; another stack makes a new resource, whatever its logical ID")
	default:
		say(cyan, "moved from "+r.title(m.from.Place)+"; to keep the resource, pin its logical ID:")
		lines = append(lines, line{style: cyan, depth: depth + 1, text: m.pin, isCode: true})
	}
	return lines
}

func (e edit) describe() string {
	before, after := cutPair(e.Before, e.After)
	text := e.Path + ": "
	switch {
	case e.Before == "":
		text += "+ " + after
	case e.After == "":
		text += "- " + before
	case e.Before == e.After:
		text += termtext.Cut(after, longestValue/2)
	default:
		text += before + " → " + after
	}
	if e.Replaces {
		text += " [replaces]"
	}
	if e.Note != "" {
		text += " (" + e.Note + ")"
	}
	return text
}

// cutPair shortens two values, and keeps the place where they first differ in sight.
func cutPair(before, after string) (string, string) {
	const context = 30
	a, b, same := []rune(before), []rune(after), 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	if before != after && max(len(a), len(b)) > longestValue && same > context {
		before, after = "…"+string(a[same-context:]), "…"+string(b[same-context:])
	}
	return termtext.Cut(before, longestValue), termtext.Cut(after, longestValue)
}
