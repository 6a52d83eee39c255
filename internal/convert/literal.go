package convert

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// lineWidth is the length, without indentation, up to which an expression stays on one line.
	lineWidth = 80
	// longestLiteral is the length above which a line of text is cut into several literals.
	longestLiteral = 160
	pieceLength    = 100
	// longestRawLine is the longest line in a raw string, which cannot be cut.
	longestRawLine = 900
)

// quote returns a Go expression for exactly these bytes: a raw string where that
// is exact and reads better, and else quoted pieces.
func quote(text string) string {
	multiline := strings.Contains(strings.Trim(text, "\n"), "\n") && len(text) > 30
	if (multiline || strings.ContainsAny(text, `"\`) && !strings.Contains(text, "\n")) && fitsRawString(text) {
		return "`" + text + "`"
	}
	if !multiline && len(text) <= longestLiteral {
		return strconv.Quote(text)
	}
	var pieces []string
	for line := range strings.Lines(text) {
		for long := len(line) > longestLiteral; long && len(line) > pieceLength; {
			end := cutPoint(line)
			pieces, line = append(pieces, quote(line[:end])), line[end:]
		}
		pieces = append(pieces, quote(line))
	}
	return strings.Join(pieces, " +\n")
}

// fitsRawString is false for what Go would drop or refuse, and what a reader would not see.
func fitsRawString(text string) bool {
	for line := range strings.Lines(text) {
		if len(line) > longestLiteral && line == text || len(line) > longestRawLine {
			return false
		}
	}
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return r == '`' || r != '\n' && r != '\t' && !unicode.IsPrint(r)
	})
}

// cutPoint returns where to break a long line: after a space or comma if one is near.
func cutPoint(line string) int {
	if i := strings.LastIndexAny(line[:pieceLength], " ,"); i > pieceLength/2 {
		return i + 1
	}
	end := pieceLength
	for end > pieceLength-utf8.UTFMax && !utf8.RuneStart(line[end]) {
		end--
	}
	return end
}

func fitsLine(code string) bool { return len(code) <= lineWidth && !strings.Contains(code, "\n") }

// composite returns a composite literal, on one line if it is short.
func composite(goType string, items []string) string {
	if line := goType + "{" + strings.Join(items, ", ") + "}"; fitsLine(line) || len(items) == 0 {
		return line
	}
	return block(goType, items)
}

// members returns a struct or map literal, on one line only if it is a short, flat one.
func members(goType string, items []string) string {
	if joined := strings.Join(items, ", "); len(items) > 2 || len(items) > 0 && strings.HasSuffix(joined, "}}") {
		return block(goType, items)
	}
	return composite(goType, items)
}

// elements returns a slice literal. A single struct or map shares its lines.
func elements(goType string, items []string) string {
	if len(items) == 1 && strings.HasPrefix(items[0], "{\n") {
		return goType + "{" + items[0] + "}"
	}
	if len(items) > 1 && strings.HasPrefix(items[0], "{") {
		return block(goType, items)
	}
	const many, longestWord = 10, 24
	if len(items) > many && all(items, func(item string) bool { return len(item) <= longestWord && !strings.ContainsAny(item, " \n") }) {
		return composite(goType, fillLines(items))
	}
	return composite(goType, items)
}

// fillLines gathers items into lines.
func fillLines(items []string) []string {
	lines := []string{items[0]}
	for _, item := range items[1:] {
		if longer := lines[len(lines)-1] + ", " + item; fitsLine(longer) {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// block returns a composite literal with an item on each line.
func block(goType string, items []string) string {
	return goType + "{\n" + strings.Join(items, ",\n") + ",\n}"
}

// call returns a function call, with an argument on each line if they are long.
func call(function string, arguments ...string) string {
	joined := strings.Join(arguments, ", ")
	first, _, _ := strings.Cut(joined, "\n")
	if len(arguments) < 2 || len(first) <= lineWidth && !strings.Contains(strings.Join(arguments[:len(arguments)-1], ""), "\n") ||
		len(arguments) == 2 && arguments[1] == "nil" {
		return function + "(" + joined + ")"
	}
	return function + "(\n" + strings.Join(arguments, ",\n") + ",\n)"
}

// sum joins string expressions by +, breaking the line when it is full or its text ends one.
func sum(terms []string) string {
	var b strings.Builder
	width := 0
	for i, term := range terms {
		first, _, _ := strings.Cut(term, "\n")
		switch {
		case i == 0:
		case strings.HasSuffix(terms[i-1], `\n"`) || width+len(first) > lineWidth+20:
			b.WriteString(" +\n")
			width = 0
		default:
			b.WriteString(" + ")
		}
		b.WriteString(term)
		if end := strings.LastIndex(term, "\n"); end >= 0 {
			width = len(term) - end
		} else {
			width += len(term) + len(" + ")
		}
	}
	return b.String()
}
