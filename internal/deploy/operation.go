package deploy

import (
	"context"
	"maps"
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

func (r *run) operatorOf(d *Deployed) *operator {
	o := &operator{run: r, session: d.session, name: d.Name}
	if d.app != nil {
		o.locate = newStack(d.app).constructPath
	}
	return o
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
		if err != nil {
			return nil, o.unfinished(ctx, name, err)
		}
	}
	return stack, err
}

func (o *operator) delete(ctx context.Context, stack *types.Stack, role *string, retain []string) error {
	o.emit(StackStarted{Stack: o.name, Environment: o.env, Action: Delete})
	_, err := o.operate(ctx, aws.ToString(stack.StackId), stack, func() error {
		_, err := o.cfn.DeleteStack(ctx, &cloudformation.DeleteStackInput{
			StackName: stack.StackId, RoleARN: role, RetainResources: retain, ClientRequestToken: requestToken(),
		})
		return err
	}, types.StackStatusDeleteComplete)
	return err
}

// operate starts an operation on a stack, which looks like before until then, and
// waits for it. Any end but the wanted ones is a *Failure.
func (o *operator) operate(ctx context.Context, id string, before *types.Stack, start func() error, wanted ...types.StackStatus) (*types.Stack, error) {
	log := eventLog{session: o.session, stackID: id}
	// A rollback has no event of its own that marks its start.
	if before != nil && isFailed(string(before.StackStatus)) {
		if err := log.skipPast(ctx); err != nil {
			return nil, err
		}
	}
	// Each token is new, so one that exists is from an attempt whose reply was lost.
	if err := start(); err != nil && ctx.Err() == nil && errorCode(err) != "TokenAlreadyExistsException" {
		return nil, plain(err)
	}
	stack, err := o.await(ctx, &log, before)
	if err != nil {
		return nil, o.unfinished(ctx, id, err)
	}
	if slices.Contains(wanted, stack.StackStatus) {
		o.warnOfLeftovers(log.events)
		return stack, nil
	}
	return nil, o.explain(ctx, stack, &log)
}

// warnOfLeftovers names the resources that a cleanup gave up on, after its retries.
func (o *operator) warnOfLeftovers(events []types.StackEvent) {
	last := map[string]types.ResourceStatus{}
	for _, e := range events {
		last[aws.ToString(e.LogicalResourceId)] = e.ResourceStatus
	}
	for _, id := range slices.Sorted(maps.Keys(last)) {
		if last[id] == types.ResourceStatusDeleteFailed {
			o.warn(o.name, "%s could not be deleted and has left the stack", id)
		}
	}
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
		if stale < maxStalePolls && untouched(stack, before) && !log.moved(ctx) {
			stale++
		} else {
			stale = maxStalePolls
			o.report(ctx, log)
			if !busy(stack) {
				return stack, nil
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

// report passes on the resource events that are new. The stack's status tells how an
// operation ends, so events that cannot be read do not fail it.
func (o *operator) report(ctx context.Context, log *eventLog) {
	if o.Progress == nil {
		return
	}
	fresh, err := log.update(ctx)
	if err != nil && ctx.Err() == nil && !log.warned {
		log.warned = true
		o.warn(o.name, "cannot read the stack's events, so progress may be missing: %v", err)
	}
	for _, e := range fresh {
		if !ofStackItself(e) {
			o.emit(ResourceChanged{
				Stack: o.name, LogicalID: aws.ToString(e.LogicalResourceId), Type: aws.ToString(e.ResourceType),
				Status: string(e.ResourceStatus), Reason: o.secrets.hide(aws.ToString(e.ResourceStatusReason)),
			})
		}
	}
}

// eventLog holds the events of a stack's latest operation, oldest first.
type eventLog struct {
	*session
	stackID string
	events  []types.StackEvent
	// past, if set, is the ID of the last event before the operation.
	past string
	// warned is set once the user knows that events could not be read.
	warned bool
}

// skipPast keeps the events so far out of the log.
func (l *eventLog) skipPast(ctx context.Context) error {
	_, err := l.eventsAfter(ctx, l.stackID, func(e types.StackEvent) bool {
		l.past = aws.ToString(e.EventId)
		return true
	})
	return err
}

// moved reports an event since skipPast: the only sign of an operation that fails
// just as the one before it did.
func (l *eventLog) moved(ctx context.Context) bool {
	now := eventLog{session: l.session, stackID: l.stackID}
	return l.past != "" && now.skipPast(ctx) == nil && now.past != l.past
}

// update reads and returns the events that the log lacks.
func (l *eventLog) update(ctx context.Context) ([]types.StackEvent, error) {
	newest := l.past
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

// startsOperation passes over the events that repeat a stack's status later on: the
// one for CONFIGURATION_COMPLETE, and those of hooks.
func startsOperation(e types.StackEvent) bool {
	return ofStackItself(e) && e.DetailedStatus == "" && e.HookStatus == "" && slices.Contains([]types.ResourceStatus{
		types.ResourceStatusCreateInProgress, types.ResourceStatusUpdateInProgress,
		types.ResourceStatusDeleteInProgress, types.ResourceStatusImportInProgress,
	}, e.ResourceStatus)
}
