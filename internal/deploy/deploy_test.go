package deploy_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestWhatMakesAChange(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*fixture, *assembly.Stack)
		want deploy.Outcome
	}{
		"nothing":     {func(*fixture, *assembly.Stack) {}, deploy.Unchanged},
		"forcing":     {func(f *fixture, _ *assembly.Stack) { f.opts.Force = true }, deploy.Unchanged},
		"a comment":   {func(f *fixture, _ *assembly.Stack) { f.write("A.yaml", topic+"# note") }, deploy.Unchanged},
		"a resource":  {func(f *fixture, _ *assembly.Stack) { f.write("A.yaml", topic+"  Q: {Type: AWS::SQS::Queue}") }, deploy.Updated},
		"a tag":       {func(_ *fixture, s *assembly.Stack) { s.Properties.Tags["team"] = "b" }, deploy.Updated},
		"no more tag": {func(_ *fixture, s *assembly.Stack) { s.Properties.Tags = nil }, deploy.Updated},
		"protection":  {func(_ *fixture, s *assembly.Stack) { s.Properties.TerminationProtection = new(true) }, deploy.Updated},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, engine.Options{})
			s := f.stack("A", topic)
			s.Properties.Tags = map[string]string{"team": "a"}
			f.deploy(deploy.Created, s)
			c.edit(f, s)
			f.deploy(c.want, s)
			f.deploy(deploy.Unchanged, s)
		})
	}
}

func writer(value string) string {
	return "Resources:\n  P: {Type: AWS::SSM::Parameter, Properties: {Name: /shared, Type: String, Value: " + value + "}}\n"
}

const reader = `
Parameters:
  Shared: {Type: AWS::SSM::Parameter::Value<String>, Default: /shared}
Outputs:
  Seen: {Value: !Ref Shared}
` + topic

func TestReaderOfParameterStoreFollowsItsWriter(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.deploy(deploy.Created, f.stack("W", writer("one")), f.stack("R", reader))
	results := f.deploy(deploy.Updated, f.stack("W", writer("two")), f.stack("R", reader))
	equal(t, "output", results[1].Outputs["Seen"], "two")
}

// failing makes its stack fail at the resource Bad, whose name is taken.
const failing = `
Resources:
  First: {Type: AWS::SQS::Queue, Properties: {QueueName: jobs}}
  Bad:
    Type: AWS::SQS::Queue
    DependsOn: First
    Properties: {QueueName: jobs}
`

func constructs(paths map[string]string) assembly.Metadata {
	m := assembly.Metadata{}
	for path, id := range paths {
		m[path] = []assembly.MetadataEntry{{Type: assembly.MetadataLogicalID, Data: id}}
	}
	return m
}

func failureOf(t *testing.T, err error) *deploy.Failure {
	t.Helper()
	failure, ok := errors.AsType[*deploy.Failure](err)
	if !ok {
		t.Fatalf("error = %v, want a *Failure", err)
	}
	return failure
}

func TestFailedCreationStopsDependentsAndIsReplaced(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.opts.Progress = nil
	a := f.stack("A", failing)
	a.Metadata = constructs(map[string]string{"/A/Jobs/Resource": "Bad"})
	b := f.stack("B", topic, a)
	results, err := f.try(a, b)
	wantError(t, err, "already exists")
	equal(t, "construct", failureOf(t, err).ConstructPath, "A/Jobs/Resource")
	equal(t, "outcome of B", results[1].Outcome, deploy.Skipped)
	equal(t, "stacks", f.deployed(), []string{"A ROLLBACK_COMPLETE"})

	f.write("A.yaml", topic)
	f.deploy(deploy.Created, a, b)
}

func TestFailureInANestedStack(t *testing.T) {
	f := newFixture(t, engine.Options{})
	s := f.stack("A", `
Resources:
  Inner:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: "https://s3.us-east-1.amazonaws.com/`+assetBucket+`/inner.json"}
`)
	s.Files = []assembly.File{asset("inner.json", f.write("inner.nested.template.json", failing), "")}
	s.Metadata = constructs(map[string]string{
		"/A/Inner.NestedStack/Inner.NestedStackResource": "Inner", "/A/Inner/Jobs": "Bad", "/A/Another/Jobs": "Bad",
	})
	_, err := f.try(s)
	equal(t, "resource", failureOf(t, err).LogicalIDs, []string{"Inner", "Bad"})
	equal(t, "construct", failureOf(t, err).ConstructPath, "A/Inner/Jobs")
}

const (
	exporter = topic + "Outputs:\n  Arn: {Value: !Ref Topic, Export: {Name: arn}}\n"
	importer = topic + "Outputs:\n  Arn: {Value: !ImportValue arn}\n"
)

