package cloudfront

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

// globalRegion is where CloudFront looks for certificates and web ACLs.
const globalRegion = "us-east-1"

// Distribution is a CloudFront distribution, of this app or imported.
type Distribution struct {
	cdk.Construct
	// l1 is nil if the distribution is imported.
	l1 *cfncloudfront.Distribution
	// config is the L1's, which origins are added to before the L1 exists.
	config         *cfncloudfront.Distribution_DistributionConfig
	id, domainName string
	// idForOrigins stands for the ID before the L1 exists.
	idForOrigins      string
	origins           []boundOrigin
	additionalMetrics bool
}

// NewDistribution adds a distribution.
func NewDistribution(scope cdk.Scope, id string, props DistributionProps) *Distribution {
	d := &Distribution{additionalMetrics: props.PublishAdditionalMetrics}
	cdk.Register(d, scope, id)
	d.idForOrigins = cdk.LazyString(d, d.ID)
	d.checkGlobalRegion("the web ACL", props.WebACLID)
	d.config = &cfncloudfront.Distribution_DistributionConfig{
		Aliases:              slices.Clone(props.DomainNames),
		Comment:              shortComment(props.Comment),
		CustomErrorResponses: l2.Map(props.ErrorResponses, d.errorResponse),
		DefaultRootObject:    props.DefaultRootObject,
		Enabled:              new(l2.Or(props.Enabled, true)),
		HttpVersion:          l2.OneOf(d, "HTTPVersion", cmp.Or(props.HTTPVersion, HTTPVersionHTTP2), HTTPVersionHTTP1_1, HTTPVersionHTTP2, HTTPVersionHTTP2And3, HTTPVersionHTTP3),
		IPV6Enabled:          new(l2.Or(props.EnableIPv6, true)),
		PriceClass:           l2.OneOf(d, "PriceClass", props.PriceClass, PriceClass100, PriceClass200, PriceClassAll),
		Restrictions:         d.restrictions(props.GeoRestriction),
		ViewerCertificate:    d.viewerCertificate(props),
		WebACLId:             props.WebACLID,
	}
	d.config.DefaultCacheBehavior = asDefault(d.behavior("DefaultBehavior.", props.DefaultBehavior))
	for _, additional := range props.AdditionalBehaviors {
		d.addBehavior(additional.PathPattern, additional.Behavior)
	}
	d.config.Logging = d.logging(props)

	d.l1 = cfncloudfront.NewDistribution(d, "Resource", cfncloudfront.DistributionProps{DistributionConfig: d.config})
	d.config = d.l1.Props.DistributionConfig
	d.id, d.domainName = d.l1.Ref(), d.l1.AttrDomainName()
	if d.additionalMetrics {
		d.subscribeToMetrics()
	}
	return d
}

// DistributionAttributes describes a distribution that is defined elsewhere. Both are required.
type DistributionAttributes struct {
	DistributionID string
	// DomainName is the generated name, such as "d111111abcdef8.cloudfront.net".
	DomainName string
}

// DistributionFromAttributes refers to a distribution that is defined elsewhere.
func DistributionFromAttributes(scope cdk.Scope, id string, attrs DistributionAttributes) *Distribution {
	d := &Distribution{id: attrs.DistributionID, domainName: attrs.DomainName}
	cdk.Register(d, scope, id)
	l2.Required(d, "DistributionID", attrs.DistributionID)
	l2.Required(d, "DomainName", attrs.DomainName)
	return d
}

func shortComment(comment string) string {
	const ellipsis = "..."
	if firstChars(comment, maxComment) == comment {
		return comment
	}
	return firstChars(comment, maxComment-len(ellipsis)) + ellipsis
}

func (d *Distribution) errorResponse(r ErrorResponse) cfncloudfront.Distribution_CustomErrorResponse {
	if l2.Between(d, "ErrorResponses.HTTPStatus", r.HTTPStatus, 400, 599) && r == (ErrorResponse{HTTPStatus: r.HTTPStatus}) {
		l2.Fail(d, fmt.Sprintf("the error response for %d changes nothing", r.HTTPStatus), "Set ResponsePagePath or TTL.")
	}
	if r.ResponseHTTPStatus != 0 && r.ResponsePagePath == "" {
		l2.Fail(d, fmt.Sprintf("the error response for %d has ResponseHTTPStatus and no page", r.HTTPStatus), "Set ResponsePagePath too.")
	}
	if r.ResponsePagePath != "" {
		r.ResponseHTTPStatus = cmp.Or(r.ResponseHTTPStatus, r.HTTPStatus)
	}
	response := cfncloudfront.Distribution_CustomErrorResponse{
		ErrorCode: &r.HTTPStatus, ResponseCode: l2.Optional(r.ResponseHTTPStatus), ResponsePagePath: r.ResponsePagePath,
	}
	if r.TTL != nil {
		response.ErrorCachingMinTTL = new(float64(seconds().Count(d, "ErrorResponses.TTL", *r.TTL)))
	}
	return response
}

func (d *Distribution) restrictions(geo GeoRestriction) *cfncloudfront.Distribution_Restrictions {
	if geo.mode == "" {
		return nil
	}
	for _, country := range geo.names {
		l2.Matches(d, "GeoRestriction", country, `^[A-Z]{2}$`, `a country code of two capital letters, such as "US"`)
	}
	return &cfncloudfront.Distribution_Restrictions{
		GeoRestriction: &cfncloudfront.Distribution_GeoRestriction{RestrictionType: geo.checkedMode(d, "GeoRestriction"), Locations: geo.names},
	}
}

