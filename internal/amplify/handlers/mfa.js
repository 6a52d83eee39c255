// Sets a user pool's second factors. Deleting leaves them, so that it never weakens sign-in.
const { CognitoIdentityProvider } = require('@aws-sdk/client-cognito-identity-provider');

const cognito = new CognitoIdentityProvider({});

exports.handler = customResource({
  async put({ userPoolId, mfaConfiguration, totpEnabled, smsAuthenticationMessage, smsConfigCaller, smsConfigExternalId }) {
    const request = { UserPoolId: userPoolId, MfaConfiguration: mfaConfiguration };
    // Cognito refuses a factor together with OFF.
    if (mfaConfiguration !== 'OFF') {
      // CloudFormation passes booleans as text.
      request.SoftwareTokenMfaConfiguration = { Enabled: String(totpEnabled) === 'true' };
      if (smsConfigCaller) {
        request.SmsMfaConfiguration = {
          SmsAuthenticationMessage: smsAuthenticationMessage,
          SmsConfiguration: { SnsCallerArn: smsConfigCaller, ExternalId: smsConfigExternalId },
        };
      }
    }
    await cognito.setUserPoolMfaConfig(request);
  },
});
