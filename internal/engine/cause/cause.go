// Package cause says why a template is refused or a resource fails, in AWS's
// words and as a kind that a program can act on.
package cause

import (
	"errors"
	"fmt"
)

// A Kind is a class of causes.
type Kind string

// The kinds of causes.
const (
	InvalidTemplate     Kind = "invalid-template"
	InvalidParameter    Kind = "invalid-parameter"
	InvalidProperty     Kind = "invalid-property"
	UnknownType         Kind = "unknown-type"
	UnresolvedReference Kind = "unresolved-reference"
	ResourceCycle       Kind = "resource-cycle"
	LimitExceeded       Kind = "limit-exceeded"
	ParameterMissing    Kind = "parameter-missing"
	CapabilityMissing   Kind = "capability-missing"
	TransformFailed     Kind = "transform-failed"
	TypeChange          Kind = "type-change"
	ExportInUse         Kind = "export-in-use"
	ExportMissing       Kind = "export-missing"
	ExportDuplicate     Kind = "export-duplicate"
	OutputMissing       Kind = "output-missing"
	NameCollision       Kind = "name-collision"
	CIDRConflict        Kind = "cidr-conflict"
	CertificateRegion   Kind = "certificate-region"
	UpdateNotAllowed    Kind = "update-not-allowed"
	SecureString        Kind = "secure-string"
	StackPolicy         Kind = "stack-policy"
	DeleteRefused       Kind = "delete-refused"
	ResourceMissing     Kind = "resource-missing"
	// LeftBehind is a resource that a cleanup could not delete. The update still succeeds.
	LeftBehind Kind = "left-behind"
	// NestedStack is the echo in a parent of its child's failure.
	NestedStack Kind = "nested-stack"
	Cancelled   Kind = "cancelled"
	Injected    Kind = "injected"
)

// An Error is a cause.
type Error struct {
	Kind    Kind
	Message string
	// Path leads to the place in the template, if there is one.
	Path []string
	// Line is set where there is no path, as in a template that does not parse.
	Line int
	Hint
}

// A Hint is what a plan can say beyond AWS's words.
type Hint struct {
	// Meant is the name that a wrong one is a misspelling of.
	Meant string
	// Export is the export that is in use.
	Export string
	// Certain is set if a transform fails on its input, and not for want of the account.
	Certain bool
}

// With returns the cause with a hint.
func (e *Error) With(hint Hint) *Error {
	hinted := *e
	hinted.Hint = hint
	return &hinted
}

// New returns a cause with a formatted message.
func New(kind Kind, format string, args ...any) *Error {
	return &Error{Kind: kind, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }

// Under returns the cause with path put in front of its own.
func (e *Error) Under(path ...string) *Error {
	placed := *e
	placed.Path = append(append([]string{}, path...), e.Path...)
	return &placed
}

// Of returns the cause in err, or makes one of the given kind from its text.
func Of(err error, otherwise Kind) *Error {
	if c, ok := errors.AsType[*Error](err); ok {
		return c
	}
	return &Error{Kind: otherwise, Message: err.Error()}
}

// Under places err beneath path in the template. A nil err stays nil.
func Under(err error, path ...string) error {
	if err == nil {
		return nil
	}
	return Of(err, InvalidTemplate).Under(path...)
}
