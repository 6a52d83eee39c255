package engine

import (
	"strconv"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/store"
)

// An operationRecord places an operation among the events of its stack.
type operationRecord struct{ StackID, Type string }

func (t *txn) operations() store.Table[operationRecord] {
	return store.In[operationRecord](t.Tx, t.scope("operation"))
}

func operationType(action string, first Status) string {
	switch {
	case action == "ContinueUpdateRollback":
		return "CONTINUE_ROLLBACK"
	case first == CreateInProgress:
		return "CREATE_STACK"
	case first == DeleteInProgress:
		return "DELETE_STACK"
	case first == UpdateInProgress, first == ImportInProgress:
		return "UPDATE_STACK"
	}
	return "ROLLBACK"
}

// DescribeEvents lists the events of a stack or one of its operations, or what
// early validation found in a change set. A filter can leave a page empty that
// is not the last.
func (env *Environment) DescribeEvents(in DescribeEventsInput) (DescribeEventsOutput, error) {
	return view(env, func(t *txn) (out DescribeEventsOutput, _ error) {
		out.OperationEvents = []OperationEvent{}
		if in.ChangeSetName != "" {
			c, err := t.requireChangeSet(in.StackName, in.ChangeSetName)
			if err == nil {
				out.OperationEvents = t.appendViolations(out.OperationEvents, c)
			}
			return out, err
		}
		if op := t.operations().Get(in.OperationId); op != nil && in.StackName == "" {
			in.StackName = op.StackID
		} else if op == nil && in.OperationId != "" {
			return out, invalid("Operation [%s] does not exist", in.OperationId)
		}
		events, err := t.stackEvents(DescribeStackEventsInput{in.StackName, in.NextToken})
		out.NextToken = events.NextToken
		for _, e := range events.StackEvents {
			failed := strings.HasSuffix(string(e.ResourceStatus), "_FAILED")
			if (failed || !in.Filters.FailedEvents) && (in.OperationId == "" || in.OperationId == e.OperationId) {
				out.OperationEvents = append(out.OperationEvents, t.operationEvent(e, failed))
			}
		}
		return out, err
	})
}

func (t *txn) operationEvent(e StackEvent, failed bool) OperationEvent {
	described := OperationEvent{
		EventId: e.EventId, EventType: "PROGRESS_EVENT", StackId: e.StackId, OperationId: e.OperationId, Timestamp: e.Timestamp,
		LogicalResourceId: e.LogicalResourceId, PhysicalResourceId: e.PhysicalResourceId, ResourceType: e.ResourceType,
		ResourceStatus: e.ResourceStatus, ResourceStatusReason: e.ResourceStatusReason, ClientRequestToken: e.ClientRequestToken,
	}
	if op := t.operations().Get(e.OperationId); op != nil {
		described.OperationType = op.Type
	}
	if e.PhysicalResourceId == e.StackId {
		described.EventType = "STACK_EVENT"
	} else if failed {
		described.EventType = "PROVISIONING_ERROR"
	}
	return described
}

func (t *txn) appendViolations(events []OperationEvent, c *changeSet) []OperationEvent {
	id := c.ID[strings.LastIndexByte(c.ID, '/')+1:]
	for i, v := range c.Violations {
		events = append(events, OperationEvent{
			EventId: id + "-" + strconv.Itoa(i), EventType: "VALIDATION_ERROR", StackId: c.StackID, Timestamp: c.Created,
			OperationId: id, OperationType: "CREATE_CHANGESET", LogicalResourceId: v.LogicalID, ResourceType: v.Type,
			ValidationName: validationNames[v.Check], ValidationStatus: "FAILED", ValidationStatusReason: v.Reason,
			ValidationFailureMode: "FAIL", ValidationPath: "/Resources/" + v.LogicalID,
		})
	}
	for _, child := range c.Children {
		events = t.appendViolations(events, t.changeSets().Get(child))
	}
	return events
}

// ListHookResults lists none, since no hook can be registered with the engine.
func (env *Environment) ListHookResults(in ListHookResultsInput) (ListHookResultsOutput, error) {
	return ListHookResultsOutput{in.TargetType, in.TargetId, []Empty{}},
		checkChoice("targetType", in.TargetType, "CHANGE_SET", "STACK", "RESOURCE", "CLOUD_CONTROL")
}
