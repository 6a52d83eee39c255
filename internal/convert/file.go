package convert

import (
	"fmt"
	"go/format"
	"go/scanner"
	gotoken "go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/template"
)

const module = "github.com/cairn-cdk/cairn/"

// A file is Go source of package main that is being written.
type file struct {
	body    strings.Builder
	imports map[string]bool
	// tail holds declarations that follow the body.
	tail []string
}

func newFile() *file { return &file{imports: map[string]bool{}} }

func (f *file) printf(format string, arguments ...any) { fmt.Fprintf(&f.body, format, arguments...) }

// use imports a package of cairn by its name, or a standard one by its path, and
// returns its name.
func (f *file) use(pkg string) string {
	switch {
	case strings.HasPrefix(pkg, "cfn"):
		f.imports[module+"cfn/"+pkg] = true
	case strings.HasPrefix(pkg, "cdk"):
		f.imports[module+pkg] = true
	default:
		f.imports[pkg] = true
	}
	return pkg[strings.LastIndex(pkg, "/")+1:]
}

// source returns the whole file, formatted.
func (f *file) source() ([]byte, error) {
	var standard, ours string
	code := f.body.String() + "\n" + strings.Join(f.tail, "\n\n")
	// Code that asked for a package may have been dropped since.
	used := identifiers(code)
	maps.DeleteFunc(f.imports, func(imported string, _ bool) bool { return !used[path.Base(imported)] })
	for _, path := range slices.Sorted(maps.Keys(f.imports)) {
		if strings.HasPrefix(path, module) {
			ours += quote(path) + "\n"
		} else {
			standard += quote(path) + "\n"
		}
	}
	imports := strings.TrimSpace(standard + "\n" + ours)
	if len(f.imports) != 1 {
		imports = "(\n" + imports + "\n)"
	}
	text := fmt.Sprintf("package main\n\nimport %s\n\n%s\n", imports, code)
	formatted, err := format.Source([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("the generated Go does not parse, which is a bug in cairn: %w", err)
	}
	return formatted, nil
}

// identifiers returns the names that Go code mentions, outside its strings and comments.
func identifiers(code string) map[string]bool {
	var s scanner.Scanner
	s.Init(gotoken.NewFileSet().AddFile("", -1, len(code)), []byte(code), nil, 0)
	names := map[string]bool{}
	for {
		switch _, kind, name := s.Scan(); kind {
		case gotoken.IDENT:
			names[name] = true
		case gotoken.EOF:
			return names
		}
	}
}

// writeAssertions writes the rest of a test in which the variable stack holds t.
func (f *file) writeAssertions(t *template.Template) {
	counts := map[string]int{}
	for _, r := range t.Resources {
		counts[r.Type]++
	}
	if len(counts) > 0 {
		f.printf("template := ")
	}
	f.printf("%s.FromStack(t, stack)\n\n", f.use("cdktest"))
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		f.printf("template.ResourceCountIs(%s, %d)\n", quote(name), counts[name])
	}
}
