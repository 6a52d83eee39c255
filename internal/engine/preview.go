package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// A preview works out what a definition would change, without changing it.
type preview struct {
	*txn
	stack *stackRecord
	next  *binding
	// changeSet is nil if the only question is whether anything changes.
	changeSet *changeSet
	effects   map[string]effect

	changes      []change
	stackChanges bool
}

// An effect is what happens to a resource, as those that refer to it see it.
type effect int

const (
	untouched effect = iota
	modified
	maybeReplaced
	brandNew
)

// preview fails only if the change set of a nested stack cannot be made, or a
// resource cannot be imported.
func (t *txn) preview(s *stackRecord, next *binding, c *changeSet) (*preview, error) {
	p := &preview{txn: t, stack: s, next: next, changeSet: c, effects: make(map[string]effect, len(next.graph.Order))}
	for _, id := range next.graph.Order {
		if err := p.resource(id); err != nil {
			return nil, err
		}
	}
	for _, id := range t.members(s.ID).Names() {
		if _, stays := next.graph.DependsOn[id]; !stays {
			p.removal(t.members(s.ID).Get(id))
		}
	}
	slices.SortFunc(p.changes, func(a, b change) int { return strings.Compare(a.LogicalID, b.LogicalID) })
	if p.stackChanges = !s.Status.isStable(); !p.stackChanges {
		outputs, err := t.evaluateOutputs(next, p.resolver(false))
		p.stackChanges = err != nil || !slices.Equal(outputs, s.Outputs) ||
			!slices.Equal(sortedTags(next.Tags), sortedTags(s.Current.Tags)) ||
			!slices.Equal(next.NotificationARNs, s.Current.NotificationARNs)
	}
	return p, nil
}

func (p *preview) changesAnything() bool { return p.stackChanges || len(p.changes) > 0 }

// A previewResolver makes unknown what is sure to change or, if it is wary,
// all that might.
type previewResolver struct {
	lenientResolver
	effects map[string]effect
	wary    bool
}

func (p *preview) resolver(wary bool) previewResolver {
	return previewResolver{lenientResolver{liveResolver{p.txn, p.stack.ID}}, p.effects, wary}
}

// disturbs tells whether a reference might read another value afterwards.
func (e effect) disturbs(attribute string) bool {
	return e > modified || e == modified && attribute != ""
}

func (r previewResolver) hides(id, attribute string) bool {
	return r.effects[id] == brandNew || r.wary && r.effects[id].disturbs(attribute)
}

func (r previewResolver) Ref(id string) (string, error) {
	if r.hides(id, "") {
		return intrinsic.Unknown, nil
	}
	return r.lenientResolver.Ref(id)
}

func (r previewResolver) GetAtt(id, attribute string) (any, error) {
	if r.hides(id, attribute) {
		return intrinsic.Unknown, nil
	}
	return r.lenientResolver.GetAtt(id, attribute)
}

// evaluate never fails: what cannot be evaluated will fail when it is applied,
// and until then counts as changed.
func (p *preview) evaluate(id string, current *version, wary bool, uses map[string]intrinsic.Uses) *version {
	v, err := p.next.evaluate(id, p.resolver(wary), uses)
	if err != nil {
		v = &version{}
		if current != nil {
			*v = *current
		}
		v.Metadata = intrinsic.Unknown
		return v
	}
	// A new value in Parameter Store is no change by itself.
	if now := p.stack.Current; current != nil && now.TemplateID == p.next.TemplateID && slices.Equal(now.Parameters, p.next.Parameters) && diff.Equal(v.Properties, current.Properties) {
		v.Lookups = current.Lookups
	} else {
		_ = p.lookUp(v) // What is missing stays unknown.
	}
	return v
}

func (p *preview) resource(id string) error {
	typeName := p.next.scope.Template.Resources[id].Type
	c := change{LogicalID: id, Type: typeName, Action: "Add"}
	var current, want *version
	if m := p.baseline(&c); m != nil {
		current, want = m.Current, p.modification(&c, m)
	} else {
		want, p.effects[id] = p.evaluate(id, nil, false, nil), brandNew
		c.After = contextOf(want, want.Hidden)
		if err := p.noteImport(&c, want); err != nil {
			return err
		}
	}
	if typeName == nestedStackType {
		if err := p.nested(&c, current, want); err != nil {
			return err
		}
	}
	if current != nil && len(c.Details) == 0 {
		return nil
	}
	p.validateEarly(c, want)
	p.effects[id] = max(p.effects[id], modified)
	p.changes = append(p.changes, c)
	return nil
}

// baseline returns the member that a change starts from, or nil if there is no
// resource yet. To revert drift, that is the member as it is found.
func (p *preview) baseline(c *change) *member {
	m := p.members(p.stack.ID).Get(c.LogicalID)
	if m == nil || m.Current == nil {
		return nil
	}
	if p.changeSet == nil || p.changeSet.DeploymentMode != revertDrift {
		return m
	}
	f := p.inspect(m)
	if c.DriftStatus = f.status; f.status == inSync || f.status == notChecked {
		p.changeSet.DriftStatus = cmp.Or(p.changeSet.DriftStatus, inSync)
		return m
	}
	if p.changeSet.DriftStatus = "DRIFTED"; f.status == driftDeleted {
		return nil
	}
	found := *m
	found.Current = f.over(m.Current)
	return &found
}

// sketch returns the resource that a change would make, as far as it is known.
func (p *preview) sketch(c change, want *version) *service.Resource {
	wanted := &service.Resource{Type: c.Type, Account: p.account, Region: p.region, Properties: want.visible()}
	wanted.Christen(p.stack.Name, c.LogicalID)
	return wanted
}

