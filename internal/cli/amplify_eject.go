package cli

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/push"
	"github.com/cairn-cdk/cairn/internal/convert"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/disk"
)

func (c *cli) amplifyEjectCommand() *cobra.Command {
	var source string
	cmd := &cobra.Command{
		Use:   "eject DIR",
		Short: "Turn the backend into a Go app that deploys the same stacks",
		Long: `Build the current environment, overrides included, and write it as a Go module with
the same stack name and logical IDs. Each nested stack gets a Go file, and function
code is copied. The project is not changed, and no file is overwritten. It ends by
checking that the new app synthesizes the same templates.`,
		Example: `  cairn amplify eject infra`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("eject takes one folder for the new app")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			project, err := c.openAmplify(cmd.Context(), disk.Read)
			if err != nil {
				return err
			}
			next := c.planAfterEject(project, args[0])
			if err := c.aimAt(project, cmd.Flags().Changed("state")); err != nil {
				return badInput(err)
			}
			app, err := c.ejected(cmd.Context(), project)
			if err != nil {
				return badInput(err)
			}
			return c.writeConverted(cmd.Context(), args[0], source, app, next)
		},
	}
	addSourceFlag(cmd.Flags(), &source)
	return cmd
}

// ejected reads the backend as a push would deploy it.
func (c *cli) ejected(ctx context.Context, project *amplify.Project) (convert.App, error) {
	if err := push.Check(project); err != nil {
		return convert.App{}, err
	}
	backend, err := project.Build(ctx, amplify.BuildOptions{InMemory: true})
	if err != nil {
		return convert.App{}, err
	}
	c.printBuildMessages(backend.Stacks())
	scratch, err := os.MkdirTemp("", "cairn-amplify-")
	if err != nil {
		return convert.App{}, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // A leftover temporary folder does no harm.
	bundle, err := push.Write(project, backend, scratch)
	if err != nil {
		return convert.App{}, err
	}
	if err := c.keepProtection(ctx, bundle.Assembly.Stacks); err != nil {
		return convert.App{}, err
	}
	extras := convert.Amplify{Sources: map[string]string{}, Private: map[string][]string{}}
	for _, s := range backend.Resources {
		extras.Sources[s.Resource.ID()+"/src"] = filepath.Join(s.Resource.Dir, "src")
		extras.Private[s.LogicalID] = slices.Collect(maps.Keys(s.Resource.EnvParameters))
	}
	return convert.FromAmplify(ctx, bundle.Assembly, extras)
}

// keepProtection gives stacks the termination protection that they have on the target. A
// push leaves it alone, but an app that does not ask for it turns it off.
func (c *cli) keepProtection(ctx context.Context, stacks []*assembly.Stack) error {
	target, err := c.existingTarget(ctx)
	if err != nil {
		return err
	}
	for _, s := range stacks {
		found, err := target.Find(ctx, []*assembly.Stack{s}, deploy.Options{})
		if err != nil {
			return err
		}
		if slices.ContainsFunc(found, (*deploy.Deployed).Protected) {
			s.Properties.TerminationProtection = new(true)
		} else if c.local() {
			c.stderr.message(cyan, "note", "the app turns off any termination protection that "+s.Name+" has on AWS; to keep it, eject with --target aws")
		}
	}
	return nil
}

// planAfterEject is the command that, in dir, compares the new app with the pushed backend:
// on the local target if the project has a state, and else on AWS.
func (c *cli) planAfterEject(project *amplify.Project, dir string) []string {
	state := c.state
	if !filepath.IsAbs(state) {
		state = filepath.Join(project.Dir, state)
	}
	if _, err := os.Stat(state); err != nil || !c.local() {
		return []string{"plan", "--target", "aws"}
	}
	return planAgainst(state, dir)
}
