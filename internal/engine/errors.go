package engine

import "errors"

// ErrStateHeld says that another process has the state open.
var ErrStateHeld = errors.New("the state is held by another process")

// Error is a refusal that AWS would give. Any other error from the engine is a
// failure of its storage.
type Error struct {
	Code    string
	Message string
	Status  int // HTTP status
	Line    int // line of the template, or 0
	Kind    string
}

func (e *Error) Error() string { return e.Message }

// Failure is a cause of a failed operation.
type Failure struct{ Kind, Stack, LogicalID, Message string }

// Status is the status of a stack or resource.
type Status string
