package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/report"
)

func (c *cli) statusCommand() *cobra.Command {
	query := deploy.Query{Nested: true}
	cmd := &cobra.Command{
		Use:   "status [STACK...]",
		Short: "Show the deployed stacks",
		Long: `Show the deployed stacks, and the resources and outputs of those named. No app is
needed. Locally this covers every account and region, unless --region picks one.`,
		Example: `  cairn status
  cairn status Api
  cairn status --json --target aws`,
		RunE: func(cmd *cobra.Command, patterns []string) error {
			query.Patterns = patterns
			stacks, err := c.list(cmd.Context(), query)
			switch {
			case err != nil:
				return err
			case c.json:
				return printStatusJSON(cmd.Context(), stacks)
			case len(stacks) == 0:
				return printLines([]string{"No stacks are deployed."})
			case len(patterns) > 0:
				return printDetails(cmd.Context(), stacks)
			}
			rows := [][]string{{"STACK", "STATUS", "ACCOUNT", "REGION"}}
			for _, s := range stacks {
				rows = append(rows, statusRow(s))
			}
			return printTable("", rows)
		},
	}
	cmd.Flags().BoolVar(&query.Bootstrap, "bootstrap", false, "show bootstrap stacks too")
	return cmd
}

func (c *cli) list(ctx context.Context, query deploy.Query) ([]*deploy.Deployed, error) {
	target, err := c.existingTarget(ctx)
	if err != nil {
		return nil, err
	}
	query.Region = c.region
	return target.List(ctx, query)
}

func statusRow(s *deploy.Deployed) []string {
	return []string{s.Name, s.Status, s.Environment.Account, s.Environment.Region}
}

func printDetails(ctx context.Context, stacks []*deploy.Deployed) error {
	for i, s := range stacks {
		details, err := describe(ctx, s)
		if err != nil {
			return err
		}
		var head, resources [][]string
		if i > 0 {
			head = append(head, nil)
		}
		head = append(head, statusRow(s))
		if s.Reason != "" {
			head = append(head, []string{"  " + report.NewMasker().Scrub(s.Reason)})
		}
		for _, r := range details.Resources {
			resources = append(resources, []string{r.LogicalID, r.Type, r.Status, r.PhysicalID})
		}
		if err := errors.Join(printTable("", head), printTable("  ", resources), printLines(outputLines("  "+s.Name, details.Outputs))); err != nil {
			return err
		}
	}
	return nil
}

type statusJSON struct {
	Name      string            `json:"name"`
	Status    string            `json:"status"`
	Account   string            `json:"account"`
	Region    string            `json:"region"`
	Outputs   map[string]string `json:"outputs"`
	Resources []resourceJSON    `json:"resources"`
}

type resourceJSON struct {
	LogicalID  string `json:"logicalId"`
	Type       string `json:"type"`
	PhysicalID string `json:"physicalId"`
	Status     string `json:"status"`
}

func describe(ctx context.Context, s *deploy.Deployed) (statusJSON, error) {
	details := statusJSON{s.Name, s.Status, s.Environment.Account, s.Environment.Region, nil, []resourceJSON{}}
	resources, err := s.Resources(ctx)
	if err != nil {
		return details, err
	}
	for _, r := range resources {
		details.Resources = append(details.Resources, resourceJSON(r))
	}
	details.Outputs, err = s.Outputs(ctx)
	return details, err
}

func printStatusJSON(ctx context.Context, stacks []*deploy.Deployed) (err error) {
	list := make([]statusJSON, len(stacks))
	for i, s := range stacks {
		if list[i], err = describe(ctx, s); err != nil {
			return err
		}
	}
	return printStacksJSON(list)
}

func (c *cli) outputsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "outputs [STACK...]",
		Short: "Print the outputs of deployed stacks",
		Long:  "Print the outputs of every deployed stack, or of those named. No app is needed.",
		Example: `  cairn outputs
  cairn outputs Api --json | jq -r .Api.Url`,
		RunE: func(cmd *cobra.Command, patterns []string) error {
			stacks, err := c.list(cmd.Context(), deploy.Query{Patterns: patterns})
			if err != nil {
				return err
			}
			var lines []string
			byStack := map[string]map[string]string{}
			for _, s := range stacks {
				name := distinctName(s, stacks)
				if byStack[name], err = s.Outputs(cmd.Context()); err != nil {
					return err
				}
				lines = append(lines, outputLines(name, byStack[name])...)
			}
			if c.json {
				return printJSON(byStack)
			}
			return printLines(lines)
		},
	}
}

// distinctName adds the environment to a name that several stacks have.
func distinctName(s *deploy.Deployed, all []*deploy.Deployed) string {
	if slices.ContainsFunc(all, func(other *deploy.Deployed) bool { return other != s && other.Name == s.Name }) {
		return nameIn(s.Environment, s.Name)
	}
	return s.Name
}

func nameIn(env assembly.Environment, name string) string {
	return env.Account + "/" + env.Region + "/" + name
}
