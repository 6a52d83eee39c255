package service

import (
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

func wafRules() map[string]rules {
	scoped := rules{check: checkWAFScope, claims: func(r *Resource) []Claim {
		v := r.values()
		return claim(r.key(r.Type, v.text("Scope"), v.text("Name")), "The name %s is in use in its scope", v.text("Name"))
	}}
	return map[string]rules{
		"AWS::WAFv2::WebACL":          scoped,
		"AWS::WAFv2::RuleGroup":       scoped,
		"AWS::WAFv2::IPSet":           scoped,
		"AWS::WAFv2::RegexPatternSet": scoped,
		"AWS::WAFv2::WebACLAssociation": {check: func(_ Host, r *Resource) error {
			v := r.values()
			switch acl, target := parseARN(v.text("WebACLArn")), parseARN(v.text("ResourceArn")); {
			case target.service == "cloudfront":
				return rejected("A distribution takes its web ACL in WebACLId, and not through an association")
			case target.service == "amplify", target.service == "":
				return nil
			case acl.service == "wafv2" && strings.HasPrefix(acl.resource, "global/"):
				return rejected("A regional resource needs a web ACL with the scope REGIONAL")
			}
			return arnsIn(r.Region, "wafv2", v, "WebACLArn")
		}},
	}
}

func checkWAFScope(_ Host, r *Resource) error {
	v := r.values()
	if partition, _ := intrinsic.Partition(r.Region); partition == "aws" && v.text("Scope") == "CLOUDFRONT" && r.Region != edgeRegion {
		return rejected("The scope CLOUDFRONT is valid only in %s, and the stack is in %s", edgeRegion, r.Region)
	}
	if priority := repeated(v.texts("Rules/Priority")); priority != "" {
		return rejected("Two rules have the priority %s", priority)
	}
	return nil
}
