package main

import (
	"strconv"
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnkinesisfirehose"
)

func init() { register("serverless-apigateway-settings", apigatewaySettings) }

type apigatewayCertificate struct{}

func (apigatewayCertificate) CertificateARN() string {
	return "arn:aws:acm:us-east-1:111122223333:certificate/abc"
}

type apigatewayEndpoint struct{}

func (apigatewayEndpoint) VPCEndpointID() string { return "vpce-1" }

func apigatewayAlarms(stack *cdk.Stack, metrics ...*cloudwatch.Metric) {
	for i, m := range metrics {
		m.CreateAlarm(stack, "Alarm"+strconv.Itoa(i), cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
	}
}

func apigatewaySettings(app *cdk.App, _ string) {
	stack := cdk.NewStack(app, "Settings", cdk.StackProps{})
	certificate, yes, no := apigatewayCertificate{}, new(true), new(false)
	role := iam.NewRole(stack, "Role", iam.RoleProps{AssumedBy: iam.AccountRootPrincipal{}})
	stream := cfnkinesisfirehose.NewDeliveryStream(stack, "Stream", cfnkinesisfirehose.DeliveryStreamProps{DeliveryStreamName: "amazon-apigateway-logs"})
	invoke := []string{"execute-api:Invoke"}
	api := apigateway.NewRestAPI(stack, "Api", apigateway.RestAPIProps{
		Description: "All settings", APIKeySourceType: apigateway.APIKeySourceTypeHeader, BinaryMediaTypes: []string{"image/png", "*/*"}, CloneFrom: apigateway.RestAPIFromID(stack, "Source", "abc123"),
		MinCompressionSize: new(cdk.KiB), CloudWatchRole: yes, CloudWatchRoleRemovalPolicy: cdk.RemovalPolicyDestroy, DisableExecuteAPIEndpoint: no, EndpointExportName: "url", FailOnWarnings: yes,
		Parameters: []apigateway.Parameter{{Name: "ignore", Value: "documentation"}, {Name: "basepath", Value: "split"}}, RetainDeployments: true,
		Policy:     iam.NewPolicyDocument(iam.PolicyDocumentProps{Statements: []iam.PolicyStatement{{Actions: invoke, Resources: []string{"execute-api:/*"}, Principals: []iam.Principal{iam.AnyPrincipal{}}}}}),
		DomainName: &apigateway.DomainNameOptions{DomainName: "api.example.com", Certificate: certificate, BasePath: "v1"},
		DeployOptions: apigateway.StageOptions{
			AccessLogDestination: apigateway.NewFirehoseLogDestination(stream), AccessLogFormat: apigateway.AccessLogFormat(apigateway.AccessLogFieldContextRequestID + " " + apigateway.AccessLogFieldContextAuthorizerClaims("sub")),
			CacheClusterSize: "1.6", ClientCertificateID: "cc", Description: "live", DocumentationVersion: "d1", TracingEnabled: no, Variables: map[string]string{"z": "1", "a": "2"},
			CacheDataEncrypted: yes, CacheTTL: new(time.Minute), CachingEnabled: yes, DataTraceEnabled: yes, MetricsEnabled: yes,
			MethodOptions: []apigateway.MethodDeploymentOptions{
				{Path: "/z/{id}/GET", ThrottlingBurstLimit: new(0), ThrottlingRateLimit: new(1.5), LoggingLevel: apigateway.MethodLoggingLevelInfo},
				{Path: "//GET", CachingEnabled: no, CacheDataEncrypted: no, CacheTTL: new(time.Duration(0)), DataTraceEnabled: yes, MetricsEnabled: no},
				{Path: "/a/*/*"},
			},
		},
	})
	get, root := api.Root().AddResource("z").AddMethod("GET", nil, apigateway.MethodOptions{}), api.Root().AddMethod("GET", nil, apigateway.MethodOptions{})
	api.AddToResourcePolicy(iam.PolicyStatement{Effect: iam.EffectDeny, Actions: invoke, Resources: []string{"execute-api:/prod/*"}, Principals: []iam.Principal{iam.AccountPrincipal("444455556666")}})

	inner := apigateway.NewRestAPI(stack, "Private", apigateway.RestAPIProps{Deploy: no, EndpointConfiguration: &apigateway.EndpointConfiguration{
		Types: []apigateway.EndpointType{apigateway.EndpointTypePrivate}, IPAddressType: apigateway.IPAddressTypeDualStack, VPCEndpoints: []apigateway.VPCEndpoint{apigatewayEndpoint{}},
	}})
	all := inner.Root().AddMethod("ANY", nil, apigateway.MethodOptions{})
	inner.GrantInvokeFromVPCEndpointsOnly(apigatewayEndpoint{})
	deployment := apigateway.NewDeployment(stack, "Deployment", apigateway.DeploymentProps{API: inner})
	inner.Root().AddResource("late").AddMethod("GET", nil, apigateway.MethodOptions{})
	stage := apigateway.NewStage(stack, "Beta", apigateway.StageProps{Deployment: deployment, StageName: "beta", CacheClusterEnabled: yes, MetricsEnabled: no})
	all.GrantExecute(role)
	apigateway.NewStage(stack, "Second", apigateway.StageProps{Deployment: api.LatestDeployment(), StageName: "second"})

	key := apigateway.NewAPIKey(stack, "Key", apigateway.APIKeyProps{
		APIKeyName: "key", Description: "d", Value: "abcdefghijklmnopqrstuvwxyz", CustomerID: "c", Enabled: no, GenerateDistinctID: yes,
		Stages: []*apigateway.Stage{stage, apigateway.StageFromAttributes(stack, "OldStage", apigateway.StageAttributes{RestAPI: api, StageName: "old"})},
	})
	key.GrantRead(role)
	old := apigateway.APIKeyFromID(stack, "OldKey", "k1")
	old.GrantWrite(role)
	limited := apigateway.NewRateLimitedAPIKey(stack, "Limited", apigateway.RateLimitedAPIKeyProps{
		APIKeyName: "limited", Description: "l", Value: "zyxwvutsrqponmlkjihgfedcba", CustomerID: "c", Enabled: yes, GenerateDistinctID: no, Stages: []*apigateway.Stage{stage},
		APIStages: []apigateway.UsagePlanPerAPIStage{{Stage: stage}}, Quota: &apigateway.QuotaSettings{Limit: new(5), Period: apigateway.PeriodWeek}, Throttle: &apigateway.ThrottleSettings{RateLimit: new(1.0)},
	})
	limited.GrantReadWrite(role)
	plan := apigateway.NewUsagePlan(stack, "Plan", apigateway.UsagePlanProps{
		Name: "plan", Description: "p", Quota: &apigateway.QuotaSettings{Limit: new(10), Offset: new(0), Period: apigateway.PeriodMonth}, Throttle: &apigateway.ThrottleSettings{BurstLimit: new(2), RateLimit: new(0.5)},
	})
	plan.AddAPIStage(apigateway.UsagePlanPerAPIStage{API: api, Stage: api.DeploymentStage(), Throttle: []apigateway.ThrottlingPerMethod{
		{Method: get, Throttle: apigateway.ThrottleSettings{RateLimit: new(1.0), BurstLimit: new(2)}}, {Method: root, Throttle: apigateway.ThrottleSettings{RateLimit: new(3.0)}},
	}})
	plan.AddAPIKeyWith(key, apigateway.AddAPIKeyOptions{OverrideLogicalID: "Kept"})
	plan.AddAPIKey(old)
	plan.AddAPIKey(limited)
	apigateway.UsagePlanFromID(stack, "OldPlan", "p1").AddAPIKey(stage.AddAPIKey("StageKey", apigateway.APIKeyOptions{APIKeyName: "sk", Description: "s", Value: "aaaaaaaaaaaaaaaaaaaaaaaa"}))

	edge := apigateway.NewDomainName(stack, "Edge", apigateway.DomainNameProps{DomainName: "edge.example.com", Certificate: certificate, EndpointType: apigateway.EndpointTypeEdge, SecurityPolicy: apigateway.SecurityPolicyTLS12, Mapping: api, BasePath: "e"})
	edge.AddBasePathMapping(inner, apigateway.BasePathMappingOptions{BasePath: "loose", AttachToStage: no})
	edge.AddBasePathMapping(inner, apigateway.BasePathMappingOptions{BasePath: "beta", Stage: stage})
	mutual := apigateway.NewDomainName(stack, "Mutual", apigateway.DomainNameProps{
		DomainName: "m.example.com", Certificate: certificate, MTLS: &apigateway.MTLSConfig{Bucket: s3.BucketFromName(stack, "Trust", "trust"), Key: "ca.pem", Version: "1"}, Mapping: api, BasePath: "a/b",
	})
	mutual.AddAPIMapping(stage, apigateway.APIMappingOptions{})
	api.AddDomainName("Strict", apigateway.DomainNameOptions{DomainName: "s.example.com", Certificate: certificate, SecurityPolicy: apigateway.SecurityPolicyTLS13V13Of202509, EndpointAccessMode: apigateway.EndpointAccessModeStrict})
	apigateway.NewBasePathMapping(stack, "Mapping", apigateway.BasePathMappingProps{RestAPI: api, DomainName: apigateway.DomainNameFromAttributes(stack, "OldDomain", apigateway.DomainNameAttributes{DomainName: "o.example.com"})})
	cdk.NewOutput(stack, "Values", cdk.OutputProps{Value: strings.Join([]string{
		edge.AliasDomainName(), edge.AliasHostedZoneID(), mutual.AliasDomainName(), mutual.AliasHostedZoneID(), api.DomainName().Name(), stage.URLForPath("/a"), key.ARN(),
	}, " ")})
	var o cloudwatch.MetricOptions
	apigatewayAlarms(stack, api.MetricCacheHitCount(o), api.MetricCacheMissCount(o), api.MetricClientError(o), api.MetricCount(o), api.MetricIntegrationLatency(o), api.MetricLatency(o), api.Metric("X", o),
		stage.MetricCount(o), stage.MetricServerError(o), stage.Metric("X", o), get.MetricCount(stage, o), get.MetricLatency(stage, o), get.Metric("X", stage, o))
}
