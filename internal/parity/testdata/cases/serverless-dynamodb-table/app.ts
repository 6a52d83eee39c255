// Every prop of Table, with indexes, auto scaling and metrics.
import { App, Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as dynamodb from 'aws-cdk-lib/aws-dynamodb';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as appscaling from 'aws-cdk-lib/aws-applicationautoscaling';
import * as kinesis from 'aws-cdk-lib/aws-kinesis';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as s3 from 'aws-cdk-lib/aws-s3';
const text = (name: string) => ({ name, type: dynamodb.AttributeType.STRING });
const policy = (action: string) => new iam.PolicyDocument({ statements: [new iam.PolicyStatement({ actions: [action], principals: [new iam.AccountRootPrincipal()], resources: ['*'] })] });

export function build(app: App): void {
  const stack = new Stack(app, 'Tables');
  const bucket = s3.Bucket.fromBucketName(stack, 'Seed', 'seed-data');
  const full = new dynamodb.Table(stack, 'Full', {
    tableName: 'full', partitionKey: text('pk'), sortKey: { name: 'sk', type: dynamodb.AttributeType.BINARY }, billingMode: dynamodb.BillingMode.PAY_PER_REQUEST,
    maxReadRequestUnits: 100, maxWriteRequestUnits: 50, warmThroughput: { readUnitsPerSecond: 13000, writeUnitsPerSecond: 5000 },
    contributorInsightsSpecification: { enabled: true, mode: dynamodb.ContributorInsightsMode.THROTTLED_KEYS }, deletionProtection: false,
    encryptionKey: new kms.Key(stack, 'Key'), kinesisStream: kinesis.Stream.fromStreamArn(stack, 'Changes', 'arn:aws:kinesis:eu-west-1:111122223333:stream/changes'),
    kinesisPrecisionTimestamp: dynamodb.ApproximateCreationDateTimePrecision.MILLISECOND,
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: 7 }, resourcePolicy: policy('dynamodb:GetItem'),
    tableClass: dynamodb.TableClass.STANDARD_INFREQUENT_ACCESS, stream: dynamodb.StreamViewType.KEYS_ONLY, removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    importSource: { bucket, bucketOwner: '111122223333', keyPrefix: 'in/', compressionType: dynamodb.InputCompressionType.GZIP, inputFormat: dynamodb.InputFormat.csv({ delimiter: ';', headerList: ['pk', 'sk'] }) },
  });
  full.addLocalSecondaryIndex({ indexName: 'local', sortKey: text('l'), projectionType: dynamodb.ProjectionType.INCLUDE, nonKeyAttributes: ['y', 'x'] });
  full.addGlobalSecondaryIndex({
    indexName: 'multi', partitionKeys: [text('b'), text('a')], sortKeys: [text('d'), text('c')], maxReadRequestUnits: 10, maxWriteRequestUnits: 20,
    warmThroughput: { readUnitsPerSecond: 14000 }, contributorInsightsSpecification: { enabled: false },
  });
  full.addToResourcePolicy(new iam.PolicyStatement({ actions: ['dynamodb:Query'], principals: [new iam.AccountRootPrincipal()], resources: ['*'] }));

  const scaled = new dynamodb.Table(stack, 'Scaled', {
    partitionKey: text('id'), billingMode: dynamodb.BillingMode.PROVISIONED, readCapacity: 7, writeCapacity: 8, encryption: dynamodb.TableEncryption.AWS_MANAGED,
    importSource: { bucket, inputFormat: dynamodb.InputFormat.ion() },
  });
  scaled.addGlobalSecondaryIndex({ indexName: 'one', partitionKey: text('a'), readCapacity: 2, writeCapacity: 3 });
  scaled.addGlobalSecondaryIndex({ indexName: 'two', partitionKey: text('b'), sortKey: text('id') });
  const write = scaled.autoScaleWriteCapacity({ minCapacity: 1, maxCapacity: 9 });
  write.scaleOnUtilization({ targetUtilizationPercent: 50, disableScaleIn: true, policyName: 'writes', scaleInCooldown: Duration.minutes(1), scaleOutCooldown: Duration.seconds(30) });
  write.scaleOnSchedule('Morning', { schedule: appscaling.Schedule.expression('cron(0 8 * * ? *)'), minCapacity: 5 });
  scaled.autoScaleGlobalSecondaryIndexReadCapacity('one', { minCapacity: 2, maxCapacity: 20 }).scaleOnUtilization({ targetUtilizationPercent: 60 });
  scaled.autoScaleGlobalSecondaryIndexWriteCapacity('one', { minCapacity: 3, maxCapacity: 30 }).scaleOnUtilization({ targetUtilizationPercent: 65 });
  new dynamodb.Table(stack, 'Plain', {
    partitionKey: text('id'), encryption: dynamodb.TableEncryption.DEFAULT, pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: false },
    importSource: { bucket, inputFormat: dynamodb.InputFormat.dynamoDBJson() },
  });
  new dynamodb.Table(stack, 'Csv', { partitionKey: text('id'), importSource: { bucket, inputFormat: dynamodb.InputFormat.csv() } });

  const v2 = new dynamodb.TableV2(stack, 'V2', { partitionKey: text('id') });
  [scaled, v2].forEach((table, i) => {
    const operations = [dynamodb.Operation.GET_ITEM, dynamodb.Operation.PUT_ITEM];
    [
      table.metric('ReturnedBytes'), table.metricConditionalCheckFailedRequests(), table.metricConsumedReadCapacityUnits(),
      table.metricConsumedWriteCapacityUnits({ period: Duration.minutes(1) }), table.metricUserErrors(),
      table.metricSuccessfulRequestLatency({ dimensionsMap: { Operation: 'Query' } }), table.metricThrottledRequestsForOperation('Scan'),
      table.metricSystemErrorsForOperations({ operations }), table.metricThrottledRequestsForOperations({ operations, period: Duration.minutes(1), label: 'mine', statistic: 'Maximum' }),
    ].forEach((metric: any, j) => metric.createAlarm(stack, `Alarm${i}${j}`, { threshold: 1, evaluationPeriods: 1 }));
  });
}
