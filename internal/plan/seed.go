package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

// Seed makes an empty account hold what a target does. Of the stacks that are
// about to be deployed, it notes those that must be recovered first.
func (a *Account) Seed(ctx context.Context, snapshot deploy.Snapshot, deploying ...*deploy.Stack) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	var assumed []string
	var err error
	if snapshot.State != nil {
		err = a.stage.Restore(snapshot.State)
	} else {
		assumed, err = a.stage.Seed(snapshot.Surveys)
	}
	var seeded []engine.Family
	if err == nil {
		seeded, err = a.stage.Adopt()
	}
	if err != nil {
		return fmt.Errorf("cannot rehearse on what is deployed: %w", err)
	}
	for _, from := range seeded {
		root := from.Stacks[0]
		f := &family{body: from.Original, Rehearsal: engine.Rehearsal{
			Account: from.Account, Region: from.Region, StackName: root.Name,
			Script: engine.Script{Template: root.Template}, NotificationARNs: from.NotificationARNs,
		}}
		f.show(from.Stacks)
		a.families[f.key()], a.order = f, append(a.order, f.key())
		chosen := slices.ContainsFunc(deploying, func(s *deploy.Stack) bool { return a.keyOf(s.Stack) == f.key() })
		if chosen && strings.HasSuffix(string(from.Status), "_FAILED") {
			assumed = append(assumed, fmt.Sprintf("%s is in %s, and is taken to be recovered before it is deployed.", root.Name, from.Status))
		}
	}
	a.assumptions = slices.Concat(a.assumptions, assumed, snapshot.Assumptions)
	return nil
}
