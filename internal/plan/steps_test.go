package plan_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/plan"
)

func stepsMust(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stepsStack writes "NAME\nTEMPLATE" from the members of Resources and Outputs.
func stepsStack(name, resources, outputs string) string {
	text := fmt.Sprintf("%s\nResources: {Base: {Type: 'AWS::SNS::Topic'}, %s}\n", name, resources)
	if outputs != "" {
		text += "Outputs: {" + outputs + "}\n"
	}
	return text
}

// stepsApp makes an app in which each stack depends on the one before it.
func stepsApp(t *testing.T, stacks []string) plan.Input {
	app := &assembly.Assembly{Dir: t.TempDir()}
	for i, text := range stacks {
		name, body, _ := strings.Cut(text, "\n")
		file := filepath.Join(app.Dir, name+".yaml")
		var files []assembly.File
		if name, _ = strings.CutSuffix(name, "+"); strings.HasSuffix(file, "+.yaml") {
			body, files = stepsNest(t, file, body)
		}
		stepsMust(t, os.WriteFile(file, []byte(body), 0o600))
		app.Stacks = append(app.Stacks, &assembly.Stack{ID: name, DisplayName: name, Name: name, TemplateFile: file, Files: files, Dependencies: app.Stacks[max(i-1, 0):i]})
	}
	loaded, err := deploy.Load(app.Stacks)
	stepsMust(t, err)
	return plan.Input{App: app, Stacks: loaded}
}

// stepsNest moves a template into a nested stack, for a stack whose name ends in "+".
func stepsNest(t *testing.T, file, body string) (parent string, assets []assembly.File) {
	var asset assembly.File
	asset.ID, asset.Path = fmt.Sprintf("%x.json", sha256.Sum256([]byte(body))), file+".nested.template.json"
	asset.Destinations = map[string]assembly.FileDestination{"here": {BucketName: "assets", ObjectKey: asset.ID}}
	stepsMust(t, os.WriteFile(asset.Path, []byte(body), 0o600))
	return fmt.Sprintf("Resources: {Inner: {Type: 'AWS::CloudFormation::Stack', Metadata: {'aws:asset:path': '%s'}, "+
		"Properties: {TemplateURL: {'Fn::Join': ['', ['https://s3.amazonaws.com', '/assets/%s']]}}}}", filepath.Base(asset.Path), asset.ID), []assembly.File{asset}
}

func stepsPlan(t *testing.T, target *deploy.Target, in plan.Input) *plan.Plan {
	t.Helper()
	snapshot, err := target.Snapshot(t.Context(), in.Stacks)
	stepsMust(t, err)
	start := plan.Empty(target.Defaults())
	stepsMust(t, start.Seed(t.Context(), snapshot))
	p, err := plan.Rehearse(t.Context(), start, in)
	stepsMust(t, err)
	return p
}

func stepsTable(kind string, indexes ...string) string {
	attributes, entries, replica := "{AttributeName: id, AttributeType: S}", "", ""
	for _, index := range indexes {
		name, key, _ := strings.Cut(index, ":")
		attributes += fmt.Sprintf(", {AttributeName: %s, AttributeType: S}", key)
		entries += fmt.Sprintf("{IndexName: %s, KeySchema: [{AttributeName: %s, KeyType: HASH}], Projection: {ProjectionType: ALL}}, ", name, key)
		replica += "{IndexName: " + name + "}, "
	}
	more := ""
	if kind == "GlobalTable" {
		more = ", Replicas: [{Region: us-east-1, GlobalSecondaryIndexes: [" + replica + "]}]"
	}
	return fmt.Sprintf("Table: {Type: 'AWS::DynamoDB::%s', Properties: {BillingMode: PAY_PER_REQUEST, KeySchema: [{AttributeName: id, KeyType: HASH}], "+
		"AttributeDefinitions: [%s], GlobalSecondaryIndexes: [%s]%s}}, ", kind, attributes, entries, more)
}

func TestSteps(t *testing.T) {
	s := stepsStack
	queue := func(id, name string) string {
		return fmt.Sprintf("%s: {Type: 'AWS::SQS::Queue', Properties: {QueueName: %s}}, ", id, name)
	}
	export := func(id, name string) string {
		return fmt.Sprintf("%s: {Value: {Ref: %[1]s}, Export: {Name: %s}}, ", id, name)
	}
	uses := func(id, value string) string {
		return fmt.Sprintf("%s: {Type: 'AWS::SSM::Parameter', Properties: {Type: String, Value: %s}}, ", id, value)
	}
	imports := func(name string) string { return uses("Use", "{'Fn::ImportValue': "+name+"}") }
	rule := func(id string, priority int) string {
		return fmt.Sprintf("%s: {Type: 'AWS::ElasticLoadBalancingV2::ListenerRule', Properties: {ListenerArn: l, Actions: [], Conditions: [], Priority: %d}}, ", id, priority)
	}
	weak := func(stack, output string) string {
		return fmt.Sprintf("{'Fn::GetStackOutput': {StackName: %s, OutputName: %s}}", stack, output)
	}
	route := func(variable string) string {
		return fmt.Sprintf(`Api: {Type: 'AWS::ApiGateway::RestApi', Properties: {Name: api}},
  %[1]s: {Type: 'AWS::ApiGateway::Resource', Properties: {RestApiId: {Ref: Api}, ParentId: {'Fn::GetAtt': [Api, RootResourceId]}, PathPart: '{%[1]s}'}},
  Get%[1]s: {Type: 'AWS::ApiGateway::Method', Properties: {RestApiId: {Ref: Api}, ResourceId: {Ref: %[1]s}, HttpMethod: GET, AuthorizationType: NONE, Integration: {Type: MOCK}}},
  After: {Type: 'AWS::SNS::Topic', DependsOn: [Get%[1]s, Api]}, `, variable)
	}
	transformed := s("X", "", "") + "Transform: AWS::LanguageExtensions\n"
	jobs, work := queue("Q", "jobs"), queue("Q", "work")
	producer, consumer := s("P", jobs, export("Q", "url")), s("C", imports("url"), "")
	computed := "{'Fn::Sub': '${AWS::Region}-url'}"

	for name, c := range map[string]struct {
		before, after []string
		// want names the stack of each step, with a star if its template is temporary.
		want string
	}{
		"export dropped with its resource": {[]string{producer, consumer}, []string{s("P", "", ""), s("C", "", "")}, "P* C P"},
		"export renamed":                   {[]string{producer, consumer}, []string{s("P", jobs, export("Q", "new")), s("C", imports("new"), "")}, "P* C* C P"},
		"strong turns weak": {[]string{producer, consumer}, []string{
			s("P", jobs, "Q: {Value: {Ref: Q}}"), s("C", uses("Use", "{'Fn::GetStackOutput': {StackName: P, OutputName: Q}}"), ""),
		}, "P* C* C P"},
		"value changes": {[]string{producer, consumer, s("Idle", "", "")}, []string{s("P", work, export("Q", "url")), consumer, s("Idle", "", "")}, "C* P C"},
		"value changes under a computed name": {
			[]string{s("P", jobs, export("Q", computed)), s("C", imports(computed), "")},
			[]string{s("P", work, export("Q", computed)), s("C", imports(computed), "")}, "C* P C",
		},
		"renamed and changed": {[]string{producer, consumer}, []string{s("P", work, export("Q", "new")), s("C", imports("new"), "")}, "C* P C"},
		"one export changes and another goes": {
			[]string{s("P", jobs, export("Q", "url")+export("Base", "topic")), consumer, s("D", imports("topic"), "")},
			[]string{s("P", work, export("Q", "url")), consumer, s("D", "", "")}, "C* P* C D P",
		},
		"name moves": {[]string{s("A", "", ""), s("B", jobs, "")}, []string{s("A", jobs, ""), s("B", "", "")}, "B A"},
		"names swap": {[]string{s("A", queue("R", "work"), ""), s("B", jobs, "")}, []string{s("A", jobs, ""), s("B", queue("R", "work"), "")}, "B* A B"},
		"name moves, and its old owner imports it": {
			[]string{s("P", "", ""), s("C", jobs+uses("Use", "{Ref: Q}"), "")}, []string{producer, consumer}, "C* P C",
		},
		"name and export move while imported": {
			[]string{s("A", "", ""), producer, consumer}, []string{s("A", jobs, export("Q", "url")), s("P", "", ""), consumer}, "C* P* A P C",
		},
		"reader comes before writer": {[]string{s("C", "", "")}, []string{consumer, producer}, "P C"},
		"indexes come and go": {
			[]string{s("T", stepsTable("Table", "one:a", "two:b"), "")}, []string{s("T", stepsTable("Table", "six:c", "ten:d"), "")}, "T* T* T* T",
		},
		"index changes its key": {[]string{s("T", stepsTable("Table", "one:a"), "")}, []string{s("T", stepsTable("Table", "one:b"), "")}, "T* T"},
		"indexes of a global table": {
			[]string{s("T", stepsTable("GlobalTable", "one:a"), "")}, []string{s("T", stepsTable("GlobalTable", "one:a", "two:b", "six:c"), "")}, "T* T",
		},
		"indexes and a dropped export": {
			[]string{s("P", jobs+stepsTable("Table", "one:a"), export("Q", "url")), consumer},
			[]string{s("P", stepsTable("Table", "one:a", "two:b", "six:c"), ""), s("C", "", "")}, "P* P* C P",
		},
		"value changes under a nested importer": {
			[]string{producer, s("C+", imports("url"), "")}, []string{s("P", work, export("Q", "url")), s("C+", imports("url")+queue("R", "more"), "")}, "C* P C",
		},
		"indexes in a nested stack": {
			[]string{s("T+", stepsTable("Table", "one:a", "two:b"), "")}, []string{s("T+", stepsTable("Table", "six:c", "ten:d"), "")}, "T* T* T* T",
		},
		"priorities swap": {[]string{s("L", rule("A", 1)+rule("B", 2), "")}, []string{s("L", rule("A", 2)+rule("B", 1), "")}, "L* L"},
		"an unchanged stack with a transform is no step": {
			[]string{transformed, s("L", rule("A", 1), "")}, []string{transformed, s("L", rule("B", 1), "")}, "L* L",
		},
		"priorities swap between stacks": {
			[]string{s("A", rule("A", 1), ""), s("B", rule("B", 2), "")}, []string{s("A", rule("A", 2), ""), s("B", rule("B", 1), "")}, "B* A B",
		},
		"path variable renamed":                   {[]string{s("A", route("id"), "")}, []string{s("A", route("key"), "")}, "A* A"},
		"path variable renamed in a nested stack": {[]string{s("A+", route("id"), "")}, []string{s("A+", route("key"), "")}, "A* A"},
		"an export changes, and a weak reader follows": {
			[]string{producer, consumer, s("W", uses("Use", weak("P", "Q")), "")},
			[]string{s("P", work, export("Q", "url")), consumer, s("W", uses("Use", weak("P", "Q")), "")}, "W* C* P C W",
		},
		"rule renamed": {[]string{s("L+", rule("A", 1), "")}, []string{s("L+", rule("B", 1), "")}, "L* L"},

		"a named queue renamed":    {[]string{s("A", jobs, "")}, []string{s("A", queue("R", "jobs"), "")}, ""},
		"one priority twice":       {[]string{s("L", rule("A", 1), "")}, []string{s("L", rule("A", 1)+rule("B", 1), "")}, ""},
		"importer outside the app": {[]string{producer, consumer}, []string{s("P", jobs, "")}, ""},
		"another error":            {[]string{producer, consumer}, []string{s("P", jobs, ""), s("C", imports("absent"), "")}, ""},
		"retained name": {
			[]string{s("A", "", ""), s("B", "Q: {Type: 'AWS::SQS::Queue', DeletionPolicy: Retain, Properties: {QueueName: jobs}}", "")},
			[]string{s("A", jobs, ""), s("B", "", "")}, "",
		},
		"name still wanted by its owner": {[]string{s("A", "", ""), s("B", jobs, "")}, []string{s("A", jobs, ""), s("B", jobs+queue("R", "more"), "")}, ""},
		"giving up the name would replace data": {
			[]string{s("P", "", ""), s("C", jobs+"Logs: {Type: 'AWS::Logs::LogGroup', Properties: {LogGroupName: {'Fn::GetAtt': [Q, QueueName]}}}", "")},
			[]string{producer, s("C", imports("url")+"Logs: {Type: 'AWS::Logs::LogGroup', Properties: {LogGroupName: jobs}}", "")}, "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			before, after := stepsApp(t, c.before), stepsApp(t, c.after)
			fresh := func() *deploy.Target {
				target := deploy.Local(engine.NewMemory(engine.Options{}), "")
				_, err := target.Deploy(t.Context(), before.Stacks, deploy.Options{})
				stepsMust(t, err)
				return target
			}
			p := stepsPlan(t, fresh(), after)
			var got []string
			for _, step := range p.Steps {
				got = append(got, step.Stack+strings.Repeat("*", min(len(step.Template), 1)))
				if strings.Contains(string(step.Template), "123456789012") {
					t.Errorf("a temporary template holds an evaluated value: %s", step.Template)
				}
			}
			if got := strings.Join(got, " "); got != c.want || p.Verdict != plan.Fails {
				t.Fatalf("verdict %s with steps %q, want fails with %q\n%+v", p.Verdict, got, c.want, p.Findings)
			}
			for done := range p.Steps {
				stepsResume(t, fresh(), after, p.Steps[:done+1])
			}
		})
	}
}

