// The grants of serverless-dynamodb-grants with no feature flags, so that statements are not merged.
import { App, Stack } from 'aws-cdk-lib';
import * as dynamodb from 'aws-cdk-lib/aws-dynamodb';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
const text = (name: string) => ({ name, type: dynamodb.AttributeType.STRING });

export function build(app: App): void {
  const stack = new Stack(app, 'Grants', { env: { region: 'eu-west-1' } });
  const role = (id: string) => new iam.Role(stack, id, { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  const encryptionKey = kms.Key.fromKeyArn(stack, 'Key', 'arn:aws:kms:eu-west-1:111122223333:key/k');
  const tableArn = 'arn:aws:dynamodb:eu-west-1:111122223333:table/old';
  const tableStreamArn = `${tableArn}/stream/1`;
  const stream = dynamodb.StreamViewType.NEW_IMAGE;
  const tables = [
    new dynamodb.Table(stack, 'One', { partitionKey: text('id'), stream, encryptionKey }),
    new dynamodb.TableV2(stack, 'Two', { partitionKey: text('id'), dynamoStream: stream, encryption: dynamodb.TableEncryptionV2.customerManagedKey(encryptionKey) }),
    dynamodb.Table.fromTableAttributes(stack, 'OldOne', { tableArn, tableStreamArn, encryptionKey, globalIndexes: ['g'] }),
    dynamodb.TableV2.fromTableAttributes(stack, 'OldTwo', { tableName: 'old', tableStreamArn, encryptionKey, grantIndexPermissions: true, tableId: 'id' }),
  ];
  tables.forEach((table, i) => {
    table.grantReadData(role(`Read${i}`));
    table.grantWriteData(role(`Write${i}`));
    table.grantReadWriteData(role(`Both${i}`));
    table.grantFullAccess(role(`Full${i}`));
    table.grant(role(`Some${i}`), 'dynamodb:PutItem');
    table.grantStream(role(`Stream${i}`), 'dynamodb:GetRecords');
    table.grantStreamRead(role(`Tail${i}`));
    table.grantTableListStreams(role(`List${i}`));
    table.grantReadData(new iam.AccountPrincipal('444455556666'));
  });
  tables[0].grant(new iam.AccountPrincipal('777788889999'), 'dynamodb:Scan');
  const mixed = role('Mixed');
  for (const table of tables) {
    table.grantReadData(mixed);
    table.grantWriteData(mixed);
    table.grant(mixed, 'dynamodb:PartiQLSelect');
    mixed.addToPrincipalPolicy(new iam.PolicyStatement({ actions: ['dynamodb:ListTagsOfResource'], resources: [table.tableArn] }));
  }
  const other = role('Other');
  dynamodb.Table.fromTableArn(stack, 'A', tableArn).grant(other, 'dynamodb:Scan');
  dynamodb.TableV2.fromTableArn(stack, 'B', tableArn).grant(other, 'dynamodb:Query');
  dynamodb.TableV2.fromTableName(stack, 'C', 'c').grant(other, 'dynamodb:GetItem');
  dynamodb.Table.fromTableAttributes(stack, 'D', { tableName: 'd', localIndexes: ['l'] }).grant(other, 'dynamodb:PutItem');
  const early = role('Early');
  const late = new dynamodb.TableV2(stack, 'Late', { partitionKey: text('id') });
  late.grantReadData(early);
  late.grant(early, 'dynamodb:PutItem');
  late.addGlobalSecondaryIndex({ indexName: 'later', partitionKey: text('a') });
  late.grantWriteData(role('After'));
  late.grant(role('AfterSome'), 'dynamodb:PutItem');
}
