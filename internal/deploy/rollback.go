package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// Skip has [Target.Rollback] leave resources whose rollback failed as they are.
// One in a nested stack is named by its path of logical IDs, "Storage/Queue", or as
// CloudFormation does, "NESTED-STACK-NAME.Queue".
func (d *Deployed) Skip(ctx context.Context, ids []string) (err error) {
	if d.stack.StackStatus != types.StackStatusUpdateRollbackFailed {
		return inputError(fmt.Errorf("--skip is for a stack that is UPDATE_ROLLBACK_FAILED, and %s is %s\nRun the command without it.", d.Name, d.Status))
	}
	d.skipped, err = d.pick(ctx, "--skip", ids)
	return err
}

// Rollback returns stacks whose operation failed to their last stable state, the
// last first. Those that are stable stay unchanged.
func (t *Target) Rollback(ctx context.Context, stacks []*Deployed, opts Options) ([]Result, error) {
	r := &run{Target: t, Options: opts}
	tasks := make([]*task, len(stacks))
	for i, d := range stacks {
		if d.Nested {
			return nil, inputError(fmt.Errorf("%s is a nested stack\nRoll back its root, %s.", d.Name, nameIn(aws.ToString(d.stack.RootId))))
		}
		tasks[len(stacks)-1-i] = &task{
			Result: Result{Stack: d.Name, Name: d.Name, Environment: d.Environment},
			do: func(result *Result) (err error) {
				result.Outcome, err = r.operatorOf(d).rollback(ctx, d)
				return err
			},
		}
	}
	return r.schedule(ctx, tasks)
}

func (o *operator) rollback(ctx context.Context, d *Deployed) (Outcome, error) {
	stack, err := o.settled(ctx, aws.ToString(d.stack.StackId))
	if err != nil || stack == nil || !isFailed(string(stack.StackStatus)) {
		return Unchanged, err
	}
	var start func() error
	switch stack.StackStatus {
	case types.StackStatusCreateFailed, types.StackStatusUpdateFailed:
		start = func() error {
			_, err := o.cfn.RollbackStack(ctx, &cloudformation.RollbackStackInput{
				StackName: stack.StackId, RoleARN: d.executionRole(), ClientRequestToken: requestToken(),
			})
			return err
		}
	case types.StackStatusUpdateRollbackFailed:
		start = func() error {
			in := &cloudformation.ContinueUpdateRollbackInput{StackName: stack.StackId, RoleARN: d.executionRole(), ClientRequestToken: requestToken()}
			for _, m := range d.skipped {
				in.ResourcesToSkip = append(in.ResourcesToSkip, m.apiName())
			}
			_, err := o.cfn.ContinueUpdateRollback(ctx, in)
			return err
		}
	default:
		return Failed, o.refuse(ctx, stack, errors.New("CloudFormation cannot roll back a stack in this state"))
	}
	o.emit(StackStarted{Stack: o.name, Environment: o.env, Action: Rollback})
	_, err = o.operate(ctx, aws.ToString(stack.StackId), stack, start,
		types.StackStatusUpdateRollbackComplete, types.StackStatusRollbackComplete, types.StackStatusDeleteComplete)
	if err == nil {
		for _, m := range d.skipped {
			o.warn(o.name, "%s was skipped, so it may differ from the template; make them agree before the next update", m.path)
		}
	}
	return RolledBack, err
}
