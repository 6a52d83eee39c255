package engine

import (
	"context"
	"sync"
	"time"
)

// drive has an operation that a call has just begun carried out.
func (r *run) drive() {
	if r.engine.options.Pace > 0 {
		r.running().Put(r.stack.ID, &runningRecord{r.account, r.region, r.stack.ID})
		return
	}
	r.finish()
}

func (r *run) finish() {
	for r.stack.Operation != nil {
		r.step()
	}
}

// advanceAll advances every operation that is under way, in one transaction.
func (e *Engine) advanceAll(advance func(*run)) error {
	anywhere := e.Environment("", "")
	busy, err := view(anywhere, func(t *txn) (bool, error) { return len(t.running().Names()) > 0, nil })
	if err != nil || !busy {
		return err
	}
	_, err = update(anywhere, func(t *txn) (Empty, error) {
		for _, record := range t.running().All() {
			home := t.in(record.Account, record.Region)
			s := home.stacks().Get(record.StackID)
			if s.Operation != nil && !s.Operation.Driven {
				advance(home.run(s))
			}
			if s.Operation == nil || s.Operation.Driven {
				t.running().Delete(s.ID)
			}
		}
		return Empty{}, nil
	})
	return err
}

// startPacer steps operations in the background. A step that cannot be stored
// is tried again; stop reports it if it was the last.
func (e *Engine) startPacer() (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	var pacer sync.WaitGroup
	var last error
	pacer.Go(func() {
		ticker := time.NewTicker(e.options.Pace)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				last = e.advanceAll((*run).step)
			}
		}
	})
	return func() error {
		cancel()
		pacer.Wait()
		return last
	}
}
