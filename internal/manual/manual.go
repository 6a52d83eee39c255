// Package manual reads README.md and the pages of docs/, for the tests that hold them to the code.
package manual

import (
	"fmt"
	"io/fs"
	"strings"
)

// Page is one Markdown file.
type Page struct {
	// Path starts at the repository's root: "docs/plan.md".
	Path   string
	Blocks []Block
	// Prose is the page with the lines of its blocks left empty.
	Prose []string
}

// Block is a fenced or indented block of code.
type Block struct {
	// Line is the number of the first line of Text.
	Line     int
	Language string
	// File is NAME if the fence ends in "file=NAME". The block is then that file's content or,
	// if its language is diff, an edit to it.
	File string
	Text string
}

// Read returns the pages of the repository at root.
func Read(root fs.FS) ([]Page, error) {
	paths, err := fs.Glob(root, "docs/*.md")
	if err != nil {
		return nil, err
	}
	var pages []Page
	for _, path := range append([]string{"README.md"}, paths...) {
		data, err := fs.ReadFile(root, path)
		if err != nil {
			return nil, err
		}
		page, err := parse(path, strings.ReplaceAll(string(data), "\r\n", "\n"))
		if err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	return pages, nil
}

func parse(path, text string) (Page, error) {
	lines := strings.Split(text, "\n")
	page := Page{Path: path, Prose: make([]string, len(lines))}
	for i := 0; i < len(lines); i++ {
		indent, info, fenced := strings.Cut(lines[i], "```")
		switch {
		case fenced && strings.TrimSpace(indent) == "":
			language, file, _ := strings.Cut(info, " file=")
			block := Block{Line: i + 2, Language: language, File: file}
			if strings.ContainsAny(language, " `") {
				return Page{}, fmt.Errorf("%s:%d: a fence takes a language and perhaps file=NAME, not %q", path, i+1, info)
			}
			for i++; i < len(lines) && lines[i] != indent+"```"; i++ {
				block.Text += strings.TrimPrefix(lines[i], indent) + "\n"
			}
			if i == len(lines) {
				return Page{}, fmt.Errorf("%s:%d: the block has no closing fence", path, block.Line-1)
			}
			page.Blocks = append(page.Blocks, block)
		case i > 0 && lines[i-1] == "" && strings.HasPrefix(lines[i], "    "):
			block := Block{Line: i + 1}
			for ; i < len(lines) && strings.HasPrefix(lines[i], "    "); i++ {
				block.Text += lines[i][4:] + "\n"
			}
			i--
			page.Blocks = append(page.Blocks, block)
		default:
			page.Prose[i] = lines[i]
		}
	}
	return page, nil
}
