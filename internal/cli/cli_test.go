package cli_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"

	"github.com/cairn-cdk/cairn/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"cairn":                 func() { os.Exit(cli.Main(os.Args[1:])) },
		"fakeapp":               fakeApp,
		"askingapp":             askingApp,
		"cairn-category-canned": cannedPlugin,
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("AWS_EC2_METADATA_DISABLED", "true")
			env.Setenv("LARGE", strings.Repeat("x", 31_000))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "resave": resave, "utf16": saveAsUTF16, "backdate": backdate},
	})
}

// saveAsUTF16 saves files as PowerShell does.
func saveAsUTF16(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(ts.ReadFile(file), "\n", "\r\n"))
		ts.Check(errors.Join(err, os.WriteFile(ts.MkAbs(file), []byte(text), 0o666)))
	}
}

// exits runs "exits STATUS COMMAND...".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// fakeApp stands for a CDK app: "fakeapp FOLDER [STATUS]" prints what it was told,
// copies the folder to where it should write, and exits.
func fakeApp() {
	overflow, _ := os.ReadFile(os.Getenv("CONTEXT_OVERFLOW_LOCATION_ENV"))
	fmt.Printf("app in %s/%s with %s and %d more bytes\n",
		os.Getenv("CDK_DEFAULT_ACCOUNT"), os.Getenv("CDK_DEFAULT_REGION"), os.Getenv("CDK_CONTEXT_JSON"), len(overflow))
	entries, _ := os.ReadDir(os.Args[1])
	for _, entry := range entries {
		content, err := os.ReadFile(os.Args[1] + "/" + entry.Name())
		if err = errors.Join(err, os.WriteFile(os.Getenv("CDK_OUTDIR")+"/"+entry.Name(), content, 0o666)); err != nil {
			panic(err)
		}
	}
	if len(os.Args) > 2 {
		status, _ := strconv.Atoi(os.Args[2])
		os.Exit(status)
	}
}
