package report

import (
	"slices"
	"strconv"

	"github.com/cairn-cdk/cairn/internal/diff"
)

// An edit is one difference, ready to show. An absent value is "".
type edit struct {
	Path   string `json:"path"`
	Before string `json:"before"`
	After  string `json:"after"`
	// Note explains a difference that the two values do not show.
	Note     string `json:"note"`
	Replaces bool   `json:"replaces"`
}

// A comparer finds the edits between the values of two templates.
type comparer struct{ before, after speller }

func (c comparer) compare(path string, before, after any, secret bool) []edit {
	if diff.Equal(before, after) {
		return nil
	}
	if edits := c.compareParts(path, before, after, secret); len(edits) > 0 {
		return edits
	}
	e := edit{Path: path, Before: c.before.show(before, secret), After: c.after.show(after, secret)}
	if e.Before == e.After { // Two resources can have one construct path.
		byID := speller{refer: func(id string) string { return id }, secrets: c.after.secrets}
		e.Before, e.After = byID.show(before, secret), byID.show(after, secret)
	}
	if e.Before == e.After {
		e.Note = "differs in a secret, or only in how it is written"
		if secret {
			e.Note = "changes"
		}
	}
	return []edit{e}
}

// compareParts gives nil for values that are best shown whole.
func (c comparer) compareParts(path string, before, after any, secret bool) []edit {
	_, wasList := before.([]any)
	_, isList := after.([]any)
	a, b := plainObject(before), plainObject(after)
	ifA, ifB := items(object(before)["Fn::If"]), items(object(after)["Fn::If"])
	switch {
	case secret:
		return nil
	case (a != nil || before == nil) && (b != nil || after == nil):
		return c.compareObjects(path, a, b)
	case wasList || isList:
		return c.compareLists(path, items(before), items(after))
	case len(ifA) == 3 && len(ifB) == 3 && diff.Equal(ifA[0], ifB[0]):
		condition := c.after.spell(ifB[0])
		return append(c.compare(path+"(if "+condition+")", ifA[1], ifB[1], false), c.compare(path+"(unless "+condition+")", ifA[2], ifB[2], false)...)
	}
	if a, b = c.before.document(before), c.after.document(after); a != nil && b != nil {
		return c.compareObjects(path, a, b)
	}
	return nil
}

func (c comparer) compareObjects(path string, before, after map[string]any) []edit {
	var edits []edit
	for _, key := range keysOfBoth(before, after) {
		secret := c.after.secrets.isMember(before, key) || c.after.secrets.isMember(after, key)
		edits = append(edits, c.compare(path+"."+key, before[key], after[key], secret)...)
	}
	return edits
}

// compareLists aligns items, so that one insertion is one edit.
func (c comparer) compareLists(path string, before, after []any) []edit {
	gone, come := unmatched(before, after), unmatched(after, before)
	if len(gone)+len(come) == 0 && len(after) > 1 {
		return []edit{{Path: path, Before: c.before.show(before, false), After: c.after.show(after, false), Note: "order changes"}}
	}
	var edits []edit
	isSecret := c.after.secrets.isItem
	onlyPair := len(gone) == 1 && len(come) == 1
	for _, j := range come {
		label := c.after.label(path, after, j)
		k := slices.IndexFunc(gone[:min(len(gone), alignmentWindow)], func(i int) bool { return sameItem(before[i], after[j], onlyPair) })
		if k < 0 {
			edits = append(edits, edit{Path: label, After: c.after.show(after[j], isSecret(after, j))})
			continue
		}
		edits = append(edits, c.compare(label, before[gone[k]], after[j], isSecret(before, gone[k]) || isSecret(after, j))...)
		gone = slices.Delete(gone, k, k+1)
	}
	return append(each(gone, func(i int) edit {
		return edit{Path: c.before.label(path, before, i), Before: c.before.show(before[i], isSecret(before, i))}
	}), edits...)
}

// alignmentWindow bounds the search for an item's earlier self.
const alignmentWindow = 100

// unmatched gives the indexes of the items that other lacks.
func unmatched(list, other []any) []int {
	available := map[string]int{}
	for _, item := range other {
		available[canonical(item)]++
	}
	var indexes []int
	for i, item := range list {
		key := canonical(item)
		if available[key]--; available[key] < 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// sameItem tells whether b is a, edited: they have one name, or failing names, most members in common.
func sameItem(a, b any, onlyPair bool) bool {
	if nameA, nameB := itemName(a), itemName(b); nameA != "" || nameB != "" {
		return nameA == nameB
	}
	equal := 0
	for key, member := range object(a) {
		if diff.Equal(member, object(b)[key]) {
			equal++
		}
	}
	return onlyPair || 2*equal > max(len(object(a)), len(object(b)))
}

func itemName(item any) string {
	for _, key := range []string{"Name", "Key", "Sid", "Id", "IndexName", "AttributeName", "PolicyName", "PathPattern", "HeaderName", "OptionName"} {
		if name, ok := object(item)[key].(string); ok {
			return name
		}
	}
	return ""
}

func (s speller) label(path string, list []any, i int) string {
	if name := itemName(list[i]); name != "" {
		return path + "[" + s.show(name, false) + "]"
	}
	return path + "[" + strconv.Itoa(i) + "]"
}
