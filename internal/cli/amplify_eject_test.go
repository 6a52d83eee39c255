package cli_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestEject runs the scripts that convert assemblies and backends. They build the new apps.
func TestEject(t *testing.T) { runScriptsWithGo(t, "testdata/eject") }

func TestInit(t *testing.T) { runScriptsWithGo(t, "testdata/init") }

func runScriptsWithGo(t *testing.T, dir string) {
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	output, err := exec.CommandContext(t.Context(), "go", "env", "-json", "GOCACHE", "GOMODCACHE", "GOFLAGS", "CGO_ENABLED").Output()
	if err != nil {
		t.Fatal(err)
	}
	settings := map[string]string{"CHECKOUT": checkout, "GOPROXY": "off", "AWS_EC2_METADATA_DISABLED": "true"}
	if err := json.Unmarshal(output, &settings); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 dir,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			for name, value := range settings {
				env.Setenv(name, value)
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}
