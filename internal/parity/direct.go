package main

import (
	"github.com/cairn-cdk/cairn/aws/apigateway"
	v2 "github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/aws/secretsmanager"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("serverless-direct-constructors", directConstructors) }

func directConstructors(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Direct", cdk.StackProps{})
	rest := apigateway.NewRestAPI(stack, "Rest", apigateway.RestAPIProps{})
	books := apigateway.NewResource(stack, "Books", apigateway.ResourceProps{Parent: rest.Root(), PathPart: "books"})
	apigateway.NewMethod(stack, "List", apigateway.MethodProps{Resource: books, HTTPMethod: "GET"})
	apigateway.NewProxyResource(stack, "Others", apigateway.ProxyResourceProps{Parent: books})

	api := v2.NewHTTPAPI(stack, "Http", v2.HTTPAPIProps{})
	source := []string{"$request.header.Authorization"}
	v2.NewHTTPAuthorizer(stack, "Jwt", v2.HTTPAuthorizerProps{HTTPAPI: api, IdentitySource: source, Type: v2.HTTPAuthorizerTypeJWT,
		JWTIssuer: "https://login.example.com", JWTAudience: []string{"b", "a"}})
	v2.NewHTTPAuthorizer(stack, "Simple", v2.HTTPAuthorizerProps{HTTPAPI: api, IdentitySource: source, Type: v2.HTTPAuthorizerTypeLambda,
		EnableSimpleResponses: new(true), AuthorizerURI: "arn:aws:apigateway:us-east-1:lambda:path/check"})
	v2.NewHTTPIntegration(stack, "Purge", v2.HTTPIntegrationProps{HTTPAPI: api, IntegrationType: v2.HTTPIntegrationTypeAWSProxy,
		IntegrationSubtype: v2.HTTPIntegrationSubtypeSQSPurgeQueue, PayloadFormatVersion: v2.PayloadFormatVersion1})

	secretsmanager.NewSecretTargetAttachment(stack, "Attached", secretsmanager.SecretTargetAttachmentProps{
		Secret: secretsmanager.NewSecret(stack, "Secret", secretsmanager.SecretProps{}),
		Target: secretsmanager.SecretAttachmentTargetProps{TargetID: "orders", TargetType: secretsmanager.AttachmentTargetTypeRDSDBInstance},
	})

	s3.NewBucket(stack, "Bucket", s3.BucketProps{}).AddToResourcePolicy(iam.PolicyStatement{
		Effect: iam.EffectDeny, Actions: []string{"s3:GetObject"}, NotResources: []string{"arn:aws:s3:::b/*", "arn:aws:s3:::a/*"},
		NotPrincipals: []iam.Principal{iam.ARNPrincipal("arn:aws:iam::111122223333:role/b"), iam.ARNPrincipal("arn:aws:iam::111122223333:role/a")},
	})
}
