//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// planTrial plans one changed property in the benchmark app, with stacks of 360 resources.
func (b *bench) planTrial(stacks string) (trial, error) {
	app, err := b.build("internal/benchapp")
	if err != nil {
		return nil, err
	}
	cairn, err := b.build("cmd/cairn")
	if err != nil {
		return nil, err
	}
	before, after := filepath.Join(b.work, "before"+stacks), filepath.Join(b.work, "after"+stacks)
	for _, out := range []string{before, after} {
		if _, err := b.synthTrial(command{args: []string{app, stacks, "40"}}, out)(); err != nil {
			return nil, err
		}
	}
	file := filepath.Join(after, "Service0.template.json")
	template, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	template = bytes.Replace(template, []byte(`"VisibilityTimeout": 180`), []byte(`"VisibilityTimeout": 181`), 1)
	return func() (cost, error) {
		took, output, err := b.run(command{dir: b.work, args: []string{cairn, "plan", "--from", before, "--app", after}})
		if err == nil && !strings.Contains(output, "VisibilityTimeout") {
			err = fmt.Errorf("the plan lacks the change:\n%s", output)
		}
		return took, err
	}, os.WriteFile(file, template, 0o600)
}

func (b *bench) plan() ([]figure, error) {
	large, err := b.planTrial("25")
	if err != nil {
		return nil, err
	}
	small, err := b.planTrial("1")
	if err != nil {
		return nil, err
	}
	costs, err := b.medians(small, large)
	if err != nil {
		return nil, err
	}
	return []figure{
		{work: "plan one changed property among 361 resources", cairn: duration(costs[0].time)},
		{work: "plan one changed property among 9,001 resources", cairn: costs[1].String(), bound: "1.5 s", missed: costs[1].time > 1500*time.Millisecond},
	}, nil
}

func (b *bench) scale() ([]figure, error) {
	app, err := b.build("internal/benchapp")
	if err != nil {
		return nil, err
	}
	var synths, plans []trial
	for _, stacks := range []string{"25", "250"} {
		plan, err := b.planTrial(stacks)
		if err != nil {
			return nil, err
		}
		plans = append(plans, plan)
		synths = append(synths, b.synthTrial(command{args: []string{app, stacks, "40"}}, filepath.Join(b.work, "out"+stacks)))
	}
	var figures []figure
	for _, work := range []struct {
		name   string
		trials []trial
	}{{"synthesize", synths}, {"plan among", plans}} {
		costs, err := b.medians(work.trials...)
		if err != nil {
			return nil, err
		}
		slower, larger := float64(costs[1].time)/float64(costs[0].time), float64(costs[1].peak)/float64(costs[0].peak)
		figures = append(figures, figure{
			work:  work.name + " 90,001 resources, against 9,001",
			cairn: fmt.Sprintf("%s: %.1f× the time, %.1f× the memory", costs[1], slower, larger),
			bound: "at most 12×", missed: max(slower, larger) > 12,
		})
	}
	return figures, nil
}

func (b *bench) version() ([]figure, error) {
	cairn, err := b.build("cmd/cairn")
	if err != nil {
		return nil, err
	}
	costs, err := b.medians(b.trial(cairn, "--version"))
	if err != nil {
		return nil, err
	}
	return []figure{{work: "`cairn --version`", cairn: duration(costs[0].time), bound: "25 ms", missed: costs[0].time > 25*time.Millisecond}}, nil
}

// timed returns a figure with the time of each Go benchmark that matches the pattern.
func (b *bench) timed(work, pkg, pattern, benchtime string) (figure, error) {
	values, err := b.goBenchmark(pkg, pattern, benchtime, "ns/op")
	var times []string
	for _, nanoseconds := range values {
		times = append(times, duration(time.Duration(nanoseconds)))
	}
	return figure{work: work, cairn: strings.Join(times, ", ")}, err
}

func (b *bench) engine() ([]figure, error) {
	large, err := b.timed("create a stack of 500 resources through the API, on disk", "internal/engine", "StackOf500", "20x")
	if err != nil {
		return nil, err
	}
	among, err := b.timed("create a stack of 10 resources among 0, 100 and 500 others", "internal/engine", "AmongOthers", "20x")
	return []figure{large, among}, err
}

func (b *bench) amplify() ([]figure, error) {
	f, err := b.timed("`cairn amplify build` of a table with an override, and the root stack", "internal/cli", "AmplifyBuild", "40x")
	return []figure{f}, err
}
