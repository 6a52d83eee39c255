package local

import (
	"fmt"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

// Fault makes an action on a resource fail.
type Fault struct {
	// Resource is a construct path or "STACK/LOGICAL-ID". It need not be deployed yet,
	// unless it is in a nested stack.
	Resource string
	// Action is ActionCreate, ActionUpdate or ActionDelete. A replacement is a create
	// and then, in the cleanup, a delete.
	Action Action
	// After is how many such actions succeed first. With 1, an update goes through and
	// its rollback fails.
	After int
	// Times is how many such actions then fail. If zero, one does.
	Times int
	// Message is the reason that CloudFormation gives. If empty, it says that a fault was injected.
	Message string
}

// InjectFault sets a fault for the deployments and destructions that follow, in place of
// any for the same resource and action. Plans do not meet it. The next deployment or
// destruction ends the test if it knows of no such resource.
func (a *Account) InjectFault(f Fault) {
	a.t.Helper()
	switch {
	case f.Action != ActionCreate && f.Action != ActionUpdate && f.Action != ActionDelete:
		a.t.Fatalf("the fault for %s has the action %q\nUse ActionCreate, ActionUpdate or ActionDelete.", f.Resource, f.Action)
	case f.After < 0 || f.Times < 0:
		a.t.Fatalf("the fault for %s has a negative After or Times\nGive 0 or more.", f.Resource)
	}
	a.faults = append(a.faults, f)
}

func (a *Account) placeFaults() {
	a.t.Helper()
	faults := a.faults
	a.faults = nil
	for _, f := range faults {
		l, err := a.locate(f.Resource)
		a.must(err)
		a.must(a.in(l.Environment).InjectFault(engine.Fault{
			StackName: l.Stack, LogicalID: l.LogicalID, Action: engine.Action(f.Action), After: f.After, Times: f.Times, Message: f.Message,
		}))
	}
}

// locate prefers the app's resource to a deployed one, whose logical ID may be about to change.
func (a *Account) locate(name string) (deploy.Location, error) {
	found, err := a.target.LocateInApp(a.artifacts, name)
	if err == nil && len(found) == 0 {
		found, err = a.target.Locate(a.ctx, name, "")
	}
	switch {
	case err != nil:
		return deploy.Location{}, err
	case len(found) == 0:
		return deploy.Location{}, fmt.Errorf("the fault's resource %q is neither in the app nor deployed\n"+
			"Give a construct path or STACK/LOGICAL-ID. A nested stack must be deployed first.", name)
	case len(found) > 1:
		return deploy.Location{}, fmt.Errorf("the fault's resource %q is %d resources\nGive the full construct path of one.", name, len(found))
	}
	return found[0], nil
}
