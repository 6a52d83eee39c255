package cloudfrontorigins

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudfront"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfncloudfront"
)

const cloudFrontService = iam.ServicePrincipal("cloudfront.amazonaws.com")

// property is an origin as the template has it.
type property = cfncloudfront.Distribution_Origin

// common is what every kind's props have.
type common cloudfront.OriginProps

// origin is any single origin. complete fills in what depends on its kind.
type origin struct {
	props    common
	complete func(scope cdk.Scope, options cloudfront.OriginBindOptions, p *property)
}

func newOrigin(props common, complete func(cdk.Scope, cloudfront.OriginBindOptions, *property)) cloudfront.Origin {
	props.CustomHeaders, props.OriginShieldEnabled = slices.Clone(props.CustomHeaders), l2.Copy(props.OriginShieldEnabled)
	return &origin{props, complete}
}

func (o *origin) BindToDistribution(scope cdk.Scope, options cloudfront.OriginBindOptions) cloudfront.OriginBindConfig {
	c := o.props
	if c.ConnectionAttempts != 0 {
		l2.Between(scope, "ConnectionAttempts", c.ConnectionAttempts, 1, 3)
	}
	p := property{
		Id:                        cmp.Or(c.OriginID, options.OriginID),
		OriginPath:                originPath(c.OriginPath),
		ConnectionAttempts:        l2.Optional(c.ConnectionAttempts),
		ConnectionTimeout:         l2.Span{Unit: time.Second, Least: time.Second, Most: 10 * time.Second}.Unless0(scope, "ConnectionTimeout", c.ConnectionTimeout),
		ResponseCompletionTimeout: timeout(scope, "ResponseCompletionTimeout", c.ResponseCompletionTimeout),
		OriginAccessControlId:     c.OriginAccessControlID,
	}
	for _, header := range c.CustomHeaders {
		checkHeader(scope, header.Name)
		p.OriginCustomHeaders = append(p.OriginCustomHeaders, cfncloudfront.Distribution_OriginCustomHeader{HeaderName: header.Name, HeaderValue: cmp.Or(header.Value, cdk.Empty)})
	}
	switch {
	case !l2.Or(c.OriginShieldEnabled, true):
		p.OriginShield = &cfncloudfront.Distribution_OriginShield{Enabled: new(false)}
	case c.OriginShieldRegion != "":
		p.OriginShield = &cfncloudfront.Distribution_OriginShield{Enabled: new(true), OriginShieldRegion: c.OriginShieldRegion}
	}
	o.complete(scope, options, &p)
	return cloudfront.OriginBindConfig{OriginProperty: p}
}

// originPath gives a path the slash at its start that CloudFront needs, and none at its end.
func originPath(path string) string {
	if path == "" || path == cdk.Empty {
		return path
	}
	return cmp.Or(strings.TrimSuffix("/"+strings.TrimPrefix(path, "/"), "/"), cdk.Empty)
}

func timeout(scope cdk.Scope, prop string, d time.Duration) *int {
	return l2.Span{Unit: time.Second, Least: time.Second}.Unless0(scope, prop, d)
}

func readTimeout(scope cdk.Scope, d time.Duration, p *property) *int {
	read, whole := timeout(scope, "ReadTimeout", d), p.ResponseCompletionTimeout
	if read != nil && whole != nil && *whole < *read && !cdk.IsUnresolved(*whole) {
		l2.Fail(scope, fmt.Sprintf("ResponseCompletionTimeout is %ds, which is less than the ReadTimeout of %ds", *whole, *read), "Raise the first, or lower the second.")
	}
	return read
}

func checkHeader(scope cdk.Scope, name string) {
	reserved := []string{
		"cache-control", "connection", "content-length", "cookie", "host", "if-match", "if-modified-since", "if-none-match",
		"if-range", "if-unmodified-since", "max-forwards", "pragma", "proxy-authorization", "proxy-connection", "range",
		"request-range", "te", "trailer", "transfer-encoding", "upgrade", "via", "x-real-ip",
	}
	l2.Required(scope, "CustomHeaders.Name", name)
	if lower := strings.ToLower(name); slices.Contains(reserved, lower) || strings.HasPrefix(lower, "x-amz-") || strings.HasPrefix(lower, "x-edge-") {
		l2.Fail(scope, fmt.Sprintf("CustomHeaders has %s, which CloudFront does not let an origin be given", name), "Use another name.")
	}
}

// distributionARN keeps to pseudo parameters even where the account is known, as the CDK does.
func distributionARN(id string) string {
	return "arn:" + cdk.AWSPartition + ":cloudfront::" + cdk.AWSAccountID + ":distribution/" + id
}

// urlPart returns what stands between a URL's slashes: the host is part 2.
func urlPart(url string, index int) string { return cdk.FnSelect(index, cdk.FnSplit("/", url)) }
