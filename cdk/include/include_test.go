package include_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdk/include"
	"github.com/cairn-cdk/cairn/cfn/cfns3"
	"github.com/cairn-cdk/cairn/cfn/cfnsqs"
)

const queueTemplate = `Parameters:
  Tier: {Type: String}
Conditions:
  IsProd: !Equals [!Ref Tier, prod]
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      FifoQueue: !If [IsProd, true, false]
      DelaySeconds: "5"
      NotYetInTheSchema: kept
`

func includeText(t *testing.T, text string) (*cdk.App, *include.Template) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "old.yaml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	app := cdk.NewApp(cdk.AppProps{})
	return app, include.NewTemplate(cdk.NewStack(app, "S", cdk.StackProps{}), "Old", include.TemplateProps{TemplateFile: file})
}

func TestAnEditKeepsWhatTheTypeCannotHold(t *testing.T) {
	for name, text := range map[string]string{
		"clean":                    queueTemplate,
		"byte-order mark and CRLF": "\uFEFF" + strings.ReplaceAll(queueTemplate, "\n", "\r\n"),
	} {
		t.Run(name, func(t *testing.T) {
			app, old := includeText(t, text)
			queue := include.As(old, "Jobs", cfnsqs.NewQueue)
			queue.Props.VisibilityTimeout = new(*queue.Props.DelaySeconds * 2)
			result, err := app.Synth(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			var got struct {
				Resources map[string]struct{ Properties map[string]any }
			}
			if err := json.Unmarshal(result.Template(cdk.StackOf(old)).JSON, &got); err != nil {
				t.Fatal(err)
			}
			want := map[string]any{
				"FifoQueue":    map[string]any{"Fn::If": []any{"IsProd", true, false}},
				"DelaySeconds": "5", "NotYetInTheSchema": "kept", "VisibilityTimeout": 10.0,
			}
			if diff := cmp.Diff(got.Resources["Jobs"].Properties, want); diff != "" {
				t.Errorf("properties (-got +want):\n%s", diff)
			}
		})
	}
}

func TestMistakes(t *testing.T) {
	for name, c := range map[string]struct {
		text, want string
		use        func(*include.Template)
	}{
		"unknown resource": {queueTemplate, `Resources has no "Job"`, func(old *include.Template) { old.Resource("Job") }},
		"wrong type":       {queueTemplate, "not AWS::S3::Bucket", func(old *include.Template) { include.As(old, "Jobs", cfns3.NewBucket) }},
		"unknown name":     {queueTemplate + "      QueueName: !Ref Missing\n", "old.yaml:12", func(*include.Template) {}},
		"malformed":        {"Resources: [\n", "old.yaml:", func(old *include.Template) { old.Resource("Jobs") }},
	} {
		t.Run(name, func(t *testing.T) {
			app, old := includeText(t, c.text)
			c.use(old)
			if _, err := app.Synth(t.Context()); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("Synth error = %v, want %q in it", err, c.want)
			}
		})
	}
}

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Adopted", cdk.StackProps{})
	old := include.NewTemplate(stack, "Old", include.TemplateProps{TemplateFile: "testdata/queue.yaml"})

	jobs := include.As(old, "Jobs", cfnsqs.NewQueue)
	jobs.Props.VisibilityTimeout = new(60)

	_, err := app.Synth(context.Background())
	fmt.Println(jobs.Props.QueueName, err)
	// Output: jobs <nil>
}
