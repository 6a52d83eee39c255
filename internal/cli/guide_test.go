package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// cairnIn runs the command in dir, and returns all that it printed and its exit status.
func cairnIn(t *testing.T, dir string, args ...string) (output string, status int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "cairn", args...)
	cmd.Dir = dir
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
		line = strings.NewReplacer(" ", " +", "…", ".*").Replace(regexp.QuoteMeta(strings.TrimSpace(line)))
		lines = append(lines, "^ *"+line+"$")
	}
	return regexp.MustCompile("(?m)" + strings.Join(lines, "(?s:.*)"))
}

func TestRecoveryGuide(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../../docs/recovery.md")
	if err != nil {
		t.Fatal(err)
	}
	dir, commands := t.TempDir(), 0
	guide := strings.ReplaceAll(string(data), "\r\n", "\n")
	for _, block := range regexp.MustCompile("(?s)```(yaml|console)(\n.*?)\n```").FindAllStringSubmatch(guide, -1) {
		if block[1] == "yaml" {
			if err := os.WriteFile(filepath.Join(dir, "shop.yaml"), []byte(block[2]), 0o600); err != nil {
				t.Fatal(err)
			}
			continue
		}
		for _, step := range strings.Split(block[2], "\n$ cairn ")[1:] {
			commands++
			command, shown, _ := strings.Cut(step, "\n")
			command, fails := strings.CutSuffix(command, "# fails")
			want := 0
			if fails {
				want = 1
			}
			if output, status := cairnIn(t, dir, strings.Fields(command)...); status != want || !shownPattern(shown).MatchString(output) {
				t.Errorf("cairn %s: exit status %d and\n%s\nwant %d and\n%s", command, status, output, want, shown)
			}
		}
	}
	if want := strings.Count(guide, "\n$ "); commands != want || want == 0 {
		t.Errorf("ran %d commands, want %d", commands, want)
	}
}
