// An included template's nested stack is loaded from a file of its own, changed, tagged and referenced.
import * as path from 'node:path';
import { App, CfnOutput, Stack, Tags } from 'aws-cdk-lib';
import * as sqs from 'aws-cdk-lib/aws-sqs';
import * as cfnInclude from 'aws-cdk-lib/cloudformation-include';

export function build(app: App): void {
  const stack = new Stack(app, 'Parent');
  const included = new cfnInclude.CfnInclude(stack, 'Old', {
    templateFile: path.join(__dirname, 'parent.json'),
    loadNestedStacks: { Workers: { templateFile: path.join(__dirname, 'workers.yaml'), parameters: { Team: 'shop' } } },
  });
  const queue = included.getNestedStack('Workers').includedTemplate.getResource('Jobs') as sqs.CfnQueue;
  queue.delaySeconds = 5;
  new CfnOutput(stack, 'QueueArn', { value: queue.attrArn });
  Tags.of(stack).add('adopted', 'true');
}
