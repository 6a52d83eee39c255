package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/convert"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/runner"
	"github.com/cairn-cdk/cairn/internal/scaffold"
)

type initFlags struct{ source, template, stackName, stack, assembly string }

func (c *cli) initCommand() *cobra.Command {
	var f initFlags
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a Go app, from nothing or from what you have",
		Long: `Write a Go module with a stack, a test and cdk.json. No file is overwritten.
With a --from flag, the stacks are yours, with the same logical IDs, and init ends
by checking that the new app synthesizes the same templates.`,
		Example: `  cairn init infra
  cairn init infra --from-template site.yaml --stack-name Site
  cairn init infra --from-stack Site --target aws
  cairn init infra --from-assembly cdk.out`,
		Args: func(cmd *cobra.Command, args []string) error {
			for _, name := range []string{"source", "from-template", "from-stack", "from-assembly"} {
				if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
					return fmt.Errorf("--%s needs a value", name)
				}
			}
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
	cmd.Flags().StringVar(&f.stack, "from-stack", "", "convert this deployed `stack`, with its nested stacks and settings")
	cmd.MarkFlagsMutuallyExclusive("from-template", "from-stack", "from-assembly")
	cmd.MarkFlagsRequiredTogether("from-template", "stack-name")
	return cmd
}

func addSourceFlag(flags *pflag.FlagSet, source *string) {
	flags.StringVar(source, "source", "", "where the app gets cairn: a `checkout`, or a git URL[#REF] (default: where this program came from)")
}

func (c *cli) runInit(ctx context.Context, dir string, f initFlags) (err error) {
	var app convert.App
	next := []string{"plan"}
	switch {
	case f.template != "":
		app, next, err = appFromTemplate(f.template, f.stackName)
	case f.stack != "":
		app, next, err = c.appFromStack(ctx, f.stack, dir)
	case f.assembly != "":
		app, err = appFromAssembly(ctx, f.assembly)
	default:
		options := scaffold.Options{Source: f.source, Files: scaffold.Starter()}
		if err := c.writeModule(ctx, dir, options); err != nil {
			return err
		}
		return c.printNewApp(dir, options, []string{"deploy"})
	}
	if err != nil {
		return err
	}
	return c.writeConverted(ctx, dir, f.source, app, next)
}

func appFromTemplate(file, name string) (_ convert.App, next []string, _ error) {
	s, err := deploy.LoadTemplate(file, name)
	if err != nil {
		return convert.App{}, nil, err
	}
	next = []string{"plan"}
	for _, key := range s.Template().Keys("Parameters") {
		if p := s.Template().Parameters[key]; p != nil && p.Default == nil {
			next = append(next, "--parameters", key+"=VALUE")
		}
	}
	return convert.App{Stacks: []*convert.Stack{{ID: name, Template: s.Template()}}}, next, nil
}

func appFromAssembly(ctx context.Context, dir string) (convert.App, error) {
	from, err := assembly.Read(dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w\n--from-assembly takes the folder that cdk synth writes, usually cdk.out.", err)
	}
	if err != nil {
		return convert.App{}, badInput(err)
	}
	app, err := convert.FromAssembly(ctx, from)
	return app, badInput(err)
}

func (c *cli) appFromStack(ctx context.Context, name, dir string) (_ convert.App, next []string, _ error) {
	d, err := c.topLevelStack(ctx, name)
	if err != nil {
		return convert.App{}, nil, err
	}
	definition, err := d.Definition(ctx)
	if err != nil {
		return convert.App{}, nil, err
	}
	if !c.local() && mayHaveLostText(definition) {
		c.stderr.message(yellow, "warning", `AWS returns a template with "?" for each character outside ASCII; check every "?" in the new code before you deploy`)
	}
	env := d.Environment
	next = []string{"plan", "--target", "aws"}
	if profile := cmp.Or(c.profile, cmp.Or(c.project, &runner.Project{}).Profile); profile != "" {
		next = append(next, "--profile", profile)
	}
	if c.local() {
		next = planAgainst(c.state, dir)
		// The local defaults are made up, and would keep the app off AWS.
		defaults := deploy.LocalDefaults("")
		if env == defaults {
			env.Region = ""
		}
		if env.Account == defaults.Account {
			env.Account = ""
		}
	}
	app, err := convert.FromDeployed(d.Name, env, definition)
	return app, next, badInput(err)
}

func mayHaveLostText(d *deploy.Definition) bool {
	lost := strings.Contains(d.Template, "?")
	for _, nested := range d.Nested {
		lost = lost || mayHaveLostText(nested)
	}
	return lost
}

func (c *cli) topLevelStack(ctx context.Context, name string) (*deploy.Deployed, error) {
	target, err := c.existingTarget(ctx)
	if err != nil {
		return nil, err
	}
	stacks, err := target.List(ctx, deploy.Query{Patterns: []string{name}, Region: c.region})
	if err != nil {
		return nil, err
	}
	d, err := only("--from-stack", stacks)
	if err == nil && d.Nested {
		err = badInput(fmt.Errorf("%s is a nested stack, which only its parent can deploy\nName the top-level stack; its nested stacks come with it.", d.Name))
	}
	return d, err
}
