package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/sqs"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("serverless-iam", iamAccess)
	register("serverless-iam-minimize", iamMinimize)
}

func iamAllow(actions ...string) iam.PolicyStatement {
	return iam.PolicyStatement{Actions: actions, Resources: []string{"*"}}
}

func iamAccess(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Access", cdk.StackProps{})
	boundary := iam.NewManagedPolicy(stack, "Boundary", iam.ManagedPolicyProps{
		Description: "Upper limit for application roles",
		Statements:  []iam.PolicyStatement{{NotActions: []string{"iam:*", "organizations:*"}, Resources: []string{"*"}}},
	})
	metrics := iamAllow("cloudwatch:PutMetricData")
	metrics.Conditions = iam.Conditions{"StringEquals": {"cloudwatch:namespace": "Shop"}}
	worker := iam.NewRole(stack, "Worker", iam.RoleProps{
		AssumedBy: iam.CompositePrincipal{iam.ServicePrincipal("lambda.amazonaws.com"), iam.ServicePrincipal("edgelambda.amazonaws.com"), iam.AccountRootPrincipal{}},
		Path:      "/service/", MaxSessionDuration: 2 * time.Hour, PermissionsBoundary: boundary,
		ManagedPolicies: []iam.ManagedPolicyRef{iam.AWSManagedPolicy("service-role/AWSLambdaBasicExecutionRole")},
		InlinePolicies:  []iam.InlinePolicy{{Name: "metrics", Document: iam.NewPolicyDocument(iam.PolicyDocumentProps{Statements: []iam.PolicyStatement{metrics}})}},
	})
	worker.GrantPassRole(iam.NewRole(stack, "Deploy", iam.RoleProps{RoleName: "ci-deploy", AssumedBy: iam.WebIdentityPrincipal{
		IdentityProvider: "arn:" + cdk.AWSPartition + ":iam::" + cdk.AWSAccountID + ":oidc-provider/ci.example.com",
		Conditions:       iam.Conditions{"StringLike": {"ci.example.com:sub": "repo:shop/*"}},
	}}))
	vendor := iam.NewRole(stack, "Vendor", iam.RoleProps{AssumedBy: iam.AccountPrincipal("444455556666"), ExternalIDs: []string{"vendor-42"}})

	operators := iam.NewGroup(stack, "Operators", iam.GroupProps{})
	worker.GrantAssumeRole(iam.NewUser(stack, "Robot", iam.UserProps{Groups: []*iam.Group{operators}}))
	noDelete := iam.NewPolicy(stack, "NoDelete", iam.PolicyProps{Statements: []iam.PolicyStatement{
		{Sid: "NoDelete", Effect: iam.EffectDeny, Actions: []string{"s3:DeleteBucket"}, Resources: []string{"*"}},
	}})
	noDelete.AttachToGroup(operators)
	vendor.AttachInlinePolicy(noDelete)
	iam.NewPolicy(stack, "NeverUsed", iam.PolicyProps{})
	iam.RoleFromARN(stack, "Existing", "arn:aws:iam::111122223333:role/team/reporting").AddToPrincipalPolicy(iamAllow("athena:StartQueryExecution"))
}

func iamMinimize(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Minimize", cdk.StackProps{})
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	b, a := sqs.NewQueue(stack, "B", sqs.QueueProps{}), sqs.NewQueue(stack, "A", sqs.QueueProps{})
	send, all, secure := []string{"sqs:SendMessage"}, []string{"*"}, iam.Conditions{"Bool": {"aws:SecureTransport": "true"}}
	for _, statement := range []iam.PolicyStatement{
		{Actions: send, Resources: []string{b.ARN()}},
		{Actions: send, Resources: []string{a.ARN(), "arn:aws:sqs:us-east-1:111122223333:other"}},
		iamAllow("xray:PutTraceSegments", "xray:PutTraceSegments"),
		iamAllow("ec2:DescribeVpcs"),
		iamAllow("ec2:DescribeVpcs"),
		{Sid: "KeptApart", Actions: []string{"ec2:DescribeSubnets"}, Resources: all},
		{Actions: []string{"ses:SendEmail"}, Resources: all, Conditions: secure},
		{Actions: []string{"ses:SendRawEmail"}, Resources: all, Conditions: secure},
		{Effect: iam.EffectDeny, Actions: []string{"sqs:PurgeQueue"}, Resources: all},
	} {
		role.AddToPolicy(statement)
	}
	for _, principal := range []iam.Principal{iam.AccountPrincipal("777788889999"), role, iam.ServicePrincipal("sns.amazonaws.com"), iam.AccountPrincipal("444455556666")} {
		a.AddToResourcePolicy(iam.PolicyStatement{Actions: send, Resources: []string{a.ARN()}, Principals: []iam.Principal{principal}})
	}

	big := iam.NewRole(stack, "Big", iam.RoleProps{AssumedBy: iam.ServicePrincipal("lambda.amazonaws.com")})
	for i := range 40 {
		big.AddToPolicy(iam.PolicyStatement{
			Sid: fmt.Sprint("Tenant", i), Actions: []string{"s3:GetObject", "s3:PutObject"},
			Resources: []string{fmt.Sprintf("arn:aws:s3:::example-tenants/%d/%s/*", i, strings.Repeat("x", 80)), a.ARN()},
		})
	}
}
