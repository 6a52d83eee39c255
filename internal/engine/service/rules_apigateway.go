package service

import (
	"cmp"
	"strings"
)

func apiGatewayRules() map[string]rules {
	return map[string]rules{
		"AWS::ApiGateway::Resource":   {claims: pathPartClaims, check: checkPathPart},
		"AWS::ApiGateway::Authorizer": {claims: nameInAPI("RestApiId", "Name"), ranges: map[string]span{"AuthorizerResultTtlInSeconds": {0, 3600}}},
		"AWS::ApiGateway::DomainName": {claims: apiDomainClaims, check: func(_ Host, r *Resource) error {
			return cmp.Or(certificatesIn(r.Region, r.values(), "RegionalCertificateArn"), checkEdgeDomain(r.values()))
		}},
		"AWS::ApiGateway::BasePathMapping": {claims: mappingClaims("BasePath")},
		"AWS::ApiGateway::UsagePlanKey": {claims: func(r *Resource) []Claim {
			v := r.values()
			return claim(r.key("usage plan key", v.text("UsagePlanId"), v.text("KeyId")), "The API key is in the usage plan already")
		}},
		"AWS::ApiGatewayV2::Route":      {claims: nameInAPI("ApiId", "RouteKey")},
		"AWS::ApiGatewayV2::Authorizer": {claims: nameInAPI("ApiId", "Name"), ranges: map[string]span{"AuthorizerResultTtlInSeconds": {0, 3600}}},
		"AWS::ApiGatewayV2::DomainName": {claims: apiDomainClaims, check: regionalCertificate("DomainNameConfigurations/CertificateArn")},
		"AWS::ApiGatewayV2::ApiMapping": {claims: mappingClaims("ApiMappingKey")},
		"AWS::AppSync::DomainName":      {check: edgeCertificate("CertificateArn")},
	}
}

func pathPartClaims(r *Resource) []Claim {
	v := r.values()
	api, parent, part := v.text("RestApiId"), v.text("ParentId"), v.text("PathPart")
	if strings.HasPrefix(part, "{") {
		return claim(r.key("path variable", api, parent), "A sibling of %s already has a variable path part, and only one is allowed", part)
	}
	return claim(r.key("path part", api, parent, part), "Another resource with the same parent already has this name: %s", part)
}

func checkPathPart(_ Host, r *Resource) error {
	if strings.ContainsAny(r.values().text("PathPart"), "/ ") {
		return rejected("PathPart must be one segment of a path, with no slash or space")
	}
	return nil
}

func checkEdgeDomain(v values) error {
	if v.textOr("EndpointConfiguration/Types", "EDGE") != "EDGE" {
		return nil
	}
	return certificatesIn(edgeRegion, v, "CertificateArn")
}

func nameInAPI(api, property string) func(*Resource) []Claim {
	return func(r *Resource) []Claim {
		name := r.values().text(property)
		return claim(r.key(r.Type, r.values().text(api), name), "The %s %s already exists in this API", property, name)
	}
}

// REST and HTTP APIs share their domain names, and the paths under them.
func apiDomainClaims(r *Resource) []Claim {
	name := dnsName(r.values().text("DomainName"))
	return claim(r.key("API domain", name), "The domain name %s already exists", name)
}

func mappingClaims(property string) func(*Resource) []Claim {
	return func(r *Resource) []Claim {
		domain, path := dnsName(r.values().text("DomainName")), r.values().textOr(property, "(none)")
		return claim(r.key("API mapping", domain, path), "The base path %s already exists for %s", path, domain)
	}
}
