package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
)

// planFlags say what to rehearse, and on what.
type planFlags struct {
	from, template, stackName  string
	parameters, parameterFiles []string
	empty, exclusively, strict bool
	resetParameters            bool
}

// addPlanFlags adds the flags of the app and of the starting point.
func (c *cli) addPlanFlags(cmd *cobra.Command, f *planFlags) {
	flags := cmd.Flags()
	c.addAppFlags(flags)
	flags.StringVar(&f.from, "from", "", "start from this assembly's `folder`, deployed, in place of the target")
	flags.BoolVar(&f.empty, "empty", false, "start from an empty account in place of the target")
	flags.StringVar(&f.template, "template", "", "take this JSON or YAML `file` in place of an app")
	flags.StringVar(&f.stackName, "stack-name", "", "`name` of the stack for --template")
	flags.StringArrayVar(&f.parameters, "parameters", nil, "a template parameter, as `[STACK:]KEY=VALUE`; may be repeated")
	flags.StringArrayVar(&f.parameterFiles, "parameters-file", nil, "`file` of parameters in the AWS CLI's format")
	flags.BoolVar(&f.resetParameters, "no-previous-parameters", false, "give parameters left out their defaults, not their deployed values")
	flags.BoolVarP(&f.exclusively, "exclusively", "e", false, "leave out the stacks that the named ones depend on")
	cmd.MarkFlagsMutuallyExclusive("from", "empty")
	for _, appFlag := range []string{"app", "output", "context", "exclusively"} {
		cmd.MarkFlagsMutuallyExclusive("template", appFlag)
	}
}

// asDeploy returns the flags that mean the same to cairn deploy.
func (f *planFlags) asDeploy() *deployFlags {
	return &deployFlags{
		Options:  deploy.Options{Concurrency: 1},
		template: f.template, stackName: f.stackName, parameters: f.parameters, parameterFiles: f.parameterFiles,
	}
}

func (f *planFlags) check(patterns []string) error { return f.asDeploy().check(patterns) }

func (c *cli) planCommand() *cobra.Command {
	var f planFlags
	var format string
	var watching bool
	cmd := &cobra.Command{
		Use:   "plan [STACK...]",
		Short: "Rehearse a deployment, and say what it would change and why it would fail",
		Long: `Run the app and deploy it to a throwaway copy of the target: all its stacks, or
those named and what they depend on. Nothing is changed. The exit status is 1 if
the deployment would fail.

With --watch, cairn plans again whenever a file of the project changes, until Ctrl-C.
The "watch" key of cdk.json can say which files to include and exclude.`,
		Example: `  cairn plan
  cairn plan --watch -c stage=prod
  cairn plan --target aws --profile prod
  cairn plan --from main.out --format markdown
  cairn plan --empty --template site.yaml --stack-name Site`,
		Args: func(cmd *cobra.Command, patterns []string) error {
			return errors.Join(c.checkReportFlags(cmd, f, format), f.check(patterns))
		},
		RunE: func(cmd *cobra.Command, patterns []string) error {
			if watching {
				return c.watchPlan(cmd.Context(), f, patterns, format)
			}
			p, err := c.rehearse(cmd.Context(), f, patterns)
			if err != nil {
				return err
			}
			return c.reportPlan(p, format)
		},
	}
	c.addPlanFlags(cmd, &f)
	c.addVerdictFlags(cmd, &f, &format)
	cmd.Flags().BoolVarP(&watching, "watch", "w", false, "plan again whenever a file of the project changes")
	return cmd
}

func (c *cli) addVerdictFlags(cmd *cobra.Command, f *planFlags, format *string) {
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on a warning that is not acknowledged")
	c.addReportFlags(cmd, format)
}

func (c *cli) addReportFlags(cmd *cobra.Command, format *string) {
	cmd.Flags().StringVar(format, "format", "text", "`format` of the report: text or markdown")
	cmd.Flags().BoolVarP(&c.verbose, "verbose", "v", false, "on a terminal, list all that is in new stacks, however large")
}

// reportPlan prints a plan, and fails if it does.
func (c *cli) reportPlan(p *plan.Plan, format string) error {
	if err := c.printPlan(p, format); err != nil || p.Verdict == plan.OK {
		return err
	}
	return errors.New("the plan fails")
}

