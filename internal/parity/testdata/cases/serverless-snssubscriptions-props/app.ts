// Every prop of each subscriber, and subscriptions across stacks and regions.
import * as cdk from 'aws-cdk-lib';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as subs from 'aws-cdk-lib/aws-sns-subscriptions';
import * as sqs from 'aws-cdk-lib/aws-sqs';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: cdk.App): void {
  const env = { account: '111122223333', region: 'eu-west-1' };
  const home = new cdk.Stack(app, 'Home', { env });
  const topic = new sns.Topic(home, 'Topic', { topicName: 'news' });
  const deadLetterQueue = new sqs.Queue(home, 'Dead');
  const filterPolicy = { id: sns.SubscriptionFilter.existsFilter() };
  const filterPolicyWithMessageBody = { id: sns.FilterOrPolicy.filter(sns.SubscriptionFilter.existsFilter()) };
  topic.addSubscription(new subs.EmailSubscription('a@example.com', { json: true, filterPolicy, deadLetterQueue }));
  topic.addSubscription(new subs.EmailSubscription('b@example.com', { filterPolicyWithMessageBody }));
  topic.addSubscription(new subs.SmsSubscription('+15555550100', { filterPolicy }));
  topic.addSubscription(new subs.SmsSubscription(cdk.Fn.importValue('Phone'), { filterPolicyWithMessageBody }));
  topic.addSubscription(new subs.UrlSubscription('http://example.com/a', { filterPolicy, deadLetterQueue, rawMessageDelivery: true, deliveryPolicy: { healthyRetryPolicy: {} } }));
  topic.addSubscription(new subs.UrlSubscription(cdk.Fn.importValue('Url'), { filterPolicyWithMessageBody, protocol: sns.SubscriptionProtocol.HTTPS }));
  topic.addSubscription(new subs.SqsSubscription(sqs.Queue.fromQueueArn(home, 'Theirs', 'arn:aws:sqs:ap-east-1:444455556666:in')));
  const near = new cdk.Stack(app, 'Near', { env });
  topic.addSubscription(new subs.SqsSubscription(new sqs.Queue(near, 'Queue'), { filterPolicyWithMessageBody }));
  topic.addSubscription(new subs.LambdaSubscription(new lambda.Function(near, 'Function', stub()), { filterPolicy, deadLetterQueue: new sqs.Queue(near, 'Dead') }));
  const far = new cdk.Stack(app, 'Far', { env: { account: '111122223333', region: 'af-south-1' } });
  const queue = new sqs.Queue(far, 'Queue', { encryption: sqs.QueueEncryption.KMS });
  topic.addSubscription(new subs.SqsSubscription(queue));
  topic.addSubscription(new subs.LambdaSubscription(new lambda.Function(far, 'Function', stub())));
  sns.Topic.fromTopicArn(far, 'Late', cdk.Fn.importValue('Topic')).addSubscription(new subs.SqsSubscription(queue));
}
