package report

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/template"
)

// A speller writes the values of one template, with functions as ${…}.
type speller struct {
	// refer gives the name by which to call a logical ID.
	refer   func(logicalID string) string
	secrets *secrets
}

// speller calls the resources of a stack, which may be nil, by their construct paths.
func (r *report) speller(s *plan.Stack) speller {
	return speller{secrets: r.secrets, refer: func(id string) string {
		if s == nil || s.Resources[id] == nil {
			return id
		}
		return r.name(s.Resources[id].Place)
	}}
}

// show writes a value for people, and "" for an absent one. Of a secret, only a reference shows.
func (s speller) show(value any, secret bool) string {
	text := s.spell(value)
	name, _ := intrinsic(value)
	isReference := name == "Ref" || name == "Fn::GetAtt" || name == "Fn::ImportValue"
	switch {
	case value == nil:
		return ""
	case secret && !isReference && (strings.Contains(text, "Fn::") || !harmless.MatchString(text)):
		return mask
	case text == "":
		return `""`
	}
	return s.secrets.scrub(text)
}

// spell is show without the scrubbing of text.
func (s speller) spell(value any) string {
	if name, argument := intrinsic(value); name != "" {
		return s.call(name, argument)
	}
	switch v := value.(type) {
	case map[string]any:
		return "{" + strings.Join(each(slices.Sorted(maps.Keys(v)), func(key string) string {
			if s.secrets.isMember(v, key) {
				return key + ": " + s.show(v[key], true)
			}
			return key + ": " + s.spell(v[key])
		}), ", ") + "}"
	case []any:
		texts := each(v, s.spell)
		for i := range v {
			if s.secrets.isItem(v, i) {
				texts[i] = mask
			}
		}
		return "[" + strings.Join(texts, ", ") + "]"
	}
	text, _ := template.Text(value)
	return text
}

func (s speller) call(name string, argument any) string {
	arguments := items(argument)
	first, isText := at(arguments, 0).(string)
	parts, hasParts := at(arguments, 1).([]any)
	switch {
	case name == "Ref" && isText:
		return "${" + s.refer(first) + "}"
	case name == "Fn::GetAtt" && isText:
		return s.attribute(strings.Join(each(arguments, s.spell), "."))
	case name == "Fn::Join" && isText && hasParts:
		return strings.Join(each(parts, s.spell), first)
	case name == "Fn::Sub" && isText:
		return variable.ReplaceAllStringFunc(first, func(match string) string {
			name, own := match[2:len(match)-1], object(at(arguments, 1))
			if own[name] != nil {
				return s.show(own[name], s.secrets.isName(name))
			}
			return s.attribute(name)
		})
	case name == "Fn::ImportValue":
		return "${import " + s.spell(argument) + "}"
	case name == "Fn::GetStackOutput" && object(argument)["OutputName"] != nil:
		where := object(argument)
		return "${output " + strings.TrimSpace(s.spell(where["StackName"])+"."+s.spell(where["OutputName"])+" "+s.spell(where["Region"])) + "}"
	case (name == "Fn::If" || name == "Fn::FindInMap") && isText:
		arguments = append([]any{s.refer(first)}, arguments[1:]...)
	}
	return "${" + name + "(" + strings.Join(each(arguments, s.spell), ", ") + ")}"
}

func (s speller) attribute(dotted string) string {
	id, _, _ := strings.Cut(dotted, ".")
	return "${" + s.refer(id) + dotted[len(id):] + "}"
}

// document reads a value that is a JSON object in a string, or gives nil.
func (s speller) document(value any) map[string]any {
	name, _ := intrinsic(value)
	if _, isText := value.(string); !isText && name != "Fn::Join" && name != "Fn::Sub" {
		return nil
	}
	text := strings.TrimSpace(s.spell(value))
	if !strings.HasPrefix(text, "{") {
		return nil
	}
	parsed, err := template.ParseDocument([]byte(text))
	if err != nil || parsed.YAML {
		return nil
	}
	return object(parsed.Value)
}

// intrinsic gives the function that a value calls, or "".
func intrinsic(value any) (name string, argument any) {
	if call := object(value); len(call) == 1 {
		for name, argument := range call {
			if name == "Ref" || strings.HasPrefix(name, "Fn::") {
				return name, argument
			}
		}
	}
	return "", nil
}

func object(value any) map[string]any {
	o, _ := value.(map[string]any)
	return o
}

// plainObject is object, but nil for a function call.
func plainObject(value any) map[string]any {
	if name, _ := intrinsic(value); name != "" {
		return nil
	}
	return object(value)
}

// items reads a value that may be one item or a list of them.
func items(value any) []any {
	if list, isList := value.([]any); isList || value == nil {
		return list
	}
	return []any{value}
}

func at(list []any, i int) any {
	if i < 0 || i >= len(list) {
		return nil
	}
	return list[i]
}

func written(r *plan.Resource) map[string]any {
	if r == nil {
		return nil
	}
	return r.Written
}

func properties(r *plan.Resource) map[string]any { return object(written(r)["Properties"]) }

// canonical gives equal values the same text.
func canonical(value any) string {
	text, _ := json.Marshal(value) //nolint:errchkjson // The value was parsed from a template.
	return string(text)
}

func keysOfBoth(a, b map[string]any) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}