func (c *cli) printPlan(p *plan.Plan, format string) error {
	switch {
	case c.json:
		return report.JSON(os.Stdout, p)
	case format == "markdown":
		return report.Markdown(os.Stdout, p, report.Options{})
	}
	return report.Text(os.Stdout, p, c.reportOptions(os.Stdout))
}

// rehearse plans the stacks that match, from the starting point that f names.
func (c *cli) rehearse(ctx context.Context, f planFlags, patterns []string) (*plan.Plan, error) {
	// Nearly all that a plan allocates lives until it ends, so collecting often gains nothing.
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	loadFrom := sync.OnceValues(f.loadFrom)
	if info, err := os.Stat(c.app); err == nil && info.IsDir() {
		go loadFrom() //nolint:errcheck // The call below gets the results.
	} else if _, err := loadFrom(); err != nil { // The app may be about to write to the same folder.
		return nil, err
	}
	in, err := c.planInput(ctx, f, patterns)
	deployed, fromErr := loadFrom()
	if err := errors.Join(fromErr, err); err != nil {
		return nil, err
	}
	if f.from == "" && !f.empty {
		target, err := c.existingTarget(ctx)
		if err != nil {
			return nil, err
		}
		return c.rehearseOn(ctx, target, in)
	}
	defaults, err := c.defaults(ctx)
	if err != nil {
		return nil, err
	}
	start, err := plan.FromStacks(ctx, defaults, deployed, in.Stacks)
	if err != nil {
		return nil, err
	}
	return c.rehearseFrom(ctx, start, in)
}

// loadFrom reads the stacks of --from, if it is given.
func (f *planFlags) loadFrom() (stacks []*deploy.Stack, _ error) {
	if f.from == "" {
		return nil, nil
	}
	from, err := assembly.Read(f.from)
	if err == nil {
		stacks, err = plan.Load(from.Stacks)
	}
	if err != nil {
		return nil, badInput(fmt.Errorf("--from: %w", err))
	}
	return stacks, nil
}

// rehearseOn plans from what a target holds, or would once groundwork is deployed.
func (c *cli) rehearseOn(ctx context.Context, target *deploy.Target, in plan.Input, groundwork ...*deploy.Stack) (*plan.Plan, error) {
	snapshot, err := target.Snapshot(ctx, in.Stacks)
	if err != nil {
		return nil, err
	}
	start := plan.Empty(target.Defaults())
	if err := start.Seed(ctx, snapshot); err != nil {
		return nil, err
	}
	if err := start.Prepare(ctx, groundwork); err != nil {
		return nil, err
	}
	return c.rehearseFrom(ctx, start, in)
}

// rehearseFrom plans with the acknowledgements of cdk.json.
func (c *cli) rehearseFrom(ctx context.Context, start *plan.Account, in plan.Input) (*plan.Plan, error) {
	project, err := c.loadProject()
	if err != nil {
		return nil, err
	}
	if in.Acknowledged, err = plan.Acknowledgements(project); err != nil {
		return nil, badInput(err)
	}
	return plan.Rehearse(ctx, start, in)
}

func (c *cli) planInput(ctx context.Context, f planFlags, patterns []string) (plan.Input, error) {
	in := plan.Input{Strict: f.strict, ResetParameters: f.resetParameters}
	parameters, err := f.asDeploy().readParameters()
	if err != nil {
		return in, err
	}
	if f.template != "" {
		in.Stacks = make([]*deploy.Stack, 1)
		in.Stacks[0], err = plan.Oversized(deploy.LoadTemplate(strings.TrimPrefix(f.template, "file://"), f.stackName))
	} else {
		in.App, in.Stacks, err = c.stacksToPlan(ctx, f, patterns)
	}
	if err != nil {
		return in, err
	}
	return in, deploy.SetParameters(in.Stacks, parameters)
}

func (c *cli) stacksToPlan(ctx context.Context, f planFlags, patterns []string) (*assembly.Assembly, []*deploy.Stack, error) {
	app, stacks, err := c.synth(ctx, patterns)
	defer c.assemblyLock.Release()
	if err != nil {
		return nil, nil, err
	}
	if len(stacks) == 0 {
		return nil, nil, badInput(fmt.Errorf("the app has no stacks in %s", app.Dir))
	}
	if !f.exclusively {
		stacks = deploy.WithDependencies(app.Stacks, stacks)
	}
	if err := c.review(app, stacks); err != nil {
		return nil, nil, err
	}
	loaded, err := plan.Load(stacks)
	return app, loaded, err
}
