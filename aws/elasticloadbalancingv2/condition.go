package elasticloadbalancingv2

import (
	"slices"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// ListenerCondition is a test of a request. It holds if any of its one to five values
// matches. Except in the Regex forms, a value may have the wildcards * and ?.
type ListenerCondition struct {
	l1     cfnelb.ListenerRule_RuleCondition
	values int
}

type ruleCondition = cfnelb.ListenerRule_RuleCondition

// ListenerConditionHostHeaders matches the host name.
func ListenerConditionHostHeaders(values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "host-header", HostHeaderConfig: &cfnelb.ListenerRule_HostHeaderConfig{Values: slices.Clone(values)}}, len(values)}
}

// ListenerConditionHostHeadersRegex matches the host name against regular expressions.
func ListenerConditionHostHeadersRegex(values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "host-header", HostHeaderConfig: &cfnelb.ListenerRule_HostHeaderConfig{RegexValues: slices.Clone(values)}}, len(values)}
}

// ListenerConditionHTTPHeader matches the header of that name.
func ListenerConditionHTTPHeader(name string, values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "http-header", HttpHeaderConfig: &cfnelb.ListenerRule_HttpHeaderConfig{HttpHeaderName: name, Values: slices.Clone(values)}}, len(values)}
}

// ListenerConditionHTTPHeaderRegex matches the header of that name against regular expressions.
func ListenerConditionHTTPHeaderRegex(name string, values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "http-header", HttpHeaderConfig: &cfnelb.ListenerRule_HttpHeaderConfig{HttpHeaderName: name, RegexValues: slices.Clone(values)}}, len(values)}
}

// ListenerConditionHTTPRequestMethods matches the method exactly.
func ListenerConditionHTTPRequestMethods(values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "http-request-method", HttpRequestMethodConfig: &cfnelb.ListenerRule_HttpRequestMethodConfig{Values: slices.Clone(values)}}, len(values)}
}

// ListenerConditionPathPatterns matches the path.
func ListenerConditionPathPatterns(values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "path-pattern", PathPatternConfig: &cfnelb.ListenerRule_PathPatternConfig{Values: slices.Clone(values)}}, len(values)}
}

// ListenerConditionPathPatternsRegex matches the path against regular expressions.
func ListenerConditionPathPatternsRegex(values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "path-pattern", PathPatternConfig: &cfnelb.ListenerRule_PathPatternConfig{RegexValues: slices.Clone(values)}}, len(values)}
}

// ListenerConditionSourceIPs matches the client's address against CIDR ranges.
func ListenerConditionSourceIPs(values ...string) ListenerCondition {
	return ListenerCondition{ruleCondition{Field: "source-ip", SourceIpConfig: &cfnelb.ListenerRule_SourceIpConfig{Values: slices.Clone(values)}}, len(values)}
}

// QueryStringCondition matches a parameter of the query. An empty Key matches any.
type QueryStringCondition struct{ Key, Value string }

// ListenerConditionQueryStrings matches the query.
func ListenerConditionQueryStrings(values ...QueryStringCondition) ListenerCondition {
	pairs := l2.Map(values, func(v QueryStringCondition) cfnelb.ListenerRule_QueryStringKeyValue {
		return cfnelb.ListenerRule_QueryStringKeyValue(v)
	})
	return ListenerCondition{ruleCondition{Field: "query-string", QueryStringConfig: &cfnelb.ListenerRule_QueryStringConfig{Values: pairs}}, len(values)}
}
