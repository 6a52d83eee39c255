package cdk_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/internal/token"
)

// FuzzToken puts any text around real tokens. Text that holds no token of its own
// must come out of synthesis unchanged, and any other gives a template or diagnostics.
func FuzzToken(f *testing.F) {
	_, stack := newStack()
	ref := topic(stack, "T", "").Ref()
	for _, text := range []string{
		"arn:aws:s3:::é/", ref, strings.ToLower(ref), ref[:12], ref[8:], "-770012345678901", "-7.7001e+14", "XlRrOXot_5e",
		cdk.FnJoin("-", []string{"a", cdk.FnSelect(0, cdk.FnSplit(",", ref))}), cdk.FnGetAZs("")[0], cdk.FnSub("${A}", map[string]string{"A": ref}),
	} {
		f.Add(text, "/*", byte(0))
	}
	for _, kind := range "rpvjlscte" {
		f.Add(`{"Fn::Join":["-",["a",{"Ref":"T"}]]}`, "weak "+ref, byte(kind))
	}
	f.Fuzz(func(t *testing.T, before, after string, kind byte) {
		checkTokenText(t, before+after)
		if 'a' <= kind && kind <= 'z' { // The fuzzer would not find a checksum.
			before = token.Make(token.Kind(kind), token.Escape(before))
		}
		app, stack := newStack()
		holder(stack, "H", before+topic(stack, "T", "").Ref()+after)
		result, err := app.Synth(t.Context())
		plain := token.Plain(before) && token.Plain(after) && utf8.ValidString(before) && utf8.ValidString(after)
		if err != nil {
			found, ok := errors.AsType[*cdk.SynthError](err)
			if !ok || plain || found.Diagnostics[0].Code == cdk.CallbackPanicked {
				t.Fatal(err)
			}
			return
		}
		got := decode(t, result.Template(stack).JSON)
		for _, key := range []string{"Resources", "H", "Properties", "V"} {
			object, _ := got.(map[string]any)
			got = object[key]
		}
		if want := before + "<T>" + after; plain && flatten(got) != want {
			t.Errorf("got %q, want %q", flatten(got), want)
		}
	})
}

func checkTokenText(t *testing.T, text string) {
	before, marker, after, found := token.Cut(text)
	if before+marker+after != text || found && token.Make(token.Parse(marker)) != marker {
		t.Errorf("Cut(%q) = %q, %q, %q", text, before, marker, after)
	}
	body := token.Escape(text)
	if _, got, ok := token.Whole(token.Make(token.Value, body)); !ok || token.Unescape(got) != text {
		t.Errorf("%q comes out of a marker as %q", text, token.Unescape(got))
	}
	_, damaged := token.Remains(text)
	if got, want := token.Plain(text), !token.In(text) && !damaged; got != want {
		t.Errorf("Plain(%q) = %v, want %v", text, got, want)
	}
}

// flatten runs an Fn::Join, with "<Name>" for a Ref.
func flatten(value any) string {
	call, _ := value.(map[string]any)
	if name, ok := call["Ref"].(string); ok {
		return "<" + name + ">"
	}
	text, _ := value.(string)
	if arguments, ok := call["Fn::Join"].([]any); ok {
		var parts []string
		for _, part := range arguments[1].([]any) {
			parts = append(parts, flatten(part))
		}
		text = strings.Join(parts, arguments[0].(string))
	}
	return text
}
