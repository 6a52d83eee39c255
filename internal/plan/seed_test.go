package plan_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/plan"
)

const (
	seedProducer = `
Parameters:
  BootstrapVersion: {Type: "AWS::SSM::Parameter::Value<String>", Default: /cdk-bootstrap/hnb659fds/version}
Resources:
  Address: {Type: AWS::EC2::EIP}
  Queue: {Type: AWS::SQS::Queue}
Outputs:
  Ip: {Value: !GetAtt Address.AllocationId, Export: {Name: ip}}
  Queue: {Value: !GetAtt Queue.Arn, Export: {Name: queue}}
`
	seedConsumer = `
Parameters:
  Size: {Type: "AWS::SSM::Parameter::Value<String>", Default: /size}
Resources:
  Named: {Type: AWS::SNS::Topic, Properties: {TopicName: !ImportValue ip}}
  Reader: {Type: AWS::SNS::Topic, Properties: {DisplayName: !Sub "${Size}-{{resolve:ssm:/colour}}"}}
`
	// seedExtra goes after "Resources:", and makes the stack's rehearsal run.
	seedExtra = "Resources:\n  Extra: {Type: AWS::SNS::Topic}\n"
)

func seedGrown(body string) string { return strings.Replace(body, "Resources:\n", seedExtra, 1) }

func (w *seedWorld) pair(producer, consumer string) []*assembly.Stack {
	first := w.stack("Producer", producer)
	return []*assembly.Stack{first, w.stack("Consumer", consumer, first)}
}

func newSeedPair(t *testing.T) *seedWorld {
	w := newSeedWorld(t)
	w.put("/size", "String", "large")
	w.put("/colour", "String", "red")
	w.deploy(w.pair(seedProducer, seedConsumer)...)
	return w
}

func TestSeedKeepsWhatAChangeLeavesAlone(t *testing.T) {
	w := newSeedPair(t)
	w.throttled.Store(1)
	w.expectOfBoth(w.pair(seedProducer, seedConsumer))
	grown := w.pair(seedGrown(seedProducer), seedGrown(seedConsumer))
	w.expectOfBoth(grown, "create Extra", "create Extra")

	deployed, err := w.env.DescribeStackResource(engine.DescribeStackResourceInput{StackName: "Producer", LogicalResourceId: "Queue"})
	w.must(err)
	exports, err := w.env.ListExports(engine.ListExportsInput{})
	w.must(err)
	p := w.plan(w.aws, grown...)
	w.expectAssumption(p, "hand-made")
	if got, want := p.After[0].Resources["Queue"].PhysicalID, deployed.StackResourceDetail.PhysicalResourceId; got != want {
		t.Errorf("physical ID = %s, want %s", got, want)
	}
	if got, want := p.After[0].Exports["queue"], exports.Exports[len(exports.Exports)-1].Value; got != want {
		t.Errorf("export = %s, want %s", got, want)
	}
}

func TestSeedTakesARealValueForTheAttributeThatGaveIt(t *testing.T) {
	w := newSeedPair(t)
	deployed, err := w.env.DescribeStacks(engine.DescribeStacksInput{StackName: "Producer"})
	w.must(err)
	value := deployed.Stacks[0].Outputs[0].OutputValue
	w.expectOfBoth(w.pair(strings.Replace(seedProducer, "!GetAtt Address.AllocationId", value, 1), seedGrown(seedConsumer)), "create Extra")
	w.expectOfBoth(w.pair(seedProducer, strings.Replace(seedConsumer, "!ImportValue ip", value, 1)))
}

func TestSeedSeesParameterStore(t *testing.T) {
	w := newSeedPair(t)
	w.put("/size", "String", "small")
	w.expectOfBoth(w.pair(seedProducer, seedConsumer), "update Reader")
	w.expectOfBoth(w.pair(seedProducer, strings.Replace(seedConsumer, "/colour", "/shade", 1)), "update Reader", "parameter-missing Consumer")
	w.put("/shade", "SecureString", "hidden")
	w.expectOfBoth(w.pair(seedProducer, strings.Replace(seedConsumer, "/colour", "/shade", 1)), "update Reader", "secure-string Consumer")
}

