package deploy

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"

	"github.com/cairn-cdk/cairn/assembly"
)

// Failure is the first cause of an operation that did not succeed.
type Failure struct {
	// Status is where the stack ended.
	Status string
	// LogicalIDs lead through nested stacks to the resource that failed. They are
	// empty if the cause is the stack's own.
	LogicalIDs []string
	Type       string
	// ConstructPath is empty if the app does not say.
	ConstructPath string
	Reason        string
	// Obstacles say what hooks objected to, and what else stopped the rollback or the deletion.
	Obstacles []string
}

func (f *Failure) Error() string {
	text := f.Reason
	if id := strings.Join(f.LogicalIDs, "/"); f.ConstructPath != "" {
		text = fmt.Sprintf("%s (%s %s) failed: %s", f.ConstructPath, f.Type, id, f.Reason)
	} else if id != "" {
		text = fmt.Sprintf("%s (%s) failed: %s", id, f.Type, f.Reason)
	}
	text = strings.Join(append([]string{text}, f.Obstacles...), "\n")
	return fmt.Sprintf("%s\nThe stack is %s.%s", text, f.Status, waysOut[types.StackStatus(f.Status)])
}

var waysOut = map[types.StackStatus]string{
	types.StackStatusRollbackComplete:       " Fix the cause and deploy again, which replaces it.",
	types.StackStatusRollbackFailed:         " Fix the cause and deploy again, which first tries to delete it.",
	types.StackStatusUpdateRollbackComplete: " The update was undone; fix the cause and deploy again.",
	types.StackStatusUpdateRollbackFailed:   " It takes no update until its rollback is continued.",
	types.StackStatusDeleteFailed:           " It can only be deleted.",
	types.StackStatusCreateFailed:           keptSuccesses,
	types.StackStatusUpdateFailed:           keptSuccesses,
}

const keptSuccesses = " What succeeded was kept. To go on from there, fix the cause and deploy with --no-rollback."

// refuse explains how a stack got into a state that rules out what was asked.
func (o *operator) refuse(ctx context.Context, stack *types.Stack, why error) error {
	return fmt.Errorf("%w\n%w", why, o.explain(ctx, stack, &eventLog{session: o.session, stackID: aws.ToString(stack.StackId)}))
}

func (o *operator) explain(ctx context.Context, stack *types.Stack, log *eventLog) error {
	f := &Failure{Status: string(stack.StackStatus), Reason: aws.ToString(stack.StackStatusReason)}
	_, err := log.update(ctx)
	for events := log.events; err == nil; {
		for _, refusal := range hookRefusals(events) {
			f.Obstacles = append(f.Obstacles, o.secrets.hide(refusal))
		}
		e, found := firstCause(events)
		if !found {
			break
		}
		f.Reason = aws.ToString(e.ResourceStatusReason)
		if ofStackItself(e) {
			break
		}
		f.LogicalIDs, f.Type = append(f.LogicalIDs, aws.ToString(e.LogicalResourceId)), aws.ToString(e.ResourceType)
		child := aws.ToString(e.PhysicalResourceId)
		if !isChildStack(f.Type, child) {
			break
		}
		events, err = o.eventsAfter(ctx, child, olderThan(aws.ToTime(log.events[0].Timestamp)))
	}
	var members []member
	if err == nil && isFailed(f.Status) {
		members, err = o.members(ctx, stack)
	}
	if err != nil {
		o.warn(o.name, "cannot read all that explains the failure: %v", err)
	}
	if o.locate != nil && len(f.LogicalIDs) > 0 {
		f.ConstructPath = o.locate(f.LogicalIDs)
	}
	f.Reason = o.secrets.hide(cmp.Or(f.Reason, "CloudFormation gave no reason"))
	stuck := blockers(stack, members)
	if stack.StackStatus == types.StackStatusUpdateRollbackFailed {
		stuck = slices.DeleteFunc(stuck, func(m member) bool { return !o.failedInRollback(ctx, m) })
	}
	for _, m := range stuck {
		if reason := o.secrets.hide(m.reason); m.path != strings.Join(f.LogicalIDs, "/") || reason != f.Reason {
			f.Obstacles = append(f.Obstacles, fmt.Sprintf("Then %s (%s) was %s: %s", m.path, m.Type, m.Status, reason))
		}
	}
	return &Advice{f, remedies(stack, stuck)}
}

