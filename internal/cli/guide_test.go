package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/manual"
)

const repositoryRoot = "../.."

func manualPages(t *testing.T) []manual.Page {
	t.Helper()
	pages, err := manual.Read(os.DirFS(repositoryRoot))
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

// cairnIn runs the command in dir, and returns all that it printed and its exit status.
func cairnIn(t *testing.T, dir string, args ...string) (output string, status int) {
	t.Helper()
	return runIn(t, dir, "cairn", args...)
}

func runIn(t *testing.T, dir, program string, args ...string) (output string, status int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GOWORK=off")
	data, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(data), cmd.ProcessState.ExitCode()
}

// shownPattern matches output that has the lines shown, in order, however they are aligned.
func shownPattern(shown string) *regexp.Regexp {
	var lines []string
	for line := range strings.Lines(shown) {
		if words := strings.Fields(regexp.QuoteMeta(line)); len(words) > 0 {
			lines = append(lines, `^[ \t]*`+strings.ReplaceAll(strings.Join(words, `[ \t]+`), "…", ".*")+"$")
		}
	}
	return regexp.MustCompile("(?m)" + strings.Join(lines, "(?s:.*)"))
}

// reader follows a page from top to bottom, in a folder of its own.
type reader struct {
	*testing.T
	dir string
}

func (r *reader) read(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		r.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func (r *reader) write(name, text string) {
	if err := os.WriteFile(filepath.Join(r.dir, name), []byte(text), 0o600); err != nil {
		r.Fatal(err)
	}
}

// edit applies a diff of one hunk.
func (r *reader) edit(name, diff string) {
	var before, after string
	for line := range strings.Lines(diff) {
		if line == "\n" {
			line = " \n"
		}
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	text := r.read(filepath.Join(r.dir, name))
	if count := strings.Count(text, before); count != 1 {
		r.Fatalf("%s has these lines %d times, want once:\n%s", name, count, before)
	}
	r.write(name, strings.Replace(text, before, after, 1))
}

// standInForClone copies the example that the README deploys, so that it can be edited.
func (r *reader) standInForClone() {
	root, err := filepath.Abs(repositoryRoot)
	if err != nil {
		r.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(r.dir, "examples/shop"), os.DirFS(filepath.Join(root, "examples/shop"))); err != nil {
		r.Fatal(err)
	}
	for _, name := range []string{"cdk.json", "go.mod", "go.sum"} {
		r.write(name, r.read(filepath.Join(root, name)))
	}
	const module = "github.com/cairn-cdk/cairn"
	if output, status := runIn(r.T, r.dir, "go", "mod", "edit", "-module=clone", "-require="+module+"@v0.0.0", "-replace="+module+"="+root); status != 0 {
		r.Fatal(output)
	}
}

// run takes one step of a console block: a command, and the lines that it prints.
func (r *reader) run(step string) {
	command, shown, _ := strings.Cut(step, "\n")
	command, comment, _ := strings.Cut(command, " # ")
	words := shellWords(strings.Replace(command, "go run ./cmd/cairn", "cairn", 1))
	output, status, want := "", 0, 0
	if comment == "fails" {
		want = 1
	}
	switch {
	case slices.Contains(words, "aws") || slices.Contains(words, "--target=aws"):
		r.Fatalf("%s: a console block is run, so it cannot use AWS; make it an sh block", command)
	case words[0] == "cd":
		r.dir = filepath.Join(r.dir, words[1])
	case words[0] == "cat":
		output = r.read(filepath.Join(r.dir, words[1]))
	case words[0] == "cairn" || words[0] == "go":
		output, status = runIn(r.T, r.dir, words[0], words[1:]...)
	default:
		r.Fatalf("%s: a console block can run only cairn, go, cd and cat", command)
	}
	if status != want || !shownPattern(shown).MatchString(output) {
		r.Fatalf("%s: exit status %d and\n%s\nwant %d and\n%s", command, status, output, want, shown)
	}
}

var shellWord = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)

func shellWords(command string) []string {
	words := shellWord.FindAllString(command, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, `'"`)
	}
	return words
}

func TestManualSessions(t *testing.T) {
	t.Parallel()
	for _, page := range manualPages(t) {
		if !slices.ContainsFunc(page.Blocks, func(b manual.Block) bool { return b.Language == "console" || b.File != "" }) {
			continue
		}
		t.Run(filepath.Base(page.Path), func(t *testing.T) {
			t.Parallel()
			r := &reader{T: t, dir: t.TempDir()}
			if page.Path == "README.md" {
				r.standInForClone()
			}
			for _, block := range page.Blocks {
				switch {
				case block.Language == "console":
					steps := strings.Split("\n"+block.Text, "\n$ ")
					if steps[0] != "" {
						t.Fatalf("%s:%d: a console block starts with a command", page.Path, block.Line)
					}
					for _, step := range steps[1:] {
						r.run(step)
					}
				case block.File != "" && block.Language == "diff":
					r.edit(block.File, block.Text)
				case block.File != "":
					r.write(block.File, block.Text)
				}
			}
		})
	}
}
