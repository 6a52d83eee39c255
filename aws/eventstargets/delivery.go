// Package eventstargets has what an EventBridge rule can pass events to. Each target
// gives the rule the permissions that it needs.
//
// Most targets' props share three fields. MaxEventAge, from a minute to a day, and
// RetryAttempts, up to 185, limit how long a delivery is tried; unset, they are the most.
// DeadLetterQueue, a standard queue in the rule's region, then receives the event.
package eventstargets

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnevents"
)

const service = iam.ServicePrincipal("events.amazonaws.com")

// delivery is what becomes of events that a target does not take.
type delivery struct {
	deadLetters *sqs.Queue
	maxAge      time.Duration
	attempts    *int
}

// config describes a target, and lets the rule write to its dead-letter queue.
func (d delivery) config(rule *events.Rule, target cdk.Scope, arn string, input events.RuleTargetInput) events.RuleTargetConfig {
	if d.deadLetters != nil {
		d.openQueue(rule)
	}
	return d.describe(rule, target, arn, input)
}

func (d delivery) describe(rule *events.Rule, target cdk.Scope, arn string, input events.RuleTargetInput) events.RuleTargetConfig {
	config := events.RuleTargetConfig{ARN: arn, Input: input, TargetResource: target}
	if d.deadLetters != nil {
		config.DeadLetterConfig = &cfnevents.Rule_DeadLetterConfig{Arn: d.deadLetters.ARN()}
	}
	if d.attempts != nil {
		l2.Between(rule, "RetryAttempts", *d.attempts, 0, 185)
	}
	config.RetryPolicy = l2.Optional(cfnevents.Rule_RetryPolicy{
		MaximumEventAgeInSeconds: l2.Span{Unit: time.Second, Least: time.Minute, Most: l2.Day}.Unless0(rule, "MaxEventAge", d.maxAge),
		MaximumRetryAttempts:     l2.Copy(d.attempts),
	})
	return config
}

func (d delivery) openQueue(rule *events.Rule) {
	switch here, there := rule.Env(), d.deadLetters.Env(); {
	case l2.Differ(here.Region, there.Region):
		l2.Fail(rule, "DeadLetterQueue is in "+there.Region+", and the rule in "+here.Region, "Use a queue in the rule's region.")
	case l2.Same(here.Account, there.Account):
		d.deadLetters.AddToResourcePolicy(iam.PolicyStatement{
			Sid: "AllowEventRule" + cdk.UniqueID(rule), Actions: []string{"sqs:SendMessage"}, Resources: []string{d.deadLetters.ARN()},
			Principals: []iam.Principal{service}, Conditions: from(rule),
		})
	default:
		warnOfClosedQueue(rule, d.deadLetters)
	}
}

func warnOfClosedQueue(rule *events.Rule, queue *sqs.Queue) {
	cdk.AnnotationsOf(rule).AddWarning("@aws-cdk/aws-events-targets:manuallyAddDLQResourcePolicy",
		"the policy of "+queue.Node().Path()+" is not changed; let "+string(service)+" send messages to it for this rule")
}

func from(rule *events.Rule) iam.Conditions {
	return iam.Conditions{"ArnEquals": {"aws:SourceArn": rule.ARN()}}
}

// roleOr returns the role that was given, or else the one under scope.
func roleOr(given *iam.Role, scope cdk.Scope) *iam.Role {
	if given != nil {
		return given
	}
	return events.TargetRole(scope)
}

func allow(role *iam.Role, arn string, actions ...string) *iam.Role {
	role.AddToPrincipalPolicy(iam.PolicyStatement{Actions: actions, Resources: []string{arn}})
	return role
}
