package cli_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

// cannedPlugin saves its request in the file "request", and answers with the file "answer".
func cannedPlugin() {
	request, _ := io.ReadAll(os.Stdin)
	_ = os.WriteFile("request", request, 0o666)
	for os.Getenv("CANNED") == "endless" {
		fmt.Print(strings.Repeat(" ", 1<<20))
	}
	answer, err := os.ReadFile("answer")
	if err != nil {
		fmt.Fprintln(os.Stderr, "no answer today")
		os.Exit(3)
	}
	fmt.Print(string(answer))
}

// resave gives files a byte-order mark, comments and CRLF.
func resave(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		text := "\ufeff// First.\n" + strings.Replace(ts.ReadFile(file), "{", "{ /* Inside. */", 1) + "// Last."
		ts.Check(os.WriteFile(ts.MkAbs(file), []byte(strings.ReplaceAll(text, "\n", "\r\n")), 0o666))
	}
}

// backdate makes files an hour old.
func backdate(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		ts.Check(os.Chtimes(ts.MkAbs(file), time.Time{}, time.Now().Add(-time.Hour)))
	}
}

// goBuild returns a folder that holds the program.
func goBuild(t testing.TB, pkg string) string {
	t.Helper()
	bin := t.TempDir()
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", bin, pkg).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return bin
}

func TestExamplePlugin(t *testing.T) {
	bin := goBuild(t, "../../examples/cairn-category-console-notification")
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/example-plugin",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// BenchmarkAmplifyBuild times the whole process, on a table with an override.
func BenchmarkAmplifyBuild(b *testing.B) {
	cairn, dir := filepath.Join(goBuild(b, "../../cmd/cairn"), "cairn"), b.TempDir()
	project, err := txtar.ParseFile("testdata/amplify-build.txtar")
	if err == nil {
		err = txtar.Write(project, dir)
	}
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := os.RemoveAll(filepath.Join(dir, "amplify/backend/storage/orders/build")); err != nil {
			b.Fatal(err)
		}
		cmd := exec.CommandContext(b.Context(), cairn, "amplify", "build")
		cmd.Dir = dir
		if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "overridden") {
			b.Fatalf("%v\n%s", err, output)
		}
	}
}
