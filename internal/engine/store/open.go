package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// format changes whenever an older program would misread the records.
const format = "1"

// What a store keeps in its folder. The blob folder is made last, so it shows
// that the database was once complete.
const (
	databaseFile = "state.db"
	blobFolder   = "objects"
	holderFile   = "holder"
)

var (
	metaBucket    = []byte("meta")
	recordsBucket = []byte("records")
	formatKey     = []byte("format")
	// digestKey holds the sum of the records' checksums; bbolt has none for data.
	digestKey = []byte("digest")
)

// Open opens or creates the store in dir, waiting up to lockWait for its lock.
// A store that is damaged, or of another format, is refused and left untouched.
func Open(dir string, lockWait time.Duration) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, databaseFile)
	var db *bolt.DB
	err := inspect(dir, lockWait)
	if err == nil {
		db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait})
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = ErrHeld
		if holder, _ := os.ReadFile(filepath.Join(dir, holderFile)); len(holder) > 0 {
			err = fmt.Errorf("%w: %s", ErrHeld, holder)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	d := &disk{db: db, dir: dir}
	if err := d.prepare(); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), d.close())
	}
	return &Store{backend: d}, nil
}

func damaged(cause any) error {
	return fmt.Errorf("the state is damaged, and was left untouched: %v\nRestore its folder from a copy, or use another folder.", cause)
}

// inspect reads the whole database without opening it for writing.
func inspect(dir string, lockWait time.Duration) (err error) {
	// bbolt panics on a damaged page, and faults on one past the end of the file.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged("a page cannot be read")
		}
	}()
	_, err = os.Stat(filepath.Join(dir, blobFolder))
	unfinished := errors.Is(err, fs.ErrNotExist)
	path := filepath.Join(dir, databaseFile)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Size() == 0 && unfinished:
		return nil
	case info.Size() == 0:
		return damaged("the file is empty")
	}
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, ReadOnly: true, PreLoadFreelist: true})
	if errors.Is(err, bolterrors.ErrTimeout) || errors.Is(err, fs.ErrPermission) {
		return err
	}
	if err != nil {
		return damaged(err)
	}
	defer func() { _ = db.Close() }() // Nothing was written.
	return db.View(func(tx *bolt.Tx) error {
		if first, _ := tx.Cursor().First(); first == nil && unfinished {
			return nil
		}
		return verify(tx)
	})
}

func verify(tx *bolt.Tx) (err error) {
	meta, records := tx.Bucket(metaBucket), tx.Bucket(recordsBucket)
	if meta == nil {
		return damaged("it has no format version")
	}
	if got := string(meta.Get(formatKey)); got != format {
		return fmt.Errorf("the state has format %q and this cairn reads format %q; it was left untouched\nUse the cairn that wrote it or a newer one, or another folder.", got, format)
	}
	var sum uint64
	c := records.Cursor()
	for k, v := c.First(); k != nil; k, v = c.Next() {
		sum += checksum(k, v)
	}
	if sum != digest(tx) {
		return damaged("its records do not match their checksum")
	}
	for problem := range tx.Check() {
		err = damaged(problem)
	}
	return err
}

// checksum is zero for a record that does not exist.
func checksum(key, value []byte) uint64 {
	if value == nil {
		return 0
	}
	return uint64(crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value))
}

func digest(tx *bolt.Tx) uint64 { return binary.BigEndian.Uint64(tx.Bucket(metaBucket).Get(digestKey)) }

func setDigest(tx *bolt.Tx, sum uint64) error {
	return tx.Bucket(metaBucket).Put(digestKey, binary.BigEndian.AppendUint64(nil, sum))
}

// prepare completes a new store, and says who holds it.
func (d *disk) prepare() error {
	var fresh bool
	err := d.db.View(func(tx *bolt.Tx) error {
		fresh = tx.Bucket(metaBucket) == nil
		return nil
	})
	if fresh {
		err = d.db.Update(initialize)
	}
	if err != nil {
		return err
	}
	holder := fmt.Appendf(nil, "%s, process %d", filepath.Base(os.Args[0]), os.Getpid())
	// The name only improves another command's message, and a full disk must not stop reading.
	_ = os.WriteFile(filepath.Join(d.dir, holderFile), holder, 0o600)
	return os.MkdirAll(filepath.Join(d.dir, blobFolder), 0o700)
}

func initialize(tx *bolt.Tx) error {
	if _, err := tx.CreateBucket(recordsBucket); err != nil {
		return err
	}
	meta, err := tx.CreateBucket(metaBucket)
	if err != nil {
		return err
	}
	return errors.Join(meta.Put(formatKey, []byte(format)), setDigest(tx, 0))
}
