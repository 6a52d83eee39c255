package deploy_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

const (
	topic       = "Resources:\n  Topic: {Type: AWS::SNS::Topic}\n"
	assetBucket = "cdk-hnb659fds-assets-123456789012-us-east-1"
)

// fixture is an empty engine, and a target that reaches it.
type fixture struct {
	*testing.T
	engine *engine.Engine
	env    *engine.Environment
	target *deploy.Target
	dir    string
	opts   deploy.Options
	// events are those of the latest deployment.
	events []deploy.Event
}

func newFixture(t *testing.T, opts engine.Options) *fixture {
	e := engine.NewMemory(opts)
	t.Cleanup(func() { must(t, e.Close()) })
	f := &fixture{T: t, engine: e, env: e.Environment(server.DefaultAccount, "us-east-1"), target: deploy.Local(e, ""), dir: t.TempDir()}
	f.opts = deploy.Options{Concurrency: 8, Progress: func(e deploy.Event) { f.events = append(f.events, e) }}
	return f
}

// useAWS serves the engine on loopback and makes it the AWS target. intercept may
// answer a request in the engine's place.
func (f *fixture) useAWS(intercept func(http.ResponseWriter, *http.Request) bool) {
	handler := server.New(f.engine)
	served := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept == nil || !intercept(w, r) {
			handler.ServeHTTP(w, r)
		}
	}))
	f.Cleanup(served.Close)
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, "AWS_") {
			f.Setenv(name, "")
			must(f.T, os.Unsetenv(name))
		}
	}
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": served.URL, "AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test", "AWS_EC2_METADATA_DISABLED": "true",
		"AWS_CONFIG_FILE": filepath.Join(f.dir, "none"), "AWS_SHARED_CREDENTIALS_FILE": filepath.Join(f.dir, "none"),
	} {
		f.Setenv(name, value)
	}
	var err error
	f.target, err = deploy.AWS(f.Context(), "", "us-east-1")
	must(f.T, err)
}

func (f *fixture) write(name, content string) string {
	path := filepath.Join(f.dir, name)
	must(f.T, os.MkdirAll(filepath.Dir(path), 0o777))
	must(f.T, os.WriteFile(path, []byte(content), 0o666))
	return path
}

// stack describes a stack as an app with the default synthesizer would.
func (f *fixture) stack(name, template string, dependencies ...*assembly.Stack) *assembly.Stack {
	s := &assembly.Stack{ID: name, DisplayName: name, Name: name, Dependencies: dependencies, TemplateFile: f.write(name+".yaml", template)}
	s.Properties.AssumeRoleARN = "arn:${AWS::Partition}:iam::${AWS::AccountId}:role/cdk-hnb659fds-deploy-role-${AWS::AccountId}-${AWS::Region}"
	s.Properties.Bootstrap = assembly.Bootstrap{RequiresBootstrapStackVersion: 6, BootstrapStackVersionSSMParameter: "/cdk-bootstrap/hnb659fds/version"}
	return s
}

func asset(key, path string, packaging assembly.Packaging) assembly.File {
	file := assembly.File{ID: key, Location: assembly.Location{Path: path}}
	file.Source.Packaging = packaging
	file.Destinations = map[string]assembly.FileDestination{
		"here": {BucketName: "cdk-hnb659fds-assets-${AWS::AccountId}-${AWS::Region}", ObjectKey: key},
	}
	return file
}

func (f *fixture) try(stacks ...*assembly.Stack) ([]deploy.Result, error) {
	f.events = nil
	loaded, err := deploy.Load(stacks)
	if err != nil {
		return nil, err
	}
	return f.target.Deploy(f.Context(), loaded, f.opts)
}

// deploy expects every stack to have the given outcome.
func (f *fixture) deploy(want deploy.Outcome, stacks ...*assembly.Stack) []deploy.Result {
	f.Helper()
	results, err := f.try(stacks...)
	must(f.T, err)
	for _, r := range results {
		if r.Outcome != want {
			f.Fatalf("%s was %s, want %s", r.Stack, r.Outcome, want)
		}
	}
	return results
}

func (f *fixture) deployed() []string {
	stacks, err := f.target.List(f.Context(), deploy.Query{})
	must(f.T, err)
	var names []string
	for _, s := range stacks {
		names = append(names, fmt.Sprint(s.Name, " ", s.Status))
	}
	return names
}

func eventsOf[E deploy.Event](f *fixture) (found []E) {
	for _, event := range f.events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(got, want); diff != "" {
		t.Errorf("%s (-got +want):\n%s", what, diff)
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("error = %v, want one with %q", err, words)
	}
}
