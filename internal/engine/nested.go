package engine

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/service"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A nested stack is a real stack, whose operation its parent steps. It stops
// where it fails and waits before its cleanup, so that the whole family rolls
// back or cleans up together.

const (
	nestedStackType = "AWS::CloudFormation::Stack"
	// maxNesting stops a template that nests itself.
	maxNesting = 20
	// maxNestedResources is CloudFormation's quota for one operation on a family.
	maxNestedResources = 2500
)

// child returns the nested stack that a version stands for, or nil.
func (r *run) child(typeName string, v *version) *run {
	if typeName != nestedStackType || v == nil {
		return nil
	}
	return r.run(r.stacks().Get(v.PhysicalID))
}

// unbornChild returns the stack that a definition would create for a logical
// ID. A change set and its execution get the same.
func (t *txn) unbornChild(parent *stackRecord, d *definition, logicalID string) *stackRecord {
	seed := parent.ID + d.Seed + logicalID
	name := service.GeneratedName(parent.Name, logicalID, seed, 128)
	return &stackRecord{
		ID: t.arn("stack/" + name + "/" + service.UUID(seed)), Name: name, Created: t.now,
		ParentID: parent.ID, RootID: cmp.Or(parent.RootID, parent.ID), Depth: parent.Depth + 1,
	}
}

func (t *txn) proposeChild(child *stackRecord, parent *definition, v *version) (*proposal, error) {
	if child.Depth > maxNesting {
		return nil, cause.New(cause.LimitExceeded, "Stacks are nested more than %d deep.", maxNesting)
	}
	properties := v.visible()
	req := request{capabilities: parent.Capabilities, roleARN: parent.RoleARN, notificationARNs: parent.NotificationARNs, reviewed: true}
	req.url, _ = properties["TemplateURL"].(string)
	req.body, _ = properties["TemplateBody"].(string)
	parameters, _ := properties["Parameters"].(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(parameters)) {
		value, ok := parameters[key].(string)
		if !ok {
			return nil, cause.New(cause.InvalidProperty, "Value of property Parameters must be an object with String (or simple type) properties")
		}
		req.parameters = append(req.parameters, Parameter{ParameterKey: key, ParameterValue: &value})
	}
	req.tags = append([]Tag{}, parent.Tags...)
	tags, _ := properties["Tags"].([]any)
	for _, item := range tags {
		fields, _ := item.(map[string]any)
		key, _ := fields["Key"].(string)
		value, _ := fields["Value"].(string)
		req.tags = append(slices.DeleteFunc(req.tags, func(tag Tag) bool { return tag.Key == key }), Tag{key, value})
	}
	if t.rehearsal != nil {
		return t.rehearseChild(child, req), nil
	}
	p, err := t.propose(child, req)
	if err == nil {
		p.Seed = parent.Seed
	}
	return p, err
}

// takes returns the parameters that count. A nested stack passes over those that its
// template does not declare, unless it declares none; Amplify's stacks rely on that.
func (s *stackRecord) takes(source *template.Template, given []Parameter) []Parameter {
	if s.ParentID == "" || len(source.Parameters) == 0 {
		return given
	}
	return slices.DeleteFunc(slices.Clone(given), func(p Parameter) bool { return source.Parameters[p.ParameterKey] == nil })
}

func (r *run) startChild(m *member, want *version) error {
	s, action := r.unbornChild(r.stack, r.stack.Current, m.LogicalID), ActionCreate
	if m.Current != nil {
		s, action = r.stacks().Get(m.Current.PhysicalID), ActionUpdate
		if parked := s.Operation != nil && s.Operation.Driven; !parked && !s.Status.isStable() && !s.Status.isHalted() {
			return errCannotUpdate(s)
		}
	}
	if err := r.injectedFault(action, m); err != nil {
		return err
	}
	p, err := r.proposeChild(s, r.stack.Current, want)
	if err != nil {
		return err
	}
	if m.Current == nil {
		if err := r.admitChild(s, p); err != nil {
			return err
		}
	}
	want.PhysicalID, m.Current = s.ID, want
	if action == ActionCreate {
		r.setMember(m, CreateInProgress, "Resource creation Initiated")
	}
	r.keep(s, p)
	op := r.drivenOperation()
	op.Policy = s.Policy
	r.run(s).beginApply("", r.stack.Last.Token, p.definition, op)
	return nil
}

