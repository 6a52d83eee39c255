//nolint:staticcheck // Fields are spelled as on the wire.
package engine

import "time"

// The types in the api_ files mirror the AWS APIs field for field, so that a
// wire protocol can decode and encode them by reflection. An empty string, a
// nil pointer, a nil slice and a zero time are absent. A field tagged
// `wire:"-"` is the engine's own and is no part of the AWS API.

// Empty is the output of an action that returns nothing.
type Empty struct{}

// Parameter is the value of a template parameter.
type Parameter struct {
	ParameterKey     string
	ParameterValue   *string
	UsePreviousValue *bool
	ResolvedValue    string
}

// Tag is a stack tag.
type Tag struct {
	Key   string
	Value string
}

// Output is the value of a stack output.
type Output struct {
	OutputKey   string
	OutputValue string
	Description string
	ExportName  string
}

// CreateStackInput is the input of CreateStack.
type CreateStackInput struct {
	StackName                   string
	TemplateBody                string
	TemplateURL                 string
	Parameters                  []Parameter
	Capabilities                []string
	ResourceTypes               []string
	Tags                        []Tag
	NotificationARNs            []string
	RoleARN                     string
	DisableRollback             *bool
	OnFailure                   string
	RetainExceptOnCreate        bool
	EnableTerminationProtection bool
	StackPolicyBody             string
	StackPolicyURL              string
	TimeoutInMinutes            *int
	ClientRequestToken          string
}

// StackOperationOutput names the stack and the operation that a call started.
type StackOperationOutput struct {
	StackId     string
	OperationId string
}

// UpdateStackInput is the input of UpdateStack. Nil Tags and NotificationARNs
// keep the stack's own; empty ones remove them.
type UpdateStackInput struct {
	StackName                   string
	TemplateBody                string
	TemplateURL                 string
	UsePreviousTemplate         bool
	Parameters                  []Parameter
	Capabilities                []string
	ResourceTypes               []string
	Tags                        []Tag
	NotificationARNs            []string
	RoleARN                     string
	DisableRollback             bool
	RetainExceptOnCreate        bool
	StackPolicyBody             string
	StackPolicyURL              string
	StackPolicyDuringUpdateBody string
	StackPolicyDuringUpdateURL  string
	ClientRequestToken          string
}

// DeleteStackInput is the input of DeleteStack.
type DeleteStackInput struct {
	StackName          string
	RetainResources    []string
	DeletionMode       string
	RoleARN            string
	ClientRequestToken string
}

// CancelUpdateStackInput is the input of CancelUpdateStack.
type CancelUpdateStackInput struct {
	StackName          string
	ClientRequestToken string
}

// ContinueUpdateRollbackInput is the input of ContinueUpdateRollback.
type ContinueUpdateRollbackInput struct {
	StackName          string
	ResourcesToSkip    []string
	RoleARN            string
	ClientRequestToken string
}

// RollbackStackInput is the input of RollbackStack.
type RollbackStackInput struct {
	StackName            string
	RetainExceptOnCreate bool
	RoleARN              string
	ClientRequestToken   string
}

// UpdateTerminationProtectionInput is the input of UpdateTerminationProtection.
type UpdateTerminationProtectionInput struct {
	StackName                   string
	EnableTerminationProtection bool
}

// SetStackPolicyInput is the input of SetStackPolicy.
type SetStackPolicyInput struct {
	StackName       string
	StackPolicyBody string
	StackPolicyURL  string
}

// GetStackPolicyInput is the input of GetStackPolicy.
type GetStackPolicyInput struct {
	StackName string
}

// GetStackPolicyOutput is the output of GetStackPolicy.
type GetStackPolicyOutput struct {
	StackPolicyBody string
}

// DescribeStacksInput is the input of DescribeStacks.
type DescribeStacksInput struct {
	StackName string
	NextToken string
}

// DescribeStacksOutput is the output of DescribeStacks.
type DescribeStacksOutput struct {
	Stacks    []Stack
	NextToken string
}

// Stack describes a stack.
type Stack struct {
	StackId                     string
	StackName                   string
	ChangeSetId                 string
	Description                 string
	Parameters                  []Parameter
	CreationTime                time.Time
	LastUpdatedTime             time.Time
	DeletionTime                time.Time
	StackStatus                 Status
	StackStatusReason           string
	DisableRollback             bool
	NotificationARNs            []string
	TimeoutInMinutes            *int
	Capabilities                []string
	Outputs                     []Output
	RoleARN                     string
	Tags                        []Tag
	EnableTerminationProtection bool
	ParentId                    string
	RootId                      string
	DriftInformation            StackDriftInformation

	// Failures are the causes that the latest operation met, the first one first.
	Failures []Failure `wire:"-"`
}

// StackDriftInformation says whether a stack has drifted.
type StackDriftInformation struct {
	StackDriftStatus   string
	LastCheckTimestamp time.Time
}

// ListStacksInput is the input of ListStacks.
type ListStacksInput struct {
	StackStatusFilter []string
	NextToken         string
}

// ListStacksOutput is the output of ListStacks.
type ListStacksOutput struct {
	StackSummaries []StackSummary
	NextToken      string
}

// StackSummary is an item of ListStacks.
type StackSummary struct {
	StackId             string
	StackName           string
	TemplateDescription string
	CreationTime        time.Time
	LastUpdatedTime     time.Time
	DeletionTime        time.Time
	StackStatus         Status
	StackStatusReason   string
	ParentId            string
	RootId              string
	DriftInformation    StackDriftInformation
}

// DescribeStackEventsInput is the input of DescribeStackEvents.
type DescribeStackEventsInput struct {
	StackName string
	NextToken string
}

// DescribeStackEventsOutput is the output of DescribeStackEvents, newest first.
type DescribeStackEventsOutput struct {
	StackEvents []StackEvent
	NextToken   string
}

// StackEvent is a change in the status of a stack or one of its resources.
type StackEvent struct {
	StackId              string
	EventId              string
	StackName            string
	OperationId          string
	LogicalResourceId    string
	PhysicalResourceId   string
	ResourceType         string
	Timestamp            time.Time
	ResourceStatus       Status
	ResourceStatusReason string
	ClientRequestToken   string
}
