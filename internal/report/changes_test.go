package report_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/report"
)

func TestEdits(t *testing.T) {
	long := strings.Repeat("x", 500)
	for name, c := range map[string]struct{ before, after, want string }{
		"scalar":        {"{A: 1}", "{A: 2}", "A: 1 → 2"},
		"added":         {"{}", "{A: {B: ''}}", `A.B: + ""`},
		"functions":     {"{A: !Sub '${X.Arn}/a'}", "{A: !Join ['/', [!GetAtt X.Arn, !ImportValue E]]}", "A: ${X.Arn}/a → ${X.Arn}/${import E}"},
		"insertion":     {"{A: [b, c]}", "{A: [a, b, c]}", "A[0]: + a"},
		"one to many":   {"{A: a}", "{A: [a, b]}", "A[1]: + b"},
		"order":         {"{A: [a, b]}", "{A: [b, a]}", "A: [a, b] → [b, a] (order changes)"},
		"named items":   {"{A: [{Key: a, Value: 1}, {Key: b, Value: 2}]}", "{A: [{Key: b, Value: 3}, {Key: a, Value: 1}]}", "A[b].Value: 2 → 3"},
		"JSON in text":  {`{A: '{"x":{"y":1}}'}`, `{A: '{"x":{"y":2}}'}`, "A.x.y: 1 → 2"},
		"one branch":    {"{A: !If [C, 1, 2]}", "{A: !If [C, 1, 3]}", "A(unless C): 2 → 3"},
		"long value":    {"{A: " + long + "a}", "{A: " + long + "b}", "A: …" + long[:30] + "a → …" + long[:30] + "b"},
		"secret's name": {"{SecretName: a}", "{SecretName: b}", "SecretName: a → b"},
	} {
		t.Run(name, func(t *testing.T) {
			_, got, _ := strings.Cut(wide(t, planOf(t, one("A::B::C", c.before), one("A::B::C", c.after))), "A::B::C\n")
			if got = strings.TrimSpace(got); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestChangesOutsideProperties(t *testing.T) {
	p := planOf(t, "Parameters: {P: {Type: String, Default: a}}\nOutputs: {O: {Value: x}}\nResources: {R: {Type: A::B::C, DeletionPolicy: Retain}}",
		"Parameters: {P: {Type: String, Default: b}}\nResources: {R: {Type: A::B::C}}")
	wantInOrder(t, wide(t, p), "DeletionPolicy: - Retain", "Parameters.P.Default: a → b", "Outputs.O")
	if same := one("A::B::C", "{}"); !report.HasChanges(p) || report.HasChanges(planOf(t, same, same)) {
		t.Error("HasChanges is wrong")
	}
}

func TestReplacementChain(t *testing.T) {
	network := func(cidr string) string {
		return `Resources:
  A: {Type: AWS::EC2::VPC, Metadata: {Path: App/Vpc/Resource}, Properties: {CidrBlock: ` + cidr + `}}
  B: {Type: AWS::EC2::Subnet, Metadata: {Path: App/Vpc/One/Subnet}, Properties: {VpcId: !Ref A}}
  C: {Type: AWS::EC2::Instance, Metadata: {Path: App/Web}, Properties: {SubnetId: !Ref B}}`
	}
	p := planOf(t, network("10.0.0.0/16"), network("10.1.0.0/16"))
	p.Changes = make([]plan.Change, 3)
	var follows *plan.Change
	for i, property := range []string{"CidrBlock", "VpcId", "SubnetId"} {
		before, after := p.Before[0].Resources["ABC"[i:i+1]], p.After[0].Resources["ABC"[i:i+1]]
		p.Changes[i] = plan.Change{
			Place: after.Place, Type: after.Type, Action: plan.Replace, Before: before, After: after,
			Causes: []plan.Cause{{Property: property, Replaces: true, Follows: follows}},
		}
		follows = &p.Changes[i]
	}
	wantInOrder(t, wide(t, p), "! replace Vpc  AWS::EC2::VPC", "10.0.0.0/16 → 10.1.0.0/16 [replaces]", "! replace   One/Subnet",
		"! replace Web", "CidrBlock changes, so Vpc is replaced, so Vpc/One/Subnet is replaced")
}

func TestMoves(t *testing.T) {
	queue := func(id, path, properties string) string {
		return "\n  " + id + ": {Type: AWS::SQS::Queue, Metadata: {Path: App/" + path + "/Resource}, Properties: {" + properties + "}}"
	}
	before := "Resources:" + queue("A", "Jobs", "") + queue("B", "Mail", "")
	wantInOrder(t, wide(t, planOf(t, before, "Resources:"+queue("X", "In/Mail", "")+queue("Y", "In/Jobs", ""))),
		"moved from App/Jobs", `jobs.L1().OverrideLogicalID("A")`, `mail.L1().OverrideLogicalID("B")`, "moved to App/In/Jobs")
	for name, after := range map[string]string{"ambiguous": queue("X", "Other", ""), "different": queue("X", "In/Jobs", "FifoQueue: true")} {
		if got := wide(t, planOf(t, before, "Resources:"+after)); strings.Contains(got, "moved") {
			t.Errorf("%s: got a move:\n%s", name, got)
		}
	}
}

func TestWhatLooksMovedAndIsNot(t *testing.T) {
	api := func(n string) string {
		return strings.ReplaceAll(`Resources:
  PartN: {Type: AWS::ApiGateway::Resource, Properties: {PathPart: partN}}
  GetN: {Type: AWS::ApiGateway::Method, Properties: {ResourceId: !Ref PartN}}
  DeploymentN: {Type: AWS::ApiGateway::Deployment}`, "N", n)
	}
	if got := wide(t, planOf(t, api("1"), api("2"))); strings.Contains(got, "moved") {
		t.Errorf("got a move:\n%s", got)
	}
}
