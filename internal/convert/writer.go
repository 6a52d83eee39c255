package convert

import (
	"errors"

	"github.com/cairn-cdk/cairn/internal/template"
)

// A writer writes the file of one stack.
type writer struct {
	*file
	template *template.Template
	pkg      *packageNames
	// variables are the names in the stack's function.
	variables namespace
	// constructors make resources in another way than by their L1, by logical ID. Each returns
	// an expression for a *cdk.Resource, and answers for all of its properties.
	// The logical ID, DependsOn and the other attributes are set as usual.
	constructors map[string]func() string
}

func newWriter(t *template.Template, pkg *packageNames) *writer {
	w := &writer{file: newFile(), template: t, pkg: pkg, variables: namespace{}, constructors: map[string]func() string{}}
	w.use("cdk")
	return w
}

// stackProps returns the fields of cdk.StackProps that come from the template.
func (w *writer) stackProps() []string { return nil }

// writeContent writes the statements that fill the variable stack.
func (w *writer) writeContent() error { return errors.New("templates cannot be converted yet") }

// text returns a Go expression of type string for a value of the template.
func (w *writer) text(value any) string { return "" }

// json returns a Go expression of any type for a value of the template.
func (w *writer) json(value any) string { return "" }
