// Notifications to encrypted queues and topics, to one function twice, and from an imported bucket.
import { App, Stack } from 'aws-cdk-lib';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as s3 from 'aws-cdk-lib/aws-s3';
import * as s3n from 'aws-cdk-lib/aws-s3-notifications';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as sqs from 'aws-cdk-lib/aws-sqs';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Destinations');
  const bucket = new s3.Bucket(stack, 'Bucket', { enforceSSL: true });
  const fn = new lambda.Function(stack, 'Function', stub());
  bucket.addObjectCreatedNotification(new s3n.LambdaDestination(fn), { prefix: 'a/' }, { suffix: '.png' });
  bucket.addObjectRemovedNotification(new s3n.LambdaDestination(fn));
  bucket.addEventNotification(s3.EventType.OBJECT_TAGGING, new s3n.SqsDestination(new sqs.Queue(stack, 'Queue', { encryptionMasterKey: new kms.Key(stack, 'QueueKey') })));
  bucket.addEventNotification(s3.EventType.OBJECT_ACL_PUT, new s3n.SnsDestination(new sns.Topic(stack, 'Topic', { masterKey: new kms.Key(stack, 'TopicKey') })));
  const imported = s3.Bucket.fromBucketName(stack, 'Imported', 'example-imported');
  imported.addObjectCreatedNotification(new s3n.LambdaDestination(fn));
  imported.addObjectRemovedNotification(new s3n.SqsDestination(sqs.Queue.fromQueueArn(stack, 'Theirs', 'arn:aws:sqs:us-east-1:444455556666:theirs')));
  imported.addEventNotification(s3.EventType.REPLICATION, new s3n.LambdaDestination(lambda.Function.fromFunctionArn(stack, 'Foreign', 'arn:aws:lambda:us-east-1:444455556666:function:f')));
  new s3.Bucket(new Stack(app, 'Other'), 'Bucket').addObjectCreatedNotification(new s3n.LambdaDestination(fn));
}
