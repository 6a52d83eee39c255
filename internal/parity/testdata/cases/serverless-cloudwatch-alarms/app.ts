// Every shape of alarm: plain, labelled, in another account, on expressions, on anomalies, composite and muted.
import { App, CfnOutput, Duration, Stack, TimeZone } from 'aws-cdk-lib';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import * as actions from 'aws-cdk-lib/aws-cloudwatch-actions';
import * as iam from 'aws-cdk-lib/aws-iam';

export function build(app: App): void {
  const stack = new Stack(app, 'Alarms', { env: { account: '111111111111', region: 'eu-west-1' } });
  const far = new Stack(app, 'Far', { env: { account: '222222222222', region: 'eu-west-1' } });
  const once = { threshold: 0, evaluationPeriods: 1 };
  const bare = new cloudwatch.Metric({ namespace: 'Shop', metricName: 'Bare' });
  const sales = new cloudwatch.Metric({ namespace: 'Shop', metricName: 'Sales', dimensionsMap: { b: '2', C: '3', a: '1' }, statistic: 'sum', period: Duration.seconds(30), unit: cloudwatch.Unit.COUNT_PER_SECOND });
  const full = new cloudwatch.Alarm(stack, 'Full', { metric: sales.with({ statistic: 'P99.9' }), threshold: 1.5, evaluationPeriods: 4, datapointsToAlarm: 2, actionsEnabled: false, alarmName: 'full', alarmDescription: 'All props', comparisonOperator: cloudwatch.ComparisonOperator.LESS_THAN_OR_EQUAL_TO_THRESHOLD, evaluateLowSampleCountPercentile: 'ignore', treatMissingData: cloudwatch.TreatMissingData.BREACHING });
  const plain = bare.createAlarm(stack, 'Plain', { threshold: 1.5, evaluationPeriods: 4, datapointsToAlarm: 2, actionsEnabled: true, alarmName: 'plain', alarmDescription: 'All options', comparisonOperator: cloudwatch.ComparisonOperator.LESS_THAN_THRESHOLD, evaluateLowSampleCountPercentile: 'evaluate', treatMissingData: cloudwatch.TreatMissingData.IGNORE });
  const S = cloudwatch.Stats;
  [S.IQM, 'n', 'TM90', S.trimmedMean(10, 90), S.winsorizedMean(95), S.trimmedCount(1, 2), S.trimmedSum(5), S.percentileRank(300), S.percentileRank(1, 2), S.percentile(100), 'tm(:95%)', 'pr(1:2)', 'iqm'].forEach((statistic, i) => {
    bare.with({ statistic }).createAlarm(stack, `Stat${i}`, once);
    bare.with({ statistic, label: 'Labelled' }).createAlarm(stack, `LabelledStat${i}`, once);
  });
  sales.with({ label: 'Sold', id: 'sold', visible: false, color: '#ff0000' }).createAlarm(stack, 'Labelled', once);
  sales.with({ id: 'sold', visible: false }).createAlarm(stack, 'Named', once);
  bare.with({ account: '111111111111', region: 'eu-west-1' }).createAlarm(stack, 'OwnAccount', once);
  bare.with({ account: '222222222222' }).createAlarm(stack, 'OtherAccount', once);
  bare.attachTo(stack).createAlarm(stack, 'Attached', once);
  bare.attachTo(far).createAlarm(stack, 'AttachedFar', once);
  bare.attachTo(far).createAlarm(far, 'Home', once);
  bare.attachTo(stack).createAlarm(new Stack(app, 'Anywhere'), 'Attached', once);

  const inner = new cloudwatch.MathExpression({ expression: 'z + a', usingMetrics: { z: sales.with({ label: 'Z', visible: true, id: 'other' }), a: bare.attachTo(far) }, label: 'Inner', period: Duration.minutes(10) });
  const outer = new cloudwatch.MathExpression({ expression: 'sum / own + z + twin', usingMetrics: { sum: inner, own: bare.with({ account: '111111111111', statistic: 'p50' }), z: sales, twin: sales }, period: Duration.minutes(1), visible: false });
  outer.createAlarm(stack, 'Nested', once);
  inner.with({ label: 'Changed', period: Duration.hours(1) }).createAlarm(stack, 'Changed', once);
  new cloudwatch.MathExpression({ expression: 'SELECT MAX(Sales) FROM Shop' }).createAlarm(stack, 'Query', once);
  new cloudwatch.MathExpression({ expression: 'q + 1', usingMetrics: { q: new cloudwatch.MathExpression({ expression: 'TIME_SERIES(1)' }) } }).createAlarm(stack, 'InnerQuery', once);

  new cloudwatch.AnomalyDetectionAlarm(stack, 'Odd', { metric: sales, evaluationPeriods: 2 });
  new cloudwatch.AnomalyDetectionAlarm(stack, 'OddFull', { metric: inner, stdDevs: 3.5, evaluationPeriods: 3, datapointsToAlarm: 2, actionsEnabled: false, alarmName: 'odd', alarmDescription: 'Odd', comparisonOperator: cloudwatch.ComparisonOperator.GREATER_THAN_UPPER_THRESHOLD, evaluateLowSampleCountPercentile: 'ignore', treatMissingData: cloudwatch.TreatMissingData.MISSING });
  cloudwatch.Metric.anomalyDetectionFor({ metric: bare, stdDevs: 1, label: 'Band', period: Duration.minutes(1) }).createAlarm(stack, 'Band', { threshold: cloudwatch.Alarm.ANOMALY_DETECTION_NO_THRESHOLD, evaluationPeriods: 1, comparisonOperator: cloudwatch.ComparisonOperator.LESS_THAN_LOWER_THRESHOLD });
  const prom = new cloudwatch.PromQLAlarm(stack, 'Prom', { query: 'up == 0', evaluationInterval: Duration.minutes(1), pendingPeriod: Duration.minutes(5), recoveryPeriod: Duration.minutes(2), actionsEnabled: true, alarmName: 'prom', alarmDescription: 'Down' });

  const host = new cloudwatch.Metric({ namespace: 'AWS/EC2', metricName: 'StatusCheckFailed_System', dimensionsMap: { InstanceId: 'i-0123' } }).createAlarm(stack, 'Host', once);
  host.addAlarmAction(new actions.Ec2Action(actions.Ec2InstanceAction.RECOVER), new actions.SsmAction(actions.OpsItemSeverity.HIGH, actions.OpsItemCategory.COST));
  host.addOkAction(new actions.SsmAction(actions.OpsItemSeverity.LOW));
  host.addInsufficientDataAction(new actions.SsmIncidentAction('plan'));

  const byName = cloudwatch.Alarm.fromAlarmName(stack, 'ByName', 'old');
  const byArn = cloudwatch.Alarm.fromAlarmArn(stack, 'ByArn', 'arn:aws:cloudwatch:eu-west-1:111111111111:alarm:older');
  const R = cloudwatch.AlarmRule;
  const all = new cloudwatch.CompositeAlarm(stack, 'All', { alarmRule: R.allOf(full, R.not(R.fromAlarm(byName, cloudwatch.AlarmState.OK)), R.fromBoolean(true), R.fromString('ALARM(x)'), R.anyOf(byArn, prom), R.atLeast(cloudwatch.AlarmState.ALARM, { operands: [full, byName], threshold: cloudwatch.AtLeastThreshold.count(2) }), R.atLeastNot(cloudwatch.AlarmState.INSUFFICIENT_DATA, { operands: [full], threshold: cloudwatch.AtLeastThreshold.percentage(60) })), compositeAlarmName: 'all', alarmDescription: 'All', actionsEnabled: false, actionsSuppressor: plain, actionsSuppressorExtensionPeriod: Duration.minutes(3), actionsSuppressorWaitPeriod: Duration.seconds(0) });
  all.addOkAction(new actions.SsmIncidentAction('plan'));
  all.addInsufficientDataAction(new actions.SsmIncidentAction('plan'));
  const oldByName = cloudwatch.CompositeAlarm.fromCompositeAlarmName(stack, 'CompositeByName', 'both');
  const oldByArn = cloudwatch.CompositeAlarm.fromCompositeAlarmArn(stack, 'CompositeByArn', 'arn:aws:cloudwatch:eu-west-1:111111111111:alarm:either');
  new cloudwatch.CompositeAlarm(stack, 'Some', { alarmRule: R.anyOf(all, oldByName, oldByArn), actionsSuppressor: byName });
  const date = (year: number) => ({ year, month: 1, day: 2, hour: 3, minute: 4 });
  const mute = new cloudwatch.AlarmMuteRule(stack, 'Mute', { alarms: [full], duration: Duration.minutes(1530), schedule: cloudwatch.ScheduleExpression.cron({ minute: '0', hour: '2', weekDay: 'SUN', timeZone: TimeZone.ASIA_TOKYO }), alarmMuteRuleName: 'mute', description: 'Sundays', start: date(2040), expire: date(2041), tags: { team: 'a', cost: 'b' } });
  mute.addAlarm(byName);
  all.addAlarmMuteRule('Once', { duration: Duration.hours(1), schedule: cloudwatch.ScheduleExpression.at(date(2040), TimeZone.ETC_UTC), alarmMuteRuleName: 'once', description: 'Once', tags: { a: 'b' } });
  plain.addAlarmMuteRule('Monthly', { duration: Duration.days(1), schedule: cloudwatch.ScheduleExpression.cron({ minute: '5', day: '1', month: '2' }), start: date(2040), expire: date(2041) });
  new cloudwatch.AlarmMuteRule(stack, 'Idle', { duration: Duration.minutes(1), schedule: cloudwatch.ScheduleExpression.expression('cron(0 0 * * *)') });
  const oldMute = cloudwatch.AlarmMuteRule.fromAlarmMuteRuleName(stack, 'OldMute', 'old');
  new CfnOutput(stack, 'Mutes', { value: [mute.alarmMuteRuleName, mute.alarmMuteRuleArn, oldMute.alarmMuteRuleArn, cloudwatch.AlarmMuteRule.fromAlarmMuteRuleArn(stack, 'OlderMute', 'arn:aws:cloudwatch:eu-west-1:111111111111:alarm-mute-rule:older').alarmMuteRuleName].join(' ') });
  new CfnOutput(stack, 'Names', { value: [full.alarmName, all.alarmName, byArn.alarmName, oldByArn.alarmName].join(' ') });
  cloudwatch.Metric.grantPutMetricData(new iam.Role(stack, 'Writer', { assumedBy: new iam.AccountRootPrincipal() }));
}
