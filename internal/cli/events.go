package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/report"
)

func (c *cli) eventsCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "events STACK",
		Short: "Show what happened to a stack",
		Long: `Show the events of a stack's latest operation and of its rollback, oldest first,
with those of nested stacks. Times are in UTC.`,
		Example: `  cairn events Api
  cairn events Api --all --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, patterns []string) error { return c.events(cmd.Context(), patterns, all) },
	}
	c.addAppFlags(cmd.Flags())
	cmd.Flags().BoolVar(&all, "all", false, "show the events of earlier operations too")
	return cmd
}

type eventJSON struct {
	Time  time.Time `json:"time"`
	Stack string    `json:"stack"`
	Path  string    `json:"path"`
	resourceJSON
	Reason string `json:"reason,omitempty"`
}

func (c *cli) events(ctx context.Context, patterns []string, all bool) error {
	_, stacks, err := c.findStacks(ctx, patterns, false)
	if err != nil {
		return err
	}
	stack, err := only("cairn events", stacks)
	if err != nil {
		return err
	}
	events, err := stack.Events(ctx, all)
	if err != nil {
		return err
	}
	list, rows := []eventJSON{}, [][]string{{"TIME", "STATUS", "RESOURCE", "TYPE", "REASON"}}
	masker := report.NewMasker()
	for _, e := range events {
		e.Reason = masker.Scrub(e.Reason)
		list = append(list, eventJSON{e.Time.UTC(), e.Stack, e.Path, resourceJSON(e.Resource), e.Reason})
		rows = append(rows, []string{e.Time.UTC().Format(time.RFC3339), e.Status, e.Path, e.Type, e.Reason})
	}
	if c.json {
		return printJSON(map[string][]eventJSON{"events": list})
	}
	return printTable("", rows)
}
