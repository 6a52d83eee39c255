// Log groups, state machines and APIs as targets.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as apigateway from 'aws-cdk-lib/aws-apigateway';
import * as apigatewayv2 from 'aws-cdk-lib/aws-apigatewayv2';
import * as events from 'aws-cdk-lib/aws-events';
import * as targets from 'aws-cdk-lib/aws-events-targets';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as sqs from 'aws-cdk-lib/aws-sqs';
import * as sfn from 'aws-cdk-lib/aws-stepfunctions';

export function build(app: App): void {
  const stack = new Stack(app, 'Services');
  const rule = (id: string, ...list: events.IRuleTarget[]) => new events.Rule(stack, id, { eventPattern: { source: ['shop'] }, targets: list });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('events.amazonaws.com') });
  const retry = { deadLetterQueue: new sqs.Queue(stack, 'Dead'), maxEventAge: Duration.hours(2), retryAttempts: 3 };
  const input = events.RuleTargetInput.fromEventPath('$.detail');
  const machine = sfn.StateMachine.fromStateMachineName(stack, 'Machine', 'orders');
  rule('Machines', new targets.SfnStateMachine(machine), new targets.SfnStateMachine(machine, { ...retry, role, input }));
  const group = new logs.LogGroup(stack, 'Group');
  rule('Groups', new targets.CloudWatchLogGroup(group));
  rule('Defaults', new targets.CloudWatchLogGroup(group, { logEvent: targets.LogGroupTargetInput.fromObjectV2() }));
  rule('Messages', new targets.CloudWatchLogGroup(group, { ...retry, logEvent: targets.LogGroupTargetInput.fromObjectV2({ message: 'hi', timestamp: events.EventField.fromPath('$.detail.at') }) }));
  const options = { ...retry, eventRole: role, method: 'POST', path: '/orders/*', stage: 'beta', postBody: input, headerParameters: { h: '1' }, pathParameterValues: ['$.id'], queryStringParameters: { q: '2' } };
  const rest = new apigateway.RestApi(stack, 'Rest');
  rest.root.addMethod('GET');
  const http = new apigatewayv2.HttpApi(stack, 'Http');
  rule('Apis', new targets.ApiGateway(rest), new targets.ApiGateway(rest, options), new targets.ApiGatewayV2(http), new targets.ApiGatewayV2(http, options));
}
