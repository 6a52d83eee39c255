package service_test

import (
	"testing"

	"github.com/cairn-cdk/cairn/internal/engine/cause"
)

func TestIdentitiesAreUnique(t *testing.T) {
	const mount = "EFS::MountTarget FileSystemId: f, SecurityGroups: [g], SubnetId: "
	queue := arn("sqs", "eu-west-1", "q")
	runTrials(t, cause.NameCollision, map[string]trial{
		"path part":             twice("ApiGateway::Resource RestApiId: a, ParentId: p, PathPart: §", "x", "'{x}'", "already has this name"),
		"path variable renamed": changed("ApiGateway::Resource RestApiId: a, ParentId: p, PathPart: §", "'{a}'", "a", "'{b}'", "variable path part"),
		"method":                twice("ApiGateway::Method RestApiId: a, ResourceId: r, HttpMethod: §", "GET", "PUT", "already exists"),
		"stage":                 twice("ApiGateway::Stage RestApiId: §, StageName: prod", "a", "b", "already exists"),
		"model":                 twice("ApiGateway::Model RestApiId: §, Name: M", "a", "b", "already exists"),
		"authorizer":            twice("ApiGateway::Authorizer RestApiId: §, Name: n, Type: TOKEN", "a", "b", "in this API"),
		"usage plan key":        twice("ApiGateway::UsagePlanKey KeyId: k, KeyType: API_KEY, UsagePlanId: §", "a", "b", "usage plan"),
		"HTTP route":            twice("ApiGatewayV2::Route ApiId: a, RouteKey: §", "GET /", "PUT /", "RouteKey GET /"),
		"API domain":            one("ApiGateway::DomainName DomainName: a.io; B ApiGatewayV2::DomainName DomainName: §", "b.io", "a.io", "domain name"),
		"base path":             one("ApiGateway::BasePathMapping DomainName: a.io; B ApiGatewayV2::ApiMapping DomainName: a.io, ApiId: a, Stage: s, §", "ApiMappingKey: v2", "", "(none)"),
		"alias":                 twice(distribution+"ViewerCertificate: {IamCertificateId: c}, Aliases: [§]}", "a.io", "b.io", "alias a.io"),
		"CloudFront name":       twice("CloudFront::KeyGroup KeyGroupConfig: {Items: [k], Name: §}", "a", "b", "no regions"),
		"pool domain replaced":  changed("Cognito::UserPoolDomain §", "UserPoolId: p, Domain: a", "UserPoolId: q, Domain: b", "UserPoolId: p, Domain: b", "prefix domain"),
		"both kinds of table":   one(keyedTable+"TableName: one; B "+globalTable+"Replicas: [{Region: eu-west-1}], TableName: §", "two", "one", "table one"),
		"route":                 twice("EC2::Route RouteTableId: t, DestinationCidrBlock: §", "0.0.0.0/0", "10.0.0.0/8", "already exists"),
		"association":           twice("EC2::SubnetRouteTableAssociation RouteTableId: t, SubnetId: §", "a", "b", "already associated"),
		"association replaced": changed("EC2::SubnetRouteTableAssociation SubnetId: s, RouteTableId: §", "a", "b",
			"a; B EC2::SubnetRouteTableAssociation SubnetId: s, RouteTableId: b", "already associated"),
		"internet gateway": twice("EC2::VPCGatewayAttachment InternetGatewayId: g, VpcId: §", "a", "b", "internet gateway"),
		"ACL entry":        twice("EC2::NetworkAclEntry NetworkAclId: a, Protocol: 6, RuleAction: allow, RuleNumber: 1, Egress: §", "true", "false", "entry 1"),
		"NAT address":      twice("EC2::NatGateway SubnetId: s, AllocationId: §", "a", "b", "Elastic IP"),
		"private DNS":      twice("EC2::VPCEndpoint VpcId: v, ServiceName: s, PrivateDnsEnabled: §", "true", "false", "private DNS"),
		"gateway endpoint": twice("EC2::VPCEndpoint VpcId: v, ServiceName: s, RouteTableIds: [§]", "a", "b", "route to s"),
		"mount target":     one("EC2::Subnet VpcId: v, AvailabilityZone: a; S EC2::Subnet VpcId: v, AvailabilityZone: §; A "+mount+"!Ref R; B "+mount+"!Ref S", "b", "a", "mount target"),
		"role in any case": one(role+"RoleName: ci; B "+role+"RoleName: §", "cd", "CI", "in use"),
		"OIDC provider":    one("IAM::OIDCProvider Url: a.io; B Custom::AWSCDKOpenIdConnectProvider ServiceToken: t, Url: §", "b.io", "a.io", "in use"),
		"event source": one(mapping+"EventSourceArn: "+queue+"; B Lambda::EventSourceMapping EventSourceArn: "+queue+", FunctionName: §",
			"f:live", arn("lambda", "eu-west-1", "function:f"), "mapping from"),
		"function URL":     twice("Lambda::Url AuthType: NONE, TargetFunctionArn: §", "f", "g", "URL"),
		"listener port":    twice(listener+"LoadBalancerArn: l, Port: §", "80", "81", "port 80"),
		"rule priority":    twice(listenerRule+"ListenerArn: l, Priority: §", "1", "2", "Priority '1'"),
		"priority updated": changed(listenerRule+"ListenerArn: l, Priority: §; B "+listenerRule+"ListenerArn: l, Priority: 9", "1", "2", "9", "held by B"),
		"bucket policy":    twice("S3::BucketPolicy PolicyDocument: {}, Bucket: §", "a", "b", "already exists"),
		"subscription": one("SNS::Subscription TopicArn: t, Protocol: sqs, Endpoint: q, RawMessageDelivery: true; B SNS::Subscription TopicArn: t, Protocol: sqs, Endpoint: q, RawMessageDelivery: §",
			"true", "false", "different attributes"),
		"state machine":      twice("StepFunctions::StateMachine RoleArn: r, StateMachineName: §", "a", "b", "already exists"),
		"dashboard":          twice("CloudWatch::Dashboard DashboardBody: b, DashboardName: §", "a", "b", "already exists"),
		"discovery service":  twice("ServiceDiscovery::Service NamespaceId: §, Name: web", "a", "b", "namespace"),
		"IP set":             twice("WAFv2::IPSet Addresses: [], IPAddressVersion: IPV4, Scope: REGIONAL, Name: §", "a", "b", "in its scope"),
		"record, respelled":  one(record+"Name: a.io., Type: A; B "+record+"Name: A.io, Type: §", "AAAA", "A", "already exists"),
		"record in a group":  one(record+"Name: a.io, Type: A; B Route53::RecordSetGroup HostedZoneId: Z1, RecordSets: [{Name: a.io, Type: §}]", "TXT", "A", "already exists"),
		"CNAME beside other": one(record+"Name: a.io, Type: A; B "+record+"Name: a.io, Type: §", "MX", "CNAME", "conflicts"),
		"plain and routed":   one(record+"Name: a.io, Type: A, SetIdentifier: x; B "+record+"Name: a.io, Type: A, §", "SetIdentifier: y", "", "conflicts"),
		"record deleted first": changed("SNS::Topic; §", "A "+record+"Name: a.io, Type: A",
			"D Custom::DeleteExistingRecordSet ServiceToken: t, HostedZoneId: Z1, RecordName: a.io., RecordType: A; B "+record+"Name: a.io, Type: A, Comment: !Ref D",
			"B "+record+"Name: a.io, Type: A", "already exists"),
	})
}

