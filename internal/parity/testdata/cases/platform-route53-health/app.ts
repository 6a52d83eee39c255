// Health checks of every type.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as route53 from 'aws-cdk-lib/aws-route53';

export function build(app: App): void {
  const stack = new Stack(app, 'Health');
  const fqdn = 'example.com';
  const childHealthChecks = [
    new route53.HealthCheck(stack, 'Http', { type: route53.HealthCheckType.HTTP, fqdn }),
    new route53.HealthCheck(stack, 'Https', { type: route53.HealthCheckType.HTTPS, fqdn }),
    new route53.HealthCheck(stack, 'Tcp', { type: route53.HealthCheckType.TCP, ipAddress: '192.0.2.1', port: 22 }),
  ];
  new route53.HealthCheck(stack, 'Match', { type: route53.HealthCheckType.HTTP_STR_MATCH, fqdn, searchString: 'ok' });
  new route53.HealthCheck(stack, 'Full', {
    type: route53.HealthCheckType.HTTPS_STR_MATCH, fqdn, ipAddress: '2001:db8::1', port: 8443, resourcePath: '/health', searchString: 'down', inverted: true, enableSNI: false,
    failureThreshold: 5, requestInterval: Duration.seconds(10), measureLatency: true, regions: ['us-east-1', 'us-west-1', 'eu-west-1'],
  });
  new route53.HealthCheck(stack, 'All', { type: route53.HealthCheckType.CALCULATED, childHealthChecks });
  new route53.HealthCheck(stack, 'Any', { type: route53.HealthCheckType.CALCULATED, childHealthChecks, healthThreshold: 1 });
  const alarmIdentifier = { name: 'errors', region: 'eu-west-1' };
  new route53.HealthCheck(stack, 'Alarm', { type: route53.HealthCheckType.CLOUDWATCH_METRIC, alarmIdentifier });
  new route53.HealthCheck(stack, 'Hopeful', { type: route53.HealthCheckType.CLOUDWATCH_METRIC, alarmIdentifier, insufficientDataHealthStatus: route53.InsufficientDataHealthStatusEnum.HEALTHY });
  new route53.HealthCheck(stack, 'Control', { type: route53.HealthCheckType.RECOVERY_CONTROL, routingControl: 'arn:aws:route53-recovery-control::111122223333:controlpanel/a/routingcontrol/b' });
}
