package plan_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/plan"
)

func TestHandoversKeepTheRehearsedOrder(t *testing.T) {
	const (
		queue  = "Q: {Type: 'AWS::SQS::Queue', Properties: {QueueName: jobs}}"
		record = "R: {Type: 'AWS::Route53::RecordSet', Properties: {HostedZoneId: Z1, Name: a.example.com, Type: A}}"
		export = "O: {Value: v, Export: {Name: x}}"
		reader = "R: {Type: 'AWS::SNS::Topic', Properties: {DisplayName: !ImportValue x}}"
	)
	s := stepsStack
	for name, c := range map[string][2][]string{
		"name":   {{s("A", queue, ""), s("B", "", "")}, {s("A", "", ""), s("B", queue, "")}},
		"record": {{s("A", record, ""), s("B", "", "")}, {s("A", "", ""), s("B", record, "")}},
		"export": {{s("A", "", export), s("B", "", "")}, {s("A", "", ""), s("B", "", export)}},
		"lock":   {{s("B", "", export), s("A", reader, "")}, {s("A", "", ""), s("B", "", "")}},
	} {
		t.Run(name, func(t *testing.T) {
			target, after := deploy.Local(engine.NewMemory(engine.Options{}), ""), stepsApp(t, c[1])
			_, err := target.Deploy(t.Context(), stepsApp(t, c[0]).Stacks, deploy.Options{})
			stepsMust(t, err)
			after.Stacks[1].Dependencies = nil
			stepsPlan(t, target, after).KeepOrder(after)

			var lock sync.Mutex
			var order []string
			_, err = target.Deploy(t.Context(), after.Stacks, deploy.Options{Concurrency: 2, Progress: func(e deploy.Event) {
				lock.Lock()
				defer lock.Unlock()
				switch e := e.(type) {
				case deploy.StackStarted:
					order = append(order, "start "+e.Stack)
				case deploy.StackFinished:
					order = append(order, "end "+e.Stack)
				}
			}})
			stepsMust(t, err)
			if want := []string{"start A", "end A", "start B", "end B"}; !slices.Equal(order, want) {
				t.Errorf("order = %q, want %q", order, want)
			}
		})
	}
}

func TestFailingPlanShowsWhatImportersGet(t *testing.T) {
	app := func(name string) []string {
		return []string{
			"P", "Resources: {Q: {Type: AWS::SQS::Queue, Properties: {QueueName: " + name + "}}}\nOutputs: {O: {Value: !GetAtt Q.QueueName, Export: {Name: x}}}",
			"C", "Resources: {Files: {Type: AWS::S3::Bucket, Properties: {BucketName: !ImportValue x}}}",
		}
	}
	p := rehearsalOf(t, app("jobs"), app("work"))
	if !slices.ContainsFunc(p.Changes, func(c plan.Change) bool { return c.LogicalID == "Files" && c.Action == plan.Replace }) {
		t.Errorf("changes = %+v, want the importer's bucket replaced", p.Changes)
	}
	if !slices.ContainsFunc(p.Findings, func(f plan.Finding) bool { return f.Rule == "data-loss" && f.LogicalID == "Files" }) {
		t.Errorf("findings = %+v, want the loss of the importer's data", p.Findings)
	}
}
