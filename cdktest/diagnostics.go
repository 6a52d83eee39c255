package cdktest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
)

// ExpectError checks that synthesis fails with a mistake, at or below scope, whose
// text has all those words.
func ExpectError(t testing.TB, scope cdk.Scope, words ...string) {
	t.Helper()
	_, err := appOf(scope).Synth(t.Context())
	failure, ok := errors.AsType[*cdk.SynthError](err)
	if !ok {
		t.Errorf("synthesis gave the error %v, want a mistake with %q", err, words)
	} else if len(matching(failure.Diagnostics, scope, cdk.SeverityError, words)) == 0 {
		t.Errorf("no mistake has %q:\n%v", words, err)
	}
}

// ExpectWarning checks that synthesis succeeds with a warning, at or below scope,
// whose text or ID has all those words.
func ExpectWarning(t testing.TB, scope cdk.Scope, words ...string) {
	t.Helper()
	expectRemark(t, scope, cdk.SeverityWarning, words)
}

// ExpectInfo is [ExpectWarning] for a note.
func ExpectInfo(t testing.TB, scope cdk.Scope, words ...string) {
	t.Helper()
	expectRemark(t, scope, cdk.SeverityInfo, words)
}

// ExpectNoWarnings checks that synthesis succeeds with no warning at or below scope.
func ExpectNoWarnings(t testing.TB, scope cdk.Scope) {
	t.Helper()
	for _, d := range matching(synth(t, scope).Diagnostics(), scope, cdk.SeverityWarning, nil) {
		t.Errorf("unexpected warning: %v", d)
	}
}

func expectRemark(t testing.TB, scope cdk.Scope, severity cdk.Severity, words []string) {
	t.Helper()
	if all := synth(t, scope).Diagnostics(); len(matching(all, scope, severity, words)) == 0 {
		t.Errorf("no %s has %q; there are only: %v", severity, words, all)
	}
}

func matching(all []cdk.Diagnostic, scope cdk.Scope, severity cdk.Severity, words []string) []cdk.Diagnostic {
	path := scope.Node().Path()
	return slices.DeleteFunc(slices.Clone(all), func(d cdk.Diagnostic) bool {
		text := d.String() + "\n" + string(d.Code)
		return d.Severity != severity || path != "" && !strings.HasPrefix(d.Path+"/", path+"/") ||
			slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}
