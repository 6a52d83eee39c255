package cli_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/internal/cli"
)

const surfaceFile = "testdata/released/surface.txt"

var recordSurface = flag.Bool("record-surface", false, "replace "+surfaceFile)

// jsonSources declare what --json prints, and what plugins are sent and answer.
var jsonSources = []string{
	"*.go", "../report/*.go", "../graph/graph.go", "../amplify/override.go", "../amplify/migrate_compare.go",
	"../amplify/edits/edits.go", "../amplify/plugin.go", "../amplify/category/category.go",
}

func TestReleasedSurfaceIsKept(t *testing.T) {
	current := append(commandLines(cli.CommandTree()), jsonKeyLines(t)...)
	slices.Sort(current)
	current = slices.Compact(current)
	if *recordSurface {
		if err := os.WriteFile(surfaceFile, []byte(strings.Join(current, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	released, err := os.ReadFile(surfaceFile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.SplitSeq(strings.TrimSpace(string(released)), "\n") {
		if !slices.Contains(current, line) {
			t.Errorf("released, and now gone or changed: %s", line)
		}
	}
}

func commandLines(command *cobra.Command) []string {
	path := command.CommandPath()
	lines := []string{path}
	for _, alias := range command.Aliases {
		lines = append(lines, path+" is also "+alias)
	}
	command.LocalFlags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("%s --%s %s %q", path, f.Name, f.Value.Type(), f.DefValue))
		if f.Shorthand != "" {
			lines = append(lines, fmt.Sprintf("%s --%s is also -%s", path, f.Name, f.Shorthand))
		}
	})
	for _, sub := range command.Commands() {
		lines = append(lines, commandLines(sub)...)
	}
	return lines
}

// jsonKeyLines reads the source, since no run prints every optional key.
func jsonKeyLines(t *testing.T) (lines []string) {
	for _, pattern := range jsonSources {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for _, declaration := range file.Decls {
				for node := range ast.Preorder(declaration) {
					for _, key := range jsonKeysOf(node) {
						lines = append(lines, fmt.Sprintf("json %s.%s %s", file.Name, nameOf(declaration), key))
					}
				}
			}
		}
	}
	return lines
}

// jsonKeysOf knows a tagged field, and a map literal that is passed to printJSON.
func jsonKeysOf(node ast.Node) (keys []string) {
	switch node := node.(type) {
	case *ast.Field:
		if node.Tag != nil {
			keys = append(keys, reflect.StructTag(strings.Trim(node.Tag.Value, "`")).Get("json"))
		}
	case *ast.CallExpr:
		if types.ExprString(node.Fun) != "printJSON" {
			return nil
		}
		for inner := range ast.Preorder(node) {
			if pair, ok := inner.(*ast.KeyValueExpr); ok {
				keys = append(keys, strings.Trim(types.ExprString(pair.Key), `"`))
			}
		}
	}
	return keys
}

func nameOf(declaration ast.Decl) string {
	if function, ok := declaration.(*ast.FuncDecl); ok {
		return function.Name.Name
	}
	if spec, ok := declaration.(*ast.GenDecl).Specs[0].(*ast.TypeSpec); ok {
		return spec.Name.Name
	}
	return "var"
}
