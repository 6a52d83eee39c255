package engine

import (
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A request is the part of CreateStack, UpdateStack and CreateChangeSet that
// they share, and what a parent asks of a nested stack.
type request struct {
	body, url        string
	usePrevious      bool
	parameters       []Parameter
	capabilities     []string
	resourceTypes    []string
	tags             []Tag
	notificationARNs []string
	roleARN          string
	// reviewed says that transforms need no capability, as in a change set.
	reviewed bool
}

// A proposal is a request that has been checked, and not yet stored.
type proposal struct {
	*binding
	text   templateRecord
	source *template.Template
}

// propose checks a request for a stack, which need not be stored yet.
func (t *txn) propose(s *stackRecord, req request) (*proposal, error) {
	body, err := t.requestedBody(s, req)
	if err != nil {
		return nil, err
	}
	source, err := t.engine.templates.parse(body)
	if err != nil {
		return nil, refusal(err, nil)
	}
	p := &proposal{binding: &binding{definition: inherit(s, req)}, text: templateRecord{Body: body}, source: source}
	p.Seed = t.newSeed()
	if err := t.complete(p, s, req); err != nil {
		return nil, refusal(err, source)
	}
	t.bindings[bindingKey{s.ID, p.definition}] = p.binding
	return p, nil
}

func (t *txn) requestedBody(s *stackRecord, req request) (string, error) {
	switch {
	case !req.usePrevious:
		return t.templateBody(req.body, req.url)
	case req.body != "" || req.url != "":
		return "", invalid("You cannot specify both usePreviousTemplate and Template Body/Template URL")
	case s.Current == nil:
		return "", invalid("UsePreviousTemplate cannot be used for a stack that has no template yet.")
	}
	return t.templates(s.ID).Get(s.Current.TemplateID).Body, nil
}

func inherit(s *stackRecord, req request) *definition {
	d := &definition{Tags: req.tags, NotificationARNs: req.notificationARNs, Capabilities: req.capabilities, RoleARN: req.roleARN}
	if s.Current == nil {
		return d
	}
	if d.Tags == nil {
		d.Tags = s.Current.Tags
	}
	if d.NotificationARNs == nil {
		d.NotificationARNs = s.Current.NotificationARNs
	}
	if d.RoleARN == "" {
		d.RoleARN = s.Current.RoleARN
	}
	return d
}

func (t *txn) complete(p *proposal, s *stackRecord, req request) (err error) {
	if p.source.NeedsTransform && !req.reviewed && !slices.Contains(req.capabilities, capabilityAutoExpand) {
		return missingCapability(capabilityAutoExpand)
	}
	if p.Parameters, err = t.parameterValues(p.source, s.takes(p.source, req.parameters), s.Current); err != nil {
		return err
	}
	p.scope = t.scopeOf(s, p.definition, p.source)
	if p.graph, err = analyse(p.scope, t.includedObject); err != nil {
		return err
	}
	processed := p.scope.Template
	if p.source.NeedsTransform {
		p.text.Processed = intrinsic.JSON(processed.Root)
	}
	p.TemplateID = digest(p.text.Body + p.text.Processed)
	p.Description, p.Imports = processed.Description, p.graph.Imports
	if !p.source.NeedsTransform {
		t.engine.templates.put(p.TemplateID, processed, len(p.text.Body))
	}
	if err := checkCapabilities(processed, req.capabilities); err != nil {
		return err
	}
	if err := checkResourceTypes(processed, req.resourceTypes); err != nil {
		return err
	}
	return t.checkTypesKept(s, p.binding)
}

// analyse runs the transforms, leaving their result in scope, and every check
// that needs no account.
func analyse(scope *intrinsic.Scope, fetch func(string) ([]byte, error)) (*intrinsic.Graph, error) {
	source := scope.Template
	if err := transform(scope, fetch); err != nil {
		return nil, err
	}
	if err := intrinsic.Check(scope.Template, source.Transforms); err != nil {
		return nil, err
	}
	if err := scope.CheckRules(); err != nil {
		return nil, err
	}
	return scope.Graph()
}

func transform(scope *intrinsic.Scope, fetch func(string) ([]byte, error)) error {
	if !scope.Template.NeedsTransform {
		return nil
	}
	root, err := scope.Transform(fetch)
	if err != nil {
		return err
	}
	processed, err := scope.Template.Transformed(root)
	if err != nil {
		return parseCause(err)
	}
	*scope = intrinsic.Scope{Template: processed, Stack: scope.Stack, Parameters: scope.Parameters}
	return nil
}
