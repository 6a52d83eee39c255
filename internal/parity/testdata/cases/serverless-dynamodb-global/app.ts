// Every prop of TableV2 and its replicas.
import { App, CfnOutput, Stack, Tags } from 'aws-cdk-lib';
import * as dynamodb from 'aws-cdk-lib/aws-dynamodb';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kinesis from 'aws-cdk-lib/aws-kinesis';
import * as kms from 'aws-cdk-lib/aws-kms';
const text = (name: string) => ({ name, type: dynamodb.AttributeType.STRING });
const policy = (action: string) => new iam.PolicyDocument({ statements: [new iam.PolicyStatement({ actions: [action], principals: [new iam.AccountRootPrincipal()], resources: ['*'] })] });

export function build(app: App): void {
  const stack = new Stack(app, 'Global', { env: { account: '111122223333', region: 'eu-west-1' } });
  const stream = (region: string) => kinesis.Stream.fromStreamArn(stack, region, `arn:aws:kinesis:${region}:111122223333:stream/changes`);
  const role = (id: string) => new iam.Role(stack, id, { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  const keyArn = (region: string) => `arn:aws:kms:${region}:111122223333:key/k`;
  const full = new dynamodb.TableV2(stack, 'Full', {
    tableName: 'full', partitionKey: text('pk'), sortKey: text('sk'), dynamoStream: dynamodb.StreamViewType.NEW_IMAGE,
    billing: dynamodb.Billing.onDemand({ maxReadRequestUnits: 100, maxWriteRequestUnits: 50 }), warmThroughput: { readUnitsPerSecond: 13000, writeUnitsPerSecond: 5000 },
    encryption: dynamodb.TableEncryptionV2.customerManagedKey(new kms.Key(stack, 'Key'), { 'us-east-1': keyArn('us-east-1'), 'us-east-2': keyArn('us-east-2') }),
    contributorInsightsSpecification: { enabled: true, mode: dynamodb.ContributorInsightsMode.THROTTLED_KEYS }, deletionProtection: true, kinesisStream: stream('eu-west-1'),
    pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: 7 }, resourcePolicy: policy('dynamodb:GetItem'), streamResourcePolicy: policy('dynamodb:GetRecords'),
    tableClass: dynamodb.TableClass.STANDARD_INFREQUENT_ACCESS, tags: [{ key: 'z', value: '1' }, { key: 'a', value: '2' }, { key: 'team', value: 'own' }],
    globalTableSettingsReplicationMode: dynamodb.GlobalTableSettingsReplicationMode.ALL,
    localSecondaryIndexes: [{ indexName: 'local', sortKey: text('l') }],
    globalSecondaryIndexes: [
      { indexName: 'multi', partitionKeys: [text('b'), text('a')], sortKeys: [text('d'), text('c')], maxReadRequestUnits: 10, maxWriteRequestUnits: 20, warmThroughput: { readUnitsPerSecond: 14000 } },
      { indexName: 'bare', partitionKey: text('e'), sortKey: text('f'), projectionType: dynamodb.ProjectionType.INCLUDE, nonKeyAttributes: ['y', 'x'] },
    ],
    replicas: [{
      region: 'us-east-2', maxReadRequestUnits: 70, contributorInsightsSpecification: { enabled: false }, deletionProtection: false, kinesisStream: stream('us-east-2'),
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: false }, resourcePolicy: policy('dynamodb:Scan'), streamResourcePolicy: policy('dynamodb:DescribeStream'),
      tableClass: dynamodb.TableClass.STANDARD, tags: [{ key: 'r', value: '3' }],
      globalSecondaryIndexOptions: { bare: { maxReadRequestUnits: 5, contributorInsightsSpecification: { enabled: true } } },
    }],
  });
  full.addReplica({ region: 'us-east-1' });
  full.addLocalSecondaryIndex({ indexName: 'later', sortKey: text('m'), projectionType: dynamodb.ProjectionType.KEYS_ONLY });
  full.grantReadWriteData(role('Home'));
  const away = role('Away');
  full.replica('us-east-2').grantReadData(away);
  full.replica('us-east-1').grantStreamRead(away);

  const scaled = new dynamodb.TableV2(stack, 'Scaled', {
    partitionKey: text('id'), encryption: dynamodb.TableEncryptionV2.dynamoOwnedKey(),
    billing: dynamodb.Billing.provisioned({
      readCapacity: dynamodb.Capacity.autoscaled({ minCapacity: 2, maxCapacity: 30, targetUtilizationPercent: 60, seedCapacity: 4 }),
      writeCapacity: dynamodb.Capacity.autoscaled({ maxCapacity: 20, seedCapacity: 10 }),
    }),
    globalSecondaryIndexes: [{ indexName: 'own', partitionKey: text('a'), readCapacity: dynamodb.Capacity.fixed(3), writeCapacity: dynamodb.Capacity.autoscaled({ maxCapacity: 5 }) }],
    replicas: [{ region: 'us-east-1', readCapacity: dynamodb.Capacity.fixed(9), globalSecondaryIndexOptions: { own: { readCapacity: dynamodb.Capacity.fixed(8) } } }, { region: 'us-east-2' }],
  });
  scaled.addGlobalSecondaryIndex({ indexName: 'inherits', partitionKey: text('b') });
  scaled.addToResourcePolicy(new iam.PolicyStatement({ actions: ['dynamodb:Query'], principals: [new iam.AccountRootPrincipal()], resources: ['*'] }));
  scaled.addToStreamResourcePolicy(new iam.PolicyStatement({ actions: ['dynamodb:GetRecords'], principals: [new iam.AccountRootPrincipal()], resources: ['*'] }));

  const strong = new dynamodb.TableV2(stack, 'Strong', {
    partitionKey: text('id'), multiRegionConsistency: dynamodb.MultiRegionConsistency.STRONG, replicas: [{ region: 'eu-west-2' }], witnessRegion: 'eu-central-1',
  });
  new CfnOutput(stack, 'Id', { value: strong.tableId! });
  new CfnOutput(stack, 'Replica', { value: strong.replica('eu-west-2').tableArn });
  Tags.of(stack).add('team', 'data');
  Tags.of(full).add('b', 'tagged');
}
