package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
)

func (c *cli) diffCommand() *cobra.Command {
	var f planFlags
	var format string
	var fail bool
	cmd := &cobra.Command{
		Use:   "diff [STACK...]",
		Short: "Show what a deployment would change",
		Long: `Run the app and compare it with the target: all its stacks, or those named and
what they depend on. Nothing is changed. To learn whether the deployment would
succeed, use cairn plan.`,
		Example: `  cairn diff
  cairn diff Api --target aws
  cairn diff --from main.out --fail --format markdown`,
		Args: func(cmd *cobra.Command, patterns []string) error {
			return errors.Join(c.checkReportFlags(cmd, f, format), f.check(patterns))
		},
		RunE: func(cmd *cobra.Command, patterns []string) error {
			p, err := c.rehearse(cmd.Context(), f, patterns)
			if err != nil {
				return err
			}
			if err := c.printChanges(p, format); err != nil {
				return err
			}
			if p.Verdict == plan.Fails {
				c.stderr.message(yellow, "warning", "this deployment would fail; cairn plan says why")
			}
			if fail && report.HasChanges(p) {
				return errors.New("there are differences, and --fail is set")
			}
			return nil
		},
	}
	c.addPlanFlags(cmd, &f)
	cmd.Flags().BoolVar(&fail, "fail", false, "exit with status 1 if anything differs")
	c.addReportFlags(cmd, &format)
	return cmd
}

func (c *cli) checkReportFlags(cmd *cobra.Command, f planFlags, format string) error {
	switch {
	case format != "text" && format != "markdown":
		return fmt.Errorf("--format must be text or markdown, not %q", format)
	case c.json && cmd.Flags().Changed("format"):
		return errors.New("--json and --format cannot be used together")
	case cmd.Flags().Changed("from") && f.from == "":
		return errors.New("--from needs the folder of an assembly")
	}
	return nil
}

func (c *cli) printChanges(p *plan.Plan, format string) error {
	options := c.reportOptions(os.Stdout)
	options.ChangesOnly = true
	switch {
	case c.json:
		return report.ChangesJSON(os.Stdout, p)
	case format == "markdown":
		return report.Markdown(os.Stdout, p, options)
	}
	return report.Text(os.Stdout, p, options)
}

// reportOptions suits a report to the file that it goes to.
func (c *cli) reportOptions(file *os.File) report.Options {
	options := report.Options{Color: newScreen(file).colour}
	if width, height, err := term.GetSize(int(file.Fd())); err == nil {
		options.Width, options.Height, options.Fold = width, height, !c.verbose
	}
	return options
}
