package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

var faultActions = []engine.Action{engine.ActionCreate, engine.ActionUpdate, engine.ActionDelete}

func (t *tamperer) failCommand() *cobra.Command {
	var fault engine.Fault
	var list, remove bool
	cmd := &cobra.Command{
		Use:   "fail create|update|delete RESOURCE",
		Short: "Make a resource's next create, update or delete fail",
		Long: `Make a resource's next create, update or delete fail. RESOURCE is a construct path,
or STACK/LOGICAL-ID; it need not be deployed yet. A replacement is a create and
then, in the cleanup, a delete.`,
		Example: `  cairn local fail create Api/Queue
  cairn local fail update Api/Queue --after 1    let the update pass, and fail its rollback
  cairn local fail --list
  cairn local fail --clear`,
		Args: func(_ *cobra.Command, args []string) error {
			switch {
			case list || remove:
				if len(args) > 0 || t.account != "" {
					return errors.New("--list and --clear take no arguments and no --account")
				}
			case len(args) != 2 || !slices.Contains(faultActions, engine.Action(args[0])):
				return errors.New("give create, update or delete, and then one resource")
			case fault.After < 0 || fault.Times < 1:
				return errors.New("--after must be 0 or more, and --times 1 or more")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := t.check(); err != nil {
				return err
			}
			if list || remove {
				return t.showFaults(cmd.Context(), remove)
			}
			fault.Action = engine.Action(args[0])
			return t.inject(cmd.Context(), args[1], fault)
		},
	}
	t.addAppFlags(cmd.Flags())
	cmd.Flags().IntVar(&fault.After, "after", 0, "let `N` such actions succeed first")
	cmd.Flags().IntVar(&fault.Times, "times", 1, "fail `N` such actions in a row")
	cmd.Flags().StringVar(&fault.Message, "message", "", "`text` of the failure")
	cmd.Flags().BoolVar(&list, "list", false, "list the faults that have yet to strike")
	cmd.Flags().BoolVar(&remove, "clear", false, "remove the faults that have yet to strike")
	for _, flag := range []string{"after", "times", "message"} {
		cmd.MarkFlagsMutuallyExclusive("list", "clear", flag)
	}
	return cmd
}

func (t *tamperer) inject(ctx context.Context, name string, fault engine.Fault) error {
	l, known, err := t.locate(ctx, name)
	if err != nil {
		return err
	}
	target, err := t.openTarget(ctx)
	if err != nil {
		return err
	}
	t.announce(target)
	if !known {
		t.stderr.message(dim, "note", name+" is not deployed; the fault waits for a resource of that name")
	}
	fault.StackName, fault.LogicalID = l.Stack, l.LogicalID
	placed := server.Fault{Environment: serverEnvironment(l.Environment), Fault: fault}
	if err := target.Control().InjectFault(ctx, placed); err != nil {
		return blameInput(err)
	}
	if t.json {
		return printFaultsJSON([]server.Fault{placed})
	}
	text := fmt.Sprintf("The next %s of %s will fail.", fault.Action, l)
	if fault.After > 0 || fault.Times > 1 {
		text = fmt.Sprintf("%s will pass %s and then fail %d.", l, count(fault.After, string(fault.Action)), fault.Times)
	}
	return printProse(text)
}

func (t *tamperer) showFaults(ctx context.Context, remove bool) error {
	target, err := t.existingTarget(ctx)
	if err != nil {
		return err
	}
	get := target.Control().Faults
	if remove {
		t.announce(target)
		get = target.Control().ClearFaults
	}
	faults, err := get(ctx, t.region)
	switch {
	case err != nil:
		return err
	case t.json:
		return printFaultsJSON(faults)
	case remove:
		return printLines([]string{count(len(faults), "fault") + " cleared."})
	case len(faults) == 0:
		return printLines([]string{"No faults are waiting."})
	}
	rows := [][]string{{"RESOURCE", "ACTION", "AFTER", "TIMES", "ACCOUNT", "REGION"}}
	for _, f := range faults {
		rows = append(rows, []string{f.StackName + "/" + f.LogicalID, string(f.Action), strconv.Itoa(f.After), strconv.Itoa(max(f.Times, 1)), f.Account, f.Region})
	}
	return printTable("", rows)
}

type faultJSON struct {
	Stack     string        `json:"stack"`
	LogicalID string        `json:"logicalId"`
	Action    engine.Action `json:"action"`
	After     int           `json:"after"`
	Times     int           `json:"times"`
	Message   string        `json:"message,omitempty"`
	Account   string        `json:"account"`
	Region    string        `json:"region"`
}

func printFaultsJSON(faults []server.Fault) error {
	list := make([]faultJSON, len(faults))
	for i, f := range faults {
		list[i] = faultJSON{f.StackName, f.LogicalID, f.Action, f.After, max(f.Times, 1), f.Message, f.Account, f.Region}
	}
	return printJSON(map[string][]faultJSON{"faults": list})
}
