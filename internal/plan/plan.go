// Package plan rehearses a deployment on a throwaway engine and reports what happened.
// Errors are the engine's failures. Warnings are small rules over the account before
// and after.
package plan

import (
	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Verdict says whether a plain deployment would succeed.
type Verdict string

// The verdicts.
const (
	OK    Verdict = "ok"
	Fails Verdict = "fails"
)

// Plan is the outcome of a rehearsal.
type Plan struct {
	Verdict Verdict
	// Findings has every independent cause, errors first.
	Findings []Finding
	// Changes has what the app asks of every stack, past a failure too.
	Changes []Change
	// Steps is a rehearsed way to reach the app when a plain deployment fails, or leaves a
	// stack with an old value. Otherwise it is nil.
	Steps []Step
	// Assumptions say what the outcome depends on that cairn cannot see.
	Assumptions []string
	// Before has the stacks at the start. After has the same stacks as the app wants them,
	// and its new ones, in deployment order. In both, a nested stack follows its parent.
	Before, After []*Stack
}

// Severity says whether a finding fails the plan.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Place is a resource, or with no LogicalID a whole stack.
type Place struct {
	// Stack is the name in CloudFormation.
	Stack       string
	Environment assembly.Environment
	LogicalID   string
	// ConstructPath and Source, a file and line, are empty where the assembly has none.
	ConstructPath, Source string
}

// Finding is something that fails a deployment, or that its user should know first.
type Finding struct {
	// Rule names the entry in docs/rules.md, such as "export-in-use".
	Rule     string
	Severity Severity
	// Place has the name of the top-level stack, for a finding in a nested one.
	Place
	// Message and Fix are never empty, and never hold a secret.
	Message, Fix string
	// Acknowledged is the user's reason for accepting a warning, or "".
	Acknowledged string
	// Refreshable marks a stale reference that the plan's steps bring up to date.
	Refreshable bool
}

// Action is what happens to a resource.
type Action string

// The actions. Orphan is the removal of a resource that is retained.
const (
	Create  Action = "create"
	Update  Action = "update"
	Replace Action = "replace"
	Delete  Action = "delete"
	Orphan  Action = "orphan"
)

// Change is what happens to one resource.
type Change struct {
	Place
	Type   string
	Action Action
	// Before is nil for a new resource, and After for a removed one.
	Before, After *Resource
	// Causes are the top-level properties that bring an update or replacement about.
	Causes []Cause
}

// Cause is one reason for a change.
type Cause struct {
	Property string
	Replaces bool
	// Follows is the change of another resource that the property reads, or nil if the
	// template or a parameter changes the property itself.
	Follows *Change
}

// Stack is a stack at one end of a plan.
type Stack struct {
	Name        string
	Environment assembly.Environment
	// Artifact is nil for a nested stack, and for one that was read from a target.
	Artifact *assembly.Stack
	// Parent and ParentLogicalID are set for a nested stack.
	Parent          *Stack
	ParentLogicalID string
	Template        *template.Template
	// InApp says that the app being planned has the stack, whether or not it was chosen.
	InApp bool
	// Redeployed says, of a stack in After, that the deployment would create or update it.
	Redeployed bool
	// Protected says that a top-level stack has termination protection.
	Protected bool
	// Resources leaves out those whose condition is false.
	Resources map[string]*Resource
	// Outputs is by logical ID, and Exports by export name. Imports names the exports in use.
	Outputs, Exports map[string]string
	Imports          []string
}

// Resource is a resource at one end of a plan.
type Resource struct {
	Place
	Type string
	// PhysicalID is made up, unless the template decides it.
	PhysicalID string
	// Written is the entry in the template: Type, Properties and the rest.
	Written map[string]any
	// Properties are evaluated, or nil if they could not be. They may hold
	// secrets and made-up IDs, so they are for comparing and not for showing.
	Properties                          map[string]any
	DeletionPolicy, UpdateReplacePolicy string

	staged *engine.StagedResource
}

// Step is one deployment of one stack, in a staged deployment.
type Step struct {
	Stack       string
	Environment assembly.Environment
	// Purpose says what the step is for, in a sentence.
	Purpose string
	// Template is a temporary template, or nil for the app's own.
	Template []byte
}
