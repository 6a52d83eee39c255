// Package convert turns CloudFormation templates into the Go source of a cairn
// app that synthesizes the same templates.
package convert

import "github.com/cairn-cdk/cairn/internal/template"

// App is what becomes one Go program.
type App struct {
	Stacks []*Stack
	// Files are those beside the Go code, such as assets, by their paths in the module.
	Files map[string][]byte
	// Executable marks those of Files that can be run.
	Executable map[string]bool
	// Warnings say what the user should know about the new app.
	Warnings []string
}

// Stack is a template, and what lies around it.
type Stack struct {
	// ID is the construct ID, which also names the Go function and its file.
	ID string
	// Name is the name in CloudFormation. If empty, it is the ID.
	Name string
	// Template is the stack's content. Generate does not change it.
	Template *template.Template

	surroundings
}

// Generate returns the Go files of package main by name: main.go, a file for each
// stack, and a test; and with them app.Files. An error names the part of a template that Go cannot express.
func Generate(app App) (map[string][]byte, error) {
	return generateApp(app)
}
