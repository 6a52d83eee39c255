package engine

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/engine/service"
)

// pressingOn is the applying of a rehearsal. What fails is noted and then done anyway.
type pressingOn struct{ applying }

func (a pressingOn) focus(logicalID string) {
	a.rehearsal.stack, a.rehearsal.logicalID = a.stack, logicalID
}

// untouchable tells whether the stack is a nested one whose template is not to be had.
func (a pressingOn) untouchable() bool {
	return a.stack.ParentID != "" && a.rehearsal.paths[a.stack.ID] == nil
}

func (a pressingOn) plan() []string {
	if a.focus(""); a.untouchable() {
		return nil
	}
	return a.applying.plan()
}

func (a pressingOn) work(id string) (bool, error) {
	a.focus(id)
	typeName := a.binding().scope.Template.Resources[id].Type
	if m := a.member(id); m != nil && m.Current != nil && m.Type != typeName {
		a.rehearsal.note(a.stack, id, errTypeChange(id))
		if m.Type != nestedStackType && policyOnRemoval(m.Type, m.Current) != "Retain" {
			_ = a.deleteResource(m, m.Current, "Delete") // It only makes way.
		}
		a.members(a.stack.ID).Delete(id)
	}
	if a.rehearsal.Deployed && typeName != nestedStackType {
		a.force(id, typeName)
		return true, nil
	}
	done, err := a.applying.work(id)
	if err == nil {
		return done, nil
	}
	a.rehearsal.note(a.stack, id, err)
	a.hideSecrets(typeName, a.force(id, typeName))
	return true, nil
}

// force makes a resource what the template says, whatever the service does, and returns that.
func (a pressingOn) force(id, typeName string) *version {
	m := cmp.Or(a.member(id), &member{LogicalID: id, Type: typeName})
	want, err := a.binding().evaluate(id, forgivingResolver{a.resolver()}, nil)
	if err != nil {
		a.rehearsal.unread[m], want = true, cmp.Or(m.Current, &version{})
	} else {
		_ = a.lookUp(want) // What it cannot read stays unknown.
	}
	properties, err := a.reveal(typeName, want)
	if err != nil {
		properties = want.visible()
	}
	switch {
	case typeName == nestedStackType && m.Current == nil:
		child := a.unbornChild(a.stack, a.stack.Current, id)
		child.Status, child.Current, want.PhysicalID = CreateComplete, &definition{}, child.ID
		a.stacks().Put(child.ID, child)
		a.rehearsal.opaque[child.ID] = true
		delete(a.rehearsal.paths, child.ID) // It may have been proposed before a quota refused it.
	case typeName == nestedStackType:
		want = want.on(m.Current)
	case m.Current == nil || replaces(m, want):
		made := service.Resource{Type: typeName, Account: a.account, Region: a.region, Seed: a.newSeed(), Properties: properties}
		made.Christen(a.stack.Name, id)
		_ = service.Put(host{a.txn}, nil, &made) // A refusal has been noted, or does not matter.
		a.claim(&made)
		a.own(&resourceRecord{Resource: made}, m, want)
		m.Discard = m.Current
	default:
		want = want.on(m.Current)
		record := a.resources().Get(want.ResourceKey)
		updated := record.With(properties)
		_ = service.Put(host{a.txn}, &record.Resource, updated)
		a.unclaim(&record.Resource)
		a.claim(updated)
		record.Resource = *updated
		a.resources().Put(record.Seed, record)
	}
	m.Current, m.Status = want, UpdateComplete
	a.save(m)
	return want
}

// hideSecrets covers what a service may have quoted in refusing v.
func (a pressingOn) hideSecrets(typeName string, v *version) {
	revealed, _ := a.reveal(typeName, v)
	visible := v.visible()
	for name, value := range revealed {
		a.rehearsal.hide(name, value, slices.Contains(v.Hidden, name))
		if !intrinsic.HasDynamicReferences(visible[name]) {
			continue
		}
		_, _ = intrinsic.ResolveDynamicReferences(map[string]any{name: visible[name]}, func(r intrinsic.DynamicReference) (string, error) {
			secret, _ := service.SecretValue(host{a.txn}, a.account, a.region, r.Key)
			if r.Service != "secretsmanager" {
				secret, _ = a.storedValue(r)
			}
			a.rehearsal.hide(name, secret, true)
			return "", nil
		})
	}
}

func (a pressingOn) conclude() {
	if a.focus(""); a.untouchable() {
		a.stack.Current = cmp.Or(a.stack.Stable, a.stack.Current)
		a.stack.Stable = a.stack.Current
		a.end(UpdateComplete, "")
		return
	}
	outputs, former := a.outputsDespite(), a.stack.Outputs
	a.failStack(a.exportConflicts(outputs, true)...)
	a.publish(outputs)
	// An importer is not to fail over an export that this stack was refused to drop or to take.
	for _, o := range slices.Concat(former, outputs) {
		export := a.exports().Get(o.ExportName)
		if o.ExportName != "" && (export == nil && a.appendIfImported(nil, o.ExportName, "") != nil || export != nil && export.StackID != a.stack.ID) {
			need := Need{Kind: cause.ExportMissing, Account: a.account, Region: a.region, Name: o.ExportName}
			a.excused().Put(need.key(), &o.OutputValue)
		}
	}
	a.succeed()
}

func (a pressingOn) outputsDespite() []Output {
	var outputs []Output
	b := a.binding()
	for _, name := range b.graph.Outputs {
		one, err := a.evaluateOutputs(&binding{b.definition, b.scope, &intrinsic.Graph{Outputs: []string{name}}}, a.resolver())
		if err != nil {
			a.failStack(err)
			exported, _ := b.scope.Evaluator(nil).Value(b.scope.Template.Outputs[name].ExportName)
			exportName, _ := exported.(string)
			value, existed := a.stack.output(name)
			if !existed {
				value = StandIn(a.stack.Name + name)
			}
			one = []Output{{OutputKey: name, OutputValue: value, ExportName: exportName}}
		}
		outputs = append(outputs, one...)
	}
	return outputs
}

// A forgivingResolver gives a stand-in for an attribute that does not exist.
type forgivingResolver struct{ liveResolver }

func (r forgivingResolver) GetAtt(logicalID, attribute string) (any, error) {
	value, err := r.liveResolver.GetAtt(logicalID, attribute)
	if err != nil {
		return r.excuse(logicalID+attribute, err)
	}
	return value, nil
}
