package engine

import (
	"io"
	"time"
)

var errPending = &Error{Code: "NotImplemented", Message: "not implemented yet", Status: 501}

// Engine holds any number of accounts. It is safe for concurrent use.
type Engine struct{}

// Options configure an engine. The zero value runs each operation to its end inside the call.
type Options struct {
	// Pace, if positive, runs operations in the background, one step per Pace.
	Pace time.Duration
	// LockWait is how long Open waits for another process to release the state. Default 2 s.
	LockWait time.Duration
}

// Open opens or creates the state under dir. If another process holds it, the error wraps ErrStateHeld.
func Open(dir string, opts Options) (*Engine, error) { return &Engine{}, nil }

// NewMemory returns an engine that keeps nothing.
func NewMemory(opts Options) *Engine { return &Engine{} }

// Close releases the state.
func (e *Engine) Close() error { return nil }

// Environment is one account in one region.
type Environment struct{ Account, Region string }

// Environment returns the handle of an account and region. Any is accepted, and starts empty.
func (e *Engine) Environment(account, region string) *Environment {
	return &Environment{account, region}
}

// Environments lists the environments that hold stacks which are not deleted.
func (e *Engine) Environments() ([]*Environment, error) { return nil, errPending }

// Check finds the mistakes in a template and its parameters that need no account to see. The error is an *Error.
// A parameter with UsePreviousValue counts as given.
func Check(templateBody string, parameters []Parameter) error { return nil }

func (env *Environment) CreateStack(in CreateStackInput) (StackOperationOutput, error) {
	return StackOperationOutput{}, errPending
}
func (env *Environment) UpdateStack(in UpdateStackInput) (StackOperationOutput, error) {
	return StackOperationOutput{}, errPending
}
func (env *Environment) DeleteStack(in DeleteStackInput) (Empty, error) { return Empty{}, errPending }
func (env *Environment) CancelUpdateStack(in CancelUpdateStackInput) (Empty, error) {
	return Empty{}, errPending
}
func (env *Environment) ContinueUpdateRollback(in ContinueUpdateRollbackInput) (Empty, error) {
	return Empty{}, errPending
}
func (env *Environment) RollbackStack(in RollbackStackInput) (StackOperationOutput, error) {
	return StackOperationOutput{}, errPending
}
func (env *Environment) UpdateTerminationProtection(in UpdateTerminationProtectionInput) (StackOperationOutput, error) {
	return StackOperationOutput{}, errPending
}
func (env *Environment) SetStackPolicy(in SetStackPolicyInput) (Empty, error) {
	return Empty{}, errPending
}
func (env *Environment) GetStackPolicy(in GetStackPolicyInput) (GetStackPolicyOutput, error) {
	return GetStackPolicyOutput{}, errPending
}
func (env *Environment) DescribeStacks(in DescribeStacksInput) (DescribeStacksOutput, error) {
	return DescribeStacksOutput{}, errPending
}
func (env *Environment) ListStacks(in ListStacksInput) (ListStacksOutput, error) {
	return ListStacksOutput{}, errPending
}
func (env *Environment) DescribeStackEvents(in DescribeStackEventsInput) (DescribeStackEventsOutput, error) {
	return DescribeStackEventsOutput{}, errPending
}
func (env *Environment) DescribeStackResource(in DescribeStackResourceInput) (DescribeStackResourceOutput, error) {
	return DescribeStackResourceOutput{}, errPending
}
func (env *Environment) DescribeStackResources(in DescribeStackResourcesInput) (DescribeStackResourcesOutput, error) {
	return DescribeStackResourcesOutput{}, errPending
}
func (env *Environment) ListStackResources(in ListStackResourcesInput) (ListStackResourcesOutput, error) {
	return ListStackResourcesOutput{}, errPending
}
func (env *Environment) ListExports(in ListExportsInput) (ListExportsOutput, error) {
	return ListExportsOutput{}, errPending
}
func (env *Environment) ListImports(in ListImportsInput) (ListImportsOutput, error) {
	return ListImportsOutput{}, errPending
}
func (env *Environment) GetTemplate(in GetTemplateInput) (GetTemplateOutput, error) {
	return GetTemplateOutput{}, errPending
}
func (env *Environment) GetTemplateSummary(in GetTemplateSummaryInput) (GetTemplateSummaryOutput, error) {
	return GetTemplateSummaryOutput{}, errPending
}
func (env *Environment) ValidateTemplate(in ValidateTemplateInput) (ValidateTemplateOutput, error) {
	return ValidateTemplateOutput{}, errPending
}
func (env *Environment) CreateChangeSet(in CreateChangeSetInput) (CreateChangeSetOutput, error) {
	return CreateChangeSetOutput{}, errPending
}
func (env *Environment) DescribeChangeSet(in DescribeChangeSetInput) (DescribeChangeSetOutput, error) {
	return DescribeChangeSetOutput{}, errPending
}
func (env *Environment) ExecuteChangeSet(in ExecuteChangeSetInput) (Empty, error) {
	return Empty{}, errPending
}
func (env *Environment) DeleteChangeSet(in DeleteChangeSetInput) (Empty, error) {
	return Empty{}, errPending
}
func (env *Environment) ListChangeSets(in ListChangeSetsInput) (ListChangeSetsOutput, error) {
	return ListChangeSetsOutput{}, errPending
}
func (env *Environment) PutParameter(in PutParameterInput) (PutParameterOutput, error) {
	return PutParameterOutput{}, errPending
}
func (env *Environment) GetParameter(in GetParameterInput) (GetParameterOutput, error) {
	return GetParameterOutput{}, errPending
}
func (env *Environment) GetParameters(in GetParametersInput) (GetParametersOutput, error) {
	return GetParametersOutput{}, errPending
}
func (env *Environment) GetParametersByPath(in GetParametersByPathInput) (GetParametersByPathOutput, error) {
	return GetParametersByPathOutput{}, errPending
}
func (env *Environment) DeleteParameter(in DeleteParameterInput) (Empty, error) {
	return Empty{}, errPending
}
func (env *Environment) DeleteParameters(in DeleteParametersInput) (DeleteParametersOutput, error) {
	return DeleteParametersOutput{}, errPending
}

func (env *Environment) CreateBucket(name string) error                { return errPending }
func (env *Environment) HeadBucket(name string) (Bucket, error)        { return Bucket{}, errPending }
func (env *Environment) DeleteBucket(name string) error                { return errPending }
func (env *Environment) ListBuckets() ([]Bucket, error)                { return nil, errPending }
func (env *Environment) PutObject(in PutObjectInput) (Object, error)   { return Object{}, errPending }
func (env *Environment) HeadObject(bucket, key string) (Object, error) { return Object{}, errPending }
func (env *Environment) GetObject(bucket, key string) (Object, io.ReadSeekCloser, error) {
	return Object{}, nil, errPending
}
func (env *Environment) DeleteObject(bucket, key string) error { return errPending }
func (env *Environment) ListObjectsV2(in ListObjectsV2Input) (ListObjectsV2Output, error) {
	return ListObjectsV2Output{}, errPending
}
func (env *Environment) CreateMultipartUpload(bucket, key, contentType string) (uploadID string, err error) {
	return "", errPending
}
func (env *Environment) UploadPart(in UploadPartInput) (etag string, err error) {
	return "", errPending
}
func (env *Environment) CompleteMultipartUpload(in CompleteMultipartUploadInput) (Object, error) {
	return Object{}, errPending
}
func (env *Environment) AbortMultipartUpload(bucket, key, uploadID string) error { return errPending }
