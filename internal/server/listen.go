package server

import (
	"context"
	"crypto/rand"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/cairn-cdk/cairn/internal/engine"
)

const (
	headerTimeout = 10 * time.Second
	// transferTimeout leaves time for an object of MaxUploadSize.
	transferTimeout = 15 * time.Minute
	idleTimeout     = 2 * time.Minute
	shutdownTimeout = 5 * time.Second
)

// A Listener is a socket for an engine.
type Listener struct {
	Address
	// Loopback is set if only this machine can connect.
	Loopback bool

	socket net.Listener
	// name is the host that the user asked to listen on.
	name string
}

// Listen binds to host and port. An empty host is loopback, and port 0 any free port.
func Listen(ctx context.Context, host, port string) (*Listener, error) {
	if host == "" {
		host = "127.0.0.1"
	}
	socket, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, err
	}
	bound := socket.Addr().(*net.TCPAddr).AddrPort()
	ip := bound.Addr().Unmap()
	l := &Listener{Loopback: ip.IsLoopback(), socket: socket, name: host}
	if ip.IsUnspecified() {
		ip = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	l.Address = Address{Host: netip.AddrPortFrom(ip, bound.Port()).String(), Instance: rand.Text()}
	return l, nil
}

// Close releases the socket of a listener that will not serve.
func (l *Listener) Close() error { return l.socket.Close() }

// Serve answers from e until ctx ends, and then gives the requests under way a
// moment to finish. Hosts are further names that it answers under.
func (l *Listener) Serve(ctx context.Context, e *engine.Engine, hosts ...string) error {
	s := &http.Server{
		Handler:           RefuseBrowsers(l.guard(New(e)), append([]string{l.name}, hosts...)...),
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       transferTimeout,
		WriteTimeout:      transferTimeout,
		IdleTimeout:       idleTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(l.socket) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	if s.Shutdown(ctx) != nil {
		return s.Close()
	}
	return nil
}
