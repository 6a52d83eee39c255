package report

import (
	"encoding/json"
	"io"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

type jsonPlace struct {
	Stack         string `json:"stack"`
	LogicalID     string `json:"logicalId"`
	ConstructPath string `json:"constructPath"`
	Source        string `json:"source"`
	Account       string `json:"account"`
	Region        string `json:"region"`
}

type jsonFinding struct {
	Rule     string        `json:"rule"`
	Severity plan.Severity `json:"severity"`
	jsonPlace
	Message      string `json:"message"`
	Fix          string `json:"fix"`
	Acknowledged string `json:"acknowledged"`
}

type jsonChange struct {
	jsonPlace
	Type   string      `json:"type"`
	Action plan.Action `json:"action"`
}

type jsonStep struct {
	Stack     string `json:"stack"`
	Account   string `json:"account"`
	Region    string `json:"region"`
	Purpose   string `json:"purpose"`
	Temporary bool   `json:"temporary"`
}

// JSON writes the plan for programs. No list is null, and no property's value is written.
func JSON(w io.Writer, p *plan.Plan) error {
	return encode(w, struct {
		Verdict     plan.Verdict  `json:"verdict"`
		Findings    []jsonFinding `json:"findings"`
		Changes     []jsonChange  `json:"changes"`
		Steps       []jsonStep    `json:"steps"`
		Assumptions []string      `json:"assumptions"`
	}{
		Verdict: p.Verdict,
		Findings: each(p.Findings, func(f plan.Finding) jsonFinding {
			return jsonFinding{f.Rule, f.Severity, placeJSON(f.Place), f.Message, f.Fix, f.Acknowledged}
		}),
		Changes: each(p.Changes, func(c plan.Change) jsonChange { return jsonChange{placeJSON(c.Place), c.Type, c.Action} }),
		Steps: each(p.Steps, func(s plan.Step) jsonStep {
			return jsonStep{s.Stack, s.Environment.Account, s.Environment.Region, s.Purpose, s.Template != nil}
		}),
		Assumptions: append([]string{}, p.Assumptions...),
	})
}

// ChangesJSON writes the changes alone for programs, with the values that Text shows, uncut.
func ChangesJSON(w io.Writer, p *plan.Plan) error {
	type resource struct {
		jsonChange
		Edits     []edit     `json:"edits"`
		MovedFrom *jsonPlace `json:"movedFrom,omitempty"`
		Pin       string     `json:"pin,omitempty"`
	}
	type stackEdit struct {
		Stack   string `json:"stack"`
		Account string `json:"account"`
		Region  string `json:"region"`
		edit
	}
	r, resources, edits := newReport(p), []resource{}, []stackEdit{}
	for _, s := range r.stacks {
		for _, c := range s.changes {
			entry := resource{jsonChange: jsonChange{placeJSON(c.Place), c.Type, c.Action}, Edits: append([]edit{}, r.resourceEdits(s, c)...)}
			if m := r.moves[keyOf(c.Place)]; m != nil && m.to == c {
				entry.MovedFrom, entry.Pin = new(placeJSON(m.from.Place)), m.pin
			}
			resources = append(resources, entry)
		}
		for _, e := range s.edits {
			edits = append(edits, stackEdit{s.key.name, s.key.environment.Account, s.key.environment.Region, e})
		}
	}
	statements, rules := r.permissions()
	return encode(w, struct {
		Changes            []resource        `json:"changes"`
		StackEdits         []stackEdit       `json:"stackEdits"`
		IAM                []statementChange `json:"iam"`
		SecurityGroupRules []ruleChange      `json:"securityGroupRules"`
	}{resources, edits, statements, rules})
}

func placeJSON(p plan.Place) jsonPlace {
	return jsonPlace{p.Stack, p.LogicalID, p.ConstructPath, p.Source, p.Environment.Account, p.Environment.Region}
}

func encode(w io.Writer, v any) error {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(v); err != nil {
		return err
	}
	_, err := io.WriteString(w, strings.Join(each(strings.Split(b.String(), "\n"), termtext.Printable), "\n"))
	return err
}

// each maps a list, and never gives nil.
func each[A, B any](list []A, convert func(A) B) []B {
	converted := make([]B, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
