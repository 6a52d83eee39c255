package fingerprint

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"path/filepath"
	"runtime"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"
)

// Hash returns the tree's hash, with extra mixed in. It covers the names and
// content of files and the targets of links, but no modes, times or empty folders.
// Each file is read once, however often Hash is called.
func (t *Tree) Hash(extra string) (string, error) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range t.entries {
		if e := &t.entries[i]; e.mode.IsRegular() && e.digest == "" {
			group.Go(func() (err error) {
				e.digest, err = e.read(io.Discard)
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return "", err
	}
	sum := sha256.New()
	field := func(name, value string) { sum.Write([]byte("\x01" + name + "\x02" + value + "\x03")) }
	field("options.extra", extra)
	field("options.follow", string(t.options.Follow))
	if t.options.Syntax != Glob {
		field("options.ignoreMode", string(t.options.Syntax))
	}
	for _, e := range t.entries {
		switch e.mode.Type() {
		case fs.ModeDir:
		case fs.ModeSymlink:
			field("link:"+e.name, filepath.ToSlash(e.target))
		default:
			field("file:"+e.name, e.digest)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}

// blockSize is part of the hash: the CDK decodes each block of a file on its own.
const blockSize = 8192

// read copies a file to w and returns its digest.
func (e *entry) read(w io.Writer) (string, error) {
	file, err := e.open()
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	content, block := &digester{sum: sha256.New()}, make([]byte, blockSize)
	for r := io.TeeReader(file, w); ; {
		n, err := io.ReadFull(r, block)
		content.add(block[:n])
		switch err { //nolint:errorlint // ReadFull returns these as they are
		case nil:
		case io.EOF, io.ErrUnexpectedEOF:
			return content.finish(), nil
		default:
			return "", err
		}
	}
}

// digester hashes one file. Text counts with LF for CRLF, so that a checkout on
// Windows has the same hash. A file with a NUL in its first block is not text.
type digester struct {
	sum    hash.Hash
	size   int
	binary bool
	// held is text that ends in a CR. If nothing follows, the CDK hashes it
	// unchanged and leaves it out of the size.
	held []byte
}

func (d *digester) add(block []byte) {
	if len(block) == 0 {
		return
	}
	if d.size == 0 {
		d.binary = bytes.IndexByte(block, 0) >= 0
	}
	if !d.binary {
		d.held = appendDecoded(d.held, block)
		if block[len(block)-1] == '\r' {
			return
		}
		block, d.held = bytes.ReplaceAll(d.held, []byte("\r\n"), []byte("\n")), d.held[:0]
	}
	d.size += len(block)
	d.sum.Write(block)
}

func (d *digester) finish() string {
	d.sum.Write(d.held)
	return fmt.Sprintf("%d:%x", d.size, d.sum.Sum(nil))
}

// appendDecoded appends UTF-8 as JavaScript reads it: with one U+FFFD for each
// stray byte or unfinished character. bytes.ToValidUTF8 counts them differently.
func appendDecoded(text, block []byte) []byte {
	if utf8.Valid(block) {
		return append(text, block...)
	}
	for len(block) > 0 {
		r, size := utf8.DecodeRune(block)
		for r == utf8.RuneError && size < len(block) && !utf8.FullRune(block[:size+1]) {
			size++
		}
		text, block = utf8.AppendRune(text, r), block[size:]
	}
	return text
}
