package main

import (
	"fmt"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
)

func init() {
	register("platform-elbv2-application", elbv2Application)
	register("platform-elbv2-network", elbv2Network)
	register("legacy-elbv2", elbv2Legacy)
}

type (
	elbv2Conditions  = []elbv2.ListenerCondition
	elbv2Groups      = []*elbv2.ApplicationTargetGroup
	elbv2Targets     = []elbv2.ApplicationLoadBalancerTarget
	elbv2FlowTargets = []elbv2.NetworkLoadBalancerTarget
)

func elbv2Stack(app *cdk.App, id string) (*cdk.Stack, *ec2.VPC) {
	stack := cdk.NewStack(app, id, cdk.StackProps{Env: cdk.Environment{Region: "us-east-1"}})
	return stack, ec2.VPCFromAttributes(stack, "Vpc", ec2.VPCAttributes{
		VPCID: "vpc-0123456789abcdef0", AvailabilityZones: []string{"us-east-1a", "us-east-1b"},
		PublicSubnetIDs: []string{"subnet-0000000a", "subnet-0000000b"}, PrivateSubnetIDs: []string{"subnet-0000000c", "subnet-0000000d"},
	})
}

func elbv2Certificates(stack *cdk.Stack, numbers ...int) (certificates []elbv2.ListenerCertificate) {
	for _, n := range numbers {
		certificates = append(certificates, elbv2.ListenerCertificateFromARN(fmt.Sprintf("arn:aws:acm:%s:111122223333:certificate/%d", stack.Region(), n)))
	}
	return certificates
}

func elbv2Alarm(stack *cdk.Stack, id string, metric *cloudwatch.Metric) {
	metric.CreateAlarm(stack, id, cloudwatch.CreateAlarmOptions{Threshold: 1, EvaluationPeriods: 1})
}

func elbv2Path(path string) elbv2Conditions {
	return elbv2Conditions{elbv2.ListenerConditionPathPatterns(path)}
}

// elbv2Service is a target that registers itself.
type elbv2Service struct{ group *ec2.SecurityGroup }

func (s elbv2Service) AttachToApplicationTargetGroup(group *elbv2.ApplicationTargetGroup) elbv2.LoadBalancerTargetProps {
	group.RegisterConnectable(s.group, ec2.Port{})
	return elbv2.LoadBalancerTargetProps{TargetType: elbv2.TargetTypeIP}
}

