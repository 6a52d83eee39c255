package deploy

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// operator starts and follows the operations of one stack.
type operator struct {
	*run
	*session
	name string
	// locate, if set, finds the construct path of a resource, given the logical
	// IDs that lead to it through nested stacks.
	locate func(logicalIDs []string) string
}

// backoff spaces polls ever further apart.
type backoff struct{ delay time.Duration }

func (b *backoff) wait(ctx context.Context) error {
	b.delay = min(max(b.delay*3/2, 100*time.Millisecond), 3*time.Second)
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(b.delay):
		return nil
	}
}

func isFailed(status string) bool { return strings.HasSuffix(status, "_FAILED") }

func busy(s *types.Stack) bool {
	return s != nil && s.StackStatus != types.StackStatusReviewInProgress && strings.HasSuffix(string(s.StackStatus), "_IN_PROGRESS")
}

// settled returns the named stack, or nil, once no operation is under way.
func (o *operator) settled(ctx context.Context, name string) (*types.Stack, error) {
	stack, err := o.describe(ctx, name)
	if busy(stack) {
		o.emit(StackStarted{Stack: o.name, Environment: o.env, Action: Wait})
	}
	for pause := (backoff{}); err == nil && busy(stack); {
		if err = pause.wait(ctx); err == nil {
			stack, err = o.describe(ctx, name)
		}
	}
	return stack, err
}

func (o *operator) delete(ctx context.Context, stack *types.Stack, role *string) error {
	o.emit(StackStarted{Stack: o.name, Environment: o.env, Action: Delete})
	_, err := o.cfn.DeleteStack(ctx, &cloudformation.DeleteStackInput{
		StackName: stack.StackId, RoleARN: role, ClientRequestToken: requestToken(),
	})
	if err != nil {
		return plain(err)
	}
	_, err = o.follow(ctx, aws.ToString(stack.StackId), stack, types.StackStatusDeleteComplete)
	return err
}

// follow waits for the operation that was just started on a stack, which looked
// like before until then. Any end but the wanted ones is a *Failure.
func (o *operator) follow(ctx context.Context, id string, before *types.Stack, wanted ...types.StackStatus) (*types.Stack, error) {
	log := eventLog{session: o.session, stackID: id}
	stack, err := o.await(ctx, &log, before)
	if err != nil {
		if ctx.Err() != nil {
			err = &reworded{ctx.Err(), "interrupted"}
		}
		return nil, fmt.Errorf("%w\nThe operation was not stopped. See how it ends with: cairn status", err)
	}
	if slices.Contains(wanted, stack.StackStatus) {
		for _, e := range log.events {
			if e.ResourceStatus == types.ResourceStatusDeleteFailed {
				o.warn(o.name, "%s could not be deleted and has left the stack", aws.ToString(e.LogicalResourceId))
			}
		}
		return stack, nil
	}
	return nil, o.explain(ctx, stack, &log)
}

// maxStalePolls bounds the wait for an accepted operation to show, since one may
// also end by leaving the stack just as it was.
const maxStalePolls = 8

func (o *operator) await(ctx context.Context, log *eventLog, before *types.Stack) (*types.Stack, error) {
	stale := 0
	for pause := (backoff{}); ; {
		stack, err := o.describe(ctx, log.stackID)
		if err != nil {
			return nil, err
		}
		if stack == nil {
			return &types.Stack{StackId: &log.stackID, StackStatus: types.StackStatusDeleteComplete}, nil
		}
		if stale < maxStalePolls && untouched(stack, before) {
			stale++
		} else {
			stale = maxStalePolls
			if err := o.report(ctx, log); err != nil || !busy(stack) {
				return stack, err
			}
		}
		if err := pause.wait(ctx); err != nil {
			return nil, err
		}
	}
}

// untouched reports that a stack shows no sign yet of a new operation.
func untouched(now, before *types.Stack) bool {
	if before == nil {
		return now.StackStatus == types.StackStatusReviewInProgress
	}
	return now.StackStatus == before.StackStatus &&
		aws.ToString(now.StackStatusReason) == aws.ToString(before.StackStatusReason) &&
		aws.ToString(now.ChangeSetId) == aws.ToString(before.ChangeSetId) &&
		aws.ToTime(now.LastUpdatedTime).Equal(aws.ToTime(before.LastUpdatedTime)) &&
		aws.ToTime(now.DeletionTime).Equal(aws.ToTime(before.DeletionTime))
}

// report passes on the resource events that are new.
func (o *operator) report(ctx context.Context, log *eventLog) error {
	if o.Progress == nil {
		return nil
	}
	fresh, err := log.update(ctx)
	for _, e := range fresh {
		if !ofStackItself(e) {
			o.emit(ResourceChanged{
				Stack: o.name, LogicalID: aws.ToString(e.LogicalResourceId), Type: aws.ToString(e.ResourceType),
				Status: string(e.ResourceStatus), Reason: o.secrets.hide(aws.ToString(e.ResourceStatusReason)),
			})
		}
	}
	return err
}

// eventLog holds the events of a stack's latest operation, oldest first.
type eventLog struct {
	*session
	stackID string
	events  []types.StackEvent
}

// update reads and returns the events that the log lacks.
func (l *eventLog) update(ctx context.Context) ([]types.StackEvent, error) {
	var newest string
	if len(l.events) > 0 {
		newest = aws.ToString(l.events[len(l.events)-1].EventId)
	}
	var reachedStart bool
	fresh, err := l.eventsAfter(ctx, l.stackID, func(e types.StackEvent) bool {
		old := reachedStart || aws.ToString(e.EventId) == newest
		reachedStart = newest == "" && startsOperation(e)
		return old
	})
	l.events = append(l.events, fresh...)
	return fresh, err
}

// eventsAfter returns a stack's events, oldest first, from after the newest one
// that is old. It fetches no page beyond that one.
func (s *session) eventsAfter(ctx context.Context, stackID string, old func(types.StackEvent) bool) ([]types.StackEvent, error) {
	var events []types.StackEvent
	pages := cloudformation.NewDescribeStackEventsPaginator(s.cfn, &cloudformation.DescribeStackEventsInput{StackName: &stackID})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, plain(err)
		}
		if i := slices.IndexFunc(page.StackEvents, old); i >= 0 {
			events = append(events, page.StackEvents[:i]...)
			break
		}
		events = append(events, page.StackEvents...)
	}
	slices.Reverse(events)
	return events, nil
}

func ofStackItself(e types.StackEvent) bool {
	return aws.ToString(e.PhysicalResourceId) == aws.ToString(e.StackId)
}

func startsOperation(e types.StackEvent) bool {
	return ofStackItself(e) && slices.Contains([]types.ResourceStatus{
		types.ResourceStatusCreateInProgress, types.ResourceStatusUpdateInProgress,
		types.ResourceStatusDeleteInProgress, types.ResourceStatusImportInProgress,
	}, e.ResourceStatus)
}
