// Overrides that empty an object, append to a list or meet an intrinsic; tag order; the remaining resource options.
import { App, Aws, CfnResource, MissingRemovalPolicies, RemovalPolicy, Stack, Tags } from 'aws-cdk-lib';
import * as s3 from 'aws-cdk-lib/aws-s3';
import * as sns from 'aws-cdk-lib/aws-sns';

export function build(app: App): void {
  const stack = new Stack(app, 'Corners');
  const raw = (id: string, V: unknown) => new CfnResource(stack, id, { type: 'Custom::Raw', properties: { ServiceToken: 'arn:aws:sns:us-east-1:111122223333:raw', V } });
  raw('Emptied', { a: { b: 1 } }).addPropertyDeletionOverride('V.a.b');
  raw('Merged', { a: {}, b: 1 }).addPropertyOverride('V', { c: 2, b: undefined });
  raw('Appended', [{ a: 1 }]).addPropertyOverride('V.1.a', 2);
  raw('Shortened', [1, 2, 3]).addPropertyDeletionOverride('V.1');
  raw('ListReplaced', [1, 2]).addPropertyOverride('V', [3]);
  raw('IntrinsicLaidOver', { a: 1 }).addPropertyOverride('V', Aws.REGION);
  const twice = raw('Twice', 1);
  twice.addPropertyOverride('V', { a: 1, list: [{ x: 1 }] });
  twice.addPropertyOverride('V.b.c', 2);
  twice.cfnOptions.version = '1';
  twice.applyRemovalPolicy(RemovalPolicy.DESTROY);

  new s3.CfnBucket(stack, 'OnlyField', { versioningConfiguration: { status: 'Enabled' } }).addPropertyDeletionOverride('VersioningConfiguration.Status');
  new sns.CfnTopic(stack, 'NoTags', { tags: [] });
  const tagged = new sns.CfnTopic(stack, 'Tagged', { tags: [{ key: 'kept', value: 'inline' }, { key: 'gone', value: 'inline' }] });
  for (const key of ['a', 'A', 'B', 'aa', 'Ab', 'a-b', 'a_b', 'a:b', 'a b', '1', 'é', 'z']) Tags.of(tagged).add(key, 'v');
  Tags.of(tagged).add('kept', 'too weak', { priority: 10 });
  Tags.of(tagged).remove('gone');
  MissingRemovalPolicies.of(stack).retain({ excludeResourceTypes: ['AWS::SNS::Topic'] });
}
