// A function that takes only signed code.
import { App, Stack } from 'aws-cdk-lib';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import * as signer from 'aws-cdk-lib/aws-signer';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Signed');
  const signingProfiles = ['b', 'a'].map((name) => signer.SigningProfile.fromSigningProfileAttributes(stack, name, { signingProfileName: name, signingProfileVersion: '1' }));
  const codeSigningConfig = new lambda.CodeSigningConfig(stack, 'Strict', { signingProfiles, description: 'Releases', untrustedArtifactOnDeployment: lambda.UntrustedArtifactOnDeployment.ENFORCE });
  new lambda.CodeSigningConfig(stack, 'Plain', { signingProfiles });
  new lambda.Function(stack, 'Fn', { ...stub(), codeSigningConfig });
}