// failedInRollback tells a resource that CloudFormation lets a rollback skip from
// one that failed in the update itself.
func (s *session) failedInRollback(ctx context.Context, m member) bool {
	var rollingBack bool
	events, _ := s.eventsAfter(ctx, m.stackID, func(e types.StackEvent) bool { // Without them, no skip is suggested.
		rollingBack = ofStackItself(e) && e.ResourceStatus == types.ResourceStatusUpdateRollbackInProgress
		return rollingBack || startsOperation(e)
	})
	return rollingBack && slices.ContainsFunc(events, func(e types.StackEvent) bool { return aws.ToString(e.LogicalResourceId) == m.LogicalID })
}

// firstCause finds the first resource that failed of its own accord, or else the
// first reason that the stack gave, as it does for an export in use.
func firstCause(events []types.StackEvent) (types.StackEvent, bool) {
	for _, e := range events {
		reason := aws.ToString(e.ResourceStatusReason)
		if ofStackItself(e) {
			if reason != "" && reason != "User Initiated" && !startsOperation(e) && !isRemark(e) && string(e.ResourceStatus) != "REVIEW_IN_PROGRESS" {
				return e, true
			}
		} else if isFailed(string(e.ResourceStatus)) && !cancelled(reason) {
			return e, true
		}
	}
	return types.StackEvent{}, false
}

// isRemark reports an event that only tells how far an operation has got.
func isRemark(e types.StackEvent) bool {
	return e.DetailedStatus == types.DetailedStatusConfigurationComplete || e.HookStatus != ""
}

// hookRefusals gives what hooks objected to. The failure itself only names them.
func hookRefusals(events []types.StackEvent) (refusals []string) {
	for _, e := range events {
		failed := e.HookStatus == types.HookStatusHookCompleteFailed || e.HookStatus == types.HookStatusHookFailed
		if failed && e.HookFailureMode != types.HookFailureModeWarn {
			refusals = append(refusals, fmt.Sprintf("The hook %s refused %s: %s",
				aws.ToString(e.HookType), aws.ToString(e.LogicalResourceId), aws.ToString(e.HookStatusReason)))
		}
	}
	return refusals
}

func cancelled(reason string) bool {
	return strings.HasPrefix(reason, "Resource ") && strings.HasSuffix(reason, " cancelled")
}

// constructPath finds the construct of the last logical ID. Nested stacks may
// repeat each other's IDs, so each is looked for under the one before.
func (s *Stack) constructPath(logicalIDs []string) string {
	found := s.DisplayName
	for i, id := range logicalIDs {
		scope := ""
		if i > 0 {
			// The resource of the nested stack A/N is A/N.NestedStack/N.NestedStackResource.
			scope = strings.TrimSuffix(path.Dir(found), ".NestedStack") + "/"
		}
		candidates := slices.DeleteFunc(s.constructPaths(id), func(p string) bool { return !strings.HasPrefix(p, scope) })
		if len(candidates) == 0 {
			return ""
		}
		found = slices.MinFunc(candidates, func(a, b string) int {
			return cmp.Or(strings.Count(a, "/")-strings.Count(b, "/"), strings.Compare(a, b))
		})
	}
	return found
}

func (s *Stack) constructPaths(logicalID string) []string {
	var paths []string
	for _, src := range s.sources() {
		if p, ok := src.template.At("Resources", logicalID, "Metadata", "aws:cdk:path").(string); ok {
			paths = append(paths, p)
		}
	}
	for p, entries := range s.Metadata {
		for _, e := range entries {
			if e.Type == assembly.MetadataLogicalID && e.Data == logicalID {
				paths = append(paths, strings.TrimPrefix(p, "/"))
			}
		}
	}
	return paths
}
