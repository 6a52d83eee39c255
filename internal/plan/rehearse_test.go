package plan_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/plan"
)

// rehearsalApp takes pairs of a stack's name and template. The name "A/N" is a nested template
// of the stack before it, published as N.json.
func rehearsalApp(t *testing.T, pairs []string) *assembly.Assembly {
	t.Helper()
	app := &assembly.Assembly{Dir: t.TempDir()}
	for pair := range slices.Chunk(pairs, 2) {
		name, nested, isNested := strings.Cut(pair[0], "/")
		file := filepath.Join(app.Dir, name+".template.json")
		if isNested {
			file = filepath.Join(app.Dir, nested+".nested.template.json")
			asset := assembly.File{ID: nested, Location: assembly.Location{Path: file}}
			asset.Destinations = map[string]assembly.FileDestination{"here": {ObjectKey: nested + ".json"}}
			parent := app.Stacks[len(app.Stacks)-1]
			parent.Files = append(parent.Files, asset)
		} else {
			app.Stacks = append(app.Stacks, &assembly.Stack{ID: name, DisplayName: name, Name: name, TemplateFile: file})
		}
		if err := os.WriteFile(file, []byte(pair[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return app
}

func rehearsalOf(t *testing.T, before, after []string) *plan.Plan {
	t.Helper()
	start, err := plan.FromAssembly(t.Context(), deploy.LocalDefaults(""), rehearsalApp(t, before))
	if err != nil {
		t.Fatal(err)
	}
	in := plan.Input{App: rehearsalApp(t, after)}
	if in.Stacks, err = plan.Load(in.App.Stacks); err != nil {
		t.Fatal(err)
	}
	var plans [2]*plan.Plan
	for i := range plans {
		if plans[i], err = plan.Rehearse(t.Context(), start, in); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(plans[1].Findings, plans[0].Findings); diff != "" || len(plans[0].Changes) != len(plans[1].Changes) {
		t.Errorf("a rehearsal changed its starting point:\n%s", diff)
	}
	return plans[0]
}

func TestRehearsal(t *testing.T) {
	const (
		topic    = "Resources: {T: {Type: AWS::SNS::Topic}}\n"
		exports  = topic + "Outputs: {O: {Value: !Ref T, Export: {Name: x}}}"
		imports  = "Resources: {R: {Type: AWS::SNS::Topic, Properties: {DisplayName: !ImportValue x}}}\n"
		parent   = "Resources: {N: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: 'https://s3.amazonaws.com/b/N.json'}}}\n"
		named    = "{Type: AWS::SQS::Queue, Properties: {QueueName: jobs}}"
		stores   = "Resources: {P: {Type: AWS::SSM::Parameter, Properties: {Name: /p, Type: %s, Value: %s}}}"
		readsSSM = "Parameters: {V: {Type: 'AWS::SSM::Parameter::Value<String>', Default: /p}}\nResources: {R: {Type: AWS::SNS::Topic, Properties: {DisplayName: !Ref V}}}"
	)
	for name, c := range map[string]struct {
		before, after, errors, changes []string
		assumes                        string
	}{
		"nothing changes": {before: []string{"A", exports, "B", imports}, after: []string{"A", exports, "B", imports}},
		"every cause in one template": {
			before: []string{"A", "Resources: {T: {Type: AWS::SNS::Topic}, Q: " + named + "}"},
			after: []string{"A", `Resources: {T: {Type: AWS::SQS::Queue}, Q2: ` + named + `,
  C1: {Type: AWS::SNS::Topic, DependsOn: [C2, C3]}, C2: {Type: AWS::SNS::Topic, DependsOn: C1}, C3: {Type: AWS::SNS::Topic, DependsOn: C1},
  U: {Type: AWS::SNS::Topic, Properties: {DisplayName: !GetAtt Gone.Arn}}, V: {Type: AWS::SNS::Topic, Properties: {DisplayName: !GetAtt U.TopicName}}}`},
			errors:  []string{"unresolved-reference A U", "resource-cycle A C1", "name-collision A Q2", "type-change A T"},
			changes: []string{"create C1", "create C2", "create C3", "delete Q", "create Q2", "replace T", "create U", "create V"},
		},
		"no finding follows from a failed exporter": {
			after:  []string{"A", "Resources: {T: {Type: AWS::SNS::Topic, Properties: {Nope: 1}}}\nOutputs: {O: {Value: !Ref T, Export: {Name: x}}}", "B", imports},
			errors: []string{"invalid-property A T"}, changes: []string{"create T", "create R"},
		},
		"no finding follows from a locked export": {
			before: []string{"A", exports, "B", imports}, after: []string{"A", topic, "B", imports + "Description: new"},
			errors: []string{"export-in-use A "},
		},
		"no finding follows from a refused parameter": {
			after:  []string{"A", fmt.Sprintf(stores, "SecureString", "v"), "B", readsSSM},
			errors: []string{"secure-string A P"}, changes: []string{"create P", "create R"},
		},
		"a ring of stacks, and one that waits for it": {
			after: []string{
				"A", "Resources: {R: {Type: AWS::SNS::Topic, Properties: {DisplayName: !ImportValue z}}}\nOutputs: {O: {Value: a, Export: {Name: x}}}",
				"B", imports + "Outputs: {O: {Value: b, Export: {Name: z}}}", "C", imports,
			},
			errors: []string{"stack-cycle A ", "stack-cycle B "}, changes: []string{"create R", "create R", "create R"},
		},
		"an empty account lacks outside values": {
			after:  []string{"A", imports, "B", readsSSM},
			errors: []string{"export-missing A R", "parameter-missing B "}, changes: []string{"create R", "create R"},
		},
		"what the starting point reads exists": {
			before: []string{"A", imports, "B", readsSSM}, after: []string{"A", imports + "Description: new", "B", readsSSM},
			assumes: "the export x from outside",
		},
		"the starting point may be out of order": {
			before: []string{"B", readsSSM, "A", fmt.Sprintf(stores, "String", "v")}, after: []string{"B", readsSSM, "A", fmt.Sprintf(stores, "String", "v")},
		},
		"a new stored value updates an unchanged reader": {
			before: []string{"A", fmt.Sprintf(stores, "String", "v"), "B", readsSSM}, after: []string{"A", fmt.Sprintf(stores, "String", "w"), "B", readsSSM},
			changes: []string{"update P", "update R"},
		},
		"a nested file changes under the same hash": {
			before: []string{"A", parent, "A/N", "Resources: {Q: " + named + "}"}, after: []string{"A", parent, "A/N", "Resources: {Q2: " + named + "}"},
			errors: []string{"name-collision A Q2"}, changes: []string{"delete Q", "create Q2"},
		},
		"a nested stack goes": {
			before: []string{"A", parent, "A/N", "Resources: {K: {Type: AWS::SNS::Topic, DeletionPolicy: Retain}}"}, after: []string{"A", topic},
			changes: []string{"delete N", "create T", "orphan K"},
		},
		"a nested template from elsewhere": {
			before: []string{"A", parent}, after: []string{"A", parent + "Outputs: {O: {Value: !GetAtt N.Outputs.Url}}"},
			assumes: "not in the assembly",
		},
		"a condition turns false": {
			before:  []string{"A", "Resources: {T: {Type: AWS::SNS::Topic}, Q: {Type: AWS::SQS::Queue}}"},
			after:   []string{"A", "Conditions: {C: !Equals [a, b]}\nResources: {T: {Type: AWS::SNS::Topic}, Q: {Type: AWS::SQS::Queue, Condition: C}}"},
			changes: []string{"delete Q"},
		},
		"a macro": {
			after:   []string{"A", "Transform: Mine\n" + topic + "Outputs: {O: {Value: !Ref Made, Export: {Name: x}}}", "B", imports},
			changes: []string{"create T", "create R"}, assumes: "Mine",
		},
		"an unknown type": {
			after: []string{"A", "Resources: {X: {Type: Acme::Big::Thing, Properties: {A: b}}}"}, changes: []string{"create X"}, assumes: "Acme::Big::Thing",
		},
		"a template that is too large": {
			after:  []string{"A", `{"Resources": {"T": {"Type": "AWS::SNS::Topic", "Metadata": {"a": "` + strings.Repeat("a", 1<<20) + `"}}}}`},
			errors: []string{"limit-exceeded A "}, changes: []string{"create T"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := rehearsalOf(t, c.before, c.after)
			var errors, changes []string
			for _, f := range p.Findings {
				if f.Severity == plan.Error {
					errors = append(errors, f.Rule+" "+f.Stack+" "+f.LogicalID)
				}
			}
			for _, change := range p.Changes {
				changes = append(changes, string(change.Action)+" "+change.LogicalID)
			}
			if !slices.Equal(errors, c.errors) || (p.Verdict == plan.Fails) != (c.errors != nil) {
				t.Errorf("%s with errors %q, want %q\n%+v", p.Verdict, errors, c.errors, p.Findings)
			}
			if !slices.Equal(changes, c.changes) {
				t.Errorf("changes = %q, want %q", changes, c.changes)
			}
			if got := strings.Join(p.Assumptions, "\n"); !strings.Contains(got, c.assumes) {
				t.Errorf("assumptions = %q, want one with %q", got, c.assumes)
			}
		})
	}
}

func TestReplacementHasItsChain(t *testing.T) {
	const network = `Resources:
  Vpc: {Type: AWS::EC2::VPC, Properties: {CidrBlock: 10.0.0.0/%d}}
  Subnet: {Type: AWS::EC2::Subnet, Properties: {VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24}}
  Note: {Type: AWS::SNS::Topic, Properties: {DisplayName: !Sub "in ${Subnet}"}}`
	p := rehearsalOf(t, []string{"A", fmt.Sprintf(network, 16)}, []string{"A", fmt.Sprintf(network, 17)})
	var got []string
	for c := &p.Changes[0]; c != nil; c = c.Causes[0].Follows {
		got = append(got, fmt.Sprint(c.Action, " ", c.LogicalID, ".", c.Causes[0].Property))
	}
	if want := []string{"update Note.DisplayName", "replace Subnet.VpcId", "replace Vpc.CidrBlock"}; !slices.Equal(got, want) {
		t.Errorf("chain = %q, want %q", got, want)
	}
}

func TestErrorsHoldNoSecret(t *testing.T) {
	for name, value := range map[string]string{
		"NoEcho":           "!Ref Word",
		"a part of NoEcho": "!Select [1, !Split ['-', !Ref Word]]",
		"a secret":         "'{{resolve:secretsmanager:mine}}'",
	} {
		t.Run(name, func(t *testing.T) {
			queue := "{Type: AWS::SQS::Queue, DependsOn: S, Properties: {QueueName: " + value + "}}"
			p := rehearsalOf(t, nil, []string{"A", `Parameters: {Word: {Type: String, NoEcho: true, Default: very-hush}}
Resources: {S: {Type: AWS::SecretsManager::Secret, Properties: {Name: mine, SecretString: also-hush}}, A: ` + queue + ", B: " + queue + "}"})
			text, err := json.Marshal(p.Findings)
			if err != nil || !strings.Contains(string(text), "name-collision") || strings.Contains(string(text), "hush") {
				t.Errorf("got %s, %v; want a collision that hides the name", text, err)
			}
		})
	}
}
