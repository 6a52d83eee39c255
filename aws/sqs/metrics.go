package sqs

import (
	"cmp"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
)

// Metric returns the queue's metric of that name, as an average. Like all the queue's
// metrics, it has a period of 5 minutes unless the options say otherwise.
func (q *Queue) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric(name, "Average", options)
}

func (q *Queue) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/SQS", MetricName: name, DimensionsMap: map[string]string{"QueueName": q.name}, Statistic: statistic,
	}).With(options).AttachTo(q)
}

// MetricApproximateAgeOfOldestMessage is the greatest age of a message, in seconds.
func (q *Queue) MetricApproximateAgeOfOldestMessage(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("ApproximateAgeOfOldestMessage", "Maximum", options)
}

// MetricApproximateNumberOfMessagesDelayed is the most messages that waited out a delay.
func (q *Queue) MetricApproximateNumberOfMessagesDelayed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("ApproximateNumberOfMessagesDelayed", "Maximum", options)
}

// MetricApproximateNumberOfMessagesNotVisible is the most messages that readers held.
func (q *Queue) MetricApproximateNumberOfMessagesNotVisible(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("ApproximateNumberOfMessagesNotVisible", "Maximum", options)
}

// MetricApproximateNumberOfMessagesVisible is the most messages that waited for a reader.
func (q *Queue) MetricApproximateNumberOfMessagesVisible(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("ApproximateNumberOfMessagesVisible", "Maximum", options)
}

// MetricNumberOfEmptyReceives is the sum of reads that found nothing.
func (q *Queue) MetricNumberOfEmptyReceives(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("NumberOfEmptyReceives", "Sum", options)
}

// MetricNumberOfMessagesDeleted is the sum of messages deleted.
func (q *Queue) MetricNumberOfMessagesDeleted(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("NumberOfMessagesDeleted", "Sum", options)
}

// MetricNumberOfMessagesReceived is the sum of messages handed to readers.
func (q *Queue) MetricNumberOfMessagesReceived(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("NumberOfMessagesReceived", "Sum", options)
}

// MetricNumberOfMessagesSent is the sum of messages added.
func (q *Queue) MetricNumberOfMessagesSent(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("NumberOfMessagesSent", "Sum", options)
}

// MetricSentMessageSize is the average size of a new message, in bytes.
func (q *Queue) MetricSentMessageSize(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return q.metric("SentMessageSize", "Average", options)
}

// MetricApproximateNumberOfMessagesOutstanding adds the messages that wait for a reader to those that readers hold.
func (q *Queue) MetricApproximateNumberOfMessagesOutstanding(options cloudwatch.MetricOptions) *cloudwatch.MathExpression {
	return cloudwatch.NewMathExpression(cloudwatch.MathExpressionProps{
		Expression: "visible + notVisible",
		UsingMetrics: []cloudwatch.NamedMetric{
			{ID: "visible", Metric: q.MetricApproximateNumberOfMessagesVisible(options)},
			{ID: "notVisible", Metric: q.MetricApproximateNumberOfMessagesNotVisible(options)},
		},
		Label:  cmp.Or(options.Label, "Approximate number of messages outstanding"),
		Color:  options.Color,
		Period: options.Period,
	})
}
