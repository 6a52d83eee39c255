// References within an included template follow new logical IDs, and another stack can use its resources.
import * as path from 'node:path';
import { App, Aws, Stack } from 'aws-cdk-lib';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as sqs from 'aws-cdk-lib/aws-sqs';
import * as cfnInclude from 'aws-cdk-lib/cloudformation-include';

export function build(app: App): void {
  const stack = new Stack(app, 'Renamed', { description: 'Adopted' });
  const included = new cfnInclude.CfnInclude(stack, 'Old', {
    templateFile: path.join(__dirname, 'old.yaml'),
    preserveLogicalIds: false,
    parameters: { Team: 'shop', Zones: ['a', 'b'], Region: Aws.REGION },
  });
  const queue = included.getResource('Jobs') as sqs.CfnQueue;
  queue.overrideLogicalId('Work');
  queue.visibilityTimeout = 60;
  included.getMapping('Limits').setValue('topic', 'Retention', 60);
  new sns.CfnTopic(new Stack(app, 'Reader'), 'Topic', { displayName: queue.attrQueueName });
}
