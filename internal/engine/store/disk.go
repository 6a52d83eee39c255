package store

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"

	bolt "go.etcd.io/bbolt"
)

type disk struct {
	db  *bolt.DB
	dir string
	// snapshots keeps a blob from being deleted under a reader that still sees its record.
	snapshots sync.RWMutex
}

type diskReader struct{ records *bolt.Bucket }

func (k key) bytes() []byte { return []byte(k.scope + "\x00" + k.name) }

func (r diskReader) get(k key) []byte { return r.records.Get(k.bytes()) }

func (r diskReader) names(scope string) []string {
	var names []string
	prefix := key{scope: scope}.bytes()
	c := r.records.Cursor()
	for k, _ := c.Seek(prefix); bytes.HasPrefix(k, prefix); k, _ = c.Next() {
		names = append(names, string(k[len(prefix):]))
	}
	return names
}

func (d *disk) view(fn func(reader) error) error {
	d.snapshots.RLock()
	defer d.snapshots.RUnlock()
	return d.db.View(func(tx *bolt.Tx) error { return fn(diskReader{tx.Bucket(recordsBucket)}) })
}

func (d *disk) update(fn func(reader) ([]write, error)) error {
	return d.db.Update(func(tx *bolt.Tx) error {
		records := tx.Bucket(recordsBucket)
		writes, err := fn(diskReader{records})
		if err != nil {
			return err
		}
		sum := digest(tx)
		for _, w := range writes {
			k := w.bytes()
			sum += checksum(k, w.value) - checksum(k, records.Get(k))
			if w.value == nil {
				err = records.Delete(k)
			} else {
				err = records.Put(k, w.value)
			}
			if err != nil {
				return err
			}
		}
		return setDigest(tx, sum)
	})
}

func (d *disk) putBlob(id string, r io.Reader) error {
	f, err := os.OpenFile(filepath.Join(d.dir, blobFolder, id), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err := io.Copy(f, r); err != nil {
		_ = f.Close() // The first error is the one that matters.
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

func (d *disk) openBlob(id string) (io.ReadSeekCloser, error) {
	return os.Open(filepath.Join(d.dir, blobFolder, id))
}

func (d *disk) deleteBlob(id string) {
	d.snapshots.Lock()
	defer d.snapshots.Unlock()
	_ = os.Remove(filepath.Join(d.dir, blobFolder, id)) // A blob that stays only wastes space.
}

func (d *disk) close() error {
	_ = os.Remove(filepath.Join(d.dir, holderFile)) // The next holder overwrites one that stays.
	return d.db.Close()
}
