package servicediscovery_test

import (
	"fmt"
	"testing"

	"github.com/cairn-cdk/cairn/aws/servicediscovery"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
)

func Example() {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "Shop", cdk.StackProps{})
	namespace := servicediscovery.NewPublicDNSNamespace(stack, "Names", servicediscovery.PublicDNSNamespaceProps{Name: "example.com"})
	fmt.Println(namespace.CreateService("Api", servicediscovery.ServiceProps{Name: "api"}).DNSRecordType())
	// Output: A
}

func TestRefusals(t *testing.T) {
	for want, props := range map[string]servicediscovery.ServiceProps{
		"only through the API": {DiscoveryType: servicediscovery.DiscoveryTypeAPI, DNSRecordType: servicediscovery.DNSRecordTypeSRV},
		"SRV or CNAME":         {LoadBalancer: true, DNSRecordType: servicediscovery.DNSRecordTypeSRV},
		"CustomHealthCheck":    {HealthCheck: &servicediscovery.HealthCheckConfig{}, CustomHealthCheck: &servicediscovery.HealthCheckCustomConfig{}},
	} {
		t.Run(want, func(t *testing.T) {
			stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
			servicediscovery.NewPublicDNSNamespace(stack, "N", servicediscovery.PublicDNSNamespaceProps{Name: "example.com"}).CreateService("A", props)
			cdktest.ExpectError(t, stack, want)
		})
	}
}

func TestZeroPropsAreReported(t *testing.T) {
	stack := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
	servicediscovery.NewPrivateDNSNamespace(stack, "N", servicediscovery.PrivateDNSNamespaceProps{})
	servicediscovery.NewService(stack, "A", servicediscovery.ServiceProps{})
	cdktest.ExpectError(t, stack, "VPC is required")
	cdktest.ExpectError(t, stack, "Namespace is required")
}
