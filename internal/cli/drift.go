package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/deploy"
)

func (c *cli) driftCommand() *cobra.Command {
	var fail bool
	cmd := &cobra.Command{
		Use:   "drift [STACK...]",
		Short: "Find resources that were changed outside CloudFormation",
		Long: `Compare the resources of deployed stacks, nested ones too, with their templates.
Only properties that a template sets are compared.`,
		Example: `  cairn drift
  cairn drift Api --fail --target aws`,
		RunE: func(cmd *cobra.Command, patterns []string) error { return c.drift(cmd.Context(), patterns, fail) },
	}
	c.addAppFlags(cmd.Flags())
	cmd.Flags().BoolVar(&fail, "fail", false, "exit with status 1 if anything has drifted")
	return cmd
}

type driftJSON struct {
	Name      string        `json:"name"`
	Account   string        `json:"account"`
	Region    string        `json:"region"`
	Status    string        `json:"status"`
	Resources []driftedJSON `json:"resources"`
	Unchecked int           `json:"unchecked"`
	Error     string        `json:"error,omitempty"`
}

type driftedJSON struct {
	Path          string `json:"path"`
	ConstructPath string `json:"constructPath,omitempty"`
	resourceJSON
	Differences []differenceJSON `json:"differences"`
}

type differenceJSON struct {
	Property string `json:"property"`
	Kind     string `json:"kind"`
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
}

func (c *cli) drift(ctx context.Context, patterns []string, fail bool) error {
	target, stacks, err := c.findStacks(ctx, patterns, false)
	if err != nil {
		return err
	}
	var reports []driftJSON
	var lines []string
	var errs []error
	drifted := 0
	for _, s := range stacks {
		drift, err := target.DetectDrift(ctx, s)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err == nil && len(drift.Problems) > 0 {
			err = fmt.Errorf("the detection is incomplete\n%s", strings.Join(drift.Problems, "\n"))
		}
		report := driftReport(s, drift, err)
		reports, errs = append(reports, report), append(errs, err)
		lines = append(lines, report.lines(distinctName(s, stacks))...)
		drifted += len(drift.Resources)
	}
	if fail && drifted > 0 {
		errs = append(errs, fmt.Errorf("%s drifted", count(drifted, "resource")))
	}
	if c.json {
		return errors.Join(append(errs, printStacksJSON(reports))...)
	}
	if len(stacks) == 0 {
		lines = []string{"No stacks are deployed."}
	}
	return errors.Join(append(errs, printProse(lines...))...)
}

func driftReport(s *deploy.Deployed, drift deploy.Drift, err error) driftJSON {
	report := driftJSON{s.Name, s.Environment.Account, s.Environment.Region, "IN_SYNC", []driftedJSON{}, drift.Unchecked, ""}
	if err != nil {
		report.Status, report.Error = "UNKNOWN", err.Error()
	}
	for _, r := range drift.Resources {
		differences := []differenceJSON{}
		for _, d := range r.Differences {
			differences = append(differences, differenceJSON(d))
		}
		report.Status = "DRIFTED"
		report.Resources = append(report.Resources, driftedJSON{r.Path, r.ConstructPath, resourceJSON(r.Resource), differences})
	}
	return report
}

func (d driftJSON) lines(name string) []string {
	head := name + ": " + d.Status
	if d.Unchecked > 0 {
		head += fmt.Sprintf(" (%s not checked)", count(d.Unchecked, "resource"))
	}
	lines := []string{head}
	for _, r := range d.Resources {
		lines = append(lines, strings.TrimRight(fmt.Sprintf("  %s  %s  %s  %s", r.Status, r.Path, r.Type, r.ConstructPath), " "))
		for _, p := range r.Differences {
			lines = append(lines, fmt.Sprintf("    %s: expected %s, found %s", p.Property, p.Expected, p.Actual))
		}
	}
	return lines
}
