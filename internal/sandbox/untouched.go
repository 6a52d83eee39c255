package sandbox

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/tailscale/hujson"
)

// keepUntouched gives the changed template the key order of the original, and its spelling of equal
// values. JavaScript keeps neither: it moves keys that are numbers, and rounds long numbers.
func keepUntouched(original, changed json.RawMessage) (json.RawMessage, error) {
	before, err := hujson.Parse(bytes.Clone(original))
	if err != nil {
		return nil, err
	}
	after, err := hujson.Parse(changed)
	if err != nil {
		return nil, err
	}
	restore(before, &after)
	after.Minimize()
	return after.Pack(), nil
}

func restore(before hujson.Value, after *hujson.Value) {
	switch now := after.Value.(type) {
	case hujson.Literal:
		if old, ok := before.Value.(hujson.Literal); ok && old.Kind() == now.Kind() &&
			(old.Kind() == '0' && old.Float() == now.Float() || old.Kind() == '"' && old.String() == now.String()) {
			after.Value = old
		}
	case *hujson.Array:
		if old, ok := before.Value.(*hujson.Array); ok {
			for i := range min(len(old.Elements), len(now.Elements)) {
				restore(old.Elements[i], &now.Elements[i])
			}
		}
	case *hujson.Object:
		if old, ok := before.Value.(*hujson.Object); ok {
			restoreMembers(old, now)
		}
	}
}

// restoreMembers puts new keys last.
func restoreMembers(old, now *hujson.Object) {
	name := func(m hujson.ObjectMember) string { return m.Name.Value.(hujson.Literal).String() }
	ranks := map[string]int{} // from 1
	for i, m := range old.Members {
		ranks[name(m)] = i + 1
	}
	for i, m := range now.Members {
		if rank := ranks[name(m)]; rank > 0 {
			now.Members[i].Name = old.Members[rank-1].Name
			restore(old.Members[rank-1].Value, &now.Members[i].Value)
		}
	}
	last := len(old.Members) + 1
	slices.SortStableFunc(now.Members, func(a, b hujson.ObjectMember) int {
		return cmp.Or(ranks[name(a)], last) - cmp.Or(ranks[name(b)], last)
	})
}
