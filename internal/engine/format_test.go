package engine_test

import (
	"archive/zip"
	"crypto/md5"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
)

const (
	// descriptionFile lies beside a recorded state, and holds what the cairn that wrote it said of it.
	descriptionFile    = "description.json"
	interruptedAccount = "333333333333"
)

// A recorded state has one account for each of these, in this order.
var restingStatuses = []engine.Status{
	engine.ReviewInProgress, engine.CreateFailed, engine.RollbackComplete, engine.RollbackFailed, engine.UpdateComplete, engine.UpdateFailed,
	engine.UpdateRollbackComplete, engine.UpdateRollbackFailed, engine.DeleteFailed, engine.ImportRollbackFailed,
}

func (a *account) inStatus(i int) *account {
	return a.in(fmt.Sprintf("2222222222%02d", i), "eu-west-1")
}

func openAccount(t *testing.T, dir string, options engine.Options) *account {
	t.Helper()
	e := simOpen(t, dir, options)
	return &account{e.Environment("111111111111", "us-east-1"), t, e}
}

func TestReleasedStates(t *testing.T) {
	for _, name := range []string{"format-1.zip"} {
		t.Run(name, func(t *testing.T) {
			archive, err := zip.OpenReader(filepath.Join("testdata", name))
			simCheck(t, err)
			dir := t.TempDir()
			simCheck(t, os.CopyFS(dir, archive))
			simCheck(t, archive.Close())

			a := openAccount(t, dir, engine.Options{})
			recorded, err := os.ReadFile(filepath.Join(dir, descriptionFile))
			a.check(err)
			var got, want any
			a.check(json.Unmarshal(a.describeSettled(), &got))
			a.check(json.Unmarshal(recorded, &want))
			holdsAll(t, "state", got, want)

			a.goOnWorking()
			a.recoverEachStatus()
			a.in(interruptedAccount, "us-east-1").is("S", engine.CreateComplete)
		})
	}
}

// holdsAll lets got have keys that want lacks, since later versions may say more.
func holdsAll(t *testing.T, path string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			holdsAll(t, path+"."+key, object[key], value)
		}
	case []any:
		list, _ := got.([]any)
		if len(list) != len(want) {
			t.Errorf("%s has %d items, want %d", path, len(list), len(want))
			return
		}
		for i := range want {
			holdsAll(t, fmt.Sprintf("%s[%d]", path, i), list[i], want[i])
		}
	default:
		if got != want {
			t.Errorf("%s = %v, want %v", path, got, want)
		}
	}
}

// describeSettled gives, as JSON, all that can be read of the accounts in which nothing is under way.
func (a *account) describeSettled() []byte {
	all := map[string]any{"main": a.describe()}
	for i, status := range restingStatuses {
		all[string(status)] = a.inStatus(i).describe()
	}
	for _, key := range []string{"Child", "Grandchild", "upload-id"} {
		all[key] = []any{a.read(a.HeadObject("files", key)), a.object(key)}
	}
	all["parameters"] = a.read(a.GetParameters(engine.GetParametersInput{Names: []string{"key", "secret"}, WithDecryption: true}))
	all["drift"] = a.read(a.DescribeStackResourceDrifts(engine.DescribeStackResourceDriftsInput{StackName: "S"}))
	all["imports"] = a.read(a.ListImports(engine.ListImportsInput{ExportName: "shared"}))
	text, err := json.Marshal(all)
	a.check(err)
	return text
}

func (a *account) describe() map[string]any {
	all := map[string]any{
		"resources": a.resources(), "faults": a.read(a.Faults()), "buckets": a.read(a.ListBuckets()),
		"exports": a.read(a.ListExports(engine.ListExportsInput{})),
	}
	stacks, err := a.ListStacks(engine.ListStacksInput{})
	a.check(err)
	for _, s := range stacks.StackSummaries {
		id := s.StackId
		stack := map[string]any{"stack": a.stack(id), "events": a.events(id)}
		all[s.StackName] = stack
		if s.StackStatus != engine.ReviewInProgress {
			stack["template"] = a.read(a.GetTemplate(engine.GetTemplateInput{StackName: id}))
			stack["members"] = a.read(a.ListStackResources(engine.ListStackResourcesInput{StackName: id}))
		}
		if s.StackStatus == engine.DeleteComplete {
			continue
		}
		stack["policy"] = a.read(a.GetStackPolicy(engine.GetStackPolicyInput{StackName: id}))
		changeSets, err := a.ListChangeSets(engine.ListChangeSetsInput{StackName: id})
		a.check(err)
		for _, c := range changeSets.Summaries {
			stack[c.ChangeSetId] = a.changeSet(c.ChangeSetId, true)
		}
	}
	return all
}

