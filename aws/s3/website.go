package s3

import (
	"cmp"
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

// HTTPMethods is a method that a [CORSRule] allows.
type HTTPMethods string

// The methods.
const (
	HTTPMethodsGet    HTTPMethods = "GET"
	HTTPMethodsPut    HTTPMethods = "PUT"
	HTTPMethodsHead   HTTPMethods = "HEAD"
	HTTPMethodsPost   HTTPMethods = "POST"
	HTTPMethodsDelete HTTPMethods = "DELETE"
)

// CORSRule lets pages of other origins use a bucket.
type CORSRule struct {
	ID string
	// AllowedMethods and AllowedOrigins are required.
	AllowedMethods []HTTPMethods
	AllowedOrigins []string
	// AllowedHeaders may be sent, and ExposedHeaders read.
	AllowedHeaders, ExposedHeaders []string
	// MaxAge is how many seconds a browser may keep the answer to a preflight request.
	MaxAge *int
}

// AddCORSRule adds a rule at the end. S3 uses the first that matches.
func (b *Bucket) AddCORSRule(rule CORSRule) {
	if !l2.Owned(b, b.l1, "AddCORSRule") {
		return
	}
	l2.Required(b, "AllowedMethods", rule.AllowedMethods)
	l2.Required(b, "AllowedOrigins", rule.AllowedOrigins)
	if b.l1.Props.CorsConfiguration == nil {
		b.l1.Props.CorsConfiguration = &cfns3.Bucket_CorsConfiguration{}
	}
	config := b.l1.Props.CorsConfiguration
	config.CorsRules = append(config.CorsRules, cfns3.Bucket_CorsRule{
		Id: rule.ID, MaxAge: l2.Copy(rule.MaxAge), AllowedOrigins: slices.Clone(rule.AllowedOrigins),
		AllowedHeaders: slices.Clone(rule.AllowedHeaders), ExposedHeaders: slices.Clone(rule.ExposedHeaders),
		AllowedMethods: l2.Map(rule.AllowedMethods, func(m HTTPMethods) string {
			return l2.OneOf(b, "an allowed method", m, HTTPMethodsGet, HTTPMethodsPut, HTTPMethodsHead, HTTPMethodsPost, HTTPMethodsDelete)
		}),
	})
}

// RedirectProtocol is the scheme of a redirect. If empty, it is that of the request.
type RedirectProtocol string

// The protocols.
const (
	RedirectProtocolHTTP  RedirectProtocol = "http"
	RedirectProtocolHTTPS RedirectProtocol = "https"
)

// RedirectTarget is where all of a website's requests go.
type RedirectTarget struct {
	HostName string
	Protocol RedirectProtocol
}

// RoutingRule redirects some of a website's requests. What is left empty stays as in the request.
type RoutingRule struct {
	// Condition selects the requests. If zero, all are meant.
	Condition  RoutingRuleCondition
	HostName   string
	Protocol   RedirectProtocol
	ReplaceKey ReplaceKey
	// HTTPRedirectCode is "301" if empty.
	HTTPRedirectCode string
}

// RoutingRuleCondition selects requests by the error they would get, by their key, or by both.
type RoutingRuleCondition struct {
	HTTPErrorCodeReturnedEquals, KeyPrefixEquals string
}

// ReplaceKey says how a redirect changes the key. The zero value keeps it.
type ReplaceKey struct{ key, prefix string }

// ReplaceKeyWith replaces the whole key.
func ReplaceKeyWith(key string) ReplaceKey { return ReplaceKey{key: cmp.Or(key, cdk.Empty)} }

// ReplaceKeyPrefixWith replaces the part of the key that KeyPrefixEquals matched.
func ReplaceKeyPrefixWith(prefix string) ReplaceKey {
	return ReplaceKey{prefix: cmp.Or(prefix, cdk.Empty)}
}

func (b *Bucket) setUpWebsite(props *BucketProps) {
	for _, rule := range props.CORS {
		b.AddCORSRule(rule)
	}
	serves := props.WebsiteIndexDocument != "" || props.WebsiteErrorDocument != "" || len(props.WebsiteRoutingRules) > 0
	redirect := props.WebsiteRedirect
	if b.isWebsite = serves || redirect != (RedirectTarget{}); !b.isWebsite {
		return
	}
	if props.WebsiteErrorDocument != "" && props.WebsiteIndexDocument == "" {
		l2.Fail(b, "WebsiteErrorDocument is set, but WebsiteIndexDocument is not", "Set it too.")
	}
	config := &cfns3.Bucket_WebsiteConfiguration{
		IndexDocument: props.WebsiteIndexDocument, ErrorDocument: props.WebsiteErrorDocument,
		RoutingRules: l2.Map(props.WebsiteRoutingRules, b.routingRule),
	}
	if redirect != (RedirectTarget{}) {
		l2.NotBoth(b, "WebsiteRedirect", true, "a website's documents or routing rules", serves)
		l2.Required(b, "WebsiteRedirect.HostName", redirect.HostName)
		config.RedirectAllRequestsTo = &cfns3.Bucket_RedirectAllRequestsTo{HostName: redirect.HostName, Protocol: b.protocol(redirect.Protocol)}
	}
	b.l1.Props.WebsiteConfiguration = config
}

func (b *Bucket) protocol(p RedirectProtocol) string {
	return l2.OneOf(b, "a redirect's Protocol", p, RedirectProtocolHTTP, RedirectProtocolHTTPS)
}

func (b *Bucket) routingRule(rule RoutingRule) cfns3.Bucket_RoutingRule {
	written := cfns3.Bucket_RoutingRule{RedirectRule: &cfns3.Bucket_RedirectRule{
		HostName: rule.HostName, HttpRedirectCode: rule.HTTPRedirectCode, Protocol: b.protocol(rule.Protocol),
		ReplaceKeyWith: rule.ReplaceKey.key, ReplaceKeyPrefixWith: rule.ReplaceKey.prefix,
	}}
	if c := rule.Condition; c != (RoutingRuleCondition{}) {
		written.RoutingRuleCondition = &cfns3.Bucket_RoutingRuleCondition{HttpErrorCodeReturnedEquals: c.HTTPErrorCodeReturnedEquals, KeyPrefixEquals: c.KeyPrefixEquals}
	}
	return written
}
