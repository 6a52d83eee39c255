//nolint:staticcheck // Fields are spelled as on the wire.
package engine

import "time"

// DescribeEventsInput is the input of DescribeEvents. It needs a change set, a
// stack or an operation.
type DescribeEventsInput struct {
	StackName     string
	ChangeSetName string
	OperationId   string
	Filters       EventFilter
	NextToken     string
}

// EventFilter narrows DescribeEvents.
type EventFilter struct {
	FailedEvents bool
}

// DescribeEventsOutput is the output of DescribeEvents, newest first.
type DescribeEventsOutput struct {
	OperationEvents []OperationEvent
	NextToken       string
}

// OperationEvent is an event of a stack, or a finding of early validation.
type OperationEvent struct {
	EventId                string
	EventType              string
	StackId                string
	OperationId            string
	OperationType          string
	LogicalResourceId      string
	PhysicalResourceId     string
	ResourceType           string
	Timestamp              time.Time
	ResourceStatus         Status
	ResourceStatusReason   string
	ClientRequestToken     string
	ValidationName         string
	ValidationStatus       string
	ValidationStatusReason string
	ValidationFailureMode  string
	ValidationPath         string
}

// ListHookResultsInput is the input of ListHookResults.
type ListHookResultsInput struct {
	TargetType string
	TargetId   string
}

// ListHookResultsOutput is the output of ListHookResults.
type ListHookResultsOutput struct {
	TargetType  string
	TargetId    string
	HookResults []Empty
}
