package plan_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/plan"
	"github.com/cairn-cdk/cairn/internal/server"
)

// seedWorld is an engine that is deployed to as the local target, and read both as
// that and, over HTTP, as AWS.
type seedWorld struct {
	testing.TB
	engine     *engine.Engine
	env        *engine.Environment
	local, aws *deploy.Target
	// denied is an action that is refused, and throttled how many calls are still to be.
	denied    atomic.Value
	throttled atomic.Int32
}

var seedReadOnly = []string{
	"GetCallerIdentity", "AssumeRole", "DescribeStacks", "GetTemplate", "GetStackPolicy",
	"ListStackResources", "ListExports", "ListImports", "GetParameter",
}

func newSeedWorld(t testing.TB) *seedWorld {
	e, err := engine.Open(t.TempDir(), engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	w := &seedWorld{TB: t, engine: e, env: e.Environment(server.DefaultAccount, "us-east-1"), local: deploy.Local(e, "")}
	served := httptest.NewServer(w.guard(server.New(e)))
	t.Cleanup(served.Close)
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, "AWS_") {
			t.Setenv(name, "")
			w.must(os.Unsetenv(name))
		}
	}
	none := filepath.Join(t.TempDir(), "none")
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": served.URL, "AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test",
		"AWS_EC2_METADATA_DISABLED": "true", "AWS_CONFIG_FILE": none, "AWS_SHARED_CREDENTIALS_FILE": none,
	} {
		t.Setenv(name, value)
	}
	w.aws, err = deploy.AWS(t.Context(), "", "us-east-1")
	w.must(err)
	return w
}

// guard fails the test on a call that could change or decrypt anything.
func (w *seedWorld) guard(next http.Handler) http.HandlerFunc {
	return func(rw http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		_, action, isJSON := strings.Cut(r.Header.Get("X-Amz-Target"), ".")
		if !isJSON {
			form, _ := url.ParseQuery(string(body))
			action = form.Get("Action")
		}
		const queryError = "<ErrorResponse><Error><Code>%s</Code><Message>no</Message></Error></ErrorResponse>"
		switch {
		case !slices.Contains(seedReadOnly, action) || bytes.Contains(body, []byte(`"WithDecryption":true`)):
			w.Errorf("planning called %s %s %s", r.Method, r.URL, action)
			rw.WriteHeader(http.StatusForbidden)
		case action == w.denied.Load() && isJSON:
			http.Error(rw, `{"__type": "AccessDeniedException", "message": "no"}`, http.StatusBadRequest)
		case action == w.denied.Load():
			http.Error(rw, fmt.Sprintf(queryError, "AccessDenied"), http.StatusForbidden)
		case action == "ListImports" && w.throttled.Add(-1) >= 0:
			http.Error(rw, fmt.Sprintf(queryError, "Throttling"), http.StatusBadRequest)
		default:
			next.ServeHTTP(rw, r)
		}
	}
}

func (w *seedWorld) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *seedWorld) file(name, content string) string {
	path := filepath.Join(w.TempDir(), name)
	w.must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (w *seedWorld) stack(name, body string, dependencies ...*assembly.Stack) *assembly.Stack {
	s := &assembly.Stack{ID: name, DisplayName: name, Name: name, Dependencies: dependencies, TemplateFile: w.file(name+".yaml", body)}
	const role = "arn:${AWS::Partition}:iam::${AWS::AccountId}:role/cdk-hnb659fds-%s-role-${AWS::AccountId}-${AWS::Region}"
	s.Properties.AssumeRoleARN = fmt.Sprintf(role, "deploy")
	s.Properties.LookupRole = &assembly.LookupRole{ARN: fmt.Sprintf(role, "lookup")}
	s.Properties.Bootstrap = assembly.Bootstrap{RequiresBootstrapStackVersion: 6}
	return s
}

func (w *seedWorld) load(stacks []*assembly.Stack) []*deploy.Stack {
	loaded, err := deploy.Load(stacks)
	w.must(err)
	return loaded
}

func (w *seedWorld) tryDeploy(stacks ...*assembly.Stack) error {
	_, err := w.local.Deploy(w.Context(), w.load(stacks), deploy.Options{})
	return err
}

func (w *seedWorld) deploy(stacks ...*assembly.Stack) {
	w.Helper()
	w.must(w.tryDeploy(stacks...))
}

func (w *seedWorld) put(name, kind, value string) {
	_, err := w.env.PutParameter(engine.PutParameterInput{Name: name, Type: kind, Value: value, Overwrite: true})
	w.must(err)
}

func (w *seedWorld) plan(target *deploy.Target, stacks ...*assembly.Stack) *plan.Plan {
	w.Helper()
	in := plan.Input{Stacks: w.load(stacks)}
	snapshot, err := target.Snapshot(w.Context(), in.Stacks)
	w.must(err)
	start := plan.Empty(target.Defaults())
	w.must(start.Seed(w.Context(), snapshot))
	p, err := plan.Rehearse(w.Context(), start, in)
	w.must(err)
	return p
}

// expect checks a plan's errors and changes.
func (w *seedWorld) expect(what string, p *plan.Plan, want ...string) {
	w.Helper()
	var got []string
	for _, f := range p.Findings {
		if f.Severity == plan.Error {
			got = append(got, f.Rule+" "+f.Stack)
		}
	}
	for _, c := range p.Changes {
		got = append(got, fmt.Sprint(c.Action, " ", c.LogicalID))
	}
	slices.Sort(got)
	slices.Sort(want)
	if diff := cmp.Diff(got, want); diff != "" {
		w.Errorf("%s (-got +want):\n%s%+v", what, diff, p.Findings)
	}
}

// expectOfBoth plans from the local target and from AWS.
func (w *seedWorld) expectOfBoth(stacks []*assembly.Stack, want ...string) {
	w.Helper()
	w.expect("local", w.plan(w.local, stacks...), want...)
	w.expect("aws", w.plan(w.aws, stacks...), want...)
}

func (w *seedWorld) expectAssumption(p *plan.Plan, words string) {
	w.Helper()
	if !strings.Contains(strings.Join(p.Assumptions, "\n"), words) {
		w.Errorf("assumptions = %q, want one with %q", p.Assumptions, words)
	}
}
