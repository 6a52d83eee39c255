package main

import (
	"fmt"
	"strings"
	"time"

	cw "github.com/cairn-cdk/cairn/aws/cloudwatch"
	actions "github.com/cairn-cdk/cairn/aws/cloudwatchactions"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-cloudwatch-alarms", cloudwatchAlarms)
}

func cloudwatchAlarms(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Alarms", cdk.StackProps{Env: cdk.Environment{Account: "111111111111", Region: "eu-west-1"}})
	far := cdk.NewStack(app, "Far", cdk.StackProps{Env: cdk.Environment{Account: "222222222222", Region: "eu-west-1"}})
	type with = cw.MetricOptions
	type using = []cw.NamedMetric
	once := cw.CreateAlarmOptions{EvaluationPeriods: 1}
	bare := cw.NewMetric(cw.MetricProps{Namespace: "Shop", MetricName: "Bare"})
	sales := cw.NewMetric(cw.MetricProps{Namespace: "Shop", MetricName: "Sales", DimensionsMap: map[string]string{"b": "2", "C": "3", "a": "1"}, Statistic: "sum", Period: 30 * time.Second, Unit: cw.UnitCountPerSecond})
	full := cw.NewAlarm(stack, "Full", cw.AlarmProps{Metric: sales.With(with{Statistic: "P99.9"}), Threshold: 1.5, EvaluationPeriods: 4, DatapointsToAlarm: 2, ActionsEnabled: new(false), AlarmName: "full", AlarmDescription: "All props",
		ComparisonOperator: cw.ComparisonOperatorLessThanOrEqualToThreshold, EvaluateLowSampleCountPercentile: "ignore", TreatMissingData: cw.TreatMissingDataBreaching})
	plain := bare.CreateAlarm(stack, "Plain", cw.CreateAlarmOptions{Threshold: 1.5, EvaluationPeriods: 4, DatapointsToAlarm: 2, ActionsEnabled: new(true), AlarmName: "plain", AlarmDescription: "All options",
		ComparisonOperator: cw.ComparisonOperatorLessThanThreshold, EvaluateLowSampleCountPercentile: "evaluate", TreatMissingData: cw.TreatMissingDataIgnore})
	for i, statistic := range []string{cw.StatsIQM, "n", "TM90", cw.StatsTrimmedMean(10, 90), cw.StatsWinsorizedMean(95), cw.StatsTrimmedCount(1, 2), cw.StatsTrimmedSum(5),
		cw.StatsPercentileRank(300), cw.StatsPercentileRank(1, 2), cw.StatsPercentile(100), "tm(:95%)", "pr(1:2)", "iqm"} {
		bare.With(with{Statistic: statistic}).CreateAlarm(stack, fmt.Sprint("Stat", i), once)
		bare.With(with{Statistic: statistic, Label: "Labelled"}).CreateAlarm(stack, fmt.Sprint("LabelledStat", i), once)
	}
	sales.With(with{Label: "Sold", ID: "sold", Visible: new(false), Color: "#ff0000"}).CreateAlarm(stack, "Labelled", once)
	sales.With(with{ID: "sold", Visible: new(false)}).CreateAlarm(stack, "Named", once)
	bare.With(with{Account: "111111111111", Region: "eu-west-1"}).CreateAlarm(stack, "OwnAccount", once)
	bare.With(with{Account: "222222222222"}).CreateAlarm(stack, "OtherAccount", once)
	bare.AttachTo(stack).CreateAlarm(stack, "Attached", once)
	bare.AttachTo(far).CreateAlarm(stack, "AttachedFar", once)
	bare.AttachTo(far).CreateAlarm(far, "Home", once)
	bare.AttachTo(stack).CreateAlarm(cdk.NewStack(app, "Anywhere", cdk.StackProps{}), "Attached", once)

	inner := cw.NewMathExpression(cw.MathExpressionProps{Expression: "z + a", Label: "Inner", Period: 10 * time.Minute,
		UsingMetrics: using{{ID: "z", Metric: sales.With(with{Label: "Z", Visible: new(true), ID: "other"})}, {ID: "a", Metric: bare.AttachTo(far)}}})
	cw.NewMathExpression(cw.MathExpressionProps{Expression: "sum / own + z + twin", Period: time.Minute, Visible: new(false),
		UsingMetrics: using{{ID: "sum", Metric: inner}, {ID: "own", Metric: bare.With(with{Account: "111111111111", Statistic: "p50"})}, {ID: "z", Metric: sales}, {ID: "twin", Metric: sales}},
	}).CreateAlarm(stack, "Nested", once)
	inner.With(cw.MathExpressionOptions{Label: "Changed", Period: time.Hour}).CreateAlarm(stack, "Changed", once)
	cw.NewMathExpression(cw.MathExpressionProps{Expression: "SELECT MAX(Sales) FROM Shop"}).CreateAlarm(stack, "Query", once)
	cw.NewMathExpression(cw.MathExpressionProps{Expression: "q + 1", UsingMetrics: using{{ID: "q", Metric: cw.NewMathExpression(cw.MathExpressionProps{Expression: "TIME_SERIES(1)"})}}}).CreateAlarm(stack, "InnerQuery", once)

	cw.NewAnomalyDetectionAlarm(stack, "Odd", cw.AnomalyDetectionAlarmProps{Metric: sales, EvaluationPeriods: 2})
	cw.NewAnomalyDetectionAlarm(stack, "OddFull", cw.AnomalyDetectionAlarmProps{Metric: inner, StdDevs: 3.5, EvaluationPeriods: 3, DatapointsToAlarm: 2, ActionsEnabled: new(false), AlarmName: "odd", AlarmDescription: "Odd",
		ComparisonOperator: cw.ComparisonOperatorGreaterThanUpperThreshold, EvaluateLowSampleCountPercentile: "ignore", TreatMissingData: cw.TreatMissingDataMissing})
	cw.MetricAnomalyDetectionFor(cw.AnomalyDetectionMetricOptions{Metric: bare, StdDevs: 1, Label: "Band", Period: time.Minute}).
		CreateAlarm(stack, "Band", cw.CreateAlarmOptions{EvaluationPeriods: 1, ComparisonOperator: cw.ComparisonOperatorLessThanLowerThreshold})
	prom := cw.NewPromQLAlarm(stack, "Prom", cw.PromQLAlarmProps{Query: "up == 0", EvaluationInterval: time.Minute, PendingPeriod: new(5 * time.Minute), RecoveryPeriod: new(2 * time.Minute), ActionsEnabled: new(true), AlarmName: "prom", AlarmDescription: "Down"})

	incident := actions.NewSSMIncidentAction("plan")
	host := cw.NewMetric(cw.MetricProps{Namespace: "AWS/EC2", MetricName: "StatusCheckFailed_System", DimensionsMap: map[string]string{"InstanceId": "i-0123"}}).CreateAlarm(stack, "Host", once)
	host.AddAlarmAction(actions.NewEC2Action(actions.EC2InstanceActionRecover), actions.NewSSMAction(actions.OpsItemSeverityHigh, actions.OpsItemCategoryCost))
	host.AddOKAction(actions.NewSSMAction(actions.OpsItemSeverityLow, ""))
	host.AddInsufficientDataAction(incident)

	const arn = "arn:aws:cloudwatch:eu-west-1:111111111111:"
	byName, byARN := cw.AlarmFromName(stack, "ByName", "old"), cw.AlarmFromARN(stack, "ByArn", arn+"alarm:older")
	all := cw.NewCompositeAlarm(stack, "All", cw.CompositeAlarmProps{
		AlarmRule: cw.AlarmRuleAllOf(full, cw.AlarmRuleNot(cw.AlarmRuleFromAlarm(byName, cw.AlarmStateOK)), cw.AlarmRuleFromBoolean(true), cw.AlarmRuleFromString("ALARM(x)"), cw.AlarmRuleAnyOf(byARN, prom),
			cw.AlarmRuleAtLeast(cw.AlarmStateAlarm, cw.AtLeastOptions{Operands: []cw.AlarmRef{full, byName}, Threshold: cw.AtLeastThresholdCount(2)}),
			cw.AlarmRuleAtLeastNot(cw.AlarmStateInsufficientData, cw.AtLeastOptions{Operands: []cw.AlarmRef{full}, Threshold: cw.AtLeastThresholdPercentage(60)})),
		CompositeAlarmName: "all", AlarmDescription: "All", ActionsEnabled: new(false),
		ActionsSuppressor: plain, ActionsSuppressorExtensionPeriod: new(3 * time.Minute), ActionsSuppressorWaitPeriod: new(time.Duration(0)),
	})
	all.AddOKAction(incident)
	all.AddInsufficientDataAction(incident)
	oldByName, oldByARN := cw.CompositeAlarmFromName(stack, "CompositeByName", "both"), cw.CompositeAlarmFromARN(stack, "CompositeByArn", arn+"alarm:either")
	cw.NewCompositeAlarm(stack, "Some", cw.CompositeAlarmProps{AlarmRule: cw.AlarmRuleAnyOf(all, oldByName, oldByARN), ActionsSuppressor: byName})

	date := func(year int) cw.CalendarDateTime {
		return cw.CalendarDateTime{Year: year, Month: 1, Day: 2, Hour: 3, Minute: 4}
	}
	mute := cw.NewAlarmMuteRule(stack, "Mute", cw.AlarmMuteRuleProps{Alarms: []cw.AlarmRef{full}, Duration: 1530 * time.Minute, Schedule: cw.ScheduleExpressionCron(cw.CronOptions{Minute: "0", Hour: "2", WeekDay: "SUN", TimeZone: "Asia/Tokyo"}),
		AlarmMuteRuleName: "mute", Description: "Sundays", Start: date(2040), Expire: date(2041), Tags: map[string]string{"team": "a", "cost": "b"}})
	mute.AddAlarm(byName)
	all.AddAlarmMuteRule("Once", cw.AlarmMuteRuleOptions{Duration: time.Hour, Schedule: cw.ScheduleExpressionAt(date(2040), "Etc/UTC"), AlarmMuteRuleName: "once", Description: "Once", Tags: map[string]string{"a": "b"}})
	plain.AddAlarmMuteRule("Monthly", cw.AlarmMuteRuleOptions{Duration: 24 * time.Hour, Schedule: cw.ScheduleExpressionCron(cw.CronOptions{Minute: "5", Day: "1", Month: "2"}), Start: date(2040), Expire: date(2041)})
	cw.NewAlarmMuteRule(stack, "Idle", cw.AlarmMuteRuleProps{Duration: time.Minute, Schedule: cw.ScheduleExpressionExpression("cron(0 0 * * *)", "")})
	output := func(id string, words ...string) {
		cdk.NewOutput(stack, id, cdk.OutputProps{Value: strings.Join(words, " ")})
	}
	output("Mutes", mute.Name(), mute.ARN(), cw.AlarmMuteRuleFromName(stack, "OldMute", "old").ARN(), cw.AlarmMuteRuleFromARN(stack, "OlderMute", arn+"alarm-mute-rule:older").Name())
	output("Names", full.Name(), all.Name(), byARN.Name(), oldByARN.Name())
	cw.MetricGrantPutMetricData(iam.NewRole(stack, "Writer", iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}}))
}
