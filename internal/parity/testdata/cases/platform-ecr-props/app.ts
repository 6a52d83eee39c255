// Every prop of a repository, with its events, imports and grants.
import { App, CfnOutput, CfnParameter, Duration, Stack } from 'aws-cdk-lib';
import * as ecr from 'aws-cdk-lib/aws-ecr';
import * as targets from 'aws-cdk-lib/aws-events-targets';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as sns from 'aws-cdk-lib/aws-sns';

export function build(app: App): void {
  const stack = new Stack(app, 'Registry', { env: { account: '111122223333', region: 'eu-west-1' } });
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('codebuild.amazonaws.com') });
  const repo = new ecr.Repository(stack, 'Keyed', {
    repositoryName: 'keyed', encryptionKey: new kms.Key(stack, 'Key'), imageScanOnPush: false, lifecycleRegistryId: '111122223333',
    imageTagMutability: ecr.TagMutability.IMMUTABLE_WITH_EXCLUSION,
    imageTagMutabilityExclusionFilters: [ecr.ImageTagMutabilityExclusionFilter.wildcard('dev-*')],
    lifecycleRules: [
      { maxImageCount: 100 }, { tagStatus: ecr.TagStatus.UNTAGGED, maxImageAge: Duration.days(1) },
      { rulePriority: 7, tagPatternList: ['rc*'], maxImageCount: 3, description: '<candidates>' },
      { tagPrefixList: ['a', 'b'], maxImageCount: 2 }, { rulePriority: 2, tagPrefixList: ['c'], maxImageCount: 2 },
    ],
  });
  new ecr.Repository(stack, 'Plain', { encryption: ecr.RepositoryEncryption.AES_256, emptyOnDelete: false, lifecycleRegistryId: '111122223333' });
  new ecr.Repository(stack, 'Managed', { encryption: ecr.RepositoryEncryption.KMS });
  repo.grantPush(role);
  repo.grantRead(role);
  repo.grant(new iam.ServicePrincipal('codebuild.amazonaws.com'), 'ecr:ListImages');
  repo.addToResourcePolicy(new iam.PolicyStatement({ actions: ['ecr:DescribeImages'], principals: [new iam.OrganizationPrincipal('o-1234567890')] }));
  ecr.PublicGalleryAuthorizationToken.grantRead(role);
  ecr.AuthorizationToken.grantRead(new iam.User(stack, 'User'));

  const target = new targets.SnsTopic(new sns.Topic(stack, 'Topic'));
  repo.onEvent('Any', { target, description: 'Anything' });
  repo.onCloudTrailEvent('Trail', { target });
  repo.onCloudTrailImagePushed('Pushed', { target });
  repo.onCloudTrailImagePushed('Latest', { target, imageTag: 'latest', ruleName: 'latest', description: 'Latest', eventPattern: { region: ['eu-west-1'] }, crossStackScope: stack });
  repo.onImageScanCompleted('Scanned', { target });
  repo.onImageScanCompleted('Tags', { target, imageTags: ['a', 'b'], ruleName: 'tags', description: 'Tags', eventPattern: { region: ['eu-west-1'] }, crossStackScope: stack });

  const named = ecr.Repository.fromRepositoryName(stack, 'Named', 'team/named');
  const far = ecr.Repository.fromRepositoryArn(stack, 'Far', 'arn:aws:ecr:us-east-1:444455556666:repository/team/far');
  const known = ecr.Repository.fromRepositoryAttributes(stack, 'Known', { repositoryName: 'known', repositoryArn: ecr.Repository.arnForLocalRepository('known', stack, '444455556666') });
  named.grantPull(role);
  far.grantPull(role);
  const tag = new CfnParameter(stack, 'Tag', { default: 'v1' }).valueAsString;
  [named.repositoryUri, far.registryUri, far.repositoryUriForDigest('sha256:ab'), known.repositoryUriForTagOrDigest('sha256:ab'),
    repo.repositoryUriForTagOrDigest(tag), repo.registryUri].forEach((value, i) => new CfnOutput(stack, `Out${i}`, { value }));

  new lambda.DockerImageFunction(stack, 'Latest', { code: lambda.DockerImageCode.fromEcr(named) });
  new lambda.Function(stack, 'Pinned', {
    runtime: lambda.Runtime.FROM_IMAGE, handler: lambda.Handler.FROM_IMAGE,
    code: lambda.Code.fromEcrImage(repo, { tagOrDigest: 'sha256:ab', entrypoint: ['/bin/run'], cmd: ['a'], workingDirectory: '/srv' }),
  });

  const other = new Stack(app, 'Other', { env: { account: '444455556666', region: 'eu-west-1' } });
  repo.grantPull(new iam.Role(other, 'Reader', { roleName: 'reader', assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') }));
  const earlier = new Stack(app, 'Earlier', { env: { account: '777788889999', region: 'eu-west-1' } });
  stack.addStackDependency(earlier);
  repo.grantPull(new iam.Role(earlier, 'Reader', { roleName: 'reader', assumedBy: new iam.ServicePrincipal('ecs-tasks.amazonaws.com') }));
}
