package scaffold_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/scaffold"
)

const module = "github.com/cairn-cdk/cairn"

// standIn makes a tiny module with cairn's path, in a folder whose name needs quoting.
func standIn(t *testing.T, path string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "a checkout")
	put(t, dir, map[string]string{"go.mod": "module " + path + "\n\ngo 1.26.0\n", "go.sum": "", "cdk/cdk.go": "package cdk\n"})
	return dir
}

// repository commits a stand-in as v0.3.0, then once more, and gives the test a module cache of its own.
func repository(t *testing.T) (url string) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	offline(t)
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOFLAGS", "-modcacherw")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	dir := standIn(t, module)
	commit := []string{"git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "--allow-empty", "-m", "a"}
	for _, command := range [][]string{{"git", "init"}, {"git", "add", "."}, commit, {"git", "tag", "v0.3.0"}, commit} {
		run(t, dir, command...)
	}
	return "file://" + filepath.ToSlash(dir)
}

func TestGitSource(t *testing.T) {
	url := repository(t)
	for ref, want := range map[string]string{"": "v0.3.1-0.", "#v0.3.0": "v0.3.0"} {
		dir := t.TempDir()
		files := map[string][]byte{"app.go": []byte("package app\n\nimport _ \"" + module + "/cdk\"\n")}
		if err := scaffold.Write(t.Context(), dir, scaffold.Options{Source: url + ref, Files: files}); err != nil {
			t.Fatal(err)
		}
		run(t, dir, "go", "build")
		if got := run(t, dir, "go", "list", "-f", "{{.Module.Version}}", module+"/cdk"); !strings.HasPrefix(got, want) {
			t.Errorf("with %q, the version is %s, want %s", ref, got, want)
		}
	}
	err := scaffold.Write(t.Context(), t.TempDir(), scaffold.Options{Source: url + "#missing"})
	if err == nil || !strings.Contains(err.Error(), "cannot fetch cairn from "+url) {
		t.Errorf("error = %v, want one that names the repository", err)
	}
}

func TestSourceOfAnotherModule(t *testing.T) {
	err := scaffold.Write(t.Context(), t.TempDir(), scaffold.Options{Source: standIn(t, "example.com/other")})
	if err == nil || !strings.Contains(err.Error(), "holds the module example.com/other") {
		t.Errorf("error = %v, want one that names the module", err)
	}
}

func TestSourceFollowsTheProgram(t *testing.T) {
	t.Setenv("GIT_CONFIG_KEY_0", "url."+repository(t)+".insteadOf")
	t.Setenv("GIT_CONFIG_VALUE_0", "https://"+module)
	t.Setenv("GIT_CONFIG_COUNT", "1")
	t.Setenv("GONOPROXY", module)
	t.Setenv("GONOSUMDB", module)
	const pseudo = "v0.3.1-0.20260101000000-0123456789ab"
	folder := standIn(t, module)
	replaced := `=> "` + filepath.ToSlash(folder) + `"`
	for name, c := range map[string]struct{ version, sum, bundled, builtFrom, want string }{
		"a release":                    {version: "v0.3.0", builtFrom: folder, want: "require " + module + " v0.3.0\n"},
		"a release with other content": {version: "v0.3.0", sum: "h1:other", want: "checksum"},
		"a release that is not there":  {version: "v0.4.0", want: "Pass --source"},
		"an archive":                   {version: "v0.4.0", bundled: folder, want: replaced},
		"a checkout":                   {version: "(devel)", builtFrom: folder, want: replaced},
		"a commit":                     {version: pseudo, builtFrom: folder, want: replaced},
		"a tag with changes":           {version: "v0.3.0+dirty", builtFrom: folder, want: replaced},
		"another module cache":         {version: pseudo, sum: "h1:a", builtFrom: folder, want: replaced},
		"a checkout that is gone":      {version: pseudo, builtFrom: folder + "-gone", want: "Pass --source"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := scaffold.GoModOf(t.Context(), c.version, c.sum, c.bundled, c.builtFrom)
			if err != nil {
				got = err.Error()
			}
			if !strings.Contains(got, c.want) {
				t.Errorf("got:\n%s\nwant %q in it", got, c.want)
			}
		})
	}
}
