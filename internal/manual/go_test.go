package manual_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// snippet is a Go block, made into a file.
type snippet struct {
	file *ast.File
	// fragment is set if the block has no package clause. It then needs no imports,
	// may use the names of the prelude, and may leave a variable unused.
	fragment bool
}

// knownPackages gives the import path for each package name that a fragment may use.
func knownPackages(t *testing.T) map[string]string {
	t.Helper()
	known := map[string]string{}
	for _, standard := range []string{"context", "embed", "encoding/json", "errors", "fmt", "io/fs", "log", "os", "strings", "testing", "time"} {
		known[path.Base(standard)] = standard
	}
	for _, pattern := range []string{"assembly", "aws/*", "cdk", "cdk/include", "cdktest", "cfn/*", "local"} {
		folders, err := fs.Glob(repository, pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, folder := range folders {
			known[path.Base(folder)] = "github.com/cairn-cdk/cairn/" + folder
		}
	}
	return known
}

// parseSnippet reads text as a file, as declarations or as statements. Positions start at place.
func parseSnippet(fset *token.FileSet, place, text string, known map[string]string) (snippet, error) {
	text = "//line " + place + "\n" + text
	parse := func(source string) (*ast.File, error) {
		return parser.ParseFile(fset, "", source, parser.SkipObjectResolution)
	}
	if _, err := parser.ParseFile(token.NewFileSet(), "", text, parser.PackageClauseOnly); err == nil {
		file, err := parse(text)
		return snippet{file: file}, err
	}
	file, err := parse("package main\n" + text)
	if err != nil {
		text = "func _() {\n" + text + "}"
		if file, err = parse("package main\n" + text); err != nil {
			return snippet{}, err
		}
	}
	imports := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok && known[name.Name] != "" {
				imports["import "+strconv.Quote(known[name.Name])+"\n"] = true
			}
		}
	}
	for _, own := range file.Imports {
		delete(imports, "import "+own.Path.Value+"\n")
	}
	file, err = parse("package main\n" + strings.Join(slices.Sorted(maps.Keys(imports)), "") + text)
	return snippet{file: file, fragment: true}, err
}

// compiledImports has the go command compile, in one run, all that the snippets import.
func compiledImports(t *testing.T, fset *token.FileSet, snippets []snippet) types.Importer {
	t.Helper()
	args := []string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}
	for _, s := range snippets {
		for _, spec := range s.file.Imports {
			args = append(args, strings.Trim(spec.Path.Value, `"`))
		}
	}
	list := exec.CommandContext(t.Context(), "go", args...)
	list.Env, list.Stderr = append(os.Environ(), "GOPROXY=off"), t.Output()
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(output)) {
		pkg, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[pkg] = file
	}
	return importer.ForCompiler(fset, "gc", func(pkg string) (io.ReadCloser, error) { return os.Open(exports[pkg]) })
}

// declaredName returns the name that a declaration of the prelude gives.
func declaredName(decl ast.Decl) string {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		return decl.Name.Name
	case *ast.GenDecl:
		if value, ok := decl.Specs[0].(*ast.ValueSpec); ok {
			return value.Names[0].Name
		}
	}
	return ""
}

// preludeFor leaves out of the prelude what the file declares itself.
func preludeFor(prelude, file *ast.File) *ast.File {
	rest := *prelude
	rest.Decls = slices.DeleteFunc(slices.Clone(prelude.Decls), func(decl ast.Decl) bool {
		name := declaredName(decl)
		return name != "" && slices.ContainsFunc(file.Decls, func(own ast.Decl) bool { return declaredName(own) == name })
	})
	return &rest
}

func TestGoBlocksCompile(t *testing.T) {
	fset, known := token.NewFileSet(), knownPackages(t)
	text, err := os.ReadFile("testdata/prelude.go.txt")
	if err != nil {
		t.Fatal(err)
	}
	prelude, err := parseSnippet(fset, "testdata/prelude.go.txt:1", string(text), known)
	if err != nil {
		t.Fatal(err)
	}
	var snippets []snippet
	fences := 0
	for _, page := range readPages(t) {
		source, err := fs.ReadFile(repository, page.Path)
		if err != nil {
			t.Fatal(err)
		}
		fences += strings.Count(strings.ToLower(string(source)), "```go")
		for _, block := range page.Blocks {
			if block.Language != "go" {
				continue
			}
			s, err := parseSnippet(fset, fmt.Sprintf("%s:%d", page.Path, block.Line), block.Text, known)
			if err != nil {
				t.Fatal(err)
			}
			snippets = append(snippets, s)
		}
	}
	if len(snippets) != fences || fences == 0 {
		t.Fatalf("found %d Go blocks, want %d", len(snippets), fences)
	}

	imports := compiledImports(t, fset, append(snippets, prelude))
	for _, s := range snippets {
		files := []*ast.File{s.file}
		if s.fragment {
			files = append(files, preludeFor(prelude.file, s.file))
		}
		config := types.Config{Importer: imports, Error: func(err error) {
			unused := strings.Contains(err.Error(), "declared and not used") || strings.Contains(err.Error(), "imported and not used")
			if !s.fragment || !unused {
				t.Error(err)
			}
		}}
		_, _ = config.Check("main", fset, files, nil) // Every error has gone to config.Error.
	}
}
