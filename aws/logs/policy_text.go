package logs

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// policyText returns a token for a policy as JSON text, which is how CloudWatch Logs takes
// one. It is left out while the document is empty.
func policyText(scope cdk.Scope, document *iam.PolicyDocument, written func() any) string {
	return cdk.AsString(scope, lazyPolicy{document, written})
}

type lazyPolicy struct {
	document *iam.PolicyDocument
	written  func() any
}

func (p lazyPolicy) Resolve(ctx *cdk.ResolveContext) any {
	if p.document.IsEmpty() {
		return nil
	}
	return ctx.Stack().ToJSONString(withTokens(ctx.Scope(), ctx.Resolve(p.written())))
}

// withTokens turns intrinsic functions back into tokens. Statements resolve their own
// values, and ToJSONString would take the results for plain objects.
func withTokens(scope cdk.Scope, resolved any) any {
	switch v := resolved.(type) {
	case []any:
		return l2.Map(v, func(item any) any { return withTokens(scope, item) })
	case cdk.Object:
		if len(v) == 1 && (v[0].Key == "Ref" || strings.HasPrefix(v[0].Key, "Fn::")) {
			return cdk.AsString(scope, v)
		}
		return cdk.Object(l2.Map(v, func(f cdk.Field) cdk.Field { return cdk.Field{Key: f.Key, Value: withTokens(scope, f.Value)} }))
	}
	return resolved
}
