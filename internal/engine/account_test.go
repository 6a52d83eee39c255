package engine_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// An account drives an engine for a test, and ends the test on an error that was not asked for.
// A method that is given no stack works on S.
type account struct {
	*engine.Environment
	t      *testing.T
	engine *engine.Engine
}

func newAccount(t *testing.T, options engine.Options) *account {
	t.Helper()
	e := engine.NewMemory(options)
	a := &account{e.Environment("111111111111", "us-east-1"), t, e}
	t.Cleanup(func() { a.check(e.Close()) })
	return a
}

// rules are tests by name, each of which gets an empty account.
type rules map[string]func(a *account)

func (r rules) run(t *testing.T) {
	t.Helper()
	for name, rule := range r {
		t.Run(name, func(t *testing.T) { rule(newAccount(t, engine.Options{})) })
	}
}

// pace makes an engine step once a second, for tests under synctest.
var pace = engine.Options{Pace: time.Second}

func (a *account) tickUntil(stack string, status engine.Status) {
	a.t.Helper()
	for range 1000 {
		if a.stack(stack).StackStatus == status {
			return
		}
		time.Sleep(pace.Pace / 2)
	}
	a.t.Fatalf("%s is %s, and never was %s", stack, a.stack(stack).StackStatus, status)
}

func (a *account) in(id, region string) *account {
	return &account{a.engine.Environment(id, region), a.t, a.engine}
}

// yaml joins lines into a template: an indented line belongs to the section before it, which at first is Resources.
func yaml(lines ...string) string { return "Resources:\n" + strings.Join(lines, "\n") + "\n" }

func resource(id, typeName, properties string, attributes ...string) string {
	return "  " + id + ": {" + strings.Join(append([]string{"Type: '" + typeName + "'", "Properties: {" + properties + "}"}, attributes...), ", ") + "}"
}

func topic(id, properties string, attributes ...string) string {
	return resource(id, "AWS::SNS::Topic", properties, attributes...)
}

// broken fails to be created or updated.
func broken(id string, attributes ...string) string { return topic(id, "Nonsense: 1", attributes...) }

func valueOfP(value string) engine.Parameter {
	return engine.Parameter{ParameterKey: "P", ParameterValue: &value}
}

func errorOf[T any](_ T, err error) error { return err }

func (a *account) check(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *account) refused(err error, want string) {
	a.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		a.t.Fatalf("error = %v, want one with %q", err, want)
	}
}

func (a *account) equal(got, want any) {
	a.t.Helper()
	if diff := cmp.Diff(got, want, cmpopts.EquateEmpty()); diff != "" {
		a.t.Fatalf("-got +want:\n%s", diff)
	}
}

func (a *account) contains(got, want string) {
	a.t.Helper()
	if !strings.Contains(got, want) {
		a.t.Fatalf("got %q, want %q in it", got, want)
	}
}

var capabilities = []string{"CAPABILITY_NAMED_IAM", "CAPABILITY_AUTO_EXPAND"}

func (a *account) tryCreate(stack, body string, parameters ...engine.Parameter) error {
	return errorOf(a.CreateStack(engine.CreateStackInput{StackName: stack, TemplateBody: body, Parameters: parameters, Capabilities: capabilities}))
}

func (a *account) tryUpdate(stack, body string, parameters ...engine.Parameter) error {
	return errorOf(a.UpdateStack(engine.UpdateStackInput{StackName: stack, TemplateBody: body, Parameters: parameters, Capabilities: capabilities}))
}

func (a *account) create(stack, body string, parameters ...engine.Parameter) {
	a.t.Helper()
	a.check(a.tryCreate(stack, body, parameters...))
	a.is(stack, engine.CreateComplete)
}

func (a *account) update(stack, body string, parameters ...engine.Parameter) {
	a.t.Helper()
	a.check(a.tryUpdate(stack, body, parameters...))
	a.is(stack, engine.UpdateComplete)
}

func (a *account) createRollsBack(stack, body, reason string) {
	a.t.Helper()
	a.check(a.tryCreate(stack, body))
	a.is(stack, engine.RollbackComplete)
	a.contains(a.reasons(stack), reason)
}

func (a *account) updateRollsBack(body, reason string) {
	a.t.Helper()
	a.check(a.tryUpdate("S", body))
	a.is("S", engine.UpdateRollbackComplete)
	a.contains(a.reasons("S"), reason)
}

// destroy returns the ID of the stack.
func (a *account) destroy(stack string, retain ...string) string {
	a.t.Helper()
	id := a.stack(stack).StackId
	a.check(errorOf(a.DeleteStack(engine.DeleteStackInput{StackName: stack, RetainResources: retain})))
	return id
}

func (a *account) fail(id string, action engine.Action, after int) {
	a.t.Helper()
	a.check(a.InjectFault(engine.Fault{StackName: "S", LogicalID: id, Action: action, After: after}))
}

func (a *account) stack(name string) engine.Stack {
	a.t.Helper()
	out, err := a.DescribeStacks(engine.DescribeStacksInput{StackName: name})
	a.check(err)
	return out.Stacks[0]
}

