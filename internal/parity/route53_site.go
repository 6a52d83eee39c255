package main

import (
	"github.com/cairn-cdk/cairn/aws/certificatemanager"
	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/cloudfrontorigins"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/route53targets"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnwafv2"
)

func init() { register("app-static-site", route53StaticSite) }

func route53StaticSite(app *cdk.App, _ string) {
	zoneIn := func(stack *cdk.Stack) *route53.HostedZone {
		return route53.HostedZoneFromLookup(stack, "Zone", route53.HostedZoneProviderProps{DomainName: "example.com"})
	}
	edge := cdk.NewStack(app, "SiteEdge", route53In("us-east-1"))
	certificate := certificatemanager.NewCertificate(edge, "Certificate", certificatemanager.CertificateProps{
		DomainName: "www.example.com", Validation: certificatemanager.CertificateValidationFromDNS(zoneIn(edge)),
	})
	acl := cfnwafv2.NewWebACL(edge, "Acl", cfnwafv2.WebACLProps{
		Scope: "CLOUDFRONT", DefaultAction: &cfnwafv2.WebACL_DefaultAction{Allow: &cfnwafv2.WebACL_AllowAction{}},
		VisibilityConfig: &cfnwafv2.WebACL_VisibilityConfig{CloudWatchMetricsEnabled: new(true), SampledRequestsEnabled: new(false), MetricName: "site"},
	})

	site := cdk.NewStack(app, "Site", route53In("ap-northeast-1"))
	pages := s3.NewBucket(site, "Pages", s3.BucketProps{Versioned: true, EnforceSSL: true})
	distribution := cloudfront.NewDistribution(site, "Cdn", cloudfront.DistributionProps{
		Certificate: certificate, DomainNames: []string{"www.example.com"}, WebACLID: acl.AttrArn(), EnableLogging: true, DefaultRootObject: "index.html",
		DefaultBehavior: cloudfront.BehaviorOptions{Origin: cloudfrontorigins.S3BucketOriginWithOriginAccessControl(pages, cloudfrontorigins.S3BucketOriginWithOACProps{})},
	})
	zone, target := zoneIn(site), route53.RecordTargetFromAlias(route53targets.NewCloudFrontTarget(distribution))
	route53.NewARecord(site, "V4", route53.ARecordProps{Zone: zone, RecordName: "www", Target: target})
	route53.NewAAAARecord(site, "V6", route53.AAAARecordProps{Zone: zone, RecordName: "www", Target: target})
	publisher := iam.NewRole(site, "Publisher", iam.RoleProps{AssumedBy: iam.AccountPrincipal("444455556666")})
	pages.GrantReadWrite(publisher)
	distribution.GrantCreateInvalidation(publisher)
}
