// Writes published_layers.txt: the ARNs that aws-cdk-lib gives for AWS's layers in each region.
// aws-cdk-lib must be installed in the working folder, or in one above it.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(`${process.cwd()}/`);
const { RegionInfo } = require('aws-cdk-lib/region-info');
const { LambdaInsightsVersion, ParamsAndSecretsVersions } = require('aws-cdk-lib/aws-lambda');

const insights = Object.keys(LambdaInsightsVersion).filter((key) => key.startsWith('VERSION_')).map((key) => key.slice(8).replaceAll('_', '.'));
const layers = [
  ['CloudwatchlambdainsightsversionMap', insights, 'cloudwatchLambdaInsightsArn'],
  ['ParamsandsecretslayerMap', Object.values(ParamsAndSecretsVersions), 'paramsAndSecretsLambdaLayerArn'],
];
let text = '';
for (const [layer, versions, lookUp] of layers) {
  for (const version of versions) {
    for (const architecture of ['x86_64', 'arm64']) {
      for (const region of RegionInfo.regions) {
        const arn = region[lookUp](version, architecture);
        if (arn) text += `${layer} ${version} ${architecture} ${arn}\n`;
      }
    }
  }
}
writeFileSync(new URL('published_layers.txt', import.meta.url), text);
