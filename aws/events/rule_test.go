package events_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func newStack() *cdk.Stack { return cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{}) }

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	nightly := events.NewRule(stack, "Nightly", events.RuleProps{Schedule: events.ScheduleCron(events.CronOptions{Minute: "30", Hour: "2"})})
	fmt.Println(nightly.L1().Props.ScheduleExpression)
	// Output: cron(30 2 * * ? *)
}

type plainTarget events.RuleTargetConfig

func (t plainTarget) BindToRule(*events.Rule) events.RuleTargetConfig {
	return events.RuleTargetConfig(t)
}

func TestRefusedRules(t *testing.T) {
	hourly := events.ScheduleRate(time.Hour)
	detail := func(value any) events.RuleProps {
		return events.RuleProps{EventPattern: events.EventPattern{Detail: map[string]any{"x": value}}}
	}
	for words, props := range map[string]events.RuleProps{
		"neither an EventPattern nor": {},
		"RuleName":                    {RuleName: "a b", Schedule: hourly},
		"rate is 30s":                 {Schedule: events.ScheduleRate(30 * time.Second)},
		"both Day and WeekDay":        {Schedule: events.ScheduleCron(events.CronOptions{Day: "1", WeekDay: "MON"})},
		"more than 5 targets":         {Schedule: hourly, Targets: slices.Repeat([]events.RuleTarget{plainTarget{ARN: "arn"}}, 6)},
		"neither a list nor a map":    detail("paid"),
		"empty list":                  detail([]string{}),
		"no range of IP addresses":    detail(events.MatchCIDR("ten")),
		"from 2 down to 1":            detail(events.MatchInterval(2, 1)),
		"not numeric":                 detail(events.MatchAllOf(events.MatchExists())),
		"no values":                   detail(events.MatchAnythingButPrefix()),
	} {
		t.Run(words, func(t *testing.T) { cdktest.ExpectError(t, events.NewRule(newStack(), "Rule", props), words) })
	}
}

func TestRefusedBusesAndConnections(t *testing.T) {
	for words, build := range map[string]func(cdk.Scope){
		`is "default"`: func(s cdk.Scope) { events.NewEventBus(s, "Bus", events.EventBusProps{EventBusName: "default"}) },
		"has no Sid": func(s cdk.Scope) {
			events.NewEventBus(s, "Bus", events.EventBusProps{}).GrantPutEventsTo(iam.ServicePrincipal("ses.amazonaws.com"))
		},
		"both EventBus and Schedule": func(s cdk.Scope) {
			events.NewRule(s, "Rule", events.RuleProps{EventBus: events.EventBusFromName(s, "Bus", "b"), Schedule: events.ScheduleRate(time.Hour)})
		},
		"SourceEventBus is required": func(s cdk.Scope) { events.NewArchive(s, "Archive", events.ArchiveProps{}) },
		"Authorization is required":  func(s cdk.Scope) { events.NewConnection(s, "Connection", events.ConnectionProps{}) },
		"Connection is required":     func(s cdk.Scope) { events.NewAPIDestination(s, "API", events.APIDestinationProps{}) },
	} {
		t.Run(words, func(t *testing.T) {
			stack := newStack()
			build(stack)
			cdktest.ExpectError(t, stack, words)
		})
	}
}

func TestFieldsWhoseNamesCollideStayApart(t *testing.T) {
	stack := newStack()
	input := events.RuleTargetInputFromObject([]string{events.EventFieldFromPath("$.a.b"), events.EventFieldFromPath("$.a-b")})
	events.NewRule(stack, "Rule", events.RuleProps{Schedule: events.ScheduleRate(time.Hour), Targets: []events.RuleTarget{plainTarget{ARN: "arn", Input: input}}})
	cdktest.FromStack(t, stack).HasResourceProperties("AWS::Events::Rule", map[string]any{"Targets": []any{map[string]any{
		"InputTransformer": map[string]any{"InputTemplate": "[<a-b>,<f2>]", "InputPathsMap": map[string]any{"a-b": "$.a.b", "f2": "$.a-b"}},
	}}})
}
