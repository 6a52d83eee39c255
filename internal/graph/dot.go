package graph

import (
	"fmt"
	"strings"
)

// DOT writes the language of Graphviz.
func (g *Graph) DOT() string {
	var b strings.Builder
	fmt.Fprintf(&b, "digraph cairn {\n  graph [label=%s, labelloc=t, rankdir=LR, fontname=Helvetica];\n", dotText(g.title()))
	b.WriteString("  node [shape=box, style=filled, fillcolor=white, fontname=Helvetica, fontsize=11];\n")
	b.WriteString("  edge [fontname=Helvetica, fontsize=10];\n")
	for i, n := range g.Nodes {
		fmt.Fprintf(&b, "  n%d [label=%s", i, dotText(n.lines()...))
		if !n.solid() {
			b.WriteString(`, style="rounded,filled"`)
		}
		if t := urgency(n.tone()); t < len(tones) {
			fmt.Fprintf(&b, ", color=%q, fillcolor=%q", tones[t].line, tones[t].fill)
		}
		b.WriteString("];\n")
	}
	for _, a := range g.arrows() {
		var attributes []string
		if caption := a.caption(); caption != nil {
			attributes = append(attributes, "label="+dotText(caption...))
		}
		if a.dashed() {
			attributes = append(attributes, "style=dashed")
		}
		if t := urgency(a.tone()); t < len(tones) {
			attributes = append(attributes, fmt.Sprintf("color=%q, penwidth=2", tones[t].line))
		}
		fmt.Fprintf(&b, "  %s;\n", strings.TrimSpace(fmt.Sprintf("n%d -> n%d %s", a.from, a.to, bracketed(attributes))))
	}
	return b.String() + "}\n"
}

// In a label, Graphviz reads escapes such as \N, and HTML entities.
var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

func dotText(lines ...string) string {
	return `"` + dotEscaper.Replace(strings.Join(lines, "\n")) + `"`
}
