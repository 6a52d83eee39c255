package edits_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/amplify/edits"
	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
	"github.com/cairn-cdk/cairn/internal/template"
)

func stack(t *testing.T, yaml string, values map[string]any) edits.Stack {
	t.Helper()
	document, err := template.ParseDocument([]byte(yaml))
	if err != nil {
		t.Fatal(err)
	}
	return edits.Stack{Template: document.Value.(map[string]any), Values: values}
}

func compare(before, after edits.Stack) (lines []string) {
	for _, d := range edits.Compare("Cognito", before, after, []string{"env"}) {
		path := strings.TrimPrefix(d.Path, "Resources.R.Properties.")
		lines = append(lines, fmt.Sprint(d.Kind, " ", path, " ", intrinsic.JSON(d.Old), " ", intrinsic.JSON(d.New)))
	}
	return lines
}

func TestProperties(t *testing.T) {
	const head = `
Parameters: {env: {Type: String}, size: {Type: Number}, list: {Type: CommaDelimitedList}, pin: {Type: String, NoEcho: true}}
Conditions: {ShouldNotCreateEnvResources: !Equals [!Ref env, NONE]}
Resources:
  R:
    Type: X
    Properties:
      `
	values := map[string]any{"env": "dev", "size": "8", "list": "a,b", "pin": "4711"}
	for name, c := range map[string]struct {
		old, new string
		want     []string
	}{
		"spelling of text":   {`A: !Join ["-", [x, !Ref env]]`, `A: !If [ShouldNotCreateEnvResources, x, !Sub "x-${env}"]`, nil},
		"parameter or value": {`{A: !Ref size, B: !Ref list}`, `{A: 8, B: [b, a]}`, nil},
		"list of one":        {`A: [{Action: [get]}]`, `A: [{Action: get}]`, nil},
		"no value":           {`{A: !Ref "AWS::NoValue", B: 1}`, `{B: "1", C: []}`, nil},
		"changed":            {`A: {B: 50}`, `A: {B: 5}`, []string{"handEdit A.B 50 5"}},
		"item removed":       {`A: [GET]`, `A: [GET, PUT]`, []string{`handEdit A ["GET"] ["GET","PUT"]`}},
		"item added first":   {`A: [{Name: age}, {Name: email}]`, `A: [{Name: email}]`, []string{`handEdit A[0] {"Name":"age"} null`}},
		"item changed":       {`A: [{Name: a}, {Name: b, M: 1}]`, `A: [{Name: b}, {Name: a}]`, []string{`handEdit A[1].M 1 null`}},
		"only new":           {`A: 1`, `{A: 1, B: 2}`, []string{"added B null 2"}},
		"environment":        {`A: x-dev`, `A: !Sub "x-${env}"`, []string{`handEdit A "x-dev" "x-${env}"`}},
		"own condition":      {`A: !If [Prod, 9, 5]`, `A: 5`, []string{`handEdit A {"Fn::If":["Prod",9,5]} 5`}},
		"secret by name":     {`A: {DbPassword: hunter22}`, `A: {}`, []string{`handEdit A.DbPassword "****" null`}},
		"secret in a pair":   {`A: [{Name: API_TOKEN, Value: abc}]`, `A: [{Name: API_TOKEN}]`, []string{`handEdit A[0].Value "****" null`}},
		"secret in text":     {`A: "https://me:hunter22@host"`, `A: b`, []string{`handEdit A "https://me:****@host" "b"`}},
		"secret parameter":   {`A: !Ref pin`, `A: b`, []string{`handEdit A "${pin}" "b"`}},
	} {
		t.Run(name, func(t *testing.T) {
			got := compare(stack(t, head+c.old, values), stack(t, head+c.new, values))
			if diff := cmp.Diff(got, c.want); diff != "" {
				t.Errorf("differences (-got +want):\n%s", diff)
			}
		})
	}
}

func TestGeneratorsAreToldFromEdits(t *testing.T) {
	const shared = `
Conditions: {Open: !Not [!Equals [!Ref access, DISALLOW]]}
`
	before := stack(t, shared+`
Description: Made with the Amplify CLI
Parameters: {access: {Default: DISALLOW}, unused: {Type: String}, pin: {NoEcho: true}}
Resources:
  UserPoolClientLambda: {Type: L}
  UserPool: {Properties: {SmsAuthenticationMessage: a, SmsVerificationMessage: b}}
  GuestPolicy: {Type: P, Condition: Open}
  Alarm: {Type: A, Properties: {Code: !Ref pin}}
`, map[string]any{"pin": "4711"})
	after := stack(t, shared+"Parameters: {access: {Default: DISALLOW}}\nResources: {UserPool: {Properties: {SmsVerificationMessage: c}}}", nil)
	want := []string{
		`generator Description "Made with the Amplify CLI" null`,
		`handEdit Parameters.pin {"Default":"****","NoEcho":true} null`,
		`generator Parameters.unused {"Type":"String"} null`,
		`handEdit Resources.Alarm {"Properties":{"Code":"${pin}"},"Type":"A"} null`,
		`generator Resources.UserPool.Properties.SmsAuthenticationMessage "a" null`,
		`handEdit Resources.UserPool.Properties.SmsVerificationMessage "b" "c"`,
		`generator Resources.UserPoolClientLambda {"Type":"L"} null`,
	}
	if diff := cmp.Diff(compare(before, after), want); diff != "" {
		t.Errorf("differences (-got +want):\n%s", diff)
	}
}

func anyValue(depth int) *rapid.Generator[any] {
	word := rapid.SampledFrom([]string{
		"Resources", "Parameters", "Conditions", "Mappings", "Properties", "Condition", "Default", "Name", "Password",
		"Ref", "Fn::If", "Fn::Sub", "Fn::Join", "Fn::Split", "Fn::GetAtt", "Fn::Equals", "${Name}",
	})
	if depth == 0 {
		return word.AsAny()
	}
	inner := anyValue(depth - 1)
	return rapid.OneOf(word.AsAny(), rapid.SliceOfN(inner, 0, 3).AsAny(), rapid.MapOfN(word, inner, 0, 3).AsAny())
}

// However malformed a template is, it does not differ from itself, and can be compared with another.
func TestAnyTemplateEqualsItself(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	sections := rapid.MapOf(rapid.SampledFrom([]string{"Resources", "Parameters", "Conditions", "Mappings"}), anyValue(4))
	rapid.Check(t, func(t *rapid.T) {
		a, b := edits.Stack{Template: sections.Draw(t, "a")}, edits.Stack{Template: sections.Draw(t, "b")}
		if got := compare(a, a); got != nil {
			t.Errorf("differences = %v, want none", got)
		}
		compare(a, b)
	})
}
