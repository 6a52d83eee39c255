package logs

import (
	"github.com/cairn-cdk/cairn/aws/iam"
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
	return ctx.Stack().ToJSONString(p.written())
}
