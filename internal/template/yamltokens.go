package template

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
)

// The YAML parser takes time quadratic in these two, so they are limited before it runs.
const (
	MaxYAMLKeys       = 2000 // keys of one block mapping
	MaxYAMLPathLength = 4096 // bytes in all the keys that lead to one value
)

// A level is a mapping or sequence that is open at some token.
type level struct {
	column     int
	flow, list bool
	keys       int // so far; in a flow collection, since the last comma
	prefixes   int // tags, anchors and '?' before the current value
	pathLength int // up to and including the current key
}

// outline follows the nesting of a token stream. Its first level is the document.
type outline []level

func (o outline) top() *level { return &o[len(o)-1] }

// YAML reads every kind of line break as a line feed, inside scalars too.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// tokenize returns the tokens of text, without comments.
func tokenize(text string) token.Tokens {
	text = lineBreaks.Replace(text)
	// The lexer loses a tag that ends the text.
	if strings.HasPrefix(text[strings.LastIndexAny(text, " \n")+1:], "!") {
		if ended := tokenize(text + "\n"); len(ended) > 0 && ended[len(ended)-1].Type == token.TagType {
			return ended
		}
	}
	return slices.DeleteFunc(lex(text), func(t *token.Token) bool { return t.Type == token.CommentType })
}

// lex hides the colons inside words from the lexer. Within braces it would end
// a key at each, and read {Fn::Sub: a} as a member called "Fn".
func lex(text string) token.Tokens {
	standIn := unusedIn(text, '\ufdd0')
	tab := string(unusedIn(text, standIn+1))
	var hidden strings.Builder
	for i := range len(text) {
		if text[i] == ':' && i > 0 && i+1 < len(text) &&
			!strings.ContainsRune(" \t\n\"']", rune(text[i-1])) && !strings.ContainsRune(" \t\n,[]{}", rune(text[i+1])) {
			hidden.WriteRune(standIn)
		} else {
			hidden.WriteByte(text[i])
		}
	}
	tokens := lexer.Tokenize(hideTabs(hidden.String(), tab))
	restore := func(s string) string {
		return strings.ReplaceAll(strings.ReplaceAll(s, string(standIn), ":"), tab, "\t")
	}
	for _, t := range tokens {
		t.Value, t.Origin = restore(t.Value), restore(t.Origin)
	}
	return tokens
}

// unusedIn returns a noncharacter, from r on, that the text has neither as it is nor as an escape.
func unusedIn(text string, r rune) rune {
	for upper := strings.ToUpper(text); r < '\ufdef' && (strings.ContainsRune(text, r) || strings.Contains(upper, fmt.Sprintf("%X", r))); {
		r++
	}
	return r
}

// prepareTokens checks the limits that protect the parser, and
// spells out the empty values of tags and keys. The parser would take the line
// after a bare !GetAZs for its argument, and takes linear time for each empty key.
func prepareTokens(source token.Tokens) (token.Tokens, error) {
	prepared := make(token.Tokens, 0, len(source))
	open := outline{{column: -1}}
	for i, t := range source {
		if i > 0 && open.top().endsBareKey(source[i-1], t) {
			prepared = append(prepared, token.MappingValue(source[i-1].Position), token.String("", " ", source[i-1].Position))
		}
		prepared = append(prepared, t)
		if err := open.follow(t, source[:i]); err != nil {
			return nil, err
		}
		if (t.Type == token.TagType || t.Type == token.MappingValueType || t.Type == token.SequenceEntryType) &&
			open.top().lacksValue(t, source[i+1:]) {
			at := *t.Position
			at.Column += len(t.Value)
			prepared = append(prepared, token.String("", " ", &at))
		}
	}
	return prepared, nil
}

func (o *outline) follow(t *token.Token, before token.Tokens) error {
	switch t.Type {
	case token.TagType, token.AnchorType, token.MappingKeyType:
		o.top().prefixes++
	case token.CollectEntryType:
		o.top().prefixes, o.top().keys = 0, 0
	case token.MappingStartType, token.SequenceStartType:
		*o = append(*o, level{flow: true, list: t.Type == token.SequenceStartType, pathLength: o.top().pathLength})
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
	if len(*o)+o.top().prefixes > MaxDepth+1 {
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
	o.top().prefixes = 0
}

// key notes the key that ends at colon.
func (o *outline) key(before token.Tokens, colon *token.Token) error {
	key := before[len(before)-1]
	if !o.top().flow {
		o.enter(keyColumn(before, colon), false)
	}
	if o.top().keys++; o.top().keys > MaxYAMLKeys {
		return errorAt(positionOf(key), "a YAML mapping has more than %d keys", MaxYAMLKeys)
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

// endsBareKey tells whether t ends a key that has no colon, as in {a, b}.
func (l *level) endsBareKey(previous, t *token.Token) bool {
	return l.flow && !l.list && l.keys == 0 &&
		(t.Type == token.CollectEntryType || t.Type == token.MappingEndType) &&
		previous.Type != token.CollectEntryType && previous.Type != token.MappingStartType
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
