package template

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/internal/textfile"
)

// jsonParser exists because encoding/json gives neither positions nor key
// order, and lets a duplicate key pass. Its strings share the source's memory.
type jsonParser struct {
	text  string
	next  int
	depth int
	items []any // of every list that is still open

	special bool // a null or an Fn::Transform was seen

	counted int // the offset that `at` describes
	at      Position
}

// parseJSON reads text. If places is not nil, it is filled in.
func parseJSON(text string, places *place) (*Document, error) {
	p := jsonParser{text: text, at: Position{Line: 1, Column: 1}}
	p.peek()
	if places != nil {
		places.at = p.position()
	}
	value, err := p.value(places)
	if err != nil {
		return nil, err
	}
	if p.peek(); p.next < len(text) {
		return nil, p.expected("the end of the text")
	}
	return &Document{Value: value, ordinary: !p.special}, nil
}

// peek skips white space and returns the next byte, or 0 at the end.
func (p *jsonParser) peek() byte {
	for i := p.next; i < len(p.text); i++ {
		if c := p.text[i]; c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			p.next = i
			return c
		}
	}
	p.next = len(p.text)
	return 0
}

func (p *jsonParser) accept(c byte) bool {
	if p.peek() != c {
		return false
	}
	p.next++
	return true
}

// position counts on from its last answer, so that all calls together take linear time.
func (p *jsonParser) position() Position {
	step := textfile.PositionAt(p.text[p.counted:], p.next-p.counted)
	if step.Line == 1 {
		p.at.Column += step.Column - 1
	} else {
		p.at = Position{Line: p.at.Line + step.Line - 1, Column: step.Column}
	}
	p.counted = p.next
	return p.at
}

func (p *jsonParser) expected(what string) error {
	found := "the end of the text"
	if r, size := utf8.DecodeRuneInString(p.text[p.next:]); size > 0 {
		found = fmt.Sprintf("%q", r)
	}
	if habit := textfile.JSONHabit(p.text, p.next); habit != "" {
		found += "; " + habit
	}
	return errorAt(p.position(), "JSON not well-formed. Expected %s, but found %s", what, found)
}

func (p *jsonParser) value(places *place) (any, error) {
	c := p.peek()
	switch c {
	case '"':
		return p.quoted()
	case '{', '[':
	default:
		return p.literal()
	}
	if p.depth == MaxDepth {
		return nil, tooDeep(p.position())
	}
	p.next++
	p.depth++
	defer func() { p.depth-- }()
	if c == '{' {
		return p.object(places)
	}
	return p.list(places)
}

func (p *jsonParser) object(places *place) (any, error) {
	object := map[string]any{}
	for !p.accept('}') {
		if len(object) > 0 && !p.accept(',') {
			return nil, p.expected("',' or '}'")
		}
		if p.peek() != '"' {
			return nil, p.expected("a key in double quotes")
		}
		start := p.next
		member := p.newPlace(places)
		key, err := p.quoted()
		if err != nil {
			return nil, err
		}
		if !p.accept(':') {
			return nil, p.expected("':'")
		}
		value, err := p.value(member)
		if err != nil {
			return nil, err
		}
		p.special = p.special || isTransformCall(key, value)
		before := len(object)
		if object[key] = value; len(object) == before {
			return nil, duplicateKey(textfile.PositionAt(p.text, start), key)
		}
		if places != nil {
			places.add(key, member)
		}
	}
	return object, nil
}

func (p *jsonParser) list(places *place) (any, error) {
	first := len(p.items)
	for !p.accept(']') {
		if len(p.items) > first && !p.accept(',') {
			return nil, p.expected("',' or ']'")
		}
		p.peek()
		item := p.newPlace(places)
		value, err := p.value(item)
		if err != nil {
			return nil, err
		}
		p.items = append(p.items, value)
		if places != nil {
			places.items = append(places.items, item)
		}
	}
	list := append([]any{}, p.items[first:]...)
	p.items = p.items[:first]
	return list, nil
}

func (p *jsonParser) newPlace(parent *place) *place {
	if parent == nil {
		return nil
	}
	return &place{at: p.position()}
}

func (p *jsonParser) quoted() (string, error) {
	start, escaped := p.next, false
	for i := start + 1; i < len(p.text); i++ {
		switch c := p.text[i]; {
		case c == '"' && !escaped:
			p.next = i + 1
			return p.text[start+1 : i], nil
		case c == '"':
			var s string
			if err := json.Unmarshal([]byte(p.text[start:i+1]), &s); err != nil {
				return "", errorAt(p.position(), "JSON not well-formed. This string has an %v", err)
			}
			p.next = i + 1
			return s, nil
		case c == '\\':
			escaped = true
			i++
		case c < ' ':
			p.next = i
			return "", p.expected("a closing '\"'")
		}
	}
	return "", errorAt(p.position(), "JSON not well-formed. This string is never closed")
}

func (p *jsonParser) literal() (any, error) {
	word := p.text[p.next:]
	if end := strings.IndexAny(word, ",]} \t\r\n"); end >= 0 {
		word = word[:end]
	}
	var value any
	switch {
	case word == "true", word == "false":
		value = word == "true"
	case word == "null":
		p.special = true
	case word != "" && (word[0] == '-' || '0' <= word[0] && word[0] <= '9') && json.Valid([]byte(word)):
		value = json.Number(word)
	default:
		return nil, p.expected("a JSON value")
	}
	p.next += len(word)
	return value, nil
}
