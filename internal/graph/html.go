package graph

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"slices"
	"strings"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// The measures of the page's monospaced text, in pixels.
const (
	characterWidth = 7.3
	lineHeight     = 16
	padding        = 8
	maxCharacters  = 52
)

type page struct {
	Title, Verdict, Policy string
	Style                  template.CSS
	Script                 template.JS
	Width, Height          int
	Nodes, Captions        []*shape
	Curves                 []curve
	Tones                  []string
}

// shape is a node, or the caption of an arrow.
type shape struct {
	*box
	Lines          []textLine
	Full           []string
	Tone, ID       string
	Round          bool
	From, To       int
	Needs, Needers []neighbour
}

type textLine struct {
	Y    int
	Text string
}

type neighbour struct {
	Place   int
	Label   string
	Phrases []string
}

type curve struct {
	*wire
	From, To     int
	Tone         string
	Dashed, Head bool
}

// HTML writes a page that needs no other file and no network.
func (g *Graph) HTML() (string, error) {
	// A browser hashes a script after it has dropped the carriage returns.
	script := strings.ReplaceAll(pageScript, "\r", "")
	hash := sha256.Sum256([]byte(script))
	p := page{
		Title: g.title(), Verdict: string(g.Verdict), Style: template.CSS(pageStyle), Script: template.JS(script),
		Policy: "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'",
		Tones:  []string{""},
	}
	for _, t := range tones {
		p.Tones = append(p.Tones, t.name)
	}
	for _, n := range g.Nodes {
		s := newShape(n.lines(), n.tone())
		if s.Round = !n.solid(); n.Kind == Resource && n.ID != n.Label {
			s.ID = visible(n.ID)
		}
		p.Nodes = append(p.Nodes, s)
	}
	for _, a := range g.arrows() {
		p.addArrow(a, g.Stack == "")
	}
	var boxes []*box
	for _, s := range slices.Concat(p.Nodes, p.Captions) {
		boxes = append(boxes, s.box)
	}
	var wires []*wire
	for _, c := range p.Curves {
		wires = append(wires, c.wire)
	}
	p.Width, p.Height = layOut(boxes, wires)
	// Wires share lanes, so the urgent ones go on top.
	slices.SortStableFunc(p.Curves, func(a, b curve) int { return urgency(b.Tone) - urgency(a.Tone) })

	var b strings.Builder
	err := template.Must(template.New("page").Parse(pageSource)).Execute(&b, p)
	return b.String(), err
}

// addArrow gives a caption a box of its own, so that the layout makes room for it.
// An arrow from a node to itself is a cycle or a deletion, so it always has one.
func (p *page) addArrow(a arrow, betweenStacks bool) {
	from, to := p.Nodes[a.from], p.Nodes[a.to]
	var phrases []string
	for _, e := range a.edges {
		phrases = append(phrases, e.phrase())
	}
	from.Needs = append(from.Needs, neighbour{a.to, to.Full[0], phrases})
	to.Needers = append(to.Needers, neighbour{a.from, from.Full[0], phrases})
	start := from.box
	// Between resources a caption would only repeat the colour, at the price of a column.
	if lines := a.caption(); lines != nil && (betweenStacks || from == to) {
		caption := newShape(wrapMarks(lines), a.tone())
		caption.From, caption.To, caption.Full = a.from, a.to, phrases
		p.Captions = append(p.Captions, caption)
		p.Curves = append(p.Curves, curve{&wire{from: start, to: caption.box}, a.from, a.to, a.tone(), a.dashed(), false})
		start = caption.box
	}
	p.Curves = append(p.Curves, curve{&wire{from: start, to: to.box}, a.from, a.to, a.tone(), a.dashed(), true})
}

// wrapMarks moves the marks of a long line to a line of their own, so that they do not crowd out the name.
func wrapMarks(lines []string) (wrapped []string) {
	for _, line := range lines {
		if i := strings.LastIndex(line, " ["); i > 0 && len(line) > maxCharacters {
			wrapped, line = append(wrapped, line[:i]), "↳"+line[i:]
		}
		wrapped = append(wrapped, line)
	}
	return wrapped
}

func newShape(lines []string, tone string) *shape {
	s := &shape{box: &box{H: len(lines)*lineHeight + padding}, Full: lines, Tone: tone}
	for i, line := range lines {
		text := []rune(line)
		if len(text) > maxCharacters {
			// The end of a line tells names apart, and has the marks.
			text = slices.Concat(text[:maxCharacters/4], []rune("…"), text[len(text)-maxCharacters*3/4:])
		}
		columns := len(text)
		for _, r := range text {
			if r >= 0x2e80 { // Where the wide scripts begin.
				columns++
			}
		}
		s.W = max(s.W, int(float64(columns)*characterWidth)+2*padding)
		s.Lines = append(s.Lines, textLine{(i + 1) * lineHeight, string(text)})
	}
	return s
}

// Path is the SVG path of a wire, from its start to its end.
func (w *wire) Path() string {
	route := slices.Clone(w.route)
	near, far := func(b *box) int { return b.X }, func(b *box) int { return b.X + b.W }
	// A wire that runs back lies lower, so that it does not hide one that runs forth.
	drop := 0
	if w.backward {
		slices.Reverse(route)
		near, far, drop = far, near, 6
	}
	var path strings.Builder
	fmt.Fprintf(&path, "M%d %d", far(route[0]), route[0].middle()+drop)
	for i, b := range route[1:] {
		if i > 0 {
			fmt.Fprintf(&path, "H%d", far(route[i]))
		}
		half, y := (far(route[i])+near(b))/2, b.middle()+drop
		fmt.Fprintf(&path, "C%d %d %d %d %d %d", half, route[i].middle()+drop, half, y, near(b), y)
	}
	return path.String()
}
