package graph

import (
	"fmt"
	"strings"
)

// Text lists each node with what it needs.
func (g *Graph) Text() string {
	needs := make([][]arrow, len(g.Nodes))
	for _, a := range g.arrows() {
		needs[a.from] = append(needs[a.from], a)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s (plan: %s)\n\n", g.title(), g.Verdict)
	for i, n := range g.Nodes {
		fmt.Fprintln(&b, strings.Join(n.lines(), "  "))
		for j, a := range needs[i] {
			branch, trunk := "├─▶", "│"
			if j == len(needs[i])-1 {
				branch, trunk = "└─▶", " "
			}
			fmt.Fprintf(&b, "  %s %s", branch, visible(g.Nodes[a.to].Label))
			separator := "  "
			if len(a.edges) > 1 {
				separator = "\n  " + trunk + "     "
			}
			for _, e := range a.edges {
				b.WriteString(separator + e.phrase())
			}
			b.WriteByte('\n')
		}
	}
	return b.String()
}
