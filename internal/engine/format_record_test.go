package engine_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/cairn-cdk/cairn/internal/engine"
)

var recordState = flag.String("record-state", "", "write a state of today's format to this new zip file")

// TestRecordState makes the files that TestReleasedStates opens.
func TestRecordState(t *testing.T) {
	if *recordState == "" {
		t.Skip("runs only with -record-state")
	}
	dir := t.TempDir()
	a := openAccount(t, dir, engine.Options{})
	a.fillState()
	a.check(os.WriteFile(filepath.Join(dir, descriptionFile), a.describeSettled(), 0o600))
	a.check(a.engine.Close())
	synctest.Test(t, func(t *testing.T) {
		a := openAccount(t, dir, pace).in(interruptedAccount, "us-east-1")
		a.check(a.tryCreate("S", yaml(topic("A", ""), topic("B", "", "DependsOn: A"))))
		a.tickUntil("S", engine.CreateInProgress)
	})
	a.check(os.RemoveAll(filepath.Join(dir, "holder")))

	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	a.check(errors.Join(w.AddFS(os.DirFS(dir)), w.Close()))
	file, err := os.OpenFile(*recordState, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	a.check(err)
	a.check(errors.Join(errorOf(archive.WriteTo(file)), file.Close()))
}

func (a *account) fillState() {
	for i, status := range restingStatuses {
		a.inStatus(i).reach(status)
	}
	a.putKey("String", "from-ssm")
	a.check(errorOf(a.PutParameter(engine.PutParameterInput{Name: "secret", Type: "SecureString", Value: "hidden"})))
	a.create("Exporter", yaml(topic("A", ""), exporting("O", "shared", "exported")))
	a.create("Importer", yaml(topic("A", "DisplayName: !ImportValue shared")))
	a.create("Parent", yaml(a.nested("Child", yaml(a.nested("Grandchild", yaml(topic("A", ""))), "Outputs: {O: {Value: v}}"))))
	a.create("Deleted", yaml(keptBucket("Kept", "kept-bucket")))
	a.destroy("Deleted")
	a.check(errorOf(a.CreateStack(engine.CreateStackInput{
		StackName: "Guarded", Parameters: []engine.Parameter{valueOfP("given")}, Tags: []engine.Tag{{Key: "team", Value: "größe"}},
		TemplateBody:                yaml(topic("A", "DisplayName: !Sub '${P} {{resolve:ssm:key}}'"), "Parameters: {P: {Type: String, NoEcho: true}}"),
		StackPolicyBody:             `{"Statement": [{"Effect": "Deny", "Action": "Update:*", "Principal": "*", "Resource": "*"}]}`,
		EnableTerminationProtection: true, TimeoutInMinutes: new(30),
	})))

	a.create("S", yaml(topic("A", "DisplayName: first"), topic("B", "TopicName: b"), topic("Drifted", "DisplayName: x")))
	a.set("Drifted", "DisplayName", "by hand")
	a.drifts()
	a.proposeUpdate(yaml(topic("A", "DisplayName: second"), topic("B", "TopicName: replaced"), topic("Drifted", "DisplayName: x")))
	a.check(a.InjectFault(engine.Fault{StackName: "S", LogicalID: "A", Action: engine.ActionDelete, Message: "Still in use"}))

	upload, err := a.CreateMultipartUpload("files", "parts", "text/plain")
	a.check(err)
	a.check(errorOf(a.UploadPart(engine.UploadPartInput{Bucket: "files", Key: "parts", UploadId: upload, PartNumber: 1, Body: strings.NewReader("part")})))
	a.upload("upload-id", upload)
}
