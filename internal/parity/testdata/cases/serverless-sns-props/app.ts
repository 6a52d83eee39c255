// Every prop of a topic and of a subscription, imports, policies and metrics.
import * as cdk from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as sqs from 'aws-cdk-lib/aws-sqs';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Topics');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('sns.amazonaws.com') });
  const ordered = new sns.Topic(stack, 'Ordered', {
    topicName: 'ordered', fifo: true, fifoThroughputScope: sns.FifoThroughputScope.MESSAGE_GROUP, messageRetentionPeriodInDays: 7, signatureVersion: '2',
    tracingConfig: sns.TracingConfig.ACTIVE, masterKey: new kms.Key(stack, 'Key'), enforceSSL: true,
    loggingConfigs: [{ protocol: sns.LoggingProtocol.SQS, failureFeedbackRole: role, successFeedbackRole: role, successFeedbackSampleRate: 0 }],
  });
  ordered.addLoggingConfig({ protocol: sns.LoggingProtocol.HTTP, failureFeedbackRole: role });
  ordered.grantPublish(new iam.ServicePrincipal('events.amazonaws.com'));
  ordered.grantSubscribe(new iam.AccountPrincipal('444455556666'));
  const topic = new sns.Topic(stack, 'Plain', { fifo: false, contentBasedDeduplication: false });
  new sns.TopicPolicy(stack, 'Policy', { topics: [topic], enforceSSL: true, policyDocument: new iam.PolicyDocument({
    statements: [new iam.PolicyStatement({ actions: ['sns:Publish'], resources: [topic.topicArn], principals: [role] })] }) });
  new sns.Subscription(stack, 'Hook', {
    topic, protocol: sns.SubscriptionProtocol.HTTPS, endpoint: 'https://example.com', rawMessageDelivery: false, region: 'eu-west-1', deadLetterQueue: new sqs.Queue(stack, 'Dead'),
    filterPolicy: {
      text: sns.SubscriptionFilter.stringFilter({ allowlist: ['a'], denylist: ['c', 'b'], matchPrefixes: ['p'], matchSuffixes: ['s'] }),
      number: sns.SubscriptionFilter.numericFilter({ allowlist: [1, 2.5], greaterThan: 0, greaterThanOrEqualTo: 4, lessThan: 5, lessThanOrEqualTo: 6, between: { start: 1, stop: 2 }, betweenStrict: { start: 3, stop: 4 } }),
      absent: sns.SubscriptionFilter.notExistsFilter(),
      address: new sns.SubscriptionFilter([{ cidr: '10.0.0.0/24' }]),
    },
    deliveryPolicy: {
      healthyRetryPolicy: { minDelayTarget: cdk.Duration.seconds(5), maxDelayTarget: cdk.Duration.minutes(1), numRetries: 9, numNoDelayRetries: 0, numMinDelayRetries: 1, numMaxDelayRetries: 2, backoffFunction: sns.BackoffFunction.GEOMETRIC },
      throttlePolicy: { maxReceivesPerSecond: 10 }, requestPolicy: { headerContentType: 'application/json' },
    },
  });
  new sns.Subscription(stack, 'Archive', {
    topic, protocol: sns.SubscriptionProtocol.FIREHOSE, endpoint: 'arn:aws:firehose:eu-west-1:444455556666:deliverystream/a', subscriptionRoleArn: role.roleArn,
    filterPolicyWithMessageBody: { id: sns.FilterOrPolicy.filter(sns.SubscriptionFilter.existsFilter()) },
  });
  const known = sns.Topic.fromTopicAttributes(stack, 'Known', { topicArn: 'arn:aws:sns:eu-west-1:444455556666:in.fifo', keyArn: 'arn:aws:kms:eu-west-1:444455556666:key/k', contentBasedDeduplication: true });
  known.grantPublish(role);
  new cdk.CfnOutput(stack, 'Name', { value: known.topicName });
  topic.metricNumberOfNotificationsFilteredOutInvalidAttributes().createAlarm(stack, 'Invalid', { threshold: 1, evaluationPeriods: 1 });
}
