// Corners of assets: the three syntaxes of exclusions, symbolic links, extra hashes and every Docker build option.
import * as path from 'node:path';
import { App, CfnOutput, IgnoreMode, Stack, Stage, SymlinkFollowMode } from 'aws-cdk-lib';
import * as ecrAssets from 'aws-cdk-lib/aws-ecr-assets';
import * as s3Assets from 'aws-cdk-lib/aws-s3-assets';
import * as ssm from 'aws-cdk-lib/aws-ssm';

export function build(app: App): void {
  const stack = new Stack(app, 'Corners');
  const directory = path.join(__dirname, 'tree');
  const file = (scope: Stack, id: string, props: Partial<s3Assets.AssetProps>) =>
    new ssm.CfnParameter(scope, `${id}Key`, { type: 'String', value: new s3Assets.Asset(scope, id, { path: directory, ...props }).s3ObjectKey });
  file(stack, 'Glob', { exclude: ['*.md', '!KEEP.md', 'src/**/*.{TMP,test.js}', 'logs/*'] });
  file(stack, 'GlobAll', { exclude: ['**/*', '!src', '!src/main.js'] });
  file(stack, 'Git', { ignoreMode: IgnoreMode.GIT, exclude: ['*.md', '!/KEEP.md', 'logs/', '!logs/keep.txt', '*.tmp'] });
  file(stack, 'Docker', { ignoreMode: IgnoreMode.DOCKER, exclude: ['*.md', 'logs', '!logs/keep.txt', '**/*.test.js'] });
  file(stack, 'Always', { followSymlinks: SymlinkFollowMode.ALWAYS });
  file(stack, 'Never', { followSymlinks: SymlinkFollowMode.NEVER, exclude: ['outer'] });
  file(stack, 'Internal', { followSymlinks: SymlinkFollowMode.BLOCK_EXTERNAL, exclude: ['outer'] });
  file(stack, 'Extra', { extraHash: 'v2', displayName: 'The tree' } as s3Assets.AssetProps);
  file(stack, 'Pinned', { path: path.join(directory, 'README.md'), assetHash: 'pinned' });

  const image = (id: string, props: Partial<ecrAssets.DockerImageAssetProps>) =>
    new CfnOutput(stack, `${id}Tag`, { value: new ecrAssets.DockerImageAsset(stack, id, { directory, file: 'build/Custom.Dockerfile', ...props }).imageTag });
  image('Options', {
    buildArgs: { ZONE: 'a', MODE: 'b' }, buildSecrets: { token: 'env=TOKEN' }, buildSsh: 'default', target: 'final',
    networkMode: ecrAssets.NetworkMode.HOST, platform: ecrAssets.Platform.LINUX_AMD64, outputs: ['type=docker'],
    cacheFrom: [{ type: 'registry', params: { ref: 'cache' } }], cacheTo: { type: 'inline' }, extraHash: 'v2', assetName: 'web',
  });
  image('Steady', { buildArgs: { BUILT: 'today' }, invalidation: { buildArgs: false }, exclude: ['src/deep'], cacheDisabled: true });

  file(new Stack(new Stage(app, 'Prod'), 'Inner'), 'Staged', {});
}
