package engine

import "time"

// DescribeStackResourceInput is the input of DescribeStackResource.
type DescribeStackResourceInput struct {
	StackName         string
	LogicalResourceId string
}

// DescribeStackResourceOutput is the output of DescribeStackResource.
type DescribeStackResourceOutput struct {
	StackResourceDetail StackResourceDetail
}

// StackResourceDetail is the answer of DescribeStackResource.
type StackResourceDetail struct {
	StackName            string
	StackId              string
	LogicalResourceId    string
	PhysicalResourceId   string
	ResourceType         string
	LastUpdatedTimestamp time.Time
	ResourceStatus       Status
	ResourceStatusReason string
	Metadata             string
	DriftInformation     StackResourceDriftInformation
}

// StackResourceDriftInformation says whether a resource has drifted.
type StackResourceDriftInformation struct {
	StackResourceDriftStatus string
	LastCheckTimestamp       time.Time
}

// DescribeStackResourcesInput is the input of DescribeStackResources.
type DescribeStackResourcesInput struct {
	StackName          string
	LogicalResourceId  string
	PhysicalResourceId string
}

// DescribeStackResourcesOutput is the output of DescribeStackResources.
type DescribeStackResourcesOutput struct {
	StackResources []StackResource
}

// StackResource is an item of DescribeStackResources.
type StackResource struct {
	StackName            string
	StackId              string
	LogicalResourceId    string
	PhysicalResourceId   string
	ResourceType         string
	Timestamp            time.Time
	ResourceStatus       Status
	ResourceStatusReason string
	DriftInformation     StackResourceDriftInformation
}

// ListStackResourcesInput is the input of ListStackResources.
type ListStackResourcesInput struct {
	StackName string
	NextToken string
}

// ListStackResourcesOutput is the output of ListStackResources.
type ListStackResourcesOutput struct {
	StackResourceSummaries []StackResourceSummary
	NextToken              string
}

// StackResourceSummary is an item of ListStackResources.
type StackResourceSummary struct {
	LogicalResourceId    string
	PhysicalResourceId   string
	ResourceType         string
	LastUpdatedTimestamp time.Time
	ResourceStatus       Status
	ResourceStatusReason string
	DriftInformation     StackResourceDriftInformation
}
