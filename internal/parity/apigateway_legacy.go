package main

import (
	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/dynamodb"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() { register("legacy-serverless", apigatewayLegacy) }

func apigatewayLegacy(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Orders", cdk.StackProps{Env: cdk.Environment{Account: "111122223333", Region: "eu-west-1"}})
	table := dynamodb.NewTable(stack, "Table", dynamodb.TableProps{PartitionKey: dynamodb.Attribute{Name: "id", Type: dynamodb.AttributeTypeString}})
	bucket := s3.NewBucket(stack, "Files", s3.BucketProps{ServerAccessLogsBucket: s3.NewBucket(stack, "Logs", s3.BucketProps{})})
	fn := lambda.NewFunction(stack, "Handler", stubFunction()).AddEnvironment("TABLE", table.Name())
	table.GrantReadWriteData(fn)
	bucket.GrantRead(fn, "in/*")
	bucket.GrantRead(fn, "shared/*")
	fn.AddToRolePolicy(iam.PolicyStatement{Actions: []string{"ses:SendEmail"}, Resources: []string{"*"}})
	apigateway.NewLambdaRestAPI(stack, "Api", apigateway.LambdaRestAPIProps{Handler: fn.AddAlias("live", lambda.AliasOptions{})})
}
