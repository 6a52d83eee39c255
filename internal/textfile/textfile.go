// Package textfile reads files as people save them, and says where one is wrong.
package textfile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Position is a place in a text. Both numbers count from 1, and Column counts
// characters. The zero value means that the place is not known.
type Position struct {
	Line, Column int
}

// PositionAt returns the position of a byte offset in text.
func PositionAt(text string, offset int) Position {
	before := text[:min(max(offset, 0), len(text))]
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return Position{Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(line) + 1}
}

// Error is a mistake at a place in a file.
type Error struct {
	File string // empty if the reader was not told the name
	Position
	Cause string
	// Fix is advice for whoever edits the file. It is shown only together with File.
	Fix string
}

// Error returns "file:line:column: cause", without the parts that are not known.
func (e *Error) Error() string {
	switch {
	case e.Line == 0 && e.File == "":
		return e.Cause
	case e.Line == 0:
		return e.File + ": " + e.Cause
	case e.File == "":
		return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
	}
	return strings.TrimSuffix(fmt.Sprintf("%s:%d:%d: %s\n%s", e.File, e.Line, e.Column, e.Cause, e.Fix), "\n")
}

// Decode returns data as text: UTF-8, or UTF-16 if a byte-order mark says so.
// The mark is dropped. An error is an [*Error] that carries name.
func Decode(name string, data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return "", &Error{File: name, Position: PositionAt(string(text), len(text)), Cause: "the text is not valid UTF-8; save the file as UTF-8"}
	}
	if zero := bytes.IndexByte(text, 0); zero == 0 || zero == 1 {
		return "", &Error{File: name, Position: Position{1, 1}, Cause: "the text has zero bytes, as UTF-32 or UTF-16 with no byte-order mark has; save the file as UTF-8"}
	}
	return string(text), nil
}
