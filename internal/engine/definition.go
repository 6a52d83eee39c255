package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A definition is all that a caller asks a stack to be.
type definition struct {
	// Seed is unique to the definition, and shared with those of its nested stacks.
	Seed             string
	TemplateID       string
	Description      string
	Parameters       []parameterValue
	Tags             []Tag
	NotificationARNs []string
	Capabilities     []string
	RoleARN          string
	Imports          []string
}

// A binding is a definition made ready for evaluation.
type binding struct {
	*definition
	scope *intrinsic.Scope
	graph *intrinsic.Graph
}

type bindingKey struct {
	stackID    string
	definition *definition
}

func (t *txn) scopeOf(s *stackRecord, d *definition, source *template.Template) *intrinsic.Scope {
	values := make(map[string]string, len(d.Parameters))
	for _, p := range d.Parameters {
		if values[p.Key] = p.Value; p.Resolved != "" {
			values[p.Key] = p.Resolved
		}
	}
	return &intrinsic.Scope{
		Template:   source,
		Stack:      intrinsic.Stack{Account: t.account, Region: t.region, Name: s.Name, ID: s.ID, NotificationARNs: d.NotificationARNs},
		Parameters: values,
	}
}

func (t *txn) keep(s *stackRecord, p *proposal) { t.templates(s.ID).Put(p.TemplateID, &p.text) }

// processedTemplate returns a stored template, which was valid when it was stored.
func (t *txn) processedTemplate(s *stackRecord, d *definition) *template.Template {
	if cached := t.engine.templates.get(d.TemplateID); cached != nil {
		return cached
	}
	text := t.templates(s.ID).Get(d.TemplateID).processed()
	parsed, err := template.Parse([]byte(text))
	if err != nil {
		t.Abort(refusal(parseCause(err), nil))
	}
	t.engine.templates.put(d.TemplateID, parsed, len(text))
	return parsed
}

func (r *templateRecord) processed() string {
	if r.Processed != "" {
		return r.Processed
	}
	return r.Body
}

func (t *txn) bind(s *stackRecord, d *definition) *binding {
	key := bindingKey{s.ID, d}
	if b := t.bindings[key]; b != nil {
		return b
	}
	scope := t.scopeOf(s, d, t.processedTemplate(s, d))
	graph, err := scope.Graph()
	if err != nil {
		t.Abort(err)
	}
	t.bindings[key] = &binding{d, scope, graph}
	return t.bindings[key]
}

// pruneTemplates drops the templates that nothing can ask for any more.
func (t *txn) pruneTemplates(s *stackRecord) {
	needed := map[string]bool{}
	for _, d := range []*definition{s.Current, s.Stable} {
		if d != nil {
			needed[d.TemplateID] = true
		}
	}
	for _, ref := range s.ChangeSets {
		needed[ref.TemplateID] = true
	}
	for _, id := range t.templates(s.ID).Names() {
		if !needed[id] {
			t.templates(s.ID).Delete(id)
		}
	}
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

func parseCause(err error) error {
	if e, ok := errors.AsType[*template.Error](err); ok {
		return &cause.Error{Kind: cause.InvalidTemplate, Message: e.Cause, Line: e.Line}
	}
	return cause.Of(err, cause.InvalidTemplate)
}
