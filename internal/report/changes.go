package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/diff"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// stackChanges is all that changes in one stack.
type stackChanges struct {
	key stackKey
	// before is nil for a new stack.
	before, after *plan.Stack
	changes       []*plan.Change
	// edits are those outside Resources.
	edits []edit
}

const cdkMetadata = "AWS::CDK::Metadata"

// boilerplate is what the CDK writes into every template for its own use.
var boilerplate = map[string]bool{"Parameters.BootstrapVersion": true, "Rules.CheckBootstrapVersion": true, "Conditions.CDKMetadataAvailable": true}

// attributes are the parts of a resource's entry beside its properties and metadata.
var attributes = []string{"Type", "DeletionPolicy", "UpdateReplacePolicy", "Condition", "DependsOn", "CreationPolicy", "UpdatePolicy"}

func (r *report) changedStacks() []*stackChanges {
	var stacks []*stackChanges
	index := map[stackKey]*stackChanges{}
	stack := func(key stackKey) *stackChanges {
		if index[key] == nil {
			index[key] = &stackChanges{key: key, before: r.before[key], after: r.after[key]}
			stacks = append(stacks, index[key])
		}
		return index[key]
	}
	for _, s := range r.After {
		stack(keyOfStack(s))
	}
	for i := range r.Changes {
		if c := &r.Changes[i]; c.Type != cdkMetadata {
			s := stack(keyOf(c.Place).stack)
			s.changes = append(s.changes, c)
		}
	}
	for _, s := range stacks {
		if s.after != nil && s.after.Redeployed {
			s.changes = append(s.changes, s.quietChanges()...)
			s.edits = r.sectionEdits(s)
		}
		if s.before != nil && s.after != nil && s.before.Protected != s.after.Protected {
			s.edits = append(s.edits, edit{Path: "TerminationProtection", Before: fmt.Sprint(s.before.Protected), After: fmt.Sprint(s.after.Protected)})
		}
	}
	return slices.DeleteFunc(stacks, func(s *stackChanges) bool { return len(s.changes)+len(s.edits) == 0 })
}

// quietChanges finds what CloudFormation records without touching the resource, such as a new
// DeletionPolicy, or another way to get the same value.
func (s *stackChanges) quietChanges() []*plan.Change {
	if s.before == nil {
		return nil
	}
	untouched := maps.Clone(s.after.Resources)
	for _, c := range s.changes {
		delete(untouched, c.LogicalID)
	}
	var changes []*plan.Change
	for _, id := range slices.Sorted(maps.Keys(untouched)) {
		before, after := s.before.Resources[id], untouched[id]
		differs := func(name string) bool { return !diff.Equal(before.Written[name], after.Written[name]) }
		if before != nil && after.Type != cdkMetadata && (slices.ContainsFunc(attributes, differs) || !diff.Equal(properties(before), properties(after))) {
			changes = append(changes, &plan.Change{Place: after.Place, Type: after.Type, Action: plan.Update, Before: before, After: after})
		}
	}
	return changes
}

func (r *report) comparer(s *stackChanges) comparer {
	return comparer{r.speller(s.before), r.speller(s.after)}
}

func root(s *plan.Stack) map[string]any {
	if s == nil || s.Template == nil {
		return nil
	}
	return s.Template.Root
}

func (r *report) sectionEdits(s *stackChanges) []edit {
	c, before, after := r.comparer(s), root(s.before), root(s.after)
	var edits []edit
	for _, section := range []string{"Description", "Transform"} {
		edits = append(edits, c.compare(section, before[section], after[section], false)...)
	}
	if s.before != nil && s.before.Artifact != nil && s.after.Artifact != nil {
		edits = append(edits, c.compare("Tags", tags(s.before), tags(s.after), false)...)
	}
	for _, section := range []string{"Parameters", "Mappings", "Conditions", "Rules", "Outputs"} {
		a, b := object(before[section]), object(after[section])
		for _, name := range keysOfBoth(a, b) {
			path := section + "." + name
			secret := r.secrets.entries[resourceKey{s.key, name}] || r.secrets.isName(name) || r.secrets.flagged[resourceKey{s.key, name}] != "" ||
				strings.Contains(r.secrets.flagged[resourceKey{s.key, ""}], name)
			switch {
			case boilerplate[path]:
			case section == "Parameters" || section == "Outputs":
				edits = append(edits, c.compareEntries(path, object(a[name]), object(b[name]), secret)...)
			default:
				edits = append(edits, c.compare(path, a[name], b[name], secret)...)
			}
		}
	}
	return edits
}

