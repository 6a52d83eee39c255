package events

import (
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
)

// A field is its path between two characters that JSON and %q leave alone.
const fieldOpen, fieldClose = "⟦", "⟧"

// The fields that every event has. See [EventFieldFromPath].
const (
	EventFieldEventID    = fieldOpen + "$.id" + fieldClose
	EventFieldDetailType = fieldOpen + "$.detail-type" + fieldClose
	EventFieldSource     = fieldOpen + "$.source" + fieldClose
	EventFieldAccount    = fieldOpen + "$.account" + fieldClose
	EventFieldTime       = fieldOpen + "$.time" + fieldClose
	EventFieldRegion     = fieldOpen + "$.region" + fieldClose
)

// EventFieldFromPath returns a placeholder for a part of the event, such as "$.detail.id".
// Within a [RuleTargetInput], alone or joined to other text, EventBridge fills it in. In
// a target's other props it stands for its path. It has no meaning outside a target.
func EventFieldFromPath(path string) string { return fieldOpen + path + fieldClose }

// replaceFields puts what replace gives for its path in the place of each field. If
// bare, the quotes around a field that is a whole JSON string go with it.
func replaceFields(text string, bare bool, replace func(path string) string) string {
	var out strings.Builder
	for {
		start := strings.Index(text, fieldOpen+"$")
		if start < 0 {
			break
		}
		path, after, closed := strings.Cut(text[start+len(fieldOpen):], fieldClose)
		if !closed {
			break
		}
		before := text[:start]
		if bare && strings.HasSuffix(before, `"`) && !strings.HasSuffix(before, `\"`) && strings.HasPrefix(after, `"`) {
			before, after = before[:len(before)-1], after[1:]
		}
		out.WriteString(before)
		out.WriteString(replace(path))
		text = after
	}
	return out.String() + text
}

// fieldsAsPaths is for the props in which EventBridge itself reads a path.
func fieldsAsPaths(text string) string {
	return replaceFields(text, false, func(path string) string { return path })
}

// mapStrings copies a resolved value, changing its strings.
func mapStrings(value any, change func(string) string) any {
	switch v := value.(type) {
	case string:
		return change(v)
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = mapStrings(item, change)
		}
		return list
	case cdk.Object:
		object := make(cdk.Object, len(v))
		for i, f := range v {
			object[i] = cdk.Field{Key: f.Key, Value: mapStrings(f.Value, change)}
		}
		return object
	}
	return value
}
