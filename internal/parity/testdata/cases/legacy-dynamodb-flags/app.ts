// Tables with no feature flags: statements are not merged, and replicas share the table's policy.
import { App, Stack } from 'aws-cdk-lib';
import * as dynamodb from 'aws-cdk-lib/aws-dynamodb';
import * as iam from 'aws-cdk-lib/aws-iam';
const text = (name: string) => ({ name, type: dynamodb.AttributeType.STRING });
const policy = (action: string) => new iam.PolicyDocument({ statements: [new iam.PolicyStatement({ actions: [action], principals: [new iam.AccountRootPrincipal()], resources: ['*'] })] });

export function build(app: App): void {
  const stack = new Stack(app, 'Old', { env: { account: '111122223333', region: 'eu-west-1' } });
  const role = new iam.Role(stack, 'Api', { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') });
  const one = new dynamodb.Table(stack, 'One', { partitionKey: text('id'), stream: dynamodb.StreamViewType.NEW_IMAGE, encryption: dynamodb.TableEncryption.CUSTOMER_MANAGED });
  const two = new dynamodb.TableV2(stack, 'Two', {
    partitionKey: text('id'), resourcePolicy: policy('dynamodb:GetItem'), streamResourcePolicy: policy('dynamodb:GetRecords'),
    encryption: dynamodb.TableEncryptionV2.customerManagedKey(one.encryptionKey!, { 'us-east-1': 'arn:aws:kms:us-east-1:111122223333:key/k' }),
    replicas: [{ region: 'us-east-1' }],
  });
  for (const table of [one, two]) {
    table.grantReadData(role);
    table.grantWriteData(role);
    table.grantReadWriteData(role);
    table.grantFullAccess(role);
    table.grantStreamRead(role);
  }
}
