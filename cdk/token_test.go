package cdk_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/cdk"
)

func TestDamagedToken(t *testing.T) {
	base64After := func(prefix string) func(string) string {
		return func(s string) string { return base64.StdEncoding.EncodeToString([]byte(prefix + s)) }
	}
	for name, damage := range map[string]func(string) string{
		"lower-cased":       strings.ToLower,
		"upper-cased":       strings.ToUpper,
		"URL-escaped":       url.QueryEscape,
		"cut short":         func(s string) string { return s[:12] },
		"head cut off":      func(s string) string { return s[8:] },
		"first part":        func(s string) string { return strings.Split(s, ".")[0] },
		"hyphens replaced":  func(s string) string { return strings.ReplaceAll(s, "-", "_") },
		"only letters kept": func(s string) string { return regexp.MustCompile(`\W`).ReplaceAllString(s, "") },
		"inside a function": func(s string) string { return cdk.FnBase64(strings.ToLower(s)) },
		"Base64, offset 0":  base64After(""),
		"Base64, offset 1":  base64After("a"),
		"Base64, offset 2":  base64After("ab"),
	} {
		t.Run(name, func(t *testing.T) {
			app, stack := newStack()
			topic(stack, "Reader", damage(topic(stack, "Source", "").Ref()))
			onlyMistake(t, app, cdk.DamagedToken, "S/Reader", "DisplayName")
		})
	}
}

func TestDamagedTokenIsNamed(t *testing.T) {
	app, stack := newStack()
	topic(stack, "Reader", "x-"+strings.ToLower(topic(stack, "Source", "").AttrTopicName()))
	onlyMistake(t, app, cdk.DamagedToken, "the TopicName of S/Source with its case changed")
}

func TestTokenSurvives(t *testing.T) {
	for name, pass := range map[string]func(string) string{
		"%q":        func(s string) string { return strings.Trim(strconv.Quote(s), `"`) },
		"path.Join": func(s string) string { return path.Join(s, ".") },
		"os.Expand": os.ExpandEnv,
		"HTML":      html.EscapeString,
		"JSON":      func(s string) string { text, _ := json.Marshal(s); return strings.Trim(string(text), `"`) },
	} {
		t.Run(name, func(t *testing.T) {
			app, stack := newStack()
			holder(stack, "H", pass(cdk.FnBase64(`a/../"<$b>`+topic(stack, "T", "").Ref())))
			checkAt(t, app, stack, "Resources/H/Properties/V", `{"Fn::Base64": {"Fn::Join": ["", ["a/../\"<$b>", {"Ref": "T"}]]}}`)
		})
	}
}

func TestArithmeticOnNumberToken(t *testing.T) {
	for name, compute := range map[string]func(int) any{
		"plus one":       func(n int) any { return n + 1 },
		"minus a lot":    func(n int) any { return n - 86400 },
		"doubled":        func(n int) any { return n * 2 },
		"to seconds":     func(n int) any { return n * 3600 },
		"halved":         func(n int) any { return n / 2 },
		"to gibibytes":   func(n int) any { return n / 1024 },
		"negated":        func(n int) any { return -n },
		"a share":        func(n int) any { return float64(n) * 0.8 },
		"plus a half":    func(n int) any { return float64(n) + 0.5 },
		"then formatted": func(n int) any { return fmt.Sprintf("port %d", n+2) },
	} {
		t.Run(name, func(t *testing.T) {
			app, stack := newStack()
			holder(stack, "H", compute(cdk.NewParameter(stack, "N", cdk.ParameterProps{Type: "Number"}).ValueAsInt()))
			onlyMistake(t, app, cdk.DamagedToken, "S/H", "computed from the Ref of S/N")
		})
	}
}

func TestNumberTokenInText(t *testing.T) {
	app, stack := newStack()
	n := cdk.NewParameter(stack, "N", cdk.ParameterProps{Type: "Number"})
	holder(stack, "H", []any{fmt.Sprintf("%d %v %f", n.ValueAsInt(), n.ValueAsFloat(), n.ValueAsFloat()), -5e9, 1 << 50})
	checkAt(t, app, stack, "Resources/H/Properties/V",
		`[{"Fn::Join": ["", [{"Ref": "N"}, " ", {"Ref": "N"}, " ", {"Ref": "N"}]]}, -5e9, 1125899906842624]`)
}

func TestListTokenMisused(t *testing.T) {
	for name, misuse := range map[string]func([]string) any{
		"indexed":     func(list []string) any { return list[0] },
		"appended to": func(list []string) any { return append(list, "more") },
		"joined":      func(list []string) any { return "in " + strings.Join(list, ",") },
	} {
		t.Run(name, func(t *testing.T) {
			app, stack := newStack()
			holder(stack, "H", misuse(cdk.FnGetAZs("")))
			onlyMistake(t, app, cdk.DamagedToken, "FnSelect")
		})
	}
}

func TestTokenOfAnotherApp(t *testing.T) {
	_, other := newStack()
	app, stack := newStack()
	topic(stack, "Reader", topic(other, "Source", "").Ref())
	onlyMistake(t, app, cdk.InvalidReference, "another app")
}

