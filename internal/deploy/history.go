package deploy

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
)

// StackEvent is an entry in the history of a stack.
type StackEvent struct {
	Time time.Time
	// Stack is the name of the stack, which may be a nested one.
	Stack string
	// Path holds the logical IDs that lead to the resource through nested stacks.
	// For an event of the outermost stack itself, it is that stack's name.
	Path string
	Resource
	Reason string
}

// Events returns the events of the stack and its nested stacks, oldest first:
// all, or those since the latest create, update, import or delete began.
func (d *Deployed) Events(ctx context.Context, all bool) ([]StackEvent, error) {
	var reachedStart bool
	own, err := d.session.eventsAfter(ctx, aws.ToString(d.stack.StackId), func(e types.StackEvent) bool {
		old := reachedStart
		reachedStart = !all && startsOperation(e)
		return old
	})
	var events []StackEvent
	if err == nil && len(own) > 0 {
		events, err = d.session.withNestedEvents(ctx, own, "", aws.ToTime(own[0].Timestamp))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	slices.SortStableFunc(events, func(a, b StackEvent) int { return a.Time.Compare(b.Time) })
	return events, nil
}

// withNestedEvents puts a nested stack's events after the first that names it, an
// order that then settles ties in time.
func (s *session) withNestedEvents(ctx context.Context, own []types.StackEvent, prefix string, since time.Time) ([]StackEvent, error) {
	var events []StackEvent
	visited := map[string]bool{}
	for _, e := range own {
		r := Resource{aws.ToString(e.LogicalResourceId), aws.ToString(e.ResourceType), aws.ToString(e.PhysicalResourceId), string(e.ResourceStatus)}
		// The parent has its own events for a nested stack as a whole.
		if prefix == "" || !ofStackItself(e) {
			events = append(events, StackEvent{aws.ToTime(e.Timestamp), aws.ToString(e.StackName), prefix + r.LogicalID, r, aws.ToString(e.ResourceStatusReason)})
		}
		if ofStackItself(e) || !isChildStack(r.Type, r.PhysicalID) || visited[r.PhysicalID] {
			continue
		}
		visited[r.PhysicalID] = true
		theirs, err := s.eventsAfter(ctx, r.PhysicalID, olderThan(since))
		if refused(err, "does not exist") { // A deleted stack is forgotten after 90 days.
			continue
		}
		if err != nil {
			return nil, err
		}
		nested, err := s.withNestedEvents(ctx, theirs, prefix+r.LogicalID+"/", since)
		if err != nil {
			return nil, err
		}
		events = append(events, nested...)
	}
	return events, nil
}

func olderThan(t time.Time) func(types.StackEvent) bool {
	return func(e types.StackEvent) bool { return aws.ToTime(e.Timestamp).Before(t) }
}