func TestStepsRefreshWeakReaders(t *testing.T) {
	reads := func(stack string) string {
		return "T: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: {'Fn::GetStackOutput': {StackName: " + stack + ", OutputName: O}}}}"
	}
	passesOn := stepsStack("M", "", "O: {Value: {'Fn::GetStackOutput': {StackName: P, OutputName: O}}}")
	for name, c := range map[string]struct {
		readers []string
		want    string
	}{
		"one reader":            {[]string{stepsStack("Idle", "", ""), stepsStack("C", reads("P"), "")}, "C* P C"},
		"a nested reader":       {[]string{stepsStack("C+", reads("P"), "")}, "C* P C"},
		"the reader's reader":   {[]string{passesOn, stepsStack("C", reads("M"), "")}, "M* C* P M C"},
		"it would replace data": {[]string{stepsStack("C", strings.NewReplacer("SNS::Topic", "SQS::Queue", "DisplayName", "QueueName").Replace(reads("P")), "")}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			app := func(value string) plan.Input {
				return stepsApp(t, append([]string{stepsStack("P", "", "O: {Value: "+value+"}")}, c.readers...))
			}
			before, after := app("old"), app("new")
			fresh := func() *deploy.Target {
				target := deploy.Local(engine.NewMemory(engine.Options{}), "")
				_, err := target.Deploy(t.Context(), before.Stacks, deploy.Options{})
				stepsMust(t, err)
				return target
			}
			p := stepsPlan(t, fresh(), after)
			var got []string
			for _, step := range p.Steps {
				got = append(got, step.Stack+strings.Repeat("*", min(len(step.Template), 1)))
			}
			if got := strings.Join(got, " "); got != c.want || p.Verdict != plan.OK || strings.Contains(p.Findings[0].Fix, "--staged") != (c.want != "") {
				t.Fatalf("verdict %s with steps %q, want ok with %q\n%+v", p.Verdict, got, c.want, p.Findings)
			}
			for done := range p.Steps {
				target := fresh()
				stepsResume(t, target, after, p.Steps[:done+1])
				for _, s := range stepsPlan(t, target, after).Before {
					if topic := s.Resources["T"]; topic != nil && topic.Properties["DisplayName"] != "new" {
						t.Errorf("resumed after step %d, the reader has %v, want new", done+1, topic.Properties["DisplayName"])
					}
				}
			}
		})
	}
}

