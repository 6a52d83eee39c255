package dynamodb

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/cdk"
)

// AnyTable is a [*Table] or a [*TableV2], of this app or imported.
type AnyTable interface {
	cdk.Scope
	ARN() string
	Name() string
	// StreamARN is "" if the table is known to have no stream.
	StreamARN() string
	EncryptionKey() *kms.Key
	Env() cdk.Environment
	Grant(g iam.Grantee, actions ...string) *iam.Grant
	GrantReadData(g iam.Grantee) *iam.Grant
	GrantWriteData(g iam.Grantee) *iam.Grant
	GrantReadWriteData(g iam.Grantee) *iam.Grant
	GrantFullAccess(g iam.Grantee) *iam.Grant
	GrantStream(g iam.Grantee, actions ...string) *iam.Grant
	GrantStreamRead(g iam.Grantee) *iam.Grant
	GrantTableListStreams(g iam.Grantee) *iam.Grant
	Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricConsumedReadCapacityUnits(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricConsumedWriteCapacityUnits(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricConditionalCheckFailedRequests(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricUserErrors(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricSuccessfulRequestLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricThrottledRequestsForOperation(operation Operation, options cloudwatch.MetricOptions) *cloudwatch.Metric
	MetricThrottledRequestsForOperations(options OperationsMetricOptions) *cloudwatch.MathExpression
	MetricSystemErrorsForOperations(options SystemErrorsForOperationsMetricOptions) *cloudwatch.MathExpression
}

// base is what both kinds of table have in common.
type base struct {
	cdk.Construct
	// global marks a TableV2, whose grants and metrics differ in small ways.
	global               bool
	env                  cdk.Environment
	arn, name, streamARN string
	key                  *kms.Key
	hasIndex             bool
	document             *iam.PolicyDocument
	// policy returns the resource policy, making it if need be. It is nil if the table is imported.
	policy func() *iam.PolicyDocument
}

// ARN returns the table's ARN.
func (t *base) ARN() string { return t.arn }

// Name returns the table's name.
func (t *base) Name() string { return t.name }

// StreamARN returns the ARN of the table's stream, or "" if it is known to have none.
func (t *base) StreamARN() string { return t.streamARN }

// EncryptionKey returns the table's customer managed key, or nil.
func (t *base) EncryptionKey() *kms.Key { return t.key }

// Env returns the table's account and region.
func (t *base) Env() cdk.Environment { return t.env }

// ResourcePolicy returns the table's own policy, or nil if it has none so far.
func (t *base) ResourcePolicy() *iam.PolicyDocument { return t.document }

// AddToResourcePolicy adds a statement to the table's own policy, unless the table is
// imported. Give "*" as its resource: the table's ARN there would be a cycle.
func (t *base) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if t.policy == nil {
		return iam.AddResult{}
	}
	t.policy().AddStatements(statement)
	return iam.AddResult{Added: true, Policy: t}
}

func (t *base) formatARN(region, name string) string {
	return cdk.StackOf(t).FormatARN(cdk.ARN{Service: "dynamodb", Region: region, Resource: "table", ResourceName: name})
}

func (t *base) identify(name *cdk.PhysicalName, ref, arn string) {
	t.name = name.Name(ref)
	t.arn = name.Derived(arn, func(name string) string { return t.formatARN("", name) })
}

// warnUnused reports a prop that aws-cdk-lib accepts and drops, so that a ported app still synthesizes.
func (t *base) warnUnused(prop string, set bool, unless string) {
	if set {
		cdk.AnnotationsOf(t).AddWarning("cairn:unusedProp", prop+" has no effect unless "+unless)
	}
}
