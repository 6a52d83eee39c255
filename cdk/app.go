package cdk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/cairn-cdk/cairn/assembly"
)

// App is the root of a construct tree.
type App struct {
	Construct
	props       AppProps
	constructs  int
	tokens      tokenTable
	diagnostics []Diagnostic
	positions   map[callSite]Position
	aspects     int
	namer       namer
	// rendering is set while templates are written: logical IDs are then final,
	// and a reference from another stack is wired up.
	rendering bool
	queue     []*element
	outcome   *outcome
	// staged holds the content of assets, by name in the cloud assembly's top folder.
	staged  map[string]stagedAsset
	scanned scannedAssets
	// lookups lists each lookup once, and missing those that the context does not answer.
	lookups, missing []assembly.MissingContext
}

// AppProps configures an [App].
type AppProps struct {
	// Context holds JSON values and feature flags for the whole app. The context
	// that the command line passes, from cdk.json and -c, takes precedence.
	Context map[string]any
	// FlagDefaults says what unset feature flags mean. If empty, they are the
	// recommended ones, unless the command line passes any flag at all: then the
	// project's flags stand alone, so that a long-lived app keeps its templates.
	FlagDefaults FlagDefaults
	// OutDir is a folder that [App.Synth] writes the cloud assembly to. If empty,
	// Synth writes nothing, and [App.Run] writes to $CDK_OUTDIR or "cdk.out".
	OutDir string
	// DefaultStackSynthesizer serves the stacks that have no synthesizer of their own.
	DefaultStackSynthesizer Synthesizer
}

// NewApp returns an empty app.
func NewApp(props AppProps) *App {
	a := &App{props: props, positions: map[callSite]Position{}, tokens: newTokenTable(), staged: map[string]stagedAsset{}}
	a.node = &Node{self: a, app: a}
	a.node.site.capture()
	a.loadContext(props)
	collectRarely()
	return a
}

// Run synthesizes the app and writes its cloud assembly. If the app has mistakes,
// it prints them all to standard error and exits with status 1. It is meant to
// be the last line of main.
func (a *App) Run() {
	if err := a.run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		if mistakes, ok := errors.AsType[*SynthError](err); ok && len(mistakes.Diagnostics) > 1 {
			fmt.Fprintf(os.Stderr, "%d mistakes\n", len(mistakes.Diagnostics))
		}
		os.Exit(1)
	}
}

func (a *App) run(ctx context.Context) error {
	commandDir := os.Getenv(envOutDir)
	result, err := a.Synth(ctx)
	if err != nil {
		return err
	}
	if commandDir == "" { // else the command shows them, from the assembly
		for _, d := range result.Diagnostics() {
			fmt.Fprintln(os.Stderr, d)
		}
	}
	if dir := cmp.Or(commandDir, a.props.OutDir, "cdk.out"); dir != a.props.OutDir {
		return result.Write(ctx, dir)
	}
	return nil
}
