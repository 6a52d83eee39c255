package report

import (
	"fmt"
	"html"
	"io"
	"regexp"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

// Sizes in bytes. A comment on GitHub holds 65,536 characters. The changes get what the other parts leave.
const (
	markdownBudget = 60_000
	findingsBudget = 24_000
	listBudget     = 4_000
	tableBudget    = 9_000
	stackBudget    = 2_000
	longestText    = 1_500
)

// Markdown writes the plan for a pull request, in under 65,536 bytes. It counts what it leaves out.
func Markdown(w io.Writer, p *plan.Plan, o Options) error {
	r := newReport(p)
	_, headline := r.headline(o)
	head, tail := "## "+headline+"\n", ""
	if !o.ChangesOnly {
		head += "\n" + r.overview() + "\n" + bounded(each(p.Findings, r.markdownFinding), findingsBudget, "finding")
		head += section("Steps, which `cairn deploy --staged` carries out", bounded(each(p.Steps, func(s plan.Step) string {
			return "1. " + code(r.stepTitle(s)) + ": " + prose(s.Purpose) + "\n"
		}), listBudget, "step"))
	}
	for _, table := range r.tables() {
		tail += section(table.title, markdownTable(table))
	}
	if !o.ChangesOnly {
		tail += section("Assumptions", bounded(each(p.Assumptions, func(text string) string { return "- " + prose(text) + "\n" }), listBudget, "assumption"))
	}
	_, err := io.WriteString(w, head+section("Changes", r.markdownStacks(markdownBudget-len(head)-len(tail)))+tail)
	return err
}

func section(title, body string) string {
	if body == "" {
		return ""
	}
	return "\n### " + title + "\n\n" + body
}

// within joins the first blocks that fit a budget, and counts the rest.
func within(blocks []string, budget int) (text string, left int) {
	for i, block := range blocks {
		if budget -= len(block); budget < 0 {
			return strings.Join(blocks[:i], ""), len(blocks) - i
		}
	}
	return strings.Join(blocks, ""), 0
}

func bounded(blocks []string, budget int, noun string) string {
	text, left := within(blocks, budget)
	return text + leftOut(left, noun)
}

func leftOut(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return "\n_Not shown: " + count(n, "more "+noun) + ". The text format has all._\n"
}

func (r *report) markdownFinding(f plan.Finding) string {
	_, word := severity(f)
	var b strings.Builder
	fmt.Fprintf(&b, "\n**%s** %s: %s\n\n", word, code(f.Rule), code(r.title(f.Place)))
	for _, fact := range r.facts(f) {
		text := prose(fact.text)
		if fact.isCode {
			text = code(fact.text)
		}
		if fact.label == "" {
			b.WriteString("  " + text + "\n")
		} else {
			b.WriteString("- **" + fact.label + ":** " + text + "\n")
		}
	}
	return b.String()
}

func (r *report) markdownStacks(budget int) string {
	var b strings.Builder
	for i, s := range r.stacks {
		room := budget - b.Len()
		if room < stackBudget {
			return b.String() + leftOut(len(r.stacks)-i, "stack")
		}
		body, left := within(each(r.tree(s), func(l line) string {
			return l.prefix() + termtext.Cut(termtext.Printable(l.text), longestText/3) + "\n"
		}), max(stackBudget, room/(len(r.stacks)-i)))
		fence := "``" + fenceFor(body)
		fmt.Fprintf(&b, "<details><summary><code>%s</code>: %s</summary>\n\n%sdiff\n%s%s\n%s\n</details>\n\n",
			html.EscapeString(termtext.Cut(termtext.Printable(r.stackHeading(s)), longestValue)), tally(s), fence, body, fence, leftOut(left, "line"))
	}
	return b.String()
}

func markdownTable(t table) string {
	const mostLines = 20
	header := "| | Stack | " + strings.Join(t.header, " | ") + " |\n" + strings.Repeat("|---", len(t.header)+2) + "|\n"
	return header + bounded(each(t.rows, func(row tableRow) string {
		_, sign := row.sign()
		cells := each(append([][]string{{row.stack}}, row.cells...), func(cell []string) string {
			lines := each(cell[:min(len(cell), mostLines)], func(text string) string { return code(termtext.Cut(text, longestCell)) })
			if len(cell) > mostLines {
				lines = append(lines, fmt.Sprintf("and %d more", len(cell)-mostLines))
			}
			return strings.ReplaceAll(strings.Join(lines, "<br>"), "|", `\|`)
		})
		return "| " + sign + " | " + strings.Join(cells, " | ") + " |\n"
	}), tableBudget, "row")
}

var (
	backticks = regexp.MustCompile("`+")
	// markup matches what has a meaning within a line, or at its start.
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>&|~$#!]|^[-+=]|^[0-9]+[.)]")
	// unlinker puts a zero-width space into what GitHub would turn into a link or a mention.
	unlinker = strings.NewReplacer("@", "@&#8203;", "#", "#&#8203;", "://", ":&#8203;//", "www.", "www&#8203;.")
)

func prose(text string) string {
	return unlinker.Replace(markup.ReplaceAllStringFunc(termtext.Cut(termtext.Printable(strings.TrimSpace(text)), longestText), func(match string) string {
		return match[:len(match)-1] + `\` + match[len(match)-1:]
	}))
}

func code(text string) string {
	if text == "" {
		return ""
	}
	text = termtext.Cut(termtext.Printable(text), longestText)
	fence := fenceFor(text)
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}

// fenceFor gives more backticks than text has in a row.
func fenceFor(text string) string {
	longest := 0
	for _, run := range backticks.FindAllString(text, -1) {
		longest = max(longest, len(run))
	}
	return strings.Repeat("`", longest+1)
}