func TestFailureWithNoFailedResource(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.deploy(deploy.Created, f.stack("E", exporter), f.stack("I", importer))
	_, err := f.try(f.stack("E", topic))
	wantError(t, err, "in use by I")
	equal(t, "status", failureOf(t, err).Status, "UPDATE_ROLLBACK_COMPLETE")
}

func topics(n int) string {
	var b strings.Builder
	b.WriteString("Resources:\n")
	for i := range n {
		fmt.Fprintf(&b, "  T%d: {Type: AWS::SNS::Topic}\n", i)
	}
	return b.String()
}

func TestSlowStacksRunSideBySideAndEachEventComesOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, engine.Options{Pace: 20 * time.Millisecond})
		f.deploy(deploy.Created, f.stack("A", topics(150)), f.stack("B", topics(150)))
		complete, started := 0, 0
		for _, event := range f.events {
			switch e := event.(type) {
			case deploy.StackStarted:
				started++
				equal(t, "changes", e.Changes, 150)
			case deploy.StackFinished:
				equal(t, "stacks started when one finished", started, 2)
			case deploy.ResourceChanged:
				if e.Status == "CREATE_COMPLETE" {
					complete++
				}
			}
		}
		equal(t, "resources completed", complete, 300)

		f.deploy(deploy.Updated, f.stack("A", topics(151)))
		for _, e := range eventsOf[deploy.ResourceChanged](f) {
			equal(t, "resource in the update", e.LogicalID, "T150")
		}
	})
}

func TestNoPauseWhenTheFirstPollIsFinal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, engine.Options{})
		start := time.Now() // This clock only moves during a pause.
		f.deploy(deploy.Created, f.stack("A", topics(1)))
		f.deploy(deploy.Updated, f.stack("A", topics(2)))
		f.deploy(deploy.Updated, f.stack("A", topics(3)))
		equal(t, "time asleep", time.Since(start), 0)
	})
}

func TestInterruptedDeploymentIsAwaitedByTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, engine.Options{Pace: time.Second})
		s := f.stack("A", topics(3))
		stacks, err := deploy.Load([]*assembly.Stack{s})
		must(t, err)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		_, err = f.target.Deploy(ctx, stacks, deploy.Options{Progress: func(e deploy.Event) {
			if _, ok := e.(deploy.ResourceChanged); ok {
				cancel()
			}
		}})
		wantError(t, err, "was not stopped: the stack is still CREATE_IN_PROGRESS")
		wantError(t, err, "\n  CREATE_IN_PROGRESS  T0  AWS::SNS::Topic")
		f.deploy(deploy.Unchanged, s)
		equal(t, "action", eventsOf[deploy.StackStarted](f)[0].Action, deploy.Wait)
	})
}

func TestEachEnvironmentAndQualifierIsBootstrappedOnce(t *testing.T) {
	f := newFixture(t, engine.Options{})
	a, b, far, other := f.stack("A", topic), f.stack("B", topic), f.stack("Far", topic), f.stack("Other", topic)
	far.Environment = assembly.Environment{Account: "222222222222", Region: "cn-north-1"}
	other.Properties.BootstrapStackVersionSSMParameter = "/cdk-bootstrap/team/version"
	f.deploy(deploy.Created, a, b, far, other)
	equal(t, "bootstraps", len(eventsOf[deploy.Bootstrapped](f)), 3)
	_, err := f.env.HeadBucket("cdk-team-assets-123456789012-us-east-1")
	must(t, err)
	equal(t, "visible stacks", len(f.deployed()), 4)
}

func (f *fixture) destroy(patterns ...string) error {
	stacks, err := f.target.List(f.Context(), deploy.Query{Patterns: patterns})
	must(f.T, err)
	_, err = f.target.Destroy(f.Context(), stacks, f.opts)
	return err
}

func TestDestroyTakesImportersFirst(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.deploy(deploy.Created, f.stack("I", topic))
	f.deploy(deploy.Created, f.stack("E", exporter))
	f.deploy(deploy.Updated, f.stack("I", importer))
	wantError(t, f.destroy("E"), "in use by I")
	must(t, f.destroy("*"))
	equal(t, "stacks", f.deployed(), nil)
}

func TestDestroyDeletesNothingIfOneStackIsProtected(t *testing.T) {
	f := newFixture(t, engine.Options{})
	kept := f.stack("Kept", topic)
	kept.Properties.TerminationProtection = new(true)
	f.deploy(deploy.Created, kept, f.stack("Other", topic))
	wantError(t, f.destroy("*"), "Kept has termination protection")
	equal(t, "stacks", len(f.deployed()), 2)
}

func TestBootstrapStackComesBack(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.deploy(deploy.Created, f.stack("A", topic))
	must(t, f.destroy("CDKToolkit"))
	f.deploy(deploy.Created, f.stack("B", topic))
}
