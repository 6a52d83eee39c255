package convert_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/convert"
	"github.com/cairn-cdk/cairn/internal/template"
)

var (
	update = flag.Bool("update", false, "rewrite the golden files")
	more   = flag.String("templates", "", "a pattern for further templates to round-trip")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generate(text string) (map[string][]byte, error) {
	return convert.Generate(convert.App{Stacks: []*convert.Stack{{ID: "Sample", Template: must(template.Parse([]byte(text)))}}})
}

func TestGolden(t *testing.T) {
	for _, file := range must(filepath.Glob("testdata/*.yaml")) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			got := must(generate(string(must(os.ReadFile(file)))))["sample_stack.go"]
			golden := strings.TrimSuffix(file, "yaml") + "golden"
			if *update {
				write(t, golden, got)
			}
			if diff := cmp.Diff(string(got), string(must(os.ReadFile(golden)))); diff != "" {
				t.Errorf("-got +want (-update accepts it):\n%s", diff)
			}
		})
	}
}

// All templates become stacks of one app, so that one build serves them.
func TestRoundTrip(t *testing.T) {
	sources := awkwardTemplates()
	for _, file := range append(must(filepath.Glob("testdata/*.yaml")), must(filepath.Glob(*more))...) {
		sources = append(sources, source{file, must(os.ReadFile(file))})
	}
	var app convert.App
	for i, s := range sources {
		parsed, err := template.Parse(s.text)
		if err != nil {
			t.Fatalf("%s: %v", s.name, err)
		}
		app.Stacks = append(app.Stacks, &convert.Stack{ID: fmt.Sprint("Case", i), Template: parsed})
	}
	dir := t.ArtifactDir()
	for name, text := range must(convert.Generate(app)) {
		write(t, filepath.Join(dir, name), text)
		for line := range bytes.Lines(text) {
			if len(line) > 1000 {
				t.Errorf("%s has a line of %d bytes", name, len(line))
			}
		}
	}
	writeModule(t, dir)
	for _, verb := range []string{"vet", "run"} {
		command := exec.CommandContext(t.Context(), "go", verb, ".")
		command.Dir = dir
		command.Env = append(command.Environ(), "GOPROXY=off", "GOWORK=off", "CDK_OUTDIR=cdk.out")
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("go %s: %v\n%s", verb, err, output)
		}
	}
	for i, s := range sources {
		got := must(os.ReadFile(filepath.Join(dir, "cdk.out", app.Stacks[i].ID+".template.json")))
		for _, difference := range convert.Compare(s.text, got) {
			t.Errorf("%s (%s): %s", s.name, app.Stacks[i].ID, difference)
		}
	}
}

// writeModule gives dir this checkout and its requirements, so that nothing is downloaded.
func writeModule(t *testing.T, dir string) {
	const module = "github.com/cairn-cdk/cairn"
	root := must(filepath.Abs("../.."))
	text := bytes.Replace(must(os.ReadFile(filepath.Join(root, "go.mod"))), []byte(module), []byte("converted"), 1)
	write(t, filepath.Join(dir, "go.mod"), fmt.Appendf(text, "require %s v0.0.0\nreplace %[1]s => %q\n", module, root))
	write(t, filepath.Join(dir, "go.sum"), must(os.ReadFile(filepath.Join(root, "go.sum"))))
}

func write(t *testing.T, file string, text []byte) {
	t.Helper()
	if err := os.WriteFile(file, text, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestNameThatGoCannotWrite(t *testing.T) {
	_, err := generate(`{"Transform": "Macro", "Resources": {"Jobs": {"Type": "AWS::SQS::Queue", "": 1}}}`)
	if err == nil || !strings.Contains(err.Error(), "Resources.Jobs") {
		t.Errorf("error = %v, want one that names Resources.Jobs", err)
	}
}
