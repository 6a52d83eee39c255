// References to several regions and accounts, out of nested stacks, and to a mapping; a synthesizer's own names.
import { App, CfnMapping, DefaultStackSynthesizer, Fn, NestedStack, Stack, Stage } from 'aws-cdk-lib';
import * as route53 from 'aws-cdk-lib/aws-route53';
import * as sns from 'aws-cdk-lib/aws-sns';
import * as ssm from 'aws-cdk-lib/aws-ssm';
import { Construct } from 'constructs';

export function build(app: App): void {
  const stack = (id: string, account: string, region: string) => new Stack(app, id, { env: { account, region } });
  const put = (scope: Construct, id: string, value: string) => new ssm.CfnParameter(scope, id, { type: 'String', value });
  const source = stack('Source', '111122223333', 'us-east-1');
  const topic = new sns.CfnTopic(source, 'Topic');
  const sizes = new CfnMapping(source, 'Sizes', { mapping: { prod: { label: 'large' } } });
  const zones = new NestedStack(source, 'Zones', { notificationArns: [topic.ref] });
  const zone = new route53.CfnHostedZone(zones, 'Zone', { name: 'example.com' });
  source.exportValue(zone.attrId, { description: 'Kept by hand' });

  const near = stack('Near', '111122223333', 'us-east-1');
  put(near, 'Servers', Fn.join(',', zone.attrNameServers));
  put(near, 'Size', sizes.findInMap('prod', 'label'));
  put(new NestedStack(near, 'Inner'), 'Topic', topic.ref);
  put(stack('Ireland', '111122223333', 'eu-west-1'), 'Topic', topic.ref);
  put(new NestedStack(stack('London', '111122223333', 'eu-west-2'), 'Inner'), 'Topic', topic.ref);
  put(stack('PartnerEast', '444455556666', 'us-east-1'), 'Topic', topic.ref);
  put(new Stack(app, 'PartnerWest', {
    env: { account: '444455556666', region: 'us-west-2' },
    synthesizer: new DefaultStackSynthesizer({ cloudFormationExecutionRole: 'arn:aws:iam::444455556666:role/deploy', generateBootstrapVersionRule: false }),
  }), 'Topic', topic.ref);

  const inner = new Stage(new Stage(app, 'Outer'), 'Inner');
  put(new Stack(new Construct(inner, 'a'.repeat(70) + 'b'.repeat(70)), 'Long'), 'Value', 'v');
}
