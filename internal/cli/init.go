package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/convert"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/scaffold"
)

type initFlags struct{ source, template, stackName, assembly string }

func (c *cli) initCommand() *cobra.Command {
	var f initFlags
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a Go app, from nothing or from what you have",
		Long: `Write a Go module with a stack, a test and cdk.json. No file is overwritten.
With a --from flag, the stacks are yours, with the same logical IDs, and init ends
by checking that the new app synthesizes the same templates.`,
		Example: `  cairn init infra
  cairn init infra --from-template site.yaml --stack-name Site`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("init takes one folder for the new app; use . for the current one")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return c.runInit(cmd.Context(), args[0], f) },
	}
	addSourceFlag(cmd.Flags(), &f.source)
	cmd.Flags().StringVar(&f.template, "from-template", "", "convert this JSON or YAML template `file`")
	cmd.Flags().StringVar(&f.stackName, "stack-name", "", "the stack's `name`, with --from-template")
	cmd.Flags().StringVar(&f.assembly, "from-assembly", "", "convert the stacks in this `folder`, the cdk.out of any CDK app")
	cmd.MarkFlagsMutuallyExclusive("from-template", "from-assembly")
	cmd.MarkFlagsRequiredTogether("from-template", "stack-name")
	return cmd
}

func addSourceFlag(flags *pflag.FlagSet, source *string) {
	flags.StringVar(source, "source", "", "where the app gets cairn: a `checkout`, or a git URL[#REF] (default: where this program came from)")
}

func (c *cli) runInit(ctx context.Context, dir string, f initFlags) error {
	if f.assembly != "" {
		from, err := assembly.Read(f.assembly)
		if err != nil {
			return badInput(err)
		}
		app, err := convert.FromAssembly(ctx, from)
		if err != nil {
			return badInput(err)
		}
		return c.writeConverted(ctx, dir, f.source, app, []string{"plan"})
	}
	if f.template == "" {
		options := scaffold.Options{Source: f.source, Files: scaffold.Starter()}
		if err := c.writeModule(ctx, dir, options); err != nil {
			return err
		}
		return c.printNewApp(dir, options, []string{"deploy"})
	}
	s, err := deploy.LoadTemplate(f.template, f.stackName)
	if err != nil {
		return err
	}
	app := convert.App{Stacks: []*convert.Stack{{ID: f.stackName, Template: s.Template()}}}
	return c.writeConverted(ctx, dir, f.source, app, []string{"plan"})
}