func elbv2Legacy(app *cdk.App, _ string) {
	const prefix = "arn:aws:elasticloadbalancing:ap-south-2:111122223333:"
	env := cdk.Environment{Region: "ap-south-2"}
	edge := cdk.NewStack(app, "Edge", cdk.StackProps{Env: env})
	vpc := ec2.NewVPC(edge, "Vpc", ec2.VPCProps{SubnetConfiguration: []ec2.SubnetConfiguration{{Name: "Open", SubnetType: ec2.SubnetTypePublic}}})
	lb := elbv2.NewApplicationLoadBalancer(edge, "Web", elbv2.ApplicationLoadBalancerProps{VPC: vpc, InternetFacing: true, IPAddressType: elbv2.IPAddressTypeDualStackWithoutPublicIPv4})
	lb.LogAccessLogs(s3.NewBucket(edge, "Logs", s3.BucketProps{}), "")
	listener := lb.AddListener("Secure", elbv2.ApplicationListenerProps{
		Port: 443, Certificates: elbv2Certificates(edge, 1), DefaultAction: elbv2.ListenerActionFixedResponse(404, elbv2.FixedResponseOptions{}),
	})
	elbv2.NewNetworkLoadBalancer(edge, "Flows", elbv2.NetworkLoadBalancerProps{VPC: vpc}).LogAccessLogs(s3.NewBucket(edge, "FlowLogs", s3.BucketProps{Encryption: s3.BucketEncryptionKMS}), "")
	elbv2.NewNetworkLoadBalancer(edge, "Mapped", elbv2.NetworkLoadBalancerProps{VPC: vpc, InternetFacing: true, SubnetMappings: []elbv2.SubnetMapping{{Subnet: vpc.PublicSubnets()[0]}}})

	stack := cdk.NewStack(app, "Shop", cdk.StackProps{Env: env})
	tasks := ec2.NewSecurityGroup(stack, "Tasks", ec2.SecurityGroupProps{VPC: vpc})
	service, conditions := elbv2Targets{elbv2Service{tasks}}, elbv2Path("/shop")
	group := elbv2.NewApplicationTargetGroup(stack, "Group", elbv2.ApplicationTargetGroupProps{VPC: vpc, Port: 8080, Targets: service})
	elbv2.NewApplicationListenerRule(stack, "Rule", elbv2.ApplicationListenerRuleProps{Listener: listener, Priority: 1, Conditions: conditions, TargetGroups: elbv2Groups{group}})
	s3.NewBucket(stack, "Waits", s3.BucketProps{}).Node().AddGroupDependency(group.LoadBalancerAttached())

	known := elbv2.ApplicationLoadBalancerFromAttributes(stack, "Known", elbv2.ApplicationLoadBalancerAttributes{
		LoadBalancerARN: prefix + "loadbalancer/app/known/50dc6c495c0c9188", SecurityGroupID: "sg-0000000a", SecurityGroupAllowsAllOutbound: new(false), VPC: vpc,
		LoadBalancerDNSName: "known.example.com", LoadBalancerCanonicalHostedZoneID: "Z1",
	})
	known.AddListener("Http", elbv2.ApplicationListenerProps{Port: 80}).AddTargets("Tasks", elbv2.AddApplicationTargetsProps{Port: 80, Targets: service})
	shared := elbv2.ApplicationListenerFromAttributes(stack, "Shared", elbv2.ApplicationListenerAttributes{
		ListenerARN: prefix + "listener/app/shared/50dc6c495c0c9188/f2f7dc8efc522ab2", DefaultPort: 443,
		SecurityGroup: ec2.SecurityGroupFromIDWith(stack, "SharedGroup", "sg-0000000b", ec2.SecurityGroupImportOptions{AllowAllOutbound: new(false)}),
	})
	other := elbv2.NewApplicationTargetGroup(stack, "Other", elbv2.ApplicationTargetGroupProps{VPC: vpc, Port: 8000, Targets: service})
	shared.AddTargetGroups("Other", elbv2.AddApplicationTargetGroupsProps{Priority: 2, Conditions: conditions, TargetGroups: elbv2Groups{other}})
	old := elbv2.ApplicationTargetGroupFromAttributes(stack, "Old", elbv2.TargetGroupAttributes{TargetGroupARN: prefix + "targetgroup/old/73e2d6bc24d8a067", LoadBalancerARNs: known.ARN()})
	shared.AddAction("Old", elbv2.AddApplicationActionProps{Priority: 3, Conditions: conditions, Action: elbv2.ListenerActionForward(old)})
	shared.AddAction("Gone", elbv2.AddApplicationActionProps{
		Priority: 4, Conditions: conditions, RemoveSuffix: true, Action: elbv2.ListenerActionFixedResponse(410, elbv2.FixedResponseOptions{}),
	})
	shared.AddCertificates("More", elbv2Certificates(stack, 2))
	shared.Connections().AllowDefaultPortFrom(tasks, "")

	flows := elbv2.NetworkLoadBalancerFromAttributes(stack, "KnownFlows", elbv2.NetworkLoadBalancerAttributes{
		LoadBalancerARN: prefix + "loadbalancer/net/flows/50dc6c495c0c9188", LoadBalancerSecurityGroups: []string{"sg-0000000c"}, VPC: vpc,
		LoadBalancerDNSName: "flows.example.com", LoadBalancerCanonicalHostedZoneID: "Z2",
	})
	flows.Connections().AllowFrom(tasks, ec2.PortTCP(443), "")
	oldFlows := elbv2.NetworkTargetGroupFromAttributes(stack, "OldFlows", elbv2.TargetGroupAttributes{TargetGroupARN: prefix + "targetgroup/flows/73e2d6bc24d8a067", LoadBalancerARNs: flows.ARN()})
	flows.AddListener("Tls", elbv2.NetworkListenerProps{Port: 443, Certificates: elbv2Certificates(stack, 1)}).AddTargetGroups("Old", oldFlows)
	var usual cloudwatch.MetricOptions
	for i, metric := range []*cloudwatch.Metric{
		known.MetricRequestCount(usual), other.MetricRequestCount(usual), old.MetricHealthyHostCount(usual),
		flows.MetricNewFlowCount(usual), oldFlows.MetricHealthyHostCount(usual),
	} {
		elbv2Alarm(stack, fmt.Sprint("Alarm", i), metric)
	}
	cdk.NewOutput(stack, "Facts", cdk.OutputProps{Value: known.DNSName() + " " + flows.CanonicalHostedZoneID() + " " + old.Name()})
}
