package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
)

const casesDir = "testdata/cases"

// anyText stands in an expected file for text that is cairn's own, such as a handler's code.
var anyText = cmp.FilterValues(func(a, b string) bool { return a == "<any>" || b == "<any>" }, cmp.Ignore())

func TestCases(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(ports)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, out := filepath.Join(casesDir, name), t.TempDir()
			if err := writeCase(dir, out); err != nil {
				t.Fatal(err)
			}
			expected := filepath.Join(dir, "expected")
			message, _ := os.ReadFile(filepath.Join(out, "error.txt"))
			if explanation, err := os.ReadFile(filepath.Join(expected, "error.txt")); err == nil {
				checkMessage(t, string(message), string(explanation))
				return
			}
			if len(message) > 0 {
				t.Fatalf("synthesis failed:\n%s", message)
			}
			checkEqual(t, "templates", filesIn(t, out, ".template.json"), filesIn(t, expected, ".template.json"))
			checkManifest(t, out, expected)
			checkAssets(t, filesIn(t, out, ".assets.json"), filesIn(t, expected, ".assets.json"))
		})
	}
}

func TestDefaultFlagsAreThoseOfTheCases(t *testing.T) {
	var flags map[string]any
	if err := readJSON(filepath.Join(casesDir, "context.json"), &flags); err != nil {
		t.Fatal(err)
	}
	app := cdk.NewApp(cdk.AppProps{})
	for flag, want := range flags {
		checkEqual(t, flag, app.Node().Context(flag), want)
	}
}

func checkEqual(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(got, want, anyText); diff != "" {
		t.Errorf("%s (-got +want):\n%s", what, diff)
	}
}

func checkMessage(t *testing.T, message, explanation string) {
	t.Helper()
	_, paths, _ := strings.Cut(explanation, "\nPaths:")
	for _, path := range strings.Fields(strings.ReplaceAll(paths, ",", " ")) {
		if !strings.Contains(message, path) {
			t.Errorf("the message does not name %s:\n%s", path, message)
		}
	}
	if !regexp.MustCompile(`(?m)^\w+\.go:\d+: `).MatchString(message) {
		t.Errorf("the message names no line of the port:\n%s", message)
	}
}

func checkManifest(t *testing.T, out, expected string) {
	t.Helper()
	type stack struct {
		StackName, Environment, TemplateFile string
		Dependencies                         []string
		Tags                                 map[string]string
		TerminationProtection                bool
	}
	result, err := assembly.Read(out)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]stack{}
	for _, s := range result.Stacks {
		file, _ := filepath.Rel(out, s.TemplateFile)
		summary := stack{s.Name, s.Environment.String(), filepath.ToSlash(file), []string{}, map[string]string{}, *s.Properties.TerminationProtection}
		maps.Copy(summary.Tags, s.Properties.Tags)
		for _, dependency := range s.Dependencies {
			summary.Dependencies = append(summary.Dependencies, dependency.ID)
		}
		slices.Sort(summary.Dependencies)
		got[s.ID] = summary
	}
	var want map[string]stack
	if err := readJSON(filepath.Join(expected, "stacks.json"), &want); err != nil {
		t.Fatal(err)
	}
	checkEqual(t, "stacks", got, want)

	var missing []assembly.MissingContext
	if err := readJSON(filepath.Join(expected, "missing.json"), &missing); err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	checkEqual(t, "missing context", result.Missing, missing)
}

// checkAssets passes over the assets that a case does not list: templates and handlers.
func checkAssets(t *testing.T, got, want map[string]map[string]any) {
	t.Helper()
	for file, manifest := range want {
		for _, kind := range []string{"files", "dockerImages"} {
			gotAssets, _ := got[file][kind].(map[string]any)
			wantAssets, _ := manifest[kind].(map[string]any)
			for hash, asset := range wantAssets {
				checkEqual(t, file+" "+hash, gotAssets[hash], asset)
			}
		}
	}
}

func filesIn(t *testing.T, dir, suffix string) map[string]map[string]any {
	t.Helper()
	files := map[string]map[string]any{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, suffix) || strings.HasPrefix(path, "asset.") {
			return err
		}
		var content map[string]any
		err = readJSON(filepath.Join(dir, path), &content)
		files[path] = content
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}
