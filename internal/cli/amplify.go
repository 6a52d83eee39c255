package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/disk"
)

func (c *cli) amplifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "amplify",
		Short: "Build and deploy an Amplify Gen 1 backend, with no Node.js",
		Long:  "These commands work on the Amplify Gen 1 project that the current folder is part of.",
		Example: `  cairn amplify build
  cairn amplify plan
  cairn amplify push --target aws`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(c.amplifyBuildCommand())
	cmd.AddCommand(c.amplifyOverrideCommand())
	cmd.AddCommand(c.amplifyMigrateCommand())
	cmd.AddCommand(c.amplifyPlanCommand(), c.amplifyPushCommand(), c.amplifyEjectCommand())
	return cmd
}

// openAmplify reads the project around the current folder, and holds it until the command ends.
func (c *cli) openAmplify(ctx context.Context, use disk.Use) (*amplify.Project, error) {
	project, err := amplify.Open(".")
	if err != nil {
		return nil, badInput(err)
	}
	if _, err := c.hold(ctx, project.Path(), use); err != nil {
		return nil, err
	}
	project, err = amplify.Open(".") // The command before may have changed it.
	return project, badInput(err)
}

// printBuildMessages shows what overrides printed, and the notes and warnings of a build.
func (c *cli) printBuildMessages(stacks []*amplify.Stack) {
	for _, s := range stacks {
		for _, text := range s.Console {
			c.stderr.message(dim, s.Resource.ID(), text)
		}
		for _, text := range s.Notes {
			c.stderr.message(cyan, "note", text)
		}
		for _, text := range s.Warnings {
			c.stderr.message(yellow, "warning", text)
		}
	}
}
