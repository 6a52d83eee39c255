package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// format changes whenever an older program would misread the records.
const format = "1"

var (
	metaBucket    = []byte("meta")
	recordsBucket = []byte("records")
	formatKey     = []byte("format")
)

// Open opens or creates the store in dir, waiting up to lockWait for its lock.
func Open(dir string, lockWait time.Duration) (_ *Store, err error) {
	defer recoverInto(&err)
	blobDir := filepath.Join(dir, "objects")
	if err := os.MkdirAll(blobDir, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "state.db")
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("%s: %w; stop that process or wait for it to end", path, ErrHeld)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be opened as cairn's state, and was left untouched: %w", path, err)
	}
	if err := checkFormat(db); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return &Store{backend: &disk{db: db, blobDir: blobDir}}, nil
}

func checkFormat(db *bolt.DB) error {
	var empty bool
	err := db.View(func(tx *bolt.Tx) error {
		first, _ := tx.Cursor().First()
		if empty = first == nil; empty {
			return nil
		}
		meta := tx.Bucket(metaBucket)
		if meta == nil {
			return errors.New("this is not cairn's state, and was left untouched")
		}
		if got := string(meta.Get(formatKey)); got != format {
			return fmt.Errorf("the state has format %q and this cairn reads format %q; use a newer cairn or another state directory", got, format)
		}
		return nil
	})
	if err != nil || !empty {
		return err
	}
	return db.Update(func(tx *bolt.Tx) error {
		if _, err := tx.CreateBucket(recordsBucket); err != nil {
			return err
		}
		meta, err := tx.CreateBucket(metaBucket)
		if err != nil {
			return err
		}
		return meta.Put(formatKey, []byte(format))
	})
}

type disk struct {
	db      *bolt.DB
	blobDir string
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
		for _, w := range writes {
			if w.value == nil {
				err = records.Delete(w.bytes())
			} else {
				err = records.Put(w.bytes(), w.value)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (d *disk) putBlob(id string, r io.Reader) error {
	f, err := os.OpenFile(filepath.Join(d.blobDir, id), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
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
	return os.Open(filepath.Join(d.blobDir, id))
}

func (d *disk) deleteBlob(id string) {
	d.snapshots.Lock()
	defer d.snapshots.Unlock()
	_ = os.Remove(filepath.Join(d.blobDir, id)) // A blob that stays only wastes space.
}

func (d *disk) close() error { return d.db.Close() }
