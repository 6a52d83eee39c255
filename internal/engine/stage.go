package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/engine/store"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A Stage is a throwaway engine for rehearsals. It makes the checks of any
// other, but where one fails it notes the cause and goes on as if it had passed.
// So one run finds every independent cause and none that only follows from
// another, and ends with the account as the templates want it.
type Stage struct{ engine *Engine }

// NewStage returns a stage whose environments are bootstrapped, and otherwise empty.
func NewStage() *Stage { return &Stage{newEngine(store.NewLazyMemory(), Options{})} }

// Clone returns an independent copy.
func (s *Stage) Clone() *Stage { return &Stage{newEngine(s.engine.store.Clone(), Options{})} }

// A Script is a template that has been read.
type Script struct {
	Template *template.Template
	// Size is that of its text, in bytes.
	Size int
}

// A Rehearsal asks for one stack to be created or updated.
type Rehearsal struct {
	Account, Region, StackName string
	Script
	Parameters map[string]string
	// Tags and NotificationARNs stay as they are if nil.
	Tags             map[string]string
	NotificationARNs []string
	// Nested finds a nested stack's template, by its resource and TemplateURL.
	// It returns the zero Script if there is none to be had.
	Nested func(declared *template.Resource, url string) Script
	// Deployed says that the stack is known to exist like this, so nothing is checked.
	Deployed bool
	// Unchanged says that only a new value in Parameter Store would be an update.
	Unchanged  bool
	NoRollback bool
}

// An Outcome is what a rehearsal met and made.
type Outcome struct {
	// Problems holds no secret. Those of kind LeftBehind fail nothing, and those of kinds
	// UnknownType and TransformFailed are what the engine could not rehearse.
	Problems []Problem
	// Reads says of each value from outside the stack whether it was there.
	Reads map[Need]bool
	// Stacks has the stack and then its nested stacks, each after its parent. It is
	// empty if there was nothing to update.
	Stacks []*StagedStack
}

// A Problem is a cause, and its place.
type Problem struct {
	Failure
	// Need is set if something was missing.
	Need Need
	// Line is in the template, or 0.
	Line int
	cause.Hint
}

// A StagedStack is a stack as a rehearsal left it.
type StagedStack struct {
	Name, ParentName, ParentLogicalID string
	// Template is as the transforms left it.
	Template   *template.Template
	Parameters map[string]string
	Tags       map[string]string
	Resources  map[string]*StagedResource
	Outputs    []Output
	Imports    []string
}

// A StagedResource is a resource as a rehearsal left it.
type StagedResource struct {
	Type, PhysicalID string
	// Key changes when the resource is replaced, even if its name stays.
	Key string
	// Properties is nil if they could not be evaluated. Secrets stay references.
	Properties                          map[string]any
	Metadata                            any
	StackTags                           []Tag
	DeletionPolicy, UpdateReplacePolicy string
}

// Rehearse creates or updates a stack.
func (s *Stage) Rehearse(in Rehearsal) (Outcome, error) {
	return update(s.engine.Environment(in.Account, in.Region), func(t *txn) (Outcome, error) {
		t.rehearsal = newRehearsal(in)
		stack := t.findStack(in.StackName)
		if stack == nil {
			var err error
			if stack, err = t.newStack(in.StackName); err != nil {
				return Outcome{}, err
			}
			if err := t.addStack(stack); err != nil {
				return Outcome{}, err
			}
		}
		p := t.proposeDespite(stack, in.request(), in.Script)
		if in.Unchanged && stack.Current != nil && slices.Equal(p.Parameters, stack.Current.Parameters) {
			return t.rehearsal.outcome(nil), nil
		}
		r := t.run(stack)
		onFailure, _ := failureAction("", "", &in.NoRollback)
		r.beginApply("", "", p.definition, operation{OnFailure: onFailure, Policy: stack.Policy})
		r.finish()
		out := t.rehearsal.outcome(stack.Failures)
		out.Stacks = t.staged(stack, "", "")
		return out, nil
	})
}

func (in Rehearsal) request() request {
	req := request{notificationARNs: in.NotificationARNs}
	for key, value := range in.Parameters {
		req.parameters = append(req.parameters, Parameter{ParameterKey: key, ParameterValue: &value})
	}
	if in.Tags != nil {
		req.tags = []Tag{}
	}
	for _, key := range slices.Sorted(maps.Keys(in.Tags)) {
		req.tags = append(req.tags, Tag{key, in.Tags[key]})
	}
	return req
}

func (t *txn) staged(s *stackRecord, parentName, logicalID string) []*StagedStack {
	b := t.bind(s, s.Current)
	stack := &StagedStack{
		Name: s.Name, ParentName: parentName, ParentLogicalID: logicalID, Template: b.scope.Template, Outputs: s.Outputs, Imports: s.Imports,
		Parameters: map[string]string{}, Tags: map[string]string{}, Resources: make(map[string]*StagedResource, len(b.graph.Order)),
	}
	for _, p := range b.Parameters {
		stack.Parameters[p.Key] = p.Value
	}
	for _, tag := range b.Tags {
		stack.Tags[tag.Key] = tag.Value
	}
	family := []*StagedStack{stack}
	for _, m := range t.members(s.ID).All() {
		v := m.Current
		if v == nil {
			continue
		}
		resource := &StagedResource{
			Type: m.Type, PhysicalID: v.PhysicalID, Key: v.ResourceKey, Metadata: v.Metadata, StackTags: v.StackTags,
			DeletionPolicy:      cmp.Or(v.DeletionPolicy, service.DefaultDeletionPolicy(m.Type, v.Properties)),
			UpdateReplacePolicy: cmp.Or(v.UpdateReplacePolicy, "Delete"),
		}
		if stack.Resources[m.LogicalID] = resource; !t.rehearsal.unread[m] {
			resource.Properties = v.visible()
		}
		if resource.Properties == nil && !t.rehearsal.unread[m] {
			resource.Properties = map[string]any{}
		}
		if m.Type != nestedStackType {
			continue
		}
		if child := t.stacks().Get(v.PhysicalID); t.rehearsal.paths[child.ID] != nil {
			family = append(family, t.staged(child, s.Name, m.LogicalID)...)
		}
	}
	return family
}

// Supply makes a value exist that no stack provides, as the stand-in that was read for it.
func (s *Stage) Supply(need Need) error {
	_, err := update(s.engine.Environment(need.Account, need.Region), func(t *txn) (Empty, error) {
		value := need.standIn()
		switch need.Kind {
		case cause.ExportMissing:
			const owner = "(outside the app)"
			t.exports().Put(need.Name, &exportRecord{value, owner, owner})
		case cause.ParameterMissing:
			kind := "String"
			if need.Secure {
				kind = secureString
			}
			t.parameters().Put(need.Name, &[]parameterVersion{{1, kind, value, "text", t.now}})
		default:
			t.excused().Put(need.key(), &value)
		}
		return Empty{}, nil
	})
	return err
}

// Has tells whether a value exists.
func (s *Stage) Has(need Need) (bool, error) {
	return view(s.engine.Environment(need.Account, need.Region), func(t *txn) (bool, error) {
		switch need.Kind {
		case cause.ExportMissing:
			return t.exports().Get(need.Name) != nil, nil
		case cause.ParameterMissing:
			_, err := t.getParameter(need.Name)
			return err == nil, nil
		default:
			stack := cmp.Or(t.findStack(need.Stack), &stackRecord{})
			_, found := stack.output(need.Name)
			return found || t.excused().Get(need.key()) != nil, nil
		}
	})
}
