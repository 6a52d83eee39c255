package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

// drifts runs a detection, and gives the status of each resource and its differences.
func (a *account) drifts() []string {
	a.t.Helper()
	a.check(errorOf(a.DetectStackDrift(engine.DetectStackDriftInput{StackName: "S"})))
	out, err := a.DescribeStackResourceDrifts(engine.DescribeStackResourceDriftsInput{StackName: "S"})
	a.check(err)
	var lines []string
	for _, d := range out.StackResourceDrifts {
		lines = append(lines, fmt.Sprint(d.LogicalResourceId, " ", d.StackResourceDriftStatus, " ", d.PropertyDifferences))
	}
	return lines
}

func (a *account) set(id, path string, value any) {
	a.t.Helper()
	a.check(a.EditResource(engine.Edit{StackName: "S", LogicalID: id, Set: map[string]any{path: value}}))
}

func TestDrift(t *testing.T) {
	body := yaml(topic("A", "DisplayName: x, Tags: [{Key: k, Value: v}]"), topic("B", "TopicName: b"), topic("C", "DisplayName: !GetAtt B.TopicName"))
	drifted := func(a *account) {
		a.create("S", body)
		a.set("A", "Tags.0.Value", 7)
		a.check(a.EditResource(engine.Edit{StackName: "S", LogicalID: "A", Unset: []string{"DisplayName"}}))
		a.check(a.EditResource(engine.Edit{StackName: "S", LogicalID: "B", Remove: true}))
		a.set("C", "KmsMasterKeyId", "not in the template")
	}
	rules{
		"a detection covers what the template sets": func(a *account) {
			drifted(a)
			a.equal(a.stack("S").DriftInformation.StackDriftStatus, "NOT_CHECKED")
			a.equal(a.drifts(), []string{"A MODIFIED [{/DisplayName x null REMOVE} {/Tags/0/Value v 7 NOT_EQUAL}]", "B DELETED []", "C IN_SYNC []"})
			a.equal(a.stack("S").DriftInformation.StackDriftStatus, "DRIFTED")
			a.equal(a.member("S", "B").DriftInformation.StackResourceDriftStatus, "DELETED")
		},
		"a detection is read by its ID": func(a *account) {
			drifted(a)
			started, err := a.DetectStackDrift(engine.DetectStackDriftInput{StackName: "S", LogicalResourceIds: []string{"A", "C"}})
			a.check(err)
			out, err := a.DescribeStackDriftDetectionStatus(engine.DescribeStackDriftDetectionStatusInput(started))
			a.check(err)
			a.equal([]any{out.DetectionStatus, out.DriftedStackResourceCount}, []any{"DETECTION_COMPLETE", 1})
		},
		"children are skipped": func(a *account) {
			a.create("S", yaml(a.nested("Child", body)))
			a.check(a.EditResource(engine.Edit{StackName: a.member("S", "Child").PhysicalResourceId, LogicalID: "A", Remove: true}))
			a.equal(len(a.drifts()), 0)
		},
		"only a change set that is asked to reverts drift": func(a *account) {
			drifted(a)
			a.refused(a.tryUpdate("S", body), "No updates")
			c := a.propose(engine.CreateChangeSetInput{StackName: "S", TemplateBody: body, DeploymentMode: "REVERT_DRIFT"})
			a.equal(summary(c)[:2], []string{"A Modify False Properties", "B Add"})
			a.execute(c)
			a.equal(a.drifts(), []string{"A IN_SYNC []", "B IN_SYNC []", "C IN_SYNC []"})
		},
		"a removed resource cannot be updated, and can be deleted": func(a *account) {
			drifted(a)
			a.updateRollsBack(strings.Replace(body, "TopicName: b", "TopicName: b, DisplayName: x", 1), "NotFound")
			a.create("Other", yaml(topic("B", "TopicName: b")))
			a.is(a.destroy("S"), engine.DeleteComplete)
			a.equal(len(a.resources()), 1)
		},
		"a change through a service's API is drift": func(a *account) {
			a.create("S", yaml(resource("A", "AWS::SSM::Parameter", "Name: key, Type: String, Value: v"), resource("B", "AWS::S3::Bucket", "BucketName: bucket")))
			a.putKey("String", "w")
			a.check(a.DeleteBucket("bucket"))
			a.equal(a.drifts(), []string{"A MODIFIED [{/Value v w NOT_EQUAL}]", "B DELETED []"})
		},
		"secrets are not shown": func(a *account) {
			a.create("S", yaml(resource("A", "AWS::SecretsManager::Secret", "Name: s, SecretString: hunter1"),
				topic("B", "DisplayName: '{{resolve:secretsmanager:s}}'", "DependsOn: A"), topic("C", "DisplayName: !Ref P"),
				"Parameters: {P: {Type: String, NoEcho: true, Default: hunter2}}"))
			a.set("A", "SecretString", "hunter3")
			a.set("C", "DisplayName", "hunter4")
			a.equal(a.drifts(), []string{"A MODIFIED [{/SecretString **** **** NOT_EQUAL}]", "B IN_SYNC []", "C MODIFIED [{/DisplayName **** **** NOT_EQUAL}]"})
			out, err := a.DescribeStackResourceDrifts(engine.DescribeStackResourceDriftsInput{StackName: "S"})
			a.check(err)
			c := a.propose(engine.CreateChangeSetInput{StackName: "S", UsePreviousTemplate: true, DeploymentMode: "REVERT_DRIFT"})
			a.equal(strings.Contains(fmt.Sprint(out, a.changeSet(c.ChangeSetId, true).Changes), "hunter"), false)
		},
		"a bad edit changes nothing": func(a *account) {
			a.create("S", body)
			before := a.resources()
			for path, want := range map[string]string{
				"TopicName": "without replacing", "Nonsense": "extraneous key", "Tags.5.Key": "no place in a list", "DisplayName.x": "neither an object nor a list",
			} {
				a.refused(a.EditResource(engine.Edit{StackName: "S", LogicalID: "A", Set: map[string]any{path: "z"}}), want)
			}
			a.refused(a.EditResource(engine.Edit{StackName: "S", LogicalID: "A", Unset: []string{"KmsMasterKeyId"}}), "not set")
			a.equal(a.resources(), before)
		},
	}.run(t)
}
