// Every prop of UserPool.
import { App, CfnOutput, Duration, RemovalPolicy, Stack, Tags } from 'aws-cdk-lib';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as kms from 'aws-cdk-lib/aws-kms';
import * as lambda from 'aws-cdk-lib/aws-lambda';

const stub = () => ({ runtime: lambda.Runtime.NODEJS_22_X, handler: 'index.handler', code: lambda.Code.fromInline('exports.handler = async (e) => e;') });

export function build(app: App): void {
  const stack = new Stack(app, 'Pools', { env: { account: '111122223333', region: 'eu-west-1' } });
  const role = new iam.Role(stack, 'Sms', { assumedBy: new iam.ServicePrincipal('cognito-idp.amazonaws.com') });
  const fn = new lambda.Function(stack, 'Hook', stub());
  const full = new cognito.UserPool(stack, 'Full', {
    userPoolName: 'full', selfSignUpEnabled: false, signInAliases: { username: true, email: true, phone: true, preferredUsername: true }, signInCaseSensitive: false,
    autoVerify: { email: true, phone: false }, keepOriginal: { email: true, phone: true }, accountRecovery: cognito.AccountRecovery.EMAIL_AND_PHONE_WITHOUT_MFA,
    standardAttributes: { website: { required: true }, email: { mutable: false }, lastUpdateTime: {}, profilePicture: {}, profilePage: {}, timezone: {} },
    customAttributes: {
      z: new cognito.StringAttribute({ minLen: 1, maxLen: 9, mutable: true }), y: new cognito.NumberAttribute({ min: 0, max: 5 }), x: new cognito.BooleanAttribute({ mutable: false }),
      w: new cognito.DateTimeAttribute(), v: new cognito.StringAttribute(), u: new cognito.NumberAttribute(), t: new cognito.StringAttribute({ minLen: 0 }),
      s: new cognito.NumberAttribute({ min: 0 }), r: new cognito.StringAttribute({ minLen: 0, maxLen: 3 }),
    },
    userVerification: { emailSubject: 'Welcome', emailBody: 'Code {####}', smsMessage: 'SMS {####}', emailStyle: cognito.VerificationEmailStyle.CODE },
    userInvitation: { emailSubject: 'Join', emailBody: '{username} {####}', smsMessage: '{####} {username}' },
    mfa: cognito.Mfa.REQUIRED, mfaSecondFactor: { sms: true, otp: true, email: true }, mfaMessage: 'MFA {####}', smsRole: role, smsRoleExternalId: 'outside', snsRegion: 'us-east-1',
    passwordPolicy: { minLength: 10, requireDigits: true, requireLowercase: false, requireUppercase: true, requireSymbols: true, tempPasswordValidity: Duration.days(3), passwordHistorySize: 4 },
    email: cognito.UserPoolEmail.withSES({ fromEmail: 'hello@example.com', fromName: 'Shop, "Inc"', replyTo: 'help@example.com', configurationSetName: 'set', sesRegion: 'us-west-2', sesVerifiedDomain: 'example.com' }),
    deviceTracking: { challengeRequiredOnNewDevice: true, deviceOnlyRememberedOnUserPrompt: false }, deletionProtection: true, removalPolicy: RemovalPolicy.DESTROY,
    featurePlan: cognito.FeaturePlan.PLUS, standardThreatProtectionMode: cognito.StandardThreatProtectionMode.FULL_FUNCTION, customThreatProtectionMode: cognito.CustomThreatProtectionMode.AUDIT_ONLY,
    customSenderKmsKey: new kms.Key(stack, 'Key'),
    lambdaTriggers: {
      createAuthChallenge: fn, customEmailSender: fn, customMessage: fn, customSmsSender: fn, defineAuthChallenge: fn, postAuthentication: fn, postConfirmation: fn,
      preAuthentication: fn, preSignUp: fn, preTokenGeneration: fn, userMigration: fn, verifyAuthChallengeResponse: fn,
    },
  });
  full.grant(role, 'cognito-idp:AdminGetUser');
  Tags.of(full).add('team', 'auth');
  new CfnOutput(stack, 'Provider', { value: `${full.userPoolProviderName} ${full.userPoolProviderUrl}` });

  new cognito.UserPool(stack, 'Bare').addTrigger(cognito.UserPoolOperation.PRE_TOKEN_GENERATION_CONFIG, fn, cognito.LambdaVersion.V2_0);
  new cognito.UserPool(stack, 'Link', {
    signInAliases: { email: true, phone: true }, userVerification: { emailStyle: cognito.VerificationEmailStyle.LINK }, accountRecovery: cognito.AccountRecovery.NONE,
    email: cognito.UserPoolEmail.withCognito('help@example.com'), deletionProtection: false, passwordPolicy: {}, signInCaseSensitive: true, snsRegion: 'us-east-1', keepOriginal: {},
  }).addTrigger(cognito.UserPoolOperation.PRE_TOKEN_GENERATION_CONFIG, fn);
  new cognito.UserPool(stack, 'Passkey', {
    signInPolicy: { allowedFirstAuthFactors: { password: true, emailOtp: true, smsOtp: true, passkey: true } }, passkeyRelyingPartyId: 'example.com',
    passkeyUserVerification: cognito.PasskeyUserVerification.REQUIRED, accountRecovery: cognito.AccountRecovery.PHONE_AND_EMAIL, mfa: cognito.Mfa.OFF,
    email: cognito.UserPoolEmail.withSES({ fromEmail: 'hello@example.com', fromName: 'The Shop' }), featurePlan: cognito.FeaturePlan.ESSENTIALS,
  });
  new cognito.UserPool(stack, 'Mfa', { mfa: cognito.Mfa.OPTIONAL, accountRecovery: cognito.AccountRecovery.PHONE_ONLY_WITHOUT_MFA, smsRoleExternalId: 'outside', email: cognito.UserPoolEmail.withCognito() });
  new cognito.UserPool(stack, 'NoRole', { signInAliases: { username: true, phone: true }, enableSmsRole: false, autoVerify: {}, customThreatProtectionMode: cognito.CustomThreatProtectionMode.FULL_FUNCTION, featurePlan: cognito.FeaturePlan.PLUS });
  new cognito.UserPool(stack, 'Role', { enableSmsRole: true, standardThreatProtectionMode: cognito.StandardThreatProtectionMode.NO_ENFORCEMENT, mfaSecondFactor: { sms: false, otp: true }, signInAliases: { username: true } });
  cognito.UserPool.fromUserPoolId(stack, 'ById', 'eu-west-1_abc').grant(role, 'cognito-idp:ListUsers');
  const old = cognito.UserPool.fromUserPoolArn(stack, 'ByArn', 'arn:aws:cognito-idp:us-east-1:444455556666:userpool/us-east-1_def');
  new CfnOutput(stack, 'Old', { value: `${old.userPoolId} ${old.userPoolProviderName}` });
}
