package ec2

import (
	"cmp"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// FlowLogDestination is where a flow log's records go. The FlowLogDestinationTo functions make one.
type FlowLogDestination interface{ bind(f *FlowLog) }

type flowLogBinder func(f *FlowLog)

func (b flowLogBinder) bind(f *FlowLog) { b(f) }

// FlowLogDestinationToCloudWatchLogs sends records to a log group, by way of a role that
// is given the right to write there. Either is made if it is nil.
func FlowLogDestinationToCloudWatchLogs(logGroup *logs.LogGroup, role *iam.Role) FlowLogDestination {
	return flowLogBinder(func(f *FlowLog) {
		f.role, f.logGroup = role, logGroup
		if role == nil {
			f.role = iam.NewRole(f, "IAMRole", iam.RoleProps{RoleName: cdk.GenerateNameIfNeeded, AssumedBy: iam.ServicePrincipal("vpc-flow-logs.amazonaws.com")})
		}
		if logGroup == nil {
			f.logGroup = logs.NewLogGroup(f, "LogGroup", logs.LogGroupProps{})
		}
		f.role.AddToPrincipalPolicy(iam.PolicyStatement{
			Actions: []string{"logs:CreateLogStream", "logs:PutLogEvents", "logs:DescribeLogStreams"}, Resources: []string{f.logGroup.ARN()},
		})
		l1 := &f.l1.Props
		l1.LogDestinationType, l1.LogGroupName, l1.DeliverLogsPermissionArn = "cloud-watch-logs", f.logGroup.Name(), f.role.ARN()
	})
}

// FlowLogDestinationToFirehose sends records to a Data Firehose stream. The role is nil
// unless the stream is in another account.
func FlowLogDestinationToFirehose(deliveryStreamARN string, role *iam.Role) FlowLogDestination {
	return flowLogBinder(func(f *FlowLog) {
		l2.Required(f, "deliveryStreamARN", deliveryStreamARN)
		f.l1.Props.LogDestinationType, f.l1.Props.LogDestination = "kinesis-data-firehose", deliveryStreamARN
		if f.role = role; role != nil {
			f.l1.Props.DeliverLogsPermissionArn = role.ARN()
		}
	})
}

// FlowLogFileFormat is the format of a flow log's objects in S3.
type FlowLogFileFormat string

// The formats of the objects.
const (
	FlowLogFileFormatPlainText FlowLogFileFormat = "plain-text"
	FlowLogFileFormatParquet   FlowLogFileFormat = "parquet"
)

// S3DestinationOptions configures [FlowLogDestinationToS3With].
type S3DestinationOptions struct {
	// FileFormat is plain text if empty.
	FileFormat FlowLogFileFormat
	// HiveCompatiblePartitions writes the parts of a key as name=value.
	HiveCompatiblePartitions bool
	// PerHourPartition has a prefix for each hour, not each day.
	PerHourPartition bool
}

// FlowLogDestinationToS3 sends records to a bucket, which is made if it is nil. The prefix may be empty.
func FlowLogDestinationToS3(bucket *s3.Bucket, keyPrefix string) FlowLogDestination {
	return FlowLogDestinationToS3With(bucket, keyPrefix, S3DestinationOptions{})
}

// FlowLogDestinationToS3With is [FlowLogDestinationToS3] with options.
func FlowLogDestinationToS3With(bucket *s3.Bucket, keyPrefix string, options S3DestinationOptions) FlowLogDestination {
	return flowLogBinder(func(f *FlowLog) {
		f.bucket, f.keyPrefix = bucket, keyPrefix
		if bucket == nil {
			f.bucket = s3.NewBucket(f, "Bucket", s3.BucketProps{RemovalPolicy: cdk.RemovalPolicyRetain})
		}
		f.l1.Props.LogDestinationType, f.l1.Props.LogDestination = "s3", f.bucket.ARN()
		if keyPrefix != "" {
			f.l1.Props.LogDestination = f.bucket.ARNForObjects(keyPrefix)
		}
		if options != (S3DestinationOptions{}) {
			// The CDK writes these keys in lower camel case, and a change would replace the flow log.
			f.l1.AddPropertyOverride("DestinationOptions", cdk.Object{
				{Key: "fileFormat", Value: l2.OneOf(f, "FileFormat", cmp.Or(options.FileFormat, FlowLogFileFormatPlainText), FlowLogFileFormatPlainText, FlowLogFileFormatParquet)},
				{Key: "perHourPartition", Value: options.PerHourPartition},
				{Key: "hiveCompatiblePartitions", Value: options.HiveCompatiblePartitions},
			})
		}
		if cdk.FeatureEnabled(f, "@aws-cdk/aws-s3:createDefaultLoggingPolicy") {
			f.allowDeliveryToBucket(options.HiveCompatiblePartitions)
		}
		// EC2 writes a bucket policy of its own if it finds none, and the bucket can be
		// emptied only once the flow log is gone.
		if policy := f.bucket.Policy(); policy != nil {
			f.l1.Node().AddDependency(policy)
		}
		if emptier := f.bucket.Node().Child("AutoDeleteObjectsCustomResource"); emptier != nil {
			f.l1.Node().AddDependency(emptier)
		}
	})
}

func (f *FlowLog) allowDeliveryToBucket(hive bool) {
	stack := cdk.StackOf(f)
	folder := f.keyPrefix
	if folder != "" && !strings.HasSuffix(folder, "/") {
		folder += "/"
	}
	folder += "AWSLogs/"
	if hive {
		folder += "aws-account-id="
	}
	delivery := []iam.Principal{iam.ServicePrincipal("delivery.logs.amazonaws.com")}
	source := stack.FormatARN(cdk.ARN{Service: "logs", Resource: "*"})
	f.bucket.AddToResourcePolicy(iam.PolicyStatement{
		Principals: delivery, Actions: []string{"s3:PutObject"}, Resources: []string{f.bucket.ARNForObjects(folder + stack.Account() + "/*")},
		Conditions: iam.Conditions{
			"StringEquals": {"s3:x-amz-acl": "bucket-owner-full-control", "aws:SourceAccount": stack.Account()},
			"ArnLike":      {"aws:SourceArn": source},
		},
	})
	f.bucket.AddToResourcePolicy(iam.PolicyStatement{
		Principals: delivery, Actions: []string{"s3:GetBucketAcl", "s3:ListBucket"}, Resources: []string{f.bucket.ARN()},
		Conditions: iam.Conditions{"StringEquals": {"aws:SourceAccount": stack.Account()}, "ArnLike": {"aws:SourceArn": source}},
	})
}
