package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

// style is the parameter of an SGR escape sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

// Text writes the plan for a terminal. Only code to be copied can pass the width.
func Text(w io.Writer, p *plan.Plan, o Options) error {
	r, t := newReport(p), &terminal{color: o.Color, width: max(40, cmp.Or(o.Width, 100))}
	style, headline := r.headline(o)
	t.paragraph(style, "", headline)
	if !o.ChangesOnly {
		t.paragraph(plain, "", r.overview())
		t.findings(r)
		t.steps(r)
	}
	t.changes(r, o.Fold)
	if !o.ChangesOnly && len(p.Assumptions) > 0 {
		t.heading(bold, "Assumptions")
		for _, assumption := range p.Assumptions {
			t.paragraph(plain, "  - ", assumption)
		}
	}
	if o.Height > 0 && strings.Count(t.String(), "\n") >= o.Height {
		t.heading(style, headline)
	}
	_, err := io.WriteString(w, t.String())
	return err
}

func (t *terminal) changes(r *report, fold bool) {
	var folded map[string]bool
	if fold {
		folded = r.foldable()
	}
	tables := r.tables()
	for _, s := range r.stacks {
		t.heading(bold, "Stack "+r.stackHeading(s))
		var lines []line
		if folded[r.stackTitle(s.key)] {
			lines = r.digest(s, tables)
		} else {
			lines = r.tree(s)
		}
		for _, l := range lines {
			t.entry(l.style, l.prefix(), l.text, l.isCode)
		}
	}
	for _, table := range tables {
		table.rows = slices.DeleteFunc(table.rows, func(row tableRow) bool { return folded[row.stack] })
		t.table(table)
	}
	if len(folded) > 0 {
		t.heading(dim, "New stacks are summed up. With --verbose, their resources and permissions are listed.")
	}
}

type terminal struct {
	strings.Builder
	color bool
	width int
}

// line writes text that is printable already.
func (t *terminal) line(style style, text string) {
	if text = strings.TrimRight(text, " "); t.color && style != plain {
		text = "\x1b[" + string(style) + "m" + text + "\x1b[0m"
	}
	t.WriteString(text + "\n")
}

func (t *terminal) paragraph(style style, prefix, text string) {
	for _, part := range termtext.Wrap(termtext.Printable(text), t.width-len(prefix)) {
		t.line(style, prefix+part)
		prefix = strings.Repeat(" ", len(prefix))
	}
}

func (t *terminal) entry(style style, prefix, text string, isCode bool) {
	if isCode {
		t.line(style, prefix+termtext.Printable(text))
		return
	}
	t.paragraph(style, prefix, text)
}

func (t *terminal) heading(style style, text string) {
	t.line(plain, "")
	t.paragraph(style, "", text)
}

func (t *terminal) findings(r *report) {
	for _, f := range r.Findings {
		style, word := severity(f)
		t.heading(style, word+" "+f.Rule+": "+r.title(f.Place))
		for _, fact := range r.facts(f) {
			t.entry(plain, fmt.Sprintf("  %-8s", fact.label), fact.text, fact.isCode)
		}
	}
}

func (t *terminal) steps(r *report) {
	if len(r.Steps) > 0 {
		t.heading(bold, "Steps, which cairn deploy --staged carries out")
	}
	for i, s := range r.Steps {
		t.paragraph(plain, fmt.Sprintf("  %d. ", i+1), r.stepTitle(s)+": "+s.Purpose)
	}
}

const (
	columnGap   = "  "
	longestCell = 400
	// narrowestTable is the width below which a row is written as a list.
	narrowestTable = 80
)

func (t *terminal) table(table table) {
	for start, end := 0, 0; start < len(table.rows); start = end {
		for end < len(table.rows) && table.rows[end].stack == table.rows[start].stack {
			end++
		}
		t.heading(bold, table.title+" in "+table.rows[start].stack)
		if t.width < narrowestTable {
			t.list(table.header, table.rows[start:end])
		} else {
			t.grid(table.header, table.rows[start:end])
		}
	}
}

func (t *terminal) list(header []string, rows []tableRow) {
	for _, row := range rows {
		style, sign := row.sign()
		for i, cell := range row.cells {
			if text := strings.Join(cell, ", "); text != "" {
				t.paragraph(style, fmt.Sprintf("%-2s%-11s", sign, header[i]), text)
				sign = ""
			}
		}
	}
}

func (t *terminal) grid(header []string, rows []tableRow) {
	widths := make([]int, len(header))
	for _, row := range rows {
		for i, cell := range row.cells {
			for _, text := range cell {
				if text != "" {
					widths[i] = min(t.width, max(widths[i], len(header[i]), termtext.Columns(termtext.Printable(text))))
				}
			}
		}
	}
	excess := -t.width
	for _, width := range widths {
		excess += width + len(columnGap)
	}
	for ; excess > 0; excess-- {
		slack := slices.Clone(widths)
		if action := slices.Index(header, "Action"); action >= 0 {
			slack[action] -= 16 // An action has no good place to break.
		}
		widths[slices.Index(slack, slices.Max(slack))]--
	}
	t.row(dim, " ", each(header, func(name string) []string { return []string{name} }), widths)
	for _, row := range rows {
		style, sign := row.sign()
		t.row(style, sign, row.cells, widths)
	}
}

// row leaves out the columns of no width.
func (t *terminal) row(style style, sign string, cells [][]string, widths []int) {
	wrapped, height := make([][]string, len(cells)), 0
	for i, cell := range cells {
		if widths[i] > 0 {
			for _, text := range cell {
				wrapped[i] = append(wrapped[i], termtext.Wrap(termtext.Printable(termtext.Cut(text, longestCell)), widths[i])...)
			}
		}
		height = max(height, len(wrapped[i]))
	}
	for y := range height {
		var parts []string
		for i, cell := range wrapped {
			if y < len(cell) {
				parts = append(parts, cell[y]+strings.Repeat(" ", max(0, widths[i]-termtext.Columns(cell[y]))))
			} else if widths[i] > 0 {
				parts = append(parts, strings.Repeat(" ", widths[i]))
			}
		}
		t.line(style, sign+" "+strings.Join(parts, columnGap))
		sign = " "
	}
}