func tags(s *plan.Stack) map[string]any {
	all := map[string]any{}
	for key, value := range s.Artifact.Properties.Tags {
		all[key] = value
	}
	return all
}

// compareEntries compares a parameter or an output, of which only the value can be secret.
func (c comparer) compareEntries(path string, before, after map[string]any, secret bool) []edit {
	var edits []edit
	for _, key := range keysOfBoth(before, after) {
		isValue := key == "Value" || key == "Default" || strings.HasPrefix(key, "Allowed")
		edits = append(edits, c.compare(path+"."+key, before[key], after[key], secret && isValue)...)
	}
	if len(edits) == 0 || before != nil && after != nil {
		return edits
	}
	whole := strings.Join(each(edits, func(e edit) string { return e.Path[len(path)+1:] + " " + e.Before + e.After }), ", ")
	if before == nil {
		return []edit{{Path: path, After: whole}}
	}
	return []edit{{Path: path, Before: whole}}
}

// resourceEdits says how a resource that stays in its template changes, and why.
func (r *report) resourceEdits(s *stackChanges, change *plan.Change) []edit {
	if change.Before == nil || change.After == nil {
		return nil
	}
	c, before, after := r.comparer(s), properties(change.Before), properties(change.After)
	var edits []edit
	for _, name := range keysOfBoth(before, after) {
		secret := r.secrets.isProperty(change, name)
		own := c.compare(name, before[name], after[name], secret)
		if name == "Parameters" && change.Type == "AWS::CloudFormation::Stack" {
			r.hidePassedSecrets(s.key, own)
		}
		causes := slices.DeleteFunc(slices.Clone(change.Causes), func(cause plan.Cause) bool { return cause.Property != name })
		if len(causes) > 0 {
			cause := strongest(causes)
			if len(own) == 0 {
				value := c.after.show(after[name], secret)
				own = []edit{{Path: name, Before: value, After: value, Note: "reads a value that changes"}}
			}
			if cause.Follows != nil {
				own[0].Note = r.chain(change, cause.Follows)
			}
			for i := range own {
				own[i].Replaces = cause.Replaces && change.Action == plan.Replace
			}
		}
		edits = append(edits, own...)
	}
	for _, name := range attributes {
		if name == "DependsOn" && sameNames(change.Before.Written[name], change.After.Written[name]) {
			continue
		}
		edits = append(edits, c.compare(name, change.Before.Written[name], change.After.Written[name], false)...)
	}
	if len(edits) == 0 {
		return c.compare("Metadata", change.Before.Written["Metadata"], change.After.Written["Metadata"], false)
	}
	return edits
}

// sameNames compares two DependsOn as CloudFormation does: as sets, of which a lone name is one.
func sameNames(before, after any) bool {
	names := func(value any) []string {
		list, ok := value.([]any)
		if !ok {
			list = []any{value}
		}
		return slices.Compact(slices.Sorted(slices.Values(each(list, func(name any) string { return fmt.Sprint(name) }))))
	}
	return slices.Equal(names(before), names(after))
}

// hidePassedSecrets hides what a stack passes to the secret parameters of a nested one.
func (r *report) hidePassedSecrets(stack stackKey, edits []edit) {
	for i, e := range edits {
		if r.secrets.entries[resourceKey{stack, strings.TrimPrefix(e.Path, "Parameters.")}] {
			edits[i] = edit{Path: e.Path, Before: mask, After: mask, Note: "changes"}
		}
	}
}

// strongest gives the first cause that replaces, or else the first.
func strongest(causes []plan.Cause) plan.Cause {
	return causes[max(0, slices.IndexFunc(causes, func(c plan.Cause) bool { return c.Replaces }))]
}

const longestChain = 6

var participles = map[plan.Action]string{plan.Create: "created", plan.Update: "updated", plan.Replace: "replaced", plan.Delete: "deleted", plan.Orphan: "orphaned"}

// chain tells how the edit that began it leads to the change that a resource follows.
func (r *report) chain(of, follows *plan.Change) string {
	var links []string
	for c := follows; c != nil; {
		if len(links) == longestChain {
			links = append(links, "…")
			break
		}
		name := r.name(c.Place)
		if keyOf(c.Place).stack != keyOf(of.Place).stack {
			name = r.title(c.Place)
		}
		links = append(links, name+" is "+cmp.Or(participles[c.Action], "changed"))
		if len(c.Causes) == 0 {
			break
		}
		cause := strongest(c.Causes)
		if c = cause.Follows; c == nil {
			links = append(links, cause.Property+" changes")
		}
	}
	slices.Reverse(links)
	return strings.Join(links, ", so ")
}
