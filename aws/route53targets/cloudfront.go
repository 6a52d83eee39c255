package route53targets

import (
	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
)

// CloudFrontZoneID is the hosted zone of all distributions outside China.
const CloudFrontZoneID = "Z2FDTNDATAQYW2"

// CloudFrontHostedZoneID returns the hosted zone of distributions in the partition where the
// scope's stack is deployed, as a token.
func CloudFrontHostedZoneID(scope cdk.Scope) string {
	const id = "AWSCloudFrontPartitionHostedZoneIdMap"
	stack := cdk.StackOf(scope)
	mapping, ok := stack.Node().Child(id).(*cdk.Mapping)
	if !ok {
		mapping = cdk.NewMapping(stack, id, cdk.MappingProps{Mapping: map[string]map[string]any{
			"aws": {"zoneId": CloudFrontZoneID}, "aws-cn": {"zoneId": "Z3RFFRIM2A3IF5"},
		}})
	}
	return mapping.FindInMap(cdk.AWSPartition, "zoneId")
}

// NewCloudFrontTarget points to a distribution, which must have the record's name among its domain names.
func NewCloudFrontTarget(distribution *cloudfront.Distribution) route53.AliasRecordTarget {
	return requiring("the distribution", distribution, func(*route53.RecordSet) alias {
		return alias{DNSName: distribution.DomainName(), HostedZoneID: CloudFrontHostedZoneID(distribution)}
	})
}

// NewUserPoolDomainTarget points to the custom domain of a user pool.
func NewUserPoolDomainTarget(domain *cognito.UserPoolDomain) route53.AliasRecordTarget {
	return requiring("the domain", domain, func(record *route53.RecordSet) alias {
		const flag = "@aws-cdk/aws-route53-targets:userPoolDomainNameMethodWithoutCustomResource"
		if !cdk.FeatureEnabled(record, flag) {
			cdk.AnnotationsOf(record).AddWarning(flag, "the flag "+flag+" is off, but the alias reads the domain's attribute all the same: "+
				"it gets the same value without the CDK's custom resource")
		}
		return alias{DNSName: domain.CloudFrontEndpoint(), HostedZoneID: CloudFrontHostedZoneID(domain)}
	})
}
