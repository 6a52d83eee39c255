package local

import (
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
)

// Plan says what a deployment would do.
type Plan struct {
	// Succeeds says that the deployment would go through. It may still have warnings.
	Succeeds bool
	// Findings has the errors, and then the warnings.
	Findings []Finding
	// Changes has all that the app asks for, past a failure too.
	Changes []Change
	// Assumptions say what the outcome depends on that cairn cannot see.
	Assumptions []string

	report string
}

// String returns the report that cairn plan prints. Its wording may change.
func (p Plan) String() string { return p.report }

// Severity says whether a finding fails the deployment.
type Severity string

// The severities.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
)

// Finding is something that fails a deployment, or that its user should know first.
type Finding struct {
	// Place has the top-level stack's name, for a finding in a nested stack.
	Place
	// Rule is a name in docs/rules.md, such as "export-in-use" or "data-loss".
	Rule     string
	Severity Severity
	// Message and Fix are for people, and their wording may change.
	Message, Fix string
	// Acknowledged is the reason that the app or cdk.json gives for accepting a warning, or "".
	Acknowledged string
}

// Action is what happens to a resource.
type Action string

// The actions. ActionOrphan is the removal of a resource that is retained.
const (
	ActionCreate  Action = "create"
	ActionUpdate  Action = "update"
	ActionReplace Action = "replace"
	ActionDelete  Action = "delete"
	ActionOrphan  Action = "orphan"
)

// Change is what would happen to one resource.
type Change struct {
	Place
	Type   string
	Action Action
	// Properties names the top-level properties that bring an update or a replacement about.
	Properties []string
}

// Plan rehearses a deployment of the app on a copy of the account.
func (a *Account) Plan(app App) Plan {
	a.t.Helper()
	return a.describe(a.rehearse(a.load(app, plan.Load)))
}

func (a *Account) rehearse(v plan.Input) *plan.Plan {
	a.t.Helper()
	snapshot, err := a.target.Snapshot(a.ctx, v.Stacks)
	a.must(err)
	start := plan.Empty(a.target.Defaults())
	a.must(start.Seed(a.ctx, snapshot))
	p, err := plan.Rehearse(a.ctx, start, v)
	a.must(err)
	return p
}

func (a *Account) describe(p *plan.Plan) Plan {
	a.t.Helper()
	var text strings.Builder
	a.must(report.Text(&text, p, report.Options{}))
	described := Plan{Succeeds: p.Verdict == plan.OK, Assumptions: p.Assumptions, report: text.String()}
	for _, f := range p.Findings {
		described.Findings = append(described.Findings, Finding{placeOf(f.Place), f.Rule, Severity(f.Severity), f.Message, f.Fix, f.Acknowledged})
	}
	for _, c := range p.Changes {
		change := Change{Place: placeOf(c.Place), Type: c.Type, Action: Action(c.Action)}
		for _, cause := range c.Causes {
			change.Properties = append(change.Properties, cause.Property)
		}
		described.Changes = append(described.Changes, change)
	}
	return described
}

func placeOf(p plan.Place) Place {
	return Place{p.Stack, cdk.Environment(p.Environment), p.LogicalID, p.ConstructPath}
}
