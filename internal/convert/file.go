package convert

import (
	"fmt"
	"go/format"
	"maps"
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
	text := fmt.Sprintf("package main\n\nimport %s\n\n%s\n%s\n", imports, &f.body, strings.Join(f.tail, "\n\n"))
	formatted, err := format.Source([]byte(text))
	if err != nil {
		return nil, fmt.Errorf("the generated Go does not parse, which is a bug in cairn: %w", err)
	}
	return formatted, nil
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
