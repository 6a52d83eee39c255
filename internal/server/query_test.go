package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation/types"
	"pgregory.net/rapid"

	"github.com/cairn-cdk/cairn/internal/server"
)

const echoTemplate = "Parameters: {Text: {Type: String}}\r\nResources: {Topic: {Type: 'AWS::SNS::Topic'}}\r\nOutputs: {Text: {Value: !Ref Text}} # <&>"

func describe(t testing.TB, client *cloudformation.Client, name string) types.Stack {
	t.Helper()
	out, err := client.DescribeStacks(t.Context(), &cloudformation.DescribeStacksInput{StackName: &name})
	check(t, err)
	return out.Stacks[0]
}

func TestStackLifeThroughTheSDK(t *testing.T) {
	client, ctx := cloudformation.NewFromConfig(configFor(newHandler(t), "111122223333")), t.Context()
	var tags []types.Tag
	for i := range 12 { // member.10 sorts before member.2 as text
		tags = append(tags, types.Tag{Key: new(fmt.Sprintf("k%02d", i)), Value: new("v")})
	}
	changeSet, err := client.CreateChangeSet(ctx, &cloudformation.CreateChangeSetInput{
		StackName: new("Shop"), ChangeSetName: new("first"), ChangeSetType: types.ChangeSetTypeCreate,
		TemplateBody: new(echoTemplate), Tags: tags,
		Parameters: []types.Parameter{{ParameterKey: new("Text"), ParameterValue: new("a&b=<c> é")}},
	})
	check(t, err)
	equal(t, "stack ID has the caller's scope", strings.Contains(*changeSet.StackId, ":eu-west-1:111122223333:"), true)
	changes, err := client.DescribeChangeSet(ctx, &cloudformation.DescribeChangeSetInput{ChangeSetName: changeSet.Id})
	check(t, err)
	equal(t, "action", changes.Changes[0].ResourceChange.Action, types.ChangeActionAdd)
	_, err = client.ExecuteChangeSet(ctx, &cloudformation.ExecuteChangeSetInput{ChangeSetName: changeSet.Id})
	check(t, err)

	stack := describe(t, client, "Shop")
	equal(t, "status", stack.StackStatus, types.StackStatusCreateComplete)
	equal(t, "output", *stack.Outputs[0].OutputValue, "a&b=<c> é")
	equal(t, "third tag", *stack.Tags[2].Key, "k02")
	equal(t, "deletion time", stack.DeletionTime, nil)
	equal(t, "created this hour", time.Since(*stack.CreationTime).Abs() < time.Hour, true)
	body, err := client.GetTemplate(ctx, &cloudformation.GetTemplateInput{StackName: new("Shop")})
	check(t, err)
	equal(t, "template", *body.TemplateBody, echoTemplate)

	update := func(text string, tags []types.Tag) types.Stack {
		_, err := client.UpdateStack(ctx, &cloudformation.UpdateStackInput{
			StackName: new("Shop"), UsePreviousTemplate: new(true), Tags: tags,
			Parameters: []types.Parameter{{ParameterKey: new("Text"), ParameterValue: &text}},
		})
		check(t, err)
		return describe(t, client, "Shop")
	}
	equal(t, "tags after none were sent", len(update("b", nil).Tags), 12)
	equal(t, "tags after an empty list was sent", len(update("c", []types.Tag{}).Tags), 0)
	equal(t, "text that XML cannot carry", *update("\x1b[2J\uffff", nil).Outputs[0].OutputValue, "\ufffd[2J\ufffd")

	missing := &cloudformation.DescribeChangeSetInput{StackName: new("Shop"), ChangeSetName: new("none")}
	equal(t, "error", errorCode(client.DescribeChangeSet(ctx, missing)), "ChangeSetNotFound")
}

func TestTextSurvivesTheWire(t *testing.T) {
	client := cloudformation.NewFromConfig(newConfig(t))
	rapid.Check(t, func(r *rapid.T) {
		name := "a" + rapid.StringMatching(`[\t\r\n -~é😀]{0,20}`).Draw(r, "name")
		_, err := client.DescribeStackResource(t.Context(), &cloudformation.DescribeStackResourceInput{StackName: &name, LogicalResourceId: new("A")})
		if err == nil || !strings.Contains(err.Error(), name) {
			r.Errorf("got %q, want an error that names %q", err, name)
		}
	})
}

func BenchmarkDescribeStackEvents(b *testing.B) {
	h := newHandler(b)
	client := cloudformation.NewFromConfig(configFor(h, "any"))
	body := "Resources:\n"
	for i := range 500 {
		body += fmt.Sprintf("  Topic%d: {Type: 'AWS::SNS::Topic'}\n", i)
	}
	_, err := client.CreateStack(b.Context(), &cloudformation.CreateStackInput{StackName: new("Big"), TemplateBody: aws.String(body)})
	check(b, err)
	b.Run("one page from the handler", func(b *testing.B) {
		for b.Loop() {
			status, _ := send(b, h, "POST", server.Endpoint, "Action=DescribeStackEvents&StackName=Big", "Authorization", signedFor("cloudformation"))
			equal(b, "status", status, http.StatusOK)
		}
	})
	b.Run("one page through the SDK", func(b *testing.B) {
		for b.Loop() {
			_, err := client.DescribeStackEvents(b.Context(), &cloudformation.DescribeStackEventsInput{StackName: new("Big")})
			check(b, err)
		}
	})
}
