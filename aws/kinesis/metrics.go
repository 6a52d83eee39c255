package kinesis

import "github.com/cairn-cdk/cairn/aws/cloudwatch"

// Metric returns the stream's metric of that name, as an average. Like all the stream's
// metrics, it has a period of 5 minutes unless the options say otherwise.
func (s *Stream) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric(name, "Average", options)
}

func (s *Stream) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{
		Namespace: "AWS/Kinesis", MetricName: name, DimensionsMap: map[string]string{"StreamName": s.name}, Statistic: statistic,
	}).With(options).AttachTo(s)
}

// MetricGetRecordsBytes is the average size of a read.
func (s *Stream) MetricGetRecordsBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("GetRecords.Bytes", "Average", options)
}

// MetricGetRecordsIteratorAgeMilliseconds is the furthest that a reader lagged behind.
func (s *Stream) MetricGetRecordsIteratorAgeMilliseconds(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("GetRecords.IteratorAgeMilliseconds", "Maximum", options)
}

// MetricGetRecordsSuccess is the share of reads that succeeded.
func (s *Stream) MetricGetRecordsSuccess(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("GetRecords.Success", "Average", options)
}

// MetricGetRecords is the average number of records in a read.
func (s *Stream) MetricGetRecords(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("GetRecords.Records", "Average", options)
}

// MetricGetRecordsLatency is the average time of a read, in milliseconds.
func (s *Stream) MetricGetRecordsLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("GetRecords.Latency", "Average", options)
}

// MetricPutRecordBytes is the average size of a single write.
func (s *Stream) MetricPutRecordBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecord.Bytes", "Average", options)
}

// MetricPutRecordLatency is the average time of a single write, in milliseconds.
func (s *Stream) MetricPutRecordLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecord.Latency", "Average", options)
}

// MetricPutRecordSuccess is the share of single writes that succeeded.
func (s *Stream) MetricPutRecordSuccess(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecord.Success", "Average", options)
}

// MetricPutRecordsBytes is the average size of a batch.
func (s *Stream) MetricPutRecordsBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecords.Bytes", "Average", options)
}

// MetricPutRecordsLatency is the average time of writing a batch, in milliseconds.
func (s *Stream) MetricPutRecordsLatency(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecords.Latency", "Average", options)
}

// MetricPutRecordsSuccess is the share of batches of which some record was written.
func (s *Stream) MetricPutRecordsSuccess(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecords.Success", "Average", options)
}

// MetricPutRecordsTotalRecords is the average number of records in a batch.
func (s *Stream) MetricPutRecordsTotalRecords(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecords.TotalRecords", "Average", options)
}

// MetricPutRecordsSuccessfulRecords is the average number in a batch that were written.
func (s *Stream) MetricPutRecordsSuccessfulRecords(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecords.SuccessfulRecords", "Average", options)
}

// MetricPutRecordsFailedRecords is the average number in a batch that Kinesis failed on.
func (s *Stream) MetricPutRecordsFailedRecords(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecords.FailedRecords", "Average", options)
}

// MetricPutRecordsThrottledRecords is the average number in a batch that were throttled.
func (s *Stream) MetricPutRecordsThrottledRecords(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("PutRecords.ThrottledRecords", "Average", options)
}

// MetricIncomingBytes is the average size of a write, single or batch.
func (s *Stream) MetricIncomingBytes(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("IncomingBytes", "Average", options)
}

// MetricIncomingRecords is the average number of records in a write.
func (s *Stream) MetricIncomingRecords(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("IncomingRecords", "Average", options)
}

// MetricReadProvisionedThroughputExceeded is the share of reads that were throttled.
func (s *Stream) MetricReadProvisionedThroughputExceeded(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("ReadProvisionedThroughputExceeded", "Average", options)
}

// MetricWriteProvisionedThroughputExceeded is the average number of records throttled in a write.
func (s *Stream) MetricWriteProvisionedThroughputExceeded(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return s.metric("WriteProvisionedThroughputExceeded", "Average", options)
}
