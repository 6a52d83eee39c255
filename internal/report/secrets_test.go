package report_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/plan"
)

func TestSecretsAreNeverShown(t *testing.T) {
	with := func(properties string) string { return one("A::B::C", properties) }
	for name, text := range map[string]string{
		"password":          with("{MasterUserPassword: VALUE}"),
		"SecretString":      with(`{SecretString: '{"k":"VALUE"}'}`),
		"variable":          with("{Environment: {Variables: {STRIPE_API_KEY: VALUE}}}"),
		"pair":              with("{Containers: [{Environment: [{Name: DB_PASSWORD, Value: VALUE}]}]}"),
		"joined":            with("{Password: !Join ['', [VALUE, !Ref X]]}"),
		"encoded":           with("{Password: !Base64 VALUE}"),
		"URL":               with("{Url: 'postgres://me:VALUE@host/db'}"),
		"script":            with("{UserData: !Base64 'export DB_PASSWORD=VALUE; run'}"),
		"JSON in text":      with(`{Create: '{"parameters":{"Password":"VALUE"}}'}`),
		"argument":          with("{Command: [run, --password, VALUE]}"),
		"repeated":          with("{Password: VALUEVALUE, Note: is VALUEVALUE}"),
		"NoEcho":            with("{}") + "Parameters: {P: {Type: String, NoEcho: true, Default: VALUE, AllowedValues: [VALUE]}}",
		"through parameter": with("{Password: !Ref P}") + "Parameters: {P: {Type: String, Default: VALUE}}",
		"through mapping":   with("{Password: !FindInMap [M, a, b]}") + "Mappings: {M: {a: {b: VALUE}}}",
		"output":            with("{}") + "Outputs: {AdminPassword: {Value: VALUE}}",
		"Lambda permission": one("AWS::Lambda::Permission", "{Action: a, Principal: p, FunctionName: f, EventSourceToken: VALUE}"),
	} {
		t.Run(name, func(t *testing.T) {
			older, newer, none := strings.ReplaceAll(text, "VALUE", "zq1"), strings.ReplaceAll(text, "VALUE", "zq2"), with("{}")
			for _, p := range []*plan.Plan{planOf(t, older, newer), planOf(t, older, none), planOf(t, none, newer)} {
				if got := everyFormat(t, p); strings.Contains(got, "zq") || !strings.Contains(got, "****") {
					t.Errorf("got:\n%s", got)
				}
			}
		})
	}
}

func TestWhatAFindingPointsAtIsHidden(t *testing.T) {
	p := planOf(t, one("A::B::C", "{Odd: zq1, Size: 1}"), one("A::B::C", "{Odd: zq2, Size: 2}"))
	p.Findings = []plan.Finding{{Rule: "plaintext-secret", Place: p.Changes[0].Place, Message: "Odd holds a secret."}}
	wantInOrder(t, wide(t, p), "Odd: ****", "Size: 1 → 2")
	p.Findings[0].Message = "There is a secret."
	wantInOrder(t, wide(t, p), "Odd: ****", "Size: ****")
}

func TestWhatIsPassedToNoEchoIsHidden(t *testing.T) {
	p := planOf(t, one("AWS::CloudFormation::Stack", "{Parameters: {P: zq1}}"), one("AWS::CloudFormation::Stack", "{Parameters: {P: zq2}}"))
	child := stackOf(t, one("A::B::C", "{}")+"Parameters: {P: {Type: String, NoEcho: true}}")
	child.Name, child.Parent, child.ParentLogicalID = "Child", p.After[0], "R"
	p.After = append(p.After, child)
	if got := everyFormat(t, p); strings.Contains(got, "zq") {
		t.Errorf("got:\n%s", got)
	}
}
