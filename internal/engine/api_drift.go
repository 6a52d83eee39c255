//nolint:staticcheck // Fields are spelled as on the wire.
package engine

import "time"

// DetectStackDriftInput is the input of DetectStackDrift. With no
// LogicalResourceIds, every resource is checked.
type DetectStackDriftInput struct {
	StackName          string
	LogicalResourceIds []string
}

// DetectStackDriftOutput is the output of DetectStackDrift.
type DetectStackDriftOutput struct {
	StackDriftDetectionId string
}

// DescribeStackDriftDetectionStatusInput is the input of DescribeStackDriftDetectionStatus.
type DescribeStackDriftDetectionStatusInput struct {
	StackDriftDetectionId string
}

// DescribeStackDriftDetectionStatusOutput is the output of DescribeStackDriftDetectionStatus.
type DescribeStackDriftDetectionStatusOutput struct {
	StackId                   string
	StackDriftDetectionId     string
	StackDriftStatus          string
	DetectionStatus           string
	DriftedStackResourceCount int
	Timestamp                 time.Time
}

// DetectStackResourceDriftInput is the input of DetectStackResourceDrift.
type DetectStackResourceDriftInput struct {
	StackName         string
	LogicalResourceId string
}

// DetectStackResourceDriftOutput is the output of DetectStackResourceDrift.
type DetectStackResourceDriftOutput struct {
	StackResourceDrift StackResourceDrift
}

// DescribeStackResourceDriftsInput is the input of DescribeStackResourceDrifts.
type DescribeStackResourceDriftsInput struct {
	StackName                       string
	StackResourceDriftStatusFilters []string
	MaxResults                      int
	NextToken                       string
}

// DescribeStackResourceDriftsOutput is the output of DescribeStackResourceDrifts.
type DescribeStackResourceDriftsOutput struct {
	StackResourceDrifts []StackResourceDrift
	NextToken           string
}

// StackResourceDrift is what a detection found of one resource.
type StackResourceDrift struct {
	StackId                  string
	LogicalResourceId        string
	PhysicalResourceId       string
	ResourceType             string
	ExpectedProperties       string
	ActualProperties         string
	PropertyDifferences      []PropertyDifference
	StackResourceDriftStatus string
	Timestamp                time.Time
}

// PropertyDifference is a place where a resource differs from its template.
type PropertyDifference struct {
	PropertyPath   string
	ExpectedValue  string
	ActualValue    string
	DifferenceType string
}
