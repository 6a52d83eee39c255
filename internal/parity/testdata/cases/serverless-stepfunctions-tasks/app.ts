// Every task with every prop, in JSONPath and JSONata. Each has a state machine of its own, to show its permissions.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as dynamodb from 'aws-cdk-lib/aws-dynamodb';
import * as events from 'aws-cdk-lib/aws-events';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as sqs from 'aws-cdk-lib/aws-sqs';
import * as sfn from 'aws-cdk-lib/aws-stepfunctions';
import * as tasks from 'aws-cdk-lib/aws-stepfunctions-tasks';

const { JsonPath: P, TaskInput: I, IntegrationPattern: Pattern } = sfn;
const V = tasks.DynamoAttributeValue;

export function build(app: App): void {
  const s = new Stack(app, 'Tasks');
  const machine = (task: sfn.TaskStateBase, props: sfn.StateMachineProps = {}) => new sfn.StateMachine(s, task.node.id + 'Machine', { definitionBody: sfn.DefinitionBody.fromChainable(task), ...props });
  const jsonata = { queryLanguage: sfn.QueryLanguage.JSONATA };
  const at = P.stringAt('$.a'), waits = Pattern.WAIT_FOR_TASK_TOKEN, token = I.fromObject({ z: P.taskToken, a: 1 });
  const all = {
    comment: 'c', stateName: 'Named', queryLanguage: sfn.QueryLanguage.JSON_PATH, inputPath: '$.in', outputPath: '$.out', resultPath: '$.r', resultSelector: { z: at, a: 1 }, assign: { z: at, a: 1 },
    taskTimeout: sfn.Timeout.duration(Duration.minutes(1)), heartbeatTimeout: sfn.Timeout.at('$.h'), credentials: { role: sfn.TaskRole.fromRole(iam.Role.fromRoleArn(s, 'Role', 'arn:aws:iam::111111111111:role/far')) },
  };
  const outputs = { z: '{% $z %}', a: 1 };

  const lambdaFunction = lambda.Function.fromFunctionArn(s, 'Function', 'arn:aws:lambda:eu-west-1:111111111111:function:f');
  const invoke = new tasks.LambdaInvoke(s, 'Invoke', { ...all, lambdaFunction, integrationPattern: waits, payload: token, clientContext: 'e30=', invocationType: tasks.LambdaInvocationType.EVENT });
  machine(invoke.addCatch(new sfn.Pass(s, 'Caught')));
  machine(new tasks.LambdaInvoke(s, 'Bare', { lambdaFunction, payloadResponseOnly: true, retryOnServiceExceptions: false, payload: I.fromObject({ z: at }), taskTimeout: sfn.Timeout.at('$.t'), heartbeatTimeout: sfn.Timeout.duration(Duration.seconds(5)), credentials: { role: sfn.TaskRole.fromRoleArnJsonPath('$.role') } }));
  machine(new tasks.LambdaInvoke(s, 'Barer', { lambdaFunction, payloadResponseOnly: true, retryOnServiceExceptions: false }));
  machine(tasks.LambdaInvoke.jsonata(s, 'InvokeAta', { lambdaFunction, outputs, assign: outputs, comment: 'c', taskTimeout: sfn.Timeout.jsonata('{% $t %}'), heartbeatTimeout: sfn.Timeout.jsonata('{% $h %}'), credentials: all.credentials }));
  machine(new tasks.LambdaInvoke(s, 'Inherits', { lambdaFunction, retryOnServiceExceptions: false }), jsonata);

  const topic = sns.Topic.fromTopicArn(s, 'Topic', 'arn:aws:sns:eu-west-1:111111111111:t.fifo');
  const T = tasks.MessageAttributeDataType;
  machine(new tasks.SnsPublish(s, 'Publish', { ...all, topic, integrationPattern: waits, message: token, subject: at, messagePerSubscriptionType: true, messageGroupId: 'g', messageDeduplicationId: 'd', messageAttributes: {
    text: { value: 'x' }, number: { value: 1.5 }, flag: { value: true }, list: { value: ['a', 1, true, null] }, path: { value: at }, binary: { value: 'eA==', dataType: T.BINARY }, typed: { value: at, dataType: T.NUMBER }, array: { value: at, dataType: T.STRING_ARRAY }, region: { value: s.region },
  } }));
  machine(tasks.SnsPublish.jsonata(s, 'PublishAta', { topic, outputs, message: I.fromText('{% $m %}'), messageGroupId: 'g', messageDeduplicationId: 'd' }));
  const queue = sqs.Queue.fromQueueAttributes(s, 'Queue', { queueArn: 'arn:aws:sqs:eu-west-1:111111111111:q.fifo', keyArn: 'arn:aws:kms:eu-west-1:111111111111:key/k' });
  machine(new tasks.SqsSendMessage(s, 'Send', { ...all, queue, integrationPattern: waits, messageBody: token, delay: Duration.seconds(0), messageGroupId: at, messageDeduplicationId: 'd' }));
  machine(tasks.SqsSendMessage.jsonata(s, 'SendAta', { queue, outputs, messageBody: I.fromText('{% $m %}') }));

  const table = dynamodb.Table.fromTableName(s, 'Table', 'orders');
  const key = { pk: V.fromString(at), id: V.fromNumber(1.5) };
  const read = { table, expressionAttributeNames: { '#z': 'z', '#a': 'a' }, returnConsumedCapacity: tasks.DynamoConsumedCapacity.TOTAL, integrationPattern: Pattern.REQUEST_RESPONSE };
  const write = { ...read, conditionExpression: '#z = :z', expressionAttributeValues: { ':z': V.fromBoolean(false), ':a': V.fromNull(true) }, returnItemCollectionMetrics: tasks.DynamoItemCollectionMetrics.SIZE, returnValues: tasks.DynamoReturnValues.ALL_OLD };
  machine(new tasks.DynamoGetItem(s, 'Get', { ...all, ...read, key, consistentRead: true, projectionExpression: [new tasks.DynamoProjectionExpression().withAttribute('a').atIndex(1).withAttribute('b'), new tasks.DynamoProjectionExpression().withAttribute('c')] }));
  machine(new tasks.DynamoPutItem(s, 'Put', { ...all, ...write, item: {
    z: V.fromBinary('eA=='), b: V.fromBinarySet(['eA==']), c: V.fromList([V.fromString('')]), d: V.fromMap(key), e: V.fromNumberSet([1, 2.5]), f: V.fromStringSet(P.listAt('$.l')), g: V.numberFromString(at), h: V.numberSetFromStrings(['1']),
    i: V.booleanFromJsonPath(at), j: V.listFromJsonPath(at), k: V.mapFromJsonPath('$.m'), l: V.fromNumber(P.numberAt('$.n')), m: V.booleanFromJsonPath('$.b'), n: V.listFromJsonPath('$.l'),
  } }));
  machine(new tasks.DynamoUpdateItem(s, 'Update', { ...all, ...write, key, updateExpression: 'SET #a = :a' }));
  machine(new tasks.DynamoDeleteItem(s, 'Delete', { ...all, ...write, key }));
  const plain = { a: V.booleanFromJsonata('{% $a %}'), b: V.listFromJsonata('{% $b %}'), c: V.mapFromJsonata('{% $c %}') };
  machine(tasks.DynamoGetItem.jsonata(s, 'GetAta', { table, outputs, key: plain }));
  machine(tasks.DynamoPutItem.jsonata(s, 'PutAta', { table, outputs, item: plain }));
  machine(tasks.DynamoUpdateItem.jsonata(s, 'UpdateAta', { table, outputs, key: plain }));
  machine(tasks.DynamoDeleteItem.jsonata(s, 'DeleteAta', { table, outputs, key: plain }));

  const eventBus = events.EventBus.fromEventBusArn(s, 'Bus', 'arn:aws:events:eu-west-1:111111111111:event-bus/b');
  machine(new tasks.EventBridgePutEvents(s, 'Events', { ...all, integrationPattern: waits, entries: [{ detail: token, detailType: 't', source: 's', eventBus }, { detail: I.fromJsonPathAt('$.d'), detailType: at, source: 's' }] }));
  const child = machine(tasks.EventBridgePutEvents.jsonata(s, 'EventsAta', { outputs, entries: [{ detail: I.fromText('{% $d %}'), detailType: 't', source: 's' }] }));

  machine(new tasks.StepFunctionsStartExecution(s, 'Start', { ...all, stateMachine: child, integrationPattern: Pattern.RUN_JOB, associateWithParent: true, input: I.fromObject({ z: at }), name: 'n' }));
  machine(new tasks.StepFunctionsStartExecution(s, 'StartPlain', { stateMachine: child }));
  machine(new tasks.StepFunctionsStartExecution(s, 'StartWaits', { stateMachine: child, integrationPattern: waits, input: token }));
  machine(tasks.StepFunctionsStartExecution.jsonata(s, 'StartAta', { stateMachine: child, outputs, associateWithParent: true }));
  machine(tasks.StepFunctionsStartExecution.jsonata(s, 'StartAtaPlain', { stateMachine: child }));

  const activity = new sfn.Activity(s, 'Activity', { encryptionConfiguration: new sfn.CustomerManagedEncryptionConfiguration(new kms.Key(s, 'Key')) });
  const work = new tasks.StepFunctionsInvokeActivity(s, 'Work', { ...all, activity, integrationPattern: Pattern.REQUEST_RESPONSE, parameters: { z: at, a: 1 } });
  machine(work);
  machine(tasks.StepFunctionsInvokeActivity.jsonata(s, 'WorkAta', { activity, outputs, arguments: outputs }));

  machine(new tasks.CallAwsService(s, 'Call', { ...all, integrationPattern: waits, service: 'sfn', action: 'sendTaskSuccess', iamResources: ['*'], parameters: { TaskToken: P.taskToken, Output: '{}' }, additionalIamStatements: [new iam.PolicyStatement({ actions: ['s3:GetObject'], resources: ['arn:aws:s3:::b/*'] })] }));
  for (const service of ['cloudwatchlogs', 'efs', 'elasticloadbalancingv2', 'mediapackagevod', 'mwaa', 'sesv2', 'eventbridge', 'cognitoidentityprovider', 'bedrockagent']) {
    machine(new tasks.CallAwsService(s, service, { service, action: 'listThings', iamResources: ['*'] }));
  }

  const connection = events.Connection.fromEventBusArn(s, 'Connection', 'arn:aws:events:eu-west-1:111111111111:connection/c/1', 'arn:aws:secretsmanager:eu-west-1:111111111111:secret:c');
  const http = { connection, apiRoot: 'https://example.com', apiEndpoint: I.fromText('v1/orders'), method: I.fromText('POST') };
  machine(new tasks.HttpInvoke(s, 'Http', { ...all, ...http, integrationPattern: Pattern.REQUEST_RESPONSE, body: I.fromObject({ z: at }), headers: I.fromObject({ Z: 'z' }), queryStringParameters: I.fromObject({ q: at }), urlEncodingFormat: tasks.URLEncodingFormat.BRACKETS }));
  machine(new tasks.HttpInvoke(s, 'HttpPath', { ...http, apiEndpoint: I.fromJsonPathAt('$.e'), urlEncodingFormat: tasks.URLEncodingFormat.DEFAULT }));
  machine(tasks.HttpInvoke.jsonata(s, 'HttpAta', { ...http, outputs, apiEndpoint: I.fromText('{% $e %}'), urlEncodingFormat: tasks.URLEncodingFormat.NONE }));
  machine(tasks.HttpInvoke.jsonata(s, 'HttpAtaPlain', http));

  const metrics = [invoke, work].flatMap((t) => [t.metric('M'), t.metricFailed(), t.metricHeartbeatTimedOut(), t.metricRunTime(), t.metricScheduled(), t.metricScheduleTime(), t.metricStarted(), t.metricSucceeded(), t.metricTime(), t.metricTimedOut()]);
  new CfnOutput(s, 'Metrics', { value: metrics.map((m) => [m.namespace, m.metricName, m.statistic, ...Object.entries(m.dimensions ?? {}).flat()].join(' ')).join(';') });
}
