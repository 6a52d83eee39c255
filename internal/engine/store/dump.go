package store

import (
	"bytes"
	"errors"
	"strings"
)

// A Record is a record as it is stored.
type Record struct {
	Scope, Name string
	Value       []byte
}

// Dump returns the committed records of the scopes that keep accepts, undecoded.
func (tx *Tx) Dump(keep func(scope string) bool) (records []Record) {
	switch r := tx.reader.(type) {
	case *memory:
		for scope, values := range r.scopes {
			if keep(scope) {
				for name, value := range values {
					records = append(records, Record{scope, name, value()})
				}
			}
		}
	case diskReader:
		c := r.records.Cursor()
		for k, value := c.First(); k != nil; k, value = c.Next() {
			if scope, name, _ := strings.Cut(string(k), "\x00"); keep(scope) {
				records = append(records, Record{scope, name, bytes.Clone(value)})
			}
		}
	default:
		tx.Abort(errors.New("this store cannot be dumped"))
	}
	return records
}

// Restore adds records, and blobs by their IDs.
func (s *Store) Restore(records []Record, blobs map[string][]byte) error {
	for id, content := range blobs {
		if err := s.backend.putBlob(id, bytes.NewReader(content)); err != nil {
			return err
		}
	}
	writes := make([]write, len(records))
	for i, r := range records {
		writes[i] = write{key: key{r.Scope, r.Name}, value: r.Value}
	}
	return s.backend.update(func(reader) ([]write, error) { return writes, nil })
}
