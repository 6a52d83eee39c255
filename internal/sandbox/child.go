package sandbox

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"syscall"
	"time"
)

const (
	memoryLimit = 256 << 20
	// outputLimit bounds console output and warnings, which the parent has to hold.
	outputLimit = 1 << 20

	tooBig  = "the override used more than 256 MiB of memory; look for a list or string that grows without end"
	tooDeep = "the override's calls or values are nested too deeply; look for recursion that never ends"
)

func tooSlow(limit time.Duration) string {
	return fmt.Sprintf("the override did not finish within %v; look for an endless loop or a regular expression that backtracks", limit)
}

// Serve returns at once, unless this process is the child that [Run] started. Then it runs the override and exits.
func Serve() {
	if len(os.Args) != 2 || os.Args[1] != childArgument {
		return
	}
	time.Local = time.UTC
	// The watch needs a thread of its own. Garbage is collected before it can count against the limit.
	runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0)))
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(memoryLimit * 7 / 8)
	debug.SetMaxStack(memoryLimit / 4)

	out := &reporter{encoder: json.NewEncoder(os.Stdout), warned: map[string]bool{}}
	out.encoder.SetEscapeHTML(false)
	var r request
	if err := json.NewDecoder(os.Stdin).Decode(&r); err != nil {
		out.exit(nil, fmt.Errorf("reading the job: %w", err))
	}
	m := newMachine(r, out)
	go m.watch()
	result, err := m.run()
	if err == nil && overMemoryLimit() {
		err = m.errorAt("", tooBig)
	}
	out.exit(result, err)
}

// watch ends the process when it passes a limit, naming the line if it can.
func (m *machine) watch() {
	reason := tooSlow(m.request.TimeLimit)
	// It acts a little before the parent does, which knows no line.
	stop := m.request.Deadline.Add(-min(m.request.TimeLimit/4, 250*time.Millisecond))
	for time.Now().Before(stop) {
		if overMemoryLimit() {
			reason = tooBig
			break
		}
		time.Sleep(2 * time.Millisecond)
	}
	m.vm.Interrupt(reason)
	time.Sleep(30 * time.Millisecond)

	// goja has not answered, so it is inside one built-in function and its call stack stands still.
	// Should it move after all, only the line is lost.
	place := ""
	defer func() {
		_ = recover()
		m.out.exit(nil, m.errorAt(place, reason))
	}()
	place = m.here()
}

func overMemoryLimit() bool {
	samples := []metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/memory/classes/heap/free:bytes"},
	}
	metrics.Read(samples)
	return samples[0].Value.Uint64()-samples[1].Value.Uint64()-samples[2].Value.Uint64() > memoryLimit
}

// A reporter sends events as they happen, so that they outlive a child that is killed.
type reporter struct {
	mu      sync.Mutex
	encoder *json.Encoder
	sent    int
	warned  map[string]bool
}

func (r *reporter) print(text string) { r.send(event{Console: &text}, len(text)) }

func (r *reporter) warn(text string) {
	if !r.warned[text] {
		r.warned[text] = true
		r.send(event{Warning: text}, len(text))
	}
}

func (r *reporter) send(e event, size int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sent > outputLimit {
		return
	}
	if r.sent += size + 1; r.sent > outputLimit {
		e = event{Console: new("(further output is left out)")}
	}
	if r.encoder.Encode(e) != nil {
		os.Exit(1) //nolint:gocritic // the parent is gone
	}
}

func (r *reporter) exit(result *outcome, err error) {
	r.mu.Lock() // for good: only one ending is reported
	e := event{Outcome: result}
	if err != nil {
		text := err.Error()
		e = event{Failure: text[:min(len(text), outputLimit)]}
	}
	if r.encoder.Encode(e) != nil {
		os.Exit(1)
	}
	syscall.Exit(0) // os.Exit would wait a second under the race detector
}
