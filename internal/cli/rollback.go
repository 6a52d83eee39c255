package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

func (c *cli) rollbackCommand() *cobra.Command {
	var skip []string
	cmd := &cobra.Command{
		Use:   "rollback [STACK...]",
		Short: "Return failed stacks to their last stable state",
		Long: `Roll back a deployment that failed with --no-rollback, or continue a rollback that
failed. A stack that is stable is left as it is.`,
		Example: `  cairn rollback Api
  cairn rollback Api --skip Queue --skip Storage/Table`,
		RunE: func(cmd *cobra.Command, patterns []string) error { return c.rollback(cmd.Context(), patterns, skip) },
	}
	c.addAppFlags(cmd.Flags())
	cmd.Flags().StringSliceVar(&skip, "skip", nil, "logical `ID` of a resource to leave as it is, after its rollback failed; may be repeated")
	return cmd
}

func (c *cli) rollback(ctx context.Context, patterns, skip []string) error {
	target, stacks, err := c.findStacks(ctx, patterns, false)
	if err != nil {
		return err
	}
	if len(skip) > 0 {
		stack, err := only("--skip", stuckInRollback(stacks))
		if err == nil {
			err = stack.Skip(ctx, skip)
		}
		if err != nil {
			return err
		}
	}
	c.announce(target)
	return c.operate(deploy.Options{}, func(opts deploy.Options) ([]deploy.Result, error) { return target.Rollback(ctx, stacks, opts) })
}

// stuckInRollback narrows stacks to those whose rollback failed, if any did.
func stuckInRollback(stacks []*deploy.Deployed) []*deploy.Deployed {
	var stuck []*deploy.Deployed
	for _, s := range stacks {
		if s.Status == "UPDATE_ROLLBACK_FAILED" {
			stuck = append(stuck, s)
		}
	}
	if stuck == nil {
		return stacks
	}
	return stuck
}
