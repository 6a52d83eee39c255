// Buses, their policies and archives, every matcher, and connections.
import { App, CfnOutput, Duration, SecretValue, Stack } from 'aws-cdk-lib';
import * as events from 'aws-cdk-lib/aws-events';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as sqs from 'aws-cdk-lib/aws-sqs';

export function build(app: App): void {
  const stack = new Stack(app, 'Buses');
  const key = new kms.Key(stack, 'Key');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('events.amazonaws.com') });
  const bus = new events.EventBus(stack, 'Bus', {
    eventBusName: 'orders', description: 'Orders', kmsKey: key, deadLetterQueue: new sqs.Queue(stack, 'Dead'),
    logConfig: { includeDetail: events.IncludeDetail.FULL, level: events.Level.TRACE },
  });
  const partner = new events.EventBus(stack, 'Partner', { eventSourceName: 'aws.partner/example.com/orders' });
  new events.EventBus(stack, 'Unnamed', { kmsKey: key });
  bus.addToResourcePolicy(new iam.PolicyStatement({ sid: 'Friends', actions: ['events:PutRule', 'events:PutEvents'], resources: [bus.eventBusArn], principals: [new iam.AccountPrincipal('444455556666')] }));
  bus.grantPutEventsTo(new iam.ServicePrincipal('ses.amazonaws.com'), 'Mail');
  bus.grantPutEventsTo(new iam.AccountPrincipal('777788889999'), 'Account');
  events.EventBus.grantAllPutEvents(role);
  new events.EventBusPolicy(stack, 'Policy', { eventBus: partner, statementId: 'Own', statement: new iam.PolicyStatement({
    sid: 'Own', actions: ['events:PutEvents'], resources: [partner.eventBusArn], principals: [new iam.AccountRootPrincipal()] }).toStatementJson() });
  const named = events.EventBus.fromEventBusName(stack, 'Named', 'default');
  named.grantPutEventsTo(role);
  named.archive('All', { eventPattern: {}, archiveName: 'all', description: 'Everything' });
  new events.Archive(stack, 'Archive', { sourceEventBus: bus, eventPattern: { detailType: ['Paid'] }, archiveName: 'paid', description: 'Paid', retention: Duration.days(9), kmsKey: new kms.Key(stack, 'ArchiveKey') });
  const full = events.EventBus.fromEventBusAttributes(stack, 'Full', { eventBusArn: 'arn:aws:events:us-east-1:444455556666:event-bus/full', eventBusName: 'full', eventBusPolicy: '{}', eventSourceName: 'source' });

  const M = events.Match;
  new events.Rule(stack, 'Matchers', { ruleName: 'matchers', description: 'All of them', role, eventBus: full, eventPattern: {
    version: ['0'], id: ['1'], account: [stack.account], time: M.prefix('2030'), region: M.anyOf('eu-west-1', M.prefix('us-')), resources: M.suffix(bus.eventBusName),
    detail: {
      a: M.nullValue(), b: M.exists(), c: M.doesNotExist(), d: M.exactString('x'), e: M.equalsIgnoreCase('x'), f: M.prefixEqualsIgnoreCase('x'), g: M.suffixEqualsIgnoreCase('x'),
      h: M.wildcard('*.png'), i: M.anythingBut(1, 2), j: M.anythingButPrefix('x'), k: M.anythingButSuffix('x', 'y'), l: M.anythingButWildcard('x*'), m: M.anythingButEqualsIgnoreCase('x'),
      n: M.allOf(M.greaterThanOrEqual(1.5), M.lessThan(9)), o: M.lessThanOrEqual(2), p: M.equal(0), q: M.interval(1, 2), r: M.cidr('10.0.0.0/24'), s: M.ipAddressRange('10.1.0.0/16'),
      deep: { list: [1, true, 'x'] }, $or: [{ t: ['1'] }, { u: M.exists() }],
    },
  } }).addEventPattern({ id: ['2', '1'], detail: { deep: { list: ['y', 1], more: ['z'] } } });
  new events.Rule(stack, 'Cron', { schedule: events.Schedule.cron({ day: '1', month: 'JAN', year: '2030' }) });
  new events.Rule(stack, 'Rate', { schedule: events.Schedule.rate(Duration.minutes(90)) });
  new events.Rule(stack, 'Days', { schedule: events.Schedule.rate(Duration.hours(48)), eventPattern: { source: ['x'] } });
  new events.Rule(stack, 'Moved', { schedule: events.Schedule.expression('rate(5 minutes)'), crossStackScope: new Stack(app, 'Elsewhere') });

  const secret = SecretValue.secretsManager('api');
  const P = events.HttpParameter;
  const connection = new events.Connection(stack, 'ApiKey', {
    authorization: events.Authorization.apiKey('x-key', secret), connectionName: 'key', description: 'By key',
    headerParameters: { z: P.fromString('1'), a: P.fromSecret(secret) }, bodyParameters: { b: P.fromString('2') }, queryStringParameters: { q: P.fromString('3') },
  });
  new events.Connection(stack, 'Basic', { authorization: events.Authorization.basic('me', secret) });
  const oauth = { authorizationEndpoint: 'https://example.com/token', clientId: 'id', clientSecret: secret, httpMethod: events.HttpMethod.POST };
  new events.Connection(stack, 'Bare', { authorization: events.Authorization.oauth(oauth) });
  new events.Connection(stack, 'OAuth', { authorization: events.Authorization.oauth({
    ...oauth, headerParameters: { h: P.fromString('1') }, bodyParameters: { b: P.fromString('2') }, queryStringParameters: { q: P.fromString('3') } }) });
  const api = new events.ApiDestination(stack, 'Api', { connection, endpoint: 'https://example.com/*', apiDestinationName: 'api', description: 'The API', httpMethod: events.HttpMethod.PUT, rateLimitPerSecond: 5 });
  const imported = events.Connection.fromEventBusArn(stack, 'Imported', 'arn:aws:events:us-east-1:444455556666:connection/c/1', 'arn:secret');
  new events.ApiDestination(stack, 'Plain', { connection: imported, endpoint: 'https://example.com' });
  new CfnOutput(stack, 'Facts', { value: [
    full.eventBusPolicy, full.eventSourceName, connection.connectionName, connection.connectionSecretArn, imported.connectionName, api.apiDestinationName,
    events.Rule.fromEventRuleArn(stack, 'Rule', 'arn:aws:events:us-east-1:444455556666:rule/bus/name').ruleName,
  ].join(' ') });
}
