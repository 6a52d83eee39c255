package cli

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/convert"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/runner"
	"github.com/cairn-cdk/cairn/internal/scaffold"
)

func (c *cli) writeModule(ctx context.Context, dir string, options scaffold.Options) error {
	options.Note = func(text string) { c.stderr.message(dim, "note", text) }
	return badInput(scaffold.Write(ctx, dir, options))
}

// writeConverted writes app as a module in dir, checks that it synthesizes the
// templates that it was made from, and suggests next, the arguments of a cairn command.
func (c *cli) writeConverted(ctx context.Context, dir, source string, app convert.App, next []string) error {
	files, err := convert.Generate(app)
	if err != nil {
		return badInput(err)
	}
	options := scaffold.Options{Source: source, Files: files, Executable: app.Executable, Private: convert.SecretsFolder}
	// Adding the paths would update every resource.
	options.NoPathMetadata = !app.HasPathMetadata()
	if err := c.writeModule(ctx, dir, options); err != nil {
		return err
	}
	for _, warning := range app.Warnings {
		c.stderr.message(yellow, "warning", warning)
	}
	c.stderr.print(line{dim, "Building the app, to compare its templates with the originals"})
	if err := c.checkConverted(ctx, dir, app); err != nil {
		return fmt.Errorf("%w\nThe app is in %s, for you to correct. Do not deploy it as it is.", err, dir)
	}
	c.stderr.message(green, "Checked", "the app synthesizes the same templates")
	return c.printNewApp(dir, options, next)
}

func (c *cli) checkConverted(ctx context.Context, dir string, app convert.App) error {
	project, err := runner.Load(dir)
	if err != nil {
		return err
	}
	if project.Output, err = os.MkdirTemp("", "cairn-check"); err != nil {
		return err
	}
	defer os.RemoveAll(project.Output) //nolint:errcheck // A leftover temporary folder does no harm.
	synthesized, err := project.Synth(ctx, runner.Options{
		Output:   os.Stderr,
		Defaults: func(context.Context) (assembly.Environment, error) { return deploy.LocalDefaults(c.region), nil },
	})
	if err != nil {
		return err
	}
	differences, err := convert.Verify(app, synthesized)
	if err == nil && len(differences) > 0 {
		err = fmt.Errorf("the app's templates differ from the originals:\n%s", strings.Join(differences, "\n"))
	}
	return err
}

// planAgainst is the command that, in dir, compares the app with a local state.
func planAgainst(state, dir string) []string {
	from, err := filepath.Abs(dir)
	to, stateErr := filepath.Abs(state)
	if err == nil && stateErr == nil {
		if state, err = filepath.Rel(from, to); err != nil {
			state = to // It is on another drive.
		}
	}
	if state == ".cairn" {
		return []string{"plan"}
	}
	return []string{"plan", "--state", state}
}

func (c *cli) printNewApp(dir string, options scaffold.Options, next []string) error {
	var commands []string
	if clean := filepath.Clean(dir); clean != "." {
		if strings.HasPrefix(clean, "-") {
			clean = "./" + clean
		}
		commands = append(commands, "cd"+strings.TrimPrefix(commandLine([]string{clean}), "cairn"))
	}
	commands = append(commands, "go test", commandLine(next))
	files := slices.DeleteFunc(slices.Sorted(maps.Keys(options.Files)), func(name string) bool { return strings.Contains(name, "/") })
	if c.json {
		return printJSON(map[string]any{"directory": dir, "files": files, "next": commands})
	}
	lines := []string{fmt.Sprintf("Wrote a Go module to %s, with %s.", dir, strings.Join(files, ", ")), "", "Next:"}
	for _, command := range commands {
		lines = append(lines, "  "+command)
	}
	return printLines(lines)
}
