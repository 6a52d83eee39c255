package local_test

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// t stands for the test's own in the examples.
var t testing.TB

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "cairn-examples")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir) //nolint:errcheck // A leftover temporary folder does no harm.
	t = exampleT{dir: dir}
	m.Run()
}

type exampleT struct {
	testing.TB
	dir string
}

func (exampleT) Helper()                           {}
func (exampleT) Cleanup(func())                    {}
func (exampleT) Errorf(string, ...any)             {}
func (exampleT) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }
func (exampleT) Context() context.Context          { return context.Background() }

func (e exampleT) TempDir() string {
	dir, err := os.MkdirTemp(e.dir, "")
	if err != nil {
		panic(err)
	}
	return dir
}

// A recorder keeps the failures of a test.
type recorder struct {
	testing.TB
	failures strings.Builder
	cleanups []func()
}

func (r *recorder) Cleanup(f func())                  { r.cleanups = append(r.cleanups, f) }
func (r *recorder) Errorf(format string, args ...any) { fmt.Fprintf(&r.failures, format+"\n", args...) }

func (r *recorder) Fatalf(format string, args ...any) {
	r.Errorf(format, args...)
	runtime.Goexit()
}

// wantFailure runs a test that must fail with all the texts or, given none, pass.
func wantFailure(t *testing.T, test func(testing.TB), want ...string) {
	t.Helper()
	r, done := &recorder{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		test(r)
	}()
	<-done
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
	got := r.failures.String()
	if len(want) == 0 && got != "" {
		t.Errorf("the test failed:\n%s", got)
	}
	for _, text := range want {
		if !strings.Contains(got, text) {
			t.Errorf("the test failed with:\n%s\nwant %q in it", got, text)
		}
	}
}
