package lambda_test

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/cdktest"
)

// program imports nothing, so that only the runtime is compiled for it.
const program = "package main\n\nvar word = \"one\"\n\nfunc main() { println(word) }\n"

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func goModule(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"go.mod": "module example.com/f\n\ngo 1.26\n", "main.go": source} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// goArchive returns the path of the code's archive in a new cloud assembly.
func goArchive(t *testing.T, code lambda.Code) string {
	t.Helper()
	app, stack := newStack()
	newFunction(stack, lambda.FunctionProps{Code: code}).CurrentVersion()
	out := t.TempDir()
	if err := must(app.Synth(t.Context()))(t).Write(t.Context(), out); err != nil {
		t.Fatal(err)
	}
	found := must(filepath.Glob(filepath.Join(out, "asset.*.zip")))(t)
	if len(found) != 1 {
		t.Fatalf("archives = %v, want one", found)
	}
	cdktest.FromStack(t, stack).HasResourceProperties("AWS::Lambda::Function", map[string]any{"Runtime": "provided.al2023", "Handler": "bootstrap",
		"Code": map[string]any{"S3Key": strings.TrimPrefix(filepath.Base(found[0]), "asset.")}})
	return found[0]
}

func TestGoCode(t *testing.T) {
	// Go's own cache stays where it is, and ours moves.
	t.Setenv("GOCACHE", strings.TrimSpace(string(must(exec.CommandContext(t.Context(), "go", "env", "GOCACHE").Output())(t))))
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	dir := goModule(t, program)
	first := goArchive(t, lambda.GoCode(dir))

	content := must(os.ReadFile(first))(t)
	files := must(zip.NewReader(bytes.NewReader(content), int64(len(content))))(t).File
	if len(files) != 1 || files[0].Name != "bootstrap" || files[0].Mode() != 0o755 {
		t.Fatalf("the archive has %d files, first %s with mode %v; want only an executable bootstrap", len(files), files[0].Name, files[0].Mode())
	}
	if got := must(elf.NewFile(bytes.NewReader(must(io.ReadAll(must(files[0].Open())(t)))(t))))(t).Machine; got != elf.EM_X86_64 {
		t.Errorf("machine = %v, want x86-64", got)
	}

	for _, c := range []struct {
		name string
		code lambda.Code
		same bool
	}{
		{"again", lambda.GoCode(dir), true},
		{"in another folder", lambda.GoCode(goModule(t, program)), true},
		{"with other source", lambda.GoCode(goModule(t, strings.Replace(program, "one", "two", 1))), false},
		{"with linker flags", lambda.GoCodeWith(dir, lambda.GoOptions{LDFlags: "-X main.word=two"}), false},
	} {
		if got := filepath.Base(goArchive(t, c.code)) == filepath.Base(first); got != c.same {
			t.Errorf("%s: same hash = %v, want %v", c.name, got, c.same)
		}
	}

	for want, source := range map[string]string{"undefined: oops": "package main\n\nfunc main() { oops() }\n", "not a main package": "package f\n"} {
		app, stack := newStack()
		newFunction(stack, lambda.FunctionProps{Code: lambda.GoCode(goModule(t, source))})
		cdktest.ExpectError(t, app, want)
	}
	if left := must(filepath.Glob(filepath.Join(must(os.UserCacheDir())(t), "cairn", "*", "building-*")))(t); len(left) > 0 {
		t.Errorf("temporary folders = %v, want none", left)
	}
}
