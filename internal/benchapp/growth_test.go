package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

func synth(t testing.TB, stacks, units int) *cdk.Assembly {
	t.Helper()
	result, err := newApp(stacks, units).Synth(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// heapGrowth returns by how many bytes the live heap grows over the syntheses of differing
// apps, for as long as more says so.
func heapGrowth(t testing.TB, more func() bool) int64 {
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // pools are emptied by the second
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	synthNumber := func(n int) {
		app := newApp(1, 1)
		addWorker(cdk.NewStack(app, "Extra", cdk.StackProps{}), "Worker"+strconv.Itoa(n), archiveOf(app))
		if _, err := app.Synth(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	const warmUp = 20
	for n := range warmUp {
		synthNumber(n)
	}
	before := live()
	for n := warmUp; more(); n++ {
		synthNumber(n)
	}
	return live() - before
}

func archiveOf(app *cdk.App) *s3.Bucket {
	return app.Node().Child("Shared").Node().Child("Archive").(*s3.Bucket)
}

func TestHeapStaysFlat(t *testing.T) {
	const syntheses, noise = 300, 64 << 10 // one app that is kept takes more
	left := syntheses
	if grown := heapGrowth(t, func() bool { left--; return left >= 0 }); grown > noise {
		t.Errorf("the live heap grew by %d bytes over %d syntheses, want at most %d", grown, syntheses, noise)
	}
}

func BenchmarkHeapGrowth(b *testing.B) {
	b.ReportMetric(float64(heapGrowth(b, b.Loop)), "B-grown")
}

// Allocations stand in for time and memory, since a busy machine does not change them.
// internal/bench measures the real ones.
func TestTenTimesTheSizeCostsAtMostTwelveTimes(t *testing.T) {
	for name, prepare := range map[string]func(t testing.TB, stacks, units int) func(){
		"synthesis": func(t testing.TB, stacks, units int) func() { return func() { synth(t, stacks, units) } },
		"plan":      preparePlan,
	} {
		for growth, size := range map[string][2]int{"more stacks": {20, 4}, "larger stacks": {2, 40}} {
			t.Run(name+"/"+growth, func(t *testing.T) {
				prepare(t, 1, 1)() // loads what is loaded once
				smallCount, smallBytes := allocations(prepare(t, 2, 4))
				count, bytes := allocations(prepare(t, size[0], size[1]))
				t.Logf("%.1f times the allocations, %.1f times the bytes", count/smallCount, bytes/smallBytes)
				if count > 12*smallCount || bytes > 12*smallBytes {
					t.Error("want at most 12 times")
				}
			})
		}
	}
}

func allocations(work func()) (count, bytes float64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs), float64(after.TotalAlloc - before.TotalAlloc)
}

// preparePlan returns the work of planning one changed property, from reading both assemblies on.
func preparePlan(t testing.TB, stacks, units int) func() {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	before, after := t.TempDir(), t.TempDir()
	check(synth(t, stacks, units).Write(t.Context(), before))
	check(os.CopyFS(after, os.DirFS(before)))
	file := filepath.Join(after, "Service0.template.json")
	body, err := os.ReadFile(file)
	check(err)
	check(os.WriteFile(file, bytes.Replace(body, []byte(`"VisibilityTimeout": 180`), []byte(`"VisibilityTimeout": 181`), 1), 0o600))
	return func() {
		from, err := assembly.Read(before)
		check(err)
		deployed, err := plan.Load(from.Stacks)
		check(err)
		start, err := plan.FromStacks(t.Context(), deploy.LocalDefaults(""), deployed, nil)
		check(err)
		var in plan.Input
		in.App, err = assembly.Read(after)
		check(err)
		in.Stacks, err = plan.Load(in.App.Stacks)
		check(err)
		p, err := plan.Rehearse(t.Context(), start, in)
		check(err)
		if len(p.Changes) != 1 {
			t.Fatalf("got %d changes, want 1", len(p.Changes))
		}
	}
}

func BenchmarkPlan(b *testing.B) {
	work := preparePlan(b, 25, 40)
	b.ReportAllocs()
	for b.Loop() {
		work()
	}
}
