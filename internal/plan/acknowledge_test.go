package plan_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/runner"
)

func acknowledgedInProject(t *testing.T, entries string) ([]plan.Acknowledgement, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "cdk.json"), []byte(`{"acknowledged": [`+entries+`]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	project, err := runner.Load(dir)
	if err != nil {
		return nil, err
	}
	return plan.Acknowledgements(project)
}

func TestAcknowledgedWarningPassesStrict(t *testing.T) {
	for name, c := range map[string]struct{ path, id, reason, project, want string }{
		"not acknowledged":  {},
		"on the construct":  {path: "/App/Orders", id: "data-loss", reason: "why", want: "why"},
		"on the app":        {path: "/", id: "data-loss", reason: "why", want: "why"},
		"by aws-cdk-lib":    {path: "/App", id: "Annotation::data-loss", reason: "why", want: "why"},
		"on a sibling":      {path: "/App/Order", id: "data-loss", reason: "why"},
		"another rule":      {path: "/App", id: "left-behind", reason: "why"},
		"no reason":         {path: "/App", id: "data-loss"},
		"for the project":   {project: `{"rule": "data-loss", "reason": "why"}`, want: "why"},
		"for the stack":     {project: `{"rule": "data-loss", "stack": "App", "reason": "why"}`, want: "why"},
		"for the path":      {project: `{"rule": "data-loss", "path": "/App/Orders", "reason": "why"}`, want: "why"},
		"for another stack": {project: `{"rule": "data-loss", "stack": "Api", "reason": "why"}`},
		"for another path":  {project: `{"rule": "data-loss", "path": "App/Users", "reason": "why"}`},
	} {
		t.Run(name, func(t *testing.T) {
			app := func(key string) []warnStack {
				stacks := warnApp(warnTable("T", key, ""))
				stacks[0].metadata = assembly.Metadata{"/App/Orders/Resource": {{Type: assembly.MetadataLogicalID, Data: "T"}}}
				if c.id != "" {
					stacks[0].metadata[c.path] = []assembly.MetadataEntry{{Type: assembly.MetadataAcknowledged, Data: map[string]string{c.id: c.reason}}}
				}
				return stacks
			}
			acknowledged, err := acknowledgedInProject(t, c.project)
			if err != nil {
				t.Fatal(err)
			}
			p := warnPlan(t, app("id"), app("key"), plan.Input{Strict: true, Acknowledged: acknowledged})
			if len(p.Findings) != 1 || p.Findings[0].Acknowledged != c.want {
				t.Fatalf("findings = %+v, want one with the reason %q", p.Findings, c.want)
			}
			if got, want := p.Verdict == plan.Fails, c.want == ""; got != want {
				t.Errorf("fails = %v, want %v", got, want)
			}
		})
	}
}

func TestBadAcknowledgementIsRefused(t *testing.T) {
	for entry, want := range map[string]string{
		`{"rule": "data-los", "reason": "why"}`:                `"data-los", which is not a warning`,
		`{"rule": "export-in-use", "reason": "why"}`:           `"export-in-use", which is not a warning`,
		`{"rule": "data-loss", "reason": " "}`:                 "no reason for accepting data-loss",
		`{"rule": "data-loss", "reason": "why", "paths": "A"}`: `"paths"`,
		`"data-loss"`: "list of objects",
	} {
		if _, err := acknowledgedInProject(t, entry); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "cdk.json") {
			t.Errorf("%s: error = %v, want one that names cdk.json and %s", entry, err, want)
		}
	}
}
