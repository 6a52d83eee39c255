package cdk_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
)

func newStack() (*cdk.App, *cdk.Stack) {
	app := cdk.NewApp(cdk.AppProps{})
	return app, cdk.NewStack(app, "S", cdk.StackProps{})
}

func topic(scope cdk.Scope, id, displayName string) *cfnsns.Topic {
	return cfnsns.NewTopic(scope, id, cfnsns.TopicProps{DisplayName: displayName})
}

// holder adds a resource whose one property, V, is any JSON value.
func holder(scope cdk.Scope, id string, value any) *cdk.Resource {
	return cdk.NewResource(scope, id, cdk.ResourceProps{Type: "Test::Any::Holder", Properties: map[string]any{"V": value}})
}

func synth(t testing.TB, app *cdk.App) *cdk.Assembly {
	t.Helper()
	result, err := app.Synth(t.Context())
	if err != nil {
		t.Fatalf("Synth: %v", err)
	}
	return result
}

func mistakes(t *testing.T, app *cdk.App) []cdk.Diagnostic {
	t.Helper()
	_, err := app.Synth(t.Context())
	found, ok := errors.AsType[*cdk.SynthError](err)
	if !ok {
		t.Fatalf("Synth error = %v, want a *SynthError", err)
	}
	return found.Diagnostics
}

// onlyMistake checks that an app has one mistake, with that code and those words.
func onlyMistake(t *testing.T, app *cdk.App, code cdk.Code, words ...string) cdk.Diagnostic {
	t.Helper()
	all := mistakes(t, app)
	d := all[0]
	if len(all) != 1 || d.Code != code {
		t.Fatalf("mistakes = %v (first is %s), want one %s", all, d.Code, code)
	}
	if !strings.HasSuffix(d.Position.File, "_test.go") || d.Fix == "" {
		t.Errorf("mistake = %v, want a line of the test and a fix", d)
	}
	for _, word := range words {
		if !strings.Contains(d.String(), word) {
			t.Errorf("mistake = %v, want %q in it", d, word)
		}
	}
	return d
}

func decode(t testing.TB, text []byte) any {
	t.Helper()
	var value any
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

// checkAt compares the part of a stack's template at a path, such as "Resources/A", with JSON.
func checkAt(t *testing.T, app *cdk.App, stack *cdk.Stack, path, want string) {
	t.Helper()
	got := decode(t, synth(t, app).Template(stack).JSON)
	for key := range strings.SplitSeq(path, "/") {
		object, _ := got.(map[string]any)
		got = object[key]
	}
	if diff := cmp.Diff(got, decode(t, []byte(want))); diff != "" {
		t.Errorf("%s (-got +want):\n%s", path, diff)
	}
}

// here returns the position of its caller, as diagnostics print it.
func here() string {
	_, file, line, _ := runtime.Caller(1)
	return fmt.Sprintf("%s:%d", file[strings.LastIndex(file, "/")+1:], line)
}
