// Destinations, event sources and mappings with all their props, and scaling on a schedule.
import { App, CfnOutput, Duration, Stack, aws_applicationautoscaling as scaling, aws_dynamodb as dynamodb, aws_events as events, aws_kinesis as kinesis, aws_kms as kms, aws_lambda as lambda, aws_lambda_destinations as destinations, aws_lambda_event_sources as sources, aws_s3 as s3, aws_sns as sns, aws_sqs as sqs } from 'aws-cdk-lib';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Wiring');
  const fn = (id: string, props = {}) => new lambda.Function(stack, id, { ...stub(), ...props });
  const queue = new sqs.Queue(stack, 'Queue'), topic = new sns.Topic(stack, 'Topic'), bucket = new s3.Bucket(stack, 'Bucket'), key = new kms.Key(stack, 'Key');
  const next = fn('Next');
  fn('ToQueue', { onSuccess: new destinations.SqsDestination(queue), onFailure: new destinations.S3Destination(bucket) });
  fn('ToBus', { onSuccess: new destinations.EventBridgeDestination(), onFailure: new destinations.EventBridgeDestination(new events.EventBus(stack, 'Bus')) });
  fn('ToFunction', { onSuccess: new destinations.LambdaDestination(next, { responseOnly: true }), onFailure: new destinations.LambdaDestination(next, { responseOnly: true }) });
  const live = fn('Scaled').addAlias('live', { onSuccess: new destinations.LambdaDestination(next), onFailure: new destinations.SnsDestination(topic) });
  const capacity = live.addAutoScaling({ maxCapacity: 5 });
  capacity.scaleOnUtilization({ utilizationTarget: 0.5, disableScaleIn: true, policyName: 'busy', scaleInCooldown: Duration.minutes(1), scaleOutCooldown: Duration.seconds(30) });
  capacity.scaleOnSchedule('Morning', { schedule: scaling.Schedule.expression('cron(0 8 * * ? *)'), minCapacity: 3 });
  const R = lambda.FilterRule;
  const filters = [lambda.FilterCriteria.filter({ z: R.beginsWith('<a'), b: R.between(1, 2.5), c: R.empty(), d: R.exists(), e: R.notExists(), f: R.null(), g: R.notEquals('x'), h: R.isEqual(3), i: R.isEqual(true) }), lambda.FilterCriteria.filter({ url: R.isEqual(queue.queueUrl) })];
  const metricsConfig = { metrics: [lambda.MetricType.EVENT_COUNT] };
  const fromQueue = new sources.SqsEventSource(queue, { enabled: false, filters, filterEncryption: key, metricsConfig, provisionedPollerConfig: { minimumPollers: 2, maximumPollers: 4, pollerGroupName: 'g' }, reportBatchItemFailures: false });
  const reader = fn('Reader', { events: [fromQueue] });
  new CfnOutput(stack, 'Mapping', { value: `${fromQueue.eventSourceMappingId} ${fromQueue.eventSourceMappingArn}` });
  const streaming = {
    batchSize: 50, bisectBatchOnError: false, enabled: true, filters, filterEncryption: key, maxBatchingWindow: Duration.seconds(0), maxRecordAge: Duration.hours(1), metricsConfig,
    parallelizationFactor: 2, reportBatchItemFailures: true, retryAttempts: 0, tumblingWindow: Duration.seconds(30),
  };
  const stream = new kinesis.Stream(stack, 'Stream');
  reader.addEventSource(new sources.KinesisEventSource(stream, { ...streaming, startingPosition: lambda.StartingPosition.AT_TIMESTAMP, startingPositionTimestamp: 1700000000, onFailure: new sources.S3OnFailureDestination(bucket) }));
  const table = new dynamodb.Table(stack, 'Table', { partitionKey: { name: 'id', type: dynamodb.AttributeType.STRING }, stream: dynamodb.StreamViewType.NEW_IMAGE });
  reader.addEventSource(new sources.DynamoEventSource(table, { ...streaming, startingPosition: lambda.StartingPosition.LATEST, onFailure: new sources.SnsDlq(topic) }));
  reader.addEventSource(new sources.SnsEventSource(topic, { deadLetterQueue: queue }));
  next.addEventSource(new sources.KinesisConsumerEventSource(new kinesis.StreamConsumer(stack, 'Consumer', { stream, streamConsumerName: 'c' }), { startingPosition: lambda.StartingPosition.LATEST }));
  next.addEventSource(new sources.S3EventSourceV2(bucket, { events: [s3.EventType.OBJECT_CREATED, s3.EventType.OBJECT_REMOVED] }));
  new lambda.EventSourceMapping(stack, 'Kafka', {
    target: next, kafkaBootstrapServers: ['b:9092', 'a:9092'], kafkaTopic: 'orders', kafkaConsumerGroupId: 'shop', kafkaConsumptionMode: lambda.KafkaConsumptionMode.STREAM, startingPosition: lambda.StartingPosition.LATEST,
    sourceAccessConfigurations: [{ type: lambda.SourceAccessConfigurationType.BASIC_AUTH, uri: 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:k' }],
    logLevel: lambda.EventSourceMappingLogLevel.DEBUG, provisionedPollerConfig: { minimumPollers: 1 }, supportS3OnFailureDestination: true, onFailure: new sources.S3OnFailureDestination(bucket),
    schemaRegistryConfig: { bind: () => ({ schemaRegistryUri: 'https://example.com', eventRecordFormat: lambda.EventRecordFormat.JSON, accessConfigs: [{ type: lambda.KafkaSchemaRegistryAccessConfigType.BASIC_AUTH, uri: 'arn:aws:secretsmanager:eu-west-1:111122223333:secret:r' }], schemaValidationConfigs: [{ attribute: lambda.KafkaSchemaValidationAttribute.KEY }] }) },
  });
  next.addEventSourceMapping('Managed', { eventSourceArn: 'arn:aws:kafka:eu-west-1:111122223333:cluster/a/b', kafkaTopic: 'orders', kafkaConsumerGroupId: 'shop', startingPosition: lambda.StartingPosition.LATEST });
  const web = fn('Web');
  web.addEventSource(new sources.ApiEventSource('GET', '/orders/{id}'));
  web.addEventSource(new sources.ApiEventSource('POST', '/orders'));
}
