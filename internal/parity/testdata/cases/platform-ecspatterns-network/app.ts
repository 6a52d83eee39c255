// Every prop of a Fargate service behind a network load balancer.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as patterns from 'aws-cdk-lib/aws-ecs-patterns';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as secretsmanager from 'aws-cdk-lib/aws-secretsmanager';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as route53 from 'aws-cdk-lib/aws-route53';

export function build(app: App): void {
  const stack = new Stack(app, 'Web');
  const vpc = ec2.Vpc.fromVpcAttributes(stack, 'Vpc', {
    vpcId: 'vpc-12345678', availabilityZones: ['eu-west-1a', 'eu-west-1b'],
    publicSubnetIds: ['subnet-0000000a', 'subnet-0000000b'], privateSubnetIds: ['subnet-0000001a', 'subnet-0000001b'],
  });
  const cluster = new ecs.Cluster(stack, 'Cluster', { vpc, enableFargateCapacityProviders: true });
  const image = ecs.ContainerImage.fromRegistry('images.example.com/shop/web:1');
  const group = new ec2.SecurityGroup(stack, 'Group', { vpc });
  const role = (id: string) => new iam.Role(stack, id, { assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') });
  const secrets = { TOKEN: ecs.Secret.fromSecretsManager(new secretsmanager.Secret(stack, 'Secret')) };
  const task = new ecs.FargateTaskDefinition(stack, 'Task');
  task.addContainer('main', { image, portMappings: [{ containerPort: 8080 }] });
  const domainZone = route53.HostedZone.fromHostedZoneAttributes(stack, 'Zone', { hostedZoneId: 'Z0123456789ABCDEFGHIJ', zoneName: 'example.com' });
  cluster.addDefaultCloudMapNamespace({ name: 'shop.internal' });
  new patterns.NetworkLoadBalancedFargateService(stack, 'Full', {
    cluster, cpu: 1024, memoryLimitMiB: 2048, ephemeralStorageGiB: 30, runtimePlatform: { cpuArchitecture: ecs.CpuArchitecture.ARM64, operatingSystemFamily: ecs.OperatingSystemFamily.LINUX },
    assignPublicIp: true, securityGroups: [group], taskSubnets: { subnetType: ec2.SubnetType.PUBLIC }, platformVersion: ecs.FargatePlatformVersion.VERSION1_4,
    capacityProviderStrategies: [{ capacityProvider: 'FARGATE_SPOT', weight: 1 }], circuitBreaker: { rollback: true }, deploymentController: { type: ecs.DeploymentControllerType.ECS },
    enableECSManagedTags: true, enableExecuteCommand: true, healthCheckGracePeriod: Duration.minutes(2), minHealthyPercent: 75, maxHealthyPercent: 150,
    propagateTags: ecs.PropagatedTagSource.SERVICE, serviceName: 'full',
    desiredCount: 3, cloudMapOptions: { name: 'full' }, domainName: 'full.example.com', domainZone, recordType: patterns.NetworkLoadBalancedServiceRecordType.CNAME,
    ipAddressType: elbv2.IpAddressType.DUAL_STACK, listenerPort: 8443, publicLoadBalancer: false,
    taskImageOptions: {
      image, containerName: 'app', containerPort: 3000, dockerLabels: { team: 'shop' }, environment: { Z: '1', A: '2' }, secrets, family: 'full',
      executionRole: role('Execution'), taskRole: role('Running'), logDriver: ecs.LogDrivers.awsLogs({ streamPrefix: 'own' }),
    },
  });
  new patterns.NetworkLoadBalancedFargateService(stack, 'Given', {
    cluster, taskDefinition: task, loadBalancer: new elbv2.NetworkLoadBalancer(stack, 'Balancer', { vpc }),
  });
  new patterns.NetworkLoadBalancedFargateService(stack, 'Secure', {
    vpc, domainName: 'secure', domainZone, taskImageOptions: { image, enableLogging: false },
    listenerCertificate: elbv2.ListenerCertificate.fromArn('arn:aws:acm:us-east-1:111122223333:certificate/11111111-2222-3333-4444-555555555555'),
  });
  new patterns.NetworkLoadBalancedFargateService(stack, 'Plain', { vpc, taskImageOptions: { image } });
}
