package events

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

// RuleTargetInput is what a target receives. The zero value is the whole event.
// Text and objects may hold tokens, and fields of the event: see [EventFieldFromPath].
type RuleTargetInput struct {
	path string
	// lines are JSON values, written one to a line.
	lines    []any
	isObject bool
}

// RuleTargetInputFromEventPath passes a part of the event, such as "$.detail".
func RuleTargetInputFromEventPath(path string) RuleTargetInput { return RuleTargetInput{path: path} }

// RuleTargetInputFromText passes text, as a JSON string.
func RuleTargetInputFromText(text string) RuleTargetInput { return RuleTargetInput{lines: []any{text}} }

// RuleTargetInputFromMultilineText passes each line as a JSON string of its own, which suits e-mail.
func RuleTargetInputFromMultilineText(text string) RuleTargetInput {
	return RuleTargetInput{lines: l2.Map(strings.Split(text, "\n"), func(line string) any { return line })}
}

// RuleTargetInputFromObject passes a JSON value. A [cdk.Object] and a struct keep the
// order of their keys; those of a map are sorted.
func RuleTargetInputFromObject(value any) RuleTargetInput {
	return RuleTargetInput{lines: []any{value}, isObject: true}
}

// IsZero reports whether the input is the whole event.
func (in RuleTargetInput) IsZero() bool { return in.path == "" && in.lines == nil }

func (in RuleTargetInput) applyTo(r *Rule, target *cfnevents.Rule_Target) {
	if target.InputPath = fieldsAsPaths(in.path); in.lines == nil {
		return
	}
	stack := cdk.StackOf(r)
	text := strings.Join(l2.Map(in.lines, stack.ToJSONString), "\n")

	// A first pass collects the fields, since they decide which property is written.
	t := &inputTemplate{text: text, bare: in.isObject, keys: map[string]string{}, paths: map[string]string{}}
	t.fill(stack.Resolve(text))
	if len(t.paths) == 0 {
		target.Input = text
		return
	}
	target.InputTransformer = &cfnevents.Rule_InputTransformer{InputPathsMap: t.paths, InputTemplate: cdk.AsString(r, t)}
}

// inputTemplate is JSON text whose fields become placeholders such as <detail-id>.
type inputTemplate struct {
	text string
	bare bool
	// keys holds the placeholders by path, and paths the reverse.
	keys, paths map[string]string
}

func (t *inputTemplate) Resolve(ctx *cdk.ResolveContext) any { return t.fill(ctx.Resolve(t.text)) }

func (t *inputTemplate) fill(resolved any) any {
	return mapStrings(resolved, func(text string) string {
		return replaceFields(text, t.bare, func(path string) string { return "<" + t.keyOf(path) + ">" })
	})
}

func (t *inputTemplate) keyOf(escapedPath string) string {
	var path string
	if json.Unmarshal([]byte(`"`+escapedPath+`"`), &path) != nil {
		path = escapedPath
	}
	if key, ok := t.keys[path]; ok {
		return key
	}
	key := strings.Map(func(c rune) rune {
		if isKeyCharacter(c) {
			return c
		}
		return '-'
	}, strings.TrimLeftFunc(path, func(c rune) bool { return !isKeyCharacter(c) }))
	for n := len(t.keys) + 1; key == "" || t.paths[key] != ""; n++ {
		key = "f" + strconv.Itoa(n)
	}
	t.keys[path], t.paths[key] = key, path
	return key
}

func isKeyCharacter(c rune) bool {
	return c == '_' || c == '-' || '0' <= c && c <= '9' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
