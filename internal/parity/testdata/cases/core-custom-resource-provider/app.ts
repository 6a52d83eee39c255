// Providers of custom resources: the one behind a list token in a JSON string, and one with every option.
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { App, CfnOutput, CfnParameter, CustomResource, CustomResourceProvider, CustomResourceProviderRuntime, Duration, Fn, Size, Stack } from 'aws-cdk-lib';

export function build(app: App): void {
  const stack = new Stack(app, 'Providers');
  const names = new CfnParameter(stack, 'Names', { type: 'CommaDelimitedList' }).valueAsList;
  new CfnOutput(stack, 'Lists', { value: stack.toJsonString({ names, zones: Fn.getAzs(), again: names }) });
  new CfnOutput(stack, 'List', { value: stack.toJsonString(names) });

  const codeDirectory = fs.mkdtempSync(path.join(os.tmpdir(), 'provider-'));
  fs.writeFileSync(path.join(codeDirectory, 'index.js'), 'exports.handler = async () => {};');
  const provider = CustomResourceProvider.getOrCreateProvider(stack, 'Custom::Seed', {
    codeDirectory, useCfnResponseWrapper: false, runtime: CustomResourceProviderRuntime.NODEJS_22_X,
    timeout: Duration.minutes(2), memorySize: Size.mebibytes(256), description: `Seeds ${stack.stackId}`, environment: { MODE: 'fast' },
    policyStatements: [{ Effect: 'Allow', Action: 's3:GetObject', Resource: '*' }],
  });
  fs.rmSync(codeDirectory, { recursive: true });
  provider.addToRolePolicy({ Effect: 'Allow', Action: 's3:PutObject', Resource: '*' });
  new CustomResource(stack, 'Seed', { resourceType: 'Custom::Seed', serviceToken: provider.serviceToken });
  new CfnOutput(stack, 'Role', { value: provider.roleArn });
}
