package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/spf13/pflag"
)

// planFlags say what to rehearse, and on what.
type planFlags struct {
	from, template, stackName  string
	parameters, parameterFiles []string
	empty, exclusively, strict bool
}

// addPlanFlags adds the flags of the app and of the starting point.
func (c *cli) addPlanFlags(cmd *cobra.Command, f *planFlags) { var _ *pflag.FlagSet }

func (f *planFlags) check(patterns []string) error { return nil }

func (c *cli) planCommand() *cobra.Command { return &cobra.Command{Use: "plan"} }

func (c *cli) rehearse(ctx context.Context, f planFlags, patterns []string) (*plan.Plan, error) { return &plan.Plan{}, nil }
func (c *cli) rehearseOn(ctx context.Context, target *deploy.Target, in plan.Input) (*plan.Plan, error) { return &plan.Plan{}, nil }
