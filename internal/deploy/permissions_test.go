package deploy_test

import (
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cairn-cdk/cairn/assembly"
	"github.com/cairn-cdk/cairn/internal/deploy"
	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/template"
)

// managedActions is what cairn relies on in the policies that AWS manages.
var managedActions = map[string][]string{
	"AWSCloudFormationReadOnlyAccess": {"cloudformation:Describe*", "cloudformation:Get*", "cloudformation:List*"},
	"ReadOnlyAccess":                  {"cloudformation:Describe*", "cloudformation:Get*", "cloudformation:List*", "ssm:Get*"},
}

// actionsIn collects the actions that a part of a template allows, in its own account.
func actionsIn(value any) (actions []string) {
	switch value := value.(type) {
	case string:
		return managedActions[path.Base(value)]
	case []any:
		for _, item := range value {
			actions = append(actions, actionsIn(item)...)
		}
	case map[string]any:
		if value["Effect"] == "Allow" && !strings.Contains(fmt.Sprint(value["Condition"]), "StringNotEquals") {
			return strings.Fields(strings.Trim(fmt.Sprint(value["Action"]), "[]"))
		}
		return actionsIn(slices.Collect(maps.Values(value)))
	}
	return actions
}

// iamAction names the permission that a request needs.
func iamAction(r *http.Request) string {
	query := r.URL.Query()
	switch name, isSSM := strings.CutPrefix(r.Header.Get("X-Amz-Target"), "AmazonSSM."); {
	case isSSM:
		return "ssm:" + name
	case r.URL.Path == "/":
		return "cloudformation:" + action(r)
	case query.Has("encryption"):
		return "s3:GetEncryptionConfiguration"
	case query.Has("list-type"):
		return "s3:ListBucket"
	case r.Method == http.MethodPut:
		return "s3:PutObject"
	}
	return "unknown:" + r.Method + r.URL.String()
}

func TestEachRoleMayMakeItsCalls(t *testing.T) {
	bootstrap, err := template.Parse([]byte(deploy.BootstrapTemplate()))
	must(t, err)
	holders := map[string]string{"deploy": "DeploymentActionRole", "lookup": "LookupRole", "file": "FilePublishingRoleDefaultPolicy"}
	const role = "arn:aws:iam::123456789012:role/"

	f := newFixture(t, engine.Options{})
	f.deploy(deploy.Created, f.stack("Bootstrapping", topic))
	var mu sync.Mutex
	used := map[string]bool{}
	f.useAWS(func(w http.ResponseWriter, r *http.Request) bool {
		if action(r) == "AssumeRole" {
			return reply(w, "AssumeRole", `<Credentials><AccessKeyId>test</AccessKeyId><SecretAccessKey>test</SecretAccessKey>
<SessionToken>`+path.Base(form(r).Get("RoleArn"))+`</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration></Credentials>`)
		}
		caller, needed := r.Header.Get("X-Amz-Security-Token"), iamAction(r)
		allows := func(pattern string) bool { ok, _ := path.Match(pattern, needed); return ok }
		if action(r) != "GetCallerIdentity" && !slices.ContainsFunc(actionsIn(bootstrap.At("Resources", holders[caller])), allows) {
			t.Errorf("the role %q may not call %s", caller, needed)
		}
		mu.Lock()
		defer mu.Unlock()
		used[caller] = true
		return false
	})
	s := f.stack("A", exporter)
	s.Properties.AssumeRoleARN, s.Properties.LookupRole = role+"deploy", &assembly.LookupRole{ARN: role + "lookup"}
	s.Files = []assembly.File{asset("small", f.write("small", "x"), "file")}
	to := s.Files[0].Destinations["here"]
	to.AssumeRoleARN = role + "file"
	s.Files[0].Destinations["here"] = to
	s.Properties.TerminationProtection = new(true)
	f.deploy(deploy.Created, s)
	s.Properties.TerminationProtection, f.opts.Force = nil, true
	f.deploy(deploy.Updated, s)

	loaded, err := deploy.Load([]*assembly.Stack{s})
	must(t, err)
	_, err = f.target.Snapshot(t.Context(), loaded)
	must(t, err)
	found, err := f.target.Find(t.Context(), []*assembly.Stack{s}, f.opts)
	must(t, err)
	_, err = f.target.Destroy(t.Context(), found, f.opts)
	must(t, err)
	mu.Lock()
	defer mu.Unlock()
	equal(t, "callers", slices.Sorted(maps.Keys(used)), []string{"", "deploy", "file", "lookup"})
}
