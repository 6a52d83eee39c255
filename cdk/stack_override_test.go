package cdk_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/cdk"
)

func TestStackOverride(t *testing.T) {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "S", cdk.StackProps{Description: "gone", Synthesizer: cdk.Synthesizer{SkipBootstrapVersionRule: true}})
	news := topic(stack, "News", cdk.Verbatim(cdk.AWSRegion))
	stack.AddOverride(`Globals.a\.b`, news.Ref())
	stack.AddOverride("Resources.Fn::ForEach::Topics", []any{})
	stack.AddOverride("Description", nil)
	stack.AddOverride("Hooks.Absent", nil)

	var got any
	if err := json.Unmarshal(synth(t, app).Template(stack).JSON, &got); err != nil {
		t.Fatal(err)
	}
	want := map[string]any{
		"Globals": map[string]any{"a.b": map[string]any{"Ref": "News"}},
		"Resources": map[string]any{
			"News":                map[string]any{"Type": "AWS::SNS::Topic", "Properties": map[string]any{"DisplayName": cdk.AWSRegion}},
			"Fn::ForEach::Topics": []any{},
		},
	}
	if diff := cmp.Diff(got, want); diff != "" {
		t.Errorf("-got +want:\n%s", diff)
	}
}

func TestStackOverrideWithBadPath(t *testing.T) {
	app, stack := newStack()
	stack.AddOverride("Globals..Timeout", 1)
	onlyMistake(t, app, cdk.InvalidValue, "Globals..Timeout")
}
