package deploy

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// Remedy is a cairn command that takes a stack further.
type Remedy struct {
	// Purpose says when to choose it, as in "To undo the update".
	Purpose string
	// Args lack the flags that choose the target.
	Args []string
}

// Advice is an error that comes with its ways out.
type Advice struct {
	Err      error
	Remedies []Remedy
}

func (a *Advice) Error() string { return a.Err.Error() }
func (a *Advice) Unwrap() error { return a.Err }

// remedies gives the commands that get a stack out of its state. stuck are the
// resources that hold it there.
func remedies(stack *types.Stack, stuck []member) []Remedy {
	name := aws.ToString(stack.StackName)
	rollback, destroy := []string{"rollback", name}, []string{"destroy", name}
	var found []Remedy
	orGiveUp := func(purpose, flag string) {
		args := slices.Clone(found[0].Args)
		for _, m := range stuck {
			args = append(args, flag, m.path)
		}
		if len(stuck) > 0 {
			found = append(found, Remedy{purpose, args})
		}
	}
	switch stack.StackStatus {
	case types.StackStatusCreateFailed, types.StackStatusUpdateFailed:
		found = []Remedy{{"To roll it back", rollback}}
	case types.StackStatusRollbackComplete, types.StackStatusRollbackFailed, types.StackStatusImportRollbackFailed:
		found = []Remedy{{"To delete it", destroy}}
	case types.StackStatusUpdateRollbackFailed:
		found = []Remedy{{"Once the cause is fixed", rollback}}
		orGiveUp("To leave what failed as it is", "--skip")
	case types.StackStatusDeleteFailed:
		found = []Remedy{{"Once the cause is fixed", destroy}}
		orGiveUp("To leave what failed behind", "--retain")
	}
	return found
}

// unfinished reports that cairn stopped following a stack, and what is still
// running there.
func (o *operator) unfinished(ctx context.Context, nameOrID string, cause error) error {
	if ctx.Err() != nil {
		cause = &reworded{ctx.Err(), "interrupted"}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	state := "The operation was not stopped."
	switch stack, _ := o.describe(ctx, nameOrID); {
	case busy(stack):
		state = fmt.Sprintf("The operation was not stopped: the stack is still %s.", stack.StackStatus)
		members, _ := o.members(ctx, stack) // The status alone is worth telling.
		for _, m := range members {
			if strings.HasSuffix(m.Status, "_IN_PROGRESS") {
				state += fmt.Sprintf("\n  %s  %s  %s", m.Status, m.path, m.Type)
			}
		}
	case stack != nil:
		return fmt.Errorf("%w\nThe stack is %s.", cause, stack.StackStatus)
	}
	return &Advice{fmt.Errorf("%w\n%s", cause, state), []Remedy{{"To see how it ends", []string{"events", nameIn(nameOrID)}}}}
}

// nameIn returns the name in a stack's ID. A name stays as it is.
func nameIn(stackID string) string {
	if parts := strings.Split(stackID, "/"); len(parts) == 3 {
		return parts[1]
	}
	return stackID
}
