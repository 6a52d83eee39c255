package template

import (
	"errors"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

func parseYAML(text string) (value any, places *place, err error) {
	if len(text) > MaxYAMLSize {
		return nil, nil, errorAt(Position{}, "the text has %d bytes, and the limit for YAML is %d", len(text), MaxYAMLSize)
	}
	defer func() {
		// The library panics on some malformed texts.
		if recover() != nil {
			err = errorAt(Position{}, "YAML not well-formed.")
		}
	}()
	tokens, err := prepareTokens(tokenize(text))
	if err != nil {
		return nil, nil, err
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		var syntax yaml.Error
		if errors.As(err, &syntax) {
			return nil, nil, malformedYAML(syntax.GetToken(), syntax.GetMessage())
		}
		return nil, nil, malformedYAML(nil, err.Error())
	}
	var body ast.Node
	for _, doc := range file.Docs {
		if doc.Body == nil || doc.Body.Type() == ast.DirectiveType {
			continue
		}
		if body != nil {
			return nil, nil, malformedYAML(doc.Start, "a second document starts here, but a file may hold only one")
		}
		body = doc.Body
	}
	places = &place{at: Position{Line: 1, Column: 1}}
	r := yamlReader{anchors: map[string]anchored{}}
	value, err = r.value(body, places)
	return value, places, err
}

func malformedYAML(at *token.Token, cause string) error {
	if strings.Contains(cause, "'\t'") {
		cause = "This line is indented with a tab; use spaces"
	}
	return errorAt(positionOf(at), "YAML not well-formed. %s", cause)
}

func positionOf(t *token.Token) Position {
	if t == nil || t.Position == nil {
		return Position{}
	}
	return Position{Line: t.Position.Line, Column: t.Position.Column}
}

// yamlReader turns a syntax tree into plain values.
type yamlReader struct {
	anchors map[string]anchored
	depth   int
	growth  int // bytes added by aliases
}

type anchored struct {
	value  any
	places place
}

func (r *yamlReader) value(node ast.Node, places *place) (any, error) {
	switch n := node.(type) {
	case nil, *ast.NullNode:
		return nil, nil
	case *ast.AnchorNode:
		value, err := r.value(n.Value, places)
		r.anchors[n.Name.GetToken().Value] = anchored{value, *places}
		return value, err
	case *ast.AliasNode:
		return r.alias(n, places)
	case *ast.MappingKeyNode:
		return r.value(n.Value, places)
	case *ast.TagNode, *ast.MappingNode, *ast.SequenceNode:
		return r.nested(node, places)
	}
	text, plain, ok := scalarText(node)
	switch {
	case !ok:
		return nil, malformedYAML(node.GetToken(), "a value is expected here")
	case plain:
		return plainScalar(text), nil
	}
	return text, nil
}

func (r *yamlReader) nested(node ast.Node, places *place) (any, error) {
	if r.depth == MaxDepth {
		return nil, tooDeep(positionOf(node.GetToken()))
	}
	r.depth++
	defer func() { r.depth-- }()
	switch n := node.(type) {
	case *ast.TagNode:
		return r.tagged(n, places)
	case *ast.MappingNode:
		return r.mapping(n, places)
	}
	return r.sequence(node.(*ast.SequenceNode), places)
}

// scalarText returns the text of a scalar, and whether it was written without quotes.
func scalarText(node ast.Node) (text string, plain, ok bool) {
	switch n := node.(type) {
	case *ast.LiteralNode:
		return blockText(n), false, true
	case *ast.StringNode:
		return n.Value, n.Token.Type == token.StringType, true
	case *ast.NullNode:
		if n.Token.Type == token.ImplicitNullType {
			return "", true, true
		}
		return n.Token.Value, true, true
	case *ast.BoolNode, *ast.IntegerNode, *ast.FloatNode, *ast.InfinityNode, *ast.NanNode, *ast.MergeKeyNode:
		return n.GetToken().Value, true, true
	}
	return "", false, false
}

// blockText restores the spaces at the end of the last line, which the lexer
// strips from |- and >- together with the line break.
func blockText(n *ast.LiteralNode) string {
	text, source := n.Value.Value, n.Value.Token.Origin
	if text == "" || !strings.Contains(n.Start.Value, "-") || strings.HasSuffix(text, " ") {
		return text
	}
	spaces, _, _ := strings.Cut(source[len(strings.TrimRight(source, " \n")):], "\n")
	return text + spaces
}

func (r *yamlReader) sequence(n *ast.SequenceNode, places *place) (any, error) {
	list := make([]any, len(n.Values))
	for i, node := range n.Values {
		item := &place{at: positionOf(node.GetToken())}
		if m, ok := node.(*ast.MappingNode); ok && !m.IsFlowStyle && len(m.Values) > 0 {
			item.at = positionOf(m.Values[0].Key.GetToken())
		}
		var err error
		if list[i], err = r.value(node, item); err != nil {
			return nil, err
		}
		places.items = append(places.items, item)
	}
	return list, nil
}

func (r *yamlReader) mapping(n *ast.MappingNode, places *place) (any, error) {
	object := make(map[string]any, len(n.Values))
	var merges []anchored
	for _, pair := range n.Values {
		member := &place{at: positionOf(pair.Key.GetToken())}
		key, err := r.key(pair.Key)
		if err != nil {
			return nil, err
		}
		value, err := r.value(pair.Value, member)
		if err != nil {
			return nil, err
		}
		if pair.Key.IsMergeKey() {
			if merges != nil {
				return nil, errorAt(member.at, `duplicate key "<<"; merge several mappings with one list, as in <<: [*a, *b]`)
			}
			merges = append(merges, anchored{value, *member})
			continue
		}
		if _, taken := object[key]; taken {
			mistake := duplicateKey(member.at, key)
			if key == "true" || key == "false" {
				mistake.Fix = "YAML reads yes and on as true, and no and off as false. Put such a key in quotes."
			}
			return nil, mistake
		}
		object[key] = value
		places.add(key, member)
	}
	for _, source := range merges {
		if !merge(object, places, source.value, &source.places) {
			return nil, errorAt(source.places.at, "the value of the merge key << must be a mapping or a list of mappings")
		}
	}
	return object, nil
}

// key reads a key as text. A number keeps its spelling, while yes and on
// become "true", like the values that will be looked up under them.
func (r *yamlReader) key(node ast.Node) (string, error) {
	if text, plain, ok := scalarText(node); ok {
		if b, isBool := plainScalar(text).(bool); plain && isBool {
			return strconv.FormatBool(b), nil
		}
		return text, nil
	}
	value, err := r.value(node, new(place))
	if err != nil {
		return "", err
	}
	text, ok := Text(value)
	if !ok {
		return "", errorAt(positionOf(node.GetToken()), "map keys must be strings")
	}
	return text, nil
}

// merge adds the members of source that object lacks, and reports whether source can be merged.
func merge(object map[string]any, places *place, source any, from *place) bool {
	switch source := source.(type) {
	case map[string]any:
		for _, key := range from.keys {
			if _, taken := object[key]; !taken {
				object[key] = source[key]
				places.add(key, from.members[key])
			}
		}
		return true
	case []any:
		for i, item := range source {
			if !merge(object, places, item, from.items[i]) {
				return false
			}
		}
		return true
	}
	return false
}

func (r *yamlReader) tagged(n *ast.TagNode, places *place) (any, error) {
	tag := n.Start.Value
	text, _, isScalar := scalarText(n.Value)
	switch tag {
	case "!", "!!str":
		if isScalar {
			return text, nil
		}
		return r.value(n.Value, places)
	case "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq":
		if isScalar {
			return plainScalar(text), nil
		}
		return r.value(n.Value, places)
	}
	name := tag[1:]
	if strings.Contains(name, "\t") {
		return nil, malformedYAML(n.Start, "A tab follows this tag; use a space")
	}
	if strings.ContainsAny(name, "!<") {
		return nil, errorAt(positionOf(n.Start), "the YAML tag %q is not allowed in CloudFormation templates", tag)
	}
	if name != "Ref" && name != "Condition" {
		name = "Fn::" + name
	}
	member := &place{at: positionOf(n.Start)}
	places.add(name, member)
	if !isScalar {
		argument, err := r.value(n.Value, member)
		return map[string]any{name: argument}, err
	}
	if resource, attribute, ok := strings.Cut(text, "."); ok && tag == "!GetAtt" {
		return map[string]any{name: []any{resource, attribute}}, nil
	}
	return map[string]any{name: text}, nil
}

func (r *yamlReader) alias(n *ast.AliasNode, places *place) (any, error) {
	name, at := n.Value.GetToken().Value, positionOf(n.Start)
	source, ok := r.anchors[name]
	if !ok {
		return nil, errorAt(at, "the alias %q has no anchor that ends before it", "*"+name)
	}
	places.keys, places.members, places.items = source.places.keys, source.places.members, source.places.items
	return r.expand(source.value, r.depth, at)
}

// expand copies an anchored value, and counts about what the copy would take as JSON.
func (r *yamlReader) expand(value any, depth int, at Position) (any, error) {
	const punctuation = 8
	text, isScalar := Text(value)
	if r.growth += len(text) + punctuation; r.growth > MaxAliasGrowth {
		return nil, errorAt(at, "YAML aliases expand to more than %d bytes", MaxAliasGrowth)
	}
	if isScalar || value == nil {
		return value, nil
	}
	if depth == MaxDepth {
		return nil, tooDeep(at)
	}
	var err error
	if source, ok := value.([]any); ok {
		list := make([]any, len(source))
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = r.expand(source[i], depth+1, at)
		}
		return list, err
	}
	object := map[string]any{}
	for key, member := range value.(map[string]any) {
		r.growth += len(key)
		if object[key], err = r.expand(member, depth+1, at); err != nil {
			return nil, err
		}
	}
	return object, nil
}
