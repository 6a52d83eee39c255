package engine

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// proposeDespite is propose for a rehearsal: it notes each refusal, and goes on.
func (t *txn) proposeDespite(s *stackRecord, req request, script Script) *proposal {
	r, source := t.rehearsal, script.Template
	r.stack, r.logicalID = s, ""
	refused := map[string]bool{}
	refuse := func(errs ...error) {
		for _, err := range errs {
			if err == nil {
				continue
			}
			c, p := causeOf(err), Problem{}
			place := string(c.Kind) + strings.Join(c.Path[:min(2, len(c.Path))], "/")
			if e, ok := errors.AsType[*Error](refusal(err, source)); ok && !refused[place] {
				p.Failure, p.Line, refused[place] = Failure{c.Kind, s.Name, e.LogicalID, c.Message}, e.Line, true
				p.Hint = c.Hint
				r.add(s, p)
			}
		}
	}
	if script.Size > maxStoredTemplate {
		refuse(errTemplateSize())
	}
	p := &proposal{binding: &binding{definition: inherit(s, req)}, source: source}
	p.Seed = t.newSeed()
	p.Parameters = t.parametersDespite(s, source, s.takes(source, req.parameters), refuse)
	p.scope = t.scopeOf(s, p.definition, source)
	if err := transform(p.scope, t.includedObject); err != nil {
		refuse(err)
		r.opaque[s.ID] = true
	}
	if !r.Deployed {
		refuse(intrinsic.CheckAll(p.scope.Template, source.Transforms)...)
		if !slices.ContainsFunc(p.Parameters, parameterValue.isStandIn) {
			refuse(p.scope.CheckRules())
		}
	}
	var errs []error
	p.graph, errs = p.scope.GraphDespite()
	refuse(errs...)
	p.Imports = p.graph.Imports
	t.bindings[bindingKey{s.ID, p.definition}] = p.binding
	return p
}

func (p parameterValue) isStandIn() bool {
	return strings.Contains(p.Value, intrinsic.Placeholder) || strings.Contains(p.Resolved, intrinsic.Placeholder)
}

// parametersDespite judges each parameter by itself. One that is missing gets a stand-in.
func (t *txn) parametersDespite(s *stackRecord, source *template.Template, parameters []Parameter, refuse func(...error)) []parameterValue {
	given := map[string][]Parameter{}
	for _, p := range parameters {
		if given[p.ParameterKey] = []Parameter{p}; source.Parameters[p.ParameterKey] == nil {
			_, err := t.parameterValues(&template.Template{}, []Parameter{p}, nil)
			refuse(cause.Under(err, "Parameters", p.ParameterKey))
		}
	}
	var all []parameterValue
	for _, key := range slices.Sorted(maps.Keys(source.Parameters)) {
		declared := source.Parameters[key]
		if _, stored := intrinsic.StoredType(declared.Type); stored && key == bootstrapVersionKey && declared.Default != nil {
			all = append(all, parameterValue{Key: key, Value: *declared.Default, Resolved: stagedBootstrapVersion})
			continue
		}
		values, err := t.parameterValues(&template.Template{Parameters: map[string]*template.Parameter{key: declared}}, given[key], nil)
		if err != nil {
			refuse(err)
			values = []parameterValue{{Key: key, Value: StandIn(s.Name + key), NoEcho: declared.NoEcho}}
		}
		if all = append(all, values[0]); declared.NoEcho {
			t.rehearsal.hide(key, []any{values[0].Value, values[0].Resolved}, true)
		}
	}
	return all
}

// rehearseChild proposes the nested stack that is being worked on. Without its template,
// it stands as an opaque stack that has no resources.
func (t *txn) rehearseChild(child *stackRecord, req request) *proposal {
	r := t.rehearsal
	path := append(slices.Clip(r.paths[r.stack.ID]), r.logicalID)
	declared := t.bind(r.stack, r.stack.Current).scope.Template.Resources[r.logicalID]
	script := r.Nested(declared, req.url)
	if script.Template == nil && req.body != "" {
		script.Template, _ = template.Parse([]byte(req.body)) // One that does not parse is opaque.
	}
	if script.Template != nil {
		r.paths[child.ID] = path
		return t.proposeDespite(child, req, script)
	}
	r.note(r.stack, r.logicalID, cause.New(cause.TransformFailed, "the template of this nested stack is not in the assembly"))
	r.opaque[child.ID] = true
	return t.proposeDespite(child, request{}, Script{Template: &template.Template{Document: &template.Document{}}})
}
