package s3

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

const flagLogsUsePolicy = "@aws-cdk/aws-s3:serverAccessLogsUseBucketPolicy"

// PartitionDateSource says which time a log is filed under.
type PartitionDateSource string

// The times.
const (
	PartitionDateSourceEventTime    PartitionDateSource = "EventTime"
	PartitionDateSourceDeliveryTime PartitionDateSource = "DeliveryTime"
)

// TargetObjectKeyFormat is the form of the keys of access logs.
type TargetObjectKeyFormat struct {
	simple, partitioned bool
	dateSource          PartitionDateSource
}

// TargetObjectKeyFormatSimplePrefix puts all logs right after the prefix.
func TargetObjectKeyFormatSimplePrefix() TargetObjectKeyFormat {
	return TargetObjectKeyFormat{simple: true}
}

// TargetObjectKeyFormatPartitionedPrefix files logs by account, region, bucket and day.
// With "" for the source, S3 chooses.
func TargetObjectKeyFormatPartitionedPrefix(source PartitionDateSource) TargetObjectKeyFormat {
	return TargetObjectKeyFormat{partitioned: true, dateSource: source}
}

func (f TargetObjectKeyFormat) render(b *Bucket) *cfns3.Bucket_TargetObjectKeyFormat {
	switch {
	case f.simple:
		return &cfns3.Bucket_TargetObjectKeyFormat{SimplePrefix: cdk.Object{}}
	case f.partitioned:
		source := l2.OneOf(b, "the PartitionDateSource", f.dateSource, PartitionDateSourceEventTime, PartitionDateSourceDeliveryTime)
		return &cfns3.Bucket_TargetObjectKeyFormat{PartitionedPrefix: &cfns3.Bucket_PartitionedPrefix{PartitionDateSource: source}}
	}
	return nil
}

func (b *Bucket) setUpAccessLogs(props *BucketProps) {
	target, prefix, format := props.ServerAccessLogsBucket, props.ServerAccessLogsPrefix, props.TargetObjectKeyFormat.render(b)
	if target == nil && prefix == "" {
		if format != nil {
			cdk.AnnotationsOf(b).AddWarning("cairn/s3:keyFormatUnused", "TargetObjectKeyFormat has no effect without ServerAccessLogsBucket or ServerAccessLogsPrefix")
		}
		return
	}
	b.l1.Props.LoggingConfiguration = &cfns3.Bucket_LoggingConfiguration{LogFilePrefix: prefix, TargetObjectKeyFormat: format}
	if target != nil {
		b.l1.Props.LoggingConfiguration.DestinationBucketName = target.name
	} else if target = b; b.encryption == BucketEncryptionKMSManaged || b.encryption == BucketEncryptionDSSEManaged {
		l2.Fail(b, "the bucket logs to itself, but S3 cannot write logs under a KMS key of AWS", "Choose another Encryption, or a ServerAccessLogsBucket.")
	}
	target.acceptLogs(b, prefix)
}

func (b *Bucket) acceptLogs(source *Bucket, prefix string) {
	const service = iam.ServicePrincipal("logging.s3.amazonaws.com")
	switch {
	case b.l1 == nil:
		cdk.AnnotationsOf(source).AddWarning("@aws-cdk/aws-s3:accessLogsPolicyNotAdded",
			"ServerAccessLogsBucket is imported, so let "+string(service)+" put objects where that bucket is defined")
	case cdk.FeatureEnabled(b, flagLogsUsePolicy):
		statement := iam.PolicyStatement{Actions: []string{"s3:PutObject"}, Resources: []string{b.ARNForObjects(prefix + "*")}, Principals: []iam.Principal{service}}
		// Naming a source in another stack would make a cycle.
		if cdk.StackOf(source) == cdk.StackOf(b) {
			statement.Conditions = iam.Conditions{"ArnLike": {"aws:SourceArn": source.arn}, "StringEquals": {"aws:SourceAccount": source.env.Account}}
		}
		b.AddToResourcePolicy(statement)
		if b.key != nil {
			b.key.GrantEncryptDecrypt(service)
		}
	case b.l1.Props.AccessControl == "" || b.l1.Props.AccessControl == string(BucketAccessControlLogDeliveryWrite):
		b.setACL(BucketAccessControlLogDeliveryWrite)
	default:
		l2.Fail(source, b.Node().Path()+" cannot take access logs, since it has another AccessControl", "Leave that unset, or turn on the flag "+flagLogsUsePolicy+".")
	}
}
