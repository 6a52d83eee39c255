package deploy

import (
	"time"

	"github.com/cairn-cdk/cairn/assembly"
)

// Event is a step of progress: one of the types in this file. A Stack field
// holds the name that the user knows the stack by.
type Event interface{ event() }

// Bootstrapped says that a local environment got its bootstrap stack.
type Bootstrapped struct{ Environment assembly.Environment }

// AssetPublished says that a file was uploaded.
type AssetPublished struct {
	Stack, Asset string
	Bytes        int64
}

// ImageSkipped says that an image was not built, since nothing local runs it.
type ImageSkipped struct{ Stack, Asset string }

// ImageStarted says that Docker begins to build and push an image.
type ImageStarted struct{ Stack, Asset string }

// ImagePublished says that an image was pushed.
type ImagePublished struct{ Stack, Asset, URI string }

// Warning is something that the user should know, and that stops nothing.
type Warning struct{ Stack, Message string }

// StepStarted says that a step of a staged deployment begins. Number counts from 1.
type StepStarted struct {
	Stack, Purpose string
	Number, Of     int
}

// Action is what an operation does to a stack.
type Action string

// The actions. Wait is for an operation that somebody else started.
const (
	Create   Action = "create"
	Update   Action = "update"
	Delete   Action = "delete"
	Rollback Action = "rollback"
	Wait     Action = "wait"
)

// StackStarted says that an operation begins.
type StackStarted struct {
	Stack       string
	Environment assembly.Environment
	Action      Action
	// Changes counts the resources that will change, where that is known.
	Changes int
}

// ResourceChanged is a CloudFormation event of a resource.
type ResourceChanged struct {
	Stack, LogicalID, Type, Status, Reason string
}

// StackFinished says that nothing more happens to a stack.
type StackFinished struct{ Result }

func (Bootstrapped) event()    {}
func (AssetPublished) event()  {}
func (ImageSkipped) event()    {}
func (ImageStarted) event()    {}
func (ImagePublished) event()  {}
func (Warning) event()         {}
func (StepStarted) event()     {}
func (StackStarted) event()    {}
func (ResourceChanged) event() {}
func (StackFinished) event()   {}

// Outcome is what became of a stack.
type Outcome string

// The outcomes. A stack is skipped if it has no resources, or if another failed
// before its turn.
const (
	Created    Outcome = "created"
	Updated    Outcome = "updated"
	Unchanged  Outcome = "unchanged"
	Deleted    Outcome = "deleted"
	RolledBack Outcome = "rolled-back"
	Failed     Outcome = "failed"
	Skipped    Outcome = "skipped"
)

// Result is the end of the work on one stack.
type Result struct {
	// Stack is the display name, and Name is CloudFormation's.
	Stack, Name string
	Environment assembly.Environment
	Outcome     Outcome
	Outputs     map[string]string
	Elapsed     time.Duration
	// Err is set if the outcome is Failed. It wraps a *Failure if CloudFormation
	// began the operation, and an *Advice if a command can help.
	Err error
}

// InputError is a mistake in what was asked for. It is found before any stack
// changes.
type InputError struct{ Err error }

func (e *InputError) Error() string { return e.Err.Error() }
func (e *InputError) Unwrap() error { return e.Err }
