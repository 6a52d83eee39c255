'use strict';
// Custom::AWSCDKCfnJsonStringify gives the JSON text of a list that is known only at deployment.

exports.handler = async ({ RequestType, ResourceProperties }) =>
  RequestType === 'Delete' ? {} : { Data: { Value: JSON.stringify(ResourceProperties.Value) } };
