// Identity providers, and the clients that offer them.
import { App, SecretValue, Stack } from 'aws-cdk-lib';
import * as cognito from 'aws-cdk-lib/aws-cognito';

export function build(app: App): void {
  const stack = new Stack(app, 'Providers');
  const userPool = new cognito.UserPool(stack, 'Users');
  const p = cognito.ProviderAttribute;
  userPool.addClient('Before');
  const keys = { clientId: 'id', clientSecret: 'secret' };
  new cognito.UserPoolIdentityProviderAmazon(stack, 'Amazon', { userPool, ...keys, scopes: ['a', 'b'], attributeMapping: {
    address: p.AMAZON_POSTAL_CODE, birthdate: p.FACEBOOK_BIRTHDAY, email: p.AMAZON_EMAIL, emailVerified: p.APPLE_EMAIL_VERIFIED, familyName: p.APPLE_LAST_NAME, fullname: p.GOOGLE_NAMES,
    gender: p.GOOGLE_GENDER, givenName: p.APPLE_FIRST_NAME, lastUpdateTime: p.other('at'), locale: p.FACEBOOK_LOCALE, middleName: p.FACEBOOK_MIDDLE_NAME, nickname: p.AMAZON_USER_ID,
    phoneNumber: p.GOOGLE_PHONE_NUMBERS, preferredUsername: p.FACEBOOK_ID, profilePage: p.GOOGLE_BIRTHDAYS, profilePicture: p.GOOGLE_PICTURE, timezone: p.GOOGLE_GIVEN_NAME, website: p.FACEBOOK_FIRST_NAME,
    custom: { 'custom:x': p.GOOGLE_FAMILY_NAME, 'y': p.FACEBOOK_LAST_NAME },
  } });
  const attributeMapping = { email: p.GOOGLE_EMAIL };
  const secret = SecretValue.secretsManager('providers');
  new cognito.UserPoolIdentityProviderApple(stack, 'Apple', { userPool, clientId: 'id', keyId: 'key', teamId: 'team', privateKeyValue: secret, scopes: ['a', 'b'], attributeMapping });
  new cognito.UserPoolIdentityProviderFacebook(stack, 'Facebook', { userPool, ...keys, apiVersion: 'v17.0', scopes: ['a', 'b'], attributeMapping });
  new cognito.UserPoolIdentityProviderGoogle(stack, 'Google', { userPool, clientId: 'id', clientSecretValue: secret, scopes: ['a', 'b'], attributeMapping });
  new cognito.UserPoolIdentityProviderOidc(stack, 'Oidc', {
    userPool, ...keys, issuerUrl: 'https://example.com', name: 'Mine', identifiers: ['b.example.com', 'a.example.com'], scopes: ['a', 'b'], attributeMapping, attributeRequestMethod: cognito.OidcAttributeRequestMethod.POST,
    endpoints: { authorization: 'https://example.com/a', token: 'https://example.com/t', userInfo: 'https://example.com/u', jwksUri: 'https://example.com/j' },
  });
  new cognito.UserPoolIdentityProviderSaml(stack, 'Saml', {
    userPool, metadata: cognito.UserPoolIdentityProviderSamlMetadata.url('https://example.com/m'), name: 'Corp', identifiers: ['corp'], idpSignout: true, idpInitiated: true,
    encryptedResponses: false, requestSigningAlgorithm: cognito.SigningAlgorithm.RSA_SHA256, attributeMapping,
  });
  userPool.registerIdentityProvider(cognito.UserPoolIdentityProvider.fromProviderName(stack, 'Old', 'Old'));
  userPool.addClient('After');

  const other = cognito.UserPool.fromUserPoolId(stack, 'Other', 'eu-west-1_abc');
  new cognito.UserPoolIdentityProviderAmazon(stack, 'Amazon2', { userPool: other, ...keys, attributeMapping: {} });
  new cognito.UserPoolIdentityProviderApple(stack, 'Apple2', { userPool: other, clientId: 'id', keyId: 'key', teamId: 'team', privateKeyValue: secret });
  new cognito.UserPoolIdentityProviderFacebook(stack, 'Facebook2', { userPool: other, ...keys });
  new cognito.UserPoolIdentityProviderGoogle(stack, 'Google2', { userPool: other, clientId: 'id', clientSecretValue: secret });
  new cognito.UserPoolIdentityProviderOidc(stack, 'AnOpenIdProviderWithALongName', { userPool: other, ...keys, issuerUrl: 'https://example.com' });
  new cognito.UserPoolIdentityProviderSaml(stack, 'ASamlProviderWithAVeryLongName', { userPool: other, metadata: cognito.UserPoolIdentityProviderSamlMetadata.file('<xml/>') });
}
