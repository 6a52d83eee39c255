package deploy_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

// action names a request to CloudFormation or STS, and leaves it readable.
func action(r *http.Request) string { return form(r).Get("Action") }

func form(r *http.Request) url.Values {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	values, _ := url.ParseQuery(string(body))
	return values
}

func refuse(w http.ResponseWriter, code string) bool {
	http.Error(w, "<ErrorResponse><Error><Code>"+code+"</Code><Message>injected "+code+"</Message></Error></ErrorResponse>", http.StatusBadRequest)
	return true
}

func (f *fixture) bareStack(name, template string) *assembly.Stack {
	s := f.stack(name, template)
	s.Properties.Bootstrap = assembly.Bootstrap{}
	return s
}

func TestCredentialsAreRenewedOnlyNearTheirEnd(t *testing.T) {
	for life, wantRenewed := range map[time.Duration]bool{time.Minute: true, time.Hour: false} {
		t.Run(life.String(), func(t *testing.T) {
			f := newFixture(t, engine.Options{})
			var issued atomic.Int32
			f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
				switch action(r) {
				case "AssumeRole":
					fmt.Fprintf(w, `<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>test</AccessKeyId>
<SecretAccessKey>test</SecretAccessKey><SessionToken>%d</SessionToken><Expiration>%s</Expiration>
</Credentials></AssumeRoleResult></AssumeRoleResponse>`, issued.Add(1), time.Now().Add(life).UTC().Format(time.RFC3339))
					return true
				case "ExecuteChangeSet":
					equal(t, "token", r.Header.Get("X-Amz-Security-Token"), fmt.Sprint(issued.Load()))
				}
				return false
			})
			f.deploy(deploy.Created, f.bareStack("A", topic))
			equal(t, "renewed", issued.Load() > 1, wantRenewed)
		})
	}
}

func TestThrottling(t *testing.T) {
	for name, c := range map[string]struct {
		action string
		times  int32
		check  func(*fixture)
	}{
		"nine times is outlasted": {"CreateChangeSet", 9, func(f *fixture) { f.deploy(deploy.Created, f.bareStack("A", topic)) }},
		"ten times is an error": {"CreateChangeSet", 10, func(f *fixture) {
			_, err := f.try(f.bareStack("A", topic))
			wantError(f.T, err, "injected Throttling")
		}},
		"does not put own credentials in a role's place": {"AssumeRole", 10, func(f *fixture) {
			_, err := f.try(f.bareStack("A", topic))
			wantError(f.T, err, "cannot assume")
		}},
		"does not pass for an unused export": {"ListImports", 10, func(f *fixture) {
			f.deploy(deploy.Created, f.bareStack("E", exporter))
			wantError(f.T, f.destroy("E"), "injected Throttling")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, engine.Options{})
			var seen atomic.Int32
			f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
				w.Header().Set("Connection", "close") // An idle connection would stop the fake clock.
				return action(r) == c.action && seen.Add(1) <= c.times && refuse(w, "Throttling")
			})
			synctest.Test(t, func(t *testing.T) {
				inside := *f
				inside.T = t
				c.check(&inside)
			})
		})
	}
}

func TestOperationWhoseReplyWasLostIsFollowed(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		if action(r) != "ExecuteChangeSet" {
			return false
		}
		server.New(f.engine).ServeHTTP(httptest.NewRecorder(), r)
		return refuse(w, "TokenAlreadyExistsException")
	})
	f.deploy(deploy.Created, f.bareStack("A", topic))
}

func TestEveryPageIsRead(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.deploy(deploy.Created, f.stack("A", topics(120)))
	started := eventsOf[deploy.StackStarted](f)
	equal(t, "changes", started[len(started)-1].Changes, 120)
	stacks, err := f.target.List(t.Context(), deploy.Query{})
	must(t, err)
	events, err := stacks[0].Events(t.Context(), false)
	must(t, err)
	complete := 0
	for _, e := range events {
		if e.Status == "CREATE_COMPLETE" {
			complete++
		}
	}
	equal(t, "completions", complete, 121)

	for i := range 120 {
		must(t, f.env.EditResource(engine.Edit{StackName: "A", LogicalID: fmt.Sprint("T", i), Remove: true}))
	}
	drift, err := f.target.DetectDrift(t.Context(), stacks[0])
	must(t, err)
	equal(t, "drifted resources", len(drift.Resources), 120)
}

func TestUploadsNameTheBucketsKeyAndAFailedOneIsAborted(t *testing.T) {
	f := newFixture(t, engine.Options{})
	f.deploy(deploy.Created, f.stack("Bootstrapping", topic))
	var mu sync.Mutex
	seen := map[string]string{}
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		mu.Lock()
		defer mu.Unlock()
		switch query := r.URL.Query(); {
		case query.Has("encryption"):
			fmt.Fprint(w, `<ServerSideEncryptionConfiguration><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>aws:kms</SSEAlgorithm>
<KMSMasterKeyID>key</KMSMasterKeyID></ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>`)
			return true
		case query.Get("partNumber") == "2":
			_, _ = io.Copy(io.Discard, r.Body)
			http.Error(w, "<Error><Code>AccessDenied</Code><Message>no part 2</Message></Error>", http.StatusForbidden)
			return true
		case strings.HasPrefix(r.URL.Path, "/"+assetBucket+"/") && r.Method != http.MethodGet && !query.Has("partNumber"):
			const header = "X-Amz-Server-Side-Encryption"
			seen[r.Method+" "+strings.TrimPrefix(r.URL.Path, "/"+assetBucket)] = r.Header.Get(header) + " " + r.Header.Get(header+"-Aws-Kms-Key-Id")
		}
		return false
	})
	s := f.stack("A", topic)
	s.Files = []assembly.File{asset("small", f.write("small", "x"), "file"), asset("big", f.write("big", strings.Repeat("x", 17<<20)), "file")}
	_, err := f.try(s)
	wantError(t, err, "no part 2")
	equal(t, "stacks", f.deployed(), []string{"Bootstrapping CREATE_COMPLETE"})
	mu.Lock()
	defer mu.Unlock()
	equal(t, "requests", seen, map[string]string{"PUT /small": "aws:kms key", "POST /big": "aws:kms key", "DELETE /big": " "})
}
