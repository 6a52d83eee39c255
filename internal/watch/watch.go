// Package watch repeats a run whenever files change. It polls, which works alike on every
// system and on shared folders, where notifications do not arrive.
package watch

import (
	"context"
	"crypto/sha256"
	"os"
	"slices"
	"time"
)

const (
	// pause is the time between looks, and so how long files must rest before a run.
	pause = 150 * time.Millisecond
	// mostRests bounds the wait for files that never rest.
	mostRests = 20
	// ownAfter is the number of runs, from the first on, during each of which a file must
	// change to be taken for their output. A person who saves during a run must not be.
	ownAfter = 3
)

// Loop calls run at once, and again with the names of the files that changed, until ctx
// ends. It calls files before each run, so what is watched can change too.
//
// A file that is saved during a run leads to another, unless the run seems to write it.
func Loop(ctx context.Context, files func() Files, run func(changed []string)) {
	w := watcher{rewritten: map[string]int{}, contents: map[string][sha256.Size]byte{}}
	var changed []string
	for ctx.Err() == nil {
		w.Files = files()
		before := w.scan()
		run(changed)
		after := w.scan()
		changed = w.await(ctx, after, w.notByTheRun(after.changes(before)))
	}
}

type watcher struct {
	Files
	runs int
	// rewritten counts the runs during which a file changed, while that is all of them.
	rewritten map[string]int
	// contents has what a file held after it last changed, if that was during a run.
	contents map[string][sha256.Size]byte
	lastScan time.Duration
}

// look waits and scans. A large project is looked at less often.
func (w *watcher) look(ctx context.Context) snapshot {
	select {
	case <-ctx.Done():
		return nil
	case <-time.After(max(pause, 5*w.lastScan)):
	}
	start := time.Now()
	defer func() { w.lastScan = time.Since(start) }()
	return w.scan()
}

// notByTheRun leaves out, of the files that changed during a run, those written again
// with the same content, as by a compiler, and those that every run changes, as a log.
func (w *watcher) notByTheRun(names []string) []string {
	w.runs++
	return slices.DeleteFunc(names, func(name string) bool {
		if w.rewritten[name] == w.runs-1 {
			w.rewritten[name]++
		}
		data, _ := os.ReadFile(w.abs(name)) // A file that is gone counts as empty.
		sum := sha256.Sum256(data)
		same := w.contents[name] == sum
		w.contents[name] = sum
		return same || w.rewritten[name] >= ownAfter
	})
}

// await returns the changed files, once there are some and they have come to rest.
func (w *watcher) await(ctx context.Context, last snapshot, changed []string) []string {
	for rests := 0; rests < mostRests; {
		now := w.look(ctx)
		more := now.changes(last)
		if ctx.Err() != nil || len(changed) > 0 && len(more) == 0 {
			break
		}
		for _, name := range more {
			delete(w.contents, name)
		}
		if last, changed = now, append(changed, more...); len(changed) > 0 {
			rests++
		}
	}
	slices.Sort(changed)
	return slices.Compact(changed)
}
