package cairn_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/cairn-cdk/cairn/"

// layers lists the folders from the top down. An import goes to a line further
// down, or stays within its line.
var layers = [][]string{
	{"examples", "internal/parity", "internal/bench", "internal/benchapp", "internal/coverage", "internal/cfngen"},
	{"cmd/cairn", "internal/cli"},
	{"internal/amplify", "internal/sandbox", "internal/convert", "internal/scaffold"},
	{"local"},
	{"internal/report", "internal/graph"},
	{"internal/plan"},
	{"internal/deploy", "internal/runner"},
	{"internal/server", "internal/lookup"},
	{"internal/engine", "internal/diff"},
	{"cdktest"},
	{"aws"},
	{"cfn"},
	{"cdk"},
	{"assembly", "internal/template", "internal/schema"},
	{"internal/collate", "internal/disk", "internal/featureflag", "internal/fingerprint", "internal/manual", "internal/spelling", "internal/termtext", "internal/textfile", "internal/token", "internal/watch"},
}

var (
	library    = []string{"cdk", "cdktest", "cfn", "aws"}
	engineSide = []string{"internal/report", "internal/graph", "internal/plan", "internal/deploy", "internal/runner", "internal/lookup", "internal/server", "internal/engine", "internal/diff"}
)

func within(pkg string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") })
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(folders []string) bool { return within(pkg, folders) })
}

// importGraph gives what each package imports outside its tests. Ours lose the module's path.
func importGraph(t *testing.T) map[string][]string {
	t.Helper()
	graph := map[string][]string{}
	err := filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return filepath.SkipDir
		case !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		pkg := path.Dir(filepath.ToSlash(file))
		imports := graph[pkg]
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			imports = append(imports, strings.TrimPrefix(imported, module))
		}
		graph[pkg] = imports
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

// linkedBy gives all that a package imports, directly or not.
func linkedBy(graph map[string][]string, pkg string, linked map[string]bool) map[string]bool {
	for _, imported := range graph[pkg] {
		if !linked[imported] {
			linked[imported] = true
			linkedBy(graph, imported, linked)
		}
	}
	return linked
}

func TestImportsGoDown(t *testing.T) {
	graph := importGraph(t)
	for pkg, imports := range graph {
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, imported := range imports {
			if _, ours := graph[imported]; ours && layerOf(imported) < layerOf(pkg) {
				t.Errorf("%s imports %s, which is above it", pkg, imported)
			}
		}
	}
}

// A user's time from edit to template is mostly link time.
func TestLibraryLinksNeitherSDKNorSchema(t *testing.T) {
	graph := importGraph(t)
	for pkg := range graph {
		if !within(pkg, library) {
			continue
		}
		for linked := range linkedBy(graph, pkg, map[string]bool{}) {
			if strings.HasPrefix(linked, "github.com/aws/") || linked == "internal/schema" || linked == "net/http" {
				t.Errorf("%s links %s", pkg, linked)
			}
		}
	}
}

// A user's tests compile all that package local imports, and these clients are the largest.
func TestOnlyTheCommandLinksTheLookupClients(t *testing.T) {
	graph := importGraph(t)
	for pkg := range graph {
		if within(pkg, []string{"cmd/cairn", "internal/cli", "internal/lookup/live"}) {
			continue
		}
		linked := linkedBy(graph, pkg, map[string]bool{})
		for _, client := range []string{"cloudcontrol", "ec2", "route53"} {
			if linked["github.com/aws/aws-sdk-go-v2/service/"+client] {
				t.Errorf("%s links the SDK's %s client", pkg, client)
			}
		}
	}
}

func TestEngineSideKnowsOnlyAssemblies(t *testing.T) {
	graph := importGraph(t)
	for pkg := range graph {
		if within(pkg, engineSide) && linkedBy(graph, pkg, map[string]bool{})["cdk"] {
			t.Errorf("%s links cdk", pkg)
		}
	}
}
