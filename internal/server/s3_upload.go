package server

import (
	"bufio"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"hash"
	"hash/crc32"
	"hash/crc64"
	"io"
	"net/http"
	"net/http/httputil"
	"strconv"
	"strings"
)

// crc64NVME is the polynomial of CRC-64/NVME, reflected.
const crc64NVME = 0x9a6c9329ac4bc9b5

// checksums holds the algorithm for each header or trailer that may carry one.
var checksums = map[string]func() hash.Hash{
	"Content-Md5":              md5.New,
	"X-Amz-Checksum-Crc32":     func() hash.Hash { return crc32.NewIEEE() },
	"X-Amz-Checksum-Crc32c":    func() hash.Hash { return crc32.New(crc32.MakeTable(crc32.Castagnoli)) },
	"X-Amz-Checksum-Crc64nvme": func() hash.Hash { return crc64.New(crc64.MakeTable(crc64NVME)) },
	"X-Amz-Checksum-Sha1":      sha1.New,
	"X-Amz-Checksum-Sha256":    sha256.New,
	"X-Amz-Checksum-Sha512":    sha512.New,
}

var errUploadTooLarge = refusal(http.StatusBadRequest, "EntityTooLarge", "An object or part may have at most %d bytes.", MaxUploadSize)

// An upload reads the content of an object or part. If the content is not what
// the client announced, reading ends in an error, so that nothing is stored.
type upload struct {
	content      io.Reader
	chunked      *bufio.Reader // the raw body, if it is in the aws-chunked encoding
	claims       http.Header   // the request's headers and, once they are read, its trailers
	sums         map[string]hash.Hash
	size, length int64 // read so far, and announced
}

func newUpload(r *http.Request) (*upload, error) {
	u := &upload{content: r.Body, claims: r.Header.Clone(), sums: map[string]hash.Hash{}, length: r.ContentLength}
	if strings.Contains(r.Header.Get("Content-Encoding"), "aws-chunked") || strings.HasPrefix(r.Header.Get("X-Amz-Content-Sha256"), "STREAMING-") {
		// This is HTTP's chunked encoding, with signatures as chunk extensions.
		u.chunked = bufio.NewReader(r.Body)
		u.content = httputil.NewChunkedReader(u.chunked)
		u.length, _ = strconv.ParseInt(r.Header.Get("X-Amz-Decoded-Content-Length"), 10, 64) // 0 if not announced
	}
	if u.length > MaxUploadSize {
		return nil, errUploadTooLarge
	}
	for name, algorithm := range checksums {
		if r.Header.Get(name) != "" || strings.EqualFold(r.Header.Get("X-Amz-Trailer"), name) {
			u.sums[name] = algorithm()
		}
	}
	return u, nil
}

func (u *upload) Read(p []byte) (int, error) {
	n, err := u.content.Read(p)
	for _, sum := range u.sums {
		sum.Write(p[:n])
	}
	switch u.size += int64(n); {
	case u.size > MaxUploadSize:
		return n, errUploadTooLarge
	case errors.Is(err, io.EOF):
		return n, u.end()
	case err != nil:
		return n, incompleteBody(err)
	}
	return n, nil
}

// end returns io.EOF if the content is whole.
func (u *upload) end() error {
	if u.chunked != nil {
		if err := u.readTrailers(); err != nil {
			return incompleteBody(err)
		}
	}
	if u.length > 0 && u.size != u.length {
		return incompleteBody(errors.New("its length is not the one announced"))
	}
	for name, sum := range u.sums {
		if base64.StdEncoding.EncodeToString(sum.Sum(nil)) != u.claims.Get(name) {
			return refusal(http.StatusBadRequest, "BadDigest", "The content does not match its %s.", name)
		}
	}
	return io.EOF
}

// acknowledge echoes the checksums, which clients pass on to complete a multipart upload.
func (u *upload) acknowledge(reply http.Header, etag string) {
	reply.Set("ETag", etag)
	for name := range u.sums {
		if strings.HasPrefix(name, "X-Amz-") {
			reply.Set(name, u.claims.Get(name))
		}
	}
}

const maxTrailerSize = 8 << 10

// readTrailers adds the lines after the last chunk to the claims.
func (u *upload) readTrailers() error {
	text, err := io.ReadAll(io.LimitReader(u.chunked, maxTrailerSize))
	for line := range strings.Lines(string(text)) {
		if name, value, ok := strings.Cut(line, ":"); ok {
			u.claims.Set(name, strings.TrimSpace(value))
		}
	}
	return err
}
