package service

import (
	"cmp"
	"slices"
	"strings"
)

func cloudFrontRules() map[string]rules {
	return map[string]rules{
		"AWS::CloudFront::Distribution":          {claims: aliasClaims, check: checkDistribution, lengths: map[string]int{"DistributionConfig/Comment": 128}},
		"AWS::CertificateManager::Certificate":   {filed: func(r *Resource) []string { return []string{certificateKey(r.PhysicalID)} }},
		"AWS::CloudFront::CachePolicy":           {claims: cloudFrontName("CachePolicyConfig/Name")},
		"AWS::CloudFront::Function":              {claims: cloudFrontName("Name"), lengths: map[string]int{"Name": 64}},
		"AWS::CloudFront::KeyGroup":              {claims: cloudFrontName("KeyGroupConfig/Name")},
		"AWS::CloudFront::KeyValueStore":         {claims: cloudFrontName("Name")},
		"AWS::CloudFront::OriginAccessControl":   {claims: cloudFrontName("OriginAccessControlConfig/Name"), lengths: map[string]int{"OriginAccessControlConfig/Name": 64}},
		"AWS::CloudFront::OriginRequestPolicy":   {claims: cloudFrontName("OriginRequestPolicyConfig/Name")},
		"AWS::CloudFront::ResponseHeadersPolicy": {claims: cloudFrontName("ResponseHeadersPolicyConfig/Name")},
		"AWS::CloudFront::PublicKey": {
			claims: cloudFrontName("PublicKeyConfig/Name"),
			update: fixed(map[string]string{"PublicKeyConfig/EncodedKey": "", "PublicKeyConfig/Name": "", "PublicKeyConfig/CallerReference": ""}),
		},
	}
}

func cloudFrontName(path string) func(*Resource) []Claim {
	return func(r *Resource) []Claim {
		name := r.values().text(path)
		return claim(r.accountKey(r.Type, name), "The name %s is in use in the account, and CloudFront has no regions", name)
	}
}

func aliasClaims(r *Resource) (claims []Claim) {
	for _, alias := range r.values().texts("DistributionConfig/Aliases") {
		claims = append(claims, claim(worldKey("CloudFront alias", dnsName(alias)), "The alias %s is already associated with a different distribution", alias)...)
	}
	return claims
}

func checkDistribution(h Host, r *Resource) error {
	config := values(r.object("DistributionConfig"))
	if err := certificatesIn(edgeRegion, config, "ViewerCertificate/AcmCertificateArn"); err != nil {
		return err
	}
	if acl := parseARN(config.text("WebACLId")); acl.service == "wafv2" && strings.HasPrefix(acl.resource, "regional/") {
		return rejected("The web ACL of a distribution must have the scope CLOUDFRONT, and be in %s", edgeRegion)
	}
	if config.has("Aliases") && (!config.has("ViewerCertificate") || config.on("ViewerCertificate/CloudFrontDefaultCertificate")) {
		return rejected("A distribution with aliases needs a certificate that covers them")
	}
	if pattern := repeated(config.texts("CacheBehaviors/PathPattern")); pattern != "" {
		return rejected("Two cache behaviors have the path pattern %s", pattern)
	}
	for _, behavior := range slices.Concat(config.objects("DefaultCacheBehavior"), config.objects("CacheBehaviors")) {
		if err := cmp.Or(checkTargetOrigin(config, behavior), checkEdgeFunctions(behavior)); err != nil {
			return err
		}
	}
	return cmp.Or(checkAliasesCovered(h, r, config), arnsIn(edgeRegion, "wafv2", config, "WebACLId"))
}

// certificateKey finds a certificate from any region.
func certificateKey(arn string) string { return worldKey("certificate", arn) }

func checkAliasesCovered(h Host, r *Resource, config values) error {
	for _, certificate := range r.others(h, certificateKey(config.text("ViewerCertificate/AcmCertificateArn"))) {
		v := certificate.values()
		if !v.seen("DomainName") || !v.seen("SubjectAlternativeNames") {
			continue
		}
		names := append(v.texts("SubjectAlternativeNames"), v.text("DomainName"))
		for _, alias := range config.texts("Aliases") {
			_, parent, _ := strings.Cut(dnsName(alias), ".")
			if !slices.ContainsFunc(names, func(name string) bool { return dnsName(name) == dnsName(alias) || dnsName(name) == "*."+parent }) {
				return rejected("The distribution's certificate does not cover the alias %s", alias)
			}
		}
	}
	return nil
}

func checkTargetOrigin(config, behavior values) error {
	target, origins := behavior.text("TargetOriginId"), slices.Concat(config.texts("Origins/Id"), config.texts("OriginGroups/Items/Id"))
	known := len(origins) == len(config.all("Origins"))+len(config.all("OriginGroups/Items"))
	if target != "" && known && len(origins) > 0 && !slices.Contains(origins, target) {
		return rejected("A cache behavior names the origin %s, which the distribution lacks", target)
	}
	return nil
}

func checkEdgeFunctions(behavior values) error {
	const path = "LambdaFunctionAssociations/LambdaFunctionARN"
	for _, text := range behavior.texts(path) {
		a := parseARN(text)
		if _, version, _ := strings.Cut(functionName(text), ":"); a.service == "lambda" && (version == "" || strings.Trim(version, "0123456789") != "") {
			return rejected("LambdaFunctionARN must name a numbered version of a function")
		}
	}
	return arnsIn(edgeRegion, "lambda", behavior, path)
}
