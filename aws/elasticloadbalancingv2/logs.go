package elasticloadbalancingv2

import (
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

// LogAccessLogs writes a record of each request to a bucket, under prefix, which may be
// empty. The stack must have a region, which decides who may write.
func (b *loadBalancer) LogAccessLogs(bucket *s3.Bucket, prefix string) {
	b.logTo("LogAccessLogs", "access_logs", bucket, prefix)
}

// LogConnectionLogs is LogAccessLogs for a record of each connection.
func (b *ApplicationLoadBalancer) LogConnectionLogs(bucket *s3.Bucket, prefix string) {
	b.logTo("LogConnectionLogs", "connection_logs", bucket, prefix)
}

func (b *loadBalancer) logTo(method, kind string, bucket *s3.Bucket, prefix string) {
	if !l2.Owned(b, b.l1, method) || !l2.Required(b, "the bucket", bucket) {
		return
	}
	if cdk.IsUnresolved(b.env.Region) {
		l2.Fail(b, method+" needs to know the region", "Set Env.Region in the stack's props.")
		return
	}
	if b.l1.Props.Type == "application" && bucket.EncryptionKey() != nil {
		l2.Fail(b, "an application load balancer cannot write logs to a bucket with a KMS key", "Use a bucket with S3-managed encryption.")
	}
	b.SetAttribute(kind+".s3.enabled", "true")
	b.SetAttribute(kind+".s3.bucket", bucket.Name())
	b.SetAttribute(kind+".s3.prefix", prefix)

	if prefix != "" {
		prefix += "/"
	}
	objects := []string{bucket.ARNForObjects(prefix + "AWSLogs/" + b.env.Account + "/*")}
	delivery := []iam.Principal{iam.ServicePrincipal("delivery.logs.amazonaws.com")}
	bucket.AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"s3:PutObject"}, Principals: []iam.Principal{logWriter(b.env.Region)}, Resources: objects})
	bucket.AddToResourcePolicy(iam.PolicyStatement{
		Actions: []string{"s3:PutObject"}, Principals: delivery, Resources: objects,
		Conditions: iam.Conditions{"StringEquals": {"s3:x-amz-acl": "bucket-owner-full-control"}},
	})
	bucket.AddToResourcePolicy(iam.PolicyStatement{Actions: []string{"s3:GetBucketAcl"}, Principals: delivery, Resources: []string{bucket.ARN()}})
	// AWS tries a write when logging is turned on.
	if policy := bucket.Policy(); policy != nil {
		b.l1.Node().AddDependency(policy)
	}
}

// logWriter is who delivers logs: an account of AWS's in older regions, and a service in the rest.
func logWriter(region string) iam.Principal {
	account, ok := map[string]string{
		"af-south-1": "098369216593", "ap-east-1": "754344448648", "ap-northeast-1": "582318560864", "ap-northeast-2": "600734575887",
		"ap-northeast-3": "383597477331", "ap-south-1": "718504428378", "ap-southeast-1": "114774131450", "ap-southeast-2": "783225319266",
		"ap-southeast-3": "589379963580", "ca-central-1": "985666609251", "cn-north-1": "638102146993", "cn-northwest-1": "037604701340",
		"eu-central-1": "054676820928", "eu-north-1": "897822967062", "eu-south-1": "635631232127", "eu-west-1": "156460612806",
		"eu-west-2": "652711504416", "eu-west-3": "009996457667", "me-south-1": "076674570225", "sa-east-1": "507241528517",
		"us-east-1": "127311923021", "us-east-2": "033677994240", "us-gov-east-1": "190560391635", "us-gov-west-1": "048591011584",
		"us-iso-east-1": "770363063475", "us-iso-west-1": "121062877647", "us-isob-east-1": "740734521339", "us-isof-east-1": "091100254016",
		"us-isof-south-1": "412137745753", "us-west-1": "027434742980", "us-west-2": "797873946194",
	}[region]
	if !ok {
		return iam.ServicePrincipal("logdelivery.elasticloadbalancing.amazonaws.com")
	}
	return iam.AccountPrincipal(account)
}
