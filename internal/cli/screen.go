package cli

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/cairn-cdk/cairn/internal/termtext"
)

// style is the parameter of an SGR escape sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

// line is one line of text, not yet made printable.
type line struct {
	style style
	text  string
}

// screen writes lines that stay and, on a terminal, a footer below them that is
// drawn over and over. It is not safe for concurrent use.
type screen struct {
	file         *os.File
	live, colour bool
	footerHeight int
}

func newScreen(file *os.File) *screen {
	live := term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(file)
	return &screen{file: file, live: live, colour: live && os.Getenv("NO_COLOR") == ""}
}

func (s *screen) paint(style style, text string) string {
	if !s.colour || style == plain {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// message prints "label: text", with further lines of the text indented.
func (s *screen) message(style style, label, text string) {
	label = termtext.Printable(label) + ":"
	lines := strings.Split(label+" "+strings.ReplaceAll(termtext.PrintableLines(text), "\n", "\n"+hangingIndent), "\n")
	for i := range lines {
		lines[i] = s.fit(lines[i])
	}
	text = strings.Join(lines, "\n")
	if rest, ok := strings.CutPrefix(text, label); ok {
		text = s.paint(style, label) + rest
	}
	fmt.Fprintf(s.file, "%s%s\n", s.eraseFooter(), text)
}

const hangingIndent = "    "

// width is that of the terminal, or 0 for anything else, where lines stay whole.
func (s *screen) width() int {
	width, _, _ := term.GetSize(int(s.file.Fd()))
	return max(width, 0)
}

// fit breaks a line between words. A command that ends it stays whole, to be pasted.
func (s *screen) fit(text string) string {
	width, indent := s.width(), hangingIndent
	if depth := len(text) - len(strings.TrimLeft(text, " ")); depth > len(indent) {
		indent = text[:depth] + "  "
	}
	if before, command, ok := strings.Cut(text, "run: cairn "); ok && width > 0 && termtext.Columns(text) > width {
		return termtext.Hang(before+"run:", indent, width) + "\n" + indent + "cairn " + command
	}
	return termtext.Hang(text, indent, width)
}

func (s *screen) print(l line) {
	fmt.Fprintf(s.file, "%s%s\n", s.eraseFooter(), s.paint(l.style, s.fit(termtext.Printable(l.text))))
}

// drawFooter replaces the footer. It must fit, since the cursor cannot climb back
// over lines that wrapped or scrolled away.
func (s *screen) drawFooter(lines []line) {
	width, height, err := term.GetSize(int(s.file.Fd()))
	if err != nil || width < 2 || height < 2 {
		width, height = 80, 24
	}
	lines = lines[:min(len(lines), height-1)]
	var b strings.Builder
	b.WriteString(s.eraseFooter())
	for _, l := range lines {
		b.WriteString(s.paint(l.style, termtext.Cut(termtext.Printable(l.text), width-1)) + "\n")
	}
	s.footerHeight = len(lines)
	fmt.Fprint(s.file, b.String())
}

func (s *screen) eraseFooter() string {
	height := s.footerHeight
	if s.footerHeight = 0; height == 0 {
		return ""
	}
	return fmt.Sprintf("\r\x1b[%dA\x1b[J", height)
}
