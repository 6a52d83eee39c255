package cdk

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Code names a kind of diagnostic. A warning's code is the ID that acknowledges it.
type Code string

// The codes of the errors that synthesis reports.
const (
	DuplicateID      Code = "duplicate-id"      // two siblings share an ID
	InvalidID        Code = "invalid-id"        // a construct ID or logical ID cannot be used
	LogicalIDClash   Code = "logical-id-clash"  // two constructs get one logical ID
	WrongScope       Code = "wrong-scope"       // a construct is where it cannot be, such as outside any stack
	InvalidValue     Code = "invalid-value"     // a prop or argument is refused
	MissingProperty  Code = "missing-property"  // a required property is unset
	DamagedToken     Code = "damaged-token"     // a token was cut, re-cased, escaped or computed with
	InvalidReference Code = "invalid-reference" // a value cannot be reached from where it is used
	ExposedSecret    Code = "exposed-secret"    // a secret would be written without UnsafeUnwrap
	ResourceCycle    Code = "resource-cycle"    // resources of one stack wait for each other
	StackCycle       Code = "stack-cycle"       // stacks wait for each other
	LimitExceeded    Code = "limit-exceeded"    // a quota of CloudFormation or a limit of cairn is passed
	InvalidContext   Code = "invalid-context"   // the context or a feature flag cannot be used
	CallbackPanicked Code = "callback-panicked" // an aspect, validation or lazy value panicked
)

// Severity says whether a diagnostic stops synthesis. Only an error does.
type Severity string

// The severities.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
	SeverityInfo    Severity = "info"
)

// Diagnostic is a mistake in an app, or a remark on it.
type Diagnostic struct {
	Severity Severity
	Code     Code
	// Path is the path of the construct, or "" for the app.
	Path     string
	Position Position
	// Message says what is wrong.
	Message string
	// Related lists other lines that take part, such as the steps of a cycle.
	Related []Related
	// Fix says what to do about it.
	Fix string

	node *Node
}

// Related is another place that a [Diagnostic] speaks of.
type Related struct {
	Position Position
	Message  string
}

// String gives the diagnostic as a compiler would, with related lines and the
// fix indented below.
func (d Diagnostic) String() string {
	message := d.Message
	if d.Severity != SeverityError {
		message = fmt.Sprintf("%s: %s", d.Severity, message)
	}
	lines := []string{joinPresent(d.Position.String(), d.Path, message)}
	for _, related := range d.Related {
		lines = append(lines, joinPresent(related.Position.String(), related.Message))
	}
	if d.Fix != "" {
		lines = append(lines, strings.Split(d.Fix, "\n")...)
	}
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n\t")
}

func joinPresent(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
}

// printable keeps a user's IDs and values from steering the terminal.
func printable(line string) string {
	if !strings.ContainsFunc(line, unicode.IsControl) {
		return line
	}
	quoted := strconv.Quote(line)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}

// SynthError is the error of [App.Synth] for an app with mistakes.
type SynthError struct {
	// Diagnostics holds every mistake, ordered by position.
	Diagnostics []Diagnostic
}

func (e *SynthError) Error() string {
	texts := make([]string, len(e.Diagnostics))
	for i, d := range e.Diagnostics {
		texts[i] = d.String()
	}
	return strings.Join(texts, "\n")
}

// report records d about n, filling in what d leaves out.
func (a *App) report(n *Node, d Diagnostic) {
	d.node = n
	d.Severity = cmp.Or(d.Severity, SeverityError)
	d.Path = cmp.Or(d.Path, n.path)
	if d.Position.File == "" {
		d.Position = n.position()
	}
	a.diagnostics = append(a.diagnostics, d)
}

// fail records a mistake in the call that the user is making now.
func (n *Node) fail(code Code, message, fix string) {
	n.failed = true
	n.app.report(n, Diagnostic{Code: code, Position: n.app.callerPosition(), Message: message, Fix: fix})
}

// afterFailure reports whether n belongs to a construct, below its stack, that
// already has an error.
func (n *Node) afterFailure() bool {
	for ; n.stack != nil && n != n.stack.node; n = n.parent {
		if n.failed {
			return true
		}
	}
	return false
}

// guard runs the user's code for n, and reports a panic in it as a mistake.
func (n *Node) guard(what string, run func()) {
	defer func() {
		if cause := recover(); cause != nil {
			n.fail(CallbackPanicked, fmt.Sprintf("%s panicked: %v", what, cause), "Correct the code at this line.")
		}
	}()
	run()
}

// settledDiagnostics returns the errors and the rest, each once, in order of position.
func (a *App) settledDiagnostics() (errs, remarks []Diagnostic) {
	all := slices.DeleteFunc(slices.Clone(a.diagnostics), func(d Diagnostic) bool {
		return d.Severity != SeverityError && (d.node.removed || d.node.acknowledges(d.Code))
	})
	order := func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Position.File, b.Position.File), cmp.Compare(a.Position.Line, b.Position.Line),
			cmp.Compare(a.Path, b.Path), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Severity, b.Severity))
	}
	slices.SortStableFunc(all, order)
	for _, d := range slices.CompactFunc(all, func(a, b Diagnostic) bool { return order(a, b) == 0 }) {
		d.node = nil
		if d.Severity == SeverityError {
			errs = append(errs, d)
		} else {
			remarks = append(remarks, d)
		}
	}
	return errs, remarks
}
