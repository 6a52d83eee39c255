package elasticloadbalancingv2_test

import (
	"testing"
	"time"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/ec2"
	elbv2 "github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2"
	"github.com/cairn-cdk/cairn/aws/elasticloadbalancingv2targets"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

const arnPrefix = "arn:aws:elasticloadbalancing:us-east-1:111122223333:"

type fixture struct {
	*cdk.Stack
	vpc *ec2.VPC
}

func (f fixture) application(props elbv2.ApplicationLoadBalancerProps) *elbv2.ApplicationLoadBalancer {
	props.VPC = f.vpc
	return elbv2.NewApplicationLoadBalancer(f, "Web", props)
}

func (f fixture) network(props elbv2.NetworkLoadBalancerProps) {
	props.VPC = f.vpc
	elbv2.NewNetworkLoadBalancer(f, "Flows", props)
}

func (f fixture) listener(props elbv2.ApplicationListenerProps) *elbv2.ApplicationListener {
	return f.application(elbv2.ApplicationLoadBalancerProps{}).AddListener("L", props)
}

func (f fixture) answer(action *elbv2.ListenerAction) *elbv2.ApplicationListener {
	return f.listener(elbv2.ApplicationListenerProps{Port: 80, DefaultAction: action})
}

func (f fixture) group(props elbv2.ApplicationTargetGroupProps) *elbv2.ApplicationTargetGroup {
	props.VPC, props.Port = f.vpc, 80
	return elbv2.NewApplicationTargetGroup(f, "G", props)
}

func newFixture() (*cdk.App, fixture) {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "S", cdk.StackProps{})
	return app, fixture{stack, ec2.NewVPC(stack, "Vpc", ec2.VPCProps{})}
}

