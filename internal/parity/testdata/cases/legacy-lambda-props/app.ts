// serverless-lambda-props without feature flags, and with a policy for each statement.
import * as path from 'node:path';
import { App, CfnOutput, Duration, RemovalPolicy, Size, Stack, Tags, aws_codeguruprofiler as profiler, aws_iam as iam, aws_kms as kms, aws_lambda as lambda, aws_logs as logs, aws_s3 as s3, aws_sns as sns, aws_sqs as sqs } from 'aws-cdk-lib';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const data = new Stack(app, 'Data');
  const shared = new sqs.Queue(data, 'Shared');
  const foreign = new lambda.LayerVersion(data, 'Foreign', { code: lambda.Code.fromAsset(path.join(__dirname, 'code')) });
  const stack = new Stack(app, 'Props');
  const key = new kms.Key(stack, 'Key');
  const bucket = s3.Bucket.fromBucketName(stack, 'Builds', 'example-builds');
  const zeta = new lambda.LayerVersion(stack, 'Zeta', {
    code: lambda.Code.fromBucketV2(bucket, 'zeta.zip', { objectVersion: '3' }), compatibleRuntimes: [lambda.Runtime.PYTHON_3_13, lambda.Runtime.NODEJS_22_X],
    compatibleArchitectures: [lambda.Architecture.X86_64, lambda.Architecture.ARM_64], description: 'Zeta <&>', layerVersionName: 'zeta', license: 'MIT', removalPolicy: RemovalPolicy.RETAIN,
  });
  zeta.addPermission('Org', { accountId: '*', organizationId: 'o-1234567890' });
  const alpha = lambda.LayerVersion.fromLayerVersionAttributes(stack, 'Alpha', { layerVersionArn: 'arn:aws:lambda:us-east-1:111122223333:layer:alpha:1', compatibleRuntimes: [lambda.Runtime.PYTHON_3_13] });
  const full = new lambda.Function(stack, 'Full', {
    runtime: lambda.Runtime.PYTHON_3_13, handler: 'main.handle',
    code: lambda.Code.fromBucketV2(bucket, 'full.zip', { objectVersion: '2', sourceKMSKey: key, s3ObjectStorageMode: lambda.S3ObjectStorageMode.COPY }),
    functionName: 'full', description: 'Does é <all>', architecture: lambda.Architecture.ARM_64, memorySize: 1024, timeout: Duration.minutes(2), ephemeralStorageSize: Size.mebibytes(600),
    environment: { ZONE: 'a', lower: 'b', QUEUE: shared.queueUrl, A_B: `x-${key.keyArn}`, EMPTY: '' }, environmentEncryption: key,
    initialPolicy: [new iam.PolicyStatement({ actions: ['ses:SendEmail'], resources: ['*'] })], layers: [zeta, alpha, foreign],
    loggingFormat: lambda.LoggingFormat.JSON, applicationLogLevelV2: lambda.ApplicationLogLevel.DEBUG, systemLogLevelV2: lambda.SystemLogLevel.WARN, logGroup: new logs.LogGroup(stack, 'Logs'),
    deadLetterTopic: new sns.Topic(stack, 'Dead'), tracing: lambda.Tracing.PASS_THROUGH, recursiveLoop: lambda.RecursiveLoop.ALLOW, reservedConcurrentExecutions: 0,
    runtimeManagementMode: lambda.RuntimeManagementMode.manual('arn:aws:lambda:us-east-1::runtime:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef'),
    codeSigningConfig: lambda.CodeSigningConfig.fromCodeSigningConfigArn(stack, 'Signing', 'arn:aws:lambda:us-east-1:111122223333:code-signing-config:csc-0123456789abcdef0'),
    maxEventAge: Duration.hours(1), retryAttempts: 0,
    currentVersionOptions: { description: 'Current', codeSha256: 'abc', provisionedConcurrentExecutions: 1, retryAttempts: 1, maxEventAge: Duration.minutes(5) },
  });
  Tags.of(full).add('team', 'a');
  full.invalidateVersionBasedOn('one');
  full.invalidateVersionBasedOn('two');
  full.addToRolePolicy(new iam.PolicyStatement({ actions: ['sns:Publish'], resources: [key.keyArn] }));
  full.addToRolePolicy(new iam.PolicyStatement({ actions: ['s3:ListAllMyBuckets'], resources: ['*'] }));
  const python = () => ({ runtime: lambda.Runtime.PYTHON_3_12, handler: 'main.handle', code: lambda.Code.fromAsset(path.join(__dirname, 'code'), { exclude: ['*.md'] }) });
  const fns = [
    full,
    new lambda.Function(stack, 'Snap', { ...python(), snapStart: lambda.SnapStartConf.ON_PUBLISHED_VERSIONS, runtimeManagementMode: lambda.RuntimeManagementMode.FUNCTION_UPDATE, deadLetterQueue: shared, tracing: lambda.Tracing.DISABLED, loggingFormat: lambda.LoggingFormat.TEXT }),
    new lambda.Function(stack, 'Durable', { ...stub(), durableConfig: { executionTimeout: Duration.hours(1), retentionPeriod: Duration.days(7) }, deadLetterQueueEnabled: true }),
    new lambda.Function(stack, 'Tenant', { ...stub(), tenancyConfig: lambda.TenancyConfig.PER_TENANT, role: new iam.Role(stack, 'Own', { assumedBy: new iam.ServicePrincipal('lambda.amazonaws.com') }), tracing: lambda.Tracing.ACTIVE }),
    new lambda.Function(stack, 'Profiled', { ...python(), profiling: true }),
    new lambda.Function(stack, 'Grouped', { ...python(), profilingGroup: profiler.ProfilingGroup.fromProfilingGroupName(stack, 'Group', 'shop') }),
    new lambda.Function(stack, 'Extended', {
      ...stub(), insightsVersion: lambda.LambdaInsightsVersion.fromInsightVersionArn('arn:aws:lambda:us-east-1:580247275435:layer:LambdaInsightsExtension:14'), layers: [foreign],
      paramsAndSecrets: lambda.ParamsAndSecretsLayerVersion.fromVersionArn('arn:aws:lambda:us-east-1:177933569100:layer:AWS-Parameters-and-Secrets-Lambda-Extension:4', {
        cacheEnabled: false, cacheSize: 10, httpPort: 8080, logLevel: lambda.ParamsAndSecretsLogLevel.DEBUG, maxConnections: 5, parameterStoreTimeout: Duration.seconds(2), parameterStoreTtl: Duration.seconds(10), secretsManagerTimeout: Duration.seconds(3), secretsManagerTtl: Duration.seconds(0) }),
    }),
    new lambda.Function(stack, 'Defaults', { ...stub(), paramsAndSecrets: lambda.ParamsAndSecretsLayerVersion.fromVersionArn('arn:aws:lambda:us-east-1:177933569100:layer:AWS-Parameters-and-Secrets-Lambda-Extension:4') }),
    new lambda.Function(stack, 'Parameters', { ...stub(), code: lambda.Code.fromCfnParameters(), runtime: lambda.Runtime.NODEJS_LATEST }),
    new lambda.DockerImageFunction(stack, 'Image', { code: lambda.DockerImageCode.fromImageAsset(path.join(__dirname, 'code'), { cmd: ['main.handle'], entrypoint: ['/entry'], workingDirectory: '/app' }), architecture: lambda.Architecture.ARM_64 }),
    new lambda.DockerImageFunction(stack, 'PlainImage', { code: lambda.DockerImageCode.fromImageAsset(path.join(__dirname, 'code')) }),
  ];
  // With a layer imported by ARN, the hash depends on what else the process has built.
  for (const fn of fns.filter((f) => !['Extended', 'Defaults'].includes(f.node.id))) new CfnOutput(stack, `${fn.node.id}Version`, { value: fn.currentVersion.functionArn });
  const gpu = new lambda.DockerImageFunction(stack, 'Gpu', { code: lambda.DockerImageCode.fromImageAsset(path.join(__dirname, 'code')), memorySize: 4096, acceleratorConfig: { acceleratorMemorySize: lambda.AcceleratorMemorySize.GIB_3 } });
  (gpu.node.defaultChild as lambda.CfnFunction).capacityProviderConfig = { lambdaManagedInstancesCapacityProviderConfig: { capacityProviderArn: 'arn:aws:lambda:us-east-1:111122223333:capacity-provider:gpu' } };
  gpu.currentVersion;
  const late = lambda.LayerVersion.fromLayerVersionAttributes(stack, 'Late', { layerVersionArn: foreign.layerVersionArn, compatibleRuntimes: [lambda.Runtime.NODEJS_22_X] });
  new lambda.Function(stack, 'Layered', { ...stub(), layers: [late] }).currentVersion;
  const known = new Stack(app, 'Known', { env: { region: 'eu-west-1' } });
  for (const scope of [stack, known]) {
    new lambda.Function(scope, 'Watched', { ...stub(), architecture: lambda.Architecture.ARM_64, insightsVersion: lambda.LambdaInsightsVersion.VERSION_1_0_498_0, paramsAndSecrets: lambda.ParamsAndSecretsLayerVersion.fromVersion(lambda.ParamsAndSecretsVersions.V1_0_103) });
  }
  new lambda.Function(known, 'Traced', { ...stub(), adotInstrumentation: { execWrapper: lambda.AdotLambdaExecWrapper.REGULAR_HANDLER, layerVersion: lambda.AdotLayerVersion.fromJavaScriptSdkLayerVersion(lambda.AdotLambdaLayerJavaScriptSdkVersion.LATEST) } });
}
