package plan_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// benchmarkOneChange plans one changed property of benchapp, from reading both assemblies on.
func benchmarkOneChange(b *testing.B, stacks, units string) {
	before, after := b.TempDir(), b.TempDir()
	synth := exec.CommandContext(b.Context(), "go", "run", "../benchapp", stacks, units)
	synth.Env = append(os.Environ(), "CDK_OUTDIR="+before)
	if out, err := synth.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	if err := os.CopyFS(after, os.DirFS(before)); err != nil {
		b.Fatal(err)
	}
	file := filepath.Join(after, "Service0.template.json")
	body, err := os.ReadFile(file)
	if err != nil {
		b.Fatal(err)
	}
	if err := os.WriteFile(file, bytes.Replace(body, []byte(`"VisibilityTimeout": 180`), []byte(`"VisibilityTimeout": 181`), 1), 0o600); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		from, err := assembly.Read(before)
		if err != nil {
			b.Fatal(err)
		}
		start, err := plan.FromAssembly(b.Context(), deploy.LocalDefaults(""), from)
		if err != nil {
			b.Fatal(err)
		}
		var in plan.Input
		if in.App, err = assembly.Read(after); err != nil {
			b.Fatal(err)
		}
		if in.Stacks, err = plan.Load(in.App.Stacks); err != nil {
			b.Fatal(err)
		}
		if p, err := plan.Rehearse(b.Context(), start, in); err != nil || len(p.Changes) != 1 {
			b.Fatalf("got %v, want one change", err)
		}
	}
}

func BenchmarkPlanLargeApp(b *testing.B) { benchmarkOneChange(b, "25", "40") }

func BenchmarkPlanSmallApp(b *testing.B) { benchmarkOneChange(b, "2", "2") }
