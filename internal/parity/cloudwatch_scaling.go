package main

import (
	"time"

	scaling "github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	cw "github.com/cairn-cdk/cairn/aws/cloudwatch"
	actions "github.com/cairn-cdk/cairn/aws/cloudwatchactions"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-applicationautoscaling-policies", scalingPolicies)
}

func scalingPolicies(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Scale", cdk.StackProps{})
	depth := cw.NewMetric(cw.MetricProps{Namespace: "Jobs", MetricName: "Depth", DimensionsMap: map[string]string{"Queue": "in", "Lane": "fast"}, Unit: cw.UnitCount})
	target := scaling.NewScalableTarget(stack, "Target", scaling.ScalableTargetProps{ServiceNamespace: scaling.ServiceNamespaceECS, ResourceID: "service/a/b", ScalableDimension: "ecs:service:DesiredCount", MaxCapacity: 20})
	target.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"ecs:UpdateService"}, Resources: []string{"*"}})
	year := func(y int) time.Time { return time.Date(y, 1, 1, 0, 0, 0, 0, time.UTC) }
	target.ScaleOnSchedule("Morning", scaling.ScalingSchedule{Schedule: scaling.ScheduleCron(scaling.CronOptions{Hour: "8", Minute: "0", WeekDay: "MON-FRI"}), MinCapacity: new(5), TimeZone: "Asia/Tokyo"})
	target.ScaleOnSchedule("Yearly", scaling.ScalingSchedule{Schedule: scaling.ScheduleCron(scaling.CronOptions{Day: "1", Month: "JAN", Year: "2040"}), MaxCapacity: new(0)})
	target.ScaleOnSchedule("Once", scaling.ScalingSchedule{Schedule: scaling.ScheduleAt(time.Date(2040, 1, 2, 3, 4, 5, 0, time.UTC)), MinCapacity: new(1), MaxCapacity: new(2)})
	target.ScaleOnSchedule("Daily", scaling.ScalingSchedule{Schedule: scaling.ScheduleRate(24 * time.Hour), MinCapacity: new(1), StartTime: year(2040), EndTime: year(2041)})
	target.ScaleOnSchedule("Hours", scaling.ScalingSchedule{Schedule: scaling.ScheduleRate(120 * time.Minute), MinCapacity: new(1)})
	target.ScaleOnSchedule("Minutes", scaling.ScalingSchedule{Schedule: scaling.ScheduleRate(90 * time.Minute), MinCapacity: new(1)})
	target.ScaleOnSchedule("Raw", scaling.ScalingSchedule{Schedule: scaling.ScheduleExpression("rate(3 days)"), MinCapacity: new(1)})
	type tracking = scaling.BasicTargetTrackingScalingPolicyProps
	target.ScaleToTrackMetric("Requests", tracking{TargetValue: 100, PredefinedMetric: scaling.PredefinedMetricALBRequestCountPerTarget, ResourceLabel: "app/a/1/targetgroup/b/2",
		PolicyName: "requests", DisableScaleIn: new(false), ScaleInCooldown: new(time.Duration(0)), ScaleOutCooldown: new(2 * time.Minute)})
	target.ScaleToTrackMetric("Depth", tracking{TargetValue: 2.5, CustomMetric: depth})
	target.ScaleToTrackMetric("Plain", tracking{TargetValue: 1, CustomMetric: cw.NewMetric(cw.MetricProps{Namespace: "Jobs", MetricName: "Plain", Statistic: "max"})})

	type stepping = scaling.BasicStepScalingPolicyProps
	type steps = []scaling.ScalingInterval
	below := func(upper float64, change int) scaling.ScalingInterval {
		return scaling.ScalingInterval{Upper: &upper, Change: change}
	}
	above := func(lower float64, change int) scaling.ScalingInterval {
		return scaling.ScalingInterval{Lower: &lower, Change: change}
	}
	within := func(lower, upper float64, change int) scaling.ScalingInterval {
		return scaling.ScalingInterval{Lower: &lower, Upper: &upper, Change: change}
	}
	const percent, exact = scaling.AdjustmentTypePercentChangeInCapacity, scaling.AdjustmentTypeExactCapacity
	target.ScaleOnMetric("Both", stepping{Metric: depth, ScalingSteps: steps{below(10, -1), above(70, 3), above(50, 1), below(5, -2)}, Cooldown: new(time.Minute), EvaluationPeriods: 3, DatapointsToAlarm: 2})
	target.ScaleOnMetric("Percent", stepping{Metric: depth.With(cw.MetricOptions{Statistic: "Maximum"}), ScalingSteps: steps{within(0, 10, 0), within(10, 20, 10), above(20, 50)}, AdjustmentType: percent, MinAdjustmentMagnitude: new(2)})
	target.ScaleOnMetric("Exact", stepping{Metric: depth.With(cw.MetricOptions{Statistic: "Sum"}), ScalingSteps: steps{below(1, 0), above(1, 2), above(100, 8)}, AdjustmentType: exact})
	target.ScaleOnMetric("ExactGap", stepping{Metric: depth, ScalingSteps: steps{below(1, 0), above(10, 2)}, AdjustmentType: exact, MetricAggregationType: scaling.MetricAggregationTypeMinimum})
	target.ScaleOnMetric("Math", stepping{Metric: cw.NewMathExpression(cw.MathExpressionProps{Expression: "d * 2", UsingMetrics: []cw.NamedMetric{{ID: "d", Metric: depth}}}), ScalingSteps: steps{above(0.1, 1), above(0.3, 2)}})
	target.ScaleOnMetric("Down", stepping{Metric: depth, ScalingSteps: steps{below(10, -2), below(20, -1)}})
	target.ScaleOnMetric("NoGap", stepping{Metric: depth, ScalingSteps: steps{below(10, -1), within(10, 20, 1), within(20, 30, 2), above(30, 3)}})

	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("application-autoscaling.amazonaws.com")})
	table := scaling.NewScalableTarget(stack, "Table", scaling.ScalableTargetProps{ServiceNamespace: scaling.ServiceNamespaceDynamoDB, ResourceID: "table/t", ScalableDimension: "dynamodb:table:WriteCapacityUnits", MinCapacity: 1, MaxCapacity: 2, Role: role})
	scaling.NewTargetTrackingScalingPolicy(stack, "Writes", scaling.TargetTrackingScalingPolicyProps{ScalingTarget: table, TargetValue: 70, PredefinedMetric: scaling.PredefinedMetricDynamoDBWriteCapacityUtilization,
		ResourceLabel: "label", PolicyName: "writes", DisableScaleIn: new(true), ScaleInCooldown: new(time.Second), ScaleOutCooldown: new(2 * time.Second)})
	known := scaling.ScalableTargetFromAttributes(stack, "Known", scaling.ScalableTargetAttributes{ScalableTargetID: "service/a/d", ScalableDimension: "ecs:service:DesiredCount", ServiceNamespace: "ecs"})
	scaling.NewTargetTrackingScalingPolicy(stack, "OldDepth", scaling.TargetTrackingScalingPolicyProps{ScalingTarget: known, TargetValue: 1, CustomMetric: depth})
	scaling.NewStepScalingPolicy(stack, "OldSteps", scaling.StepScalingPolicyProps{ScalingTarget: known, Metric: depth, ScalingSteps: steps{below(1, -10), above(2, 10)}, AdjustmentType: percent,
		Cooldown: new(time.Duration(0)), EvaluationPeriods: 2, DatapointsToAlarm: 1, MetricAggregationType: scaling.MetricAggregationTypeMaximum, MinAdjustmentMagnitude: new(1)})
	step := scaling.NewStepScalingAction(stack, "Step", scaling.StepScalingActionProps{ScalingTarget: known, PolicyName: "step", AdjustmentType: percent, Cooldown: new(30 * time.Second),
		MetricAggregationType: scaling.MetricAggregationTypeAverage, MinAdjustmentMagnitude: new(3)})
	step.AddAdjustment(scaling.AdjustmentTier{Adjustment: 10, LowerBound: new(0.0), UpperBound: new(5.0)})
	step.AddAdjustment(scaling.AdjustmentTier{Adjustment: 20, LowerBound: new(5.0)})
	scaling.NewStepScalingAction(stack, "Bare", scaling.StepScalingActionProps{ScalingTarget: table})
	depth.CreateAlarm(stack, "Deep", cw.CreateAlarmOptions{Threshold: 5, EvaluationPeriods: 1}).AddAlarmAction(actions.NewApplicationScalingAction(step))
}
