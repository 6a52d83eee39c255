package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/textfile"
)

func (c *cli) synthCommand() *cobra.Command {
	var quiet bool
	cmd := &cobra.Command{
		Use:     "synth [STACK...]",
		Aliases: []string{"synthesize"},
		Short:   "Run the app and write its templates",
		Long: `Run the app, and list the templates that it wrote.
Given the name of one stack, print that stack's template.`,
		Example: `  cairn synth
  cairn synth Api > api.json
  cairn synth --app 'go run ./infra' -c stage=prod`,
		RunE: func(cmd *cobra.Command, patterns []string) error {
			a, stacks, err := c.synth(cmd.Context(), patterns)
			if err != nil {
				return err
			}
			if err := c.review(a, stacks); err != nil || quiet {
				return err
			}
			if len(patterns) > 0 && len(stacks) == 1 {
				body, err := os.ReadFile(stacks[0].TemplateFile)
				if err != nil {
					return badInput(err)
				}
				text, err := textfile.Decode(stacks[0].TemplateFile, body)
				if err != nil {
					return badInput(err)
				}
				return printDocument(text)
			}
			return c.printStacks(stacks, func(s *assembly.Stack) []string { return []string{s.DisplayName, s.TemplateFile} })
		},
	}
	c.addAppFlags(cmd.Flags())
	cmd.Flags().BoolP("exclusively", "e", false, "check only the named stacks, as cairn always does")
	cmd.Flags().BoolVarP(&quiet, "quiet", "q", false, "print only warnings and errors")
	return cmd
}

func (c *cli) lsCommand() *cobra.Command {
	var long bool
	cmd := &cobra.Command{
		Use:     "ls [STACK...]",
		Aliases: []string{"list"},
		Short:   "List the app's stacks",
		Long:    "List the app's stacks, each after those that it depends on.",
		Example: `  cairn ls
  cairn ls 'Prod/*' --long`,
		RunE: func(cmd *cobra.Command, patterns []string) error {
			_, stacks, err := c.synth(cmd.Context(), patterns)
			if err != nil {
				return err
			}
			return c.printStacks(stacks, func(s *assembly.Stack) []string {
				if long {
					return []string{s.DisplayName, s.Name, s.Environment.String()}
				}
				return []string{s.DisplayName}
			})
		},
	}
	c.addAppFlags(cmd.Flags())
	cmd.Flags().BoolVarP(&long, "long", "l", false, "add each stack's CloudFormation name and environment")
	return cmd
}

type appStackJSON struct {
	Name         string   `json:"name"`
	DisplayName  string   `json:"displayName"`
	Environment  string   `json:"environment"`
	Dependencies []string `json:"dependencies"`
	TemplateFile string   `json:"templateFile"`
}

func (c *cli) printStacks(stacks []*assembly.Stack, row func(*assembly.Stack) []string) error {
	var rows [][]string
	var list []appStackJSON
	for _, s := range stacks {
		dependencies := []string{}
		for _, dep := range s.Dependencies {
			dependencies = append(dependencies, dep.DisplayName)
		}
		rows = append(rows, row(s))
		list = append(list, appStackJSON{s.Name, s.DisplayName, s.Environment.String(), dependencies, s.TemplateFile})
	}
	if c.json {
		return printStacksJSON(list)
	}
	return printTable("", rows)
}
