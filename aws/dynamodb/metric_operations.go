package dynamodb

import (
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
)

// OperationsMetricOptions selects the operations that a metric sums. Its other fields
// are those of [cloudwatch.MetricOptions], and apply to each operation's series.
type OperationsMetricOptions struct {
	// Operations are all of them if nil, which is more series than an alarm takes.
	Operations                []Operation
	Statistic                 string
	Period                    time.Duration
	Unit                      cloudwatch.Unit
	Label, Color, ID          string
	Visible                   *bool
	Account, Region           string
	StackAccount, StackRegion string
}

// SystemErrorsForOperationsMetricOptions configures MetricSystemErrorsForOperations.
type SystemErrorsForOperationsMetricOptions = OperationsMetricOptions

// MetricSystemErrorsForOperations sums the requests that failed within DynamoDB.
func (t *base) MetricSystemErrorsForOperations(options SystemErrorsForOperationsMetricOptions) *cloudwatch.MathExpression {
	return t.sumOverOperations("SystemErrors", "Sum of errors across all operations", options)
}

// MetricThrottledRequestsForOperations sums the requests that were throttled.
func (t *base) MetricThrottledRequestsForOperations(options OperationsMetricOptions) *cloudwatch.MathExpression {
	return t.sumOverOperations("ThrottledRequests", "Sum of throttled requests across all operations", options)
}

func (t *base) sumOverOperations(name, label string, o OperationsMetricOptions) *cloudwatch.MathExpression {
	if o.Operations == nil {
		o.Operations = []Operation{
			OperationGetItem, OperationBatchGetItem, OperationScan, OperationQuery, OperationGetRecords, OperationPutItem,
			OperationDeleteItem, OperationUpdateItem, OperationBatchWriteItem, OperationTransactWriteItems, OperationTransactGetItems,
			OperationExecuteTransaction, OperationBatchExecuteStatement, OperationExecuteStatement,
		}
	}
	options := cloudwatch.MetricOptions{
		Statistic: o.Statistic, Period: o.Period, Unit: o.Unit, Label: o.Label, Color: o.Color, ID: o.ID, Visible: o.Visible,
		Account: o.Account, Region: o.Region, StackAccount: o.StackAccount, StackRegion: o.StackRegion,
	}
	var ids []string
	var series []cloudwatch.NamedMetric
	for _, operation := range o.Operations {
		id := strings.ToLower(string(operation))
		if slices.Contains(ids, id) {
			l2.Fail(t, "Operations names "+string(operation)+" twice", "Name it once.")
			continue
		}
		ids, series = append(ids, id), append(series, cloudwatch.NamedMetric{ID: id, Metric: t.metric(name, "Sum", operation, options)})
	}
	return cloudwatch.NewMathExpression(cloudwatch.MathExpressionProps{
		Expression: strings.Join(ids, " + "), UsingMetrics: series, Label: label, Color: o.Color, Period: o.Period,
	})
}
