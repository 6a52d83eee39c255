package main

import (
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/kinesis"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/logs"
	"github.com/cairn-cdk/cairn/aws/logsdestinations"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-logs", logsShared)
	register("serverless-logsdestinations-props", logsDestinationsProps)
}

func logsShared(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Logging", cdk.StackProps{})
	group := logs.NewLogGroup(stack, "Api", logs.LogGroupProps{LogGroupName: "/shop/api", Retention: logs.RetentionDaysThreeMonths, RemovalPolicy: cdk.RemovalPolicyDestroy})
	logs.NewLogGroup(stack, "Defaults", logs.LogGroupProps{}).AddStream("Boot", logs.StreamOptions{})
	logs.NewLogGroup(stack, "Forever", logs.LogGroupProps{Retention: logs.RetentionDaysInfinite, LogGroupClass: logs.LogGroupClassInfrequentAccess})
	group.AddMetricFilter("Slow", logs.MetricFilterOptions{
		MetricNamespace: "Shop", MetricName: "SlowRequests", MetricValue: "$.millis", DefaultValue: new(0.0),
		FilterPattern: logs.FilterPatternAll(logs.FilterPatternNumberValue("$.millis", ">", 800), logs.FilterPatternStringValue("$.route", "!=", "/health")),
	}).Metric(cloudwatch.MetricOptions{}).CreateAlarm(stack, "SlowAlarm", cloudwatch.CreateAlarmOptions{Threshold: 2000, EvaluationPeriods: 3})
	group.ExtractMetric("$.basketSize", "Shop", "BasketSize")
	shipper := lambda.NewFunction(stack, "Shipper", stubFunction())
	group.AddSubscriptionFilter("Errors", logs.SubscriptionFilterOptions{
		Destination:   logsdestinations.NewLambdaDestination(shipper, logsdestinations.LambdaDestinationOptions{}),
		FilterPattern: logs.FilterPatternAnyTerm("ERROR", "panic"),
	})
	group.GrantRead(shipper)
	group.GrantWrite(iam.ServicePrincipal("es.amazonaws.com"))
}

func logsDestinationsProps(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Shipping", cdk.StackProps{})
	group := logs.NewLogGroup(stack, "Group", logs.LogGroupProps{})
	stream := kinesis.NewStream(stack, "Stream", kinesis.StreamProps{})
	all := logs.FilterPatternAllEvents()
	through := func(role *iam.Role) logs.LogSubscriptionDestination {
		return logsdestinations.NewKinesisDestination(stream, logsdestinations.KinesisDestinationProps{Role: role})
	}
	group.AddSubscriptionFilter("NewRole", logs.SubscriptionFilterOptions{Destination: through(nil), FilterPattern: all, Distribution: logs.DistributionRandom, FilterName: "all"})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("logs.amazonaws.com")})
	group.AddSubscriptionFilter("OwnRole", logs.SubscriptionFilterOptions{Destination: through(role), FilterPattern: all})
	other := logs.NewLogGroup(stack, "Other", logs.LogGroupProps{})
	trusted := logsdestinations.NewLambdaDestination(lambda.NewFunction(stack, "Function", stubFunction()), logsdestinations.LambdaDestinationOptions{AddPermissions: new(false)})
	other.AddSubscriptionFilter("Trusted", logs.SubscriptionFilterOptions{Destination: trusted, FilterPattern: all})
	theirs := iam.RoleFromARN(stack, "Theirs", "arn:aws:iam::111122223333:role/shipper")
	other.AddSubscriptionFilter("TheirRole", logs.SubscriptionFilterOptions{Destination: through(theirs), FilterPattern: all})
}
