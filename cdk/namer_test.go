package cdk_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
)

// A large app's logical IDs are worked out on other cores, while it is still being built.
func TestLargeAppsNamedAtOnceKeepOverridesAndRenames(t *testing.T) {
	app, plain := newStack()
	renamed := cdk.NewStack(app, "Renamed", cdk.StackProps{})
	early := topic(plain, "Early", "")
	want := map[*cdk.Stack][]string{plain: {"Pinned"}, renamed: {"New"}}
	topic(renamed, "Old", "")
	for i := range 300 {
		for stack := range want {
			made := topic(cdk.NewConstruct(stack, fmt.Sprint("Group", i)), "Topic", "")
			want[stack] = append(want[stack], stack.Resolve(made.LogicalID()).(string))
		}
	}
	early.OverrideLogicalID("Pinned")
	renamed.RenameLogicalID("Old", "New")

	for stack, ids := range want {
		var got struct{ Resources map[string]any }
		if err := json.Unmarshal(synth(t, app).Template(stack).JSON, &got); err != nil {
			t.Fatal(err)
		}
		for _, id := range ids {
			if got.Resources[id] == nil {
				t.Errorf("%s lacks %s", stack.Node().Path(), id)
			}
		}
	}
}
