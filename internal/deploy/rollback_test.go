package deploy_test

import (
	"errors"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestWaysOutReachIntoNestedStacks(t *testing.T) {
	f := newFixture(t, engine.Options{})
	version := func(delay string) *assembly.Stack {
		s := f.stack("A", `Resources:
  Child: {Type: "AWS::CloudFormation::Stack", Properties: {TemplateURL: "https://s3.amazonaws.com/`+assetBucket+`/`+delay+`"}}
  Last: {Type: "AWS::SQS::Queue", DependsOn: Child, Properties: {DelaySeconds: `+delay+`}}`)
		s.Files = []assembly.File{asset(delay, f.write(delay, `Resources: {Q: {Type: "AWS::SQS::Queue", Properties: {DelaySeconds: `+delay+`}}}`), "file")}
		return s
	}
	find := func(pattern string) []*deploy.Deployed {
		stacks, err := f.target.List(t.Context(), deploy.Query{Patterns: []string{pattern}, Nested: true})
		must(t, err)
		return stacks
	}
	wantRemedy := func(err error, args ...string) {
		t.Helper()
		advice, ok := errors.AsType[*deploy.Advice](err)
		if !ok || len(advice.Remedies) != 2 {
			t.Fatalf("error = %v, want one with two remedies", err)
		}
		equal(t, "command", advice.Remedies[1].Args, args)
	}
	f.deploy(deploy.Created, version("1"))
	child := find("A-Child*")[0].Name
	must(t, f.env.InjectFault(engine.Fault{StackName: "A", LogicalID: "Last", Action: engine.ActionUpdate}))
	must(t, f.env.InjectFault(engine.Fault{StackName: child, LogicalID: "Q", Action: engine.ActionUpdate, After: 1}))
	_, err := f.try(version("2"))
	wantRemedy(err, "rollback", "A", "--skip", "Child/Q")
	stacks := find("A")
	must(t, stacks[0].Skip(t.Context(), []string{"Child/Q"}))
	_, err = f.target.Rollback(t.Context(), stacks, f.opts)
	must(t, err)
	equal(t, "stacks", f.deployed(), []string{"A UPDATE_ROLLBACK_COMPLETE"})

	must(t, f.env.InjectFault(engine.Fault{StackName: child, LogicalID: "Q", Action: engine.ActionDelete}))
	_, err = f.target.Destroy(t.Context(), find("A"), f.opts)
	wantRemedy(err, "destroy", "A", "--retain", "Child/Q")
	stacks = find("A")
	must(t, stacks[0].Retain(t.Context(), []string{"Child/Q"}))
	_, err = f.target.Destroy(t.Context(), stacks, f.opts)
	must(t, err)
	equal(t, "stacks", f.deployed(), nil)
}
