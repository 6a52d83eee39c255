package graph

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Mermaid writes a flowchart.
func (g *Graph) Mermaid() string {
	var b strings.Builder
	b.WriteString("flowchart LR\n")
	nodesOf, arrowsOf := map[string][]string{}, map[string][]string{}
	for i, n := range g.Nodes {
		shape := "  n%d([%s])\n"
		if n.solid() {
			shape = "  n%d[%s]\n"
		}
		fmt.Fprintf(&b, shape, i, mermaidText(n.lines()))
		nodesOf[n.tone()] = append(nodesOf[n.tone()], "n"+strconv.Itoa(i))
	}
	for i, a := range g.arrows() {
		line := "-->"
		if a.dashed() {
			line = "-.->"
		}
		if caption := a.caption(); caption != nil {
			line += "|" + mermaidText(caption) + "|"
		}
		fmt.Fprintf(&b, "  n%d %s n%d\n", a.from, line, a.to)
		arrowsOf[a.tone()] = append(arrowsOf[a.tone()], strconv.Itoa(i))
	}
	for _, t := range tones {
		if nodes := nodesOf[t.name]; nodes != nil {
			fmt.Fprintf(&b, "  classDef %s stroke:%s,fill:%s,color:#1f2328\n", t.name, t.line, t.fill)
			fmt.Fprintf(&b, "  class %s %s\n", strings.Join(nodes, ","), t.name)
		}
		if arrows := arrowsOf[t.name]; arrows != nil {
			fmt.Fprintf(&b, "  linkStyle %s stroke:%s,stroke-width:2px\n", strings.Join(arrows, ","), t.line)
		}
	}
	return b.String()
}

// mermaidText quotes lines. Between quotes Mermaid still reads HTML, Markdown, formulas,
// icons and directives, so all but a few harmless characters become entity codes.
func mermaidText(lines []string) string {
	var b strings.Builder
	for i, line := range lines {
		if i > 0 {
			b.WriteString("<br>")
		}
		for _, r := range line {
			if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,-./", r) {
				b.WriteRune(r)
			} else {
				fmt.Fprintf(&b, "#%d;", r)
			}
		}
	}
	return `"` + mermaidFixes.Replace(b.String()) + `"`
}

// The double colon of a resource type is harmless. Icons ("fa:fa-car") and formulas ("$$")
// may be read after entity codes are, so a zero-width space breaks them.
var mermaidFixes = strings.NewReplacer("#58;#58;", "::", "#58;fa-", "#58;#8203;fa-", "#36;", "#36;#8203;")
