package plan

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

const (
	globalIndexes = "GlobalSecondaryIndexes"
	// maxGlobalIndexes is DynamoDB's default quota for a table.
	maxGlobalIndexes = 20
)

// changeOneIndex creates or deletes one global index of each refused table. Indexes are
// created under the deployed template, so that new code finds them all, and deleted under
// the app's, so that old code is gone by then.
func (r *route) changeOneIndex(s *deploy.Stack, causes []Finding) *route {
	now := r.deployed(s)
	if now == nil {
		return nil
	}
	before, after := stacksByKey(r.stacks), stacksByKey(r.plan.After)
	actions, onlyDeletions := map[string]bool{}, true
	edit := func(member *Stack, d draft) {
		key := stackKey{member.Environment, member.Name}
		if before[key] == nil || after[key] == nil {
			return
		}
		old, app := draftOf(before[key].Template), draftOf(after[key].Template)
		for _, cause := range causes {
			id := cause.LogicalID
			from, to := old.table(id), app.table(id)
			if cause.Stack != member.Name || from == nil || to == nil {
				continue
			}
			name, creates := nextIndex(from, to)
			if name == "" {
				continue
			}
			d.table(id).setIndexes(from, to, name, creates)
			d.borrow(app, map[string]any(d.table(id)))
			d.borrow(old, map[string]any(d.table(id)))
			verb := "delete"
			if creates {
				verb = "create"
			}
			actions[fmt.Sprintf("%s the index %s of %s", verb, name, cause.label())] = true
			onlyDeletions = onlyDeletions && to.indexShape(name) == nil
		}
	}
	app, _ := r.appWithExports(s)
	drafts := []draft{draftOf(now.Template).nest(s, now, r.stacks, edit), app.nest(s, r.wanted[s], r.plan.After, edit)}
	if len(actions) == 0 {
		return nil
	}
	if onlyDeletions {
		slices.Reverse(drafts)
	}
	purpose := "Change one index at a time: " + strings.Join(slices.Sorted(maps.Keys(actions)), "; ") + "."
	for _, d := range drafts {
		if longer := r.detour(s, d, behind, purpose); longer != nil {
			return longer
		}
	}
	return nil
}

// tableDraft is the properties of a DynamoDB table.
type tableDraft map[string]any

func (d draft) table(id string) tableDraft {
	resource := draftObject(d.section("Resources")[id])
	if kind, _ := resource["Type"].(string); kind != "AWS::DynamoDB::Table" && kind != "AWS::DynamoDB::GlobalTable" {
		return nil
	}
	return draftObject(resource["Properties"])
}

func itemNamed(list any, key string, name any) map[string]any {
	for _, item := range draftList(list) {
		if object := draftObject(item); reflect.DeepEqual(object[key], name) {
			return object
		}
	}
	return nil
}

// nextIndex picks the index to create or delete, or "". One whose keys or projection
// change is deleted, and is then missing.
func nextIndex(from, to tableDraft) (name string, creates bool) {
	var missing, altered, surplus []string
	for _, name := range to.indexNames() {
		if from.indexShape(name) == nil {
			missing = append(missing, name)
		} else if !reflect.DeepEqual(from.indexShape(name), to.indexShape(name)) {
			altered = append(altered, name)
		}
	}
	for _, name := range from.indexNames() {
		if to.indexShape(name) == nil {
			surplus = append(surplus, name)
		}
	}
	if len(missing) > 0 && len(from.indexNames()) < maxGlobalIndexes {
		return missing[0], true
	}
	if doomed := slices.Concat(altered, surplus); len(doomed) > 0 {
		return doomed[0], false
	}
	if len(missing) > 0 {
		return missing[0], true
	}
	return "", false
}

func (t tableDraft) indexNames() []string {
	var names []string
	for _, index := range draftList(t[globalIndexes]) {
		if name, ok := draftObject(index)["IndexName"].(string); ok {
			names = append(names, name)
		}
	}
	return names
}

// indexShape returns what cannot be updated in an index, or nil if there is no such index.
func (t tableDraft) indexShape(name string) []any {
	index := itemNamed(t[globalIndexes], "IndexName", name)
	if index == nil {
		return nil
	}
	projection, projected := draftObject(index["Projection"]), map[string]bool{}
	for _, attribute := range draftList(projection["NonKeyAttributes"]) {
		projected[fmt.Sprint(attribute)] = true
	}
	shape := []any{index["KeySchema"], projection["ProjectionType"], projected}
	for _, key := range draftList(index["KeySchema"]) {
		shape = append(shape, itemNamed(t["AttributeDefinitions"], "AttributeName", draftObject(key)["AttributeName"]))
	}
	return shape
}

// setIndexes gives t the indexes of from, with the named one of to or without it.
func (t tableDraft) setIndexes(from, to tableDraft, name string, creates bool) {
	set := func(owner, from, to map[string]any) {
		indexes := slices.DeleteFunc(draftList(copyTree(draftList(from[globalIndexes]))), func(index any) bool {
			return draftObject(index)["IndexName"] == any(name)
		})
		if index := itemNamed(to[globalIndexes], "IndexName", name); creates && index != nil {
			indexes = append(indexes, copyTree(index))
		}
		if owner[globalIndexes] = indexes; len(indexes) == 0 {
			delete(owner, globalIndexes)
		}
	}
	set(t, from, to)
	// Each replica of a global table has settings for the indexes.
	for _, item := range draftList(t["Replicas"]) {
		if replica := draftObject(item); replica["Region"] != nil {
			set(replica, itemNamed(from["Replicas"], "Region", replica["Region"]), itemNamed(to["Replicas"], "Region", replica["Region"]))
		}
	}
	// DynamoDB wants a definition for each attribute of a key, and for no other.
	var definitions []any
	known := slices.Concat(draftList(from["AttributeDefinitions"]), draftList(to["AttributeDefinitions"]))
	for _, keyed := range slices.Concat([]any{map[string]any(t)}, draftList(t["LocalSecondaryIndexes"]), draftList(t[globalIndexes])) {
		for _, key := range draftList(draftObject(keyed)["KeySchema"]) {
			attribute := draftObject(key)["AttributeName"]
			if itemNamed(definitions, "AttributeName", attribute) == nil {
				definitions = append(definitions, itemNamed(known, "AttributeName", attribute))
			}
		}
	}
	t["AttributeDefinitions"] = definitions
}
