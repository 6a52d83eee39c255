package plan

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

// draft is a temporary template in the making. It is made of what templates say, never
// of what they evaluate to, since a rehearsal makes its values up.
type draft map[string]any

// entry is a member of a section of a template.
type entry struct{ section, id string }

var (
	subVariable  = regexp.MustCompile(`\$\{([^!}][^}]*)\}`)
	unlockedRead = regexp.MustCompile(`GetStackOutput|\{\{resolve:`)
)

func draftOf(t *template.Template) draft { return draftObject(copyTree(t.Root)) }

// nest puts into d, the draft of parent, those of its nested stacks, and has edit change each.
func (d draft) nest(s *deploy.Stack, parent *Stack, among []*Stack, edit func(*Stack, draft)) draft {
	for _, child := range among {
		resource := draftObject(d.section("Resources")[child.ParentLogicalID])
		// The app's nested templates say where others can be published.
		if child.Parent == parent && child.Template != nil && len(child.Template.Resources) > 0 && resource != nil && len(s.NestedBodies()) > 0 {
			resource[deploy.InlineTemplate] = map[string]any(draftOf(child.Template).nest(s, child, among, edit))
		}
	}
	edit(parent, d)
	return d
}

func copyTree(value any) any {
	return rewriteTree(value, func(map[string]any) any { return nil })
}

// rewriteTree copies a value. Where replace returns something, that stands for the object.
func rewriteTree(value any, replace func(map[string]any) any) any {
	switch value := value.(type) {
	case map[string]any:
		if other := replace(value); other != nil {
			return other
		}
		object := make(map[string]any, len(value))
		for key, member := range value {
			object[key] = rewriteTree(member, replace)
		}
		return object
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = rewriteTree(item, replace)
		}
		return list
	}
	return value
}

func draftObject(value any) map[string]any {
	object, _ := value.(map[string]any)
	return object
}

// draftList takes a lone value for a list of one, as DependsOn does.
func draftList(value any) []any {
	if list, ok := value.([]any); ok || value == nil {
		return list
	}
	return []any{value}
}

func (d draft) section(name string) map[string]any { return draftObject(d[name]) }

func (d draft) ids(section string) []string { return slices.Sorted(maps.Keys(d.section(section))) }

func (d draft) at(e entry) any { return d.section(e.section)[e.id] }

func (d draft) put(e entry, value any) {
	if d.section(e.section) == nil {
		d[e.section] = map[string]any{}
	}
	d.section(e.section)[e.id] = value
}

// borrow copies from another template what value refers to and d lacks, and so on.
func (d draft) borrow(from draft, value any) {
	for _, e := range mentions(value) {
		if needed := from.at(e); needed != nil && d.at(e) == nil {
			d.put(e, needed)
			d.borrow(from, needed)
		}
	}
}

// mentions returns the entries that a part of a template may refer to.
func mentions(value any) []entry {
	var found []entry
	add := func(name any, sections ...string) {
		text, _ := name.(string)
		id, _, _ := strings.Cut(text, ".")
		for _, section := range sections {
			found = append(found, entry{section, id})
		}
	}
	rewriteTree(value, func(object map[string]any) any {
		for key, argument := range object {
			arguments := draftList(argument)
			if len(arguments) == 0 {
				continue
			}
			switch key {
			case "Ref", "Fn::GetAtt":
				add(arguments[0], "Resources", "Parameters")
			case "Condition", "Fn::If":
				add(arguments[0], "Conditions")
			case "Fn::FindInMap":
				add(arguments[0], "Mappings")
			case "DependsOn":
				for _, id := range arguments {
					add(id, "Resources")
				}
			case "Fn::Sub":
				text, _ := arguments[0].(string)
				for _, match := range subVariable.FindAllStringSubmatch(text, -1) {
					add(match[1], "Resources", "Parameters")
				}
			}
		}
		return nil
	})
	return found
}

func mentionsAny(value any, resources map[string]bool) bool {
	return slices.ContainsFunc(mentions(value), func(e entry) bool { return e.section == "Resources" && resources[e.id] })
}

// spelledBy returns the one of names that an expression can evaluate to, or "".
func spelledBy(expression any, names []string) string {
	pattern, err := regexp.Compile("^" + namePattern(expression) + "$")
	if err != nil {
		return ""
	}
	matches := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !pattern.MatchString(name) })
	if len(matches) != 1 {
		return ""
	}
	return matches[0]
}

func namePattern(expression any) string {
	if text, ok := template.Text(expression); ok {
		return regexp.QuoteMeta(text)
	}
	var parts []string
	if sub := draftList(draftObject(expression)["Fn::Sub"]); len(sub) > 0 {
		text, _ := sub[0].(string)
		for _, part := range subVariable.Split(text, -1) {
			parts = append(parts, regexp.QuoteMeta(part))
		}
		return strings.Join(parts, ".*")
	}
	if join := draftList(draftObject(expression)["Fn::Join"]); len(join) == 2 {
		for _, part := range draftList(join[1]) {
			parts = append(parts, namePattern(part))
		}
		return strings.Join(parts, namePattern(join[0]))
	}
	return ".*"
}

// stepMark is an output of every temporary template. CloudFormation refuses an update that
// changes no value, and would then keep the old imports; with the mark, both deploying the
// template and leaving it are changes.
const stepMark = "CairnStagedStep"

func (d draft) mark() {
	for _, resource := range d.section("Resources") {
		if nested := draftObject(draftObject(resource)[deploy.InlineTemplate]); nested != nil {
			draft(nested).mark()
		}
	}
	mark := map[string]any{}
	d.put(entry{"Outputs", stepMark}, mark)
	mark["Value"] = fmt.Sprintf("temporary template %.6x", sha256.Sum256([]byte(intrinsic.JSON(map[string]any(d)))))
}

func (d draft) encode() ([]byte, error) {
	d.mark()
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(d)
	return body.Bytes(), err
}
