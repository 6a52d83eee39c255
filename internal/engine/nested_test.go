package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// nested uploads a template, and declares a nested stack with it.
func (a *account) nested(id, body string) string {
	return resource(id, "AWS::CloudFormation::Stack", "TemplateURL: '"+a.upload(id, body)+"'")
}

func TestNestedStacks(t *testing.T) {
	rules{
		"a child is a real stack, deleted with its parent": func(a *account) {
			child := yaml(a.nested("Grandchild", yaml(topic("A", ""))), "Outputs: {O: {Value: v}}")
			a.create("S", yaml(a.nested("Child", child), topic("B", "DisplayName: !Sub '${Child} ${Child.Outputs.O}'")))
			id := a.member("S", "Child").PhysicalResourceId
			a.contains(id, ":stack/S-Child-")
			a.equal(a.property("S", "B", "DisplayName"), id+" v")
			a.equal(a.stack(a.member(id, "Grandchild").PhysicalResourceId).RootId, a.stack("S").StackId)
			a.destroy("S")
			a.is(id, engine.DeleteComplete)
			a.equal(len(a.resources()), 0)
		},
		"a child ignores a parameter that it does not declare, unless it declares none": func(a *account) {
			passing := func(id, body string) string {
				return yaml(resource("Child", "AWS::CloudFormation::Stack", "Parameters: {P: v, Extra: x}, TemplateURL: '"+a.upload(id, body)+"'"))
			}
			a.create("S", passing("some", yaml(topic("A", "DisplayName: !Ref P"), "Parameters: {P: {Type: String}}")))
			a.equal(a.property(a.member("S", "Child").PhysicalResourceId, "A", "DisplayName"), "v")
			a.createRollsBack("T", passing("none", yaml(topic("A", ""))), "do not exist in the template")
		},
		"a child's failure fails the parent, and is the first cause": func(a *account) {
			a.createRollsBack("S", yaml(a.nested("Child", yaml(broken("A")))), "Embedded stack")
			a.equal(a.stack("S").Failures[0].LogicalID, "A")
		},
		"a child cleans up only when the root has succeeded": func(a *account) {
			a.create("S", yaml(a.nested("Child", yaml(topic("A", "")))))
			before, child := a.resources(), a.nested("Child", yaml(topic("B", "")))
			a.updateRollsBack(yaml(child, broken("Z", "DependsOn: Child")), "[Z]")
			a.equal(a.resources(), before)
			a.update("S", yaml(child))
			a.equal(a.reached(a.member("S", "Child").PhysicalResourceId, engine.DeleteComplete), "A")
		},
		"IncludeNestedStacks makes child change sets": func(a *account) {
			c := a.propose(engine.CreateChangeSetInput{StackName: "S", ChangeSetType: "CREATE", IncludeNestedStacks: true, TemplateBody: yaml(a.nested("Child", yaml(topic("A", ""))))})
			child := a.changeSet(c.Changes[0].ResourceChange.ChangeSetId, false)
			a.equal(summary(child), []string{"A Add"})
			a.equal(child.RootChangeSetId, c.ChangeSetId)
		},
	}.run(t)
}
