// Clients, domains, resource servers and groups.
import { App, CfnOutput, Duration, Stack } from 'aws-cdk-lib';
import * as acm from 'aws-cdk-lib/aws-certificatemanager';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import * as iam from 'aws-cdk-lib/aws-iam';
import * as pinpoint from 'aws-cdk-lib/aws-pinpoint';

export function build(app: App): void {
  const stack = new Stack(app, 'Clients');
  const pool = cognito.UserPool.fromUserPoolId(stack, 'Users', 'eu-west-1_abc');
  const role = new iam.Role(stack, 'Role', { assumedBy: new iam.ServicePrincipal('cognito-idp.amazonaws.com') });
  const read = new cognito.ResourceServerScope({ scopeName: 'read', scopeDescription: 'Reads' });
  const server = pool.addResourceServer('Api', { identifier: 'api', userPoolResourceServerName: 'The API', scopes: [read, new cognito.ResourceServerScope({ scopeName: '*', scopeDescription: 'All' })] });
  new cognito.UserPoolResourceServer(stack, 'Plain', { userPool: pool, identifier: 'plain' });
  const full = pool.addClient('Full', {
    userPoolClientName: 'full', generateSecret: true, authFlows: { adminUserPassword: true, custom: true, user: true, userPassword: true, userSrp: true },
    accessTokenValidity: Duration.hours(2), idTokenValidity: Duration.minutes(10), refreshTokenValidity: Duration.days(7), authSessionValidity: Duration.minutes(5),
    enableTokenRevocation: false, enablePropagateAdditionalUserContextData: true, preventUserExistenceErrors: false,
    oAuth: { flows: { implicitCodeGrant: true, authorizationCodeGrant: true }, scopes: [cognito.OAuthScope.PROFILE, cognito.OAuthScope.custom('x/y'), cognito.OAuthScope.PROFILE], callbackUrls: ['https://b.example.com', 'https://a.example.com'], logoutUrls: ['https://example.com/out'], defaultRedirectUri: 'https://a.example.com' },
    supportedIdentityProviders: [cognito.UserPoolClientIdentityProvider.GOOGLE, cognito.UserPoolClientIdentityProvider.APPLE, cognito.UserPoolClientIdentityProvider.AMAZON, cognito.UserPoolClientIdentityProvider.FACEBOOK, cognito.UserPoolClientIdentityProvider.custom('Mine')],
    readAttributes: new cognito.ClientAttributes().withStandardAttributes({
      address: true, birthdate: true, email: true, emailVerified: true, familyName: true, fullname: true, gender: true, givenName: true, lastUpdateTime: true, locale: true, middleName: true,
      nickname: true, phoneNumber: true, phoneNumberVerified: true, preferredUsername: true, profilePage: true, profilePicture: true, timezone: true, website: true,
    }).withCustomAttributes('z', 'custom:A'),
    writeAttributes: new cognito.ClientAttributes().withCustomAttributes('b', 'a', 'b'),
    analytics: { applicationId: 'abc123', externalId: 'outside', role, shareUserData: true },
  });
  new CfnOutput(stack, 'Name', { value: full.userPoolClientName });
  const bare = new cognito.UserPoolClient(stack, 'Bare', { userPool: pool });
  pool.addClient('Machine', { generateSecret: false, oAuth: { flows: { clientCredentials: true }, scopes: [cognito.OAuthScope.resourceServer(server, read)] } });
  pool.addClient('Off', { disableOAuth: true, authFlows: { userSrp: false }, analytics: { application: new pinpoint.CfnApp(stack, 'Pinpoint', { name: 'shop' }) } });
  pool.addClient('Rotating', { authFlows: { userSrp: true }, refreshTokenRotationGracePeriod: Duration.seconds(30), oAuth: { logoutUrls: ['https://example.com/out'] } });
  pool.addClient('Zero', { authFlows: { userSrp: true }, refreshTokenRotationGracePeriod: Duration.seconds(0) });
  pool.addClient('OnlyRotating', { refreshTokenRotationGracePeriod: Duration.seconds(10) });

  const certificate = acm.Certificate.fromCertificateArn(stack, 'Certificate', 'arn:aws:acm:us-east-1:111122223333:certificate/c');
  const custom = pool.addDomain('Custom', { customDomain: { domainName: 'auth.example.com', certificate }, managedLoginVersion: cognito.ManagedLoginVersion.NEWER_MANAGED_LOGIN });
  const prefix = new cognito.UserPoolDomain(stack, 'Prefix', { userPool: pool, cognitoDomain: { domainPrefix: 'shop' }, managedLoginVersion: cognito.ManagedLoginVersion.CLASSIC_HOSTED_UI });
  [
    custom.baseUrl(), custom.cloudFrontEndpoint, custom.domainName, prefix.baseUrl({ fips: true }),
    prefix.signInUrl(bare, { redirectUri: 'https://example.com/?a=b', signInPath: '/in', fips: true }),
  ].forEach((value, i) => new CfnOutput(stack, `Domain${i}`, { value }));
  const group = new cognito.UserPoolGroup(stack, 'Admins', { userPool: pool, description: 'Runs the shop', precedence: 0, role });
  new CfnOutput(stack, 'Group', { value: group.groupName });
}
