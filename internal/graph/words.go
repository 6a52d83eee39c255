package graph

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cairn-cdk/cairn/internal/plan"
)

// visible spells out the characters that could steer a terminal, forge a line or hide.
func visible(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, `\u%04x`, r)
		}
	}
	return b.String()
}

func (g *Graph) title() string {
	if g.Stack == "" {
		return "Stacks"
	}
	return "Resources of " + visible(g.Stack)
}

// words says the marks in words, so that no format leans on colour.
func (m Marks) words() []string {
	var words []string
	if m.Action != "" {
		words = append(words, string(m.Action))
	}
	if m.Locked {
		words = append(words, "locked")
	}
	if m.Blocks {
		words = append(words, "blocks the deployment")
	}
	if m.Cycle {
		words = append(words, "cycle")
	}
	return words
}

// tone names the mark that matters most, which chooses the colour.
func (m Marks) tone() string {
	switch {
	case m.Blocks || m.Cycle:
		return "alarm"
	case m.Action == plan.Orphan:
		return string(plan.Delete)
	case m.Action == "" && m.Locked:
		return "locked"
	}
	return string(m.Action)
}

func bracketed(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "[" + strings.Join(words, ", ") + "]"
}

func (n *Node) marks() string {
	words := n.words()
	for _, rule := range n.Errors {
		words = append(words, "error: "+visible(rule))
	}
	return bracketed(words)
}

func (n *Node) tone() string {
	if len(n.Errors) > 0 {
		return "alarm"
	}
	return n.Marks.tone()
}

// lines is the text in a node's box.
func (n *Node) lines() []string {
	lines := []string{visible(n.Label), visible(n.Detail)}
	if marks := n.marks(); marks != "" {
		lines = append(lines, marks)
	}
	return lines
}

var kindWords = map[Kind]string{
	Export: "export", Output: "stack output", Parameter: "SSM parameter",
	Order: "declared order", Nesting: "nested stack", DependsOn: "DependsOn",
}

// phrase says what an edge stands for, with its marks.
func (e *Edge) phrase() string {
	what := strings.TrimSpace(kindWords[e.Kind] + " " + visible(e.Name))
	return strings.TrimSpace(cmp.Or(what, "reads") + " " + bracketed(e.words()))
}

// arrow stands for all the edges from one node to another. Its ends are places in Graph.Nodes.
type arrow struct {
	from, to int
	edges    []*Edge
}

func (g *Graph) arrows() []arrow {
	place := make(map[string]int, len(g.Nodes))
	for i, n := range g.Nodes {
		place[n.ID] = i
	}
	var arrows []arrow
	for i, e := range g.Edges {
		if i == 0 || g.Edges[i-1].From != e.From || g.Edges[i-1].To != e.To {
			arrows = append(arrows, arrow{from: place[e.From], to: place[e.To]})
		}
		last := &arrows[len(arrows)-1]
		last.edges = append(last.edges, e)
	}
	return arrows
}

// tones lists the colours for a light background, the most urgent first.
var tones = []struct{ name, line, fill string }{
	{"alarm", "#cf222e", "#ffebe9"},
	{"replace", "#bc4c00", "#fff1e5"},
	{"delete", "#a83a8c", "#ffeff7"},
	{"create", "#1a7f37", "#dafbe1"},
	{"update", "#0969da", "#ddf4ff"},
	{"locked", "#7d6200", "#fff8c5"},
}

// urgency is the place of a tone in tones, or len(tones) for none.
func urgency(tone string) int {
	for i, t := range tones {
		if t.name == tone {
			return i
		}
	}
	return len(tones)
}

func moreUrgent(x, y *Edge) int { return urgency(x.tone()) - urgency(y.tone()) }

func (a arrow) tone() string { return slices.MinFunc(a.edges, moreUrgent).tone() }

// dashed tells whether no value passes along the arrow.
func (a arrow) dashed() bool {
	return !slices.ContainsFunc(a.edges, func(e *Edge) bool { return e.Kind != Order && e.Kind != DependsOn && e.Kind != Nesting })
}

const maxCaptionLines = 5

// caption is the text on an arrow, the most urgent first. Between resources, only marks
// earn one.
func (a arrow) caption() []string {
	var lines []string
	for _, e := range slices.SortedStableFunc(slices.Values(a.edges), moreUrgent) {
		if e.Kind != Reference && e.Kind != DependsOn || e.Marks != (Marks{}) {
			lines = append(lines, e.phrase())
		}
	}
	if len(lines) > maxCaptionLines {
		return append(lines[:maxCaptionLines-1], fmt.Sprintf("and %d more", len(lines)-maxCaptionLines+1))
	}
	return lines
}

// solid tells a stack or a resource from a value, which is drawn round.
func (n *Node) solid() bool { return n.Kind == Stack || n.Kind == Resource }
