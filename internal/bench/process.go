//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"time"
)

type bench struct {
	ctx                           context.Context
	shared, nodeModules, bindings string
	work                          string
	runs                          int
	// appEnv is what an app, ours or a peer's, is run with.
	appEnv []string
}

// cost is what a whole process took.
type cost struct {
	time time.Duration
	peak int64 // resident bytes
}

func (c cost) String() string { return fmt.Sprintf("%s, %d MB", duration(c.time), c.peak>>20) }

func duration(d time.Duration) string {
	switch {
	case d < 20*time.Millisecond:
		return fmt.Sprintf("%.1f ms", 1000*d.Seconds())
	case d < time.Second:
		return fmt.Sprintf("%.0f ms", 1000*d.Seconds())
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

// command is a process to run. Its env is added to that of this one.
type command struct {
	dir  string
	env  []string
	args []string
}

func (b *bench) run(c command) (cost, string, error) {
	cmd := exec.CommandContext(b.ctx, c.args[0], c.args[1:]...)
	cmd.Dir = c.dir
	cmd.Env = append(cmd.Environ(), c.env...)
	start := time.Now()
	output, err := cmd.CombinedOutput()
	took := time.Since(start)
	if err != nil {
		return cost{}, "", fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	peak := int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
	if runtime.GOOS != "darwin" {
		peak <<= 10
	}
	return cost{took, peak}, string(output), nil
}

// trial does some work once.
type trial func() (cost, error)

func (b *bench) trial(args ...string) trial {
	return func() (cost, error) {
		took, _, err := b.run(command{args: args})
		return took, err
	}
}

// medians runs the trials turn about, so that a busy minute slows them alike. A first
// round warms the caches, and does not count.
func (b *bench) medians(trials ...trial) ([]cost, error) {
	times, peaks := make([][]time.Duration, len(trials)), make([][]int64, len(trials))
	for range b.runs + 1 {
		for i, try := range trials {
			took, err := try()
			if err != nil {
				return nil, err
			}
			times[i], peaks[i] = append(times[i], took.time), append(peaks[i], took.peak)
		}
	}
	costs := make([]cost, len(trials))
	for i := range costs {
		costs[i] = cost{median(times[i][1:]), median(peaks[i][1:])}
	}
	return costs, nil
}

func median[T ~int64](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

// build compiles a command of the checkout, once, and returns its path.
func (b *bench) build(pkg string) (string, error) {
	program := filepath.Join(b.work, filepath.Base(pkg))
	if _, err := os.Stat(program); err == nil {
		return program, nil
	}
	_, _, err := b.run(command{args: []string{"go", "build", "-o", program, "./" + pkg}})
	return program, err
}

// goBenchmark runs a package's Go benchmarks, and returns the values that they report in a unit.
func (b *bench) goBenchmark(pkg, pattern, benchtime, unit string) ([]float64, error) {
	_, output, err := b.run(command{args: []string{"go", "test", "./" + pkg, "-run", "^$", "-bench", pattern, "-benchtime", benchtime}})
	if err != nil {
		return nil, err
	}
	var values []float64
	for _, match := range regexp.MustCompile(`(\S+) `+regexp.QuoteMeta(unit)).FindAllStringSubmatch(output, -1) {
		value, err := strconv.ParseFloat(match[1], 64)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	if len(values) == 0 {
		return nil, fmt.Errorf("no benchmark of %s that matches %s reports %s", pkg, pattern, unit)
	}
	return values, nil
}
