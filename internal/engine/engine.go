// Package engine is CloudFormation without AWS: stacks, change sets, rollback
// and exports, with the parts of S3 and Parameter Store that deploying needs.
// It has no data plane and runs no user code.
//
// Each call is one transaction. It is on disk before the call returns, or else
// it changed nothing.
package engine

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// Options configure an engine. With the zero value, an operation runs to its
// end inside the call that starts it.
type Options struct {
	// Pace, if positive, runs operations in the background, one step per Pace.
	// A resource takes two steps.
	Pace time.Duration
	// LockWait is how long Open waits for another process to release the
	// state. If zero, it waits two seconds.
	LockWait time.Duration
	// KeepGoing makes an operation that has failed still try all that does not
	// depend on the failure, so that Stack.Failures holds every independent cause.
	KeepGoing bool
	// EarlyValidation fails a change set whose properties break the schema or
	// take a name that is in use, as AWS has since November 2025. Without it,
	// those fail when the change set is executed.
	EarlyValidation bool
}

// An Engine holds any number of accounts. It is safe for concurrent use.
type Engine struct {
	options   Options
	store     *store.Store
	templates templateCache
	stopPacer func() error
}

// Open opens or creates the state under dir, and resumes the operations that
// were under way. If another process holds the state, the error wraps ErrStateHeld.
func Open(dir string, options Options) (*Engine, error) {
	s, err := store.Open(dir, cmp.Or(options.LockWait, 2*time.Second))
	if err != nil {
		return nil, err
	}
	e := newEngine(s, options)
	if options.Pace <= 0 {
		if err := e.advanceAll((*run).finish); err != nil {
			return nil, errors.Join(err, e.Close())
		}
	}
	return e, nil
}

// NewMemory returns an empty engine that keeps nothing.
func NewMemory(options Options) *Engine { return newEngine(store.NewMemory(), options) }

func newEngine(s *store.Store, options Options) *Engine {
	e := &Engine{options: options, store: s, stopPacer: func() error { return nil }}
	if options.Pace > 0 {
		e.stopPacer = e.startPacer()
	}
	return e
}

// Close releases the state. Paced operations go on when it is next opened.
func (e *Engine) Close() error { return errors.Join(e.stopPacer(), e.store.Close()) }

// An Environment is one account in one region.
type Environment struct {
	Account, Region string

	engine *Engine
}

// Environment returns the handle of an account and region. Any is accepted,
// and starts empty.
func (e *Engine) Environment(account, region string) *Environment {
	return &Environment{Account: account, Region: region, engine: e}
}

// Environments lists the environments that hold stacks which are not deleted.
func (e *Engine) Environments() ([]*Environment, error) {
	return view(e.Environment("", ""), func(t *txn) (all []*Environment, _ error) {
		for _, record := range t.environments().All() {
			if record.Stacks > 0 {
				all = append(all, e.Environment(record.Account, record.Region))
			}
		}
		return all, nil
	})
}

// A txn is a transaction, seen from one environment.
type txn struct {
	*store.Tx
	engine          *Engine
	account, region string
	now             time.Time
	bindings        map[bindingKey]*binding
	// rehearsal is nil unless the transaction is a [Stage]'s.
	rehearsal *rehearsal
}

func view[T any](env *Environment, fn func(*txn) (T, error)) (T, error) {
	return transact(env, env.engine.store.View, fn)
}

func update[T any](env *Environment, fn func(*txn) (T, error)) (T, error) {
	return transact(env, env.engine.store.Update, fn)
}

func transact[T any](env *Environment, begin func(func(*store.Tx) error) error, fn func(*txn) (T, error)) (T, error) {
	var result, zero T
	err := begin(func(tx *store.Tx) (err error) {
		result, err = fn(&txn{
			Tx: tx, engine: env.engine, account: env.Account, region: env.Region,
			now: time.Now().UTC().Truncate(time.Millisecond), bindings: map[bindingKey]*binding{},
		})
		return err
	})
	if err != nil {
		return zero, refusal(err, nil)
	}
	return result, nil
}

// in returns the same transaction, seen from another environment.
func (t *txn) in(account, region string) *txn {
	other := *t
	other.account, other.region = account, region
	return &other
}

// newSeed returns a text that this state has never given before. IDs follow
// from seeds, so the same calls on a fresh state give the same IDs.
func (t *txn) newSeed() string {
	counters := store.In[int](t.Tx, "counter")
	count := cmp.Or(counters.Get("seed"), new(int))
	*count++
	counters.Put("seed", count)
	return strconv.Itoa(*count)
}

func (t *txn) newUUID() string { return service.UUID(t.newSeed()) }

func (t *txn) arn(resource string) string {
	partition, _ := intrinsic.Partition(t.region)
	return "arn:" + partition + ":cloudformation:" + t.region + ":" + t.account + ":" + resource
}
