package cdk_test

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
)

func readAll(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, path))
			files[path] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAppsBuiltAtOnceGiveTheSameBytes(t *testing.T) {
	const apps = 8
	write := func(i int, dir string) {
		result, err := workersApp(2+i%3, 3+i).Synth(t.Context())
		if err == nil {
			err = result.Write(t.Context(), dir)
		}
		if err != nil {
			t.Error(err)
		}
	}
	var together [apps]string
	var group sync.WaitGroup
	for i := range apps {
		together[i] = t.TempDir()
		group.Go(func() { write(i, together[i]) })
	}
	group.Wait()
	for i := range apps {
		alone := t.TempDir()
		write(i, alone)
		if got := readAll(t, together[i]); len(got) == 0 || !cmp.Equal(got, readAll(t, alone)) {
			t.Errorf("app %d differs when built beside others", i)
		}
	}
}

func TestContextPrecedence(t *testing.T) {
	const flag, other = "@aws-cdk/aws-iam:minimizePolicies", "@aws-cdk/core:checkSecretUsage"
	for name, test := range map[string]struct {
		command string
		props   cdk.AppProps
		want    bool
	}{
		"no context":                   {"", cdk.AppProps{}, true},
		"a project without flags":      {`{"aws:cdk:enable-path-metadata": true, "@aws-cdk/core:bootstrapQualifier": "x"}`, cdk.AppProps{}, true},
		"a project with other flags":   {`{"` + other + `": true}`, cdk.AppProps{}, false},
		"the same, asking for all":     {`{"` + other + `": true}`, cdk.AppProps{FlagDefaults: cdk.FlagDefaultsRecommended}, true},
		"another flag in Go":           {"", cdk.AppProps{Context: map[string]any{other: false}}, true},
		"legacy":                       {"", cdk.AppProps{FlagDefaults: cdk.FlagDefaultsLegacy}, false},
		"the command wins, as -c text": {`{"` + flag + `": "false"}`, cdk.AppProps{Context: map[string]any{flag: true}}, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("CDK_CONTEXT_JSON", test.command)
			if got := cdk.FeatureEnabled(cdk.NewApp(test.props), flag); got != test.want {
				t.Errorf("flag = %v, want %v", got, test.want)
			}
		})
	}
}

func TestUnreadableContext(t *testing.T) {
	t.Setenv("CDK_CONTEXT_JSON", "{oops")
	onlyMistake(t, cdk.NewApp(cdk.AppProps{}), cdk.InvalidContext, "CDK_CONTEXT_JSON")
}

func TestRunWritesWhereTheCommandAsks(t *testing.T) {
	dir, overflow := t.TempDir(), filepath.Join(t.TempDir(), "context.json")
	if err := os.WriteFile(overflow, []byte(`{"name": "from the file"}`), 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CDK_OUTDIR", dir)
	t.Setenv("CONTEXT_OVERFLOW_LOCATION_ENV", overflow)
	app, stack := newStack()
	name, _ := stack.Node().Context("name").(string)
	cdk.AnnotationsOf(topic(stack, "T", name)).AddWarning("team:open", "is open")
	app.Run()

	written, err := assembly.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	entries := written.Stacks[0].Metadata["/S/T"]
	if !slices.ContainsFunc(entries, func(e assembly.MetadataEntry) bool { return e.Data == "is open [ack: team:open]" }) {
		t.Errorf("metadata = %v, want the warning", entries)
	}
	if text, _ := os.ReadFile(written.Stacks[0].TemplateFile); !bytes.Contains(text, []byte("from the file")) {
		t.Errorf("template = %s, want the context value", text)
	}
}

func TestFailedWriteLeavesNoManifest(t *testing.T) {
	dir := t.TempDir()
	app, _ := newStack()
	template := filepath.Join(dir, "S.template.json")
	if err := errors.Join(synth(t, app).Write(t.Context(), dir), os.Remove(template), os.Mkdir(template, 0o777)); err != nil {
		t.Fatal(err)
	}
	if err := synth(t, app).Write(t.Context(), dir); err == nil {
		t.Fatal("Write succeeded over a folder")
	}
	if _, err := assembly.Read(dir); err == nil {
		t.Error("the old manifest is still there")
	}
}

func TestSynthOnce(t *testing.T) {
	app, stack := newStack()
	if first, second := synth(t, app), synth(t, app); first != second {
		t.Error("the second Synth gave another assembly")
	}
	topic(stack, "Late", "")
	if _, err := app.Synth(t.Context()); err == nil {
		t.Error("Synth passed over a construct that was added late")
	}
}

func TestSynthStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	app, _ := newStack()
	if _, err := app.Synth(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Synth error = %v, want %v", err, context.Canceled)
	}
}

func TestPropsAreCopied(t *testing.T) {
	app, stack := newStack()
	props := cfns3.BucketProps{
		VersioningConfiguration: &cfns3.Bucket_VersioningConfiguration{Status: "Enabled"},
		Tags:                    []cdk.Tag{{Key: "k", Value: "first"}},
	}
	cfns3.NewBucket(stack, "A", props)
	props.Tags[0].Value = "second"
	cfns3.NewBucket(stack, "B", props).Props.VersioningConfiguration.Status = "Suspended"
	checkAt(t, app, stack, "Resources/A/Properties", `{"VersioningConfiguration": {"Status": "Enabled"}, "Tags": [{"Key": "k", "Value": "first"}]}`)
}

func TestOverrideSuppliesRequiredProperty(t *testing.T) {
	app, stack := newStack()
	cfns3.NewBucketPolicy(stack, "P", cfns3.BucketPolicyProps{Bucket: "b"}).AddPropertyOverride("PolicyDocument.Version", "2012-10-17")
	checkAt(t, app, stack, "Resources/P/Properties", `{"Bucket": "b", "PolicyDocument": {"Version": "2012-10-17"}}`)
}

// aws-cdk-lib passes the list as it is, to a parameter of type String, which CloudFormation refuses.
func TestListEntersNestedStackAsText(t *testing.T) {
	app, stack := newStack()
	nested := cdk.NewNestedStack(stack, "N", cdk.NestedStackProps{})
	holder(nested, "H", cdk.NewParameter(stack, "L", cdk.ParameterProps{Type: "CommaDelimitedList"}).ValueAsList())
	name := "referenceto" + cdk.UniqueID(stack.Node().Child("L")) + "Ref"
	checkAt(t, app, nested, "Resources/H/Properties/V", `{"Fn::Split": ["||", {"Ref": "`+name+`"}]}`)
	checkAt(t, app, stack, "Resources/NNestedStackNNestedStackResource25BF0ED8/Properties/Parameters/"+name, `{"Fn::Join": ["||", {"Ref": "L"}]}`)
}
