package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

// maxContextVariable stays below the 32,767 characters that Windows allows in
// an environment variable, the lowest limit of any system.
const maxContextVariable = 30_000

// Options say how to run an app.
type Options struct {
	// Defaults gives the account and region that the app sees as
	// CDK_DEFAULT_ACCOUNT and CDK_DEFAULT_REGION. It is not called for an app that
	// is an assembly already.
	Defaults func(context.Context) (assembly.Environment, error)
	// Output receives all that the app prints.
	Output io.Writer
	// Lookup answers what the app finds missing from its context. If nil, nothing is answered.
	Lookup func(context.Context, assembly.MissingContext) (json.RawMessage, error)
	// Local is set where the answers are not from a real account. They are then not saved,
	// and it is told the keys of those that the assembly rests on, if any.
	Local func(keys []string)
}

// ErrNoApp is the error of a project that names no app.
var ErrNoApp = errors.New(`no app to run` + "\n" +
	`Pass --app, or write a cdk.json in this folder, such as {"app": "go run ."}. To start a new app, run: cairn init DIR`)

// AppIsFolder reports an app that is an assembly already.
func (p *Project) AppIsFolder() bool {
	info, err := os.Stat(p.path(p.App))
	return p.App != "" && err == nil && info.IsDir()
}

// Synth returns the app's assembly. It runs the app unless that is a folder, and
// never returns what an earlier run left behind.
func (p *Project) Synth(ctx context.Context, opts Options) (*assembly.Assembly, error) {
	if p.App == "" {
		return nil, ErrNoApp
	}
	if p.AppIsFolder() {
		return readFolder(p.path(p.App))
	}
	defaults, err := opts.Defaults(ctx)
	if err != nil {
		return nil, p.namingLookups(ctx, err)
	}
	return p.runUntilAnswered(ctx, opts, defaults)
}

func (p *Project) runOnce(ctx context.Context, values map[string]json.RawMessage, defaults assembly.Environment, output io.Writer) (*assembly.Assembly, error) {
	out := p.path(p.Output)
	manifest := filepath.Join(out, assembly.ManifestFile)
	if err := removeStale(manifest); err != nil {
		return nil, err
	}
	if err := os.RemoveAll(filepath.Join(out, assembly.LookupsFile)); err != nil {
		return nil, err
	}
	if err := p.runApp(ctx, values, defaults, output); err != nil {
		return nil, errors.Join(err, removeStale(manifest))
	}
	if _, err := os.Stat(manifest); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the app (%s) ended without writing %s\n"+
			"A Go app must end with app.Run(), and any app must write to the folder in CDK_OUTDIR.", p.App, manifest)
	}
	return assembly.Read(out)
}

func readFolder(dir string) (*assembly.Assembly, error) {
	if _, err := os.Stat(filepath.Join(dir, assembly.ManifestFile)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a cloud assembly: it has no %s\n"+
			`Give a folder that an app wrote, or a command such as "go run ./infra".`, dir, assembly.ManifestFile)
	}
	return assembly.Read(dir)
}

// removeStale removes an assembly's manifest, without which nothing else in its
// folder can be deployed. Staged assets stay, to be used again.
func removeStale(manifest string) error {
	var m assembly.Manifest
	err := textfile.ReadJSON(manifest, &m)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && m.Artifacts == nil {
		if _, err := os.Stat(filepath.Join(filepath.Dir(manifest), "cdk.out")); err != nil {
			return fmt.Errorf("%s is not a cloud assembly's, and the app would overwrite it\n"+
				"Choose another folder with --output.", manifest)
		}
	}
	return os.Remove(manifest)
}

func (p *Project) runApp(ctx context.Context, values map[string]json.RawMessage, defaults assembly.Environment, output io.Writer) error {
	out, err := filepath.Abs(p.path(p.Output))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	inline, err := json.Marshal(values)
	if err != nil {
		return err
	}
	var overflow string
	if len(inline) > maxContextVariable {
		dir, err := os.MkdirTemp("", "cairn-context")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir) //nolint:errcheck // A leftover temporary file does no harm.
		overflow = filepath.Join(dir, "context.json")
		if err := os.WriteFile(overflow, inline, 0o600); err != nil {
			return err
		}
		inline = []byte("{}")
	}
	env := []string{
		"CDK_OUTDIR=" + out,
		"CDK_CONTEXT_JSON=" + string(inline),
		"CONTEXT_OVERFLOW_LOCATION_ENV=" + overflow,
		"CDK_DEFAULT_ACCOUNT=" + defaults.Account,
		"CDK_DEFAULT_REGION=" + defaults.Region,
	}
	if p.Build != "" {
		if err := p.run(ctx, p.Build, env, output); err != nil {
			return fmt.Errorf("the build command (%s) failed: %w", p.Build, err)
		}
	}
	if err := p.run(ctx, p.App, env, output); err != nil {
		return fmt.Errorf("the app (%s) failed: %w", p.App, err)
	}
	return nil
}

func (p *Project) run(ctx context.Context, line string, env []string, output io.Writer) error {
	cmd := shell(ctx, line)
	cmd.Dir = p.Dir
	cmd.Env = append(cmd.Environ(), env...)
	cmd.Stdout, cmd.Stderr = output, output
	cmd.WaitDelay = time.Second
	if err := cmd.Run(); ctx.Err() == nil {
		return err
	}
	return ctx.Err()
}
