// Cloud Map with ECS, services imported by an ARN that is a token, and the remaining task props.
import { App, CfnOutput, CfnParameter, Duration, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as sd from 'aws-cdk-lib/aws-servicediscovery';

export function build(app: App): void {
  const stack = new Stack(app, 'Discovery');
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', { vpcId: 'vpc-12345678', vpcCidrBlock: '10.0.0.0/16', availabilityZones: ['us-east-1a', 'us-east-1b'], publicSubnetIds: ['subnet-00000001', 'subnet-00000002'], privateSubnetIds: ['subnet-00000003', 'subnet-00000004'] });
  const inside = new sd.PrivateDnsNamespace(stack, 'Private', { vpc, name: 'shop.local', description: 'inside' });
  inside.createService('Balanced', { dnsRecordType: sd.DnsRecordType.A_AAAA, loadBalancer: true, description: 'both' });
  inside.createService('Api', { discoveryType: sd.DiscoveryType.API });
  new sd.HttpNamespace(stack, 'Http', { name: 'shop', description: 'no DNS' }).createService('Checked', { healthCheck: {} });
  const outside = new sd.PublicDnsNamespace(stack, 'Public', { name: 'example.com', description: 'outside' });
  const listed = new sd.Service(stack, 'Listed', { namespace: outside, name: 'listed', dnsTtl: Duration.seconds(30), routingPolicy: sd.RoutingPolicy.MULTIVALUE, customHealthCheck: { failureThreshold: 1 } });

  const cluster = new ecs.Cluster(stack, 'Cluster', { vpc, defaultCloudMapNamespace: { name: 'mesh', type: sd.NamespaceType.HTTP } });
  const image = ecs.ContainerImage.fromRegistry('images.example.com/app:1');
  const taskDefinition = new ecs.FargateTaskDefinition(stack, 'Task');
  const container = taskDefinition.addContainer('app', { image, portMappings: [{ containerPort: 80 }, { containerPort: 81 }] });
  new ecs.FargateService(stack, 'Srv', { cluster, taskDefinition, cloudMapOptions: { cloudMapNamespace: inside, dnsRecordType: sd.DnsRecordType.SRV, dnsTtl: Duration.seconds(10), failureThreshold: 2, container, containerPort: 81 } });
  const associated = new ecs.FargateService(stack, 'Associated', { cluster, taskDefinition });
  associated.associateCloudMapService({ service: listed });
  associated.enableDeploymentAlarms(['latency']);

  const arn = new CfnParameter(stack, 'Arn', { default: 'arn:aws:ecs:us-east-1:111122223333:service/old/api' }).valueAsString;
  const withCluster = ecs.BaseService.fromServiceArnWithCluster(stack, 'WithCluster', arn);
  new CfnOutput(stack, 'Facts', { value: [ecs.FargateService.fromFargateServiceArn(stack, 'ByArn', arn).serviceName, withCluster.serviceName, withCluster.cluster.clusterArn].join(' ') });

  const windows = new ecs.TaskDefinition(stack, 'Windows', { compatibility: ecs.Compatibility.FARGATE, cpu: '1024', memoryMiB: '2048', family: 'windows', ephemeralStorageGiB: 40,
    taskRole: taskDefinition.taskRole, executionRole: taskDefinition.taskRole, runtimePlatform: { operatingSystemFamily: ecs.OperatingSystemFamily.WINDOWS_SERVER_2022_CORE }, enableFaultInjection: false });
  new ecs.ContainerDefinition(stack, 'Apart', { taskDefinition: windows, image });
  new ecs.TaskDefinition(stack, 'Proxied', { compatibility: ecs.Compatibility.EC2, networkMode: ecs.NetworkMode.AWS_VPC, pidMode: ecs.PidMode.HOST,
    proxyConfiguration: ecs.ProxyConfigurations.appMeshProxyConfiguration({ containerName: 'app', properties: { appPorts: [80], proxyEgressPort: 1, proxyIngressPort: 2, ignoredUID: 3 } }) })
    .addContainer('app', { image, memoryLimitMiB: 64 });
}
