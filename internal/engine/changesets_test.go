package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestChangeSets(t *testing.T) {
	chain := func(first string) string {
		return yaml(topic("A", first), topic("B", "DisplayName: !GetAtt A.TopicName"), topic("C", "DisplayName: !GetAtt B.TopicName"),
			topic("D", "DisplayName: !Ref A"), topic("E", "", "DependsOn: A"))
	}
	rules{
		"only Modify has a scope and a replacement": func(a *account) {
			a.create("S", yaml(topic("A", ""), topic("B", "")))
			a.equal(summary(a.proposeUpdate(yaml(topic("B", "", "Metadata: {a: b}"), topic("C", "")))), []string{"A Remove", "B Modify False Metadata", "C Add"})
		},
		"GetAtt spreads a change, except in the view with values": func(a *account) {
			a.create("S", chain(""))
			c := a.proposeUpdate(chain("DisplayName: x"))
			a.equal(summary(c), []string{"A Modify False Properties", "B Modify False Properties", "C Modify False Properties"})
			a.equal(c.Changes[2].ResourceChange.Details[0].Evaluation, "Dynamic")
			a.equal(summary(a.changeSet(c.ChangeSetId, true)), []string{"A Modify False Properties"})
			a.execute(c)
			a.equal(a.history("S", "D")+a.history("S", "E"), "")
		},
		"what reads a changed attribute is updated": func(a *account) {
			pair := func(name string) string {
				return yaml(topic("A", "DisplayName: "+name), topic("B", "DisplayName: !GetAtt A.DisplayName"))
			}
			a.create("S", pair("x"))
			a.update("S", pair("z"))
			a.equal(a.reached("S", engine.UpdateComplete), "A B")
		},
		"Ref spreads a replacement, with an unknown value": func(a *account) {
			a.create("S", chain(""))
			c := a.changeSet(a.proposeUpdate(chain("TopicName: x")).ChangeSetId, true)
			last := c.Changes[len(c.Changes)-1].ResourceChange
			a.equal([]string{last.LogicalResourceId, last.Details[0].Target.AfterValue}, []string{"D", "{{changeSet:KNOWN_AFTER_APPLY}}"})
		},
		"a dynamic cause makes a replacement conditional": func(a *account) {
			reader := topic("B", "TopicName: !Sub '${A.TopicName}-b'")
			a.create("S", yaml(topic("A", ""), reader))
			a.equal(summary(a.proposeUpdate(yaml(topic("A", "DisplayName: x"), reader)))[1], "B Modify Conditional Properties")
		},
		"executing one deletes the others and frees its name": func(a *account) {
			first := a.proposeCreate("S", yaml(topic("A", "")))
			other := a.propose(engine.CreateChangeSetInput{StackName: "S", ChangeSetName: "other", ChangeSetType: "CREATE", TemplateBody: yaml(topic("B", ""))})
			a.execute(first)
			a.refused(errorOf(a.DescribeChangeSet(engine.DescribeChangeSetInput{ChangeSetName: other.ChangeSetId})), "does not exist")
			list, err := a.ListChangeSets(engine.ListChangeSetsInput{StackName: "S"})
			a.check(err)
			a.equal(len(list.Summaries), 0)
			a.check(errorOf(a.DeleteChangeSet(engine.DeleteChangeSetInput{StackName: "S", ChangeSetName: "other"})))
			a.equal(a.proposeUpdate(yaml(topic("B", ""))).ChangeSetName, first.ChangeSetName)
			a.destroy("S")
			a.equal(a.changeSet(first.ChangeSetId, false).ExecutionStatus, "EXECUTE_COMPLETE")
		},
		"a transform needs a capability, except in a change set": func(a *account) {
			body := yaml(topic("A", ""), "Transform: AWS::LanguageExtensions")
			a.refused(errorOf(a.CreateStack(engine.CreateStackInput{StackName: "S", TemplateBody: body})), "Requires capabilities : [CAPABILITY_AUTO_EXPAND]")
			a.execute(a.proposeCreate("S", body))
			a.is("S", engine.CreateComplete)
		},
		"a bad property fails at execution": func(a *account) {
			a.execute(a.proposeCreate("S", yaml(broken("A"))))
			a.is("S", engine.RollbackComplete)
			out, err := a.DescribeEvents(engine.DescribeEventsInput{OperationId: a.events("S")[0].OperationId, Filters: engine.EventFilter{FailedEvents: true}})
			a.check(err)
			a.equal(len(out.OperationEvents), 1)
			e := out.OperationEvents[0]
			a.equal([]string{e.LogicalResourceId, e.EventType, e.OperationType}, []string{"A", "PROVISIONING_ERROR", "CREATE_STACK"})
		},
		"an unknown attribute in an output rolls back before any resource starts": func(a *account) {
			a.execute(a.proposeCreate("S", yaml(topic("A", ""), "Outputs: {O: {Value: !GetAtt A.Nothing}}")))
			a.is("S", engine.RollbackComplete)
			a.equal(a.history("S", "A"), "")
		},
	}.run(t)
}

func TestEarlyValidation(t *testing.T) {
	for want, declared := range map[string]string{
		"PROPERTY_VALIDATION":      broken("A"),
		"NAME_CONFLICT_VALIDATION": topic("A", "TopicName: taken"),
	} {
		t.Run(want, func(t *testing.T) {
			a := newAccount(t, engine.Options{EarlyValidation: true})
			a.execute(a.proposeCreate("Owner", yaml(topic("A", "TopicName: taken"), topic("B", "TopicName: !Sub '${A.TopicName}-b'"))))
			c := a.proposeCreate("S", yaml(declared))
			a.equal(c.Status, "FAILED")
			a.contains(c.StatusReason, "AWS::EarlyValidation")
			out, err := a.DescribeEvents(engine.DescribeEventsInput{StackName: "S", ChangeSetName: c.ChangeSetName})
			a.check(err)
			a.equal([]string{out.OperationEvents[0].LogicalResourceId, out.OperationEvents[0].ValidationName}, []string{"A", want})
		})
	}
}
