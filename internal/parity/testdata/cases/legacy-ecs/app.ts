// A service without feature flags, in another stack than its cluster.
import { App, CfnOutput, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';

export function build(app: App): void {
  const cluster = new ecs.Cluster(new Stack(app, 'Base'), 'Cluster', { defaultCloudMapNamespace: { name: 'shop.local', useForServiceConnect: true } });
  const stack = new Stack(app, 'Legacy');
  const taskDefinition = new ecs.FargateTaskDefinition(stack, 'Task');
  taskDefinition.addContainer('app', { image: ecs.ContainerImage.fromRegistry('images.example.com/app:1'), portMappings: [{ containerPort: 80 }], logging: ecs.LogDrivers.awsLogs({ streamPrefix: 'app' }) });
  const service = new ecs.FargateService(stack, 'Service', { cluster, taskDefinition, circuitBreaker: { rollback: true }, enableExecuteCommand: true, cloudMapOptions: { name: 'app' }, serviceConnectConfiguration: {} });
  service.connections.allowFromAnyIpv4(ec2.Port.tcp(80));
  new CfnOutput(stack, 'Facts', { value: ecs.FargateService.fromFargateServiceAttributes(stack, 'ByName', { cluster, serviceName: 'api' }).serviceArn });
}
