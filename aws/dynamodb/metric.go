package dynamodb

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// Metric returns a metric of the table: by default, its average over 5 minutes.
func (t *base) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric(name, "", "", options)
}

// MetricConsumedReadCapacityUnits sums the read capacity used.
func (t *base) MetricConsumedReadCapacityUnits(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("ConsumedReadCapacityUnits", "Sum", "", options)
}

// MetricConsumedWriteCapacityUnits sums the write capacity used.
func (t *base) MetricConsumedWriteCapacityUnits(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("ConsumedWriteCapacityUnits", "Sum", "", options)
}

// MetricConditionalCheckFailedRequests counts the writes whose condition did not hold.
func (t *base) MetricConditionalCheckFailedRequests(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("ConditionalCheckFailedRequests", "Sum", "", options)
}

// MetricUserErrors counts the bad requests to all tables of the account and region.
func (t *base) MetricUserErrors(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	if len(options.DimensionsMap) > 0 {
		l2.Fail(t, "the metric UserErrors has no dimensions", "Leave DimensionsMap out.")
	}
	options.DimensionsMap = map[string]string{}
	return t.metric("UserErrors", "Sum", "", options)
}

// MetricSuccessfulRequestLatency averages the latency of the operation that
// options.DimensionsMap names under "Operation", which is required.
func (t *base) MetricSuccessfulRequestLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	operation := options.DimensionsMap["Operation"]
	l2.Required(t, `DimensionsMap["Operation"]`, operation)
	options.DimensionsMap = nil
	return t.metric("SuccessfulRequestLatency", "", Operation(operation), options)
}

// MetricThrottledRequestsForOperation counts the throttled requests of one operation.
func (t *base) MetricThrottledRequestsForOperation(operation Operation, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	l2.Required(t, "the operation", operation)
	return t.metric("ThrottledRequests", "Sum", operation, options)
}

func (t *base) metric(name, statistic string, operation Operation, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	props := cloudwatch.MetricProps{Namespace: "AWS/DynamoDB", MetricName: name, Statistic: statistic, DimensionsMap: map[string]string{"TableName": t.name}}
	if operation != "" {
		props.DimensionsMap["Operation"] = string(operation)
	}
	if t.global {
		props.Account, props.Region = t.env.Account, t.env.Region
		return cloudwatch.NewMetric(props).With(options)
	}
	return cloudwatch.NewMetric(props).With(options).AttachTo(t)
}

// Operation is a kind of request, as metrics name it.
type Operation string

// The operations.
const (
	OperationGetItem               Operation = "GetItem"
	OperationBatchGetItem          Operation = "BatchGetItem"
	OperationScan                  Operation = "Scan"
	OperationQuery                 Operation = "Query"
	OperationGetRecords            Operation = "GetRecords"
	OperationPutItem               Operation = "PutItem"
	OperationDeleteItem            Operation = "DeleteItem"
	OperationUpdateItem            Operation = "UpdateItem"
	OperationBatchWriteItem        Operation = "BatchWriteItem"
	OperationTransactWriteItems    Operation = "TransactWriteItems"
	OperationTransactGetItems      Operation = "TransactGetItems"
	OperationExecuteTransaction    Operation = "ExecuteTransaction"
	OperationBatchExecuteStatement Operation = "BatchExecuteStatement"
	OperationExecuteStatement      Operation = "ExecuteStatement"
)
