package server

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
)

// Endpoint is the base URL to give an AWS client that calls through
// [NewClient]. Nothing connects to it. An IP address makes S3 clients put the
// bucket in the path.
const Endpoint = "http://127.0.0.1"

// NewClient returns a client that hands every request to h, whatever its host,
// with no socket. Request bodies are streamed; a reply is held in memory.
func NewClient(h http.Handler) *http.Client {
	return &http.Client{Transport: transport{h}}
}

type transport struct {
	handler http.Handler
}

// RoundTrip runs the handler to its end on the caller's goroutine.
func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	received := *r
	if r.Body == nil {
		received.Body = http.NoBody
	}
	defer func() { _ = received.Body.Close() }()
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	if r.Host == "" {
		received.Host = r.URL.Host
	}
	w := &recorder{header: http.Header{}}
	t.handler.ServeHTTP(w, &received)
	w.WriteHeader(http.StatusOK)
	if r.Method == http.MethodHead {
		w.body.Reset()
	}
	return &http.Response{
		Status:        fmt.Sprintf("%d %s", w.status, http.StatusText(w.status)),
		StatusCode:    w.status,
		Proto:         "HTTP/1.1",
		ProtoMajor:    1,
		ProtoMinor:    1,
		Header:        w.header,
		Body:          io.NopCloser(&w.body),
		ContentLength: int64(w.body.Len()),
		Request:       r,
	}, nil
}

// recorder stands in for httptest's, which would link the testing package into the command.
type recorder struct {
	header http.Header
	status int
	body   bytes.Buffer
}

func (w *recorder) Header() http.Header { return w.header }

func (w *recorder) WriteHeader(status int) {
	if w.status == 0 {
		w.status = status
	}
}

func (w *recorder) Write(data []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.body.Write(data)
}
