package sns

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// Metric returns the topic's metric of that name, as an average. Like all the topic's
// metrics, it has a period of 5 minutes unless the options say otherwise.
func (t *Topic) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric(name, "Average", options)
}

func (t *Topic) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/SNS", MetricName: name, DimensionsMap: map[string]string{"TopicName": t.name}, Statistic: statistic,
	}).With(options).AttachTo(t)
}

// MetricPublishSize is the average size of a message, in bytes.
func (t *Topic) MetricPublishSize(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("PublishSize", "Average", options)
}

// MetricNumberOfMessagesPublished is the sum of messages published.
func (t *Topic) MetricNumberOfMessagesPublished(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("NumberOfMessagesPublished", "Sum", options)
}

// MetricNumberOfNotificationsDelivered is the sum of deliveries that succeeded.
func (t *Topic) MetricNumberOfNotificationsDelivered(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("NumberOfNotificationsDelivered", "Sum", options)
}

// MetricNumberOfNotificationsFailed is the sum of deliveries that failed.
func (t *Topic) MetricNumberOfNotificationsFailed(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("NumberOfNotificationsFailed", "Sum", options)
}

// MetricNumberOfNotificationsFilteredOut is the sum of messages that filters held back.
func (t *Topic) MetricNumberOfNotificationsFilteredOut(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("NumberOfNotificationsFilteredOut", "Sum", options)
}

// MetricNumberOfNotificationsFilteredOutNoMessageAttributes is the sum held back for having no attributes.
func (t *Topic) MetricNumberOfNotificationsFilteredOutNoMessageAttributes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("NumberOfNotificationsFilteredOut-NoMessageAttributes", "Sum", options)
}

// MetricNumberOfNotificationsFilteredOutInvalidAttributes is the sum held back for malformed attributes.
func (t *Topic) MetricNumberOfNotificationsFilteredOutInvalidAttributes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("NumberOfNotificationsFilteredOut-InvalidAttributes", "Sum", options)
}

// MetricSMSMonthToDateSpentUSD is the maximum of the month's charges for text messages.
func (t *Topic) MetricSMSMonthToDateSpentUSD(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("SMSMonthToDateSpentUSD", "Maximum", options)
}

// MetricSMSSuccessRate is the rate at which text messages arrive, as a sum.
func (t *Topic) MetricSMSSuccessRate(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return t.metric("SMSSuccessRate", "Sum", options)
}