func (a *account) read(value any, err error) any {
	a.t.Helper()
	a.check(err)
	return value
}

func (a *account) object(key string) string {
	a.t.Helper()
	_, content, err := a.GetObject("files", key)
	a.check(err)
	text, err := io.ReadAll(content)
	a.check(err)
	a.check(content.Close())
	return string(text)
}

// goOnWorking uses what no description shows: locks, claims on names, hidden values and unfinished work.
func (a *account) goOnWorking() {
	a.refused(errorOf(a.UpdateStack(engine.UpdateStackInput{StackName: "Importer", UsePreviousTemplate: true})), "No updates")
	a.createRollsBack("Taker", yaml(topic("A", "TopicName: b")), "already exists")

	a.check(errorOf(a.ExecuteChangeSet(engine.ExecuteChangeSetInput{StackName: "S", ChangeSetName: "change"})))
	a.is("S", engine.UpdateComplete)
	a.equal(a.property("S", "A", "DisplayName"), "second")
	a.contains(a.member("S", "B").PhysicalResourceId, "replaced")
	a.is(a.destroy("S"), engine.DeleteFailed)
	a.contains(a.reasons("S"), "Still in use")

	a.is(a.destroy("Exporter"), engine.CreateComplete)
	for _, stack := range []string{"S", "Importer", "Exporter", "Parent"} {
		a.is(a.destroy(stack), engine.DeleteComplete)
	}

	a.refused(errorOf(a.DeleteStack(engine.DeleteStackInput{StackName: "Guarded"})), "TerminationProtection")
	previous := engine.Parameter{ParameterKey: "P", UsePreviousValue: new(true)}
	a.update("Guarded", yaml(topic("A", "DisplayName: !Sub '${P} {{resolve:ssm:key}}'"), topic("B", "DisplayName: !Ref P"),
		"Parameters: {P: {Type: String, NoEcho: true}}"), previous)
	a.equal(a.property("Guarded", "B", "DisplayName"), "given")

	a.execute(a.propose(importOf(yaml(keptBucket("Kept", "kept-bucket")), bucketImport("Kept", "kept-bucket"))))
	a.is("S", engine.ImportComplete)

	a.check(errorOf(a.CompleteMultipartUpload(engine.CompleteMultipartUploadInput{
		Bucket: "files", Key: "parts", UploadId: a.object("upload-id"),
		Parts: []engine.CompletedPart{{PartNumber: 1, ETag: fmt.Sprintf(`"%x"`, md5.Sum([]byte("part")))}},
	})))
	a.equal(a.object("parts"), "part")
}

func (a *account) recoverEachStatus() {
	for i, status := range restingStatuses {
		a := a.inStatus(i)
		a.is("S", status)
		switch status {
		case engine.ReviewInProgress:
			a.check(errorOf(a.ExecuteChangeSet(engine.ExecuteChangeSetInput{StackName: "S", ChangeSetName: "change"})))
			a.is("S", engine.CreateComplete)
		case engine.UpdateFailed:
			a.check(errorOf(a.RollbackStack(engine.RollbackStackInput{StackName: "S"})))
			a.is("S", engine.UpdateRollbackComplete)
			a.equal(a.property("S", "A", "DisplayName"), nil)
		case engine.UpdateRollbackFailed:
			a.check(errorOf(a.ContinueUpdateRollback(engine.ContinueUpdateRollbackInput{StackName: "S"})))
			a.is("S", engine.UpdateRollbackComplete)
			a.equal(a.property("S", "A", "DisplayName"), nil)
		default:
		}
		a.is(a.destroy("S"), engine.DeleteComplete)
	}
}
