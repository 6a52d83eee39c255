package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func (t *tamperer) editCommand() *cobra.Command {
	var edit engine.Edit
	var set []string
	cmd := &cobra.Command{
		Use:   "edit RESOURCE",
		Short: "Change or remove a resource behind CloudFormation's back",
		Long: `Change or remove a resource behind CloudFormation's back, as a console would.
RESOURCE is a construct path, or STACK/LOGICAL-ID. One that has left its stack
is named by --physical-id instead.

A property's path has dots, and a number in it is a place in a list, from 0.
A value that starts with {, [ or " is JSON; any other is text.`,
		Example: `  cairn local edit Api/Queue --set VisibilityTimeout=5 --unset Tags.0
  cairn local edit Api/Queue --remove
  cairn local edit --physical-id shop-uploads --remove`,
		Args: func(_ *cobra.Command, args []string) (err error) {
			switch {
			case len(args) > 1 || (len(args) == 1) == (edit.PhysicalID != ""):
				return errors.New("give either one resource or --physical-id")
			case edit.Type != "" && edit.PhysicalID == "":
				return errors.New("--type needs --physical-id")
			case edit.Remove == (len(set)+len(edit.Unset) > 0):
				return errors.New("give either --set and --unset, or --remove")
			}
			edit.Set, err = parseAssignments(set)
			return err
		},
		RunE: func(cmd *cobra.Command, args []string) error { return t.edit(cmd.Context(), args, edit) },
	}
	t.addAppFlags(cmd.Flags())
	cmd.Flags().StringArrayVar(&set, "set", nil, "set a property, as `PATH=VALUE`; may be repeated")
	cmd.Flags().StringArrayVar(&edit.Unset, "unset", nil, "remove the property at `PATH`; may be repeated")
	cmd.Flags().BoolVar(&edit.Remove, "remove", false, "delete the resource")
	cmd.Flags().StringVar(&edit.PhysicalID, "physical-id", "", "choose the resource by its physical `ID`")
	cmd.Flags().StringVar(&edit.Type, "type", "", "resource `type`, where several have the physical ID")
	return cmd
}

func parseAssignments(assignments []string) (map[string]any, error) {
	values := map[string]any{}
	for _, assignment := range assignments {
		path, text, ok := strings.Cut(assignment, "=")
		switch {
		case !ok || path == "":
			return nil, errors.New("--set needs PATH=VALUE")
		case strings.IndexAny(text, `{["`) != 0:
			values[path] = text
		case json.Valid([]byte(text)):
			values[path] = json.RawMessage(text)
		default:
			return nil, fmt.Errorf("--set %s: the value starts like JSON, but is none; to give text, write it as a JSON string", path)
		}
	}
	return values, nil
}

func (t *tamperer) edit(ctx context.Context, args []string, edit engine.Edit) error {
	if err := t.check(); err != nil {
		return err
	}
	name, env := edit.PhysicalID, t.defaultEnvironment()
	if len(args) > 0 {
		l, _, err := t.locate(ctx, args[0])
		if err != nil {
			return err
		}
		name, env, edit.StackName, edit.LogicalID = l.String(), l.Environment, l.Stack, l.LogicalID
	}
	target, err := t.existingTarget(ctx)
	if err != nil {
		return err
	}
	t.announce(target)
	if err := target.Control().EditResource(ctx, serverEnvironment(env), edit); err != nil {
		return blameInput(err)
	}
	result := "changed"
	if edit.Remove {
		result = "removed"
	}
	if t.json {
		return printJSON(map[string]string{"resource": name, "result": result, "account": env.Account, "region": env.Region})
	}
	return printProse(name + " is " + result + ". CloudFormation does not know.")
}