func TestSeedHoldsOtherAppsLocksAndValues(t *testing.T) {
	w := newSeedPair(t)
	var outputs strings.Builder
	for i := range 120 { // more than a page
		fmt.Fprintf(&outputs, "  Out%d: {Value: v%[1]d, Export: {Name: a%03[1]d}}\n", i)
	}
	w.deploy(w.stack("Other", "Resources:\n  T: {Type: AWS::SNS::Topic, Properties: {DisplayName: !ImportValue queue}}\nOutputs:\n"+outputs.String()))
	w.expectOfBoth(w.pair(strings.Replace(seedProducer, "Name: queue", "Name: renamed", 1), seedConsumer), "export-in-use Producer")
	w.expectOfBoth(w.pair(seedProducer+"  Taken: {Value: x, Export: {Name: a119}}\n", seedConsumer), "export-duplicate Producer")
	const reader = "  New: {Type: AWS::SNS::Topic, Properties: {TopicName: !ImportValue a119, DisplayName: {'Fn::GetStackOutput': {StackName: Other, OutputName: %s}}}}\n"
	w.expectOfBoth(w.pair(seedProducer, seedConsumer+fmt.Sprintf(reader, "Out7")), "create New")
	w.expectOfBoth(w.pair(seedProducer, seedConsumer+fmt.Sprintf(reader, "Nope")), "create New", "output-missing Consumer")
}

func TestSeedAssumesWhatItMayNotRead(t *testing.T) {
	w := newSeedPair(t)
	for _, action := range seedReadOnly[2:] {
		w.denied.Store(action)
		p := w.plan(w.aws, w.pair(seedGrown(seedProducer), seedGrown(seedConsumer))...)
		if p.Verdict != plan.OK {
			t.Errorf("without %s, the findings are %+v, want no error", action, p.Findings)
		}
		for _, c := range p.Changes {
			if c.LogicalID != "Extra" {
				t.Errorf("without %s, there is a change: %s %s", action, c.Action, c.LogicalID)
			}
		}
		w.expectAssumption(p, action)
	}
}

func TestSeedIsNotMisledByMaskedValues(t *testing.T) {
	const body = `
Parameters:
  Name: {Type: String, NoEcho: true, MinLength: 6}
  Second: {Type: String, NoEcho: true, Default: ""}
Conditions:
  HasSecond: !Not [!Equals [!Ref Second, ""]]
Resources:
  Topic: {Type: AWS::SNS::Topic, Properties: {TopicName: !Ref Name}}
  Second: {Type: AWS::SNS::Topic, Condition: HasSecond}
`
	w := newSeedWorld(t)
	stack := func(body string, given map[string]string) []*assembly.Stack {
		s := w.stack("App", strings.Replace(body, "  Second: {Type: AWS", "  Other: {Type: AWS", 1))
		s.Properties.Parameters = given
		return []*assembly.Stack{s}
	}
	given := map[string]string{"Name": "swordfish"}
	w.deploy(stack(body, given)...)
	w.expectOfBoth(stack(seedGrown(body), given), "create Extra")
	w.expectOfBoth(stack(seedGrown(body), nil), "create Extra")
	w.expectOfBoth(stack(body, map[string]string{"Second": "now"}), "create Other")
}

func TestSeedTrustsTheKeysOfASecretOnAWS(t *testing.T) {
	const secret = "Resources:\n  Secret: {Type: AWS::SecretsManager::Secret, Properties: {Name: api, GenerateSecretString: {}}}\n"
	w := newSeedWorld(t)
	w.deploy(w.stack("App", secret))
	reader := `  Reader: {Type: AWS::SNS::Topic, DependsOn: Secret, Properties: {DisplayName: "{{resolve:secretsmanager:api:SecretString:token}}"}}`
	w.expect("aws", w.plan(w.aws, w.stack("App", secret+reader)), "create Reader")
}

func TestSeedCountsARolledBackStackAsAbsent(t *testing.T) {
	w := newSeedWorld(t)
	w.must(w.env.InjectFault(engine.Fault{StackName: "App", LogicalID: "Extra", Action: engine.ActionCreate, Times: 5}))
	app := w.stack("App", seedExtra)
	if w.tryDeploy(app) == nil {
		t.Fatal("the fault did not strike")
	}
	w.expectOfBoth([]*assembly.Stack{app}, "create Extra")
}

func TestSeedSeesRetainedResourcesLocally(t *testing.T) {
	const kept = "  Kept: {Type: AWS::SQS::Queue, DeletionPolicy: Retain, Properties: {QueueName: jobs}}\n"
	w := newSeedWorld(t)
	w.deploy(w.stack("App", seedExtra+kept))
	w.deploy(w.stack("App", seedExtra))
	w.expect("local", w.plan(w.local, w.stack("App", seedExtra+kept)), "create Kept", "name-collision App")
}

