package engine_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

func keptBucket(id, name string) string {
	return resource(id, "AWS::S3::Bucket", "BucketName: "+name, "DeletionPolicy: Retain")
}

func bucketImport(id, name string) engine.ResourceToImport {
	return engine.ResourceToImport{ResourceType: "AWS::S3::Bucket", LogicalResourceId: id, ResourceIdentifier: map[string]string{"BucketName": name}}
}

func importOf(body string, imports ...engine.ResourceToImport) engine.CreateChangeSetInput {
	return engine.CreateChangeSetInput{StackName: "S", ChangeSetName: "import", ChangeSetType: "IMPORT", TemplateBody: body, ResourcesToImport: imports}
}

func TestImport(t *testing.T) {
	bucket, named := keptBucket("A", "bucket"), bucketImport("A", "bucket")
	rules{
		"a retained resource moves to a new stack": func(a *account) {
			body := yaml(topic("A", "DisplayName: x", "DeletionPolicy: Retain"))
			a.create("Old", body)
			arn := a.member("Old", "A").PhysicalResourceId
			in := importOf(body, engine.ResourceToImport{ResourceType: "AWS::SNS::Topic", LogicalResourceId: "A", ResourceIdentifier: map[string]string{"TopicArn": arn}})
			a.contains(a.propose(in).StatusReason, "already exists in stack")
			a.destroy("Old")
			in.ChangeSetName = "again"
			c := a.propose(in)
			a.equal(summary(c), []string{"A Import"})
			a.execute(c)
			a.equal(a.history("S", "S"), "IMPORT_IN_PROGRESS IMPORT_COMPLETE")
			a.equal(a.member("S", "A").PhysicalResourceId, arn)
			a.equal(a.drifts(), []string{"A IN_SYNC []"})
		},
		"a failed import lets go, and deletes nothing": func(a *account) {
			a.reach(engine.ImportRollbackComplete)
			a.equal(a.history("S", "S"), "IMPORT_IN_PROGRESS IMPORT_ROLLBACK_IN_PROGRESS IMPORT_ROLLBACK_COMPLETE")
			a.equal(a.orphans(), "X")
			a.refused(a.tryUpdate("S", yaml(topic("A", ""))), "No updates")
		},
		"its rollback cannot be disabled": func(a *account) {
			a.check(a.CreateBucket("bucket"))
			c := a.propose(importOf(yaml(bucket), named))
			a.refused(errorOf(a.ExecuteChangeSet(engine.ExecuteChangeSetInput{ChangeSetName: c.ChangeSetId, DisableRollback: new(true)})), "always rolls back")
		},
		"a missing resource fails the change set": func(a *account) {
			a.contains(a.propose(importOf(yaml(bucket), named)).StatusReason, "was not found")
		},
		"an import does nothing else": func(a *account) {
			for body, want := range map[string]string{
				yaml(resource("A", "AWS::S3::Bucket", "")): "must have DeletionPolicy",
				yaml(bucket, topic("B", "")):               "You have modified resources [B]",
				yaml(bucket, "Outputs: {O: {Value: v}}"):   "cannot modify or add [Outputs]",
				yaml(topic("A", "")):                       "does not match",
				yaml(topic("B", "")):                       "do not exist in the template",
			} {
				a.refused(errorOf(a.CreateChangeSet(importOf(body, named))), want)
			}
		},
		"ImportExistingResources takes a retained resource by its name": func(a *account) {
			a.create("Old", yaml(bucket))
			a.destroy("Old")
			a.execute(a.propose(engine.CreateChangeSetInput{StackName: "S", ChangeSetType: "CREATE", TemplateBody: yaml(bucket), ImportExistingResources: true}))
			a.is("S", engine.CreateComplete)
			a.equal(a.orphans(), "")
		},
	}.run(t)
}
