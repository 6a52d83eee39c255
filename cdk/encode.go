package cdk

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// encoder writes resolved values byte for byte as JavaScript's JSON.stringify
// does, since logical IDs and asset hashes digest that text. encoding/json
// escapes other characters, and knows no key order.
type encoder struct {
	text   []byte
	indent string
	// other writes a value that is not plain JSON.
	other func(any)
}

func encodeJSON(value any) []byte {
	var e encoder
	e.value(value, 0)
	return e.text
}

func (e *encoder) value(value any, depth int) {
	switch value := value.(type) {
	case string:
		e.text = appendQuoted(e.text, value)
	case Object:
		e.text = append(e.text, '{')
		for i, f := range value {
			e.separate(i, depth+1)
			e.text = append(appendQuoted(e.text, f.Key), ':')
			if e.indent != "" {
				e.text = append(e.text, ' ')
			}
			e.value(f.Value, depth+1)
		}
		e.close('}', len(value), depth)
	case []any:
		e.text = append(e.text, '[')
		for i, item := range value {
			e.separate(i, depth+1)
			e.value(item, depth+1)
		}
		e.close(']', len(value), depth)
	case int:
		e.text = strconv.AppendInt(e.text, int64(value), 10)
	case float64:
		e.text = appendFloat(e.text, value)
	case json.Number:
		e.text = append(e.text, value...)
	case bool:
		e.text = strconv.AppendBool(e.text, value)
	case nil, omission:
		e.text = append(e.text, "null"...)
	default:
		e.other(value)
	}
}

func (e *encoder) separate(index, depth int) {
	if index > 0 {
		e.text = append(e.text, ',')
	}
	e.newline(depth)
}

func (e *encoder) close(bracket byte, length, depth int) {
	if length > 0 {
		e.newline(depth)
	}
	e.text = append(e.text, bracket)
}

func (e *encoder) newline(depth int) {
	const spaces = "                                "
	if e.indent == "" {
		return
	}
	e.text = append(e.text, '\n')
	for width := depth * len(e.indent); width > 0; width -= len(spaces) {
		e.text = append(e.text, spaces[:min(width, len(spaces))]...)
	}
}

func appendFloat(b []byte, f float64) []byte {
	if size := math.Abs(f); size == 0 {
		return append(b, '0')
	} else if 1e-6 <= size && size < 1e21 {
		return strconv.AppendFloat(b, f, 'f', -1, 64)
	}
	return append(b, strings.Replace(strconv.FormatFloat(f, 'e', -1, 64), "e-0", "e-", 1)...)
}

func appendQuoted(b []byte, s string) []byte {
	return append(appendEscaped(append(b, '"'), s), '"')
}

// literal marks the bytes that a JSON string holds as they are, whatever surrounds them.
var literal = func() (table [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		table[c] = c != '"' && c != '\\'
	}
	return table
}()

func appendEscaped(b []byte, s string) []byte {
	const hexDigits = "0123456789abcdef"
	plain := 0
	for plain < len(s) && literal[s[plain]] {
		plain++
	}
	start, ascii := 0, true
	for i := plain; i < len(s); i++ {
		c := s[i]
		if c >= ' ' && c != '"' && c != '\\' && (c < utf8.RuneSelf || !ascii) {
			continue
		}
		if c >= utf8.RuneSelf {
			s, ascii = s[:i]+strings.ToValidUTF8(s[i:], "\uFFFD"), false
			continue
		}
		b = append(append(b, s[start:i]...), '\\')
		if short := strings.IndexByte("\"\\\b\f\n\r\t", c); short >= 0 {
			b = append(b, `"\bfnrt`[short])
		} else {
			b = append(b, 'u', '0', '0', hexDigits[c>>4], hexDigits[c&15])
		}
		start = i + 1
	}
	return append(b, s[start:]...)
}

// decodeJSON reads valid JSON, keeping the order of keys and the digits of numbers.
func decodeJSON(text string) (any, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	return decodeValue(decoder)
}

func decodeValue(decoder *json.Decoder) (any, error) {
	first, err := decoder.Token()
	if first != json.Delim('{') && first != json.Delim('[') {
		if first == nil {
			return Null, err
		}
		return first, err
	}
	items := []any{}
	for decoder.More() {
		item, err := decodeValue(decoder)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, err := decoder.Token(); err != nil || first == json.Delim('[') {
		return items, err
	}
	object := make(Object, len(items)/2)
	for i := range object {
		object[i].Key, _ = items[2*i].(string)
		object[i].Value = items[2*i+1]
	}
	return object, nil
}
