'use strict';
// Loads an inline handler of internal/amplify/handlers, joined as handlers.go joins it.
const fs = require('node:fs');
const path = require('node:path');
const { provider, stubClient } = require('./harness.js');

const read = (name) => fs.readFileSync(path.join(__dirname, '../../internal/amplify/handlers', `${name}.js`), 'utf8');

// operations must be no more than the function's role allows: any other call fails the request.
const loader = (sdkPackage, className) => async (t, name, operations, options) => {
  const client = stubClient(className, operations);
  const send = await provider(t, { source: read('respond') + read(name), entry: 'index.js', sdk: { [sdkPackage]: client }, ...options });
  return { send, client };
};

exports.withCognito = loader('@aws-sdk/client-cognito-identity-provider', 'CognitoIdentityProvider');
exports.withIAM = loader('@aws-sdk/client-iam', 'IAM');
exports.CREATED = { Status: 'SUCCESS', PhysicalResourceId: 'Logical' };
exports.KEPT = { Status: 'SUCCESS', PhysicalResourceId: 'existing' };
