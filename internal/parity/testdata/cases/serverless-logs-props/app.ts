// Every prop of a log group, and its streams, patterns, policies, queries and destinations.
import * as cdk from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as s3 from 'aws-cdk-lib/aws-s3';

export function build(app: cdk.App): void {
  const stack = new cdk.Stack(app, 'Logs', { env: { account: '111122223333', region: 'eu-west-1' } });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('logs.amazonaws.com') });
  const audit = logs.LogGroup.fromLogGroupName(stack, 'Audit', 'audit');
  const theirs = logs.LogGroup.fromLogGroupArn(stack, 'Theirs', 'arn:aws:logs:eu-west-1:111122223333:log-group:/their/app:*');
  const logGroup = new logs.LogGroup(stack, 'Group', {
    encryptionKey: new kms.Key(stack, 'Key'), deletionProtectionEnabled: true, fieldIndexPolicies: [new logs.FieldIndexPolicy({ fields: ['user', 'id'] })],
    dataProtectionPolicy: new logs.DataProtectionPolicy({
      name: 'mask', description: 'Masks people', identifiers: [logs.DataIdentifier.SSN_US, new logs.CustomDataIdentifier('Badge', 'B-[0-9]+')],
      logGroupAuditDestination: audit, s3BucketAuditDestination: s3.Bucket.fromBucketName(stack, 'Findings', 'findings'), deliveryStreamNameAuditDestination: 'findings',
    }),
  });
  new logs.LogGroup(stack, 'Masked', { dataProtectionPolicy: new logs.DataProtectionPolicy({ identifiers: [logs.DataIdentifier.EMAILADDRESS] }) });
  new logs.LogGroup(stack, 'Delivery', { logGroupClass: logs.LogGroupClass.DELIVERY });
  new logs.LogStream(stack, 'Stream', { logGroup, logStreamName: 'main', removalPolicy: cdk.RemovalPolicy.DESTROY });
  theirs.addStream('Side', { logStreamName: logs.LogStream.fromLogStreamAttributes(stack, 'Old', { logGroupName: 'audit', logStreamName: 'side' }).logStreamName });
  audit.grantWrite(role);
  theirs.grantRead(role);
  logGroup.grantWrite(new iam.ServicePrincipal('es.amazonaws.com'));
  logGroup.grantWrite(new iam.ServicePrincipal('es.amazonaws.com'));
  logGroup.grantRead(new iam.AccountPrincipal('444455556666'));
  logGroup.grant(new iam.ArnPrincipal('arn:aws:iam::777788889999:role/reader'), 'logs:Unmask');
  const statement = new iam.PolicyStatement({ actions: ['logs:PutSubscriptionFilter', 'logs:PutLogEvents'], resources: ['*'], principals: [new iam.AccountPrincipal('444455556666')] });
  new logs.ResourcePolicy(stack, 'Policy', { resourcePolicyName: 'partners', policyStatements: [statement] });

  const P = logs.FilterPattern;
  [
    P.allEvents(), P.literal('ERROR -Retry'), P.allTerms('a "b"', 'c\\'), P.anyTerm('only'), P.anyTermGroup(['a', 'b'], ['c']),
    P.any(P.all(P.isNull('$.a'), P.notExists('$.b')), P.booleanValue('$.c', false), P.regexValue('$.d', '!=', 'x+'), P.numberValue('$.e', '==', 1.5), P.all(P.exists('$.f'))),
    P.spaceDelimited('ip', '...', 'path', 'status').whereString('path', '==', '/a*').whereNumber('status', '>=', 400).whereNumber('status', '<', 500),
  ].forEach((filterPattern, i) => audit.addMetricFilter(`Pattern${i}`, { filterPattern, metricNamespace: 'App', metricName: 'Hits' }));
  new logs.MetricFilter(stack, 'Timing', {
    logGroup, filterPattern: P.exists('$.ms'), metricNamespace: 'App', metricName: 'Time', metricValue: '$.ms', filterName: 'timing', applyOnTransformedLogs: true,
    dimensions: { Route: '$.route', Method: '$.method' }, unit: cdk.aws_cloudwatch.Unit.MILLISECONDS,
  }).metric({ statistic: 'p99' }).createAlarm(stack, 'Slow', { threshold: 1, evaluationPeriods: 1 });
  logGroup.extractMetric('$.size', 'App/Cart', 'Size');
  logGroup.metricIncomingBytes().createAlarm(stack, 'Flood', { threshold: 1, evaluationPeriods: 1 });
  new logs.QueryDefinition(stack, 'Query', { queryDefinitionName: 'app/slow', logGroups: [logGroup, audit], queryString: new logs.QueryString({
    fields: ['@timestamp', '@message'], parseStatements: ['@message "* *" as a, b'], filterStatements: ['a > 1', 'b > 2'], statsStatements: ['count(*) by a'], sort: 'a desc', limit: 20, display: 'a' }) });
  new logs.QueryDefinition(stack, 'Anywhere', { queryDefinitionName: 'all', queryString: new logs.QueryString({ limit: 1 }) });

  const targetArn = 'arn:aws:kinesis:eu-west-1:111122223333:stream/central';
  new logs.CrossAccountDestination(stack, 'Unnamed', { role, targetArn }).addToPolicy(statement);
  const destination = new logs.CrossAccountDestination(stack, 'Open', { role, targetArn, destinationName: 'central' });
  destination.addToPolicy(statement);
  new logs.SubscriptionFilter(stack, 'Forward', { logGroup, destination, filterPattern: P.allEvents(), filterName: 'forward' });
}