func TestSeedCopiesNoAssets(t *testing.T) {
	w := newSeedWorld(t)
	w.must(w.env.CreateBucket("files"))
	for key, content := range map[string][]byte{"code.zip": make([]byte, 900_000), "part.yaml": []byte("DisplayName: included")} {
		_, err := w.env.PutObject(engine.PutObjectInput{Bucket: "files", Key: key, Body: bytes.NewReader(content)})
		w.must(err)
	}
	snapshot, err := w.local.Snapshot(t.Context(), nil)
	w.must(err)
	if size := len(snapshot.State); size > 10_000 {
		t.Errorf("the copy has %d bytes, want none of the asset's", size)
	}
	p := w.plan(w.local, w.stack("App", "Resources:\n  T: {Type: AWS::SNS::Topic, Properties: {'Fn::Transform': {Name: 'AWS::Include', Parameters: {Location: 's3://files/part.yaml'}}}}\n"))
	if got := p.After[0].Resources["T"].Properties["DisplayName"]; got != "included" {
		t.Errorf("DisplayName = %v, want that of the included file", got)
	}
}

func (w *seedWorld) nest(s *assembly.Stack, key, child string) {
	file := assembly.File{ID: key, Location: assembly.Location{Path: w.file("child.nested.template.json", child)}}
	file.Destinations = map[string]assembly.FileDestination{"here": {BucketName: "cdk-hnb659fds-assets-${AWS::AccountId}-${AWS::Region}", ObjectKey: key}}
	s.Files = append(s.Files, file)
}

// seedApp makes up stacks whose topics are named after values of every kind, so
// that a value which is seeded wrongly replaces one.
func (w *seedWorld) seedApp(seed uint64, grow func(string) string) []*assembly.Stack {
	random := rand.New(rand.NewPCG(seed, 1))
	var stacks []*assembly.Stack
	shared := []string{`"{{resolve:ssm:/colour}}"`, `"{{resolve:ssm:/colour:1}}"`}
	for i := range 2 + random.IntN(2) {
		name := fmt.Sprintf("App%dStack%d", seed, i)
		values := append([]string{"!Ref Hidden", "!Ref Stored", "!Ref Image", "!GetAtt Address.AllocationId", "!GetAtt Queue.QueueName", "!GetAtt Made.Anything"}, shared...)
		pick := func() string { return values[random.IntN(len(values))] }
		child := grow(fmt.Sprintf(`
Parameters: {Given: {Type: String, NoEcho: %t}}
Resources:
  Address: {Type: AWS::EC2::EIP}
  Inner: {Type: AWS::SNS::Topic, Properties: {TopicName: !Sub "%s-inner-${Given}-{{resolve:ssm:/inner}}"}}
Outputs: {Out: {Value: !GetAtt Address.AllocationId}}
`, random.IntN(2) == 0, name))
		key := fmt.Sprintf("%x.json", sha256.Sum256([]byte(child)))
		body := fmt.Sprintf(`
Parameters:
  Hidden: {Type: String, NoEcho: true}
  Stored: {Type: "AWS::SSM::Parameter::Value<String>", Default: /colour}
  Image: {Type: "AWS::SSM::Parameter::Value<String>", Default: /aws/service/ami-amazon-linux-latest/al2023}
Resources:
  Address: {Type: AWS::EC2::EIP}
  Queue: {Type: AWS::SQS::Queue}
  Made: {Type: Custom::Thing, Properties: {ServiceToken: "arn:aws:lambda:us-east-1:123456789012:function:f"}}
  Written: {Type: AWS::SSM::Parameter, Properties: {Name: /%s, Type: String, Value: !GetAtt Address.AllocationId}}
  Child:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: "https://s3.amazonaws.com/cdk-hnb659fds-assets-123456789012-us-east-1/%s", Parameters: {Given: %s}}
`, name, key, pick())
		values = append(values, "!GetAtt Child.Outputs.Out")
		for j := range 6 {
			body += fmt.Sprintf("  Topic%d: {Type: AWS::SNS::Topic, Properties: {TopicName: !Join [-, [%s-%[1]d, %[3]s]]}}\n", j, name, pick())
		}
		body += fmt.Sprintf("Outputs:\n  Strong: {Value: !Join [-, [x, %s]], Export: {Name: %s}}\n  Weak: {Value: %s}\n", pick(), name, pick())
		shared = append(shared, "!ImportValue "+name, "{'Fn::GetStackOutput': {StackName: "+name+", OutputName: Weak}}", `"{{resolve:ssm:/`+name+`}}"`)
		s := w.stack(name, grow(body), stacks...)
		s.Properties.Parameters, s.Properties.Tags = map[string]string{"Hidden": "swordfish"}, map[string]string{"team": name}
		w.nest(s, key, child)
		stacks = append(stacks, s)
	}
	return stacks
}

