package convert

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/template"
)

// writeNested writes the file of a nested stack, and returns the name of its function.
func (g *generator) writeNested(s *Stack, entry map[string]any) (string, error) {
	function, fileName := g.names.claimStack(cmp.Or(s.label, s.ID))
	w := newWriter(s.edited, g.names)
	w.printf("func %s(scope cdk.Scope, id string, props cdk.NestedStackProps) *cdk.Stack {\n", function)
	w.printf("stack := cdk.NewNestedStack(scope, id, props)\n")
	// NestedStackProps lacks some of these fields, and a stack has a setter for each.
	for _, prop := range w.stackProps() {
		field, value, _ := strings.Cut(prop, ": ")
		w.printf("stack.Set%s(%s)\n", field, value)
	}
	for _, policy := range []string{"DeletionPolicy", "UpdateReplacePolicy"} {
		if entry[policy] == nil {
			w.printf("stack.NestedResource().Options.%s = \"\"\n", policy)
		}
	}
	tags := plainTags(object(entry["Properties"])["Tags"])
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		w.printf("stack.AddStackTag(%s, %s)\n", quote(key), quote(tags[key]))
	}
	return function, g.finishStack(w, s, fileName)
}

// nestedResource returns an expression that calls a nested stack's function, and gives its resource.
func (w *writer) nestedResource(function, id string, properties map[string]any) string {
	var props, overrides []string
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		value := properties[name]
		text, _ := template.Text(value)
		minutes, _ := strconv.Atoi(text)
		list, isList := value.([]any)
		switch given := object(value); {
		case name == "TemplateURL", isEmpty(value), name == "Tags" && plainTags(value) != nil:
		case name == "Parameters" && given != nil && !isCall(value):
			var items []string
			for _, key := range slices.Sorted(maps.Keys(given)) {
				items = append(items, quote(key)+": "+w.text(given[key]))
			}
			props = append(props, "Parameters: "+composite("map[string]string", items))
		case name == "TimeoutInMinutes" && minutes > 0:
			props = append(props, fmt.Sprintf("Timeout: %d * %s.Minute", minutes, w.use("time")))
		case name == "NotificationARNs" && isList:
			var items []string
			for _, item := range list {
				items = append(items, w.text(item))
			}
			props = append(props, "NotificationARNs: "+composite("[]string", items))
		default:
			path := strings.NewReplacer(`\`, `\\`, ".", `\.`).Replace(name)
			overrides = append(overrides, fmt.Sprintf("r.AddPropertyOverride(%s, %s)\n", quote(path), w.json(value)))
		}
	}
	resource := fmt.Sprintf("%s(stack, %s, %s).NestedResource()", function, quote(id), composite("cdk.NestedStackProps", props))
	if overrides == nil {
		return resource
	}
	return fmt.Sprintf("func(r *cdk.Resource) *cdk.Resource {\n%sreturn r\n}(%s)", strings.Join(overrides, ""), resource)
}

// plainTags returns a list of tags that are all text, or else nil.
func plainTags(value any) map[string]string {
	list, _ := value.([]any)
	tags := map[string]string{}
	for _, item := range list {
		key, _ := object(item)["Key"].(string)
		if text, _ := object(item)["Value"].(string); key != "" && text != "" {
			tags[key] = text
		}
	}
	if len(tags) == 0 || len(tags) != len(list) {
		return nil
	}
	return tags
}
