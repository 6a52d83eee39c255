package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

const never = "Conditions: {Never: !Equals [a, b]}"

func TestOrderAndReplacement(t *testing.T) {
	rules{
		"references order creation, and deletion in reverse": func(a *account) {
			a.create("S", yaml(topic("A", "DisplayName: !Ref B"), topic("B", "DisplayName: !GetAtt C.TopicName"),
				topic("C", "DisplayName: !Sub '${D}'"), topic("D", "", "DependsOn: E"), topic("E", "")))
			a.equal(a.reached("S", engine.CreateComplete), "E D C B A")
			a.equal(a.reached(a.destroy("S"), engine.DeleteComplete), "A B C D E")
		},
		"a cycle is refused": func(a *account) {
			a.refused(a.tryCreate("S", yaml(topic("A", "", "DependsOn: B"), topic("B", "DisplayName: !Ref A"))), "Circular dependency between resources: [A, B]")
		},
		"the branch not taken adds no edge": func(a *account) {
			a.create("S", yaml(topic("A", "DisplayName: !If [Never, !Ref B, x]"), topic("B", "DisplayName: !Ref A"), never))
		},
		"a live reference to a resource that is left out is refused": func(a *account) {
			a.refused(a.tryCreate("S", yaml(topic("A", "DisplayName: !Ref B"), topic("B", "", "Condition: Never"), never)), "Unresolved resource dependencies [B]")
		},
		"removals wait for the cleanup, dependents first": func(a *account) {
			a.create("S", yaml(topic("A", ""), topic("B", "", "DependsOn: A")))
			a.update("S", yaml(topic("A", "", "Condition: Never"), topic("C", ""), never))
			a.equal(a.reached("S", engine.DeleteComplete), "B A")
			a.equal(a.events("S")[4].ResourceStatus, engine.UpdateCompleteCleanupInProgress)
		},
		"a replacement cascades through references": func(a *account) {
			network := func(block string) string {
				return yaml(resource("Vpc", "AWS::EC2::VPC", "CidrBlock: "+block),
					resource("Subnet", "AWS::EC2::Subnet", "VpcId: !Ref Vpc, CidrBlock: 10.0.0.0/24"), topic("User", "DisplayName: !Ref Subnet"))
			}
			a.create("S", network("10.0.0.0/16"))
			old := a.member("S", "Subnet").PhysicalResourceId
			a.update("S", network("10.0.0.0/17"))
			a.equal(a.history("S", "Vpc"), "UPDATE_IN_PROGRESS UPDATE_COMPLETE DELETE_IN_PROGRESS DELETE_COMPLETE")
			a.equal(a.reached("S", engine.DeleteComplete), "Subnet Vpc")
			a.equal(a.property("S", "User", "DisplayName") == old, false)
			a.equal(len(a.resources()), 3)
		},
		"a nested property replaces": func(a *account) {
			config := func(name string) string {
				return yaml(resource("A", "AWS::ECR::Repository", "EncryptionConfiguration: {EncryptionType: "+name+"}"))
			}
			a.create("S", config("AES256"))
			a.equal(summary(a.proposeUpdate(config("KMS"))), []string{"A Modify True Properties"})
		},
		"giving a name replaces": func(a *account) {
			a.create("S", yaml(topic("A", "")))
			a.update("S", yaml(topic("A", "TopicName: named")))
			a.contains(a.reasons("S"), "requires the creation of a new physical resource")
		},
		"a custom name blocks a replacement": func(a *account) {
			a.create("S", yaml(topic("A", "TopicName: named")))
			before := a.resources()
			a.updateRollsBack(yaml(topic("A", "TopicName: named, FifoTopic: false")), "custom-named resource requires replacing. Rename named")
			a.equal(a.resources(), before)
		},
		"a type cannot change": func(a *account) {
			a.create("S", yaml(topic("A", "")))
			a.refused(a.tryUpdate("S", yaml(resource("A", "AWS::SQS::Queue", ""))), "Update of resource type is not permitted")
		},
		"a failed cleanup tries three times and rolls nothing back": func(a *account) {
			a.create("S", yaml(topic("A", "")))
			a.fail("A", engine.ActionDelete, 0)
			a.update("S", yaml(topic("B", "")))
			a.equal(a.reached("S", engine.DeleteFailed), "A A A")
			a.equal(a.stack("S").StackStatusReason, "Update successful. One or more resources could not be deleted.")
			a.equal(a.orphans(), "A")
		},
		"a create is in progress twice": func(a *account) {
			a.create("S", yaml(topic("A", "TopicName: a")))
			e := a.events("S")
			a.equal([]string{e[1].PhysicalResourceId, e[2].PhysicalResourceId, e[2].ResourceStatusReason},
				[]string{"", "arn:aws:sns:us-east-1:111111111111:a", "Resource creation Initiated"})
		},
	}.run(t)
}
