package deploy

import (
	"maps"

	"github.com/cairn-cdk/cairn/internal/template"
)

// Template returns the stack's template, or nil if an app's stack has no resources.
func (s *Stack) Template() *template.Template { return s.template }

// Body returns the text of the stack's template.
func (s *Stack) Body() string { return s.body }

// NestedBodies returns the text of each nested stack's template, by its asset's Path.
func (s *Stack) NestedBodies() map[string]string {
	bodies := map[string]string{}
	for _, nested := range s.nested {
		bodies[nested.file] = nested.body
	}
	return bodies
}

// Parameters returns the values that the app or the user gave. They may be secret.
func (s *Stack) Parameters() map[string]string { return maps.Clone(s.parameters) }

// UsesPrevious reports whether a parameter keeps its deployed value, if it has one.
// reset is [Options.ResetParameters].
func (s *Stack) UsesPrevious(key string, reset bool) bool {
	declared := s.template.Parameters[key]
	_, given := s.parameters[key]
	return declared != nil && !given && (s.keep[key] || !reset && !isBootstrapVersion(key, declared))
}
