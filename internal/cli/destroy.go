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
)

func (c *cli) destroyCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "destroy [STACK...]",
		Short: "Delete stacks",
		Long: `Delete the named stacks, or all of the app's, after asking. Deployed stacks can be
named without an app; locally, a name covers every account and region.`,
		Example: `  cairn destroy Api
  cairn destroy --yes
  cairn destroy 'Prod/*' --target aws`,
		Args: func(_ *cobra.Command, patterns []string) error {
			if all && len(patterns) > 0 {
				return errors.New("stacks cannot be named together with --all")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, patterns []string) error { return c.destroy(cmd.Context(), patterns) },
	}
	c.addAppFlags(cmd.Flags())
	cmd.Flags().BoolVar(&all, "all", false, "delete every stack of the app, as when none is named")
	cmd.Flags().BoolVarP(&c.yes, "force", "f", false, "the same as --yes")
	return cmd
}

func (c *cli) destroy(ctx context.Context, patterns []string) error {
	target, stacks, err := c.stacksToDestroy(ctx, patterns)
	if err != nil {
		return err
	}
	c.announce(target)
	if len(stacks) > 0 {
		var listing strings.Builder
		for _, s := range stacks {
			fmt.Fprintf(&listing, "  %s  %s\n", printable(s.Name), printable(s.Environment.String()))
		}
		if err := c.confirm(ctx, listing.String(), fmt.Sprintf("Delete %s?", count(len(stacks), "stack"))); err != nil {
			return err
		}
	}
	return c.operate(deploy.Options{Concurrency: defaultConcurrency}, func(opts deploy.Options) ([]deploy.Result, error) {
		return target.Destroy(ctx, stacks, opts)
	})
}

func (c *cli) stacksToDestroy(ctx context.Context, patterns []string) (*deploy.Target, []*deploy.Deployed, error) {
	// Only the app knows a name such as Prod/Api. And on AWS, a wildcard must not
	// reach the stacks of other apps.
	needsApp := func(p string) bool { return strings.Contains(p, "/") || !c.local() && deploy.IsPattern(p) }
	if len(patterns) > 0 && c.app == "" && len(c.context) == 0 && !slices.ContainsFunc(patterns, needsApp) {
		target, err := c.existingTarget(ctx)
		if err != nil {
			return nil, nil, err
		}
		stacks, err := target.List(ctx, deploy.Query{Patterns: patterns, Region: c.region})
		return target, stacks, err
	}
	_, chosen, err := c.synth(ctx, patterns)
	if err != nil {
		return nil, nil, err
	}
	target, err := c.existingTarget(ctx)
	if err != nil {
		return nil, nil, err
	}
	p := startProgress(c.stderr)
	defer p.stop()
	stacks, err := target.Find(ctx, chosen, deploy.Options{Progress: p.show})
	return target, stacks, err
}

// confirm shows what is at stake and asks. Anything but a yes is an error.
func (c *cli) confirm(ctx context.Context, stake, question string) error {
	if c.yes {
		return nil
	}
	fmt.Fprint(os.Stderr, stake)
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return badInput(fmt.Errorf("there is no terminal on which to ask %q\nPass --yes to go ahead.", question))
	}
	fmt.Fprint(os.Stderr, question, " [y/N] ")
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n')
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		if answer == "y" || answer == "yes" {
			return nil
		}
	case <-ctx.Done():
		fmt.Fprintln(os.Stderr)
	}
	return errors.New("cancelled; nothing was changed")
}
