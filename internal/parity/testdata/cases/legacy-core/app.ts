// The core with no feature flags: tags reach stacks, partitions stay tokens, and references are strong.
import { App, CfnOutput, Stack, Stage, Tags } from 'aws-cdk-lib';
import * as sns from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';

export function build(app: App): void {
  const stage = new Stage(app, 'China', { env: { account: '111122223333', region: 'cn-north-1' } });
  const source = new Stack(new Construct(stage, 'Shared_1'), 'Source', { tags: { own: 'yes', team: 'overridden' } });
  const topic = new sns.CfnTopic(source, 'Topic');
  new CfnOutput(source, 'Partition', { value: source.partition });
  new sns.CfnTopic(new Stack(stage, 'Reader'), 'Topic', { displayName: topic.attrTopicName });
  Tags.of(stage).add('team', 'orders');
  Tags.of(stage).add('only', 'topics', { includeResourceTypes: ['AWS::SNS::Topic'] });
}
