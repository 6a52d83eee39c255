// Every prop of a queue, imports, policies and metrics.
import * as cdk from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as sqs from 'aws-cdk-lib/aws-sqs';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Queues');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') });
  const plain = new sqs.Queue(stack, 'Plain', {
    encryption: sqs.QueueEncryption.UNENCRYPTED, fifo: false, maxMessageSizeBytes: 2048, redriveAllowPolicy: {},
    deliveryDelay: cdk.Duration.seconds(0), visibilityTimeout: cdk.Duration.seconds(0), receiveMessageWaitTime: cdk.Duration.seconds(0),
  });
  const managed = new sqs.Queue(stack, 'Managed', { encryption: sqs.QueueEncryption.KMS_MANAGED, dataKeyReuse: cdk.Duration.minutes(2), fifo: true });
  const keyed = new sqs.Queue(stack, 'Keyed', { encryptionMasterKey: new kms.Key(stack, 'Key'), redriveAllowPolicy: { sourceQueues: [plain, managed] } });
  new sqs.Queue(stack, 'Closed', { queueName: new cdk.CfnParameter(stack, 'Name').valueAsString, contentBasedDeduplication: false, redriveAllowPolicy: { redrivePermission: sqs.RedrivePermission.DENY_ALL } });
  keyed.grantSendMessages(new iam.ServicePrincipal('events.amazonaws.com'));
  keyed.grant(role, 'sqs:ListQueueTags');
  new sqs.QueuePolicy(stack, 'Shared', { queues: [plain, managed] }).document.addStatements(
    new iam.PolicyStatement({ actions: ['sqs:SendMessage'], resources: ['*'], principals: [new iam.AccountPrincipal('444455556666')] }));
  const known = sqs.Queue.fromQueueAttributes(stack, 'Known', {
    queueArn: 'arn:aws:sqs:eu-west-1:444455556666:in.fifo', queueName: 'in.fifo', queueUrl: 'https://example.com/in.fifo', fifo: true, keyArn: 'arn:aws:kms:eu-west-1:444455556666:key/k',
  });
  known.grantConsumeMessages(role);
  new cdk.CfnOutput(stack, 'Urls', { value: known.queueUrl + ' ' + sqs.Queue.fromQueueArn(stack, 'Late', cdk.Fn.importValue('Arn')).queueUrl });
  plain.metricApproximateAgeOfOldestMessage().createAlarm(stack, 'Old', { threshold: 60, evaluationPeriods: 1 });
  plain.metricApproximateNumberOfMessagesOutstanding({ period: cdk.Duration.minutes(1), label: 'Backlog', statistic: 'Sum' }).createAlarm(stack, 'Backlog', { threshold: 9, evaluationPeriods: 1 });
}
