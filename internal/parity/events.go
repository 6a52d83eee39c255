package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kms"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func eventsRole(scope cdk.Scope) *iam.Role {
	return iam.NewRole(scope, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("events.amazonaws.com")})
}

func init() { register("serverless-events-buses", eventsBuses) }

func eventsBuses(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Buses", cdk.StackProps{})
	key, role := kms.NewKey(stack, "Key", kms.KeyProps{}), eventsRole(stack)
	bus := events.NewEventBus(stack, "Bus", events.EventBusProps{
		EventBusName: "orders", Description: "Orders", KMSKey: key, DeadLetterQueue: sqs.NewQueue(stack, "Dead", sqs.QueueProps{}),
		LogConfig: events.LogConfig{IncludeDetail: events.IncludeDetailFull, Level: events.LevelTrace},
	})
	partner := events.NewEventBus(stack, "Partner", events.EventBusProps{EventSourceName: "aws.partner/example.com/orders"})
	events.NewEventBus(stack, "Unnamed", events.EventBusProps{KMSKey: key})
	bus.AddToResourcePolicy(iam.PolicyStatement{Sid: "Friends", Actions: []string{"events:PutRule", "events:PutEvents"}, Resources: []string{bus.ARN()}, Principals: []iam.Principal{iam.AccountPrincipal("444455556666")}})
	bus.GrantPutEventsToWith(iam.ServicePrincipal("ses.amazonaws.com"), events.GrantPutEventsOptions{Sid: "Mail"})
	bus.GrantPutEventsToWith(iam.AccountPrincipal("777788889999"), events.GrantPutEventsOptions{Sid: "Account"})
	events.EventBusGrantAllPutEvents(stack, role)
	events.NewEventBusPolicy(stack, "Policy", events.EventBusPolicyProps{EventBus: partner, StatementID: "Own", Statement: iam.PolicyStatement{
		Sid: "Own", Actions: []string{"events:PutEvents"}, Resources: []string{partner.ARN()}, Principals: []iam.Principal{iam.AccountRootPrincipal{}}}})
	named := events.EventBusFromName(stack, "Named", "default")
	named.GrantPutEventsTo(role)
	named.Archive("All", events.BaseArchiveProps{ArchiveName: "all", Description: "Everything"})
	events.NewArchive(stack, "Archive", events.ArchiveProps{SourceEventBus: bus, EventPattern: events.EventPattern{DetailType: []string{"Paid"}},
		ArchiveName: "paid", Description: "Paid", Retention: 9 * 24 * time.Hour, KMSKey: kms.NewKey(stack, "ArchiveKey", kms.KeyProps{})})
	full := events.EventBusFromAttributes(stack, "Full", events.EventBusAttributes{
		EventBusARN: "arn:aws:events:us-east-1:444455556666:event-bus/full", EventBusName: "full", EventBusPolicy: "{}", EventSourceName: "source"})

	events.NewRule(stack, "Matchers", events.RuleProps{RuleName: "matchers", Description: "All of them", Role: role, EventBus: full, EventPattern: events.EventPattern{
		Version: []string{"0"}, ID: []string{"1"}, Account: []string{stack.Account()}, Time: events.MatchPrefix("2030"),
		Region: events.MatchAnyOf("eu-west-1", events.MatchPrefix("us-")), Resources: events.MatchSuffix(bus.Name()),
		Detail: map[string]any{
			"a": events.MatchNullValue(), "b": events.MatchExists(), "c": events.MatchDoesNotExist(), "d": events.MatchExactString("x"), "e": events.MatchEqualsIgnoreCase("x"),
			"f": events.MatchPrefixEqualsIgnoreCase("x"), "g": events.MatchSuffixEqualsIgnoreCase("x"), "h": events.MatchWildcard("*.png"), "i": events.MatchAnythingBut(1, 2),
			"j": events.MatchAnythingButPrefix("x"), "k": events.MatchAnythingButSuffix("x", "y"), "l": events.MatchAnythingButWildcard("x*"), "m": events.MatchAnythingButEqualsIgnoreCase("x"),
			"n": events.MatchAllOf(events.MatchGreaterThanOrEqual(1.5), events.MatchLessThan(9)), "o": events.MatchLessThanOrEqual(2), "p": events.MatchEqual(0),
			"q": events.MatchInterval(1, 2), "r": events.MatchCIDR("10.0.0.0/24"), "s": events.MatchIPAddressRange("10.1.0.0/16"),
			"deep": map[string]any{"list": []any{1, true, "x"}}, "$or": []map[string]any{{"t": []string{"1"}}, {"u": events.MatchExists()}},
		},
	}}).AddEventPattern(events.EventPattern{ID: []string{"2", "1"}, Detail: map[string]any{"deep": map[string]any{"list": []any{"y", 1}, "more": []string{"z"}}}})
	events.NewRule(stack, "Cron", events.RuleProps{Schedule: events.ScheduleCron(events.CronOptions{Day: "1", Month: "JAN", Year: "2030"})})
	events.NewRule(stack, "Rate", events.RuleProps{Schedule: events.ScheduleRate(90 * time.Minute)})
	events.NewRule(stack, "Days", events.RuleProps{Schedule: events.ScheduleRate(48 * time.Hour), EventPattern: events.EventPattern{Source: []string{"x"}}})
	events.NewRule(stack, "Moved", events.RuleProps{Schedule: events.ScheduleExpression("rate(5 minutes)"), CrossStackScope: cdk.NewStack(app, "Elsewhere", cdk.StackProps{})})

	secret := cdk.SecretFromSecretsManager("api", cdk.SecretsManagerOptions{})
	one := func(key, value string) []events.HTTPParameter {
		return []events.HTTPParameter{events.HTTPParameterFromString(key, value)}
	}
	connection := events.NewConnection(stack, "ApiKey", events.ConnectionProps{
		Authorization: events.AuthorizationAPIKey("x-key", secret), ConnectionName: "key", Description: "By key",
		HeaderParameters: append(one("z", "1"), events.HTTPParameterFromSecret("a", secret)), BodyParameters: one("b", "2"), QueryStringParameters: one("q", "3"),
	})
	events.NewConnection(stack, "Basic", events.ConnectionProps{Authorization: events.AuthorizationBasic("me", secret)})
	oauth := events.OAuthAuthorizationProps{AuthorizationEndpoint: "https://example.com/token", ClientID: "id", ClientSecret: secret, HTTPMethod: events.HTTPMethodPost}
	events.NewConnection(stack, "Bare", events.ConnectionProps{Authorization: events.AuthorizationOAuth(oauth)})
	oauth.HeaderParameters, oauth.BodyParameters, oauth.QueryStringParameters = one("h", "1"), one("b", "2"), one("q", "3")
	events.NewConnection(stack, "OAuth", events.ConnectionProps{Authorization: events.AuthorizationOAuth(oauth)})
	api := events.NewAPIDestination(stack, "Api", events.APIDestinationProps{
		Connection: connection, Endpoint: "https://example.com/*", APIDestinationName: "api", Description: "The API", HTTPMethod: events.HTTPMethodPut, RateLimitPerSecond: 5})
	imported := events.ConnectionFromARN(stack, "Imported", "arn:aws:events:us-east-1:444455556666:connection/c/1", "arn:secret")
	events.NewAPIDestination(stack, "Plain", events.APIDestinationProps{Connection: imported, Endpoint: "https://example.com"})
	cdk.NewOutput(stack, "Facts", cdk.OutputProps{Value: strings.Join([]string{
		full.Policy(), full.EventSourceName(), connection.Name(), connection.SecretARN(), imported.Name(), api.Name(),
		events.RuleFromARN(stack, "Rule", "arn:aws:events:us-east-1:444455556666:rule/bus/name").Name(),
	}, " ")})
}
