package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"slices"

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

type parameterValue struct {
	Key, Value string
	// Resolved is what Parameter Store gave for Value, if the type says to ask it.
	Resolved string `json:",omitempty"`
	NoEcho   bool   `json:",omitempty"`
}

const masked = "****"

func (d *definition) parameter(key string) (parameterValue, bool) {
	if d != nil {
		if i := slices.IndexFunc(d.Parameters, func(p parameterValue) bool { return p.Key == key }); i >= 0 {
			return d.Parameters[i], true
		}
	}
	return parameterValue{}, false
}

func (d *definition) describeParameters() []Parameter {
	parameters := make([]Parameter, len(d.Parameters))
	for i, p := range d.Parameters {
		if p.NoEcho {
			p.Value, p.Resolved = masked, ""
		}
		parameters[i] = Parameter{ParameterKey: p.Key, ParameterValue: &p.Value, ResolvedValue: p.Resolved}
	}
	return parameters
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

func (t *txn) parameterValues(source *template.Template, parameters []Parameter, previous *definition) ([]parameterValue, error) {
	given, err := givenParameters(parameters, func(key string) (string, bool) {
		p, ok := previous.parameter(key)
		return p.Value, ok
	})
	if err != nil {
		return nil, err
	}
	values, err := intrinsic.ParameterValues(source, given)
	if err != nil {
		return nil, err
	}
	var result []parameterValue
	for _, key := range slices.Sorted(maps.Keys(values)) {
		p := parameterValue{Key: key, Value: values[key], NoEcho: source.Parameters[key].NoEcho}
		if _, stored := intrinsic.StoredType(source.Parameters[key].Type); stored && p.Value != intrinsic.Unknown {
			found, err := t.readParameter(p.Value, false)
			if err != nil {
				return nil, cause.New(cause.ParameterMissing, "Parameter %s should either have input value or default value", key).Under("Parameters", key)
			}
			if found.Type == secureString {
				return nil, cause.New(cause.SecureString, "Parameters [%s] referenced by template have types not supported by CloudFormation.", found.Name).Under("Parameters", key)
			}
			p.Resolved = found.Value
		}
		result = append(result, p)
	}
	return result, nil
}

func givenParameters(parameters []Parameter, previous func(key string) (string, bool)) (map[string]string, error) {
	given := make(map[string]string, len(parameters))
	for _, p := range parameters {
		key, usePrevious := p.ParameterKey, p.UsePreviousValue != nil && *p.UsePreviousValue
		switch {
		case usePrevious && p.ParameterValue != nil && *p.ParameterValue != "":
			return nil, cause.New(cause.InvalidParameter, "Invalid input for parameter key %s. Cannot specify usePreviousValue as true and non empty value for a parameter", key)
		case usePrevious:
			var ok bool
			if given[key], ok = previous(key); !ok {
				return nil, cause.New(cause.ParameterMissing, "Invalid input for parameter key %s. Cannot specify usePreviousValue as true for a parameter key not in the previous template", key).Under("Parameters", key)
			}
		case p.ParameterValue != nil:
			given[key] = *p.ParameterValue
		}
	}
	return given, nil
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
