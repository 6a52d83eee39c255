package plan_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// warnStack is a stack with a template in YAML.
type warnStack struct {
	name, template string
	after          []string
	metadata       assembly.Metadata
}

// warnResources makes a template of lines that each hold a resource.
func warnResources(lines ...string) string {
	return "Resources:\n  Filler: {Type: 'AWS::SNS::Topic'}\n  " + strings.Join(lines, "\n  ") + "\n"
}

func warnResource(id, typeName, properties string, attributes ...string) string {
	return fmt.Sprintf("%s: {%s}", id, strings.Join(append(attributes, "Type: '"+typeName+"'", "Properties: {"+properties+"}"), ", "))
}

func warnFunction(id, variables string) string {
	return warnResource(id, "AWS::Lambda::Function", `Role: 'arn:aws:iam::111111111111:role/r', Runtime: nodejs24.x, Handler: index.handler, `+
		`Code: {ZipFile: x}, Environment: {Variables: {`+variables+`}}`)
}

// warnApp is an app of one stack, called App.
func warnApp(resources ...string) []warnStack {
	return []warnStack{{name: "App", template: warnResources(resources...)}}
}

func warnAssembly(t testing.TB, stacks []warnStack) *assembly.Assembly {
	t.Helper()
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var artifacts []string // A map would lose their order.
	for _, s := range stacks {
		write(s.name+".yaml", s.template)
		artifact, err := json.Marshal(assembly.Artifact{
			Type: assembly.ArtifactStack, Environment: "aws://111111111111/eu-west-1", Dependencies: s.after, Metadata: s.metadata,
			Properties: assembly.ArtifactProperties{TemplateFile: s.name + ".yaml"},
		})
		if err != nil {
			t.Fatal(err)
		}
		artifacts = append(artifacts, fmt.Sprintf("%q: %s", s.name, artifact))
	}
	write(assembly.ManifestFile, fmt.Sprintf(`{"version": %q, "artifacts": {%s}}`, assembly.SchemaVersion, strings.Join(artifacts, ",")))
	app, err := assembly.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func warnPlan(t testing.TB, before, after []warnStack, in plan.Input) *plan.Plan {
	t.Helper()
	environment := assembly.Environment{Account: "111111111111", Region: "eu-west-1"}
	start := plan.Empty(environment)
	var err error
	if before != nil {
		if start, err = plan.FromAssembly(t.Context(), environment, warnAssembly(t, before)); err != nil {
			t.Fatal(err)
		}
	}
	in.App = warnAssembly(t, after)
	if in.Stacks, err = deploy.LoadTemplates(in.App.Stacks); err != nil {
		t.Fatal(err)
	}
	p, err := plan.Rehearse(t.Context(), start, in)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// A warnCase wants a rule's findings at "Stack/LogicalID" or "Stack", joined by spaces.
type warnCase struct {
	before, after []warnStack
	want          string
	fails         bool
}

// warnSecret is the secret of every case, and no finding may show it.
const warnSecret = "k8Jq2mZx7Lp4Vn9Rt"

func checkWarnCases(t *testing.T, rule string, cases map[string]warnCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			p := warnPlan(t, c.before, c.after, plan.Input{})
			if fails := p.Verdict == plan.Fails; fails != c.fails {
				t.Errorf("verdict = %s, with %+v", p.Verdict, p.Findings)
			}
			var got []string
			for _, f := range p.Findings {
				if f.Rule != rule {
					continue
				}
				got = append(got, strings.TrimSuffix(f.Stack+"/"+f.LogicalID, "/"))
				if f.Severity != plan.Warning || f.Message == "" || f.Fix == "" || strings.Contains(f.Message+f.Fix, warnSecret) {
					t.Errorf("finding = %+v, want a warning with a message, a fix and no secret", f)
				}
			}
			if got := strings.Join(got, " "); got != c.want {
				t.Errorf("%s at %q, want %q", rule, got, c.want)
			}
		})
	}
}

func TestEveryRuleIsDocumented(t *testing.T) {
	read := func(file string) string {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	matches := func(file, pattern string) []string {
		var names []string
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(read(file), -1) {
			names = append(names, match[1])
		}
		if names == nil {
			t.Fatalf("%s has no match for %s", file, pattern)
		}
		return names
	}
	// An entry has at least two paragraphs: what happens, and the way out.
	documented := matches("../../docs/rules.md", `### (.+)\n\n(?:[^#\n].*\n)+\n[^#\n]`)
	rules := slices.Concat(matches("../engine/cause/cause.go", `Kind = "(.+)"`), matches("warnings.go", `"(.+)": +warn`), []string{"stack-cycle", "stack-state"})
	for _, rule := range rules {
		if !slices.Contains(documented, rule) {
			t.Errorf("docs/rules.md has no entry for %s", rule)
		}
	}
	for _, entry := range documented {
		if !slices.Contains(rules, entry) {
			t.Errorf("docs/rules.md has an entry for %s, which is no rule", entry)
		}
	}
}
