package plan

import (
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/schema"
)

// freeNames has another stack give up a name or an export that s needs: by taking the
// app's template first or, failing that, a temporary one.
func (r *route) freeNames(s *deploy.Stack, causes []Finding) *route {
	for _, owner := range r.pending() {
		if owner == s || r.deployed(owner) == nil {
			continue
		}
		if longer := r.finishEarly(owner, s); longer.relieves(s, causes) {
			return longer
		}
		if longer := r.release(owner, s, causes); longer.relieves(s, causes) {
			return longer
		}
	}
	return nil
}

// release takes out of the deployed template of owner what may be in the way of s, and
// would go in any case. A resource that the rest still needs only loses its name.
func (r *route) release(owner, s *deploy.Stack, causes []Finding) *route {
	now := r.deployed(owner)
	d, types := draftOf(now.Template), r.collidingTypes(causes)
	removed, touched := map[string]bool{}, map[string]bool{}
	var released []string
	for _, id := range d.ids("Resources") {
		if resource := now.Resources[id]; resource == nil || !types[resource.Type] || !r.ends(now, id) {
			continue
		}
		group := d.withDependents(id)
		if !slices.ContainsFunc(group, func(member string) bool { return !r.ends(now, member) }) {
			for _, member := range group {
				removed[member], touched[member] = true, true
			}
		} else if !d.dropName(id) {
			continue
		}
		touched[id], released = true, append(released, id)
	}
	var lost []string
	outputs := exportingOutputs(now)
	for _, name := range slices.Sorted(maps.Keys(outputs)) {
		_, claimed := r.wanted[s].Exports[name]
		for _, o := range s.Template().Outputs {
			claimed = claimed || o.ExportName == any(name)
		}
		output := draftObject(d.section("Outputs")[outputs[name]])
		if claimed && now.Environment == r.wanted[s].Environment {
			delete(output, "Export")
			lost, released = append(lost, name), append(released, "the export "+name)
		} else if mentionsAny(output, touched) {
			lost = append(lost, name)
		}
	}
	if len(released) == 0 {
		return nil
	}
	d.remove(removed)
	d.nest(owner, now, r.stacks, func(*Stack, draft) {})
	return r.unlock(owner, lost).detour(owner, d, behind, "Give up "+strings.Join(released, ", ")+", to free the name for "+s.Name+".")
}

func (r *route) collidingTypes(causes []Finding) map[string]bool {
	types := map[string]bool{}
	for _, c := range r.plan.Changes {
		if slices.ContainsFunc(causes, func(f Finding) bool { return f.Stack == c.Stack && f.LogicalID == c.LogicalID }) {
			types[c.Type] = true
		}
	}
	return types
}

// ends reports whether the change itself removes or replaces a resource.
func (r *route) ends(s *Stack, id string) bool {
	return r.lasting[resourceAddress{s.Environment, s.Name, id}] == nil
}

// withDependents returns a resource and those that cannot be without it.
func (d draft) withDependents(id string) []string {
	group := map[string]bool{id: true}
	for size := 0; size < len(group); {
		size = len(group)
		for other, resource := range d.section("Resources") {
			if mentionsAny(resource, group) {
				group[other] = true
			}
		}
	}
	return slices.Collect(maps.Keys(group))
}

// dropName leaves the naming of a resource to CloudFormation, which replaces it.
func (d draft) dropName(id string) (dropped bool) {
	resource := draftObject(d.section("Resources")[id])
	typeName, _ := resource["Type"].(string)
	facts, known := schema.Lookup(typeName)
	if !known {
		return false
	}
	properties, noun := draftObject(resource["Properties"]), typeName[strings.LastIndex(typeName, ":")+1:]
	for key := range properties {
		names := key == "Name" || key == noun+"Name" || key == noun+"Identifier" || slices.Equal(facts.PrimaryIdentifier, []string{key})
		if p := facts.Properties[key]; names && !p.Required && p.Replacement == schema.ReplacementYes {
			delete(properties, key)
			dropped = true
		}
	}
	// What a removal would keep, such as a snapshot, the replacement must keep too.
	if policy := resource["DeletionPolicy"]; dropped && policy != nil && policy != any("Delete") {
		if policy == any("RetainExceptOnCreate") {
			policy = "Retain"
		}
		resource["UpdateReplacePolicy"] = policy
	}
	return dropped
}

// remove takes out resources, the outputs that read them, and the waits for them.
func (d draft) remove(resources map[string]bool) {
	maps.DeleteFunc(d.section("Resources"), func(id string, _ any) bool { return resources[id] })
	maps.DeleteFunc(d.section("Outputs"), func(_ string, output any) bool { return mentionsAny(output, resources) })
	for _, resource := range d.section("Resources") {
		if waits := draftObject(resource)["DependsOn"]; mentionsAny(map[string]any{"DependsOn": waits}, resources) {
			draftObject(resource)["DependsOn"] = slices.DeleteFunc(draftList(waits), func(id any) bool {
				name, _ := id.(string)
				return resources[name]
			})
		}
	}
	if len(d.section("Resources")) == 0 {
		// A template needs a resource, and this one makes nothing.
		d.put(entry{"Resources", "CairnPlaceholder"}, map[string]any{"Type": "AWS::CloudFormation::WaitConditionHandle"})
	}
}
