// With no feature flags: Lambda deployment groups, bare and with all their props, on built-in, custom and imported configurations.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import * as codedeploy from 'aws-cdk-lib/aws-codedeploy';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Releases');
  const fn = new lambda.Function(stack, 'Fn', stub());
  const hook = new lambda.Function(stack, 'Hook', stub());
  const alias = (name: string) => new lambda.Alias(stack, name + 'Alias', { aliasName: name, version: fn.currentVersion });
  const alarm = fn.metricErrors().createAlarm(stack, 'Errors', { threshold: 1, evaluationPeriods: 1 });
  const application = new codedeploy.LambdaApplication(stack, 'App', { applicationName: 'shop' });
  const canary = new codedeploy.LambdaDeploymentConfig(stack, 'Canary', { deploymentConfigName: 'canary', trafficRouting: codedeploy.TrafficRouting.timeBasedCanary({ interval: Duration.minutes(2), percentage: 5 }) });
  new codedeploy.LambdaDeploymentConfig(stack, 'Linear', { trafficRouting: codedeploy.TrafficRouting.timeBasedLinear({ interval: Duration.hours(1), percentage: 25 }) });
  new codedeploy.LambdaDeploymentConfig(stack, 'AtOnce');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('codedeploy.amazonaws.com') });

  const bare = new codedeploy.LambdaDeploymentGroup(stack, 'Bare', { alias: alias('bare') });
  const full = new codedeploy.LambdaDeploymentGroup(stack, 'Full', { alias: alias('full'), application, role, deploymentConfig: canary, deploymentGroupName: 'full', alarms: [alarm], preHook: hook, postHook: hook, ignorePollAlarmsFailure: true, ignoreAlarmConfiguration: true, autoRollback: { failedDeployment: false, stoppedDeployment: true, deploymentInAlarm: true } });
  full.grantPutLifecycleEventHookExecutionStatus(role);
  const oldApp = codedeploy.LambdaApplication.fromLambdaApplicationName(stack, 'OldApp', 'old');
  const oldConfig = codedeploy.LambdaDeploymentConfig.fromLambdaDeploymentConfigName(stack, 'OldConfig', 'slow');
  const later = new codedeploy.LambdaDeploymentGroup(stack, 'Later', { alias: alias('later'), application: oldApp, role, deploymentConfig: oldConfig, ignorePollAlarmsFailure: false });
  later.addAlarm(cloudwatch.Alarm.fromAlarmName(stack, 'OldAlarm', 'old'));
  later.addAlarm(alarm);
  later.addPostHook(hook);
  new codedeploy.LambdaDeploymentGroup(stack, 'Never', { alias: alias('never'), application, role, deploymentConfig: codedeploy.LambdaDeploymentConfig.LINEAR_10PERCENT_EVERY_1MINUTE, alarms: [alarm], autoRollback: { failedDeployment: false, stoppedDeployment: false, deploymentInAlarm: false } });
  new codedeploy.LambdaDeploymentGroup(stack, 'Quiet', { alias: alias('quiet'), application, role, deploymentConfig: codedeploy.LambdaDeploymentConfig.ALL_AT_ONCE, ignorePollAlarmsFailure: true, autoRollback: { failedDeployment: false } });

  const farApp = codedeploy.LambdaApplication.fromLambdaApplicationArn(stack, 'FarApp', 'arn:aws:codedeploy:us-east-1:222222222222:application:far');
  const old = codedeploy.LambdaDeploymentGroup.fromLambdaDeploymentGroupAttributes(stack, 'Old', { application: farApp, deploymentGroupName: 'old' });
  const older = codedeploy.LambdaDeploymentGroup.fromLambdaDeploymentGroupAttributes(stack, 'Older', { application: oldApp, deploymentGroupName: 'older', deploymentConfig: oldConfig });
  [application.applicationArn, oldApp.applicationArn, farApp.applicationName, canary.deploymentConfigArn, bare.deploymentGroupArn, bare.deploymentConfig.deploymentConfigArn, full.deploymentGroupName, old.deploymentGroupArn, old.deploymentConfig.deploymentConfigArn, older.deploymentConfig.deploymentConfigArn]
    .forEach((value, i) => new CfnOutput(stack, 'Out' + i, { value }));
}
