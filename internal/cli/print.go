package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/cairn-cdk/cairn/internal/termtext"
)

func printLines(lines []string) error {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(termtext.Printable(line) + "\n")
	}
	_, err := os.Stdout.WriteString(b.String())
	return err
}

// printProse is printLines for lines that may be broken between words to fit a terminal.
func printProse(lines ...string) error {
	var b strings.Builder
	stdout := newScreen(os.Stdout)
	for _, line := range lines {
		b.WriteString(stdout.fit(termtext.Printable(line)) + "\n")
	}
	_, err := os.Stdout.WriteString(b.String())
	return err
}

// printTable aligns rows in columns. On a terminal that is too narrow for that, each row
// takes the lines that it needs.
func printTable(indent string, rows [][]string) error {
	var aligned, stacked strings.Builder
	limit, w := newScreen(os.Stdout).width(), tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = termtext.Printable(cell)
		}
		fmt.Fprintln(w, indent+strings.Join(cells, "\t"))
		stacked.WriteString(termtext.Hang(indent+strings.Join(cells, "  "), indent+"    ", limit) + "\n")
	}
	if err := w.Flush(); err != nil {
		return err
	}
	var table strings.Builder
	for line := range strings.Lines(aligned.String()) {
		if line = strings.TrimRight(line, " \n"); limit > 0 && termtext.Columns(line) > limit {
			_, err := os.Stdout.WriteString(stacked.String())
			return err
		}
		table.WriteString(line + "\n")
	}
	_, err := os.Stdout.WriteString(table.String())
	return err
}

func printDocument(text string) error {
	text = strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	_, err := fmt.Println(termtext.PrintableLines(text))
	return err
}

func encodeJSON(value any) (string, error) {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return b.String(), err
}

func printJSON(value any) error {
	text, err := encodeJSON(value)
	if err != nil {
		return err
	}
	return printDocument(text)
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
