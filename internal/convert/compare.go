package convert

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/schema"
	"github.com/cairn-cdk/cairn/internal/template"
)

// Compare returns the differences between two templates that CloudFormation would
// see, each with its path. Spelling does not count: JSON or YAML, "80" or 80, the
// order of tags and of DependsOn, how an Fn::Join is cut up, or the CDK's path metadata.
func Compare(want, got []byte) []string {
	var roots [2]any
	for i, text := range [][]byte{want, got} {
		document, err := template.ParseDocument(text)
		if err != nil {
			return []string{fmt.Sprintf("the %s template cannot be read: %v", [...]string{"original", "new"}[i], err)}
		}
		roots[i] = normalTemplate(document.Value)
	}
	return differences("", roots[0], roots[1])
}

func normalTemplate(value any) any {
	root, ok := normal(value).(map[string]any)
	if !ok {
		return value
	}
	if name, ok := root["Transform"].(string); ok {
		root["Transform"] = []any{name}
	}
	for _, r := range object(root["Resources"]) {
		normalResource(object(r))
	}
	for _, p := range object(root["Parameters"]) {
		maps.DeleteFunc(object(p), func(key string, v any) bool { return v == nil || key == "NoEcho" && sameBool(v, "false") })
	}
	maps.DeleteFunc(root, func(_ string, v any) bool { return isEmpty(v) })
	return root
}

func normalResource(r map[string]any) {
	delete(object(r["Metadata"]), "aws:cdk:path")
	if names := dependencies(r["DependsOn"]); names != nil {
		r["DependsOn"] = slices.Compact(slices.Sorted(slices.Values(names)))
	}
	typeName, _ := r["Type"].(string)
	if facts, ok := schema.Lookup(typeName); ok && facts.TagProperty != "" {
		properties := object(r["Properties"])
		if tags, ok := properties[facts.TagProperty].([]any); ok {
			slices.SortStableFunc(tags, func(a, b any) int { return strings.Compare(compact(a), compact(b)) })
		}
	}
	maps.DeleteFunc(r, func(_ string, v any) bool { return isEmpty(v) })
}

// normal returns a copy of value with scalars as text and functions in one spelling.
func normal(value any) any {
	switch v := value.(type) {
	case nil, goCode:
		return value
	case []any:
		items := make([]any, len(v))
		for i, item := range v {
			items[i] = normal(item)
		}
		return items
	case map[string]any:
		members := make(map[string]any, len(v))
		for key, member := range v {
			members[key] = normal(member)
		}
		switch name, argument := intrinsic(members); name {
		case "Fn::GetAtt":
			members[name] = getAttArguments(argument)
		case "Fn::Join":
			if delimiter, parts, ok := joinArguments(argument); ok && len(parts) > 0 {
				if parts = flatJoin(delimiter, parts); len(parts) == 1 {
					return parts[0]
				}
				members[name] = []any{delimiter, parts}
			}
		}
		return members
	}
	text, _ := template.Text(value)
	return text
}

// flatJoin runs neighbouring text together, and splices in joins with the same delimiter.
func flatJoin(delimiter string, parts []any) []any {
	var flat []any
	for _, part := range parts {
		pieces := []any{part}
		if name, argument := intrinsic(part); name == "Fn::Join" {
			if inner, items, ok := joinArguments(argument); ok && inner == delimiter && len(items) > 0 {
				pieces = flatJoin(delimiter, items)
			}
		}
		for _, piece := range pieces {
			if right, ok := piece.(string); ok && len(flat) > 0 {
				if left, ok := flat[len(flat)-1].(string); ok {
					flat[len(flat)-1] = left + delimiter + right
					continue
				}
			}
			flat = append(flat, piece)
		}
	}
	return flat
}

func differences(path string, want, got any) []string {
	var found []string
	wantObject, gotObject := object(want), object(got)
	wantList, _ := want.([]any)
	gotList, _ := got.([]any)
	switch {
	case wantObject != nil && gotObject != nil:
		all := maps.Clone(wantObject)
		maps.Copy(all, gotObject)
		for _, key := range slices.Sorted(maps.Keys(all)) {
			at := strings.TrimPrefix(path+"."+printable(key), ".")
			if _, ok := gotObject[key]; !ok {
				found = append(found, at+" is missing")
			} else if _, ok := wantObject[key]; !ok {
				found = append(found, at+" was added")
			} else {
				found = append(found, differences(at, wantObject[key], gotObject[key])...)
			}
		}
	case len(wantList) > 0 && len(wantList) == len(gotList):
		for i := range wantList {
			found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), wantList[i], gotList[i])...)
		}
	case compact(want) != compact(got) && !sameBool(want, got):
		found = append(found, fmt.Sprintf("%s is %.120s, and was %.120s", path, compact(got), compact(want)))
	}
	return found
}

// sameBool reports whether both are text for true, or both for false, in whatever case.
func sameBool(a, b any) bool {
	left, _ := a.(string)
	right, _ := b.(string)
	_, isBool := asBool(left)
	return isBool && strings.EqualFold(left, right)
}

func compact(value any) string {
	text, _ := json.Marshal(value) // a parsed document always encodes
	return string(text)
}
