package route53targets_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/apigateway"
	"github.com/cairn-cdk/cairn/aws/ec2"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/aws/route53targets"
	"github.com/cairn-cdk/cairn/aws/s3"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Site", cdk.StackProps{Env: cdk.Environment{Region: "eu-west-1"}})
	zone := route53.NewPublicHostedZone(stack, "Zone", route53.PublicHostedZoneProps{ZoneName: "example.com"})
	pages := s3.BucketFromName(stack, "Pages", "www.example.com")
	record := route53.NewARecord(stack, "Www", route53.ARecordProps{
		Zone: zone, RecordName: "www",
		Target: route53.RecordTargetFromAlias(route53targets.NewBucketWebsiteTarget(pages, route53targets.AliasRecordTargetProps{})),
	})
	fmt.Println(record.L1().Props.AliasTarget.DNSName)
	// Output: s3-website-eu-west-1.amazonaws.com
}

func TestRefusals(t *testing.T) {
	var none route53targets.AliasRecordTargetProps
	type target = route53.AliasRecordTarget
	for want, build := range map[string]func(s *cdk.Stack) target{
		"the distribution is required":  func(*cdk.Stack) target { return route53targets.NewCloudFrontTarget(nil) },
		"the load balancer is required": func(*cdk.Stack) target { return route53targets.NewLoadBalancerTarget(nil, none) },
		"the other record is required":  func(*cdk.Stack) target { return route53targets.NewRoute53RecordTarget((*route53.ARecord)(nil)) },
		"has no custom domain": func(s *cdk.Stack) target {
			return route53targets.NewAPIGateway(apigateway.NewRestAPI(s, "A", apigateway.RestAPIProps{}))
		},
		"depends on the region": func(s *cdk.Stack) target {
			return route53targets.NewBucketWebsiteTarget(s3.BucketFromName(s, "B", "example.com"), none)
		},
		"is known in xx-west-1": func(*cdk.Stack) target {
			return route53targets.NewElasticBeanstalkEnvironmentEndpointTarget("a.xx-west-1.elasticbeanstalk.com", route53targets.ElasticBeanstalkTargetProps{})
		},
		"imported": func(s *cdk.Stack) target {
			return route53targets.NewInterfaceVPCEndpointTarget(ec2.InterfaceVPCEndpointFromAttributes(s, "E", ec2.InterfaceVPCEndpointAttributes{VPCEndpointID: "vpce-1", Port: 443}))
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			s := cdk.NewStack(app, "S", cdk.StackProps{})
			zone := route53.NewHostedZone(s, "Z", route53.HostedZoneProps{ZoneName: "example.com"})
			route53.NewARecord(s, "R", route53.ARecordProps{Zone: zone, Target: route53.RecordTargetFromAlias(build(s))})
			cdktest.ExpectError(t, app, want)
		})
	}
}
