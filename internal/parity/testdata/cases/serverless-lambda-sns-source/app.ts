// A topic as an event source, with each kind of filter.
import { App, Stack } from 'aws-cdk-lib';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as sources from 'aws-cdk-lib/aws-lambda-event-sources';
import * as sns from 'aws-cdk-lib/aws-sns';

export function build(app: App): void {
  const stack = new Stack(app, 'Sources');
  const fn = new lambda.Function(stack, 'Function', { runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });
  const exists = sns.SubscriptionFilter.existsFilter();
  fn.addEventSource(new sources.SnsEventSource(new sns.Topic(stack, 'A'), { filterPolicy: { coupon: exists } }));
  fn.addEventSource(new sources.SnsEventSource(new sns.Topic(stack, 'B'), { filterPolicyWithMessageBody: { coupon: sns.FilterOrPolicy.filter(exists) } }));
}
