package applicationautoscaling_test

import (
	"fmt"
	"testing"
	"time"

	scaling "github.com/cairn-cdk/cairn/aws/applicationautoscaling"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func newTarget(s *cdk.Stack, least, most int) *scaling.ScalableTarget {
	return scaling.NewScalableTarget(s, "Workers", scaling.ScalableTargetProps{
		ServiceNamespace: scaling.ServiceNamespaceECS, ResourceID: "service/main/workers", ScalableDimension: "ecs:service:DesiredCount",
		MinCapacity: least, MaxCapacity: most,
	})
}

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	target := newTarget(stack, 1, 20)
	target.ScaleToTrackMetric("CPU", scaling.BasicTargetTrackingScalingPolicyProps{PredefinedMetric: scaling.PredefinedMetricECSServiceAverageCPUUtilization, TargetValue: 60})
	morning := scaling.ScheduleCron(scaling.CronOptions{Hour: "8", Minute: "0"})
	target.ScaleOnSchedule("Morning", scaling.ScalingSchedule{Schedule: morning, MinCapacity: new(5)})
	fmt.Println(morning.ExpressionString())
	// Output: cron(0 8 * * ? *)
}

// Each key is what the error must say.
func TestRefusals(t *testing.T) {
	sales := cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: "Shop", MetricName: "Sales"})
	steps := func(steps []scaling.ScalingInterval) func(*cdk.Stack) {
		return func(s *cdk.Stack) {
			newTarget(s, 1, 2).ScaleOnMetric("P", scaling.BasicStepScalingPolicyProps{Metric: sales, ScalingSteps: steps})
		}
	}
	when := func(schedule scaling.Schedule) func(*cdk.Stack) {
		return func(s *cdk.Stack) {
			newTarget(s, 1, 2).ScaleOnSchedule("S", scaling.ScalingSchedule{Schedule: schedule, MinCapacity: new(1)})
		}
	}
	for want, build := range map[string]func(*cdk.Stack){
		"MinCapacity is 3":       func(s *cdk.Stack) { newTarget(s, 3, 2) },
		"ResourceID is required": func(s *cdk.Stack) { scaling.NewScalableTarget(s, "T", scaling.ScalableTargetProps{}) },
		"changes nothing":        func(s *cdk.Stack) { newTarget(s, 1, 2).ScaleOnSchedule("S", scaling.ScalingSchedule{}) },
		"exactly one metric": func(s *cdk.Stack) {
			scaling.NewTargetTrackingScalingPolicy(s, "P", scaling.TargetTrackingScalingPolicyProps{})
		},
		"ScalingTarget is required": func(s *cdk.Stack) { scaling.NewStepScalingPolicy(s, "P", scaling.StepScalingPolicyProps{}) },
		"rate is 1m30s":             when(scaling.ScheduleRate(90 * time.Second)),
		"both Day and WeekDay":      when(scaling.ScheduleCron(scaling.CronOptions{Day: "1", WeekDay: "MON"})),
		"ScalingSteps is 0":         steps(nil),
		"neither Lower nor Upper":   steps([]scaling.ScalingInterval{{}, {}}),
		"overlap from 5 to 10":      steps([]scaling.ScalingInterval{{Lower: new(0.0), Upper: new(10.0), Change: -1}, {Lower: new(5.0), Change: 1}}),
		"meets its neighbour":       steps([]scaling.ScalingInterval{{Lower: new(0.0), Change: -1}, {Upper: new(5.0), Change: 1}}),
		"more than one range":       steps([]scaling.ScalingInterval{{Upper: new(1.0), Change: -1}, {Lower: new(2.0), Upper: new(3.0), Change: 1}}),
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "Shop", cdk.StackProps{Env: cdk.Environment{Account: "111111111111", Region: "eu-west-1"}}))
			cdktest.ExpectError(t, app, want)
		})
	}
}
