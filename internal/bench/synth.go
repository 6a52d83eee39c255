//go:build unix

package main

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// synthTrial runs an app that writes to the folder out, which it finds empty.
func (b *bench) synthTrial(app command, out string) trial {
	app.env = slices.Concat(b.appEnv, app.env, []string{"CDK_OUTDIR=" + out})
	return func() (cost, error) {
		if err := os.RemoveAll(out); err != nil {
			return cost{}, err
		}
		took, _, err := b.run(app)
		return took, err
	}
}

// against completes a figure with how many times faster than its peer cairn is.
func (f figure) against(peer string, ours, theirs cost, atLeast float64) figure {
	ratio := float64(theirs.time) / float64(ours.time)
	f.peer = fmt.Sprintf("%s (%.1f×)", peer, ratio)
	f.bound, f.missed = fmt.Sprintf("%g×", atLeast), ratio < atLeast
	return f
}

func (b *bench) synthesis() ([]figure, error) {
	app, err := b.build("internal/benchapp")
	if err != nil {
		return nil, err
	}
	var figures []figure
	ours, theirs := filepath.Join(b.work, "ours"), filepath.Join(b.work, "theirs")
	for _, size := range []struct{ resources, stacks, units string }{{"10", "1", "1"}, {"9,001", "25", "40"}} {
		trials := []trial{b.synthTrial(command{args: []string{app, size.stacks, size.units}}, ours)}
		if b.hasPeers() {
			peer, err := b.libraryApp(size.stacks, size.units)
			if err != nil {
				return nil, err
			}
			trials = append(trials, b.synthTrial(peer, theirs))
		}
		costs, err := b.medians(trials...)
		if err != nil {
			return nil, err
		}
		f := figure{work: "synthesize " + size.resources + " resources", cairn: costs[0].String(), peer: noPeer}
		if b.hasPeers() {
			if err := sameTemplates(ours, theirs); err != nil {
				return nil, err
			}
			f = f.against("aws-cdk-lib: "+costs[1].String(), costs[0], costs[1], 40)
		}
		figures = append(figures, f)
	}
	return figures, nil
}

// editTrial changes a string literal in a Go file, runs a command, and checks that the change
// reached a template in out. The edit is an overlay, so the file itself stays as it is.
func (b *bench) editTrial(file, literal string, synth command, out string) trial {
	edited, overlay := filepath.Join(b.work, "edited.go"), filepath.Join(b.work, "overlay.json")
	synth.env = append(synth.env, fmt.Sprintf("GOFLAGS=%s '-overlay=%s'", os.Getenv("GOFLAGS"), overlay))
	return func() (cost, error) {
		source, err := os.ReadFile(file)
		if err != nil {
			return cost{}, err
		}
		absolute, err := filepath.Abs(file)
		if err != nil {
			return cost{}, err
		}
		fresh := rand.Text() // or the build cache would know it
		replacements, _ := json.Marshal(map[string]any{"Replace": map[string]string{absolute: edited}})
		if err := os.WriteFile(overlay, replacements, 0o600); err != nil {
			return cost{}, err
		}
		if err := os.WriteFile(edited, bytes.Replace(source, []byte(`"`+literal+`"`), []byte(`"`+fresh+`"`), 1), 0o600); err != nil {
			return cost{}, err
		}
		took, err := b.synthTrial(synth, out)()
		if err == nil && !templatesHold(out, fresh) {
			err = fmt.Errorf("changing %q in %s changed no template", literal, file)
		}
		return took, err
	}
}

func templatesHold(dir, text string) bool {
	top, _ := filepath.Glob(filepath.Join(dir, "*.template.json"))
	inStages, _ := filepath.Glob(filepath.Join(dir, "*", "*.template.json"))
	return slices.ContainsFunc(append(top, inStages...), func(file string) bool {
		template, _ := os.ReadFile(file)
		return strings.Contains(string(template), text)
	})
}

func (b *bench) edit() ([]figure, error) {
	goRun := func(dir string) trial {
		return b.editTrial(filepath.Join(dir, "main.go"), "orders", command{dir: dir, args: []string{"go", "run", ".", "1", "1"}}, filepath.Join(b.work, "out"))
	}
	trials := []trial{goRun("internal/benchapp")}
	if b.hasPeers() {
		dir, err := b.bindingsModule()
		if err != nil {
			return nil, err
		}
		trials = append(trials, goRun(dir))
	}
	costs, err := b.medians(trials...)
	if err != nil {
		return nil, err
	}
	f := figure{work: "edit the app of 10 resources, then `go run`", cairn: duration(costs[0].time), peer: noPeer}
	if b.hasPeers() {
		f = f.against("official Go bindings: "+duration(costs[1].time), costs[0], costs[1], 5)
	}
	return []figure{f}, nil
}

func (b *bench) examples() ([]figure, error) {
	cairn, err := b.build("cmd/cairn")
	if err != nil {
		return nil, err
	}
	var figures []figure
	out := filepath.Join(b.work, "out")
	for _, example := range []struct{ dir, literal string }{
		{"examples/shop", "The shop's orders and its packing queue"},
		{"examples/platform", "The database"},
	} {
		synth := command{dir: example.dir, args: []string{cairn, "synth", "--app", "go run .", "--quiet", "--output", out}}
		costs, err := b.medians(b.editTrial(example.dir+"/data.go", example.literal, synth, out))
		if err != nil {
			return nil, err
		}
		figures = append(figures, figure{work: "edit `" + example.dir + "`, then `cairn synth`", cairn: duration(costs[0].time)})
	}
	return figures, nil
}

func (b *bench) heap() ([]figure, error) {
	const noise = 64 << 10
	grown, err := b.goBenchmark("internal/benchapp", "HeapGrowth", "10000x", "B-grown")
	if err != nil {
		return nil, err
	}
	return []figure{{work: "growth of the live heap over 10,000 syntheses in one process",
		cairn: fmt.Sprintf("%.0f KB", grown[0]/1024), bound: "flat: 64 KB", missed: grown[0] > noise}}, nil
}
