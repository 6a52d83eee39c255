package edits

import (
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/internal/engine/intrinsic"
)

// knownDifferences lists the paths at which Amplify's old generator for a service wrote
// something that the new one does not. A step may offer several keys, as A|B, and end one in *.
func knownDifferences(service string) []string {
	const (
		handlers = "HostedUICustomResource|HostedUIProvidersCustomResource|MFALambda|OpenIdLambda|RoleMapFunction|authTriggerFn7FCFA449"
		// These read the client's secret and set OAuth up, before CloudFormation could.
		clientLambda = "UserPoolClientLambda|UserPoolClientLambdaPolicy|UserPoolClientLogPolicy|UserPoolClientInputs"
		oauthLambda  = "OAuthCustomResource|OAuthCustomResourcePolicy|OAuthCustomResourceLogPolicy|OAuthCustomResourceInputs"
		rolePolicies = "S3AuthPublicPolicy|S3AuthProtectedPolicy|S3AuthPrivatePolicy|S3AuthUploadPolicy|S3AuthReadPolicy|" +
			"S3GuestPublicPolicy|S3GuestUploadPolicy|S3GuestReadPolicy"
	)
	known := []string{"AWSTemplateFormatVersion", "Parameters.*.Type"}
	switch service {
	case "S3":
		return append(known, "Resources."+rolePolicies+"|S3TriggerBucketPolicy.Properties.PolicyName")
	case "Cognito":
		return append(known,
			"Resources."+clientLambda+"|"+oauthLambda+"|SNSRole",
			"Resources."+handlers+".Properties.Code.ZipFile",
			"Resources."+handlers+".Properties.Runtime",
			"Resources.*.DependsOn",
			"Resources.SNSRole|UserPoolClientRole.Properties.RoleName",
			"Resources.UserPool.UpdateReplacePolicy",
			"Resources.UserPool.Properties.SmsConfiguration",
			"Conditions.ShouldOutputAppClientSecrets",
			"Outputs.AppClientSecret|CreatedSNSRole",
		)
	case "Cognito-UserPool-Groups":
		return append(known,
			"Resources.LambdaExecutionRole|RoleMapFunction|RoleMapFunctionInput",
			"Resources."+handlers+".Properties.Code.ZipFile",
			"Resources."+handlers+".Properties.Runtime",
		)
	case "API Gateway":
		// These IDs end in random digits, and the roles' policies have moved to APIGatewayAuthStack.
		return append(known, "Resources.DeploymentAPIGW*|GatewayResponseDefault*|PolicyAPIGW*")
	}
	return known
}

// isGenerated tells whether the old value at a path, which the new template lacks, is Amplify's own.
func (c *comparison) isGenerated(at path, old, now any) bool {
	switch {
	case at.matches("Description"):
		return strings.Contains(asText(old), "Amplify")
	case at.matches("Resources.UserPool.Properties.SmsVerificationMessage|SmsAuthenticationMessage"):
		// They were written for every pool, and now only for one that sends SMS.
		return now == nil
	case at.matches("Parameters.*"):
		// The old generators declared a parameter for every answer, used or not.
		rest := intrinsic.JSON([]any{c.old["Resources"], c.old["Outputs"], c.old["Conditions"], c.old["Rules"]})
		return !strings.Contains(rest, `{"Ref":"`+at[1]+`"}`) && !strings.Contains(rest, "${"+at[1]+"}")
	}
	return slices.ContainsFunc(c.known, at.matches)
}

func (p path) matches(pattern string) bool {
	return slices.EqualFunc(p, strings.Split(pattern, "."), func(step, keys string) bool {
		return slices.ContainsFunc(strings.Split(keys, "|"), func(key string) bool {
			start, open := strings.CutSuffix(key, "*")
			return step == key || open && strings.HasPrefix(step, start)
		})
	})
}
