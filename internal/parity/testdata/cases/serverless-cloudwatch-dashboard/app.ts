// Every widget, bare and with all its props; layout; variables; how series share rows and IDs.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as cw from 'aws-cdk-lib/aws-cloudwatch';

export function build(app: App): void {
  const stack = new Stack(app, 'Boards', { env: { account: '111111111111', region: 'eu-west-1' } });
  const bare = new cw.Metric({ namespace: 'Shop', metricName: 'Bare' });
  const full = new cw.Metric({ namespace: 'Shop', metricName: 'Full', dimensionsMap: { b: '2', a: '1' }, statistic: 'p99', period: Duration.minutes(1), unit: cw.Unit.COUNT, label: '<Full> & "all"', color: cw.Color.RED, id: 'full', visible: false, account: '111111111111', region: 'eu-west-1' });
  const far = new cw.Metric({ namespace: 'Shop', metricName: 'Far', stackAccount: '222222222222', stackRegion: 'us-east-1', visible: true });
  const math = new cw.MathExpression({ expression: 'x + y', usingMetrics: { y: bare, x: far }, label: 'Sum', color: cw.Color.BLUE, period: Duration.minutes(1), visible: false, searchAccount: '222222222222', searchRegion: 'us-east-1' });
  const search = new cw.SearchExpression({ expression: "SEARCH('{Shop} Bare', 'Sum', 60)", label: 'Found', color: cw.Color.GREEN, period: Duration.minutes(1), visible: true, searchAccount: '111111111111', searchRegion: 'eu-west-1' });
  const alarm = bare.createAlarm(stack, 'Alarm', { threshold: 1.5, evaluationPeriods: 3 });
  const odd = new cw.AnomalyDetectionAlarm(stack, 'Odd', { metric: bare, evaluationPeriods: 1 });
  const common = { title: 'Title', width: 8, height: 4, region: 'us-west-2', accountId: '333333333333' };
  const range = { start: '-P7D', end: 'P0D', period: Duration.minutes(10), liveData: false };
  const line = { value: 0, label: 'Line', color: cw.Color.GREY, fill: cw.Shading.ABOVE, visible: true };
  const axis = { min: 0, max: 1.5, label: 'Axis', showUnits: false };

  const graph = new cw.GraphWidget({ ...common, ...range, left: [bare], right: [full], leftAnnotations: [line, alarm.toAnnotation()], rightAnnotations: [{ value: 2 }, odd.toAnnotation()], verticalAnnotations: [{ date: '2040-01-02T03:04:05.000Z', label: 'Launch', color: cw.Color.PINK, fill: cw.VerticalShading.AFTER, visible: false }, { date: '2040-01-02T03:04:05.000Z' }], leftYAxis: axis, rightYAxis: { max: 2 }, legendPosition: cw.LegendPosition.RIGHT, setPeriodToTimeRange: true, stacked: false, statistic: 'Sum', view: cw.GraphWidgetView.PIE, displayLabelsOnChart: true });
  const gauge = new cw.GaugeWidget({ ...common, ...range, metrics: [bare], annotations: [line], leftYAxis: axis, legendPosition: cw.LegendPosition.HIDDEN, setPeriodToTimeRange: false, statistic: 'Sum' });
  const table = new cw.TableWidget({ ...common, ...range, metrics: [bare], fullPrecision: true, layout: cw.TableLayout.VERTICAL, setPeriodToTimeRange: true, showUnitsInLabel: true, statistic: 'Sum', summary: { columns: [cw.TableSummaryColumn.MINIMUM, cw.TableSummaryColumn.MAXIMUM, cw.TableSummaryColumn.SUM, cw.TableSummaryColumn.AVERAGE], hideNonSummaryColumns: true, sticky: true }, thresholds: [cw.TableThreshold.above(1, cw.Color.ORANGE), cw.TableThreshold.below(0), cw.TableThreshold.between(2, 3, cw.Color.BROWN)] });
  const board = new cw.Dashboard(stack, 'Full', {
    dashboardName: 'full', start: '-PT8H', end: 'PT0H', periodOverride: cw.PeriodOverride.INHERIT,
    widgets: [[graph, gauge], [table]],
    variables: [
      new cw.DashboardVariable({ id: 'region', type: cw.VariableType.PROPERTY, inputType: cw.VariableInputType.RADIO, value: 'region', label: 'Region', visible: true, defaultValue: cw.DefaultValue.value('us-east-1'), values: cw.Values.fromValues({ value: 'us-east-1', label: 'Virginia' }, { value: 'eu-west-1' }) }),
      new cw.DashboardVariable({ id: 'text', type: cw.VariableType.PATTERN, inputType: cw.VariableInputType.INPUT, value: 'Shop' }),
      new cw.DashboardVariable({ id: 'found', type: cw.VariableType.PATTERN, inputType: cw.VariableInputType.SELECT, value: 'x', defaultValue: cw.DefaultValue.FIRST, values: cw.Values.fromSearch('{Shop,a}', 'a') }),
    ],
  });
  board.addVariable(new cw.DashboardVariable({ id: 'parts', type: cw.VariableType.PROPERTY, inputType: cw.VariableInputType.SELECT, value: 'a', values: cw.Values.fromSearchComponents({ namespace: 'Shop', metricName: 'Full', dimensions: ['a', 'b'], populateFrom: 'a' }) }));
  graph.addLeftMetric(far);
  graph.addRightMetric(search);
  gauge.addMetric(far);
  table.addMetric(far);
  board.addWidgets(
    new cw.SingleValueWidget({ ...common, ...range, metrics: [math], fullPrecision: true, setPeriodToTimeRange: false, sparkline: true }),
    new cw.AlarmWidget({ ...common, alarm, leftYAxis: axis }),
    new cw.AlarmStatusWidget({ alarms: [alarm, odd], title: 'Status', width: 9, height: 2, sortBy: cw.AlarmStatusWidgetSortBy.STATE_UPDATED_TIMESTAMP, states: [cw.AlarmState.ALARM, cw.AlarmState.OK] }),
    new cw.TextWidget({ markdown: 'Hi\nthere', width: 3, height: 9, background: cw.TextWidgetBackground.SOLID }),
    new cw.CustomWidget({ functionArn: 'arn:aws:lambda:eu-west-1:111111111111:function:f', title: 'Custom', width: 2, height: 2, params: { z: 1, a: [true] }, updateOnRefresh: false, updateOnResize: false, updateOnTimeRangeChange: false }),
    new cw.LogQueryWidget({ ...common, logGroupNames: ['a', 'b'], queryString: 'SELECT 1', queryLanguage: cw.LogQueryLanguage.SQL, view: cw.LogQueryVisualizationType.STACKEDAREA }),
  );
  board.addWidgets(...[cw.LogQueryVisualizationType.LINE, cw.LogQueryVisualizationType.BAR, cw.LogQueryVisualizationType.PIE].map((view) => new cw.LogQueryWidget({ logGroupNames: ['a'], queryLines: ['fields @message', 'limit 1'], view })),
    new cw.LogQueryWidget({ logGroupNames: ['a'], queryLines: ['one', 'two'], queryLanguage: cw.LogQueryLanguage.PPL }),
    new cw.LogQueryWidget({ logGroupNames: ['a'], queryString: 'one', queryLanguage: cw.LogQueryLanguage.LOGS_INSIGHTS }));

  const plain = new cw.Dashboard(stack, 'Bare', { defaultInterval: Duration.days(7) });
  plain.addWidgets(new cw.GraphWidget({}), new cw.GaugeWidget({}), new cw.TableWidget({}), new cw.SingleValueWidget({ metrics: [] }), new cw.AlarmWidget({ alarm }), new cw.AlarmStatusWidget({ alarms: [alarm] }), new cw.TextWidget({ markdown: '' }), new cw.CustomWidget({ functionArn: 'arn:aws:lambda:eu-west-1:111111111111:function:f', title: 'Custom' }), new cw.LogQueryWidget({ logGroupNames: ['a'], queryString: 'limit 1' }));
  plain.addWidgets(new cw.GraphWidget({ verticalAnnotations: [{ date: '2040-01-02T03:04:05.000Z' }] }), new cw.GraphWidget({ leftAnnotations: [{ value: 1 }], view: cw.GraphWidgetView.BAR }), new cw.GaugeWidget({ leftYAxis: { label: 'Axis' } }), new cw.TableWidget({ summary: { columns: [cw.TableSummaryColumn.SUM], sticky: false }, showUnitsInLabel: false, fullPrecision: false }));
  const text = (width: number, height: number) => new cw.TextWidget({ markdown: 'x', width, height });
  const column = new cw.Column(text(4, 1), new cw.Spacer(), new cw.Row(text(10, 2), new cw.Spacer({ width: 3, height: 4 }), text(2, 1)));
  column.addWidget(text(1, 1));
  const row = new cw.Row(text(20, 1));
  row.addWidget(text(5, 2));
  const layout = new cw.Dashboard(stack, 'Layout');
  layout.addWidgets(column, text(9, 1), text(1, 1));
  layout.addWidgets();
  layout.addWidgets(row);
  layout.addWidgets(text(1, 1));
  new cw.Dashboard(stack, 'Empty');

  const twice = new cw.MathExpression({ expression: 'a + b', usingMetrics: { a: bare, b: bare } });
  new cw.Dashboard(stack, 'Series', { widgets: [[
    [bare, twice], [twice, bare], [bare, bare.with({ label: 'Again' }), bare.with({ unit: cw.Unit.BYTES }), bare.with({ id: 'named' }), bare.with({ color: cw.Color.PURPLE })],
    [bare.with({ id: 'own', visible: true }), twice], [new cw.MathExpression({ expression: 'n * 2', usingMetrics: { n: twice.with({ label: 'Inner' }), f: full } })],
    [bare.attachTo(stack), bare, far.with({ account: '333333333333' })], [new cw.SearchExpression({ expression: 'SEARCH(1)' }), new cw.MathExpression({ expression: 'SEARCH(2)', label: '' })],
    [cw.Metric.anomalyDetectionFor({ metric: full, color: cw.Color.RED, visible: true, searchAccount: '222222222222', searchRegion: 'us-east-1' })],
  ].map((left) => new cw.GraphWidget({ left })), [new cw.GraphWidget({ left: [twice], right: [bare, twice, math.with({ searchRegion: 'eu-west-1', searchAccount: '111111111111', color: cw.Color.RED, visible: true })] }),
    new cw.GraphWidget({ left: [new cw.MathExpression({ expression: 'n + h', usingMetrics: { n: twice, h: new cw.MathExpression({ expression: 'TIME_SERIES(1)' }) } })], right: [twice], leftYAxis: { label: 'Axis', min: 0 }, leftAnnotations: [{ color: cw.Color.RED, value: 1, label: 'Line' }], verticalAnnotations: [{ color: cw.Color.RED, label: 'Launch', date: '2040-01-02T03:04:05Z' }] })]] });
  const anywhere = new Stack(app, 'Anywhere');
  const there = new cw.Dashboard(anywhere, 'Board', { widgets: [[new cw.GraphWidget({ left: [bare.attachTo(stack), bare.attachTo(anywhere), search] })]] });
  new CfnOutput(stack, 'Names', { value: board.dashboardName + ' ' + board.dashboardArn });
  new CfnOutput(anywhere, 'Names', { value: there.dashboardName + ' ' + there.dashboardArn });
}
