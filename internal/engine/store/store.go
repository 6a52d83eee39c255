// Package store keeps the engine's state: JSON records in transactions, and
// blobs beside them. Nothing is cached between transactions, so one that fails
// leaves no trace. Opening a store checks every record against a checksum.
package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
)

// ErrHeld says that another process has the state open.
var ErrHeld = errors.New("the state is held by another process")

// A Store is safe for concurrent use. Writers take turns.
type Store struct {
	backend backend
	// lazy puts off encoding a record until it is read.
	lazy bool
}

// key addresses a record: its scope is the set that it can be listed with.
type key struct{ scope, name string }

// A write with neither value nor encode deletes.
type write struct {
	key
	value  []byte
	encode func() []byte
}

type reader interface {
	get(k key) []byte
	names(scope string) []string
}

type backend interface {
	view(fn func(reader) error) error
	update(fn func(reader) ([]write, error)) error
	putBlob(id string, r io.Reader) error
	openBlob(id string) (io.ReadSeekCloser, error)
	deleteBlob(id string)
	close() error
}

// Close releases the store.
func (s *Store) Close() error { return s.backend.close() }

// View runs fn on a snapshot. What fn puts is seen by fn alone.
func (s *Store) View(fn func(*Tx) error) (err error) {
	defer recoverInto(&err)
	return s.backend.view(func(r reader) error { return fn(s.begin(r)) })
}

// Update runs fn and, if it succeeds, commits all that it put or deleted.
func (s *Store) Update(fn func(*Tx) error) (err error) {
	defer recoverInto(&err)
	var tx *Tx
	err = s.backend.update(func(r reader) ([]write, error) {
		tx = s.begin(r)
		if err := fn(tx); err != nil {
			return nil, err
		}
		return tx.writes()
	})
	if err != nil {
		return err
	}
	for _, id := range tx.droppedBlobs {
		s.backend.deleteBlob(id)
	}
	return nil
}

// abort carries an error out of a transaction, so that reads need no error result.
type abort struct{ err error }

// recoverInto also catches bbolt, which panics on a damaged page.
func recoverInto(err *error) {
	switch r := recover().(type) {
	case nil:
	case abort:
		*err = r.err
	default:
		*err = fmt.Errorf("the state is damaged or the engine has a bug; nothing was changed: %v", r)
	}
}

// A Tx is one transaction. It decodes each record once, so all who ask for a
// record share it.
type Tx struct {
	store        *Store
	reader       reader
	scopes       map[string]map[string]*entry
	droppedBlobs []string
}

type entry struct {
	value any // nil if there is no such record
	dirty bool
}

func (s *Store) begin(r reader) *Tx {
	return &Tx{store: s, reader: r, scopes: map[string]map[string]*entry{}}
}

// Abort ends the transaction at once, and makes View or Update return err.
func (tx *Tx) Abort(err error) { panic(abort{err}) }

func (tx *Tx) writes() ([]write, error) {
	var writes []write
	for scope, entries := range tx.scopes {
		for name, e := range entries {
			if !e.dirty {
				continue
			}
			w := write{key: key{scope, name}}
			if e.value != nil && tx.store.lazy {
				w.encode = encodeOnce(e.value)
			} else if e.value != nil {
				var err error
				if w.value, err = json.Marshal(e.value); err != nil {
					return nil, err
				}
			}
			writes = append(writes, w)
		}
	}
	if tx.store.lazy {
		return writes, nil
	}
	// bbolt takes quadratic time over many unordered inserts.
	slices.SortFunc(writes, func(a, b write) int {
		return cmp.Or(cmp.Compare(a.scope, b.scope), cmp.Compare(a.name, b.name))
	})
	return writes, nil
}

func encodeOnce(value any) func() []byte {
	return sync.OnceValue(func() []byte {
		data, err := json.Marshal(value)
		if err != nil {
			panic(abort{err})
		}
		return data
	})
}

// A Table is the records of one scope, as a transaction sees them.
type Table[T any] struct {
	tx      *Tx
	scope   string
	entries map[string]*entry
}

// In returns the table of a scope. A scope always holds the same type.
func In[T any](tx *Tx, scope string) Table[T] {
	entries := tx.scopes[scope]
	if entries == nil {
		entries = map[string]*entry{}
		tx.scopes[scope] = entries
	}
	return Table[T]{tx, scope, entries}
}

// Get returns a record, or nil. Changes to it are kept only if it is also Put.
func (t Table[T]) Get(name string) *T {
	e := t.entries[name]
	if e == nil {
		e = &entry{}
		if data := t.tx.reader.get(key{t.scope, name}); data != nil {
			value := new(T)
			if err := json.Unmarshal(data, value); err != nil {
				t.tx.Abort(fmt.Errorf("the state is damaged: record %s %s: %w", t.scope, name, err))
			}
			e.value = value
		}
		t.entries[name] = e
	}
	value, _ := e.value.(*T)
	return value
}

// Put stores a record, as it will be when the transaction ends.
func (t Table[T]) Put(name string, value *T) {
	if e := t.entries[name]; e != nil {
		e.value, e.dirty = value, true
		return
	}
	t.entries[name] = &entry{value: value, dirty: true}
}

// Delete removes a record, if there is one.
func (t Table[T]) Delete(name string) { t.entries[name] = &entry{dirty: true} }

// Names lists the records in byte order, without decoding them.
func (t Table[T]) Names() []string {
	names := map[string]struct{}{}
	for _, name := range t.tx.reader.names(t.scope) {
		names[name] = struct{}{}
	}
	for name, e := range t.entries {
		if e.value == nil {
			delete(names, name)
		} else {
			names[name] = struct{}{}
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// All returns the records in the order of their names.
func (t Table[T]) All() []*T {
	names := t.Names()
	all := make([]*T, len(names))
	for i, name := range names {
		all[i] = t.Get(name)
	}
	return all
}
