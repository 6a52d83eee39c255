package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

const defaultConcurrency = 8

type deployFlags struct {
	deploy.Options
	template, stackName        string
	outputsFile                string
	parameters, parameterFiles []string
	all, exclusively           bool
	noRollback                 bool
	noPlan, staged, strict     bool
	allowDataLoss              bool
}

func (c *cli) deployCommand() *cobra.Command {
	var f deployFlags
	cmd := &cobra.Command{
		Use:   "deploy [STACK...]",
		Short: "Create or update stacks",
		Long: `Run the app, publish its assets, and create or update its stacks: all of them, or
those named and what they depend on. A stack that has not changed is skipped.

The deployment is rehearsed first, as by cairn plan. If it would fail, nothing changes.
cairn asks before it loses data and, on AWS, before it widens permissions.`,
		Example: `  cairn deploy
  cairn deploy Api --parameters Stage=prod
  cairn deploy Api --exclusively -c stage=prod --outputs-file outputs.json
  cairn deploy --staged
  cairn deploy 'Prod/*' --target aws --profile prod
  cairn deploy --template site.yaml --stack-name Site --parameters-file site.json`,
		Args: func(_ *cobra.Command, patterns []string) error { return f.check(patterns) },
		RunE: func(cmd *cobra.Command, patterns []string) error { return c.deploy(cmd.Context(), f, patterns) },
	}
	flags := cmd.Flags()
	c.addAppFlags(flags)
	flags.StringVar(&f.template, "template", "", "deploy this JSON or YAML `file` in place of an app")
	flags.StringVar(&f.stackName, "stack-name", "", "`name` of the stack for --template")
	flags.StringArrayVar(&f.parameters, "parameters", nil, "a template parameter, as `[STACK:]KEY=VALUE`; may be repeated")
	flags.StringArrayVar(&f.parameterFiles, "parameters-file", nil, "`file` of parameters in the AWS CLI's format")
	flags.BoolVar(&f.ResetParameters, "no-previous-parameters", false, "give parameters left out their defaults, not their deployed values")
	flags.BoolVar(&f.all, "all", false, "deploy every stack, as when none is named")
	flags.BoolVarP(&f.exclusively, "exclusively", "e", false, "leave out the stacks that the named ones depend on")
	flags.BoolVarP(&f.Force, "force", "f", false, "make a change set even if a stack looks unchanged")
	flags.BoolVarP(&f.noRollback, "no-rollback", "R", false, "after a failure, keep what succeeded")
	flags.IntVar(&f.Concurrency, "concurrency", defaultConcurrency, "deploy at most `N` stacks at once")
	flags.StringVarP(&f.outputsFile, "outputs-file", "O", "", "write the stacks' outputs to this JSON `file` (default from cdk.json)")
	c.addSafetyFlags(flags, &f)
	for _, appFlag := range []string{"app", "output", "context", "all", "exclusively"} {
		cmd.MarkFlagsMutuallyExclusive("template", appFlag)
	}
	return cmd
}

// addSafetyFlags adds the flags that say what the plan before a deployment lets through.
func (c *cli) addSafetyFlags(flags *pflag.FlagSet, f *deployFlags) {
	flags.BoolVarP(&c.verbose, "verbose", "v", false, "on a terminal, show every output, and all that is in the new stacks of a plan that fails")
	flags.BoolVar(&f.noPlan, "no-plan", false, "deploy with no rehearsal and no questions")
	flags.BoolVar(&f.staged, "staged", false, "if a plain deployment would fail or leave a stale reference, take the steps that the plan finds")
	flags.BoolVar(&f.strict, "strict", false, "stop on a warning that is not acknowledged")
	flags.BoolVar(&f.allowDataLoss, "allow-data-loss", false, "delete or replace resources that hold data without asking; --yes does not cover this")
}

func (f *deployFlags) check(patterns []string) error {
	for _, pattern := range patterns {
		if key, _, ok := strings.Cut(pattern, "="); ok {
			return fmt.Errorf("%s=... is not a stack name; write --parameters before each parameter", key)
		}
	}
	switch {
	case f.template != "" && f.stackName == "":
		return errors.New("--template needs --stack-name")
	case f.template == "" && f.stackName != "":
		return errors.New("--stack-name needs --template; name an app's stacks as arguments")
	case len(patterns) > 0 && (f.template != "" || f.all):
		return errors.New("stacks cannot be named together with --template or --all")
	case f.noPlan && (f.staged || f.strict):
		return errors.New("--staged and --strict need the plan that --no-plan skips")
	case f.Concurrency < 1:
		return errors.New("--concurrency must be at least 1")
	}
	return nil
}

