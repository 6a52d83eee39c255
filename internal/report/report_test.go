package report_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
)

// failing is a plan with every part, and text in each place that users fill.
func failing(t testing.TB, text string) *plan.Plan {
	t.Helper()
	quoted, err := json.Marshal(text)
	if err != nil {
		t.Fatal(err)
	}
	p := planOf(t, `{"Resources": {"R": {"Type": "AWS::IAM::Role"}}}`,
		fmt.Sprintf(`{"Resources": {"R": {"Type": "AWS::IAM::Role", "Properties": {"ManagedPolicyArns": [%s]}}}}`, quoted))
	p.Verdict, p.Changes[0].ConstructPath = plan.Fails, "App/"+text
	place := plan.Place{Stack: "App", LogicalID: "R", ConstructPath: "App/" + text, Source: "main.go:7"}
	p.Findings = []plan.Finding{{Rule: "export-in-use", Severity: plan.Error, Place: place, Message: "Why " + text, Fix: "How " + text}}
	p.Steps = []plan.Step{{Stack: "App", Purpose: "First " + text}}
	p.Assumptions = []string{text}
	return p
}

func TestOrderOfParts(t *testing.T) {
	p := failing(t, "Thing")
	for _, got := range []string{wide(t, p), render(t, report.Markdown, p, report.Options{})} {
		wantInOrder(t, got, "would fail: 1 error", "export-in-use", "App/Thing", "main.go:7", "Why", "How", "--staged", "First", "~ update", "IAM changes", "Assumptions")
	}
	if got := render(t, report.Text, p, report.Options{ChangesOnly: true}); strings.Contains(got, "fail") || strings.Contains(got, "Assumptions") {
		t.Errorf("got more than changes:\n%s", got)
	}
	wantInOrder(t, render(t, report.Text, p, report.Options{Color: true}), "\x1b[31mThis deployment would fail")
}

func TestJSONListsAreNeverNull(t *testing.T) {
	if got := everyFormat(t, &plan.Plan{Verdict: plan.OK}); strings.Contains(got, "null") || !strings.Contains(got, `"steps": []`) {
		t.Errorf("got:\n%s", got)
	}
}

func TestTextFitsAndStaysText(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p := failing(t, rapid.StringOfN(rapid.RuneFrom([]rune("ab /é\x1b\n\r\u009b\u202e")), 0, 300, -1).Draw(r, "text"))
		width := rapid.IntRange(40, 140).Draw(r, "width")
		for line := range strings.Lines(render(t, report.Text, p, report.Options{Width: width})) {
			if utf8.RuneCountInString(line) > width+1 {
				r.Fatalf("too wide: %q", line)
			}
		}
		if got := everyFormat(t, p); strings.ContainsFunc(got, func(c rune) bool { return c != '\n' && unicode.In(c, unicode.Cc, unicode.Bidi_Control) }) {
			r.Fatalf("control character in %q", got)
		}
	})
}

func TestMarkdownStaysText(t *testing.T) {
	wantInOrder(t, render(t, report.Markdown, failing(t, "<b>|```[a](b) @all\n# x"), report.Options{}),
		"```` App/<b>|```[a](b) @all\\n# x ````", "Why \\<b\\>\\|\\`\\`\\`\\[a\\](b) @&#8203;all", "\n``````diff\n", "| ```` <b>\\|```")
}

// largePlan has 9,000 roles, of which the first few change.
func largePlan(t testing.TB, changed int) *plan.Plan {
	t.Helper()
	roles := func(version int) string {
		entries := make([]string, 9000)
		for i := range entries {
			if i == changed {
				version = 1
			}
			entries[i] = fmt.Sprintf(`"R%d": {"Type": "AWS::IAM::Role", "Properties": {"ManagedPolicyArns": ["policy%d"]}}`, i, version)
		}
		return `{"Resources": {` + strings.Join(entries, ",") + `}}`
	}
	return planOf(t, roles(1), roles(2))
}

func TestMarkdownIsBounded(t *testing.T) {
	p := largePlan(t, 9000)
	for _, c := range p.Changes {
		p.Findings = append(p.Findings, plan.Finding{Rule: "data-loss", Place: c.Place, Message: "Why", Fix: "How"})
	}
	got := render(t, report.Markdown, p, report.Options{})
	if len(got) > 65_536 {
		t.Errorf("got %d bytes", len(got))
	}
	wantInOrder(t, got, "more findings", "more lines", "</details>", "more rows")
}

func BenchmarkTextOf9000Resources(b *testing.B) {
	for _, changed := range []int{1, 9000} {
		b.Run(fmt.Sprint(changed, " changed"), func(b *testing.B) {
			p := largePlan(b, changed)
			for b.Loop() {
				wide(b, p)
			}
		})
	}
}
