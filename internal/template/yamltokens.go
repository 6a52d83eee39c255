package template

import "github.com/goccy/go-yaml/token"

// The YAML parser takes time quadratic in these two, so they are limited before it runs.
const (
	MaxYAMLKeys       = 10_000 // keys of one block mapping
	MaxYAMLPathLength = 4096   // bytes in all the keys that lead to one value
)

// A level is a mapping or sequence that is open at some token.
type level struct {
	column     int
	flow, list bool
	keys       int
	pathLength int // up to and including the current key
}

// outline follows the nesting of a token stream. Its first level is the document.
type outline []level

func (o outline) top() *level { return &o[len(o)-1] }

// prepareTokens checks the limits that protect the parser, drops comments, and
// spells out the empty values of tags and keys. The parser would take the line
// after a bare !GetAZs for its argument, and takes linear time for each empty key.
func prepareTokens(tokens token.Tokens) (token.Tokens, error) {
	prepared := make(token.Tokens, 0, len(tokens))
	open := outline{{column: -1}}
	var source token.Tokens
	for _, t := range tokens {
		if t.Type != token.CommentType {
			source = append(source, t)
		}
	}
	for i, t := range source {
		prepared = append(prepared, t)
		if err := open.follow(t, source[:i]); err != nil {
			return nil, err
		}
		if (t.Type == token.TagType || t.Type == token.MappingValueType || t.Type == token.SequenceEntryType) &&
			open.top().lacksValue(t, source[i+1:]) {
			at := *t.Position
			at.Column += len(t.Value)
			empty := token.String("", " ", &at)
			prepared = append(prepared, empty)
		}
	}
	return prepared, nil
}

func (o *outline) follow(t *token.Token, before token.Tokens) error {
	switch t.Type {
	case token.MappingStartType, token.SequenceStartType:
		*o = append(*o, level{flow: true, pathLength: o.top().pathLength})
	case token.MappingEndType, token.SequenceEndType:
		if o.top().flow {
			*o = (*o)[:len(*o)-1]
		}
	case token.SequenceEntryType:
		if o.top().flow {
			return malformedYAML(t, "a list item with '-' cannot stand inside brackets or braces")
		}
		o.enter(t.Position.Column, true)
	case token.MappingValueType:
		if len(before) > 0 {
			if err := o.key(before, t); err != nil {
				return err
			}
		}
	}
	if len(*o) > MaxDepth+1 {
		return tooDeep(positionOf(t))
	}
	return nil
}

// enter goes to the block collection at column, which it opens if need be.
func (o *outline) enter(column int, list bool) {
	for o.top().column > column || o.top().column == column && o.top().list && !list {
		*o = (*o)[:len(*o)-1]
	}
	if top := o.top(); top.column < column || top.list != list {
		*o = append(*o, level{column: column, list: list, pathLength: top.pathLength})
	}
}

// key notes the key that ends at colon.
func (o *outline) key(before token.Tokens, colon *token.Token) error {
	key := before[len(before)-1]
	if !o.top().flow {
		o.enter(keyColumn(before, colon), false)
		if o.top().keys++; o.top().keys > MaxYAMLKeys {
			return errorAt(positionOf(key), "a YAML mapping has more than %d keys", MaxYAMLKeys)
		}
	}
	o.top().pathLength = (*o)[len(*o)-2].pathLength + len(key.Value)
	if o.top().pathLength > MaxYAMLPathLength {
		return errorAt(positionOf(key), "the YAML keys that lead here are longer than %d bytes together", MaxYAMLPathLength)
	}
	return nil
}

// keyColumn returns where the key before colon starts, its tag or anchor included.
func keyColumn(before token.Tokens, colon *token.Token) int {
	column := colon.Position.Column
	for i := len(before) - 1; i >= 0; i-- {
		t := before[i]
		if t.Position.Line != colon.Position.Line || t.Type == token.SequenceEntryType || t.Type == token.MappingValueType {
			break
		}
		column = t.Position.Column
	}
	return max(column, 0)
}

// lacksValue tells whether the value that t announces in this collection is empty.
func (l *level) lacksValue(t *token.Token, rest token.Tokens) bool {
	if len(rest) == 0 {
		return true
	}
	next := rest[0]
	if l.flow {
		return next.Type == token.CollectEntryType || next.Type == token.SequenceEndType || next.Type == token.MappingEndType
	}
	if next.Position.Line == t.Position.Line {
		return false
	}
	// The items of a sequence may stand directly below their key.
	if next.Type == token.SequenceEntryType && !l.list {
		return next.Position.Column < l.column
	}
	return next.Position.Column <= l.column
}
