// Subscription filters to streams and functions.
import * as cdk from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kinesis from 'aws-cdk-lib/aws-kinesis';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as destinations from 'aws-cdk-lib/aws-logs-destinations';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Shipping');
  const group = new logs.LogGroup(stack, 'Group');
  const stream = new kinesis.Stream(stack, 'Stream');
  const filterPattern = logs.FilterPattern.allEvents();
  group.addSubscriptionFilter('NewRole', { destination: new destinations.KinesisDestination(stream), filterPattern, distribution: logs.Distribution.RANDOM, filterName: 'all' });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('logs.amazonaws.com') });
  group.addSubscriptionFilter('OwnRole', { destination: new destinations.KinesisDestination(stream, { role }), filterPattern });
  const other = new logs.LogGroup(stack, 'Other');
  other.addSubscriptionFilter('Trusted', { destination: new destinations.LambdaDestination(new lambda.Function(stack, 'Function', stub()), { addPermissions: false }), filterPattern });
  other.addSubscriptionFilter('TheirRole', { destination: new destinations.KinesisDestination(stream, { role: iam.Role.fromRoleArn(stack, 'Theirs', 'arn:aws:iam::111122223333:role/shipper') }), filterPattern });
}
