package store

import (
	"bytes"
	"io"
	"io/fs"
	"maps"
	"slices"
	"sync"
)

// NewMemory returns an empty store that keeps nothing.
func NewMemory() *Store {
	return &Store{backend: &memory{scopes: map[string]map[string]func() []byte{}}}
}

// NewLazyMemory is NewMemory for records that are mostly never read again. Nothing
// that a record points to may change after its transaction.
func NewLazyMemory() *Store {
	s := NewMemory()
	s.lazy = true
	return s
}

// Clone returns an independent copy of a store in memory.
func (s *Store) Clone() *Store {
	m := s.backend.(*memory)
	m.mu.RLock()
	defer m.mu.RUnlock()
	clone := &memory{scopes: make(map[string]map[string]func() []byte, len(m.scopes))}
	for scope, records := range m.scopes {
		clone.scopes[scope] = maps.Clone(records)
	}
	for id, data := range m.blobs.Range {
		clone.blobs.Store(id, data)
	}
	return &Store{backend: clone, lazy: s.lazy}
}

type memory struct {
	mu     sync.RWMutex
	scopes map[string]map[string]func() []byte
	blobs  sync.Map
}

func (m *memory) get(k key) []byte {
	if encoded := m.scopes[k.scope][k.name]; encoded != nil {
		return encoded()
	}
	return nil
}

func (m *memory) names(scope string) []string { return slices.Collect(maps.Keys(m.scopes[scope])) }

func (m *memory) view(fn func(reader) error) error {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return fn(m)
}

func (m *memory) update(fn func(reader) ([]write, error)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	writes, err := fn(m)
	if err != nil {
		return err
	}
	for _, w := range writes {
		if w.value == nil && w.encode == nil {
			delete(m.scopes[w.scope], w.name)
			continue
		}
		if m.scopes[w.scope] == nil {
			m.scopes[w.scope] = map[string]func() []byte{}
		}
		if value := w.value; value != nil {
			w.encode = func() []byte { return value }
		}
		m.scopes[w.scope][w.name] = w.encode
	}
	return nil
}

func (m *memory) putBlob(id string, r io.Reader) error {
	data, err := io.ReadAll(r)
	m.blobs.Store(id, data)
	return err
}

type memoryBlob struct{ *bytes.Reader }

func (memoryBlob) Close() error { return nil }

func (m *memory) openBlob(id string) (io.ReadSeekCloser, error) {
	value, _ := m.blobs.Load(id)
	data, ok := value.([]byte)
	if !ok {
		return nil, fs.ErrNotExist
	}
	return memoryBlob{bytes.NewReader(data)}, nil
}

func (m *memory) deleteBlob(id string) { m.blobs.Delete(id) }

func (m *memory) close() error { return nil }
