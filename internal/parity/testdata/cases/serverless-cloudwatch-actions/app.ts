// Alarm actions that invoke functions and aliases and that publish to topics.
import { App, Stack } from 'aws-cdk-lib';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import * as actions from 'aws-cdk-lib/aws-cloudwatch-actions';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as sns from 'aws-cdk-lib/aws-sns';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Actions');
  const fn = new lambda.Function(stack, 'Fn', stub());
  const alias = new lambda.Alias(stack, 'Live', { aliasName: 'live', version: fn.currentVersion });
  const first = fn.metricErrors().createAlarm(stack, 'First', { threshold: 1, evaluationPeriods: 1 });
  first.addAlarmAction(new actions.LambdaAction(fn), new actions.LambdaAction(alias), new actions.SnsAction(new sns.Topic(stack, 'Topic')));
  first.addOkAction(new actions.LambdaAction(fn), new actions.SsmAction(actions.OpsItemSeverity.CRITICAL), new actions.SsmIncidentAction('plan'), new actions.Ec2Action(actions.Ec2InstanceAction.STOP));
  const second = new cloudwatch.CompositeAlarm(stack, 'Second', { alarmRule: first });
  second.addAlarmAction(new actions.LambdaAction(fn, { useUniquePermissionId: true }));
  second.addOkAction(new actions.LambdaAction(fn, { useUniquePermissionId: true }));
}
