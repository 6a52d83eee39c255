package cdk_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
)

func writtenStack(t *testing.T, props cdk.StackProps, build func(*cdk.Stack)) *assembly.Stack {
	t.Helper()
	dir := t.TempDir()
	app := cdk.NewApp(cdk.AppProps{OutDir: dir})
	build(cdk.NewStack(app, "S", props))
	if _, err := app.Synth(t.Context()); err != nil {
		t.Fatal(err)
	}
	read, err := assembly.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	return read.Stacks[0]
}

func TestFormerKeyLastsUntilTheContentChanges(t *testing.T) {
	asset := func(content string, former cdk.FormerAsset) (a *cdk.FileAsset) {
		writtenStack(t, cdk.StackProps{}, func(s *cdk.Stack) {
			a = cdk.NewFileAsset(s, "Code", cdk.FileAssetProps{FS: fstest.MapFS{"index.js": {Data: []byte(content)}}, Path: ".", Former: former})
		})
		return a
	}
	former := cdk.FormerAsset{Key: "builds/old.zip", Hash: asset("one", cdk.FormerAsset{}).Hash()}
	if got := asset("one", former).ObjectKey(); got != former.Key {
		t.Errorf("key of the same content = %s, want %s", got, former.Key)
	}
	if edited := asset("two", former); edited.ObjectKey() != edited.Hash()+".zip" {
		t.Errorf("key of other content = %s, want its hash", edited.ObjectKey())
	}
}

func TestUnpackedAssetHasAnObjectForEachFile(t *testing.T) {
	var prefix string
	stack := writtenStack(t, cdk.StackProps{}, func(s *cdk.Stack) {
		files := fstest.MapFS{"a.txt": {Data: []byte("same")}, "deep/b.txt": {Data: []byte("same")}}
		prefix = cdk.NewFileAsset(s, "Site", cdk.FileAssetProps{FS: files, Path: ".", Unpacked: true}).ObjectKey()
	})
	var got []string
	for _, f := range stack.Files {
		for _, to := range f.Destinations {
			if f.Path != stack.TemplateFile {
				got = append(got, to.ObjectKey)
			}
		}
	}
	slices.Sort(got)
	if diff := cmp.Diff(got, []string{prefix + "/a.txt", prefix + "/deep/b.txt"}); diff != "" {
		t.Errorf("keys (-got +want):\n%s", diff)
	}
}

func TestCallerCredentialsNeedNoBootstrapStack(t *testing.T) {
	values := map[string]string{"Size": "3"}
	props := cdk.StackProps{ParameterValues: values, Synthesizer: cdk.Synthesizer{CallerCredentials: true}}
	got := writtenStack(t, props, func(*cdk.Stack) {}).Properties
	if got.AssumeRoleARN != "" || got.CloudFormationExecutionRoleARN != "" || got.LookupRole != nil || got.Bootstrap != (assembly.Bootstrap{}) {
		t.Errorf("properties = %+v, want no role and no bootstrap version", got)
	}
	if diff := cmp.Diff(got.Parameters, values); diff != "" {
		t.Errorf("parameters (-got +want):\n%s", diff)
	}
}
