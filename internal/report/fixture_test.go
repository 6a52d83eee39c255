package report_test

import (
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
	"github.com/cairn-cdk/cairn/internal/template"
)

// stackOf reads a template as stack App. A resource's Metadata.Path is its construct path.
func stackOf(t testing.TB, text string) *plan.Stack {
	t.Helper()
	parsed, err := template.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	s := &plan.Stack{Name: "App", Template: parsed, Redeployed: true, Resources: map[string]*plan.Resource{}}
	for id, r := range parsed.Resources {
		path, _ := parsed.At("Resources", id, "Metadata", "Path").(string)
		written, _ := parsed.At("Resources", id).(map[string]any)
		s.Resources[id] = &plan.Resource{Place: plan.Place{Stack: "App", LogicalID: id, ConstructPath: path}, Type: r.Type, Written: written}
	}
	return s
}

// planOf gives the plan between two templates, in which nothing is replaced.
func planOf(t testing.TB, before, after string) *plan.Plan {
	t.Helper()
	a, b := stackOf(t, before), stackOf(t, after)
	p := &plan.Plan{Verdict: plan.OK, Before: []*plan.Stack{a}, After: []*plan.Stack{b}}
	all := maps.Clone(a.Resources)
	maps.Copy(all, b.Resources)
	for _, id := range slices.Sorted(maps.Keys(all)) {
		c := plan.Change{Place: all[id].Place, Type: all[id].Type, Action: plan.Update, Before: a.Resources[id], After: b.Resources[id]}
		switch {
		case c.Before == nil:
			c.Action = plan.Create
		case c.After == nil:
			c.Action = plan.Delete
		case diff.Equal(c.Before.Written["Properties"], c.After.Written["Properties"]):
			continue
		}
		p.Changes = append(p.Changes, c)
	}
	return p
}

// one is a template with the single resource R.
func one(kind, properties string) string {
	return "Resources:\n  R: {Type: '" + kind + "', Properties: " + properties + "}\n"
}

func render(t testing.TB, write func(io.Writer, *plan.Plan, report.Options) error, p *plan.Plan, o report.Options) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b, p, o); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func wide(t testing.TB, p *plan.Plan) string {
	t.Helper()
	return render(t, report.Text, p, report.Options{Width: 400})
}

func everyFormat(t testing.TB, p *plan.Plan) string {
	t.Helper()
	var b strings.Builder
	for _, write := range []func(io.Writer, *plan.Plan) error{report.JSON, report.ChangesJSON} {
		if err := write(&b, p); err != nil {
			t.Fatal(err)
		}
	}
	return b.String() + wide(t, p) + render(t, report.Markdown, p, report.Options{})
}

func wantInOrder(t *testing.T, got string, parts ...string) {
	t.Helper()
	rest := got
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("got:\n%s\nwant %q, after the parts before it", got, part)
		}
	}
}
