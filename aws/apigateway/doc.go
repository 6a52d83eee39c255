// Package apigateway defines REST APIs. For HTTP APIs, see package apigatewayv2.
//
// An API is deployed anew whenever its definition changes, since the logical ID of
// its [Deployment] ends in a hash of that definition. The order of parameters,
// templates, models and properties is part of the hash, so they are slices. To keep
// the logical ID of an API that the AWS CDK deployed, list them in the order that
// the app did, and see [JSONSchema.KeyOrder] and [IntegrationResponse.KeyOrder].
// Another order costs one new deployment of the same API.
package apigateway
