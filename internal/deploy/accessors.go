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

// WithTemplate returns a copy of the stack that has a temporary template, and the
// same parameters, roles, settings and assets.
func (s *Stack) WithTemplate(body []byte) (*Stack, error) {
	t, err := template.Parse(body)
	if err != nil {
		return nil, err
	}
	temporary := *s
	temporary.source = source{file: s.file + " (temporary)", body: string(body), template: t}
	// A parameter that only the deployed template has can have no other value.
	temporary.keep = maps.Clone(s.keep)
	for key := range t.Parameters {
		if s.template != nil && s.template.Parameters[key] == nil && !isBootstrapVersion(key, t.Parameters[key]) {
			temporary.keep[key] = true
		}
	}
	return &temporary, nil
}
