package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/termtext"
)

func (c *cli) destroyCommand() *cobra.Command {
	var all bool
	var retain []string
	cmd := &cobra.Command{
		Use:   "destroy [STACK...]",
		Short: "Delete stacks",
		Long: `Delete the named stacks, or all of the app's, after asking. Deployed stacks can be
named without an app; locally, a name covers every account and region.`,
		Example: `  cairn destroy Api
  cairn destroy --yes
  cairn destroy Api --retain Uploads
  cairn destroy 'Prod/*' --target aws`,
		Args: func(_ *cobra.Command, patterns []string) error {
			if all && len(patterns) > 0 {
				return errors.New("stacks cannot be named together with --all")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, patterns []string) error { return c.destroy(cmd.Context(), patterns, retain) },
	}
	c.addAppFlags(cmd.Flags())
	cmd.Flags().BoolVar(&all, "all", false, "delete every stack of the app, as when none is named")
	cmd.Flags().BoolP("exclusively", "e", false, "delete only the named stacks, as cairn always does")
	cmd.Flags().BoolVarP(&c.yes, "force", "f", false, "the same as --yes")
	cmd.Flags().StringSliceVar(&retain, "retain", nil, "logical `ID` of a resource to leave behind, after its deletion failed; may be repeated")
	return cmd
}

func (c *cli) destroy(ctx context.Context, patterns, retain []string) error {
	target, stacks, err := c.findStacks(ctx, patterns, len(patterns) == 0)
	if err != nil {
		return err
	}
	if len(retain) > 0 {
		stack, err := only("--retain", stacks)
		if err == nil {
			err = stack.Retain(ctx, retain)
		}
		if err != nil {
			return err
		}
	}
	c.announce(target)
	if len(stacks) > 0 {
		if err := target.CheckDestroy(ctx, stacks); err != nil {
			return err
		}
		if err := c.confirm(ctx, c.stakeOf(ctx, target, stacks), fmt.Sprintf("Delete %s?", count(len(stacks), "stack"))); err != nil {
			return err
		}
	}
	return c.operate(deploy.Options{Concurrency: defaultConcurrency}, func(opts deploy.Options) ([]deploy.Result, error) {
		return target.Destroy(ctx, stacks, opts)
	})
}

// stakeOf warns of the readers that stacks would leave behind, and lists the stacks with their data.
func (c *cli) stakeOf(ctx context.Context, target *deploy.Target, stacks []*deploy.Deployed) string {
	teardown, err := c.planTeardown(ctx, target, stacks)
	if err != nil { // A stack that cannot be read can still be deleted.
		teardown = &plan.Teardown{}
		c.stderr.message(dim, "note", "cannot tell what the stacks hold, or what reads them: "+err.Error())
	}
	for _, warning := range teardown.Warnings {
		c.stderr.message(yellow, "warning", warning)
	}
	var listing strings.Builder
	for _, s := range stacks {
		fmt.Fprintf(&listing, "  %s  %s\n", termtext.Printable(s.Name), termtext.Printable(s.Environment.String()))
		for _, store := range teardown.Data[s] {
			fmt.Fprintf(&listing, "    %s (%s) is %s\n", termtext.Printable(store.Label), termtext.Printable(store.Type), store.Fate)
		}
	}
	return listing.String()
}

// planTeardown looks for readers only locally: on AWS, that would read every template of the account.
func (c *cli) planTeardown(ctx context.Context, target *deploy.Target, stacks []*deploy.Deployed) (*plan.Teardown, error) {
	if !c.local() {
		return plan.TeardownOf(ctx, stacks, nil, false)
	}
	all, err := target.List(ctx, deploy.Query{})
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(all, func(d *deploy.Deployed) bool {
		return slices.ContainsFunc(stacks, func(s *deploy.Deployed) bool { return s.Name == d.Name && s.Environment == d.Environment })
	})
	return plan.TeardownOf(ctx, stacks, others, true)
}

// confirm asks a question that --yes answers.
func (c *cli) confirm(ctx context.Context, stake, question string) error {
	if c.yes {
		return nil
	}
	return ask(ctx, stake, question, "--yes")
}

// ask shows what is at stake and asks. Anything but a yes is an error.
func ask(ctx context.Context, stake, question, flag string) error {
	fmt.Fprint(os.Stderr, stake)
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return badInput(fmt.Errorf("there is no terminal on which to ask %q\nPass %s to go ahead.", question, flag))
	}
	if answer := strings.ToLower(prompt(ctx, question+" [y/N] ")); answer == "y" || answer == "yes" {
		return nil
	}
	return errors.New("cancelled; nothing was changed")
}

// prompt reads a line from the terminal. It is empty after an interrupt.
func prompt(ctx context.Context, question string) string {
	fmt.Fprint(os.Stderr, question)
	answers := make(chan string, 1)
	go func() {
		line, err := bufio.NewReader(os.Stdin).ReadString('\n')
		if err != nil { // Ctrl-D leaves the cursor after the question.
			fmt.Fprintln(os.Stderr)
		}
		answers <- strings.TrimSpace(line)
	}()
	select {
	case answer := <-answers:
		return answer
	case <-ctx.Done():
		fmt.Fprintln(os.Stderr)
		return ""
	}
}
