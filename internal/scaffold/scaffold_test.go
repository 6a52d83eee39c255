package scaffold_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/internal/scaffold"
)

const checkout = "../.."

func put(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// tree gives the content of every file under dir, and "" for every folder.
func tree(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		var content []byte
		if err == nil && !entry.IsDir() {
			content, err = os.ReadFile(filepath.Join(dir, name))
		}
		found[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return strings.TrimSpace(string(out))
}

func offline(t *testing.T) {
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOWORK", "")
}

func TestStarterPassesItsTest(t *testing.T) {
	offline(t)
	root := t.TempDir()
	put(t, root, map[string]string{
		"go.mod": "module outer\n\ngo 1.26\n", "go.work": "go 1.26\n\nuse .\n",
		"my app/.gitignore": "mine\n", "my app/README.md": "mine\n",
	})
	before := tree(t, root)
	dir := filepath.Join(root, "my app")
	if err := scaffold.Write(t.Context(), dir, scaffold.Options{Files: scaffold.Starter()}); err != nil {
		t.Fatal(err)
	}
	if got, want := run(t, dir, "go", "list", "-m"), "example.com/my-app"; got != want {
		t.Errorf("the workspace has %q, want %q", got, want)
	}
	// A workspace would read the go.mod of modules that only other systems use, and need the network.
	t.Setenv("GOWORK", "off")
	if out := run(t, dir, "go", "test", "-v"); !strings.Contains(out, "--- PASS") {
		t.Errorf("go test ran no test:\n%s", out)
	}
	after := tree(t, root)
	for name, want := range before {
		if got := after[name]; got != want {
			t.Errorf("%s = %q, want %q", name, got, want)
		}
	}
}

func TestAnyFolderNameServes(t *testing.T) {
	offline(t)
	for _, name := range []string{"log", "v1", "CON.d", "日本語", "-a b's", "vendor"} {
		dir := filepath.Join(t.TempDir(), name)
		if err := scaffold.Write(t.Context(), dir, scaffold.Options{Source: checkout, Files: scaffold.Starter()}); err != nil {
			t.Fatal(err)
		}
		run(t, dir, "go", "list", "-deps", "-test", ".", "log")
	}
}

func TestWorkspaceThatUsesTheFolderIsJoined(t *testing.T) {
	offline(t)
	root := t.TempDir()
	put(t, root, map[string]string{"go.work": "go 1.26.0\n\nuse ./infra\n"})
	dir := filepath.Join(root, "infra")
	if err := scaffold.Write(t.Context(), dir, scaffold.Options{Files: scaffold.Starter()}); err != nil {
		t.Fatal(err)
	}
	if _, ok := tree(t, dir)["go.work"]; ok {
		t.Error("the module got a workspace of its own")
	}
}

func TestFailureChangesNothing(t *testing.T) {
	offline(t)
	for name, c := range map[string]struct {
		existing map[string]string
		options  scaffold.Options
		want     string
	}{
		"a file of the app":  {existing: map[string]string{"a/app/cdk.json": "mine"}, want: "already has cdk.json"},
		"other Go code":      {existing: map[string]string{"a/app/server.go": "mine"}, want: "already has server.go"},
		"not a folder":       {existing: map[string]string{"a/app": "mine"}, want: "is a file"},
		"its own workspace":  {existing: map[string]string{"a/app/go.work": "go 1.26\n"}, want: "does not use its own folder"},
		"no such source":     {options: scaffold.Options{Source: "nowhere"}, want: "Pass --source"},
		"a path that leaves": {options: scaffold.Options{Files: map[string][]byte{"../x": nil}}, want: "outside"},
		"the last write":     {options: scaffold.Options{Files: map[string][]byte{"z": nil, "z/z": nil}}, want: "cannot write"},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			put(t, root, c.existing)
			before := tree(t, root)
			err := scaffold.Write(t.Context(), filepath.Join(root, "a", "app"), c.options)
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("error = %v, want one with %q", err, c.want)
			}
			if diff := cmp.Diff(tree(t, root), before); diff != "" {
				t.Errorf("the folder changed (-got +want):\n%s", diff)
			}
		})
	}
}
