package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

const (
	frameTime = 100 * time.Millisecond
	// maxBusyResources is how many resources the footer lists under a stack.
	maxBusyResources = 5
)

// progress shows the events of an operation: as one line each or, on a terminal,
// as a footer with what is under way.
type progress struct {
	mu      sync.Mutex
	screen  *screen
	stacks  map[string]*activity
	stopped chan struct{}
}

// activity is an operation under way.
type activity struct {
	deploy.StackStarted
	since time.Time
	busy  map[string]deploy.ResourceChanged
	done  map[string]bool
}

var doing = map[deploy.Action]string{
	deploy.Create: "creating", deploy.Update: "updating", deploy.Delete: "deleting", deploy.Rollback: "rolling back",
	deploy.Wait: "waiting for an operation already under way",
}

func startProgress(s *screen) *progress {
	p := &progress{screen: s, stacks: map[string]*activity{}, stopped: make(chan struct{})}
	if s.live {
		go p.animate()
	}
	return p
}

func (p *progress) animate() {
	for frame, tick := 0, time.Tick(frameTime); ; frame++ {
		select {
		case <-tick:
			p.draw(frame)
		case <-p.stopped:
			return
		}
	}
}

func (p *progress) stop() {
	close(p.stopped)
	p.mu.Lock()
	defer p.mu.Unlock()
	clear(p.stacks)
	p.screen.drawFooter(nil)
}

func (p *progress) show(event deploy.Event) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch e := event.(type) {
	case deploy.Bootstrapped:
		p.screen.print(line{dim, fmt.Sprintf("Bootstrapped %s", e.Environment)})
	case deploy.AssetPublished:
		p.screen.print(line{dim, fmt.Sprintf("%s: published %s (%s)", e.Stack, e.Asset, size(e.Bytes))})
	case deploy.ImageSkipped:
		p.screen.print(line{dim, fmt.Sprintf("%s: skipped building the image %s, since the local target runs no containers", e.Stack, e.Asset)})
	case deploy.ImageStarted:
		p.screen.print(line{dim, fmt.Sprintf("%s: building the image %s", e.Stack, e.Asset)})
	case deploy.ImagePublished:
		p.screen.print(line{dim, fmt.Sprintf("%s: published %s as %s", e.Stack, e.Asset, e.URI)})
	case deploy.Warning:
		p.screen.message(yellow, "warning", strings.TrimPrefix(e.Stack+": "+e.Message, ": "))
	case deploy.StepStarted:
		p.screen.print(line{bold, fmt.Sprintf("Step %d of %d, %s: %s", e.Number, e.Of, e.Stack, e.Purpose)})
	case deploy.StackStarted:
		p.stacks[e.Stack] = &activity{e, time.Now(), map[string]deploy.ResourceChanged{}, map[string]bool{}}
		if !p.screen.live {
			p.screen.print(line{plain, fmt.Sprintf("%s: %s in %s", e.Stack, doing[e.Action], e.Environment)})
		}
	case deploy.ResourceChanged:
		p.showResource(e)
	case deploy.StackFinished:
		delete(p.stacks, e.Stack)
		p.screen.print(finishLine(e.Result))
	}
}

func (p *progress) showResource(e deploy.ResourceChanged) {
	ended, failed := !strings.HasSuffix(e.Status, "_IN_PROGRESS"), strings.HasSuffix(e.Status, "_FAILED")
	if a := p.stacks[e.Stack]; a != nil && ended {
		delete(a.busy, e.LogicalID)
		a.done[e.LogicalID] = true
	} else if a != nil {
		a.busy[e.LogicalID] = e
	}
	text := fmt.Sprintf("%s:   %s  %s  %s", e.Stack, e.Status, e.LogicalID, e.Type)
	if failed {
		p.screen.print(line{red, text + ": " + e.Reason})
	} else if ended && !p.screen.live {
		p.screen.print(line{plain, text})
	}
}

func finishLine(r deploy.Result) line {
	switch r.Outcome {
	case deploy.Unchanged:
		return line{plain, r.Stack + ": no changes"}
	case deploy.Skipped:
		return line{yellow, r.Stack + ": skipped"}
	case deploy.Failed:
		return line{red, r.Stack + ": failed"}
	}
	precision := time.Millisecond
	if r.Elapsed > time.Second {
		precision = 100 * time.Millisecond
	}
	return line{green, fmt.Sprintf("%s: %s in %s", r.Stack, words(r.Outcome), r.Elapsed.Round(precision))}
}

func (p *progress) draw(frame int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.stacks) == 0 {
		return
	}
	spinner := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
	var lines []line
	for _, name := range slices.Sorted(maps.Keys(p.stacks)) {
		lines = append(lines, p.stacks[name].lines(spinner[frame%len(spinner)])...)
	}
	p.screen.drawFooter(lines)
}

func (a *activity) lines(spinner rune) []line {
	tally := ""
	if a.Changes > 0 {
		tally = fmt.Sprintf("  %d/%d", len(a.done), max(a.Changes, len(a.done)))
	}
	lines := []line{{cyan, fmt.Sprintf("%c %s: %s%s  %s", spinner, a.Stack, doing[a.Action], tally, time.Since(a.since).Round(time.Second))}}
	busy := slices.SortedFunc(maps.Values(a.busy), func(x, y deploy.ResourceChanged) int { return cmp.Compare(x.LogicalID, y.LogicalID) })
	for i, r := range busy {
		if i == maxBusyResources {
			return append(lines, line{dim, fmt.Sprintf("    and %d more", len(busy)-i)})
		}
		lines = append(lines, line{dim, fmt.Sprintf("    %s  %s  %s", r.Status, r.LogicalID, r.Type)})
	}
	return lines
}

func size(bytes int64) string {
	switch {
	case bytes >= 1e6:
		return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
	case bytes >= 1e3:
		return fmt.Sprintf("%.1f kB", float64(bytes)/1e3)
	}
	return fmt.Sprintf("%d B", bytes)
}
