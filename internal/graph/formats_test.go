package graph_test

import (
	"crypto/sha256"
	"encoding/base64"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/graph"
)

func named(name string) *graph.Graph {
	return &graph.Graph{
		Stack: name,
		Nodes: []*graph.Node{
			{ID: "a" + name, Kind: graph.Resource, Label: name, Detail: name, Errors: []string{name}},
			{ID: "b", Kind: graph.Export, Label: name},
		},
		Edges: []*graph.Edge{{From: "a" + name, To: "b", Kind: graph.Export, Name: name}},
	}
}

func page(t *testing.T, g *graph.Graph) string {
	t.Helper()
	text, err := g.HTML()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// With what the format takes for plain text removed, any name leaves the same skeleton.
func TestNamesStayText(t *testing.T) {
	without := func(pattern, text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, "") }
	skeletons := map[string]func(*graph.Graph) string{
		"text":    func(g *graph.Graph) string { return without(`[^\p{C}\p{Zl}]`, g.Text()) },
		"mermaid": func(g *graph.Graph) string { return without(`"([\pL\d ,./-]|::|#\d+;|<br>)*"`, g.Mermaid()) },
		"dot":     func(g *graph.Graph) string { return without(`"([^"\\&\p{C}]|\\["\\n]|&amp;)*"`, g.DOT()) },
		"html": func(g *graph.Graph) string {
			ofStacks := &graph.Graph{Nodes: g.Nodes, Edges: g.Edges}
			return without(`[^<>"'\p{C}]`, page(t, g)+page(t, ofStacks))
		},
	}
	for _, name := range []string{
		"\x1b[2J\u009b31m", "a\nb\r\u2028", "\u202egnp.exe", "\xff\x00",
		`"] --> x["`, "%%{init: {}}%%", "`**b**` $$x$$ fa:fa-car |", "#quot; &quot;",
		`\`, `\N"]; x -> y [URL="z`,
		"</title></svg><script>alert(1)</script>", `' onclick='x`, "<!--",
	} {
		for format, skeleton := range skeletons {
			if got, want := skeleton(named(name)), skeleton(named("plain")); got != want {
				t.Errorf("%s of %q has the skeleton\n%q\nwant\n%q", format, name, got, want)
			}
		}
	}
}

func TestMermaidShowsNoIcon(t *testing.T) {
	if got := named("fa:fa-car").Mermaid(); strings.Contains(got, ":fa-") || strings.Contains(got, "#58;fa-") {
		t.Errorf("got\n%s\nwant the icon's name broken", got)
	}
}

func TestPageIsSelfContained(t *testing.T) {
	text := page(t, named("plain"))
	if link := regexp.MustCompile(`://|src=|@import|href="[^#]|url\([^#]`).FindString(text); link != "" {
		t.Errorf("the page has %q", link)
	}
	_, script, _ := strings.Cut(text, "<script>")
	script, _, _ = strings.Cut(script, "</script>")
	hash := sha256.Sum256([]byte(script))
	for _, want := range []string{"default-src 'none'", "script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"} {
		if !strings.Contains(html.UnescapeString(text), want) {
			t.Errorf("the page's policy lacks %s", want)
		}
	}
}

func TestCaptionKeepsWhatIsUrgent(t *testing.T) {
	g := named("")
	for _, name := range strings.Fields("a b c d e f z") {
		g.Edges = append(g.Edges, &graph.Edge{From: "a", To: "b", Kind: graph.Export, Name: name, Marks: graph.Marks{Blocks: name == "z"}})
	}
	if got := g.DOT(); !strings.Contains(got, `label="export z [blocks the deployment]\n`) || !strings.Contains(got, `and 4 more"`) {
		t.Errorf("got\n%s\nwant z first, and 4 more", got)
	}
}
