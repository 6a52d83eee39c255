package iam

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// writeStatements drops repeats before it sorts values, as aws-cdk-lib does: statements
// that differ only in order both stay.
func writeStatements(ctx *cdk.ResolveContext, statements []*flatStatement, sorted, assignSids bool) []any {
	all := make([]any, 0, len(statements))
	var seen valueSet[string]
	var text []byte
	for _, s := range statements {
		written := writeStatement(ctx, s)
		if mayRepeat(statements, s) {
			if text = appendJSON(text[:0], written); seen.has(string(text)) {
				continue
			}
			seen.add(string(text))
		}
		if assignSids && s.sid == "" {
			written = written.With("Sid", strconv.Itoa(len(all)))
		}
		if sorted {
			sortStatement(written)
		}
		all = append(all, written)
	}
	return all
}

// mayRepeat saves comparing a statement that no other in a short policy resembles.
func mayRepeat(statements []*flatStatement, s *flatStatement) bool {
	const short = 16
	first := func(s *flatStatement) string {
		if len(s.actions.items) == 0 || cdk.IsUnresolved(s.actions.items[0]) {
			return ""
		}
		return s.actions.items[0]
	}
	own := first(s)
	return len(statements) > short || slices.ContainsFunc(statements, func(other *flatStatement) bool {
		theirs := first(other)
		return other != s && (theirs == own || theirs == "" || own == "")
	})
}

// writeStatement keeps aws-cdk-lib's order of keys, since some logical IDs hash a policy.
func writeStatement(ctx *cdk.ResolveContext, s *flatStatement) cdk.Object {
	written := make(cdk.Object, 0, 4)
	add := func(key string, value any) {
		if value != nil {
			written = append(written, cdk.Field{Key: key, Value: value})
		}
	}
	add("Action", writeValues(ctx, s.actions.items))
	add("NotAction", writeValues(ctx, s.notActions.items))
	if len(s.conditions) > 0 {
		add("Condition", ctx.Resolve(s.conditions))
	}
	add("Effect", string(s.effect))
	add("Principal", writePrincipals(ctx, s.principals.items))
	add("NotPrincipal", writePrincipals(ctx, s.notPrincipals.items))
	add("Resource", writeValues(ctx, s.resources.items))
	add("NotResource", writeValues(ctx, s.notResources.items))
	if s.sid != "" {
		add("Sid", s.sid)
	}
	return written
}

// writeValues writes none as nil, and one without a list around it. As in aws-cdk-lib,
// the list stays if one value is left only because the others resolved to nothing.
func writeValues(ctx *cdk.ResolveContext, values []string) any {
	if len(values) == 0 {
		return nil
	}
	resolved := ctx.Resolve(values)
	if list, ok := resolved.([]any); ok && len(list) <= 1 {
		if len(list) == 0 {
			return nil
		}
		if len(values) == 1 {
			return list[0]
		}
	}
	return resolved
}

func writePrincipals(ctx *cdk.ResolveContext, principals []flatPrincipal) any {
	if len(principals) == 0 {
		return nil
	}
	if principals[0].isStar() {
		return principals[0].Value
	}
	var written cdk.Object
	for _, first := range principals {
		if slices.ContainsFunc(written, func(f cdk.Field) bool { return f.Key == string(first.Kind) }) {
			continue
		}
		var values []string
		for _, p := range principals {
			if p.Kind == first.Kind {
				values = append(values, p.Value)
			}
		}
		written = append(written, cdk.Field{Key: string(first.Kind), Value: writeValues(ctx, values)})
	}
	return written
}

// sortStatement leaves the negated fields as they are, as aws-cdk-lib does.
func sortStatement(statement cdk.Object) {
	for i, field := range statement {
		switch field.Key {
		case "Action", "Resource":
			statement[i].Value = sortValues(field.Value)
		case "Principal":
			kinds, _ := field.Value.(cdk.Object)
			for k := range kinds {
				kinds[k].Value = sortValues(kinds[k].Value)
			}
		}
	}
}

// sortValues orders a list by the JSON text of its values, and drops repeats.
func sortValues(value any) any {
	list, ok := value.([]any)
	if !ok {
		return value
	}
	type keyed struct {
		key   []byte
		value any
	}
	text := make([]byte, 0, 32*len(list))
	items := l2.Map(list, func(value any) keyed {
		start := len(text)
		text = appendJSON(text, value)
		return keyed{text[start:], value}
	})
	slices.SortFunc(items, func(a, b keyed) int { return bytes.Compare(a.key, b.key) })
	if items = slices.CompactFunc(items, func(a, b keyed) bool { return bytes.Equal(a.key, b.key) }); len(items) == 1 {
		return items[0].value
	}
	return l2.Map(items, func(item keyed) any { return item.value })
}

// appendJSON writes a resolved value for comparing. Unlike encoding/json it leaves <, >
// and & alone, which would change the order.
func appendJSON(text []byte, value any) []byte {
	switch value := value.(type) {
	case string:
		if strings.Contains(value, `"`) || strings.Contains(value, `\`) {
			return strconv.AppendQuote(text, value)
		}
		return append(append(append(text, '"'), value...), '"')
	case []any:
		text = append(text, '[')
		for i, item := range value {
			if i > 0 {
				text = append(text, ',')
			}
			text = appendJSON(text, item)
		}
		return append(text, ']')
	case cdk.Object:
		text = append(text, '{')
		for i, field := range value {
			if i > 0 {
				text = append(text, ',')
			}
			text = appendJSON(append(append(append(text, '"'), field.Key...), `":`...), field.Value)
		}
		return append(text, '}')
	}
	return fmt.Append(text, value)
}