func (a *account) is(stack string, want engine.Status) {
	a.t.Helper()
	if s := a.stack(stack); s.StackStatus != want {
		a.t.Fatalf("%s is %s, want %s; failures: %v", stack, s.StackStatus, want, s.Failures)
	}
}

// events returns those of the stack's latest operation, oldest first.
func (a *account) events(stack string) []engine.StackEvent {
	a.t.Helper()
	out, err := a.DescribeStackEvents(engine.DescribeStackEventsInput{StackName: stack})
	a.check(err)
	latest := out.StackEvents[0].OperationId
	slices.Reverse(out.StackEvents)
	return slices.DeleteFunc(out.StackEvents, func(e engine.StackEvent) bool { return e.OperationId != latest })
}

func (a *account) reasons(stack string) string {
	var reasons []string
	for _, e := range a.events(stack) {
		reasons = append(reasons, e.ResourceStatusReason)
	}
	return strings.Join(reasons, "\n")
}

// history gives the statuses of a logical ID, or of the stack by its name, with repeats merged.
func (a *account) history(stack, id string) string {
	var statuses []string
	for _, e := range a.events(stack) {
		if e.LogicalResourceId == id {
			statuses = append(statuses, string(e.ResourceStatus))
		}
	}
	return strings.Join(slices.Compact(statuses), " ")
}

// reached gives the resources that reached a status, in order.
func (a *account) reached(stack string, status engine.Status) string {
	var ids []string
	for _, e := range a.events(stack) {
		if e.ResourceStatus == status && e.PhysicalResourceId != e.StackId {
			ids = append(ids, e.LogicalResourceId)
		}
	}
	return strings.Join(ids, " ")
}

func (a *account) member(stack, id string) engine.StackResourceDetail {
	a.t.Helper()
	out, err := a.DescribeStackResource(engine.DescribeStackResourceInput{StackName: stack, LogicalResourceId: id})
	a.check(err)
	return out.StackResourceDetail
}

func (a *account) resources() []engine.Resource {
	a.t.Helper()
	all, err := a.Resources()
	a.check(err)
	return all
}

// orphans gives the logical IDs that the resources with no stack last had.
func (a *account) orphans() string {
	var ids []string
	for _, r := range a.resources() {
		if r.StackID == "" {
			ids = append(ids, r.LogicalID)
		}
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func (a *account) property(stack, id, name string) any {
	a.t.Helper()
	m := a.member(stack, id)
	for _, r := range a.resources() {
		if r.PhysicalID == m.PhysicalResourceId && r.Type == m.ResourceType {
			return r.Properties[name]
		}
	}
	a.t.Fatalf("%s of %s does not exist", id, stack)
	return nil
}

func (a *account) propose(in engine.CreateChangeSetInput) engine.DescribeChangeSetOutput {
	a.t.Helper()
	if in.ChangeSetName == "" {
		in.ChangeSetName = "change"
	}
	out, err := a.CreateChangeSet(in)
	a.check(err)
	return a.changeSet(out.Id, false)
}

func (a *account) proposeCreate(stack, body string) engine.DescribeChangeSetOutput {
	a.t.Helper()
	return a.propose(engine.CreateChangeSetInput{StackName: stack, TemplateBody: body, ChangeSetType: "CREATE"})
}

func (a *account) proposeUpdate(body string) engine.DescribeChangeSetOutput {
	a.t.Helper()
	return a.propose(engine.CreateChangeSetInput{StackName: "S", TemplateBody: body})
}

func (a *account) changeSet(id string, withValues bool) engine.DescribeChangeSetOutput {
	a.t.Helper()
	out, err := a.DescribeChangeSet(engine.DescribeChangeSetInput{ChangeSetName: id, IncludePropertyValues: withValues})
	a.check(err)
	return out
}

func (a *account) execute(c engine.DescribeChangeSetOutput) {
	a.t.Helper()
	a.check(errorOf(a.ExecuteChangeSet(engine.ExecuteChangeSetInput{ChangeSetName: c.ChangeSetId})))
}

// summary gives each change as "ID Action Replacement Scope".
func summary(c engine.DescribeChangeSetOutput) []string {
	var lines []string
	for _, change := range c.Changes {
		r := change.ResourceChange
		lines = append(lines, strings.TrimSpace(strings.Join(append([]string{r.LogicalResourceId, r.Action, r.Replacement}, r.Scope...), " ")))
	}
	return lines
}

// upload stores a text in the account's S3, and returns its URL.
func (a *account) upload(key, text string) string {
	a.t.Helper()
	a.check(a.CreateBucket("files"))
	a.check(errorOf(a.PutObject(engine.PutObjectInput{Bucket: "files", Key: key, Body: strings.NewReader(text)})))
	return "https://files.s3.amazonaws.com/" + key
}

func (a *account) putKey(kind, value string) {
	a.t.Helper()
	a.check(errorOf(a.PutParameter(engine.PutParameterInput{Name: "key", Type: kind, Value: value, Overwrite: true})))
}

func (a *account) get(name string) string {
	a.t.Helper()
	out, err := a.GetParameter(engine.GetParameterInput{Name: name})
	a.check(err)
	return out.Parameter.Value
}
