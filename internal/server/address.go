package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

const (
	addressFile    = "server.json"
	instanceHeader = "Cairn-Instance"
)

// An Address says where the server that holds a state listens. It lies in the
// state's folder, where it outlives a server that is killed.
type Address struct {
	// Host is an IP address and a port.
	Host string
	// Instance tells the server from any other that gets its port later.
	Instance string
}

// Publish writes the address to a state's folder. The caller holds the state.
func (a Address) Publish(dir string) error {
	data, _ := json.Marshal(a) // strings always encode
	return os.WriteFile(filepath.Join(dir, addressFile), data, 0o600)
}

// WithdrawAddress removes any address from a state's folder. The caller holds the state.
func WithdrawAddress(dir string) error {
	if err := os.Remove(filepath.Join(dir, addressFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Connect returns a client that, like [NewClient], hands every request to one
// engine: that of the server which published its address in dir. It returns nil
// if that server does not answer.
func Connect(ctx context.Context, dir string) *http.Client {
	var a Address
	if data, err := os.ReadFile(filepath.Join(dir, addressFile)); err != nil || json.Unmarshal(data, &a) != nil {
		return nil
	}
	client := &http.Client{Transport: remote{a, &http.Transport{IdleConnTimeout: idleTimeout / 2, MaxIdleConnsPerHost: 32}}}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if _, err := (Control{client}).Environments(ctx); err != nil {
		return nil
	}
	return client
}

type remote struct {
	Address
	transport http.RoundTripper
}

func (t remote) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Host = t.Host
	r.Header.Set(instanceHeader, t.Instance)
	if r.Body != nil && r.Body != http.NoBody {
		// The SDK closes the body once a reply begins, after which its WriteTo fails. If
		// net/http is still checking for excess bytes, it then cuts the reply short.
		r.Body = struct{ io.ReadCloser }{r.Body}
	}
	return t.transport.RoundTrip(r)
}

// guard refuses the requests that were meant for an earlier server at this address.
func (a Address) guard(h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if meant := r.Header.Get(instanceHeader); meant != "" && meant != a.Instance {
			http.Error(w, "The server that this command was using has stopped.", http.StatusMisdirectedRequest)
			return
		}
		h.ServeHTTP(w, r)
	})
}
