package store

import (
	"crypto/rand"
	"io"
)

// PutBlob streams r into a new blob, outside any transaction, and returns its ID.
func (s *Store) PutBlob(r io.Reader) (string, error) {
	id := rand.Text()
	if err := s.backend.putBlob(id, r); err != nil {
		s.backend.deleteBlob(id)
		return "", err
	}
	return id, nil
}

// DiscardBlob removes a blob that no record came to refer to.
func (s *Store) DiscardBlob(id string) { s.backend.deleteBlob(id) }

// OpenBlob opens a blob. The reader outlives the transaction.
func (tx *Tx) OpenBlob(id string) (io.ReadSeekCloser, error) { return tx.store.backend.openBlob(id) }

// DropBlob removes a blob once the transaction is committed.
func (tx *Tx) DropBlob(id string) { tx.droppedBlobs = append(tx.droppedBlobs, id) }
