package service

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// values are properties as a rule reads them. What the engine could not know
// reads as no text and no number, so that it trips no rule.
type values map[string]any

func (r *Resource) values() values { return r.Properties }

// unseen tells whether text stands in for a value that only AWS knows.
func unseen(text string) bool {
	return strings.Contains(text, intrinsic.Placeholder) || strings.Contains(text, intrinsic.Unknown) || strings.Contains(text, "{{resolve:")
}

// all returns what is at a path of keys, going through every item of a list.
func (v values) all(path string) (found []any) {
	key, rest, nested := strings.Cut(path, "/")
	items, isList := v[key].([]any)
	if !isList && v[key] != nil {
		items = []any{v[key]}
	}
	if !nested {
		return items
	}
	for _, item := range items {
		object, _ := item.(map[string]any)
		found = append(found, values(object).all(rest)...)
	}
	return found
}

func (v values) has(path string) bool {
	return slices.ContainsFunc(v.all(path), func(item any) bool { return item != "" })
}

// seen tells whether everything at path is known.
func (v values) seen(path string) bool { return !unseen(intrinsic.JSON(v.all(path))) }

func (v values) objects(path string) (objects []values) {
	for _, item := range v.all(path) {
		if object, ok := item.(map[string]any); ok {
			objects = append(objects, object)
		}
	}
	return objects
}

func (v values) texts(path string) (texts []string) {
	for _, item := range v.all(path) {
		if text, _ := item.(string); text != "" && !unseen(text) {
			texts = append(texts, text)
		}
	}
	return texts
}

func (v values) text(path string) string { return cmp.Or(v.texts(path)...) }

// textOr gives the service's default for a property that is left out.
func (v values) textOr(path, otherwise string) string {
	if !v.has(path) {
		return otherwise
	}
	return v.text(path)
}

func (v values) on(path string) bool { return strings.EqualFold(v.text(path), "true") }

// off is not the opposite of on: an unknown value is neither.
func (v values) off(path string) bool { return strings.EqualFold(v.textOr(path, "false"), "false") }

func (v values) number(path string) (int, bool) { return whole(v.text(path)) }

func whole(text string) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// above tells whether both are numbers, and a the greater.
func above(a, b string) bool {
	x, okA := whole(a)
	y, okB := whole(b)
	return okA && okB && x > y
}

// differ tells whether both are known, and unlike.
func differ(a, b string) bool { return a != "" && b != "" && !strings.EqualFold(a, b) }

// setChanged tells whether the texts at path are known to differ, whatever their order.
func setChanged(old, next values, path string) bool {
	a, b := old.texts(path), next.texts(path)
	slices.Sort(a)
	slices.Sort(b)
	return !slices.Equal(a, b) && old.seen(path) && next.seen(path)
}

// by indexes the objects at path by one of their members.
func (v values) by(path, member string) map[string]values {
	index := map[string]values{}
	for _, object := range v.objects(path) {
		if name := object.text(member); name != "" {
			index[name] = object
		}
	}
	return index
}

// repeated returns a text that occurs twice, or "".
func repeated(texts []string) string {
	seen := make(map[string]bool, len(texts))
	for _, text := range texts {
		if seen[text] {
			return text
		}
		seen[text] = true
	}
	return ""
}

// An arn is all empty if its text was no ARN.
type arn struct{ partition, service, region, account, resource string }

func parseARN(text string) arn {
	parts := strings.SplitN(text, ":", 6)
	if len(parts) < 6 || parts[0] != "arn" {
		return arn{}
	}
	return arn{parts[1], parts[2], parts[3], parts[4], parts[5]}
}
