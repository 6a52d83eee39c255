// With no flags, grants keep the order of their actions, and a queue's key is open to every topic.
import * as cdk from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kinesis from 'aws-cdk-lib/aws-kinesis';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as subs from 'aws-cdk-lib/aws-sns-subscriptions';
import * as sqs from 'aws-cdk-lib/aws-sqs';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Messages');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') });
  const queue = new sqs.Queue(stack, 'Queue', { encryption: sqs.QueueEncryption.KMS });
  const topic = new sns.Topic(stack, 'Topic', { masterKey: new kms.Key(stack, 'Key') });
  topic.addSubscription(new subs.SqsSubscription(queue));
  topic.grantPublish(role);
  queue.grantConsumeMessages(role);
  queue.grantSendMessages(role);
  queue.grantPurge(role);
  const stream = new kinesis.Stream(stack, 'Stream', { encryption: kinesis.StreamEncryption.KMS });
  stream.grantRead(role);
  stream.grantWrite(role);
  stream.grantReadWrite(role);
  new logs.LogGroup(stack, 'Group').grantRead(role);
}
