package server_test

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"github.com/aws/aws-sdk-go-v2/service/cloudformation"
	"github.com/aws/aws-sdk-go-v2/service/ecr"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/ssm"
	"github.com/aws/aws-sdk-go-v2/service/sts"
	"github.com/aws/smithy-go"

	"github.com/cairn-cdk/cairn/internal/engine"
	"github.com/cairn-cdk/cairn/internal/server"
)

func newHandler(t testing.TB) http.Handler {
	e := engine.NewMemory(engine.Options{})
	t.Cleanup(func() { check(t, e.Close()) })
	return server.New(e)
}

func configFor(h http.Handler, accessKey string) aws.Config {
	return aws.Config{
		Region:           "eu-west-1",
		Credentials:      credentials.NewStaticCredentialsProvider(accessKey, "secret", ""),
		BaseEndpoint:     new(server.Endpoint),
		HTTPClient:       server.NewClient(h),
		RetryMaxAttempts: 1,
	}
}

func newConfig(t testing.TB) aws.Config { return configFor(newHandler(t), "any") }

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %#v, want %#v", what, got, want)
	}
}

// errorCode returns the code of an SDK call's error, or else the error's text.
func errorCode(_ any, err error) string {
	if e, ok := errors.AsType[smithy.APIError](err); ok {
		return e.ErrorCode()
	}
	if err == nil {
		return "no error"
	}
	return err.Error()
}

// send makes a request by hand. Headers alternate between name and value.
func send(t testing.TB, h http.Handler, method, url, body string, headers ...string) (status int, reply string) {
	t.Helper()
	r, err := http.NewRequest(method, url, strings.NewReader(body))
	check(t, err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	response, err := server.NewClient(h).Do(r)
	check(t, err)
	defer func() { check(t, response.Body.Close()) }()
	data, err := io.ReadAll(response.Body)
	check(t, err)
	return response.StatusCode, string(data)
}

func signedFor(service string) string {
	return "AWS4-HMAC-SHA256 Credential=any/20260101/eu-west-1/" + service + "/aws4_request, SignedHeaders=host, Signature=0"
}

func TestAccessKeyChoosesAccount(t *testing.T) {
	for key, want := range map[string]string{
		"012345678901":  "012345678901",
		"0123456789012": server.DefaultAccount,
		"any/key":       server.DefaultAccount,
	} {
		got, err := sts.NewFromConfig(configFor(newHandler(t), key)).GetCallerIdentity(t.Context(), nil)
		check(t, err)
		equal(t, "account", *got.Account, want)
		equal(t, "ARN", *got.Arn, "arn:aws:iam::"+want+":root")
	}
}

func TestAssumeRole(t *testing.T) {
	config := newConfig(t)
	own := sts.NewFromConfig(config)
	config.Credentials = stscreds.NewAssumeRoleProvider(own, "arn:aws:iam::111122223333:role/path/deploy",
		func(o *stscreds.AssumeRoleOptions) { o.RoleSessionName = "me" })
	got, err := sts.NewFromConfig(config).GetCallerIdentity(t.Context(), nil)
	check(t, err)
	equal(t, "account", *got.Account, "111122223333")
	equal(t, "ARN", *got.Arn, "arn:aws:sts::111122223333:assumed-role/deploy/me")

	notRole := &sts.AssumeRoleInput{RoleArn: new("arn:aws:iam::${AWS::AccountId}:role/r"), RoleSessionName: new("me")}
	equal(t, "error", errorCode(own.AssumeRole(t.Context(), notRole)), "ValidationError")
}

func TestLackingActionIsRefusedInItsProtocol(t *testing.T) {
	config, ctx := newConfig(t), t.Context()
	equal(t, "CloudFormation", errorCode(cloudformation.NewFromConfig(config).ListStackSets(ctx, nil)), "InvalidAction")
	equal(t, "STS", errorCode(sts.NewFromConfig(config).GetSessionToken(ctx, nil)), "InvalidAction")
	equal(t, "SSM", errorCode(ssm.NewFromConfig(config).ListDocuments(ctx, nil)), "UnknownOperationException")
	equal(t, "ECR", errorCode(ecr.NewFromConfig(config).DescribeRegistry(ctx, nil)), "UnknownOperationException")
	equal(t, "S3", errorCode(s3.NewFromConfig(config).GetBucketCors(ctx, &s3.GetBucketCorsInput{Bucket: new("b")})), "NotImplemented")
}

func TestPanicIsAnInternalFailure(t *testing.T) {
	config := configFor(server.New(nil), "any")
	equal(t, "CloudFormation", errorCode(cloudformation.NewFromConfig(config).ListStacks(t.Context(), nil)), "InternalFailure")
	equal(t, "S3", errorCode(s3.NewFromConfig(config).ListBuckets(t.Context(), nil)), "InternalFailure")
}

func TestRequestsByHand(t *testing.T) {
	cfn, h := signedFor("cloudformation"), newHandler(t)
	for name, c := range map[string]struct {
		authorization, body string
		status              int
		want                string
	}{
		"unsigned":          {"", "Action=ListStacks", 403, "MissingAuthenticationToken"},
		"bad region":        {strings.Replace(cfn, "eu-west-1", "EU west", 1), "Action=ListStacks", 403, "valid region"},
		"other service":     {signedFor("sqs"), "{}", 400, "cloudformation, ecr, s3, ssm, sts"},
		"no action":         {cfn, "", 400, "MissingAction"},
		"bad escape":        {cfn, "Action=%zz", 400, "MalformedQueryString"},
		"unknown parameter": {cfn, "Action=ListStacks&DeploymentConfig.Mode=x", 200, "<ListStacksResult>"},
		"sparse list":       {cfn, "Action=ListStacks&StackStatusFilter.member.99999999999=CREATE_COMPLETE", 200, "<ListStacksResult>"},
		"bad list":          {cfn, "Action=ListStacks&StackStatusFilter=A", 400, "StackStatusFilter.member.1"},
		"bad boolean":       {cfn, "Action=CreateStack&Parameters.member.1.UsePreviousValue=2", 400, "Parameters.member.1.UsePreviousValue must be true or false"},
		"bad number":        {cfn, "Action=CreateStack&TimeoutInMinutes=soon", 400, "TimeoutInMinutes must be a whole number"},
		"bad JSON":          {signedFor("ssm"), `{"Name": 1}`, 400, "SerializationException"},
		"too large":         {cfn, strings.Repeat("a", server.MaxRequestSize+1), 413, "at most 8388608 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			status, reply := send(t, h, "POST", server.Endpoint, c.body, "Authorization", c.authorization, "X-Amz-Target", "AmazonSSM.GetParameter")
			if status != c.status || !strings.Contains(reply, c.want) {
				t.Errorf("got %d %s, want %d with %q", status, reply, c.status, c.want)
			}
		})
	}
}

func TestRefuseBrowsers(t *testing.T) {
	h := server.RefuseBrowsers(newHandler(t), "Build-Host")
	for _, c := range []struct {
		host, origin string
		want         int
	}{
		{"127.0.0.1:4566", "", 200},
		{"[::1]:4566", "", 200},
		{"LOCALHOST:4566", "", 200},
		{"bucket.localhost", "", 200},
		{"build-host:4566", "", 200},
		{"notlocalhost", "", 403},
		{"localhost.example", "", 403},
		{"localhost", "https://page.example", 403},
	} {
		got, _ := send(t, h, "POST", "http://"+c.host, "Action=GetCallerIdentity", "Authorization", signedFor("sts"), "Origin", c.origin)
		equal(t, "status for "+c.host+" "+c.origin, got, c.want)
	}
}
