// Every prop of the targets, and each kind of input.
import { App, Duration, SecretValue, Stack } from 'aws-cdk-lib';
import * as events from 'aws-cdk-lib/aws-events';
import * as targets from 'aws-cdk-lib/aws-events-targets';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kinesis from 'aws-cdk-lib/aws-kinesis';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as sqs from 'aws-cdk-lib/aws-sqs';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Targets');
  const rule = (id: string, ...list: events.IRuleTarget[]) => new events.Rule(stack, id, { eventPattern: { source: ['shop'] }, targets: list });
  const Input = events.RuleTargetInput, Field = events.EventField;
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('events.amazonaws.com') });
  const deadLetterQueue = new sqs.Queue(stack, 'Dead');
  const retry = { deadLetterQueue, maxEventAge: Duration.hours(2), retryAttempts: 0 };
  const fn = new lambda.Function(stack, 'Function', stub());
  rule('Functions',
    new targets.LambdaFunction(fn, { ...retry, event: Input.fromEventPath('$.detail') }),
    new targets.LambdaFunction(fn, { event: Input.fromText('say "hi"') }),
    new targets.LambdaFunction(fn, { event: Input.fromMultilineText(`In ${Field.region}\n${Field.account}\nof ${fn.functionName}`) }),
    new targets.LambdaFunction(fn, { event: Input.fromObject({ z: [Field.source, 1], all: Field.fromPath('$'), first: Field.fromPath('$.resources[0]'), quoted: `"${Field.eventId}"`, name: `${fn.functionName}/${Field.detailType}` }) }),
    new targets.LambdaFunction(fn, { event: Input.fromText(Field.time), maxEventAge: Duration.minutes(1) }));
  const fifo = new sqs.Queue(stack, 'Fifo', { fifo: true, encryptionMasterKey: new kms.Key(stack, 'Key') });
  rule('Queues', new targets.SqsQueue(fifo, { ...retry, messageGroupId: 'orders' }), new targets.SqsQueue(sqs.Queue.fromQueueArn(stack, 'Imported', stack.formatArn({ service: 'sqs', resource: 'q' }))));
  const topic = new sns.Topic(stack, 'Topic');
  rule('Topics', new targets.SnsTopic(topic, retry), new targets.SnsTopic(topic, { authorizeUsingRole: true }), new targets.SnsTopic(topic, { role }));
  rule('Buses', new targets.EventBus(new events.EventBus(stack, 'Bus'), { role, deadLetterQueue }));
  const stream = new kinesis.Stream(stack, 'Stream');
  rule('Streams', new targets.KinesisStream(stream), new targets.KinesisStream(stream, { ...retry, partitionKeyPath: Field.eventId, message: Input.fromText('x') }));
  const connection = new events.Connection(stack, 'Connection', { authorization: events.Authorization.basic('me', SecretValue.secretsManager('api')) });
  const api = new events.ApiDestination(stack, 'Api', { connection, endpoint: 'https://example.com/*' });
  rule('Apis', new targets.ApiDestination(api), new targets.ApiDestination(api, {
    ...retry, eventRole: role, event: Input.fromEventPath('$.detail'), headerParameters: { h: Field.source }, pathParameterValues: ['$.id'], queryStringParameters: { q: '1' } }));

  const rules = new Stack(app, 'Rules');
  new events.Rule(rules, 'Across', { schedule: events.Schedule.rate(Duration.minutes(1)), targets: [new targets.LambdaFunction(fn), new targets.SnsTopic(topic)] });
}