func (r *run) admitChild(s *stackRecord, p *proposal) error {
	top := r.stack
	for top.Operation.Driven {
		top = r.stacks().Get(top.ParentID)
	}
	if top.Operation.NestedResources += len(p.graph.Order); top.Operation.NestedResources > maxNestedResources {
		return cause.New(cause.LimitExceeded, "Limit on the number of resources in a single stack operation exceeded")
	}
	return r.addStack(s)
}

func (r *run) drivenOperation() operation {
	op := r.stack.Operation
	return operation{Driven: true, OnFailure: op.OnFailure, RetainExceptOnCreate: op.RetainExceptOnCreate, ImportExisting: op.ImportExisting, RevertDrift: op.RevertDrift, Force: op.Force}
}

// stepChild advances a child that is in one of the given phases, and tells
// whether it had already left them. If so, its failures become the parent's too.
func (r *run) stepChild(child *run, phases ...Status) (done bool) {
	if slices.Contains(phases, child.stack.Status) {
		child.step()
		return false
	}
	for _, failure := range child.stack.Failures {
		if !slices.Contains(r.stack.Failures, failure) {
			r.stack.Failures = append(r.stack.Failures, failure)
		}
	}
	return true
}

func childError(child *stackRecord, verb string) error {
	return cause.New(cause.NestedStack, "Embedded stack %s was not successfully %s: %s", child.ID, verb, child.Reason)
}

func (r *run) awaitChild(m *member) (bool, error) {
	child := r.child(m.Type, m.Current)
	switch {
	case !r.stepChild(child, CreateInProgress, UpdateInProgress):
		return false, nil
	case child.stack.Status == CreateFailed:
		return true, childError(child.stack, "created")
	case child.stack.Status == UpdateFailed:
		return true, childError(child.stack, "updated")
	}
	return true, nil
}

func (r *run) startChildRollback(m *member) {
	child := r.child(m.Type, m.Current)
	if child == nil {
		return
	}
	switch s := child.stack; s.Status {
	case UpdateFailed, UpdateCompleteCleanupInProgress, UpdateRollbackFailed:
		op := r.drivenOperation()
		op.Skip = skipsWithin(r.stack.Operation.Skip, s.Name)
		s.Current = s.Stable
		child.begin("", r.stack.Last.Token, op, UpdateRollbackInProgress, "Initiated by parent stack")
	default: // The update never reached it.
	}
}

func (r *run) awaitChildRollback(m *member) (bool, error) {
	child := r.child(m.Type, m.Current)
	if child.stack.Status != UpdateRollbackInProgress && child.stack.Status != UpdateRollbackFailed {
		return true, nil
	}
	if !r.stepChild(child, UpdateRollbackInProgress) {
		return false, nil
	}
	return true, childError(child.stack, "rolled back")
}

func (r *run) awaitsCleanup(m *member) bool {
	child := r.child(m.Type, m.Current)
	return child != nil && child.stack.Status.isCleanup() && child.stack.Operation.Driven
}

func (r *run) cleanUpChild(m *member) (done bool) {
	if !r.stack.Operation.Started {
		r.setMember(m, UpdateInProgress, "")
	}
	if done = r.stepChild(r.child(m.Type, m.Current), UpdateCompleteCleanupInProgress, UpdateRollbackCompleteCleanupInProgress); done {
		r.setMember(m, UpdateComplete, "")
	}
	return done
}

func (r *run) startChildDelete(m *member, v *version) error {
	child := r.child(m.Type, v)
	if child == nil || child.stack.Status == DeleteComplete {
		return nil
	}
	if op := child.stack.Operation; op != nil && !op.Driven {
		return errCannotDelete(child.stack)
	}
	if err := r.injectedFault(ActionDelete, m); err != nil {
		return err
	}
	op := r.drivenOperation()
	op.Undoing = r.undoing()
	child.begin("", r.stack.Last.Token, op, DeleteInProgress, userInitiated)
	return nil
}

func (r *run) awaitChildDelete(m *member, v *version) (bool, error) {
	child := r.child(m.Type, v)
	if !r.stepChild(child, DeleteInProgress) {
		return false, nil
	}
	if child.stack.Status != DeleteComplete {
		return true, childError(child.stack, "deleted")
	}
	return true, nil
}
