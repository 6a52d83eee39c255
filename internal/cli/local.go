package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

var (
	errOnlyLocal   = badInput(errors.New("cairn local acts on the local target only; leave out --target aws"))
	stackAndID     = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9-]*)/([A-Za-z0-9]+)$`)
	accountPattern = regexp.MustCompile(`^[0-9]{12}$`)
)

// tamperer runs the commands under "cairn local".
type tamperer struct {
	*cli
	account string
}

func (c *cli) localCommand() *cobra.Command {
	t := &tamperer{cli: c}
	cmd := &cobra.Command{
		Use:   "local",
		Short: "Make the local engine fail or drift, to practise recovery",
		Example: `  cairn local fail update Api/Queue
  cairn local edit Api/Queue --set VisibilityTimeout=5`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.PersistentFlags().StringVar(&t.account, "account", "", "account `ID` of the resource, where its name does not settle that")
	cmd.AddCommand(t.failCommand(), t.editCommand())
	return cmd
}

func (t *tamperer) check() error {
	if !t.local() {
		return errOnlyLocal
	}
	if t.account != "" && !accountPattern.MatchString(t.account) {
		return badInput(fmt.Errorf("--account must be 12 digits, not %q", t.account))
	}
	return nil
}

func (t *tamperer) defaultEnvironment() assembly.Environment {
	env := deploy.LocalDefaults(t.region)
	if t.account != "" {
		env.Account = t.account
	}
	return env
}

// locate finds the one resource with a name among those deployed, or else in the app.
// A name of the form STACK/LOGICAL-ID that neither knows is taken at its word.
func (t *tamperer) locate(ctx context.Context, name string) (_ deploy.Location, known bool, _ error) {
	target, err := t.existingTarget(ctx)
	if err != nil {
		return deploy.Location{}, false, err
	}
	found, err := target.Locate(ctx, name, t.region)
	inApp := false
	if found = t.narrow(found); err == nil && len(found) == 0 {
		found, inApp, err = t.locateInApp(ctx, target, name)
	}
	switch parts := stackAndID.FindStringSubmatch(name); {
	case err != nil:
	case len(found) == 1:
		return found[0], true, nil
	case len(found) > 1:
		var places []string
		for _, l := range found {
			places = append(places, fmt.Sprintf("%s in %s/%s", l, l.Environment.Account, l.Environment.Region))
		}
		slices.Sort(places)
		err = badInput(fmt.Errorf("%s could be %s\nPass --region or --account, or name it as STACK/LOGICAL-ID.", name, strings.Join(places, " or ")))
	case parts != nil && !inApp:
		return deploy.Location{Environment: t.defaultEnvironment(), Stack: parts[1], LogicalID: parts[2]}, false, nil
	default:
		err = badInput(fmt.Errorf("no resource is named %s\nGive a construct path, or STACK/LOGICAL-ID; cairn status STACK lists the logical IDs.", name))
	}
	return deploy.Location{}, false, err
}

func (t *tamperer) locateInApp(ctx context.Context, target *deploy.Target, name string) (_ []deploy.Location, hasStack bool, _ error) {
	project, err := t.loadProject()
	if err != nil || project.App == "" {
		return nil, false, err
	}
	a, _, err := t.synth(ctx, nil)
	if err != nil {
		return nil, false, err
	}
	found, err := target.LocateInApp(a.Stacks, name)
	return t.narrow(found), slices.ContainsFunc(a.Stacks, func(s *assembly.Stack) bool { return deploy.InStack(s, name) }), err
}

func (t *tamperer) narrow(found []deploy.Location) []deploy.Location {
	return slices.DeleteFunc(found, func(l deploy.Location) bool {
		return t.account != "" && l.Environment.Account != t.account || t.region != "" && l.Environment.Region != t.region
	})
}

func serverEnvironment(env assembly.Environment) server.Environment {
	return server.Environment{Account: env.Account, Region: env.Region}
}

// blameInput gives the engine's refusals the exit status of bad input.
func blameInput(err error) error {
	if refusal, ok := errors.AsType[*engine.Error](err); ok && refusal.Status < 500 {
		return badInput(err)
	}
	return err
}
