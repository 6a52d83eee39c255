// No feature flags: the container patterns, sharing the cluster and VPC that they make.
import { App, Stack } from 'aws-cdk-lib';
import * as appscaling from 'aws-cdk-lib/aws-applicationautoscaling';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as patterns from 'aws-cdk-lib/aws-ecs-patterns';

export function build(app: App): void {
  const stack = new Stack(app, 'Old');
  const image = ecs.ContainerImage.fromRegistry('images.example.com/shop/web:1');
  new patterns.QueueProcessingFargateService(stack, 'Queue', { image });
  new patterns.NetworkLoadBalancedFargateService(stack, 'Network', { taskImageOptions: { image } });
  new patterns.ApplicationLoadBalancedFargateService(stack, 'Private', { taskImageOptions: { image }, publicLoadBalancer: false });
  new patterns.ScheduledFargateTask(stack, 'Job', { schedule: appscaling.Schedule.expression('rate(1 day)'), scheduledFargateTaskImageOptions: { image } });
}
