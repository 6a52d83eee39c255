package assembly_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
)

func TestManifestCannotAskForEndlessWork(t *testing.T) {
	manifest := func(count int, fields string) string {
		stacks := make([]string, count)
		for i := range stacks {
			stacks[i] = fmt.Sprintf(`"S%d": {"type": "aws:cloudformation:stack", "environment": "aws://1/r", %s}`, i, fields)
		}
		return "-- out/manifest.json --\n" + `{"version": "1", "artifacts": {` + strings.Join(stacks, ",") + "}}\n"
	}
	huge := write(t, manifest(0, ""))
	if err := os.Truncate(filepath.Join(huge, assembly.ManifestFile), 257<<20); err != nil {
		t.Fatal(err)
	}
	shared := manifest(100, `"properties": {"templateFile": "t"}, "additionalMetadataFile": "m"`) + "-- out/m --\n{}" + strings.Repeat(" ", 1<<20)
	for want, dir := range map[string]string{
		"the file is larger than": huge,
		"several stacks share":    write(t, shared),
		"the path is longer than": write(t, manifest(1, `"properties": {"templateFile": "`+strings.Repeat("a/", 100_000)+`"}`)),
	} {
		if _, err := assembly.Read(dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want an error with %q", err, want)
		}
	}
}
