package plan

import (
	"context"
	"strings"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

// Seed puts what a target holds into an empty account.
func (a *Account) Seed(ctx context.Context, snapshot deploy.Snapshot) (err error) {
	var assumptions []string
	if snapshot.State != nil {
		err = a.stage.Restore(snapshot.State)
	} else {
		assumptions, err = a.stage.Seed(snapshot.Surveys)
	}
	if err != nil {
		return err
	}
	a.assumptions = append(append(a.assumptions, assumptions...), snapshot.Assumptions...)
	found, err := a.stage.Adopt()
	for _, deployed := range found {
		root := deployed.Stacks[0]
		f := &family{body: deployed.Body, status: deployed.Status, protected: deployed.Protected}
		f.Account, f.Region, f.StackName = deployed.Account, deployed.Region, root.Name
		f.Template, f.NotificationARNs = deployed.Source, deployed.NotificationARNs
		f.show(deployed.Stacks)
		a.families[f.key()], a.order = f, append(a.order, f.key())
	}
	if err != nil {
		return err
	}
	return ctx.Err()
}

// stackState is the rule for a stack that an earlier failure has left unable to take an update.
const stackState = "stack-state"

func (f *family) hasFailed() bool { return strings.HasSuffix(string(f.status), "_FAILED") }

// obstacle says why the deployed stack takes no update, if it does not.
func (f *family) obstacle(noRollback bool) []engine.Problem {
	if !f.hasFailed() || noRollback && (f.status == engine.CreateFailed || f.status == engine.UpdateFailed) {
		return nil
	}
	message := "The stack is " + string(f.status) + " after an earlier operation, and cannot be updated."
	return []engine.Problem{{Failure: engine.Failure{Kind: stackState, Stack: f.StackName, Message: message}}}
}
