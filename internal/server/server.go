// Package server speaks the wire protocols of CloudFormation, STS, SSM, ECR and
// S3 in front of the engine. One endpoint serves them all: the credential scope
// of a request names its service and region, and its access key the account.
//
// Signatures are not checked, and no URL is ever fetched.
package server

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// The limits on the body of a request.
const (
	MaxRequestSize = 8 << 20 // bytes, for all but S3 uploads
	MaxUploadSize  = 5 << 30 // bytes of one S3 object or part, as in S3
)

// A protocol answers the requests for one service.
type protocol interface {
	// serve writes the reply to c, unless it returns an error.
	serve(c *call) error
	refuse(c *call, e *engine.Error)
}

var services = map[string]protocol{
	"cloudformation": cloudFormation,
	"sts":            sts,
	"ssm":            ssm,
	"ecr":            ecr,
	"cairn":          control,
	"s3":             s3Protocol{},
}

// A call is one request and its reply.
type call struct {
	w      http.ResponseWriter
	r      *http.Request
	id     string
	engine *engine.Engine
	scope
}

// New returns a handler that answers AWS clients from e. It is safe for
// concurrent use. Before it listens on a socket, wrap it in [RefuseBrowsers].
func New(e *engine.Engine) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{w: w, r: r, id: newRequestID(), engine: e}
		w.Header().Set("X-Amzn-Requestid", c.id)
		var err error
		c.scope, err = scopeOf(r)
		p, known := services[c.service]
		if !known {
			p = guessProtocol(r)
		}
		switch {
		case err != nil:
		case !known:
			err = refusal(http.StatusBadRequest, "InvalidAction", "cairn does not serve %q. Its services are %s.",
				c.service, strings.Join(slices.Sorted(maps.Keys(services)), ", "))
		default:
			err = c.serve(p)
		}
		if err != nil {
			p.refuse(c, asRefusal(err))
		}
	})
}

func (c *call) serve(p protocol) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cairn failed to answer, which is a bug in cairn: %v", cause)
		}
	}()
	return p.serve(c)
}

// guessProtocol picks a form of error that the client of an unknown service can read.
func guessProtocol(r *http.Request) protocol {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		return queryProtocol{}
	}
	return jsonProtocol{}
}

func newRequestID() string {
	n := rand.Uint64()
	return fmt.Sprintf("%08x-%04x-4%03x-8%03x-%012x", n>>32, n>>16&0xffff, n&0xfff, rand.N(1<<12), rand.N(1<<48))
}

func (c *call) environment() *engine.Environment {
	return c.engine.Environment(c.account, c.region)
}

// body reads a request that is not an upload.
func (c *call) body() ([]byte, error) {
	tooLarge := refusal(http.StatusRequestEntityTooLarge, "RequestEntityTooLarge", "A request may have at most %d bytes.", MaxRequestSize)
	if c.r.ContentLength > MaxRequestSize {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(c.r.Body, MaxRequestSize+1))
	switch {
	case err != nil:
		return nil, incompleteBody(err)
	case len(data) > MaxRequestSize:
		return nil, tooLarge
	}
	return data, nil
}

func (c *call) reply(status int, contentType string, body []byte) {
	c.w.Header().Set("Content-Type", contentType)
	c.w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	c.w.WriteHeader(status)
	_, _ = c.w.Write(body) // fails only if the client has gone
}

func refusal(status int, code, format string, args ...any) *engine.Error {
	return &engine.Error{Status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func incompleteBody(cause error) *engine.Error {
	return refusal(http.StatusBadRequest, "IncompleteBody", "The body of the request cannot be read: %v.", cause)
}

// asRefusal blames the server for any error that AWS would not have given.
func asRefusal(err error) *engine.Error {
	if e, ok := errors.AsType[*engine.Error](err); ok {
		return e
	}
	return refusal(http.StatusInternalServerError, "InternalFailure", "%v", err)
}
