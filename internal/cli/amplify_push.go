package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/amplify/push"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/disk"
	"github.com/cairn-cdk/cairn/internal/plan"
)

func (c *cli) amplifyPlanCommand() *cobra.Command {
	var f planFlags
	var format string
	cmd := &cobra.Command{
		Use:   "plan",
		Short: "Rehearse a push, and say what it would change and why it would fail",
		Long: `Build the backend in memory and push it to a throwaway copy of the target. Nothing
is changed, in the project or on the target. The exit status is 1 if the push would fail.`,
		Example: `  cairn amplify plan
  cairn amplify plan --target aws --profile prod --format markdown`,
		Args: func(cmd *cobra.Command, args []string) error {
			return errors.Join(cobra.NoArgs(cmd, args), c.checkReportFlags(cmd, f, format))
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			return c.withPush(cmd, disk.Read, func(p *push.Push, target *deploy.Target) error {
				rehearsed, err := c.rehearseOn(cmd.Context(), target, plan.Input{App: p.Assembly, Stacks: p.Stacks, Strict: f.strict}, p.Groundwork...)
				if err != nil {
					return err
				}
				return c.reportPlan(rehearsed, format)
			})
		},
	}
	c.addVerdictFlags(cmd, &f, &format)
	return cmd
}

func (c *cli) amplifyPushCommand() *cobra.Command {
	f := deployFlags{Options: deploy.Options{Concurrency: 1}}
	cmd := &cobra.Command{
		Use:   "push",
		Short: "Build the backend, package its functions, and deploy it",
		Long: `Deploy the current environment, and keep amplify-meta.json, #current-cloud-backend and
the deployment bucket as Amplify expects them.

The push is rehearsed first, as by cairn amplify plan. If it would fail, nothing changes.
cairn asks before it loses data and, on AWS, before it widens permissions.`,
		Example: `  cairn amplify push
  cairn amplify push --target aws --profile prod`,
		Args: func(cmd *cobra.Command, args []string) error {
			return errors.Join(cobra.NoArgs(cmd, args), f.check(nil))
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			return c.withPush(cmd, disk.Write, func(p *push.Push, _ *deploy.Target) error { return c.amplifyPush(cmd.Context(), f, p) })
		},
	}
	c.addSafetyFlags(cmd.Flags(), &f)
	return cmd
}

func (c *cli) amplifyPush(ctx context.Context, f deployFlags, p *push.Push) error {
	var aside string
	err := c.carryOut(ctx, f, rollout{
		app: p.Assembly, stacks: p.Stacks, groundwork: p.Groundwork,
		before: func() error {
			shown := len(p.Warnings)
			err := p.Begin()
			for _, warning := range p.Warnings[shown:] {
				c.stderr.message(yellow, "warning", warning)
			}
			return err
		},
		after: func(target *deploy.Target) (err error) {
			if aside, err = p.Finish(ctx, target, c.state); err != nil {
				return fmt.Errorf("the backend is deployed, but the push is not recorded in full: %w\nPush again to record it.", err)
			}
			return nil
		},
	})
	if err == nil && aside != "" {
		c.stderr.message(cyan, "note", "amplify-meta.json and #current-cloud-backend describe AWS and are left alone; those of this local push are in "+aside)
	}
	return err
}

// withPush builds and packages the project around the current folder, and calls use with
// a push that has changed nothing yet.
func (c *cli) withPush(cmd *cobra.Command, access disk.Use, use func(*push.Push, *deploy.Target) error) (err error) {
	ctx := cmd.Context()
	project, err := c.openAmplify(ctx, access)
	if err != nil {
		return err
	}
	if err := errors.Join(c.aimAt(project, cmd.Flags().Changed("state")), push.Check(project)); err != nil {
		return badInput(err)
	}
	backend, err := project.Build(ctx, amplify.BuildOptions{InMemory: true})
	if err != nil {
		return badInput(err)
	}
	c.printBuildMessages(backend.Stacks())
	scratch, err := os.MkdirTemp("", "cairn-amplify-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // A leftover temporary folder does no harm.
	p, err := push.New(project, backend, scratch)
	if err != nil {
		return badInput(err)
	}
	for _, warning := range p.Warnings {
		c.stderr.message(yellow, "warning", warning)
	}
	target, err := c.existingTarget(ctx)
	if err != nil {
		return err
	}
	if err := p.Connect(ctx, target); err != nil {
		return err
	}
	if p.Groundwork != nil {
		c.stderr.message(dim, "note", "the local target has no "+project.StackName+", so a push first creates it as `amplify init` would")
	}
	return use(p, target)
}

// aimAt takes the region from the project's environment, and the state from its root.
func (c *cli) aimAt(project *amplify.Project, stateGiven bool) error {
	region := push.Environment(project).Region
	if c.region != "" && region != "" && c.region != region {
		return fmt.Errorf("the environment %s is in %s, not %s\nLeave out --region.", project.Env, region, c.region)
	}
	c.region = cmp.Or(region, c.region)
	if stateGiven || !c.local() {
		return nil
	}
	here, err := os.Getwd()
	if err == nil {
		c.state, err = filepath.Rel(here, filepath.Join(project.Dir, c.state))
	}
	return err
}
