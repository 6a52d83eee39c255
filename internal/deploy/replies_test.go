package deploy_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

// These tests give replies that AWS documents and the engine never makes.

func reply(w http.ResponseWriter, action, result string) bool {
	fmt.Fprintf(w, "<%sResponse><%[1]sResult>%s</%[1]sResult></%[1]sResponse>", action, result)
	return true
}

func TestTemplateOverAMillionBytesIsRefused(t *testing.T) {
	f := newFixture(t, engine.Options{})
	padded := func(size int) string { return f.write("t.yaml", topic+"#"+strings.Repeat("x", size-len(topic)-1)) }
	_, err := deploy.LoadTemplate(padded(1_000_000), "A")
	must(t, err)
	_, err = deploy.LoadTemplate(padded(1_000_001), "A")
	wantError(t, err, "CloudFormation takes 1000000")
}

func TestCallThatGetsNoReplyIsRepeated(t *testing.T) {
	usual := *deploy.ReplyTimeout
	*deploy.ReplyTimeout = 500 * time.Millisecond
	t.Cleanup(func() { *deploy.ReplyTimeout = usual })
	var calls atomic.Int32
	newFixture(t, engine.Options{}).useAWS(func(_ http.ResponseWriter, r *http.Request) bool {
		if action(r) != "GetCallerIdentity" || calls.Add(1) > 1 {
			return false
		}
		<-r.Context().Done()
		return true
	})
	equal(t, "repeated", calls.Load() > 1, true)
}

func TestCredentialsThatCannotBeUsedNameTheWayOut(t *testing.T) {
	t.Run("expired", func(t *testing.T) {
		f := newFixture(t, engine.Options{})
		f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
			return action(r) == "DescribeStacks" && refuse(w, "ExpiredTokenException")
		})
		_, err := f.try(f.bareStack("A", topic))
		wantError(t, err, "Renew your AWS credentials")
	})
	t.Run("MFA", func(t *testing.T) {
		f := newFixture(t, engine.Options{})
		f.useAWS(nil)
		t.Setenv("AWS_CONFIG_FILE", f.write("config", "[profile p]\nrole_arn = arn:aws:iam::123456789012:role/r\nsource_profile = base\nmfa_serial = m\n"+
			"[profile base]\naws_access_key_id = test\naws_secret_access_key = test\n"))
		_, err := deploy.AWS(t.Context(), "p", "us-east-1")
		wantError(t, err, "export-credentials")
	})
}

func TestEventsThatCannotBeReadDoNotFailADeployment(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		return action(r) == "DescribeStackEvents" && refuse(w, "AccessDenied")
	})
	f.deploy(deploy.Created, f.bareStack("A", topic))
	equal(t, "warnings", len(eventsOf[deploy.Warning](f)), 1)
}

func TestFailureIsFoundAmongRemarksAndHooks(t *testing.T) {
	var events string
	for i, e := range []struct{ id, status, reason, more string }{
		{"A", "CREATE_IN_PROGRESS", "User Initiated", ""},
		{"Topic", "CREATE_IN_PROGRESS", "", "<HookType>My::Own::Hook</HookType><HookStatus>HOOK_COMPLETE_FAILED</HookStatus><HookStatusReason>no key</HookStatusReason>"},
		{"A", "CREATE_IN_PROGRESS", "Eventual consistency check initiated", "<DetailedStatus>CONFIGURATION_COMPLETE</DetailedStatus>"},
		{"Topic", "CREATE_FAILED", "a hook failed", ""},
	} {
		events = fmt.Sprintf(`<member><EventId>%d</EventId><StackId>A</StackId><LogicalResourceId>%s</LogicalResourceId><PhysicalResourceId>%[2]s</PhysicalResourceId>
<ResourceStatus>%s</ResourceStatus><ResourceStatusReason>%s</ResourceStatusReason>%s</member>`, i, e.id, e.status, e.reason, e.more) + events
	}
	f := newFixture(t, engine.Options{})
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		switch name := action(r); name {
		case "DescribeStackEvents":
			return reply(w, name, "<StackEvents>"+events+"</StackEvents>")
		case "DescribeStacks":
			served := httptest.NewRecorder()
			server.New(f.engine).ServeHTTP(served, r)
			w.WriteHeader(served.Code)
			fmt.Fprint(w, strings.ReplaceAll(served.Body.String(), "CREATE_COMPLETE", "ROLLBACK_COMPLETE"))
			return true
		}
		return false
	})
	_, err := f.try(f.bareStack("A", topic))
	wantError(t, err, "failed: a hook failed\nThe hook My::Own::Hook refused Topic: no key")
	stacks, err := f.target.List(t.Context(), deploy.Query{})
	must(t, err)
	latest, err := stacks[0].Events(t.Context(), false)
	must(t, err)
	equal(t, "events of the operation", len(latest), 4)
}