func (c *cli) deploy(ctx context.Context, f deployFlags, patterns []string) error {
	parameters, err := f.readParameters()
	if err != nil {
		return err
	}
	if f.outputsFile == "" && f.template == "" {
		project, err := c.loadProject()
		if err != nil {
			return err
		}
		f.outputsFile = project.OutputsFile
	}
	if err := checkOutputsFile(f.outputsFile); err != nil {
		return err
	}
	app, stacks, err := c.stacksToDeploy(ctx, f, patterns)
	if err != nil {
		return err
	}
	if err := deploy.SetParameters(stacks, parameters); err != nil {
		return err
	}
	return c.carryOut(ctx, f, rollout{app: app, stacks: stacks})
}

// A rollout is what a command deploys.
type rollout struct {
	app    *assembly.Assembly
	stacks []*deploy.Stack
	// groundwork is deployed before the stacks, and the plan starts from there.
	groundwork []*deploy.Stack
	// before, if set, runs once the plan is accepted, and after once all is deployed.
	before func() error
	after  func(*deploy.Target) error
}

// carryOut checks and plans a rollout, gets the user's consent, and deploys it.
func (c *cli) carryOut(ctx context.Context, f deployFlags, r rollout) error {
	stacks := r.stacks
	for _, s := range stacks {
		s.NoRollback = f.noRollback
	}
	// Bad input and a refused plan are not to leave a new state folder behind.
	target, err := c.existingTarget(ctx)
	if err != nil {
		return err
	}
	c.announce(target)
	if !f.noPlan || c.stateless() {
		if err := target.Check(ctx, stacks, f.Options); err != nil {
			return err
		}
	}
	var steps []plan.Step
	if !f.noPlan {
		in := plan.Input{App: r.app, Stacks: stacks, Strict: f.strict, Force: f.Force, ResetParameters: f.ResetParameters}
		if steps, err = c.planFirst(ctx, target, f, in, r.groundwork); err != nil {
			return err
		}
	}
	if r.before != nil {
		if err := r.before(); err != nil {
			return err
		}
	}
	if target, err = c.openTarget(ctx); err != nil {
		return err
	}
	var results []deploy.Result
	err = c.operate(f.Options, func(opts deploy.Options) ([]deploy.Result, error) {
		first, err := target.Deploy(ctx, r.groundwork, opts)
		if err != nil {
			return first, err
		}
		results, err = c.deployInSteps(ctx, target, stacks, steps, opts)
		if err == nil && r.after != nil {
			err = r.after(target)
		}
		return mergeResults(append([]deploy.Result(nil), first...), results), err
	})
	return errors.Join(err, writeOutputsFile(f.outputsFile, results))
}

// readParameters puts those of the command line last, so that they win.
func (f *deployFlags) readParameters() ([]deploy.Parameter, error) {
	var parameters []deploy.Parameter
	for _, file := range f.parameterFiles {
		more, err := deploy.ReadParameters(file)
		if err != nil {
			return nil, err
		}
		parameters = append(parameters, more...)
	}
	for _, pair := range f.parameters {
		p, err := deploy.ParseParameter("--parameters", pair)
		if err != nil {
			return nil, err
		}
		parameters = append(parameters, p)
	}
	return parameters, nil
}

func (c *cli) stacksToDeploy(ctx context.Context, f deployFlags, patterns []string) (*assembly.Assembly, []*deploy.Stack, error) {
	if f.template != "" {
		stack, err := deploy.LoadTemplate(strings.TrimPrefix(f.template, "file://"), f.stackName)
		return nil, []*deploy.Stack{stack}, err
	}
	a, stacks, err := c.synth(ctx, patterns)
	defer c.assemblyLock.Release()
	if err != nil {
		return nil, nil, err
	}
	if len(stacks) == 0 {
		return nil, nil, badInput(fmt.Errorf("the app has no stacks in %s", a.Dir))
	}
	if !f.exclusively {
		stacks = deploy.WithDependencies(a.Stacks, stacks)
	}
	if err := c.review(a, stacks); err != nil {
		return nil, nil, err
	}
	loaded, err := deploy.Load(stacks)
	return a, loaded, err
}
