package logs

import (
	"strings"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
)

// Grant lets grantee do those actions to the group and its streams.
func (g *LogGroup) Grant(grantee iam.Grantee, actions ...string) *iam.Grant {
	return iam.GrantOnPrincipalOrResource(g, iam.GrantOptions{Grantee: grantee, Actions: actions, ResourceARNs: []string{g.bareARN, g.arn}})
}

// GrantRead lets grantee list the group's streams, and read and search their events.
func (g *LogGroup) GrantRead(grantee iam.Grantee) *iam.Grant {
	return g.Grant(grantee, "logs:FilterLogEvents", "logs:GetLogEvents", "logs:GetLogGroupFields", "logs:DescribeLogGroups", "logs:DescribeLogStreams")
}

// GrantWrite lets grantee make streams in the group, and add events to them.
func (g *LogGroup) GrantWrite(grantee iam.Grantee) *iam.Grant {
	return iam.GrantOnPrincipalOrResource(g, iam.GrantOptions{
		Grantee: grantee, Actions: []string{"logs:CreateLogStream", "logs:PutLogEvents"}, ResourceARNs: []string{g.arn},
	})
}

// AddToResourcePolicy adds a statement to a [ResourcePolicy] that is made for the group, imported
// or not. CloudWatch Logs knows no ARNs as principals, so a role or user stands for its whole account.
func (g *LogGroup) AddToResourcePolicy(statement iam.PolicyStatement) iam.AddResult {
	if g.policy == nil {
		g.policy = NewResourcePolicy(g, "Policy", ResourcePolicyProps{})
	}
	statement.Principals = l2.Map(statement.Principals, g.accountOf)
	g.policy.document.AddStatements(statement)
	return iam.AddResult{Added: true, Policy: g.policy}
}

// accountOf returns a principal's bare account ID if it has one, and else the principal.
func (g *LogGroup) accountOf(p iam.Principal) iam.Principal {
	if l2.IsNil(p) {
		return p
	}
	fragment := p.PolicyFragment(cdk.StackOf(g))
	if arn, ok := p.(iam.ARNPrincipal); ok {
		if parts := strings.Split(string(arn), ":"); len(parts) > 5 {
			fragment.Account = parts[4]
		}
	}
	switch account := iam.ARNPrincipal(fragment.Account); {
	case account == "":
		return p
	case len(fragment.Conditions) > 0:
		return iam.PrincipalWithConditions{Principal: account, Conditions: fragment.Conditions}
	default:
		return account
	}
}
