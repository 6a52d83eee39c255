// Permissions and grants on functions, versions, aliases, URLs, singletons and imports.
import { App, CfnOutput, CfnParameter, Duration, RemovalPolicy, Stack, aws_iam as iam, aws_lambda as lambda } from 'aws-cdk-lib';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Invoke', { env: { account: '111122223333', region: 'eu-west-1' } });
  const role = (id: string) => new iam.Role(stack, id, { assumedBy: new iam.AccountRootPrincipal() });
  const sns = new iam.ServicePrincipal('sns.amazonaws.com');
  const fn = new lambda.Function(stack, 'Fn', stub());
  const caller = role('Caller');
  fn.addPermission('Full', { principal: sns, action: 'lambda:GetFunction', eventSourceToken: 'token', sourceAccount: '444455556666', sourceArn: 'arn:aws:sns:eu-west-1:444455556666:t', organizationId: 'o-1234567890', scope: stack });
  fn.addPermission('Role', { principal: caller });
  fn.addPermission('Any', { principal: new iam.AnyPrincipal(), functionUrlAuthType: lambda.FunctionUrlAuthType.AWS_IAM, action: 'lambda:InvokeFunctionUrl' });
  fn.addPermission('Root', { principal: new iam.AccountRootPrincipal(), invokedViaFunctionUrl: true });
  fn.grantInvoke(new iam.AccountPrincipal('444455556666'));
  fn.grantInvoke(new iam.ArnPrincipal('arn:aws:iam::444455556666:role/x'));
  fn.grantInvoke(new iam.OrganizationPrincipal('o-1234567890'));
  fn.grantInvoke(sns);
  fn.grantInvoke(sns);
  fn.grantInvoke(sns.withConditions({ ArnLike: { 'aws:SourceArn': 'arn:aws:sns:eu-west-1:444455556666:t' }, StringEquals: { 'aws:SourceAccount': '444455556666' } }));
  fn.grantInvokeCompositePrincipal(new iam.CompositePrincipal(new iam.ServicePrincipal('s3.amazonaws.com'), new iam.ServicePrincipal('logs.amazonaws.com')));
  fn.grantInvoke(iam.Role.fromRoleArn(stack, 'Far', 'arn:aws:iam::444455556666:role/far'));
  fn.grantInvoke(caller);
  fn.grantInvoke(caller);
  const version = new lambda.Version(stack, 'One', { lambda: fn, description: 'One', removalPolicy: RemovalPolicy.RETAIN, minExecutionEnvironments: 1, maxExecutionEnvironments: 4 });
  fn.grantInvokeLatestVersion(role('Latest'));
  fn.grantInvokeLatestVersion(new iam.ServicePrincipal('iot.amazonaws.com'));
  fn.grantInvokeVersion(role('Pinned'), version);
  fn.grantInvokeUrl(role('Web'));
  fn.grantInvokeUrl(new iam.AccountPrincipal('777788889999'));
  version.grantInvoke(sns);
  const old = lambda.Version.fromVersionAttributes(stack, 'Old', { lambda: fn, version: '3' });
  const alias = new lambda.Alias(stack, 'Live', { aliasName: 'live', version, description: 'Live', additionalVersions: [{ version: old, weight: 0.25 }], retryAttempts: 1, maxEventAge: Duration.minutes(2) });
  alias.grantInvoke(sns);
  alias.addEventSourceMapping('Jobs', { eventSourceArn: 'arn:aws:sqs:eu-west-1:111122223333:jobs' });
  const url = alias.addFunctionUrl({ invokeMode: lambda.InvokeMode.RESPONSE_STREAM, cors: { allowCredentials: true, allowedHeaders: ['b', 'a'], exposedHeaders: ['c'], allowedOrigins: ['*'] } });
  url.grantInvokeUrl(role('Browser'));
  new lambda.FunctionUrl(stack, 'Open', { function: fn, authType: lambda.FunctionUrlAuthType.NONE });
  const beta = fn.addAlias('beta', { description: 'Beta' });
  beta.addFunctionUrl({ authType: lambda.FunctionUrlAuthType.NONE });
  new lambda.Alias(stack, 'Head', { aliasName: 'head', version: fn.latestVersion });
  new lambda.EventInvokeConfig(stack, 'Async', { function: fn, qualifier: '3', retryAttempts: 2 });
  version.configureAsyncInvoke({ retryAttempts: 0 });
  const single = (id: string, lambdaPurpose?: string) => new lambda.SingletonFunction(stack, id, { ...stub(), uuid: 'f7d4f730-4ee1-11e8', lambdaPurpose });
  single('First').addEnvironment('A1', 'b');
  single('Second').grantInvoke(sns);
  const third = single('Third', 'Tidy');
  third.addPermission('Call', { principal: sns });
  third.addToRolePolicy(new iam.PolicyStatement({ actions: ['sns:Publish'], resources: [fn.functionArn] }));
  const near = 'arn:aws:lambda:eu-west-1:111122223333:function:near', far = 'arn:aws:lambda:eu-west-1:444455556666:function:far';
  const all: lambda.IFunction[] = [
    lambda.Function.fromFunctionArn(stack, 'ByArn', near),
    lambda.Function.fromFunctionName(stack, 'ByName', 'named'),
    lambda.Function.fromFunctionAttributes(stack, 'Same', { functionArn: new CfnParameter(stack, 'Arn').valueAsString, sameEnvironment: true, role: caller, architecture: lambda.Architecture.ARM_64 }),
    lambda.Function.fromFunctionAttributes(stack, 'Skipped', { functionArn: far, skipPermissions: true }),
    lambda.Version.fromVersionArn(stack, 'VersionByArn', `${near}:7`),
    old, lambda.Alias.fromAliasAttributes(stack, 'Stable', { aliasName: 'stable', aliasVersion: old }), alias, version, fn.latestVersion, third,
  ];
  const reader = role('Reader');
  all.forEach((f, i) => {
    f.grantInvoke(reader);
    f.addPermission(`Call${i}`, { principal: sns });
    new CfnOutput(stack, `Name${i}`, { value: `${f.functionName} ${f.functionArn}` });
    f.metricErrors().createAlarm(stack, `Errors${i}`, { threshold: 1, evaluationPeriods: 1 });
  });
  all[2].addToRolePolicy(new iam.PolicyStatement({ actions: ['sns:Publish'], resources: ['*'] }));
  [fn.metricDuration(), fn.metricInvocations(), fn.metricThrottles(), lambda.Function.metricAllErrors(), lambda.Function.metricAllDuration(), lambda.Function.metricAllInvocations(), lambda.Function.metricAllThrottles(), lambda.Function.metricAllConcurrentExecutions(), lambda.Function.metricAllUnreservedConcurrentExecutions()]
    .forEach((m, i) => m.createAlarm(stack, `Alarm${i}`, { threshold: 1, evaluationPeriods: 1 }));
  new CfnOutput(stack, 'Edge', { value: fn.currentVersion.edgeArn });
}
