// A network, a load balancer, a database and two services, each in a stack of its own.
import { App, Duration, NestedStack, Stack, Tags } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import * as ecr from 'aws-cdk-lib/aws-ecr';
import * as ecs from 'aws-cdk-lib/aws-ecs';
import * as elbv2 from 'aws-cdk-lib/aws-elasticloadbalancingv2';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as rds from 'aws-cdk-lib/aws-rds';
import * as route53 from 'aws-cdk-lib/aws-route53';
import * as targets from 'aws-cdk-lib/aws-route53-targets';

export function build(app: App): void {
  const network = new Stack(app, 'Network');
  const vpc = new ec2.Vpc(network, 'Vpc', { natGateways: 1 });
  const cluster = new ecs.Cluster(network, 'Cluster', { vpc });
  const images = new ecr.Repository(network, 'Images');
  const zone = new route53.PrivateHostedZone(network, 'Zone', { vpc, zoneName: 'inside.example' });

  const front = new Stack(app, 'Front');
  const balancer = new elbv2.ApplicationLoadBalancer(front, 'Balancer', { vpc });
  const listener = balancer.addListener('Http', { port: 80, defaultAction: elbv2.ListenerAction.fixedResponse(404) });
  new route53.ARecord(front, 'Name', { zone, recordName: 'api', target: route53.RecordTarget.fromAlias(new targets.LoadBalancerTarget(balancer)) });

  const data = new Stack(app, 'Data');
  const db = new rds.DatabaseCluster(data, 'Db', {
    vpc, engine: rds.DatabaseClusterEngine.auroraMysql({ version: rds.AuroraMysqlEngineVersion.of('8.0.mysql_aurora.3.08.0', '8.0') }),
    writer: rds.ClusterInstance.provisioned('writer'), storageEncryptionKey: new kms.Key(data, 'Key'), iamAuthentication: true,
  });

  const services = new Stack(app, 'Services');
  [services, new NestedStack(services, 'Inner')].forEach((scope, i) => {
    const task = new ecs.FargateTaskDefinition(scope, 'Task');
    task.addContainer('web', {
      image: ecs.ContainerImage.fromEcrRepository(images, 'v1'), portMappings: [{ containerPort: 8080 }], logging: ecs.LogDrivers.awsLogs({ streamPrefix: 'web' }),
      environment: { DB: db.clusterEndpoint.socketAddress }, secrets: { PASSWORD: ecs.Secret.fromSecretsManager(db.secret!, 'password') },
    });
    const service = new ecs.FargateService(scope, 'Service', { cluster, taskDefinition: task, minHealthyPercent: 50 });
    const group = new elbv2.ApplicationTargetGroup(scope, 'Group', { vpc, port: 8080, targets: [service], stickinessCookieDuration: Duration.hours(1) });
    new elbv2.ApplicationListenerRule(scope, 'Rule', { listener, priority: i + 1, conditions: [elbv2.ListenerCondition.pathPatterns([`/${i}/*`])], targetGroups: [group] });
    service.connections.allowToDefaultPort(db);
    db.grantConnect(task.taskRole, 'web');
    service.autoScaleTaskCount({ maxCapacity: 3 }).scaleOnRequestCount('Load', { requestsPerTarget: 100, targetGroup: group });
  });
  Tags.of(app).add('team', 'web');
}