func TestEmptyAndNull(t *testing.T) {
	app, stack := newStack()
	topic(stack, "T", cdk.Empty)
	holder(stack, "H", map[string]any{"null": cdk.Null, "unset": nil, "text": "", "list": []any{nil}})
	checkAt(t, app, stack, "Resources/T/Properties", `{"DisplayName": ""}`)
	checkAt(t, app, stack, "Resources/H/Properties/V", `{"null": null, "text": "", "list": [null]}`)
}

func TestLazyRunsOnce(t *testing.T) {
	app, stack := newStack()
	calls := 0
	value := cdk.LazyInt(stack, func() int { calls++; return calls })
	holder(stack, "A", value)
	holder(stack, "B", value)
	checkAt(t, app, stack, "Resources/B/Properties/V", `1`)
}

func TestNestedFunctionsGrowLinearly(t *testing.T) {
	value := cdk.AWSRegion
	for range 100 {
		value = cdk.FnBase64(value)
	}
	if got, limit := len(value), 100*100; got > limit {
		t.Errorf("token length = %d, want at most %d", got, limit)
	}
}

// Whatever text stands around tokens, filling in their values gives the text that
// Go would have built from those values.
func TestJoinedTextKeepsItsMeaning(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, stack := newStack()
		var build func(depth int) (withTokens, filledIn string)
		build = func(depth int) (string, string) {
			switch kind := rapid.IntRange(0, min(depth, 1)*2+1).Draw(t, "kind"); kind {
			case 0:
				text := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"^", "_", "_2", `"\`, "-7", "^^"})).Draw(t, "text")
				return text, text
			case 1:
				return cdk.AWSRegion, "eu-west-1"
			default:
				a, plainA := build(depth - 1)
				b, plainB := build(depth - 1)
				if kind == 2 {
					return a + b, plainA + plainB
				}
				delimiter := rapid.SampledFrom([]string{"", ",", `"`}).Draw(t, "delimiter")
				return cdk.FnJoin(delimiter, []string{a, b}), plainA + delimiter + plainB
			}
		}
		text, want := build(4)
		if got := evaluate(stack.Resolve(text)); got != want {
			t.Fatalf("text = %q, want %q", got, want)
		}
		var got map[string]string
		if err := json.Unmarshal([]byte(evaluate(stack.Resolve(stack.ToJSONString(map[string]any{"k": text})))), &got); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(got, map[string]string{"k": want}); diff != "" {
			t.Fatalf("JSON string (-got +want):\n%s", diff)
		}
	})
}

func evaluate(value any) string {
	call, ok := value.(cdk.Object)
	if !ok {
		return value.(string)
	}
	if call.Get("Ref") == "AWS::Region" {
		return "eu-west-1"
	}
	arguments := call.Get("Fn::Join").([]any)
	var parts []string
	for _, part := range arguments[1].([]any) {
		parts = append(parts, evaluate(part))
	}
	return strings.Join(parts, arguments[0].(string))
}

func TestJSONStringIsJavaScripts(t *testing.T) {
	_, stack := newStack()
	value := cdk.Object{}.With("b", 1e21).With("10", 1e-7).With("2", "\u2028\x01<é>\xff").With(cdk.LazyString(stack, func() string { return "k" }), []int{})
	if got, want := stack.Resolve(stack.ToJSONString(value)), "{\"2\":\"\u2028\\u0001<é>\uFFFD\",\"10\":1e-7,\"b\":1e+21,\"k\":[]}"; got != want {
		t.Errorf("JSON = %s, want %s", got, want)
	}
}

func TestSecretIsNeverPrinted(t *testing.T) {
	secret := cdk.UnsafePlainTextSecret("hunter2")
	asJSON, _ := json.Marshal(secret)
	app, stack := newStack()
	holder(stack, "H", secret)
	d := onlyMistake(t, app, cdk.ExposedSecret, "S/H")
	if printed := fmt.Sprintf("%v %+v %#v %s %v", secret, struct{ s cdk.SecretValue }{secret}, secret, asJSON, d); strings.Contains(printed, "hunter2") {
		t.Errorf("printed = %s, want no secret in it", printed)
	}
}

func TestSecretInText(t *testing.T) {
	text := fmt.Sprint("key=", cdk.SecretFromSSM("/key", ""))
	app, stack := newStack()
	topic(stack, "T", text)
	onlyMistake(t, app, cdk.ExposedSecret, "UnsafeUnwrap")

	legacy := cdk.NewApp(cdk.AppProps{FlagDefaults: cdk.FlagDefaultsLegacy})
	stack = cdk.NewStack(legacy, "S", cdk.StackProps{})
	topic(stack, "T", text)
	checkAt(t, legacy, stack, "Resources/T/Properties/DisplayName", `"key={{resolve:ssm-secure:/key}}"`)
}

func TestSplitARNUndoesFormatARN(t *testing.T) {
	_, stack := newStack()
	for _, arn := range []string{
		"arn:aws:s3:::bucket", "arn:aws:iam::111122223333:role/a/b", "arn:aws-cn:logs:cn-north-1:111122223333:log-group:/a/b:*",
		"arn:aws:apigateway:eu-west-1::/restapis/abc", "arn:" + cdk.AWSPartition + ":sqs:" + cdk.AWSRegion + ":111122223333:jobs",
	} {
		if got := stack.FormatARN(stack.SplitARN(arn, cdk.ARNFormatSlashResourceName)); got != arn {
			t.Errorf("ARN = %s, want %s", got, arn)
		}
	}
}
