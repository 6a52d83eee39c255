// Targets in another region and in another account are reached through the default bus there.
import { App, Duration, Stack } from 'aws-cdk-lib';
import * as events from 'aws-cdk-lib/aws-events';
import * as targets from 'aws-cdk-lib/aws-events-targets';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as sqs from 'aws-cdk-lib/aws-sqs';

export function build(app: App): void {
  const home = new Stack(app, 'Home', { env: { account: '111122223333', region: 'eu-west-1' } });
  const region = new Stack(app, 'Region', { env: { account: '111122223333', region: 'us-east-1' } });
  const account = new Stack(app, 'Account', { env: { account: '444455556666', region: 'eu-west-1' } });
  const topic = new sns.Topic(account, 'Topic', { topicName: 'news' });
  const rule = new events.Rule(home, 'Orders', { description: 'Orders', eventPattern: { source: ['shop'] } });
  rule.addTarget(new targets.SnsTopic(new sns.Topic(region, 'Topic')));
  rule.addTarget(new targets.SnsTopic(topic, { message: events.RuleTargetInput.fromText('hi') }));
  rule.addTarget(new targets.SnsTopic(new sns.Topic(account, 'Second')));
  rule.addEventPattern({ detailType: ['Paid'] });
  new events.Rule(home, 'Tick', { ruleName: 'tick', schedule: events.Schedule.rate(Duration.hours(1)), targets: [new targets.SqsQueue(new sqs.Queue(account, 'Queue'))] });
}