func (d *Distribution) viewerCertificate(props DistributionProps) *cfncloudfront.Distribution_ViewerCertificate {
	notes := cdk.AnnotationsOf(d)
	if l2.IsNil(props.Certificate) {
		if props.MinimumProtocolVersion != "" {
			notes.AddWarning("@aws-cdk/aws-cloudfront:minimumProtocolVersionWithoutCertificate", "MinimumProtocolVersion has no effect without Certificate")
		}
		if props.SSLSupportMethod != "" {
			notes.AddWarning("@aws-cdk/aws-cloudfront:sslSupportMethodWithoutCertificate", "SSLSupportMethod has no effect without Certificate")
		}
		return nil
	}
	arn := props.Certificate.CertificateARN()
	d.checkGlobalRegion("the certificate", arn)
	if len(props.DomainNames) == 0 {
		notes.AddWarning("@aws-cdk/aws-cloudfront:emptyDomainNames", "Certificate is set and DomainNames is empty, so no name uses the certificate")
	}
	protocol := SecurityPolicyProtocolTLSV1_2_2019
	if cdk.FeatureEnabled(d, "@aws-cdk/aws-cloudfront:defaultSecurityPolicyTLSv1.2_2021") {
		protocol = SecurityPolicyProtocolTLSV1_2_2021
	}
	return &cfncloudfront.Distribution_ViewerCertificate{
		AcmCertificateArn:      arn,
		MinimumProtocolVersion: string(cmp.Or(props.MinimumProtocolVersion, protocol)),
		SslSupportMethod:       l2.OneOf(d, "SSLSupportMethod", cmp.Or(props.SSLSupportMethod, SSLMethodSNI), SSLMethodSNI, SSLMethodVIP, SSLMethodStaticIP),
	}
}

// checkGlobalRegion reports an ARN that is known to name another region than us-east-1.
func (d *Distribution) checkGlobalRegion(what, arn string) {
	if !strings.HasPrefix(arn, "arn:") {
		return
	}
	if region := cdk.StackOf(d).SplitARN(arn, cdk.ARNFormatSlashResourceName).Region; region != "" && l2.Differ(region, globalRegion) {
		l2.Fail(d, fmt.Sprintf("%s is in %s, and CloudFront takes only one in %s", what, region, globalRegion), "Define it in a stack in "+globalRegion+".")
	}
}

func (d *Distribution) logging(props DistributionProps) *cfncloudfront.Distribution_Logging {
	bucket := props.LogBucket
	if bucket == nil && !props.EnableLogging {
		if props.LogFilePrefix != "" || l2.Or(props.LogIncludesCookies, false) {
			cdk.AnnotationsOf(d).AddWarning("@aws-cdk/aws-cloudfront:logOptionsWithoutLogging", "LogFilePrefix and LogIncludesCookies have no effect without EnableLogging or LogBucket")
		}
		return nil
	}
	if bucket == nil {
		// CloudFront delivers logs through an ACL.
		bucket = s3.NewBucket(d, "LoggingBucket", s3.BucketProps{Encryption: s3.BucketEncryptionS3Managed, ObjectOwnership: s3.ObjectOwnershipObjectWriter})
	}
	return &cfncloudfront.Distribution_Logging{Bucket: bucket.RegionalDomainName(), IncludeCookies: l2.Copy(props.LogIncludesCookies), Prefix: props.LogFilePrefix}
}

// AttachWebACLID protects a distribution that has no web ACL yet. See [DistributionProps.WebACLID].
func (d *Distribution) AttachWebACLID(webACLID string) {
	if !l2.Owned(d, d.l1, "AttachWebACLID") || !l2.Required(d, "webACLID", webACLID) {
		return
	}
	if d.config.WebACLId != "" {
		l2.Fail(d, "the distribution already has a web ACL", "Put all the rules in one web ACL.")
		return
	}
	d.checkGlobalRegion("the web ACL", webACLID)
	d.config.WebACLId = webACLID
}

// Grant lets g do the actions on the distribution.
func (d *Distribution) Grant(g iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipal(d, iam.GrantOptions{Grantee: g, Actions: actions, ResourceARNs: []string{d.ARN()}})
}

// GrantCreateInvalidation lets g remove objects from the distribution's caches.
func (d *Distribution) GrantCreateInvalidation(g iam.Grantee) *iam.Grant {
	return d.Grant(g, "cloudfront:CreateInvalidation")
}

// L1 returns the CloudFormation resource, or nil if the distribution is imported.
func (d *Distribution) L1() *cfncloudfront.Distribution { return d.l1 }

// ID returns the distribution's ID.
func (d *Distribution) ID() string { return d.id }

// ARN returns the distribution's ARN.
func (d *Distribution) ARN() string { return globalARN(d, "distribution", d.id) }

// DomainName returns the generated name, such as "d111111abcdef8.cloudfront.net".
func (d *Distribution) DomainName() string { return d.domainName }

// ApplyRemovalPolicy says what becomes of the distribution when it leaves its stack.
func (d *Distribution) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(d, d.l1, policy)
}
