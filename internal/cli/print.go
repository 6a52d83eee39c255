package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"unicode"
)

// printable spells out the characters with which text from a template or a
// service could steer a terminal or forge a line.
func printable(text string) string { return escapeControls(text, "") }

// escapeControls uses JSON's escapes, so JSON stays valid and means the same.
func escapeControls(text, except string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) && !strings.ContainsRune(except, r) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func printLines(lines []string) error {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(printable(line) + "\n")
	}
	_, err := os.Stdout.WriteString(b.String())
	return err
}

func printTable(indent string, rows [][]string) error {
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = printable(cell)
		}
		fmt.Fprintln(w, indent+strings.Join(cells, "\t"))
	}
	return w.Flush()
}

func printDocument(text string) error {
	text = strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	_, err := fmt.Println(escapeControls(text, "\n\t"))
	return err
}

func printJSON(value any) error {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return printDocument(b.String())
}

// printStacksJSON prints {"stacks": [...]}, never with null for the list.
func printStacksJSON[T any](stacks []T) error {
	return printJSON(map[string][]T{"stacks": append([]T{}, stacks...)})
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