func TestSeededPlanOfAnUnchangedAppIsEmpty(t *testing.T) {
	w := newSeedWorld(t)
	w.put("/colour", "String", "red")
	w.put("/colour", "String", "green")
	w.put("/inner", "String", "deep")
	for seed := range uint64(8) {
		app := w.seedApp(seed, func(body string) string { return body })
		w.deploy(app...)
		w.expectOfBoth(app)
		// A new resource in every template has all the others evaluated again.
		var want []string
		for range app {
			want = append(want, "create Extra", "create Extra", "update Child")
		}
		w.expectOfBoth(w.seedApp(seed, seedGrown), want...)
	}
}

// BenchmarkSeed copies a local state of 9,000 resources and 100 MB of assets.
func BenchmarkSeed(b *testing.B) {
	w := newSeedWorld(b)
	var app []*assembly.Stack
	for i := range 25 {
		var body strings.Builder
		for j := range 360 {
			fmt.Fprintf(&body, "  Q%d: {Type: AWS::SQS::Queue, Properties: {VisibilityTimeout: %[1]d}}\n", j)
		}
		app = append(app, w.stack(fmt.Sprint("Stack", i), "Resources:\n"+body.String()))
	}
	w.deploy(app...)
	w.must(w.env.CreateBucket("files"))
	_, err := w.env.PutObject(engine.PutObjectInput{Bucket: "files", Key: "code.zip", Body: bytes.NewReader(make([]byte, 100<<20))})
	w.must(err)
	stacks := w.load(app)
	for b.Loop() {
		snapshot, err := w.local.Snapshot(b.Context(), stacks)
		w.must(err)
		w.must(plan.Empty(w.local.Defaults()).Seed(b.Context(), snapshot))
	}
}

// The local engine runs no macro, so these stacks are written as AWS would show them.
func TestSeedCarriesWhatTheEngineCannotRun(t *testing.T) {
	const (
		outputs   = "Outputs:\n  Role: {Value: !Ref FnRole, Export: {Name: role}}\n"
		original  = "Transform: AWS::Serverless-2016-10-31\nResources:\n  Fn: {Type: AWS::Serverless::Function}\n" + outputs
		processed = "Resources:\n  Fn: {Type: AWS::Lambda::Function}\n  FnRole: {Type: AWS::IAM::Role}\n" + outputs
	)
	w := newSeedWorld(t)
	for name, c := range map[string]struct{ deployed, processed, wanted string }{
		"macro":     {original, processed, seedGrown(original)},
		"malformed": {"{not a template", "", seedGrown(processed)},
	} {
		seen := &engine.SurveyedStack{
			Stack: engine.Stack{
				StackId: "arn:aws:cloudformation:us-east-1:123456789012:stack/App/1", StackName: "App", StackStatus: engine.CreateComplete,
				Outputs: []engine.Output{{OutputKey: "Role", OutputValue: "real", ExportName: "role"}},
			},
			Template: c.deployed, Processed: c.processed, Wanted: c.wanted,
			Resources: map[string]engine.SurveyedResource{"Fn": {Type: "AWS::Lambda::Function", PhysicalID: "fn"}, "FnRole": {Type: "AWS::IAM::Role", PhysicalID: "real"}},
		}
		start := plan.Empty(w.aws.Defaults())
		w.must(start.Seed(t.Context(), deploy.Snapshot{Surveys: []*engine.Survey{{
			Account: "123456789012", Region: "us-east-1", Stacks: []*engine.SurveyedStack{seen}, Importers: map[string][]string{"role": {"Other"}},
		}}}))
		p, err := plan.Rehearse(t.Context(), start, plan.Input{Stacks: w.load([]*assembly.Stack{w.stack("App", c.wanted)})})
		w.must(err)
		w.expect(name, p, "create Extra")
	}
}
