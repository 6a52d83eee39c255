package main

import (
	"time"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2"
	"github.com/cairn-cdk/cairn/aws/apigatewayv2integrations"
	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2targets"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func elbv2Network(app *cdk.App, _ string) {
	stack, vpc := elbv2Stack(app, "Flows")
	groups := []*ec2.SecurityGroup{ec2.NewSecurityGroup(stack, "Own", ec2.SecurityGroupProps{VPC: vpc})}
	ip := func(address string) elbv2FlowTargets {
		return elbv2FlowTargets{elasticloadbalancingv2targets.IPTarget{IPAddress: address}}
	}
	lb := elbv2.NewNetworkLoadBalancer(stack, "Full", elbv2.NetworkLoadBalancerProps{
		VPC: vpc, InternetFacing: true, LoadBalancerName: "flows", DeletionProtection: true, CrossZoneEnabled: new(false), DenyAllIGWTraffic: new(true), MinimumCapacityUnit: new(5500),
		IPAddressType: elbv2.IPAddressTypeDualStack, EnablePrefixForIPv6SourceNAT: new(true), EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic: new(false), SecurityGroups: groups,
		ClientRoutingPolicy: elbv2.ClientRoutingPolicyAvailabilityZoneAffinity, ZonalShift: new(false),
		SubnetMappings: []elbv2.SubnetMapping{
			{Subnet: vpc.PublicSubnets()[0], AllocationID: "eipalloc-0123456789abcdef0", IPv6Address: "2001:db8::1", SourceNATIPv6Prefix: elbv2.SourceNATIPv6PrefixAutoAssigned()},
			{Subnet: vpc.PublicSubnets()[1], SourceNATIPv6Prefix: elbv2.SourceNATIPv6PrefixFromIPv6Prefix("2001:db8:1::/80")},
		},
	})
	lb.LogAccessLogs(s3.NewBucket(stack, "Logs", s3.BucketProps{}), "flows")
	blue := elbv2.NewNetworkTargetGroup(stack, "Blue", elbv2.NetworkTargetGroupProps{
		VPC: vpc, Port: 80, Protocol: elbv2.ProtocolTCP, TargetGroupName: "flows-blue", TargetType: elbv2.TargetTypeIP, IPAddressType: elbv2.TargetGroupIPAddressTypeIPv4,
		Targets: ip("10.0.0.1"), ConnectionTermination: new(true), PreserveClientIP: new(false), ProxyProtocolV2: new(false), CrossZoneEnabled: new(true),
		DeregistrationDelay: new(10 * time.Second), HealthCheck: elbv2.HealthCheck{Protocol: elbv2.ProtocolTCP},
		TargetGroupHealth: elbv2.TargetGroupHealth{DNSMinimumHealthyTargetCount: new(0), DNSMinimumHealthyTargetPercentage: new(0), RoutingMinimumHealthyTargetPercentage: new(0)},
	})
	green := elbv2.NewNetworkTargetGroup(stack, "Green", elbv2.NetworkTargetGroupProps{
		VPC: vpc, Port: 80, Targets: elbv2FlowTargets{elasticloadbalancingv2targets.InstanceIDTarget{InstanceID: "i-0123456789abcdef0"}},
	})
	lb.AddListener("Tls", elbv2.NetworkListenerProps{Port: 443, Certificates: elbv2Certificates(stack, 1, 2), ALPNPolicy: elbv2.ALPNPolicyHTTP2Preferred}).
		AddTargets("Tls", elbv2.AddNetworkTargetsProps{
			Port: 8443, Targets: ip("10.0.0.2"), TargetGroupName: "tls", HealthCheck: elbv2.HealthCheck{Interval: 10 * time.Second},
			DeregistrationDelay: new(5 * time.Second), PreserveClientIP: new(true), ProxyProtocolV2: new(true),
		})
	lb.AddListener("Udp", elbv2.NetworkListenerProps{Port: 53, Protocol: elbv2.ProtocolUDP}).
		AddTargets("Udp", elbv2.AddNetworkTargetsProps{Port: 53, Protocol: elbv2.ProtocolTCPUDP, Targets: ip("10.0.0.3")})
	lb.AddListener("Tcp", elbv2.NetworkListenerProps{Port: 80, TCPIdleTimeout: 2 * time.Minute, DefaultTargetGroups: []*elbv2.NetworkTargetGroup{blue}})
	lb.AddListener("Split", elbv2.NetworkListenerProps{Port: 81}).AddAction("Split", elbv2.AddNetworkActionProps{Action: elbv2.NetworkListenerActionWeightedForward(
		[]elbv2.NetworkWeightedTargetGroup{{TargetGroup: blue, Weight: new(3)}, {TargetGroup: green}}, elbv2.NetworkForwardOptions{StickinessDuration: time.Hour},
	)})
	elbv2.NewNetworkListener(stack, "Apart", elbv2.NetworkListenerProps{
		LoadBalancer: lb, Port: 444, Protocol: elbv2.ProtocolTLS, Certificates: elbv2Certificates(stack, 1), SSLPolicy: elbv2.SSLPolicyTLS13_13, ALPNPolicy: elbv2.ALPNPolicyNone,
		TCPIdleTimeout: 3 * time.Minute, DefaultAction: elbv2.NetworkListenerActionForward(blue, green),
	})
	elbv2.NewNetworkListener(stack, "Plain", elbv2.NetworkListenerProps{LoadBalancer: lb, Port: 82, DefaultTargetGroups: []*elbv2.NetworkTargetGroup{green}})
	elbv2.NewNetworkLoadBalancer(stack, "Bare", elbv2.NetworkLoadBalancerProps{
		VPC: vpc, DisableSecurityGroups: true, SubnetMappings: []elbv2.SubnetMapping{{Subnet: vpc.PrivateSubnets()[0], PrivateIPv4Address: "10.0.0.9"}},
	})

	elbv2.NewNetworkLoadBalancer(stack, "NoGroups", elbv2.NetworkLoadBalancerProps{VPC: vpc, SecurityGroups: []*ec2.SecurityGroup{}})

	web := elbv2.NewApplicationLoadBalancer(stack, "Web", elbv2.ApplicationLoadBalancerProps{VPC: vpc}).
		AddListener("Http", elbv2.ApplicationListenerProps{Port: 80, DefaultAction: elbv2.ListenerActionFixedResponse(200, elbv2.FixedResponseOptions{})})
	inner := elbv2.NewNetworkLoadBalancer(stack, "Inner", elbv2.NetworkLoadBalancerProps{VPC: vpc, VPCSubnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePrivateWithEgress}})
	inner.Connections().AllowFromAnyIPv4(ec2.PortTCP(80), "")
	front := inner.AddListener("Front", elbv2.NetworkListenerProps{Port: 80})
	front.AddTargets("Web", elbv2.AddNetworkTargetsProps{Port: 80, Targets: elbv2FlowTargets{elasticloadbalancingv2targets.ALBListenerTarget{Listener: web}}})
	elbv2.NewNetworkTargetGroup(stack, "ByArn", elbv2.NetworkTargetGroupProps{
		VPC: vpc, Port: 80, Targets: elbv2FlowTargets{elasticloadbalancingv2targets.ALBARNTarget{ALBARN: web.LoadBalancer().ARN(), Port: 80}},
	})
	elbv2Alarm(stack, "Busy", lb.MetricActiveFlowCount(cloudwatch.MetricOptions{}))
	elbv2Alarm(stack, "Sick", blue.MetricUnhealthyHostCount(cloudwatch.MetricOptions{}))

	rest := apigateway.NewRestAPI(stack, "Rest", apigateway.RestAPIProps{EndpointConfiguration: &apigateway.EndpointConfiguration{
		Types:        []apigateway.EndpointType{apigateway.EndpointTypePrivate},
		VPCEndpoints: []apigateway.VPCEndpoint{ec2.InterfaceVPCEndpointFromAttributes(stack, "Door", ec2.InterfaceVPCEndpointAttributes{VPCEndpointID: "vpce-0123456789abcdef0", Port: 443})},
	}})
	link := apigateway.NewVPCLink(stack, "Link", apigateway.VPCLinkProps{Targets: []*elbv2.NetworkLoadBalancer{inner}})
	apigateway.NewVPCLink(stack, "Named", apigateway.VPCLinkProps{VPCLinkName: "named", Description: "to the flows"}).AddTargets(lb)
	rest.Root().AddMethod("GET", apigateway.NewIntegration(apigateway.IntegrationProps{
		Type: apigateway.IntegrationTypeHTTPProxy, IntegrationHTTPMethod: "ANY", Options: apigateway.IntegrationOptions{VPCLink: link, ConnectionType: apigateway.ConnectionTypeVPCLink},
	}), apigateway.MethodOptions{})
	rest.Root().AddMethod("PUT", apigateway.NewHTTPIntegration("http://example.com", apigateway.HTTPIntegrationProps{Options: apigateway.IntegrationOptions{
		VPCLink: apigateway.VPCLinkFromID(stack, "Known", "abc123"), Timeout: 5 * time.Second,
	}}), apigateway.MethodOptions{})

	var options apigatewayv2integrations.HTTPALBIntegrationProps
	http := apigatewayv2.NewHTTPAPI(stack, "Http", apigatewayv2.HTTPAPIProps{DefaultIntegration: apigatewayv2integrations.NewHTTPALBIntegration("Web", web, options)})
	http.AddRoutes(apigatewayv2.AddRoutesOptions{Path: "/a", Integration: apigatewayv2integrations.NewHTTPNLBIntegration("Front", front, options)})
	options = apigatewayv2integrations.HTTPALBIntegrationProps{
		Method: apigatewayv2.HTTPMethodGet, SecureServerName: "example.com", Timeout: 5 * time.Second, ParameterMapping: apigatewayv2.ParameterMapping{}.RemoveHeader("x-a"),
		VPCLink: apigatewayv2.NewVPCLink(stack, "OwnLink", apigatewayv2.VPCLinkProps{
			VPC: vpc, VPCLinkName: "own", Subnets: ec2.SubnetSelection{SubnetType: ec2.SubnetTypePublic}, SecurityGroups: groups,
		}),
	}
	http.AddRoutes(apigatewayv2.AddRoutesOptions{Path: "/b", Integration: apigatewayv2integrations.NewHTTPALBIntegration("Web", web, options)})
	options.VPCLink = apigatewayv2.VPCLinkFromAttributes(stack, "KnownLink", apigatewayv2.VPCLinkAttributes{VPC: vpc, VPCLinkID: "def456"})
	http.AddRoutes(apigatewayv2.AddRoutesOptions{Path: "/c", Integration: apigatewayv2integrations.NewHTTPNLBIntegration("Front", front, options)})
}
