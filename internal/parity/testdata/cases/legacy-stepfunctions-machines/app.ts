// State machines and activities: definition bodies, logs, encryption, imports, grants and metrics.
import { App, CfnOutput, Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as logs from 'aws-cdk-lib/aws-logs';
import * as sfn from 'aws-cdk-lib/aws-stepfunctions';
import * as path from 'node:path';

export function build(app: App): void {
  const s = new Stack(app, 'Machines');
  const role = (id: string) => new iam.Role(s, id, { assumedBy: new iam.ServicePrincipal('states.amazonaws.com') });
  const key = new kms.Key(s, 'Key');
  const text = sfn.DefinitionBody.fromString('{"StartAt":"A","States":{"A":{"Type":"Succeed"}}}');
  const full = new sfn.StateMachine(s, 'Full', {
    definitionBody: text, definitionSubstitutions: { b: key.keyArn, a: 'x' }, stateMachineName: 'full', stateMachineType: sfn.StateMachineType.STANDARD, role: role('Own'), removalPolicy: RemovalPolicy.RETAIN, tracingEnabled: true,
    encryptionConfiguration: new sfn.CustomerManagedEncryptionConfiguration(key, Duration.minutes(2)), logs: { destination: new logs.LogGroup(s, 'Logs'), includeExecutionData: true },
  });
  full.addToRolePolicy(new iam.PolicyStatement({ actions: ['s3:GetObject'], resources: ['*'] }));
  new sfn.StateMachine(s, 'Unnamed', { definitionBody: text, encryptionConfiguration: new sfn.CustomerManagedEncryptionConfiguration(key), tracingEnabled: false, logs: { level: sfn.LogLevel.OFF, includeExecutionData: false } });
  new sfn.StateMachine(s, 'File', { definitionBody: sfn.DefinitionBody.fromFile(path.join(__dirname, 'flow.asl.json')), encryptionConfiguration: new sfn.AwsOwnedEncryptionConfiguration() });
  const byArn = sfn.StateMachine.fromStateMachineArn(s, 'ByArn', 'arn:aws:states:eu-west-1:111111111111:stateMachine:far');
  const byName = sfn.StateMachine.fromStateMachineName(s, 'ByName', 'near');
  [full, byArn, byName].forEach((m, i) => {
    m.grantRead(role('Reader' + i));
    m.grantStartExecution(role('Starter' + i));
    m.grantStartSyncExecution(role('Sync' + i));
    m.grantTaskResponse(role('Worker' + i));
    m.grantRedriveExecution(role('Redriver' + i));
    const other = role('Other' + i);
    m.grantExecution(other, 'states:StopExecution');
    m.grant(other, 'states:TagResource');
  });
  const activity = new sfn.Activity(s, 'Activity');
  const secret = new sfn.Activity(s, 'Secret', { activityName: 'secret', encryptionConfiguration: new sfn.CustomerManagedEncryptionConfiguration(key, Duration.seconds(75)) });
  new sfn.Activity(s, 'A very long name that goes on and on and on until it is well past what the service takes', { encryptionConfiguration: new sfn.AwsOwnedEncryptionConfiguration() });
  secret.grant(role('Poller'), 'states:GetActivityTask');
  const T = sfn.StateTransitionMetric;
  const metrics = [full.metric('M'), full.metricAborted(), full.metricFailed(), full.metricStarted(), full.metricSucceeded(), full.metricThrottled(), full.metricTime(), byArn.metricTimedOut(),
    activity.metric('M'), activity.metricFailed(), activity.metricHeartbeatTimedOut(), activity.metricRunTime(), activity.metricScheduled(), activity.metricScheduleTime(), activity.metricStarted(), activity.metricSucceeded(), activity.metricTime(), activity.metricTimedOut(),
    T.metric('M'), T.metricConsumedCapacity(), T.metricProvisionedBucketSize(), T.metricProvisionedRefillRate(), T.metricThrottledEvents()];
  new CfnOutput(s, 'Metrics', { value: metrics.map((m) => [m.namespace, m.metricName, m.statistic, ...Object.entries(m.dimensions ?? {}).flat()].join(' ')).join(';') });
  new CfnOutput(s, 'Names', { value: [full.stateMachineName, full.stateMachineRevisionId, byName.stateMachineArn, activity.activityName,
    sfn.Activity.fromActivityName(s, 'Named', 'n').activityArn, sfn.Activity.fromActivityArn(s, 'Far', 'arn:aws:states:eu-west-1:111111111111:activity:far').activityName].join(' ') });
}
