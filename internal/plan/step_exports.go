package plan

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

// exportingOutputs returns the logical ID of the output behind each export of a stack.
func exportingOutputs(s *Stack) map[string]string {
	outputs := map[string]string{}
	for _, id := range slices.Sorted(maps.Keys(s.Outputs)) {
		var names []string
		for name, value := range s.Exports {
			if value == s.Outputs[id] {
				names = append(names, name)
			}
		}
		if o := s.Template.Outputs[id]; o != nil && o.ExportName != nil {
			if name := spelledBy(o.ExportName, names); name != "" {
				outputs[name] = id
			}
		}
	}
	return outputs
}

// lockedExports returns the exports of a deployed stack that others import. Of those,
// dropped are the ones that the app's template lacks.
func (r *route) lockedExports(s *deploy.Stack) (locked, dropped []string) {
	now := r.deployed(s)
	if now == nil {
		return nil, nil
	}
	outputs := exportingOutputs(now)
	for _, name := range slices.Sorted(maps.Keys(outputs)) {
		if !slices.ContainsFunc(r.stacks, func(other *Stack) bool {
			return other != now && other.Environment == now.Environment && slices.Contains(other.Imports, name)
		}) {
			continue
		}
		locked = append(locked, name)
		stays := false
		for _, o := range s.Template().Outputs {
			stays = stays || o.ExportName == any(name) || reflect.DeepEqual(o.ExportName, now.Template.Outputs[outputs[name]].ExportName)
		}
		if !stays {
			dropped = append(dropped, name)
		}
	}
	return locked, dropped
}

// keepExports deploys the app's template with the exports that importers still hold.
func (r *route) keepExports(s *deploy.Stack, _ []Finding) *route {
	d, kept := r.appWithExports(s)
	if len(kept) == 0 {
		return nil
	}
	return r.detour(s, d, keepsExports, fmt.Sprintf("Deploy the app's changes, but keep exporting %s until nothing imports it.", r.describeExports(r.deployed(s), kept)))
}

// describeExports lists exports by name or, where that is generated, by what they carry.
func (r *route) describeExports(s *Stack, names []string) string {
	outputs, described := exportingOutputs(s), make([]string, len(names))
	for i, name := range names {
		described[i] = cmp.Or(describeGenerated(s, outputs[name], r.stacks), name)
	}
	return listOfLabels(described)
}

// appWithExports adds to the app's template the dropped exports that are in use, the
// resources behind them, and what belongs to those, such as their policies.
func (r *route) appWithExports(s *deploy.Stack) (d draft, kept []string) {
	d = draftOf(s.Template())
	if _, kept = r.lockedExports(s); len(kept) == 0 {
		return d, nil
	}
	now := r.deployed(s)
	old, outputs := draftOf(now.Template), exportingOutputs(now)
	for _, name := range kept {
		place := entry{"Outputs", outputs[name]}
		output := old.at(place)
		for d.at(place) != nil {
			place.id += "Kept"
		}
		d.put(place, output)
		d.borrow(old, output)
	}
	for size := 0; size < len(d.section("Resources")); {
		size = len(d.section("Resources"))
		borrowed := map[string]bool{}
		for id := range d.section("Resources") {
			borrowed[id] = s.Template().Resources[id] == nil
		}
		for id, resource := range old.section("Resources") {
			if mentionsAny(resource, borrowed) {
				d.borrow(old, map[string]any{"Ref": id})
			}
		}
	}
	return d, kept
}

// unlockExports makes importers let go of exports of s, of as few as will do: those known
// to change in value, then those that are dropped, then any.
func (r *route) unlockExports(s *deploy.Stack, _ []Finding) *route {
	locked, dropped := r.lockedExports(s)
	changing := slices.DeleteFunc(slices.Clone(locked), func(name string) bool {
		return slices.Contains(dropped, name) || r.wanted[s].Exports[name] == r.deployed(s).Exports[name]
	})
	for _, names := range [][]string{changing, dropped, locked} {
		if longer := r.unlock(s, names); len(longer.steps) > len(r.steps) {
			return longer
		}
	}
	return nil
}

// unlock has each importer in the app read the named exports of s with Fn::GetStackOutput,
// which gives the same values and takes no lock. It returns r if none can.
func (r *route) unlock(s *deploy.Stack, names []string) *route {
	if len(names) == 0 {
		return r
	}
	exporter := r.deployed(s)
	outputs := exportingOutputs(exporter)
	for _, importer := range r.in.Stacks {
		now := r.deployed(importer)
		if importer == s || now == nil || now.Environment != exporter.Environment {
			continue
		}
		freed := map[string]bool{}
		d := draftOf(now.Template).nest(importer, now, r.stacks, func(member *Stack, d draft) {
			maps.Copy(d, draftObject(rewriteTree(map[string]any(d), func(object map[string]any) any {
				argument, imports := object["Fn::ImportValue"]
				if !imports {
					return nil
				}
				name := spelledBy(argument, member.Imports)
				if !slices.Contains(names, name) {
					return nil
				}
				freed[name] = true
				return map[string]any{"Fn::GetStackOutput": map[string]any{"StackName": exporter.Name, "OutputName": outputs[name]}}
			})))
		})
		if len(freed) == 0 {
			continue
		}
		purpose := fmt.Sprintf("Read %s without an import, so that %s can change.", r.describeExports(exporter, slices.Sorted(maps.Keys(freed))), exporter.Name)
		if longer := r.detour(importer, d, behind, purpose); longer != nil {
			r = longer
		}
	}
	return r
}