func TestRefusals(t *testing.T) {
	type (
		web      = elbv2.ApplicationLoadBalancerProps
		flows    = elbv2.NetworkLoadBalancerProps
		listener = elbv2.ApplicationListenerProps
		group    = elbv2.ApplicationTargetGroupProps
	)
	ok := elbv2.ListenerActionFixedResponse(200, elbv2.FixedResponseOptions{})
	ip := elasticloadbalancingv2targets.IPTarget{IPAddress: "10.0.0.5"}
	for want, build := range map[string]func(f fixture){
		"VPC is required": func(f fixture) {
			elbv2.NewApplicationLoadBalancer(f, "A", web{}).AddListener("L", listener{}).AddTargets("T", elbv2.AddApplicationTargetsProps{})
			elbv2.NewNetworkLoadBalancer(f, "N", flows{}).AddListener("L", elbv2.NetworkListenerProps{}).AddTargets("T", elbv2.AddNetworkTargetsProps{})
		},
		"LoadBalancer is required": func(f fixture) {
			elbv2.NewApplicationListener(f, "A", listener{}).AddTargetGroups("T", elbv2.AddApplicationTargetGroupsProps{TargetGroups: []*elbv2.ApplicationTargetGroup{nil}})
			elbv2.NewNetworkListener(f, "N", elbv2.NetworkListenerProps{}).AddTargetGroups("T", nil)
		},
		"Listener is required": func(f fixture) {
			elbv2.NewApplicationListenerRule(f, "R", elbv2.ApplicationListenerRuleProps{}).ConfigureAction(ok)
			elbv2.NewApplicationListenerCertificate(f, "C", elbv2.ApplicationListenerCertificateProps{})
		},
		"LoadBalancerARN is required": func(f fixture) {
			elbv2.ApplicationLoadBalancerFromAttributes(f, "A", elbv2.ApplicationLoadBalancerAttributes{}).Name()
			elbv2.ApplicationListenerFromAttributes(f, "L", elbv2.ApplicationListenerAttributes{}).AddCertificates("C", []elbv2.ListenerCertificate{nil})
			elbv2.ApplicationTargetGroupFromAttributes(f, "G", elbv2.TargetGroupAttributes{}).AddTarget(nil)
		},
		"Bucket is required": func(f fixture) {
			elbv2.NewTrustStore(f, "T", elbv2.TrustStoreProps{})
			elbv2.NewTrustStoreRevocation(f, "R", elbv2.TrustStoreRevocationProps{RevocationContents: []elbv2.RevocationContent{{}}})
		},
		"at most 32 letters":                  func(f fixture) { f.application(web{LoadBalancerName: "a_b"}) },
		"which AWS reserves":                  func(f fixture) { f.application(web{LoadBalancerName: "internal-a"}) },
		"CrossZoneEnabled cannot be false":    func(f fixture) { f.application(web{CrossZoneEnabled: new(false)}) },
		"DenyAllIGWTraffic applies only":      func(f fixture) { f.network(flows{DenyAllIGWTraffic: new(true)}) },
		"MinimumCapacityUnit is 100":          func(f fixture) { f.network(flows{MinimumCapacityUnit: new(100)}) },
		"SubnetMappings.Subnet is required":   func(f fixture) { f.network(flows{SubnetMappings: []elbv2.SubnetMapping{{}}}) },
		"needs to know the region":            func(f fixture) { f.application(web{}).LogAccessLogs(s3.NewBucket(f, "B", s3.BucketProps{}), "") },
		"has no default action":               func(f fixture) { f.listener(listener{Port: 80}) },
		"HTTPS listener has no certificate":   func(f fixture) { f.listener(listener{Port: 443, DefaultAction: ok}) },
		"port 3000 has no usual protocol":     func(f fixture) { f.listener(listener{Port: 3000, DefaultAction: ok}) },
		"only one of Priority and Conditions": func(f fixture) { f.answer(ok).AddAction("A", elbv2.AddApplicationActionProps{Priority: 1, Action: ok}) },
		"the rule has no condition": func(f fixture) {
			elbv2.NewApplicationListenerRule(f, "R", elbv2.ApplicationListenerRuleProps{Listener: f.answer(ok), Priority: 1, Action: ok})
		},
		"would loop":               func(f fixture) { f.answer(elbv2.ListenerActionRedirect(elbv2.RedirectOptions{Permanent: true})) },
		"the action is empty":      func(f fixture) { f.answer(&elbv2.ListenerAction{}) },
		"ClientSecret is required": func(f fixture) { f.answer(elbv2.ListenerActionAuthenticateOIDC(elbv2.AuthenticateOIDCOptions{})) },
		"cannot check tokens":      func(f fixture) { f.answer(elbv2.ListenerActionAuthenticateJWT(elbv2.AuthenticateJWTOptions{})) },
		"too long for the Interval": func(f fixture) {
			f.group(group{HealthCheck: elbv2.HealthCheck{Interval: 5 * time.Second, Timeout: 5 * time.Second}})
		},
		"needs the weighted random algorithm":    func(f fixture) { f.group(group{EnableAnomalyMitigation: new(true)}) },
		`cannot join a group of type "instance"`: func(f fixture) { f.group(group{TargetType: elbv2.TargetTypeInstance}).AddTarget(ip) },
		"has no Port or Protocol":                func(f fixture) { f.group(group{TargetType: elbv2.TargetTypeLambda}) },
		"load balancer is not known":             func(f fixture) { f.group(group{}).MetricRequestCount(cloudwatch.MetricOptions{}) },
		"only targets that register themselves": func(f fixture) {
			elbv2.NetworkTargetGroupFromAttributes(f, "G", elbv2.TargetGroupAttributes{TargetGroupARN: arnPrefix + "targetgroup/a/1"}).AddTarget(ip)
		},
		"imported without LoadBalancerDNSName": func(f fixture) {
			elbv2.NetworkLoadBalancerFromAttributes(f, "N", elbv2.NetworkLoadBalancerAttributes{LoadBalancerARN: arnPrefix + "loadbalancer/net/a/1"}).DNSName()
		},
		"the target group has no VPC": func(f fixture) {
			elbv2.NetworkLoadBalancerFromAttributes(f, "N", elbv2.NetworkLoadBalancerAttributes{LoadBalancerARN: arnPrefix + "loadbalancer/net/a/1"}).
				AddListener("L", elbv2.NetworkListenerProps{Port: 80}).AddTargets("T", elbv2.AddNetworkTargetsProps{Port: 80})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app, f := newFixture()
			build(f)
			cdktest.ExpectError(t, app, want)
		})
	}
}
