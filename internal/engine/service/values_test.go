package service_test

import (
	"strings"
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func TestCertificateRegions(t *testing.T) {
	edge, home := arn("acm", "us-east-1", "certificate/1"), arn("acm", "eu-west-1", "certificate/1")
	runTrials(t, cause.CertificateRegion, map[string]trial{
		"distribution": one(distribution+"ViewerCertificate: {AcmCertificateArn: §}}; C CertificateManager::Certificate DomainName: a.io", edge, "!Ref C", "must be in us-east-1"),
		"edge API":     one("ApiGateway::DomainName CertificateArn: §", edge, home, "us-east-1"),
		"regional API": one("ApiGateway::DomainName EndpointConfiguration: {Types: [REGIONAL]}, RegionalCertificateArn: §", home, edge, "must be in eu-west-1"),
		"HTTP API":     one("ApiGatewayV2::DomainName DomainName: a.io, DomainNameConfigurations: [{CertificateArn: §}]", home, edge, "eu-west-1"),
		"AppSync":      one("AppSync::DomainName DomainName: a.io, CertificateArn: §", edge, home, "us-east-1"),
		"user pool":    one("Cognito::UserPoolDomain UserPoolId: p, Domain: a.io, CustomDomainConfig: {CertificateArn: §}", edge, home, "us-east-1"),
		"listener":     one(listener+"LoadBalancerArn: l, Certificates: [{CertificateArn: §}]", home, edge, "eu-west-1"),
		"further one":  one("ElasticLoadBalancingV2::ListenerCertificate ListenerArn: l, Certificates: [{CertificateArn: §}]", home, edge, "eu-west-1"),
		"classic":      one("ElasticLoadBalancing::LoadBalancer Listeners: [{InstancePort: 80, LoadBalancerPort: 443, Protocol: HTTPS, SSLCertificateId: §}]", home, edge, "eu-west-1"),
	})
}

func TestSecureStrings(t *testing.T) {
	runTrials(t, cause.SecureString, map[string]trial{
		"created":   one("SSM::Parameter Value: v, Type: §", "String", "SecureString", "cannot be created"),
		"misplaced": one(function+"Description: §", "d", "'{{resolve:ssm-secure:p}}'", "not supported"),
	})
}

func TestSchemaTypes(t *testing.T) {
	runTrials(t, cause.InvalidProperty, map[string]trial{
		"integer":         one("SQS::Queue DelaySeconds: §", "'5'", "soon", "#/DelaySeconds: expected type: Integer"),
		"boolean":         one("SQS::Queue SqsManagedSseEnabled: §", "'True'", "maybe", "expected type: Boolean"),
		"list":            one(function+"Layers: §", "[a]", "a", "expected type: JSONArray"),
		"object":          one(function+"Environment: §", "{}", "[a]", "expected type: JSONObject"),
		"string in a map": one(function+"Environment: {Variables: {A: §}}", "1", "{b: c}", "#/Environment/Variables/A: expected type: String"),
		"allowed text":    one(function+"TracingConfig: {Mode: §}", "Active", "Busy", "use one of"),
		"allowed number":  one("Logs::LogGroup RetentionInDays: §", "14", "15", "use one of"),
	})
}

func TestValuesThatServicesReject(t *testing.T) {
	queue, fifo := arn("sqs", "eu-west-1", "q"), arn("sqs", "eu-west-1", "q.fifo")
	edgeFunction := distribution + "CacheBehaviors: [{PathPattern: a, " + behavior + ", LambdaFunctionAssociations: [{LambdaFunctionARN: §}]}]}"
	version, topic := arn("lambda", "us-east-1", "function:f:1"), arn("sns", "eu-west-1", "t")
	regionalACL, globalACL := arn("wafv2", "eu-west-1", "regional/webacl/a/1"), arn("wafv2", "us-east-1", "global/webacl/a/1")
	const (
		service = "T " + fargateTask + "; S ECS::Service TaskDefinition: !Ref T, "
		network = "NetworkConfiguration: {AwsvpcConfiguration: {Subnets: [s]}}"
		zoned   = "Route53::HostedZone Name: a.io.; A Route53::RecordSet HostedZoneId: !Ref R, Type: CNAME, Name: §"
		wafRule = ", Statement: {}, " + visibility + "}"
	)
	runTrials(t, cause.InvalidProperty, map[string]trial{
		"range":  one("SQS::Queue VisibilityTimeout: §", "43200", "43201", "from 0 to 43200"),
		"length": one(role+"RoleName: §", strings.Repeat("a", 64), strings.Repeat("a", 65), "at most 64"),
		"order":  one("AutoScaling::AutoScalingGroup MinSize: 1, MaxSize: 2, DesiredCapacity: §", "2", "3", "greater than MaxSize"),

		"memory":            one(function+"MemorySize: §", "128", "64", "MemorySize"),
		"timeout":           one(function+"Timeout: §", "900", "901", "Timeout"),
		"reserved variable": one(function+"Environment: {Variables: {§: x}}", "REGION", "AWS_REGION", "reserved"),
		"variables' size":   one(function+"Environment: {Variables: {A: §}}", "x", strings.Repeat("x", 4096), "4 KB"),
		"layers":            one(function+"Layers: [a, b, c, d, §]", "e", "e, f", "5 layers"),
		"layer's region":    one(function+"Layers: [§]", arn("lambda", "eu-west-1", "layer:l:1"), arn("lambda", "us-east-1", "layer:l:1"), "must be in"),
		"visibility": one(function+"Timeout: §; Q SQS::Queue; M Lambda::EventSourceMapping FunctionName: !Ref R, EventSourceArn: !GetAtt Q.Arn",
			"30", "31", "30 seconds is less than Function timeout: 31"),
		"FIFO batch":        one(mapping+"EventSourceArn: "+fifo+", BatchSize: §", "10", "11", "FIFO"),
		"batching window":   one(mapping+"EventSourceArn: "+queue+", BatchSize: 11, MaximumBatchingWindowInSeconds: §", "1", "0", "greater than 0"),
		"starting position": one(mapping+"EventSourceArn: "+arn("kinesis", "eu-west-1", "stream/s")+", §", "StartingPosition: LATEST", "", "StartingPosition"),

		"FIFO queue's name": one("SQS::Queue FifoQueue: true, QueueName: §", "q.fifo", "q", ".fifo"),
		"FIFO topic's name": one("SNS::Topic TopicName: §", "t", "t.fifo", ".fifo"),
		"deduplication":     one("SQS::Queue ContentBasedDeduplication: true, FifoQueue: §", "true", "false", "only for FIFO"),
		"dead letters":      one("SQS::Queue FifoQueue: true, RedrivePolicy: {deadLetterTargetArn: §}", fifo, queue, "same type"),
		"FIFO subscriber":   one("SNS::Subscription Protocol: sqs, TopicArn: "+topic+", Endpoint: §", queue, fifo, "standard topic"),
		"FIFO topic":        one("SNS::Subscription TopicArn: "+arn("sns", "eu-west-1", "t.fifo")+", Protocol: §", "sqs", "lambda", "Only queues"),
		"FIFO target":       one("Events::Rule Targets: [{Id: t, Arn: §}]", queue, fifo, "MessageGroupId"),
		"targets":           one("Events::Rule Targets: ["+strings.Repeat("{Id: t, Arn: a}, ", 5)+"§]", "", "{Id: u, Arn: a}", "5 targets"),
		"scheduled bus":     one("Events::Rule ScheduleExpression: rate(1 day), EventBusName: §", "default", "own", "default event bus"),
		"cron":              one("Events::Rule ScheduleExpression: §", "'cron(0 1 * * ? *)'", "'cron(0 1 * * *)'", "six fields"),

		"undefined key":    one(table+"AttributeDefinitions: [{AttributeName: §, AttributeType: S}]", "id", "pk", "not in AttributeDefinitions"),
		"unused attribute": one(table+"AttributeDefinitions: [{AttributeName: id, AttributeType: S}, §]", "", "{AttributeName: x, AttributeType: S}", "no key"),
		"index names":      one(keyedTable+"GlobalSecondaryIndexes: ["+index("aaa", "HASH", "ALL")+", §]", "", index("aaa", "HASH", "ALL"), "Duplicate"),
		"no throughput":    one(keyedTable+"BillingMode: §", "PAY_PER_REQUEST", "PROVISIONED", "must be given"),
		"throughput":       one(keyedTable+"ProvisionedThroughput: {ReadCapacityUnits: 1, WriteCapacityUnits: 1}, BillingMode: §", "PROVISIONED", "PAY_PER_REQUEST", "cannot be given"),
		"own replica":      one(globalTable+"Replicas: [{Region: §}]", "eu-west-1", "us-east-1", "region of the stack"),
		"password":         one("RDS::DBInstance MasterUserPassword: §", "abcd-efgh", "abcd/efgh", "slash"),
		"two passwords":    one("RDS::DBCluster MasterUserPassword: abcdefgh, ManageMasterUserPassword: §", "false", "true", "cannot be given"),

		"Fargate size":     one(task+"NetworkMode: awsvpc, Cpu: 512, Memory: §", "4096", "512", "No Fargate configuration"),
		"Fargate network":  one(task+"Cpu: 256, Memory: 512, NetworkMode: §", "awsvpc", "host", "awsvpc"),
		"container memory": one("ECS::TaskDefinition Memory: 512, ContainerDefinitions: [{Name: a, Image: i, Memory: §}]", "512", "513", "more memory"),
		"essential":        one("ECS::TaskDefinition ContainerDefinitions: [{Name: a, Image: i, Essential: §}]", "true", "false", "essential"),
		"service network":  {resources: service + "§", good: network, want: "NetworkConfiguration"},
		"container name":   {resources: service + network + ", LoadBalancers: [{ContainerName: §}]", good: "web", bad: "app", want: "container app"},
		"target type": {
			resources: service + network + ", LoadBalancers: [{TargetGroupArn: !Ref G}]; G ElasticLoadBalancingV2::TargetGroup TargetType: §",
			good:      "ip", bad: "instance", want: "incompatible",
		},
		"health check":  one("ElasticLoadBalancingV2::TargetGroup Protocol: HTTP, HealthCheckTimeoutSeconds: §", "29", "30", "smaller"),
		"HTTPS":         one(listener+"LoadBalancerArn: l, Protocol: §", "HTTP", "HTTPS", "certificate"),
		"two balancers": one(listener+"LoadBalancerArn: a, Port: 80; B "+listener+"Port: 81, LoadBalancerArn: §", "a", "b", "more than one load balancer"),

		"VPC size":       one("EC2::VPC CidrBlock: §", "10.0.0.0/16", "10.0.0.0/8", "/16 to /28"),
		"subnet outside": one("EC2::VPC CidrBlock: 10.0.0.0/16; A EC2::VPCCidrBlock VpcId: !Ref R, CidrBlock: 10.1.0.0/16; B EC2::Subnet VpcId: !Ref R, Tags: [{Key: after, Value: !Ref A}], CidrBlock: §", "10.1.0.0/24", "10.2.0.0/24", "outside"),
		"zone apex":      one(zoned, "www.a.io", "a.io", "apex"),
		"outside a zone": one(zoned, "www.a.io", "www.ba.io", "not permitted in zone"),

		"web ACL's region":       one(webACL+"Scope: §", "REGIONAL", "CLOUDFRONT", "only in us-east-1"),
		"web ACL's priorities":   one(webACL+"Scope: REGIONAL, Rules: [{Name: a, Priority: 1"+wafRule+", {Name: b, Priority: §"+wafRule+"]", "2", "1", "priority 1"),
		"distribution's web ACL": one(distribution+"WebACLId: §}", globalACL, regionalACL, "scope CLOUDFRONT"),
		"associated web ACL":     one("WAFv2::WebACLAssociation ResourceArn: "+arn("apigateway", "eu-west-1", "/restapis/a")+", WebACLArn: §", regionalACL, globalACL, "REGIONAL"),
		"edge function's region": one(edgeFunction, version, arn("lambda", "eu-west-1", "function:f:1"), "must be in us-east-1"),
		"edge function's alias":  one(edgeFunction, version, arn("lambda", "us-east-1", "function:f:live"), "numbered"),
		"alias uncertified":      one(distribution+"Aliases: [§]}", "", "a.io", "certificate"),
		"origin":                 one(distribution+"Origins: [{Id: §, DomainName: d}]}", "o", "p", "origin o"),
		"path patterns":          one(distribution+"CacheBehaviors: [{PathPattern: a, "+behavior+"}, {PathPattern: §, "+behavior+"}]}", "b", "a", "path pattern"),

		"path part":    one("ApiGateway::Resource RestApiId: a, ParentId: p, PathPart: §", "a", "a/b", "one segment"),
		"sign-in":      one("Cognito::UserPool UsernameAttributes: [email], AliasAttributes: [§]", "", "email", "Only one"),
		"shards":       one("Kinesis::Stream ShardCount: 1, StreamModeDetails: {StreamMode: §}", "PROVISIONED", "ON_DEMAND", "ShardCount"),
		"key alias":    one("KMS::Alias TargetKeyId: k, AliasName: §", "alias/a", "alias/aws/a", "alias/"),
		"secret twice": one("SecretsManager::Secret GenerateSecretString: {}, §", "", "SecretString: s", "Only one"),
	})
}
