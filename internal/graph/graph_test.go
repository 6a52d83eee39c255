package graph_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/graph"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/template"
)

func stack(t *testing.T, name, region, source string) *plan.Stack {
	t.Helper()
	parsed, err := template.Parse([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	s := &plan.Stack{
		Name: name, Environment: assembly.Environment{Account: "1", Region: region},
		Template: parsed, InApp: true, Resources: map[string]*plan.Resource{},
	}
	for id, r := range parsed.Resources {
		s.Resources[id] = &plan.Resource{Type: r.Type}
	}
	return s
}

func unchanged(stacks ...*plan.Stack) *plan.Plan {
	return &plan.Plan{Verdict: plan.OK, Before: stacks, After: stacks}
}

func wantText(t *testing.T, g *graph.Graph, want string) {
	t.Helper()
	_, got, _ := strings.Cut(g.Text(), "\n")
	if diff := cmp.Diff(got, want); diff != "" {
		t.Errorf("-got +want:\n%s", diff)
	}
}

func TestReferencesAndCycles(t *testing.T) {
	p := unchanged(stack(t, "S", "here", `
Parameters:
  Word: {Type: String, NoEcho: true, Default: hidden}
Conditions:
  Never: !Equals [a, b]
Resources:
  A: {Type: T, Properties: {P: !Sub "${B.Arn} ${!C}", Q: !Ref Missing}}
  B: {Type: T, DependsOn: A, Properties: {P: !If [Never, !Ref C, !Ref D]}}
  C: {Type: T, Properties: {P: !Ref A, Q: !Sub "{{resolve:ssm:/${Word}}}"}}
  D: {Type: T, Properties: {P: !Sub "{{resolve:ssm:/${AWS::Region}/x:3}}"}}
  E: {Type: T, Properties: {P: !GetAtt E.Arn}}
`))
	g, err := graph.Resources(p, "S")
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, g, `
/here/x  SSM parameter
A  T  [cycle]
  └─▶ B  Arn [cycle]
B  T  [cycle]
  ├─▶ A  DependsOn [cycle]
  └─▶ D  Ref
C  T
  └─▶ A  Ref
D  T
  └─▶ /here/x  reads
E  T  [cycle]
  └─▶ E  Arn [cycle]
`)
	if got := page(t, g); strings.Count(got, `class="node alarm"`) != 3 {
		t.Errorf("the page does not mark three nodes:\n%s", got)
	}
}

func TestValuesStayInTheirRegion(t *testing.T) {
	const producer = `
Resources: {R: {Type: T}}
Outputs: {O: {Value: v, Export: {Name: shared}}}`
	unrelated := stack(t, "Unrelated", "west", producer)
	unrelated.InApp = false
	p := unchanged(stack(t, "P", "east", producer), stack(t, "P", "north", producer), unrelated, stack(t, "Reader", "south", `
Resources:
  R:
    Type: T
    Properties:
      A: !ImportValue shared
      B: {"Fn::GetStackOutput": {StackName: P, OutputName: O, Region: north}}`))
	wantText(t, graph.Stacks(p), `
(outside)  values that no known stack provides
P (1/east)  1 resource
P (1/north)  1 resource
Reader  1 resource
  ├─▶ (outside)  export shared
  └─▶ P (1/north)  stack output O
`)
	if _, err := graph.Resources(p, "P"); err == nil || !strings.Contains(err.Error(), "P (1/north)") {
		t.Errorf("error = %v, want the choices", err)
	}
}

func TestReversedReferenceIsNoCycle(t *testing.T) {
	g, err := graph.Resources(&plan.Plan{
		Before: []*plan.Stack{stack(t, "S", "here", `Resources: {A: {Type: T, DependsOn: B}, B: {Type: T}}`)},
		After:  []*plan.Stack{stack(t, "S", "here", `Resources: {A: {Type: T}, B: {Type: T, DependsOn: A}}`)},
	}, "S")
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, g, `
A  T
  └─▶ B  DependsOn [delete]
B  T
  └─▶ A  DependsOn [create]
`)
}
