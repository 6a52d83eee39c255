package gobuild

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"time"
)

// keepFor is how long an unused entry stays, as in Go's own cache.
const keepFor = 5 * 24 * time.Hour

// cache is a folder that holds the last executable of each build, and archives by their
// hash. Entries appear whole, and an entry's time is that of its last use.
type cache string

func (c cache) path(name string) string { return filepath.Join(string(c), name) }

// scratch makes a folder from which files can be renamed into the cache.
func (c cache) scratch() (string, error) {
	if err := os.MkdirAll(string(c), 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(string(c), "building-")
}

func (c cache) archive(executable []byte, scratch string) (Archive, error) {
	hash := digest(executable)
	archive, now := Archive{c.path(hash + ".zip"), hash}, time.Now()
	if os.Chtimes(archive.Path, now, now) == nil {
		return archive, nil
	}
	c.trim(now)
	content, err := compress(executable)
	if err != nil {
		return Archive{}, err
	}
	draft := filepath.Join(scratch, "archive.zip")
	if err := os.WriteFile(draft, content, 0o666); err != nil {
		return Archive{}, err
	}
	return archive, os.Rename(draft, archive.Path)
}

// trim passes over what it cannot remove, which a later call tries again.
func (c cache) trim(now time.Time) {
	entries, _ := os.ReadDir(string(c))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && now.Sub(info.ModTime()) > keepFor {
			_ = os.RemoveAll(c.path(entry.Name()))
		}
	}
}

// compress sets the file's mode itself, since a folder on Windows could not carry it.
func compress(executable []byte) ([]byte, error) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	header := &zip.FileHeader{Name: Executable, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
	header.SetMode(0o755)
	file, err := archive.CreateHeader(header)
	if err != nil {
		return nil, err
	}
	_, err = file.Write(executable)
	err = errors.Join(err, archive.Close())
	return content.Bytes(), err
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
