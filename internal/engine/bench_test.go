package engine_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

// simChain is a template of n queues, most of which refer to an earlier one.
func simChain(n int) string {
	resources := []string{`"R0":{"Type":"AWS::SQS::Queue"}`}
	for i := 1; i < n; i++ {
		resources = append(resources, fmt.Sprintf(`"R%d":{"Type":"AWS::SQS::Queue","Properties":{"Tags":[{"Key":"k","Value":{"Ref":"R%d"}}]}}`, i, i-1))
	}
	return `{"Resources":{` + strings.Join(resources, ",") + `}}`
}

// simCall makes a call of the CloudFormation API. Fields alternate between name and value.
func simCall(h http.Handler, action string, fields ...string) (string, error) {
	form := url.Values{"Action": {action}}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	r := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential=any/20260101/us-east-1/cloudformation/aws4_request")
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	if w.Code != http.StatusOK {
		return "", fmt.Errorf("%s: %s", action, w.Body)
	}
	return w.Body.String(), nil
}

// simDeploy deploys through a change set, as cdk does, and returns the stack's description.
func simDeploy(h http.Handler, kind, stack, body string) (string, error) {
	if _, err := simCall(h, "CreateChangeSet", "StackName", stack, "ChangeSetName", "c", "ChangeSetType", kind, "TemplateBody", body); err != nil {
		return "", err
	}
	for _, action := range []string{"DescribeChangeSet", "ExecuteChangeSet"} {
		if _, err := simCall(h, action, "StackName", stack, "ChangeSetName", "c"); err != nil {
			return "", err
		}
	}
	return simCall(h, "DescribeStacks", "StackName", stack)
}

// simBenchmark creates stacks on disk, in an account that has some already.
func simBenchmark(b *testing.B, existing, resources int) {
	h := server.New(simOpen(b, b.TempDir(), engine.Options{}))
	stacks := 0
	create := func() {
		stacks++
		// Each template differs, so that none is found parsed.
		body := fmt.Sprintf(`{"Description":"%d",%s`, stacks, simChain(resources)[1:])
		if got, err := simDeploy(h, "CREATE", fmt.Sprint("S", stacks), body); !strings.Contains(got, ">CREATE_COMPLETE<") {
			b.Fatal(got, err)
		}
	}
	for range existing {
		create()
	}
	for b.Loop() {
		create()
	}
}

func BenchmarkStackOf500Resources(b *testing.B) { simBenchmark(b, 0, 500) }

// Run it with -benchtime 20x, so that the account stays near its stated size.
func BenchmarkStackAmongOthers(b *testing.B) {
	for _, existing := range []int{0, 100, 500} {
		b.Run(fmt.Sprint(existing), func(b *testing.B) { simBenchmark(b, existing, 10) })
	}
}

func BenchmarkOpenStateOf500Stacks(b *testing.B) {
	dir := b.TempDir()
	e, err := engine.Open(dir, engine.Options{})
	simCheck(b, err)
	for i := range 500 {
		_, err := simEnv(e).CreateStack(engine.CreateStackInput{StackName: fmt.Sprint("S", i), TemplateBody: simChain(10)})
		simCheck(b, err)
	}
	simCheck(b, e.Close())
	for b.Loop() {
		e, err := engine.Open(dir, engine.Options{})
		simCheck(b, err)
		simCheck(b, e.Close())
	}
}
