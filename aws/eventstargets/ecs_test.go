package eventstargets_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/aws/ecs"
	"github.com/cairn-cdk/cairn/aws/events"
	"github.com/cairn-cdk/cairn/aws/eventstargets"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func TestECSTaskRefusals(t *testing.T) {
	type props = eventstargets.ECSTaskProps
	const arn = "arn:aws:ecs:eu-west-1:111122223333:task-definition/old:1"
	for want, change := range map[string]func(s *cdk.Stack, p *props){
		"Cluster is required":          func(_ *cdk.Stack, p *props) { *p = props{} },
		"can have a public address":    func(_ *cdk.Stack, p *props) { p.AssignPublicIP = new(true) },
		"PropagateTags":                func(_ *cdk.Stack, p *props) { p.PropagateTags = ecs.PropagatedTagSourceService },
		"ContainerName is required":    func(_ *cdk.Stack, p *props) { p.ContainerOverrides = make([]eventstargets.ContainerOverride, 1) },
		"network mode of the imported": func(s *cdk.Stack, p *props) { p.TaskDefinition = ecs.TaskDefinitionFromARN(s, "Old", arn) },
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			s := cdk.NewStack(app, "S", cdk.StackProps{})
			p := props{Cluster: ecs.NewCluster(s, "C", ecs.ClusterProps{}), TaskDefinition: ecs.NewFargateTaskDefinition(s, "T", ecs.FargateTaskDefinitionProps{})}
			change(s, &p)
			events.NewRule(s, "R", events.RuleProps{Schedule: events.ScheduleExpression("rate(1 day)")}).AddTarget(eventstargets.NewECSTask(p))
			cdktest.ExpectError(t, app, want)
		})
	}
}
