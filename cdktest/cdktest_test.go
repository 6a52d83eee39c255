package cdktest_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

type object = map[string]any

// recorder keeps the failures of a check from failing the test that makes it.
type recorder struct {
	testing.TB
	failures string
}

func (r *recorder) Errorf(format string, args ...any) { r.failures += fmt.Sprintf(format, args...) }

func (r *recorder) expect(want string) {
	r.Helper()
	if (want == "") != (r.failures == "") || !strings.Contains(r.failures, want) {
		r.TB.Errorf("failures = %q, want %q", r.failures, want)
	}
	r.failures = ""
}

func queues(delay int) (*cdk.Stack, *cfnsqs.Queue) {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
	dead := cfnsqs.NewQueue(stack, "Dead", cfnsqs.QueueProps{})
	jobs := cfnsqs.NewQueue(stack, "Jobs", cfnsqs.QueueProps{
		QueueName: "jobs", DelaySeconds: &delay, RedriveAllowPolicy: `{"redrivePermission":"denyAll"}`,
		RedrivePolicy: object{"deadLetterTargetArn": dead.AttrArn(), "maxReceiveCount": 3},
		Tags:          []cdk.Tag{{Key: "a", Value: "1"}, {Key: "b", Value: "2"}},
	})
	cdk.NewOutput(stack, "Url", cdk.OutputProps{Value: jobs.Ref()})
	return stack, dead
}

func TestPatterns(t *testing.T) {
	stack, dead := queues(5)
	for name, c := range map[string]struct {
		pattern any
		failure string
	}{
		"partial":         {object{"DelaySeconds": 5}, ""},
		"typed":           {cfnsqs.QueueProps{QueueName: "jobs"}, ""},
		"token":           {object{"RedrivePolicy": object{"deadLetterTargetArn": dead.AttrArn()}}, ""},
		"nearest":         {object{"QueueName": "jobs", "DelaySeconds": 6}, "nearest of 2 is Jobs (-got +want):\n  DelaySeconds\n-   5\n+   6"},
		"exact":           {object{"QueueName": "jobs", "RedrivePolicy": cdktest.Exact(object{"maxReceiveCount": 3})}, "deadLetterTargetArn"},
		"like in exact":   {object{"Tags": cdktest.Exact([]any{cdktest.Like(object{"Key": "a"}), cdktest.AnyValue()})}, ""},
		"absent":          {object{"QueueName": "jobs", "FifoQueue": cdktest.Absent()}, ""},
		"not absent":      {object{"QueueName": "jobs", "DelaySeconds": cdktest.Absent()}, "no AWS::SQS::Queue matches"},
		"some items":      {object{"Tags": cdktest.ArrayWith(object{"Key": "b"})}, ""},
		"items disorder":  {object{"Tags": cdktest.ArrayWith(object{"Key": "b"}, object{"Key": "a"})}, "Tags"},
		"too few items":   {object{"Tags": []any{object{"Key": "a"}}}, "Tags"},
		"regexp":          {object{"QueueName": cdktest.Regexp("^j"), "DelaySeconds": cdktest.Not(4)}, ""},
		"other regexp":    {object{"QueueName": cdktest.Regexp("^o")}, "matches ^o"},
		"serialized":      {object{"RedriveAllowPolicy": cdktest.SerializedJSON(object{"redrivePermission": "denyAll"})}, ""},
		"serialized else": {object{"QueueName": "jobs", "RedriveAllowPolicy": cdktest.SerializedJSON(object{"x": 1})}, "RedriveAllowPolicy.x"},
	} {
		t.Run(name, func(t *testing.T) {
			r := &recorder{TB: t}
			cdktest.FromStack(r, stack).HasResourceProperties("AWS::SQS::Queue", c.pattern)
			r.expect(c.failure)
		})
	}
}

func TestCountsAndSections(t *testing.T) {
	stack, _ := queues(5)
	r := &recorder{TB: t}
	template := cdktest.FromStack(r, stack)
	template.ResourceCountIs("AWS::SQS::Queue", 2)
	template.ResourcePropertiesCountIs("AWS::SQS::Queue", object{"QueueName": "jobs"}, 1)
	template.HasOutput("*", object{"Value": object{"Ref": "Jobs"}})
	r.expect("")
	template.ResourceCountIs("AWS::SQS::Queue", 1)
	r.expect("want 1: Dead, Jobs")
	template.HasOutput("URL", cdktest.AnyValue())
	r.expect(`only ["Url"]`)
	template.AllResourcesProperties("AWS::SQS::Queue", object{"QueueName": "jobs"})
	r.expect("is Dead")
	template.HasResource("AWS::SNS::Topic", object{})
	r.expect("has none")
}

func TestGolden(t *testing.T) {
	file, r := filepath.Join(t.TempDir(), "testdata", "s.json"), &recorder{TB: t}
	check := func(delay int, failure string) {
		t.Helper()
		stack, _ := queues(delay)
		cdktest.FromStack(r, stack).MatchesGolden(file)
		r.expect(failure)
	}
	t.Setenv("CAIRN_UPDATE_GOLDEN", "")
	check(5, "CAIRN_UPDATE_GOLDEN=1")
	t.Setenv("CAIRN_UPDATE_GOLDEN", "1")
	check(5, "")
	t.Setenv("CAIRN_UPDATE_GOLDEN", "")
	check(5, "")
	check(6, "Resources.Jobs.Properties.DelaySeconds\n-   6\n+   5")
}

func TestAnnotations(t *testing.T) {
	stack, dead := queues(5)
	cdk.AnnotationsOf(dead).AddWarning("shop:old", "this queue is old")
	r := &recorder{TB: t}
	cdktest.ExpectWarning(r, stack, "shop:old", "is old")
	cdktest.ExpectNoWarnings(r, stack.Node().Child("Jobs"))
	r.expect("")
	cdktest.ExpectNoWarnings(r, stack)
	r.expect("this queue is old")
	cdktest.ExpectError(r, stack, "old")
	r.expect("want a mistake")

	stack, dead = queues(5)
	cdk.AnnotationsOf(dead).AddError("too old", "Renew it.")
	cdktest.ExpectError(r, stack, "too old")
	r.expect("")
	cdktest.ExpectError(r, stack, "too new")
	r.expect("no mistake has")
}
