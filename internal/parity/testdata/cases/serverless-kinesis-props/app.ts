// Every prop of a stream and a consumer, imports, policies and metrics.
import * as cdk from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kinesis from 'aws-cdk-lib/aws-kinesis';
import * as kms from 'aws-cdk-lib/aws-kms';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Streams');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') });
  const stream = new kinesis.Stream(stack, 'Default');
  const key = new kms.Key(stack, 'Key');
  const sized = new kinesis.Stream(stack, 'Sized', {
    streamName: 'clicks', shardCount: 3, streamMode: kinesis.StreamMode.PROVISIONED, retentionPeriod: cdk.Duration.days(7), encryptionKey: key, removalPolicy: cdk.RemovalPolicy.DESTROY,
    shardLevelMetrics: [kinesis.ShardLevelMetrics.OUTGOING_BYTES, kinesis.ShardLevelMetrics.INCOMING_BYTES],
  });
  new kinesis.Stream(stack, 'OnDemand', { streamMode: kinesis.StreamMode.ON_DEMAND });
  const managed = new kinesis.Stream(stack, 'Managed', { encryption: kinesis.StreamEncryption.MANAGED });
  new kinesis.Stream(stack, 'Open', { encryption: kinesis.StreamEncryption.UNENCRYPTED });
  const partner = new iam.AccountPrincipal('444455556666');
  sized.grantWrite(partner);
  const consumer = new kinesis.StreamConsumer(stack, 'Consumer', { stream: sized, streamConsumerName: 'fast' });
  consumer.grantRead(role);
  const policyDocument = new iam.PolicyDocument({ statements: [new iam.PolicyStatement({ actions: ['kinesis:DescribeStreamSummary'], resources: [managed.streamArn], principals: [partner] })] });
  new kinesis.ResourcePolicy(stack, 'OfStream', { stream: managed, policyDocument });
  new kinesis.ResourcePolicy(stack, 'OfConsumer', { streamConsumer: consumer }).document.addStatements(
    new iam.PolicyStatement({ actions: ['kinesis:SubscribeToShard'], resources: [consumer.streamConsumerArn], principals: [partner] }));
  const known = kinesis.Stream.fromStreamAttributes(stack, 'Known', { streamArn: 'arn:aws:kinesis:eu-west-1:444455556666:stream/in', encryptionKey: key });
  known.grantWrite(role);
  const reader = kinesis.StreamConsumer.fromStreamConsumerAttributes(stack, 'Reader', { streamConsumerArn: 'arn:aws:kinesis:eu-west-1:444455556666:stream/out/consumer/slow:1700000000' });
  reader.grantRead(role);
  new cdk.CfnOutput(stack, 'Names', { value: [known.streamName, reader.streamConsumerName, consumer.streamConsumerName, stream.streamName].join(' ') });
  stream.metricGetRecordsIteratorAgeMilliseconds().createAlarm(stack, 'Lag', { threshold: 1000, evaluationPeriods: 1 });
}
