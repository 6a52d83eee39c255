//nolint:staticcheck // Fields are spelled as on the wire.
package engine

import "time"

// CreateChangeSetInput is the input of CreateChangeSet. Nil Tags and
// NotificationARNs keep the stack's own; empty ones remove them.
type CreateChangeSetInput struct {
	StackName               string
	ChangeSetName           string
	ChangeSetType           string
	Description             string
	TemplateBody            string
	TemplateURL             string
	UsePreviousTemplate     bool
	Parameters              []Parameter
	Capabilities            []string
	ResourceTypes           []string
	Tags                    []Tag
	NotificationARNs        []string
	RoleARN                 string
	IncludeNestedStacks     bool
	ImportExistingResources bool
	OnStackFailure          string
	ClientToken             string
	DeploymentMode          string
	ResourcesToImport       []ResourceToImport
}

// ResourceToImport names an existing resource for a change set of type IMPORT.
type ResourceToImport struct {
	ResourceType       string
	LogicalResourceId  string
	ResourceIdentifier map[string]string
}

// CreateChangeSetOutput is the output of CreateChangeSet.
type CreateChangeSetOutput struct {
	Id      string
	StackId string
}

// DescribeChangeSetInput is the input of DescribeChangeSet.
type DescribeChangeSetInput struct {
	ChangeSetName         string
	StackName             string
	IncludePropertyValues bool
	NextToken             string
}

// DescribeChangeSetOutput is the output of DescribeChangeSet.
type DescribeChangeSetOutput struct {
	ChangeSetName           string
	ChangeSetId             string
	StackId                 string
	StackName               string
	Description             string
	Parameters              []Parameter
	CreationTime            time.Time
	ExecutionStatus         string
	Status                  string
	StatusReason            string
	NotificationARNs        []string
	Capabilities            []string
	Tags                    []Tag
	Changes                 []Change
	IncludeNestedStacks     bool
	ImportExistingResources bool
	ParentChangeSetId       string
	RootChangeSetId         string
	OnStackFailure          string
	DeploymentMode          string
	StackDriftStatus        string
	NextToken               string
}

// Change is one entry of a change set.
type Change struct {
	Type           string
	ResourceChange ResourceChange
}

// ResourceChange says what a change set does to one resource.
type ResourceChange struct {
	Action              string
	PolicyAction        string
	LogicalResourceId   string
	PhysicalResourceId  string
	ResourceType        string
	Replacement         string
	Scope               []string
	Details             []ResourceChangeDetail
	ChangeSetId         string
	ResourceDriftStatus string
	BeforeContext       string
	AfterContext        string
}

// ResourceChangeDetail is one reason for a resource to change.
type ResourceChangeDetail struct {
	Target        ResourceTargetDefinition
	Evaluation    string
	ChangeSource  string
	CausingEntity string
}

// ResourceTargetDefinition is the part of a resource that changes.
type ResourceTargetDefinition struct {
	Attribute           string
	Name                string
	RequiresRecreation  string
	Path                string
	BeforeValue         string
	AfterValue          string
	AttributeChangeType string
}

// ExecuteChangeSetInput is the input of ExecuteChangeSet.
type ExecuteChangeSetInput struct {
	ChangeSetName        string
	StackName            string
	DisableRollback      *bool
	RetainExceptOnCreate bool
	ClientRequestToken   string
}

// DeleteChangeSetInput is the input of DeleteChangeSet.
type DeleteChangeSetInput struct {
	ChangeSetName string
	StackName     string
}

// ListChangeSetsInput is the input of ListChangeSets.
type ListChangeSetsInput struct {
	StackName string
	NextToken string
}

// ListChangeSetsOutput is the output of ListChangeSets.
type ListChangeSetsOutput struct {
	Summaries []ChangeSetSummary
	NextToken string
}

// ChangeSetSummary is an item of ListChangeSets.
type ChangeSetSummary struct {
	StackId                 string
	StackName               string
	ChangeSetId             string
	ChangeSetName           string
	ExecutionStatus         string
	Status                  string
	StatusReason            string
	CreationTime            time.Time
	Description             string
	IncludeNestedStacks     bool
	ImportExistingResources bool
	ParentChangeSetId       string
	RootChangeSetId         string
}
