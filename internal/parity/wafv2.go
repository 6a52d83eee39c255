package main

import (
	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnwafv2"
)

func init() { register("platform-wafv2", wafv2Shared) }

func wafv2Shared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Firewall", cdk.StackProps{})
	seen := func(metricName string) *cfnwafv2.WebACL_VisibilityConfig {
		return &cfnwafv2.WebACL_VisibilityConfig{CloudWatchMetricsEnabled: new(true), SampledRequestsEnabled: new(true), MetricName: metricName}
	}
	block := &cfnwafv2.WebACL_RuleAction{Block: &cfnwafv2.WebACL_BlockAction{}}
	blocked := cfnwafv2.NewIPSet(stack, "Blocked", cfnwafv2.IPSetProps{Scope: "REGIONAL", IPAddressVersion: "IPV4", Addresses: []string{"198.51.100.0/24"}})
	acl := cfnwafv2.NewWebACL(stack, "Acl", cfnwafv2.WebACLProps{
		Scope: "REGIONAL", DefaultAction: &cfnwafv2.WebACL_DefaultAction{Allow: &cfnwafv2.WebACL_AllowAction{}}, VisibilityConfig: seen("all"),
		Rules: []cfnwafv2.WebACL_Rule{{
			Name: "Blocked", Priority: new(0), Action: block, VisibilityConfig: seen("blocked"),
			Statement: &cfnwafv2.WebACL_Statement{IPSetReferenceStatement: &cfnwafv2.WebACL_IPSetReferenceStatement{Arn: blocked.AttrArn()}},
		}, {
			Name: "Common", Priority: new(1), OverrideAction: &cfnwafv2.WebACL_OverrideAction{None: map[string]any{}}, VisibilityConfig: seen("common"),
			Statement: &cfnwafv2.WebACL_Statement{ManagedRuleGroupStatement: &cfnwafv2.WebACL_ManagedRuleGroupStatement{VendorName: "AWS", Name: "AWSManagedRulesCommonRuleSet"}},
		}, {
			Name: "Flood", Priority: new(2), Action: block, VisibilityConfig: seen("flood"),
			Statement: &cfnwafv2.WebACL_Statement{RateBasedStatement: &cfnwafv2.WebACL_RateBasedStatement{Limit: new(500), AggregateKeyType: "IP"}},
		}},
	})
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{})
	api.Root().AddMethod("GET", apigateway.NewHTTPIntegration("https://origin.example.com/", apigateway.HTTPIntegrationProps{}), apigateway.MethodOptions{})
	cfnwafv2.NewWebACLAssociation(stack, "OnApi", cfnwafv2.WebACLAssociationProps{WebACLArn: acl.AttrArn(), ResourceArn: api.DeploymentStage().ARN()})
	pool := cognito.NewUserPool(stack, "Users", cognito.UserPoolProps{})
	cfnwafv2.NewWebACLAssociation(stack, "OnPool", cfnwafv2.WebACLAssociationProps{WebACLArn: acl.AttrArn(), ResourceArn: pool.ARN()})
}
