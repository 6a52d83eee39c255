// No feature flags: asking a function for its log group adds a custom resource, and statements keep their order.
import { App, CfnOutput, Stack, aws_lambda as lambda } from 'aws-cdk-lib';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Logs');
  const fn = new lambda.Function(stack, 'Fn', { ...stub(), deadLetterQueueEnabled: true, tracing: lambda.Tracing.ACTIVE });
  new CfnOutput(stack, 'Group', { value: `${fn.logGroup.logGroupName} ${fn.logGroup.logGroupArn}` });
}
