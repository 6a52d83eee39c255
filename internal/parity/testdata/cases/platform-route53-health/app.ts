// Health checks of every type.
import { App, Duration, Stack } from 'aws-cdk-lib';
import { HealthCheck, HealthCheckType as Type, InsufficientDataHealthStatusEnum } from 'aws-cdk-lib/aws-route53';

export function build(app: App): void {
  const stack = new Stack(app, 'Health');
  const fqdn = 'example.com';
  const childHealthChecks = [
    new HealthCheck(stack, 'Http', { type: Type.HTTP, fqdn }),
    new HealthCheck(stack, 'Https', { type: Type.HTTPS, fqdn }),
    new HealthCheck(stack, 'Tcp', { type: Type.TCP, ipAddress: '192.0.2.1', port: 22 }),
  ];
  new HealthCheck(stack, 'Match', { type: Type.HTTP_STR_MATCH, fqdn, searchString: 'ok' });
  new HealthCheck(stack, 'Full', {
    type: Type.HTTPS_STR_MATCH, fqdn, ipAddress: '2001:db8::1', port: 8443, resourcePath: '/health', searchString: 'down', inverted: true, enableSNI: false,
    failureThreshold: 5, requestInterval: Duration.seconds(10), measureLatency: true, regions: ['us-east-1', 'us-west-1', 'eu-west-1'],
  });
  new HealthCheck(stack, 'All', { type: Type.CALCULATED, childHealthChecks });
  new HealthCheck(stack, 'Any', { type: Type.CALCULATED, childHealthChecks, healthThreshold: 1 });
  const alarmIdentifier = { name: 'errors', region: 'eu-west-1' };
  new HealthCheck(stack, 'Alarm', { type: Type.CLOUDWATCH_METRIC, alarmIdentifier });
  new HealthCheck(stack, 'Hopeful', { type: Type.CLOUDWATCH_METRIC, alarmIdentifier, insufficientDataHealthStatus: InsufficientDataHealthStatusEnum.HEALTHY });
  new HealthCheck(stack, 'Control', { type: Type.RECOVERY_CONTROL, routingControl: 'arn:aws:route53-recovery-control::111122223333:controlpanel/a/routingcontrol/b' });
}