// stepsResume takes some steps, plans again, and checks that this leads to the app.
func stepsResume(t *testing.T, target *deploy.Target, in plan.Input, first []plan.Step) {
	t.Helper()
	take := func(steps []plan.Step) {
		for _, step := range steps {
			_, err := target.DeployStep(t.Context(), in.Stacks, step.Stack, step.Environment, step.Template, deploy.Options{})
			stepsMust(t, err)
		}
	}
	take(first)
	if p := stepsPlan(t, target, in); len(p.Steps) == 0 && p.Verdict == plan.OK {
		_, err := target.Deploy(t.Context(), in.Stacks, deploy.Options{})
		stepsMust(t, err)
	} else {
		take(p.Steps)
	}
	deployed := stepsPlan(t, target, in).Before
	for _, want := range in.Stacks {
		i := slices.IndexFunc(deployed, func(s *plan.Stack) bool { return s.Name == want.Name })
		if i < 0 {
			t.Fatalf("resumed after step %d, %s is not deployed", len(first), want.Name)
		}
		// A deployed template is as its transform left it.
		withoutTransform := cmpopts.IgnoreMapEntries(func(key string, _ any) bool { return key == "Transform" })
		if diff := cmp.Diff(deployed[i].Template.Root, want.Template().Root, withoutTransform); diff != "" {
			t.Errorf("resumed after step %d, %s has another template (-got +want):\n%s", len(first), want.Name, diff)
		}
	}
}
