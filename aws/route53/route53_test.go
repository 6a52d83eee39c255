package route53_test

import (
	"flag"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/cairn-cdk/cairn/aws/iam"
	"github.com/cairn-cdk/cairn/aws/route53"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cdktest"
	"pgregory.net/rapid"
)

func Example() {
	app := cdk.NewApp(cdk.AppProps{})
	stack := cdk.NewStack(app, "Dns", cdk.StackProps{})
	zone := route53.NewPublicHostedZone(stack, "Zone", route53.PublicHostedZoneProps{ZoneName: "example.com"})
	office := route53.NewARecord(stack, "Office", route53.ARecordProps{
		Zone: zone, RecordName: "office", Target: route53.RecordTargetFromIPAddresses("192.0.2.10"),
	})
	fmt.Println(office.L1().Props.Name)
	// Output: office.example.com.
}

func zone(s *cdk.Stack) *route53.HostedZone {
	return route53.NewPublicHostedZone(s, "Z", route53.PublicHostedZoneProps{ZoneName: "example.com"})
}

func address(props route53.ARecordProps) func(*cdk.Stack) {
	return func(s *cdk.Stack) {
		props.Zone, props.Target = zone(s), route53.RecordTargetFromIPAddresses("192.0.2.1")
		route53.NewARecord(s, "R", props)
	}
}

func alias(props route53.ARecordProps) func(*cdk.Stack) {
	return func(s *cdk.Stack) {
		props.Zone, props.Target = zone(s), route53.RecordTargetFromAlias(route53.AliasRecordTargetConfig{DNSName: "a", HostedZoneID: "Z"})
		route53.NewARecord(s, "R", props)
	}
}

func named(name string) func(*cdk.Stack) {
	return func(s *cdk.Stack) { route53.NewHostedZone(s, "Z", route53.HostedZoneProps{ZoneName: name}) }
}

func check(props route53.HealthCheckProps) func(*cdk.Stack) {
	return func(s *cdk.Stack) { route53.NewHealthCheck(s, "H", props) }
}

func delegable(name string) func(*cdk.Stack) {
	return func(s *cdk.Stack) {
		zone(s).GrantDelegationWith(iam.NewUser(s, "U", iam.UserProps{}), route53.GrantDelegationOptions{DelegatedZoneNames: []string{name}})
	}
}

func TestRefusals(t *testing.T) {
	const http = route53.HealthCheckTypeHTTP
	for want, build := range map[string]func(s *cdk.Stack){
		"ZoneName is required":          named(""),
		"not printable ASCII":           named("bücher.example"),
		"label of over 63":              named(strings.Repeat("a", 64) + ".com"),
		"several routing policies":      address(route53.ARecordProps{Weight: new(1), Region: "eu-west-1"}),
		"needs a routing policy":        address(route53.ARecordProps{SetIdentifier: "a"}),
		"Weight is 256":                 address(route53.ARecordProps{Weight: new(256)}),
		"TTL is 60ns":                   address(route53.ARecordProps{TTL: new(time.Duration(60))}),
		"would never fail over":         address(route53.ARecordProps{Failover: route53.FailoverPrimary}),
		"a UUID":                        address(route53.ARecordProps{CIDRRoutingConfig: route53.CIDRRoutingConfig{CollectionID: "office"}}),
		"its target's health":           alias(route53.ARecordProps{Failover: route53.FailoverSecondary}),
		"MultiValueAnswer":              alias(route53.ARecordProps{MultiValueAnswer: new(true)}),
		`Type is ""`:                    check(route53.HealthCheckProps{}),
		"FQDN or IPAddress is required": check(route53.HealthCheckProps{Type: http}),
		`IPAddress is "a"`:              check(route53.HealthCheckProps{Type: http, IPAddress: "a"}),
		"SearchString does not apply":   check(route53.HealthCheckProps{Type: http, FQDN: "a", SearchString: "ok"}),
		"EnableSNI does not apply":      check(route53.HealthCheckProps{Type: http, FQDN: "a", EnableSNI: new(true)}),
		"ChildHealthChecks holds nil":   check(route53.HealthCheckProps{Type: route53.HealthCheckTypeCalculated, ChildHealthChecks: []*route53.HealthCheck{nil}}),
		"IAM would never match":         delegable("Dev.example.com"),
		"no subdomain of example.com":   delegable("notexample.com"),
		"Zone is required":              func(s *cdk.Stack) { route53.ARecordFromAttributes(s, "R", route53.ARecordAttributes{TargetDNS: "a"}) },
		"Target is required":            func(s *cdk.Stack) { route53.NewAAAARecord(s, "R", route53.AAAARecordProps{Zone: zone(s)}) },
		"Values is required":            func(s *cdk.Stack) { route53.NewTXTRecord(s, "R", route53.TXTRecordProps{Zone: zone(s)}) },
		"VPC is required": func(s *cdk.Stack) {
			route53.NewPrivateHostedZone(s, "Z", route53.PrivateHostedZoneProps{ZoneName: "a"})
		},
		"the delegate is required":   func(s *cdk.Stack) { zone(s).AddDelegation(nil) },
		"name servers are not known": func(s *cdk.Stack) { zone(s).AddDelegation(route53.HostedZoneFromID(s, "I", "Z1")) },
		"the grantee is required":    func(s *cdk.Stack) { zone(s).GrantDelegation(nil) },
		"KMSKey is required":         func(s *cdk.Stack) { zone(s).EnableDNSSEC(route53.ZoneSigningOptions{}) },
		"DomainName is required":     func(s *cdk.Stack) { route53.HostedZoneFromLookup(s, "Z", route53.HostedZoneProviderProps{}) },
		"by its ID alone": func(s *cdk.Stack) {
			route53.NewCAAAmazonRecord(s, "R", route53.CAAAmazonRecordProps{Zone: route53.HostedZoneFromID(s, "Z", "Z1")})
		},
		"ParentHostedZoneID is required": func(s *cdk.Stack) {
			route53.NewCrossAccountZoneDelegationRecord(s, "R", route53.CrossAccountZoneDelegationRecordProps{})
		},
	} {
		t.Run(want, func(t *testing.T) {
			app := cdk.NewApp(cdk.AppProps{})
			build(cdk.NewStack(app, "S", cdk.StackProps{}))
			cdktest.ExpectError(t, app, want)
		})
	}
}

func TestTextSurvivesQuoting(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
	quoted := regexp.MustCompile(`"(\\.|[^"\\])*"`)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Repeat(rapid.StringOf(rapid.RuneFrom([]rune(`a é"\;`))).Draw(t, "text"), rapid.IntRange(1, 100).Draw(t, "times"))
		s := cdk.NewStack(cdk.NewApp(cdk.AppProps{}), "S", cdk.StackProps{})
		value := route53.NewTXTRecord(s, "R", route53.TXTRecordProps{Zone: zone(s), Values: []string{text}}).L1().Props.ResourceRecords[0]
		var got strings.Builder
		for _, piece := range quoted.FindAllString(value, -1) {
			plain, err := strconv.Unquote(piece)
			if err != nil || utf8.RuneCountInString(plain) > 255 {
				t.Fatalf("piece %s is malformed or too long: %v", piece, err)
			}
			got.WriteString(plain)
		}
		if got.String() != text {
			t.Errorf("text = %q, want %q", got.String(), text)
		}
	})
}
