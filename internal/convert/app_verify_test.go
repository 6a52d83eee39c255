package convert_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/convert"
)

// variant is a small app with a nested stack and an asset.
type variant struct {
	stack             cdk.StackProps
	innerType, source string
}

func (v variant) write(t *testing.T) *assembly.Assembly {
	t.Helper()
	dir := t.TempDir()
	app := cdk.NewApp(cdk.AppProps{OutDir: dir})
	stack := cdk.NewStack(app, "Outer", v.stack)
	cdk.NewParameter(stack, "Token", cdk.ParameterProps{NoEcho: true})
	cdk.NewFileAsset(stack, "Code", cdk.FileAssetProps{FS: fstest.MapFS{"index.js": {Data: []byte(v.source)}}, Path: "."})
	cdk.NewResource(cdk.NewNestedStack(stack, "Inner", cdk.NestedStackProps{}), "Thing", cdk.ResourceProps{Type: v.innerType})
	if _, err := app.Synth(t.Context()); err != nil {
		t.Fatal(err)
	}
	read, err := assembly.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func TestVerifyNoticesWhatLiesAroundTheTemplate(t *testing.T) {
	original := variant{cdk.StackProps{ParameterValues: map[string]string{"Token": "hunter2"}}, "AWS::SQS::Queue", "one"}
	app, err := convert.FromAssembly(t.Context(), original.write(t))
	if err != nil {
		t.Fatal(err)
	}
	for want, change := range map[string]func(*variant){
		"":                                      func(*variant) {},
		"Resources.Thing.Type is":               func(v *variant) { v.innerType = "AWS::SNS::Topic" },
		"nothing is published as":               func(v *variant) { v.source = "two" },
		"termination protection is":             func(v *variant) { v.stack.TerminationProtection = true },
		"the list of tags is":                   func(v *variant) { v.stack.Tags = map[string]string{"a": "b"} },
		"the stack is missing":                  func(v *variant) { v.stack.StackName = "Other" },
		"the parameter Token has another value": func(v *variant) { v.stack.ParameterValues = nil },
	} {
		changed := original
		change(&changed)
		found, err := convert.Verify(app, changed.write(t))
		got := strings.Join(found, "\n")
		if err != nil || !strings.Contains(got, want) || want == "" && got != "" || strings.Contains(got, "hunter2") {
			t.Errorf("Verify = %q, %v; want %q", got, err, want)
		}
	}
}

func TestSecretThatATemplateSpellsOutIsNamed(t *testing.T) {
	props := cdk.StackProps{Description: "Sign in with correct-horse", ParameterValues: map[string]string{"Token": "correct-horse"}}
	app, err := convert.FromAssembly(t.Context(), variant{props, "AWS::SQS::Queue", "one"}.write(t))
	if got := strings.Join(app.Warnings, "\n"); err != nil || !strings.Contains(got, "also has the value of Token") || strings.Contains(got, "horse") {
		t.Errorf("warnings = %q, %v; want one that names Token and hides its value", got, err)
	}
}
