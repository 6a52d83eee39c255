package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
	"github.com/cairn-cdk/cairn/cfn/cfnsns"
)

// inputs is a resource's cli-inputs.json.
type inputs struct {
	// AppID is the ID of the Amplify Hosting app.
	AppID string `json:"appId"`
	// Branches and Statuses choose the builds to report. If empty, all are.
	Branches []string `json:"branches"`
	Statuses []string `json:"statuses"`
	// Emails are subscribed to the topic.
	Emails []string `json:"emails"`
}

func (in inputs) check() error {
	if in.AppID == "" {
		return errors.New("appId is missing; give the ID of the Amplify Hosting app")
	}
	known := []string{"STARTED", "SUCCEED", "FAILED"}
	for _, status := range in.Statuses {
		if !slices.Contains(known, status) {
			return fmt.Errorf("statuses has %q; use %s", status, strings.Join(known, ", "))
		}
	}
	return nil
}

func synthesize(in inputs) ([]byte, error) {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Notification", cdk.StackProps{
		Description: "Build notifications of an Amplify Hosting app",
		Synthesizer: cdk.Synthesizer{SkipBootstrapVersionRule: true},
	})
	// The root stack passes env to every nested stack.
	env := cdk.NewParameter(stack, "env", cdk.ParameterProps{})
	appID := cdk.NewParameter(stack, "appId", cdk.ParameterProps{})

	topic := addTopic(stack, in.Emails)
	detail := map[string][]string{"appId": {appID.ValueAsString()}}
	if len(in.Branches) > 0 {
		detail["branchName"] = in.Branches
	}
	if len(in.Statuses) > 0 {
		detail["jobStatus"] = in.Statuses
	}
	cfnevents.NewRule(stack, "Rule", cfnevents.RuleProps{
		Description: "Build notifications for " + env.ValueAsString(),
		EventPattern: map[string]any{
			"source":      []string{"aws.amplify"},
			"detail-type": []string{"Amplify Deployment Status Change"},
			"detail":      detail,
		},
		Targets: []cfnevents.Rule_Target{{
			Id:  "Topic",
			Arn: topic.Ref(),
			InputTransformer: &cfnevents.Rule_InputTransformer{
				InputPathsMap: map[string]string{"job": "$.detail.jobId", "branch": "$.detail.branchName", "status": "$.detail.jobStatus"},
				InputTemplate: `"Build <job> of branch <branch>: <status>"`,
			},
		}},
	})
	// Another resource can name this output in its dependsOn.
	cdk.NewOutput(stack, "TopicArn", cdk.OutputProps{Value: topic.Ref()})

	assembly, err := app.Synth(context.Background())
	if err != nil {
		return nil, err
	}
	return assembly.Template(stack).JSON, nil
}

// addTopic adds a topic to which EventBridge may publish.
func addTopic(stack *cdk.Stack, emails []string) *cfnsns.Topic {
	topic := cfnsns.NewTopic(stack, "Topic", cfnsns.TopicProps{})
	for _, email := range emails {
		topic.Props.Subscription = append(topic.Props.Subscription, cfnsns.Topic_Subscription{Protocol: "email", Endpoint: email})
	}
	cfnsns.NewTopicPolicy(stack, "TopicPolicy", cfnsns.TopicPolicyProps{
		Topics: []string{topic.Ref()},
		PolicyDocument: map[string]any{
			"Version": "2012-10-17",
			"Statement": []any{map[string]any{
				"Effect":    "Allow",
				"Principal": map[string]string{"Service": "events.amazonaws.com"},
				"Action":    "sns:Publish",
				"Resource":  topic.Ref(),
			}},
		},
	})
	return topic
}