func TestEarlyValidationNamesTheResource(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		switch name := action(r); name {
		case "DescribeChangeSet":
			return reply(w, name, "<Status>FAILED</Status><StatusReason>The following hook(s)/validation failed: [AWS::EarlyValidation::ResourceExistenceCheck]</StatusReason>")
		case "DescribeEvents":
			return reply(w, name, `<OperationEvents><member><EventType>STACK_EVENT</EventType></member><member><EventType>VALIDATION_ERROR</EventType>
<LogicalResourceId>Topic</LogicalResourceId><ValidationStatusReason>it exists</ValidationStatusReason><ValidationPath>/Resources/Topic</ValidationPath></member></OperationEvents>`)
		}
		return false
	})
	_, err := f.try(f.bareStack("A", topic))
	wantError(t, err, "ResourceExistenceCheck]\nTopic: it exists (at /Resources/Topic)")
}

func TestArchivedImageDoesNotCountAsPublished(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.Header.Get("X-Amz-Target"), "ContainerRegistry") {
			return false
		}
		fmt.Fprint(w, `{"repositories": [{}], "imageDetails": [{"imageStatus": "ARCHIVED"}]}`)
		return true
	})
	s := f.bareStack("A", topic)
	s.Images = []assembly.Image{{ID: "web", Location: assembly.Location{Path: f.dir}}}
	s.Images[0].Destinations = map[string]assembly.DockerImageDestination{"here": {RepositoryName: "repo", ImageTag: "v1"}}
	_, err := f.try(s)
	wantError(t, err, "v1 is ARCHIVED")
}

func TestQualifierMustSuitABucketOnAWS(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(nil)
	for _, qualifier := range []string{"MyApp", "my_app", "app-"} {
		_, err := f.target.Bootstrap(t.Context(), []assembly.Environment{{}}, deploy.Toolkit{Qualifier: qualifier}, deploy.Options{})
		wantError(t, err, "Use lower-case letters")
	}
}

func TestRolesAndTemplateURLFollowThePartition(t *testing.T) {
	for region, want := range map[string][2]string{
		"cn-north-1":     {"aws-cn", "s3.cn-north-1.amazonaws.com.cn"},
		"us-gov-west-1":  {"aws-us-gov", "s3.us-gov-west-1.amazonaws.com"},
		"eusc-de-east-1": {"aws-eusc", "s3.eusc-de-east-1.amazonaws.eu"},
		"us-isob-east-1": {"aws-iso-b", "s3.us-isob-east-1.sc2s.sgov.gov"},
	} {
		t.Run(region, func(t *testing.T) {
			f := newFixture(t, engine.Options{})
			s := f.stack("A", topic)
			s.Environment.Region = region
			f.deploy(deploy.Created, s)
			var checked atomic.Int32
			f.useAWS(func(_ http.ResponseWriter, r *http.Request) bool {
				field, prefix := "RoleArn", "arn:"+want[0]+":iam::"
				if name := action(r); name == "CreateChangeSet" {
					field, prefix = "TemplateURL", "https://"+want[1]+"/cdk-"
				} else if name != "AssumeRole" {
					return false
				}
				if got := form(r).Get(field); !strings.HasPrefix(got, prefix) {
					t.Errorf("%s = %s, want %s...", field, got, prefix)
				}
				checked.Add(1)
				return false
			})
			f.write("A.yaml", topics(2)+"#"+strings.Repeat("x", 60_000))
			f.deploy(deploy.Updated, s)
			equal(t, "requests", checked.Load(), 2)
		})
	}
}

func TestSnapshotRestoresTheTextThatAWSLoses(t *testing.T) {
	named := func(a, b string) string {
		return fmt.Sprintf("Resources:\n  A: {Type: AWS::SNS::Topic, Properties: {DisplayName: '%s'}}\n  B: {Type: AWS::SNS::Topic, Properties: {DisplayName: '%s'}}\n", a, b)
	}
	f := newFixture(t, engine.Options{})
	f.useAWS(nil)
	f.deploy(deploy.Created, f.bareStack("S", named("caf?", "why?")))
	for _, b := range []string{"why?", "thé"} {
		loaded, err := deploy.Load([]*assembly.Stack{f.bareStack("S", named("café", b))})
		must(t, err)
		snapshot, err := f.target.Snapshot(t.Context(), loaded)
		must(t, err)
		if got := snapshot.Surveys[0].Stacks[0].Template; !strings.Contains(got, "café") || !strings.Contains(got, "why?") {
			t.Errorf("deployed template = %s, want one with café and why?", got)
		}
	}
}
