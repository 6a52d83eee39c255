package main

import (
	"strings"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/cognito"
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2actions"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2targets"
	"github.com/cairn-cdk/cairn/aws/lambda"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func elbv2Application(app *cdk.App, _ string) {
	stack, vpc := elbv2Stack(app, "Web")
	lb := elbv2.NewApplicationLoadBalancer(stack, "Full", elbv2.ApplicationLoadBalancerProps{
		VPC: vpc, InternetFacing: true, LoadBalancerName: "full", DeletionProtection: true, CrossZoneEnabled: new(true), DenyAllIGWTraffic: new(false), MinimumCapacityUnit: new(100),
		IPAddressType: elbv2.IPAddressTypeDualStack, HTTP2Enabled: new(false), IdleTimeout: 2 * time.Minute, ClientKeepAlive: 2 * time.Hour, DropInvalidHeaderFields: new(true),
		DesyncMitigationMode: elbv2.DesyncMitigationModeStrictest, PreserveHostHeader: true, XAmznTLSVersionAndCipherSuiteHeaders: true, PreserveXFFClientPort: true,
		XFFHeaderProcessingMode: elbv2.XFFHeaderProcessingModePreserve, WAFFailOpen: true,
	})
	logs := s3.NewBucket(stack, "Logs", s3.BucketProps{})
	lb.LogAccessLogs(logs, "access")
	lb.LogConnectionLogs(s3.NewBucket(stack, "Connections", s3.BucketProps{}), "")
	lb.AddRedirect(elbv2.ApplicationLoadBalancerRedirectConfig{})
	store := elbv2.NewTrustStore(stack, "Store", elbv2.TrustStoreProps{Bucket: logs, Key: "ca.pem"})
	elbv2.NewTrustStoreRevocation(stack, "Revoked", elbv2.TrustStoreRevocationProps{
		TrustStore:         elbv2.NewTrustStore(stack, "Named", elbv2.TrustStoreProps{Bucket: logs, Key: "ca.pem", Version: "v1", TrustStoreName: "named"}),
		RevocationContents: []elbv2.RevocationContent{{Bucket: logs, Key: "a.crl", Version: "v2", RevocationType: elbv2.RevocationTypeCRL}, {Bucket: logs, Key: "b.crl"}},
	})
	blue := elbv2.NewApplicationTargetGroup(stack, "Blue", elbv2.ApplicationTargetGroupProps{
		VPC: vpc, Port: 8443, Protocol: elbv2.ApplicationProtocolHTTPS, ProtocolVersion: elbv2.ApplicationProtocolVersionGRPC, TargetGroupName: "blue",
		TargetType: elbv2.TargetTypeIP, IPAddressType: elbv2.TargetGroupIPAddressTypeIPv4,
		Targets:             elbv2Targets{elasticloadbalancingv2targets.IPTarget{IPAddress: "10.0.0.1"}, elasticloadbalancingv2targets.IPTarget{IPAddress: "10.9.0.1", Port: 81, AvailabilityZone: "all"}},
		DeregistrationDelay: new(time.Duration(0)), CrossZoneEnabled: new(false), EnableAnomalyMitigation: new(true),
		LoadBalancingAlgorithmType: elbv2.TargetGroupLoadBalancingAlgorithmTypeWeightedRandom, StickinessCookieDuration: time.Hour, StickinessCookieName: "session",
		TargetGroupHealth: elbv2.TargetGroupHealth{
			DNSMinimumHealthyTargetCount: new(3), DNSMinimumHealthyTargetPercentage: new(50), RoutingMinimumHealthyTargetCount: new(2), RoutingMinimumHealthyTargetPercentage: new(20),
		},
		HealthCheck: elbv2.HealthCheck{
			Enabled: new(true), Protocol: elbv2.ProtocolHTTPS, Port: "9000", Path: "/a/b", Interval: 20 * time.Second, Timeout: 4 * time.Second,
			HealthyThresholdCount: 3, UnhealthyThresholdCount: 4, HealthyGRPCCodes: "0-5",
		},
	})
	green := elbv2.NewApplicationTargetGroup(stack, "Green", elbv2.ApplicationTargetGroupProps{
		VPC: vpc, Port: 80, SlowStart: new(time.Duration(0)), Targets: elbv2Targets{elasticloadbalancingv2targets.InstanceIDTarget{InstanceID: "i-0123456789abcdef0", Port: 8080}},
	})
	green.EnableCookieStickiness(5*time.Minute, "")
	green.ConfigureHealthCheck(elbv2.HealthCheck{HealthyHTTPCodes: "200-299"})
	secure := lb.AddListener("Secure", elbv2.ApplicationListenerProps{
		Port: 443, Certificates: elbv2Certificates(stack, 1, 2, 3),
		DefaultAction: elbv2.ListenerActionFixedResponse(404, elbv2.FixedResponseOptions{ContentType: "text/plain", MessageBody: "none"}),
		MutualAuthentication: &elbv2.MutualAuthentication{
			MutualAuthenticationMode: elbv2.MutualAuthenticationModeVerify, TrustStore: store, IgnoreClientCertificateExpiry: new(false), AdvertiseTrustStoreCANames: new(true),
		},
	})
	secure.SetAttribute("routing.http.response.server.enabled", "false")
	secure.AddCertificates("More", elbv2Certificates(stack, 4))
	elbv2.NewApplicationListenerCertificate(stack, "Extra", elbv2.ApplicationListenerCertificateProps{Listener: secure, Certificates: elbv2Certificates(stack, 5)})
	secure.AddTargetGroups("Both", elbv2.AddApplicationTargetGroupsProps{
		Priority: 1, Conditions: elbv2Conditions{elbv2.ListenerConditionHostHeaders("a.example.com"), elbv2.ListenerConditionPathPatterns("/a", "/b")}, TargetGroups: elbv2Groups{blue, green},
	})
	secure.AddAction("Split", elbv2.AddApplicationActionProps{
		Priority: 2, RemoveSuffix: true, Conditions: elbv2Conditions{elbv2.ListenerConditionHTTPHeader("X-A", "1"), elbv2.ListenerConditionHTTPRequestMethods("GET")},
		Action: elbv2.ListenerActionWeightedForward([]elbv2.WeightedTargetGroup{{TargetGroup: blue, Weight: new(0)}, {TargetGroup: green}}, elbv2.ForwardOptions{StickinessDuration: time.Hour}),
	})
	secure.AddAction("Moved", elbv2.AddApplicationActionProps{
		Priority: 3, Action: elbv2.ListenerActionRedirect(elbv2.RedirectOptions{Host: "b.example.com", Path: "/#{path}", Query: "q=1"}),
		Conditions: elbv2Conditions{
			elbv2.ListenerConditionSourceIPs("10.0.0.0/8"),
			elbv2.ListenerConditionQueryStrings(elbv2.QueryStringCondition{Key: "k", Value: "v"}, elbv2.QueryStringCondition{Value: "w"}),
		},
	})
	oidc := elbv2.ListenerActionAuthenticateOIDC(elbv2.AuthenticateOIDCOptions{
		Issuer: "https://id.example.com", AuthorizationEndpoint: "https://id.example.com/a", TokenEndpoint: "https://id.example.com/t", UserInfoEndpoint: "https://id.example.com/u",
		ClientID: "web", ClientSecret: cdk.SecretFromSecretsManager("oidc", cdk.SecretsManagerOptions{}), AuthenticationRequestExtraParams: map[string]string{"prompt": "login"},
		AllowHTTPSOutbound: new(true), OnUnauthenticatedRequest: elbv2.UnauthenticatedActionDeny, Scope: "email", SessionCookieName: "id", SessionTimeout: 24 * time.Hour,
		Next: elbv2.ListenerActionForward(green),
	})
	rule := elbv2.NewApplicationListenerRule(stack, "SignIn", elbv2.ApplicationListenerRuleProps{
		Listener: secure, Priority: 4, Action: oidc, Conditions: elbv2Conditions{elbv2.ListenerConditionHostHeadersRegex("^a")},
	})
	rule.AddCondition(elbv2.ListenerConditionPathPatternsRegex("^/b"))
	elbv2.NewApplicationListenerRule(stack, "Plain", elbv2.ApplicationListenerRuleProps{
		Listener: secure, Priority: 5, TargetGroups: elbv2Groups{green}, Conditions: elbv2Conditions{elbv2.ListenerConditionHTTPHeaderRegex("X-B", "^c")},
	})
	secure.AddAction("Token", elbv2.AddApplicationActionProps{Priority: 6, Conditions: elbv2Path("/api"), Action: elbv2.ListenerActionAuthenticateJWT(elbv2.AuthenticateJWTOptions{
		Issuer: "https://id.example.com", JWKSEndpoint: "https://id.example.com/k",
		Next: elbv2.ListenerActionForwardWith(elbv2Groups{green}, elbv2.ForwardOptions{StickinessDuration: 2 * time.Hour}),
	})})
	pool, client, domain := cognito.UserPoolFromID(stack, "Pool", "us-east-1_abc"), cognito.UserPoolClientFromID(stack, "Client", "client"), cognito.UserPoolDomainFromName(stack, "Domain", "shop")
	secure.AddAction("Pool", elbv2.AddApplicationActionProps{
		Priority: 7, Conditions: elbv2Path("/me"),
		Action: elasticloadbalancingv2actions.NewAuthenticateCognitoAction(elasticloadbalancingv2actions.AuthenticateCognitoActionProps{
			UserPool: pool, UserPoolClient: client, UserPoolDomain: domain, Next: elbv2.ListenerActionForward(green), AllowHTTPSOutbound: new(false),
			AuthenticationRequestExtraParams: map[string]string{"prompt": "login"}, OnUnauthenticatedRequest: elbv2.UnauthenticatedActionAllow,
			Scope: "email", SessionCookieName: "pool", SessionTimeout: time.Hour,
		}),
	})
	secure.AddTargets("Slow", elbv2.AddApplicationTargetsProps{
		Priority: 8, Conditions: elbv2Path("/slow"), Targets: elbv2Targets{elasticloadbalancingv2targets.IPTarget{IPAddress: "10.0.0.2"}}, Protocol: elbv2.ApplicationProtocolHTTP, Port: 3000,
		ProtocolVersion: elbv2.ApplicationProtocolVersionHTTP2, TargetGroupName: "slow", HealthCheck: elbv2.HealthCheck{Path: "/up"},
		DeregistrationDelay: new(30 * time.Second), SlowStart: new(time.Minute), StickinessCookieDuration: 24 * time.Hour, StickinessCookieName: "c",
		LoadBalancingAlgorithmType: elbv2.TargetGroupLoadBalancingAlgorithmTypeRoundRobin, EnableAnomalyMitigation: new(false),
	})
	lb.AddListener("Oidc", elbv2.ApplicationListenerProps{Port: 8443, Certificates: elbv2Certificates(stack, 1), SSLPolicy: elbv2.SSLPolicyRecommendedTLS, Open: new(false), DefaultAction: oidc})

	inner := elbv2.NewApplicationLoadBalancer(stack, "Inner", elbv2.ApplicationLoadBalancerProps{
		VPC: vpc, VPCSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}, HTTP2Enabled: new(true), DropInvalidHeaderFields: new(false),
		SecurityGroup: ec2.NewSecurityGroup(stack, "Own", ec2.SecurityGroupProps{VPC: vpc, AllowAllOutbound: new(false)}),
	})
	inner.AddSecurityGroup(ec2.NewSecurityGroup(stack, "Second", ec2.SecurityGroupProps{VPC: vpc}))
	inner.AddRedirect(elbv2.ApplicationLoadBalancerRedirectConfig{
		SourceProtocol: elbv2.ApplicationProtocolHTTP, SourcePort: 81, TargetProtocol: elbv2.ApplicationProtocolHTTP, TargetPort: 80, Open: new(false),
	})
	fn := elbv2Targets{elasticloadbalancingv2targets.LambdaTarget{Function: lambda.NewFunction(stack, "Fn", stubFunction())}}
	inner.AddListener("Fn", elbv2.ApplicationListenerProps{Protocol: elbv2.ApplicationProtocolHTTP}).
		AddTargets("Fn", elbv2.AddApplicationTargetsProps{Targets: fn, HealthCheck: elbv2.HealthCheck{Enabled: new(true)}})
	multi := elbv2.NewApplicationTargetGroup(stack, "Multi", elbv2.ApplicationTargetGroupProps{TargetType: elbv2.TargetTypeLambda, Targets: fn, MultiValueHeadersEnabled: true})
	elbv2.NewApplicationTargetGroup(stack, "NoFunction", elbv2.ApplicationTargetGroupProps{TargetType: elbv2.TargetTypeLambda})
	elbv2.NewApplicationListener(stack, "Apart", elbv2.ApplicationListenerProps{
		LoadBalancer: inner, Port: 8080, Protocol: elbv2.ApplicationProtocolHTTP, Open: new(true), DefaultTargetGroups: elbv2Groups{multi},
	})
	elbv2.NewApplicationListener(stack, "Members", elbv2.ApplicationListenerProps{
		LoadBalancer: inner, Port: 443, Certificates: elbv2Certificates(stack, 1), SSLPolicy: elbv2.SSLPolicyTLS13Res,
		MutualAuthentication: &elbv2.MutualAuthentication{MutualAuthenticationMode: elbv2.MutualAuthenticationModePassThrough},
		DefaultAction: elasticloadbalancingv2actions.NewAuthenticateCognitoAction(elasticloadbalancingv2actions.AuthenticateCognitoActionProps{
			UserPool: pool, UserPoolClient: client, UserPoolDomain: domain, SessionTimeout: time.Hour, Next: elbv2.ListenerActionFixedResponse(200, elbv2.FixedResponseOptions{}),
		}),
	})

	elbv2Alarm(stack, "Errors", lb.MetricHTTPCodeELB(elbv2.HTTPCodeELB5XXCount, cloudwatch.MetricOptions{}))
	elbv2Alarm(stack, "Sick", blue.MetricUnhealthyHostCount(cloudwatch.MetricOptions{}))
	facts := []string{lb.DNSName(), lb.Name(), lb.CanonicalHostedZoneID(), blue.Name(), rule.ARN(), store.ARN(), store.Status()}
	cdk.NewOutput(stack, "Facts", cdk.OutputProps{Value: strings.Join(facts, " ")})
}
