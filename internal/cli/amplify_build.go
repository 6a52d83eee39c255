package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/amplify"
	"github.com/cairn-cdk/cairn/internal/disk"
)

func (c *cli) amplifyBuildCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "build",
		Short: "Generate every resource's stack and the root stack, and run their overrides",
		Long: `Build generates each resource's stack from its cli-inputs.json, runs its override.ts, and
writes the result to its build/ folder. Nothing is written unless every resource builds.`,
		Example: `  cairn amplify build
  cairn amplify build --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.amplifyBuild(cmd.Context()) },
	}
}

type builtStackJSON struct {
	Category     string         `json:"category"`
	Name         string         `json:"name,omitempty"`
	Source       amplify.Source `json:"source"`
	TemplateFile string         `json:"templateFile,omitempty"`
	Overridden   bool           `json:"overridden"`
	Notes        []string       `json:"notes,omitempty"`
	Warnings     []string       `json:"warnings,omitempty"`
}

func (c *cli) amplifyBuild(ctx context.Context) error {
	project, err := c.openAmplify(ctx, disk.Write)
	if err != nil {
		return err
	}
	backend, err := project.Build(ctx, amplify.BuildOptions{})
	if err != nil {
		return badInput(err)
	}
	c.printBuildMessages(backend.Stacks())
	var stacks []builtStackJSON
	var rows [][]string
	for _, s := range backend.Stacks() {
		file, state := project.Rel(s.TemplateFile), string(s.Source)
		stacks = append(stacks, builtStackJSON{s.Resource.Category, s.Resource.Name, s.Source, file, s.Overridden, s.Notes, s.Warnings})
		if s.Overridden {
			state = "overridden"
		}
		if s.Source == amplify.NoStack {
			state, file = "no stack", "-"
		}
		rows = append(rows, []string{s.Resource.ID(), state, file})
	}
	if c.json {
		return printStacksJSON(stacks)
	}
	return printTable("", rows)
}
