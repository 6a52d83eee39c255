package cdk_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
)

func TestLookupContext(t *testing.T) {
	// The key is the one that aws-cdk-lib gives these props.
	const key = "p:B=1.5:a=a$b$:c:account=111122223333:additionalCacheKey=q:b.A.0=1:b.A.1=x$:y:b.A.2.k=2:b.z=1:region=us-east-1"
	props := map[string]any{"b": map[string]any{"z": 1, "A": []any{1, "x:y", map[string]int{"k": 2}}}, "a": "a$b:c", "u": nil, "region": "us-east-1", "B": 1.5}
	somewhere := cdk.Environment{Account: "111122223333", Region: "eu-west-1"}
	for name, test := range map[string]struct {
		env           cdk.Environment
		props         map[string]any
		answer        any
		want, mistake string
	}{
		"answered":       {somewhere, props, "gold", "gold", ""},
		"unanswered":     {somewhere, props, nil, "placeholder", ""},
		"wrong shape":    {somewhere, props, []any{1}, "placeholder", "cairn context --reset"},
		"failed":         {somewhere, props, map[string]any{"$providerError": "no such thing"}, "placeholder", "no such thing"},
		"no environment": {cdk.Environment{}, props, "gold", "placeholder", "Set Env"},
		"token":          {somewhere, map[string]any{"a": cdk.AWSRegion}, "gold", "placeholder", "is given a token"},
	} {
		t.Run(name, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{Context: map[string]any{key: test.answer}})
			stack := cdk.NewStack(app, "S", cdk.StackProps{Env: test.env})
			got, ok := cdk.LookupContext(stack, cdk.ContextQuery{Provider: "p", Props: test.props, AdditionalCacheKey: "q"}, "placeholder")
			if got != test.want || ok != (got == "gold") {
				t.Errorf("got %q, %v; want %q", got, ok, test.want)
			}
			if _, err := app.Synth(t.Context()); (err == nil) != (test.mistake == "") || err != nil && !strings.Contains(err.Error(), test.mistake) {
				t.Errorf("got error %v, want %q", err, test.mistake)
			}
		})
	}
}
