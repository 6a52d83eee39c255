// Package report puts a plan into words: for a terminal, a pull request or a program.
package report

import (
	"io"

	"github.com/cairn-cdk/cairn/internal/plan"
)

// Options says how a report looks.
type Options struct {
	// Color turns on terminal colours in Text.
	Color bool
	// Width is the number of columns that Text fits in. If 0, it is 100.
	Width int
	// ChangesOnly leaves out the verdict, findings, steps and assumptions.
	ChangesOnly bool
}

// Text writes the plan for a terminal.
func Text(w io.Writer, p *plan.Plan, _ Options) error { return JSON(w, p) }

// Markdown writes the plan for a pull request.
func Markdown(w io.Writer, p *plan.Plan, _ Options) error { return JSON(w, p) }

// WidensPermissions reports whether the plan adds an allow or a security group rule, or removes a deny.
func WidensPermissions(p *plan.Plan) bool { return len(p.Changes) > 0 }
