package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func TestWhatPoliciesRetain(t *testing.T) {
	events := map[string]func(a *account, policy string){
		"deletion": func(a *account, policy string) {
			a.create("S", yaml(topic("A", "", policy), never))
			a.destroy("S")
		},
		"removal": func(a *account, policy string) {
			a.create("S", yaml(topic("A", "", policy), never))
			a.update("S", yaml(topic("B", "")))
		},
		"replacement": func(a *account, policy string) {
			a.create("S", yaml(topic("A", "", policy), never))
			a.update("S", yaml(topic("A", "TopicName: a", policy), never))
		},
		"rollback": func(a *account, policy string) {
			a.createRollsBack("S", yaml(topic("A", "", policy), broken("B"), never), "[B]")
		},
		"flagged rollback": func(a *account, policy string) {
			a.check(errorOf(a.CreateStack(engine.CreateStackInput{StackName: "S", TemplateBody: yaml(topic("A", "", policy), broken("B"), never), RetainExceptOnCreate: true})))
		},
	}
	for policy, retains := range map[string]map[string]string{
		"DeletionPolicy: Delete":                           nil,
		"DeletionPolicy: Retain":                           {"deletion": "A", "removal": "A", "rollback": "A"},
		"DeletionPolicy: !If [Never, Delete, Retain]":      {"deletion": "A", "removal": "A", "rollback": "A"},
		"DeletionPolicy: RetainExceptOnCreate":             {"deletion": "A", "removal": "A"},
		"UpdateReplacePolicy: Retain":                      {"replacement": "A"},
		"UpdateReplacePolicy: !If [Never, Delete, Retain]": {"replacement": "A"},
		"UpdateReplacePolicy: Snapshot":                    nil,
	} {
		for name, happen := range events {
			t.Run(policy+"/"+name, func(t *testing.T) {
				a := newAccount(t, engine.Options{})
				happen(a, policy)
				a.equal(a.orphans(), retains[name])
			})
		}
	}
}

func TestRetainedResourceKeepsItsName(t *testing.T) {
	a, body := newAccount(t, engine.Options{}), yaml(topic("A", "TopicName: a", "DeletionPolicy: Retain"))
	a.create("S", body)
	a.equal(a.history(a.destroy("S"), "A"), "DELETE_SKIPPED")
	a.createRollsBack("Second", body, "already exists")
	a.check(a.EditResource(engine.Edit{Type: "AWS::SNS::Topic", PhysicalID: a.resources()[0].PhysicalID, Remove: true}))
	a.create("Third", body)
}

func TestSnapshots(t *testing.T) {
	for declared, want := range map[string][]string{
		resource("A", "AWS::EC2::Volume", "AvailabilityZone: us-east-1a", "DeletionPolicy: Snapshot"): {"AWS::EC2::Snapshot"},
		resource("A", "AWS::RDS::DBCluster", ""):                                                      {"AWS::RDS::DBClusterSnapshot"},
		resource("A", "AWS::RDS::DBInstance", ""):                                                     {"AWS::RDS::DBSnapshot"},
		resource("A", "AWS::RDS::DBInstance", "DBClusterIdentifier: c"):                               nil,
	} {
		t.Run(declared, func(t *testing.T) {
			a := newAccount(t, engine.Options{})
			a.create("S", yaml(declared))
			a.destroy("S")
			var left []string
			for _, r := range a.resources() {
				left = append(left, r.Type)
			}
			a.equal(left, want)
		})
	}
}
