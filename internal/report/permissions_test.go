package report_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
)

func TestWidensPermissions(t *testing.T) {
	policy := func(statements string) string {
		return one("AWS::IAM::Policy", "{Roles: [r], PolicyDocument: {Statement: ["+statements+"]}}")
	}
	group := func(rules string) string {
		return one("AWS::EC2::SecurityGroup", "{SecurityGroupIngress: ["+rules+"]}")
	}
	trust := func(service string) string {
		return one("AWS::IAM::Role", "{AssumeRolePolicyDocument: {Statement: {Effect: Allow, Action: x, Principal: {Service: "+service+"}}}}")
	}
	const (
		a    = "{Effect: Allow, Action: a, Resource: x}"
		b    = "{Effect: Allow, Action: b, Resource: x}"
		both = "{Effect: Allow, Action: [b, a], Resource: [x]}"
		ssh  = "{IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 0.0.0.0/0}"
	)
	none, role := one("A::B::C", "{}"), one("AWS::IAM::Role", "{}")
	byParameter := policy("{Effect: Allow, Action: a, Resource: !Ref P}") + "Parameters: {P: {Type: String, Default: "
	for name, c := range map[string]struct {
		narrow, broad, shows string
		reverseWidens        bool
	}{
		"action":          {policy(a), policy(both), "+ Allow r b x", false},
		"deny":            {policy(a + ", {Effect: Deny, NotAction: c, Resource: x}"), policy(a), "- Deny r not c x", false},
		"conditional":     {policy(a), policy(a + ", !If [C, " + b + ", {Ref: 'AWS::NoValue'}]"), "+ Allow r b x if C", false},
		"condition":       {policy("{Effect: Allow, Action: a, Resource: x, Condition: {Bool: {k: true}}}"), policy(a), "- Allow r a x Bool {k: true}", true},
		"parameter":       {byParameter + "x}}\n", byParameter + "'*'}}\n", "", true},
		"trust":           {trust("one"), trust("[one, two]"), "+ Allow two x ${R}", false},
		"managed policy":  {role, one("AWS::IAM::Role", "{ManagedPolicyArns: [admin]}"), "+ Allow ${R} (managed policy) admin", false},
		"boundary":        {one("AWS::IAM::Role", "{PermissionsBoundary: b}"), role, "- Deny ${R} (outside boundary) b", false},
		"policy in text":  {none, one("A::B::C", `{P: '{"Statement":[{"Effect":"Allow","Principal":"*","Action":"a"}]}'}`), "+ Allow * a ${R}", false},
		"lambda":          {none, one("AWS::Lambda::Permission", "{Action: a, Principal: p, FunctionName: f, SourceArn: s}"), "+ Allow p a f SourceArn s", false},
		"rule":            {group(""), group(ssh), "+ ${R.GroupId} in tcp 22 0.0.0.0/0", false},
		"standalone rule": {none, one("AWS::EC2::SecurityGroupEgress", "{GroupId: g, IpProtocol: -1, CidrIpv6: '::/0'}"), "+ g out all ::/0", false},
	} {
		t.Run(name, func(t *testing.T) {
			widening, narrowing := touched(planOf(t, c.narrow, c.broad)), touched(planOf(t, c.broad, c.narrow))
			wantInOrder(t, squeezed(wide(t, widening)), c.shows)
			if !report.WidensPermissions(widening) {
				t.Error("it does not widen")
			}
			if got := report.WidensPermissions(narrowing); got != c.reverseWidens {
				t.Errorf("the reverse widens = %v, want %v", got, c.reverseWidens)
			}
		})
	}
	if report.WidensPermissions(planOf(t, policy(a+","+b), policy(both))) {
		t.Error("merging statements widens")
	}
}

// touched makes sure that R counts as updated, as it would through a parameter.
func touched(p *plan.Plan) *plan.Plan {
	after := p.After[0].Resources["R"]
	p.Changes = []plan.Change{{Place: after.Place, Type: after.Type, Action: plan.Update, Before: p.Before[0].Resources["R"], After: after}}
	return p
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }
