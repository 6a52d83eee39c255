package server

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"
)

var timeType = reflect.TypeFor[time.Time]()

// xmlWriter builds a reply. encoding/xml would need a tag on every list of the
// engine's types, and is several times slower on the long pages of events.
type xmlWriter struct {
	buf []byte
}

var xmlWriters = sync.Pool{New: func() any { return new(xmlWriter) }}

func (c *call) replyXML(status int, root, namespace string, content func(*xmlWriter)) {
	x := xmlWriters.Get().(*xmlWriter)
	defer xmlWriters.Put(x)
	x.buf = append(x.buf[:0], `<?xml version="1.0" encoding="UTF-8"?>`+"\n"...)
	if namespace == "" {
		x.open(root)
	} else {
		x.open(root + ` xmlns="` + namespace + `"`)
	}
	content(x)
	x.close(root)
	c.reply(status, "text/xml", x.buf)
}

func (x *xmlWriter) open(name string) {
	x.buf = append(append(append(x.buf, '<'), name...), '>')
}

func (x *xmlWriter) close(name string) {
	x.buf = append(append(append(x.buf, "</"...), name...), '>')
}

func (x *xmlWriter) element(name string, content func()) {
	x.open(name)
	content()
	x.close(name)
}

func (x *xmlWriter) text(name, text string) {
	x.open(name)
	x.escape(text)
	x.close(name)
}

// fields writes the members of a struct.
func (x *xmlWriter) fields(v reflect.Value) {
	for _, f := range fieldsOf(v.Type()) {
		if member := v.FieldByIndex(f.index); !absent(member) {
			x.value(f.name, member)
		}
	}
}

// value writes v as the Query protocol lays it out.
func (x *xmlWriter) value(name string, v reflect.Value) {
	v = reflect.Indirect(v)
	x.open(name)
	switch v.Kind() {
	case reflect.String:
		x.escape(v.String())
	case reflect.Bool:
		x.buf = strconv.AppendBool(x.buf, v.Bool())
	case reflect.Slice:
		for i := range v.Len() {
			x.value("member", v.Index(i))
		}
	case reflect.Map:
		x.entries(v)
	case reflect.Struct:
		if t, ok := reflect.TypeAssert[time.Time](v); ok {
			x.buf = t.UTC().AppendFormat(x.buf, "2006-01-02T15:04:05.000Z")
		} else {
			x.fields(v)
		}
	default:
		x.buf = strconv.AppendInt(x.buf, v.Int(), 10)
	}
	x.close(name)
}

func (x *xmlWriter) entries(v reflect.Value) {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	for _, key := range keys {
		x.element("entry", func() {
			x.value("key", key)
			x.value("value", v.MapIndex(key))
		})
	}
}

// xmlEscapes holds what stands for each ASCII character that cannot stand for itself.
var xmlEscapes = func() (escapes [utf8.RuneSelf]string) {
	for c := range ' ' {
		escapes[c] = string(utf8.RuneError)
	}
	escapes['\t'], escapes['\n'] = "", ""
	escapes['\r'] = "&#13;" // a parser would turn a bare one into a line feed
	escapes['<'], escapes['>'], escapes['&'] = "&lt;", "&gt;", "&amp;"
	return escapes
}()

// escape writes text, with U+FFFD for each character that XML cannot carry.
func (x *xmlWriter) escape(text string) {
	written := 0
	for i, r := range text {
		escaped, size := "", 1
		switch {
		case r < utf8.RuneSelf:
			escaped = xmlEscapes[r]
		case r == utf8.RuneError || r == 0xFFFE || r == 0xFFFF:
			escaped = string(utf8.RuneError)
			_, size = utf8.DecodeRuneInString(text[i:])
		}
		if escaped != "" {
			x.buf = append(append(x.buf, text[written:i]...), escaped...)
			written = i + size
		}
	}
	x.buf = append(x.buf, text[written:]...)
}