func (p *preview) noteImport(c *change, want *version) (err error) {
	if p.changeSet == nil {
		return nil
	}
	var orphan *resourceRecord
	if in, listed := findImport(p.changeSet.Imports, c.LogicalID); listed {
		orphan, err = p.importable(in)
	} else if p.changeSet.ImportExisting {
		orphan = p.adoptable(p.sketch(*c, want), want)
	}
	if orphan != nil {
		c.Action, c.PhysicalID = "Import", orphan.PhysicalID
	}
	return err
}

// modification fills in c, and returns the version as far as it is sure.
func (p *preview) modification(c *change, m *member) *version {
	uses := map[string]intrinsic.Uses{}
	sure := p.evaluate(m.LogicalID, m.Current, false, uses)
	possible := sure
	if slices.ContainsFunc(sure.DependsOn, func(id string) bool { return p.effects[id] != untouched }) {
		possible = p.evaluate(m.LogicalID, m.Current, true, nil)
	}
	c.Action, c.PhysicalID, c.Replacement = "Modify", m.PhysicalID, "False"
	if m.Type != nestedStackType && possible.sameAs(m.Current) {
		return sure
	}
	facts, before := service.Facts(m.Type), m.Current.visible()
	sureChanges, possibleChanges := diff.Properties(facts, before, sure.visible()), diff.Properties(facts, before, possible.visible())
	for _, d := range possibleChanges {
		isSure := slices.ContainsFunc(sureChanges, func(s diff.Change) bool { return s.Name == d.Name })
		target := ResourceTargetDefinition{Attribute: "Properties", Name: d.Name, RequiresRecreation: d.Recreation.String()}
		c.Details = append(c.Details, p.explain(m.LogicalID, target, uses[d.Name], isSure)...)
	}
	if !diff.Equal(m.Current.Metadata, possible.Metadata) {
		c.Details = append(c.Details, p.explain(m.LogicalID, attributeTarget("Metadata"), uses[metadataKey], !diff.Equal(m.Current.Metadata, sure.Metadata))...)
	}
	c.Details = append(c.Details, attributeDetails(m.Current, sure)...)
	switch {
	case diff.Worst(sureChanges) == diff.Always:
		c.Replacement, p.effects[m.LogicalID] = "True", brandNew
		c.PolicyAction = "ReplaceAnd" + cmp.Or(sure.UpdateReplacePolicy, "Delete")
	case diff.Worst(possibleChanges) != diff.Never:
		c.Replacement, p.effects[m.LogicalID] = "Conditional", maybeReplaced
	}
	hidden := slices.Concat(m.Current.Hidden, sure.Hidden)
	c.Before, c.After = contextOf(m.Current, hidden), contextOf(sure, hidden)
	if m.Type == nestedStackType {
		return possible
	}
	return sure
}

func (p *preview) removal(m *member) {
	c := change{LogicalID: m.LogicalID, Type: m.Type, Action: "Remove", PhysicalID: m.PhysicalID}
	if v := m.Current; v != nil {
		c.PolicyAction, c.Before = policyOnRemoval(m.Type, v), contextOf(p.asDeclared(m), v.Hidden)
	}
	p.changes = append(p.changes, c)
}

// asDeclared returns a member's version with what it reads of resources unknown,
// which is how AWS shows one that is to be removed.
func (p *preview) asDeclared(m *member) *version {
	b := p.bind(p.stack, p.stack.Current)
	if _, declared := b.graph.DependsOn[m.LogicalID]; declared && len(m.Current.DependsOn) > 0 {
		if v, err := b.evaluate(m.LogicalID, nil, nil); err == nil {
			v.Lookups, v.Hidden = m.Current.Lookups, m.Current.Hidden
			return v
		}
	}
	return m.Current
}

// nested gives a nested stack a change set of its own if that was asked for.
// Otherwise it counts as modified, since its template may have changed.
func (p *preview) nested(c *change, current, want *version) error {
	changed := true
	if url, _ := want.Properties["TemplateURL"].(string); p.changeSet != nil && p.changeSet.IncludeNested && url != intrinsic.Unknown {
		var err error
		if changed, err = p.nestedChangeSet(c, current, want); err != nil {
			return err
		}
	}
	if current != nil && changed {
		c.Details = append(c.Details, ResourceChangeDetail{Target: attributeTarget("Properties"), Evaluation: dynamic, ChangeSource: "Automatic"})
	}
	return nil
}

func (p *preview) nestedChangeSet(c *change, current, want *version) (changed bool, _ error) {
	s := p.unbornChild(p.stack, p.next.definition, c.LogicalID)
	if current != nil {
		s = p.stacks().Get(current.PhysicalID)
	}
	parent := p.changeSet
	child := p.newChangeSet(s, service.GeneratedName(parent.Name, c.LogicalID, parent.ID, 128))
	child.ParentID, child.RootID = parent.ID, cmp.Or(parent.RootID, parent.ID)
	child.IncludeNested, child.ImportExisting, child.DeploymentMode = true, parent.ImportExisting, parent.DeploymentMode
	child.Execution, child.Reason = unavailable, "Only executable from the root change set."
	parent.Children, c.ChangeSetID = append(parent.Children, child.ID), child.ID

	proposal, err := p.proposeChild(s, p.next.definition, want)
	if err != nil && causeOf(err).Kind == cause.ParameterMissing && strings.Contains(err.Error(), "should either have") {
		return true, nil // The parent may yet create that Parameter Store value.
	}
	if err == nil {
		changed, err = p.fillChangeSet(child, s, proposal)
	}
	if err != nil {
		child.fail(err.Error())
		return false, cause.New(causeOf(err).Kind, "Nested change set %s was not successfully created: %s", child.ID, err)
	}
	return changed, nil
}
