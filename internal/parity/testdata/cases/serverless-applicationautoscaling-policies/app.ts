// Scalable targets with every kind of policy, owned and imported.
import { App, Duration, Stack, TimeZone } from 'aws-cdk-lib';
import * as scaling from 'aws-cdk-lib/aws-applicationautoscaling';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import * as actions from 'aws-cdk-lib/aws-cloudwatch-actions';
import * as iam from 'aws-cdk-lib/aws-iam';

export function build(app: App): void {
  const stack = new Stack(app, 'Scale');
  const depth = new cloudwatch.Metric({ namespace: 'Jobs', metricName: 'Depth', dimensionsMap: { Queue: 'in', Lane: 'fast' }, unit: cloudwatch.Unit.COUNT });
  const target = new scaling.ScalableTarget(stack, 'Target', { serviceNamespace: scaling.ServiceNamespace.ECS, resourceId: 'service/a/b', scalableDimension: 'ecs:service:DesiredCount', minCapacity: 0, maxCapacity: 20 });
  target.addToRolePolicy(new iam.PolicyStatement({ actions: ['ecs:UpdateService'], resources: ['*'] }));
  target.scaleOnSchedule('Morning', { schedule: scaling.Schedule.cron({ hour: '8', minute: '0', weekDay: 'MON-FRI' }), minCapacity: 5, timeZone: TimeZone.ASIA_TOKYO });
  target.scaleOnSchedule('Yearly', { schedule: scaling.Schedule.cron({ day: '1', month: 'JAN', year: '2040' }), maxCapacity: 0 });
  target.scaleOnSchedule('Once', { schedule: scaling.Schedule.at(new Date('2040-01-02T03:04:05Z')), minCapacity: 1, maxCapacity: 2 });
  target.scaleOnSchedule('Daily', { schedule: scaling.Schedule.rate(Duration.hours(24)), minCapacity: 1, startTime: new Date('2040-01-01T00:00:00Z'), endTime: new Date('2041-01-01T00:00:00Z') });
  target.scaleOnSchedule('Hours', { schedule: scaling.Schedule.rate(Duration.minutes(120)), minCapacity: 1 });
  target.scaleOnSchedule('Minutes', { schedule: scaling.Schedule.rate(Duration.minutes(90)), minCapacity: 1 });
  target.scaleOnSchedule('Raw', { schedule: scaling.Schedule.expression('rate(3 days)'), minCapacity: 1 });
  target.scaleToTrackMetric('Requests', { targetValue: 100, predefinedMetric: scaling.PredefinedMetric.ALB_REQUEST_COUNT_PER_TARGET, resourceLabel: 'app/a/1/targetgroup/b/2', policyName: 'requests', disableScaleIn: false, scaleInCooldown: Duration.seconds(0), scaleOutCooldown: Duration.minutes(2) });
  target.scaleToTrackMetric('Depth', { targetValue: 2.5, customMetric: depth });
  target.scaleToTrackMetric('Plain', { targetValue: 1, customMetric: new cloudwatch.Metric({ namespace: 'Jobs', metricName: 'Plain', statistic: 'max' }) });
  target.scaleOnMetric('Both', { metric: depth, scalingSteps: [{ upper: 10, change: -1 }, { lower: 70, change: 3 }, { lower: 50, change: 1 }, { upper: 5, change: -2 }], cooldown: Duration.minutes(1), evaluationPeriods: 3, datapointsToAlarm: 2 });
  target.scaleOnMetric('Percent', { metric: depth.with({ statistic: 'Maximum' }), scalingSteps: [{ lower: 0, upper: 10, change: 0 }, { lower: 10, upper: 20, change: 10 }, { lower: 20, change: 50 }], adjustmentType: scaling.AdjustmentType.PERCENT_CHANGE_IN_CAPACITY, minAdjustmentMagnitude: 2 });
  target.scaleOnMetric('Exact', { metric: depth.with({ statistic: 'Sum' }), scalingSteps: [{ upper: 1, change: 0 }, { lower: 1, change: 2 }, { lower: 100, change: 8 }], adjustmentType: scaling.AdjustmentType.EXACT_CAPACITY });
  target.scaleOnMetric('ExactGap', { metric: depth, scalingSteps: [{ upper: 1, change: 0 }, { lower: 10, change: 2 }], adjustmentType: scaling.AdjustmentType.EXACT_CAPACITY, metricAggregationType: scaling.MetricAggregationType.MINIMUM });
  target.scaleOnMetric('Math', { metric: new cloudwatch.MathExpression({ expression: 'd * 2', usingMetrics: { d: depth } }), scalingSteps: [{ lower: 0.1, change: 1 }, { lower: 0.3, change: 2 }] });
  target.scaleOnMetric('Down', { metric: depth, scalingSteps: [{ upper: 10, change: -2 }, { upper: 20, change: -1 }] });
  target.scaleOnMetric('NoGap', { metric: depth, scalingSteps: [{ upper: 10, change: -1 }, { lower: 10, upper: 20, change: 1 }, { lower: 20, upper: 30, change: 2 }, { lower: 30, change: 3 }] });

  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('application-autoscaling.amazonaws.com') });
  const table = new scaling.ScalableTarget(stack, 'Table', { serviceNamespace: scaling.ServiceNamespace.DYNAMODB, resourceId: 'table/t', scalableDimension: 'dynamodb:table:WriteCapacityUnits', minCapacity: 1, maxCapacity: 2, role });
  new scaling.TargetTrackingScalingPolicy(stack, 'Writes', { scalingTarget: table, targetValue: 70, predefinedMetric: scaling.PredefinedMetric.DYNAMODB_WRITE_CAPACITY_UTILIZATION, resourceLabel: 'label', policyName: 'writes', disableScaleIn: true, scaleInCooldown: Duration.seconds(1), scaleOutCooldown: Duration.seconds(2) });
  const known = scaling.ScalableTarget.fromScalableTargetAttributes(stack, 'Known', { scalableTargetId: 'service/a/d', scalableDimension: 'ecs:service:DesiredCount', serviceNamespace: 'ecs' });
  new scaling.TargetTrackingScalingPolicy(stack, 'OldDepth', { scalingTarget: known, targetValue: 1, customMetric: depth });
  new scaling.StepScalingPolicy(stack, 'OldSteps', { scalingTarget: known, metric: depth, scalingSteps: [{ upper: 1, change: -10 }, { lower: 2, change: 10 }], adjustmentType: scaling.AdjustmentType.PERCENT_CHANGE_IN_CAPACITY, cooldown: Duration.seconds(0), evaluationPeriods: 2, datapointsToAlarm: 1, metricAggregationType: scaling.MetricAggregationType.MAXIMUM, minAdjustmentMagnitude: 1 });
  const step = new scaling.StepScalingAction(stack, 'Step', { scalingTarget: known, policyName: 'step', adjustmentType: scaling.AdjustmentType.PERCENT_CHANGE_IN_CAPACITY, cooldown: Duration.seconds(30), metricAggregationType: scaling.MetricAggregationType.AVERAGE, minAdjustmentMagnitude: 3 });
  step.addAdjustment({ adjustment: 10, lowerBound: 0, upperBound: 5 });
  step.addAdjustment({ adjustment: 20, lowerBound: 5 });
  new scaling.StepScalingAction(stack, 'Bare', { scalingTarget: table });
  depth.createAlarm(stack, 'Deep', { threshold: 5, evaluationPeriods: 1 }).addAlarmAction(new actions.ApplicationScalingAction(step));
}