func TestSubnetsDoNotOverlap(t *testing.T) {
	const subnet = "EC2::Subnet VpcId: !Ref V, CidrBlock: "
	runTrials(t, cause.CIDRConflict, map[string]trial{
		"new":         one(subnet+"10.0.0.0/24; B "+subnet+"§; V EC2::VPC CidrBlock: 10.0.0.0/16", "10.0.1.0/24", "10.0.0.128/25", "conflicts"),
		"replacement": changed(subnet+"§; V EC2::VPC CidrBlock: 10.0.0.0/16", "10.0.0.0/24", "10.0.2.0/23", "10.0.0.0/23", "conflicts"),
		"outside VPC": twice("EC2::Subnet CidrBlock: 10.0.0.0/24, VpcId: §", "vpc-1", "vpc-2", "conflicts"),
	})
}

func TestWhatIsMadeUpTripsNoRule(t *testing.T) {
	for name, resources := range map[string]string{
		"number, boolean, list and enum": "C Custom::C ServiceToken: t; F " + function +
			"MemorySize: !GetAtt C.A, PublishToLatestPublished: !GetAtt C.B, Layers: !GetAtt C.C, PackageType: !GetAtt C.D",
		"certificate": "C Custom::C ServiceToken: t; D " + distribution + "ViewerCertificate: {AcmCertificateArn: !GetAtt C.Arn}}",
		"claim":       "A " + listenerRule + "Priority: 1, ListenerArn: §; B " + listenerRule + "Priority: 1, ListenerArn: §",
		"identity":    "A SQS::Queue QueueName: §; B SQS::Queue QueueName: §, FifoQueue: true",
		"key":         "T " + table + "AttributeDefinitions: [{AttributeName: §, AttributeType: S}]",
		"DNS names": "Z Route53::HostedZone Name: a.io; I SES::EmailIdentity EmailIdentity: a.io" +
			"; A Route53::RecordSet HostedZoneId: !Ref Z, Type: CNAME, Name: !GetAtt I.DkimDNSTokenName1" +
			"; B Route53::RecordSet HostedZoneId: !Ref Z, Type: CNAME, Name: !GetAtt I.DkimDNSTokenName2",
		"IPAM range": "V EC2::VPC Ipv4IpamPoolId: p; S EC2::Subnet VpcId: !Ref V, CidrBlock: 172.16.0.0/24",
	} {
		t.Run(name, func(t *testing.T) {
			if got := (trial{resources: resources}).deploy(t, unknown); len(got) > 0 {
				t.Errorf("failures = %v, want none", got)
			}
		})
	}
}
