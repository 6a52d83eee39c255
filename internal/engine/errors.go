package engine

import (
	"errors"
	"fmt"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/store"
	"github.com/cairn-cdk/cairn/internal/template"
)

// ErrStateHeld says that another process has the state open.
var ErrStateHeld = store.ErrHeld

// Error is a refusal that AWS would give. The call changed nothing. Any other
// error from the engine is a failure of its storage, or of a reader passed in.
type Error struct {
	Code    string
	Message string
	Status  int // HTTP status

	// These are set if the cause is in a template or its parameters, as far as known.
	Kind      cause.Kind
	Line      int
	LogicalID string
}

func (e *Error) Error() string { return e.Message }

// A Failure is something that went wrong in an operation that was accepted.
type Failure struct {
	Kind  cause.Kind
	Stack string
	// LogicalID is empty if the cause is the stack's own, such as a locked export.
	LogicalID string
	Message   string
}

const (
	statusBadRequest = 400
	statusNotFound   = 404
	statusConflict   = 409
)

func apiError(status int, code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...), Status: status}
}

func invalid(format string, args ...any) *Error {
	return apiError(statusBadRequest, "ValidationError", format, args...)
}

// refusal turns a cause into an *Error, with its line in source if that is given.
func refusal(err error, source *template.Template) error {
	c, ok := errors.AsType[*cause.Error](err)
	if !ok {
		return err
	}
	e := invalid("%s", c.Message)
	e.Kind, e.Line = c.Kind, c.Line
	if c.Kind == cause.CapabilityMissing {
		e.Code = "InsufficientCapabilitiesException"
	}
	if source != nil && len(c.Path) > 0 {
		e.Line = source.Position(c.Path...).Line
	}
	if len(c.Path) > 1 && c.Path[0] == "Resources" {
		e.LogicalID = c.Path[1]
	}
	return e
}

// causeOf is the reverse of refusal.
func causeOf(err error) *cause.Error {
	if e, ok := errors.AsType[*Error](err); ok && e.Kind != "" {
		return &cause.Error{Kind: e.Kind, Message: e.Message}
	}
	return cause.Of(err, cause.InvalidProperty)
}
