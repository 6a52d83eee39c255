package route53

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnroute53"
)

// HealthCheck tells Route 53 whether to answer with a record.
type HealthCheck struct {
	cdk.Construct
	l1 *cfnroute53.HealthCheck
	id string
}

type healthCheckConfig = cfnroute53.HealthCheck_HealthCheckConfig

// NewHealthCheck adds a health check.
func NewHealthCheck(scope cdk.Scope, id string, props HealthCheckProps) *HealthCheck {
	h := &HealthCheck{}
	cdk.Register(h, scope, id)
	config := &healthCheckConfig{Type: string(props.Type), Inverted: new(props.Inverted)}
	switch props.Type {
	case HealthCheckTypeHTTP, HealthCheckTypeHTTPS, HealthCheckTypeHTTPStrMatch, HealthCheckTypeHTTPSStrMatch, HealthCheckTypeTCP:
		h.probe(config, props)
	case HealthCheckTypeCalculated:
		l2.Required(h, "ChildHealthChecks", props.ChildHealthChecks)
		config.ChildHealthChecks = l2.MapRequired(h, "ChildHealthChecks", props.ChildHealthChecks, (*HealthCheck).ID)
		config.HealthThreshold = new(l2.Or(props.HealthThreshold, len(props.ChildHealthChecks)))
		l2.Between(h, "HealthThreshold", *config.HealthThreshold, 0, 256)
	case HealthCheckTypeCloudWatchMetric:
		alarm := props.AlarmIdentifier
		l2.Required(h, "AlarmIdentifier.Name", alarm.Name)
		l2.Required(h, "AlarmIdentifier.Region", alarm.Region)
		config.AlarmIdentifier = &cfnroute53.HealthCheck_AlarmIdentifier{Name: alarm.Name, Region: alarm.Region}
		config.InsufficientDataHealthStatus = l2.OneOf(h, "InsufficientDataHealthStatus",
			cmp.Or(props.InsufficientDataHealthStatus, InsufficientDataHealthStatusLastKnownStatus),
			InsufficientDataHealthStatusHealthy, InsufficientDataHealthStatusUnhealthy, InsufficientDataHealthStatusLastKnownStatus)
	case HealthCheckTypeRecoveryControl:
		l2.Required(h, "RoutingControl", props.RoutingControl)
		config.RoutingControlArn = props.RoutingControl
	default:
		l2.Fail(h, fmt.Sprintf("Type is %q", props.Type), "Give one of the HealthCheckType constants.")
		props = HealthCheckProps{}
	}
	h.refuseUnused(config, props)
	h.l1 = cfnroute53.NewHealthCheck(h, "Resource", cfnroute53.HealthCheckProps{HealthCheckConfig: config})
	h.id = h.l1.Ref()
	return h
}

func (h *HealthCheck) probe(config *healthCheckConfig, props HealthCheckProps) {
	l2.Required(h, "FQDN or IPAddress", props.FQDN+props.IPAddress)
	l2.Matches(h, "FQDN", props.FQDN, `^.{1,255}$`, "at most 255 characters")
	if _, err := netip.ParseAddr(props.IPAddress); err != nil && props.IPAddress != "" && !cdk.IsUnresolved(props.IPAddress) {
		l2.Fail(h, fmt.Sprintf("IPAddress is %q", props.IPAddress), "Give an IPv4 or IPv6 address, or a name in FQDN.")
	}
	config.FullyQualifiedDomainName, config.IPAddress = props.FQDN, props.IPAddress
	config.MeasureLatency, config.Regions = new(props.MeasureLatency), slices.Clone(props.Regions)
	config.FailureThreshold = new(cmp.Or(props.FailureThreshold, 3))
	l2.Between(h, "FailureThreshold", *config.FailureThreshold, 1, 10)
	intervals := l2.Span{Unit: time.Second, Least: 10 * time.Second, Most: 30 * time.Second}
	config.RequestInterval = intervals.Unless0(h, "RequestInterval", cmp.Or(props.RequestInterval, intervals.Most))

	port := props.Port
	if props.Type == HealthCheckTypeHTTPS || props.Type == HealthCheckTypeHTTPSStrMatch {
		port, config.EnableSNI = cmp.Or(port, 443), new(l2.Or(props.EnableSNI, true))
	}
	if props.Type != HealthCheckTypeTCP {
		port, config.ResourcePath = cmp.Or(port, 80), cmp.Or(props.ResourcePath, cdk.Empty)
	}
	if config.Port = l2.Optional(port); port != 0 {
		l2.Between(h, "Port", port, 1, maxUint16)
	}
	if props.Type == HealthCheckTypeHTTPStrMatch || props.Type == HealthCheckTypeHTTPSStrMatch {
		l2.Required(h, "SearchString", props.SearchString)
		l2.Matches(h, "SearchString", props.SearchString, `(?s)^.{1,255}$`, "at most 255 characters")
		config.SearchString = props.SearchString
	}
	if config.EnableSNI == nil && !l2.Or(props.EnableSNI, true) {
		config.EnableSNI = new(false)
	}
}

// refuseUnused reports the props that were given, but that the check's type had no use for.
func (h *HealthCheck) refuseUnused(config *healthCheckConfig, props HealthCheckProps) {
	for _, prop := range []struct {
		name        string
		given, used bool
	}{
		{"FQDN", props.FQDN != "", config.FullyQualifiedDomainName != ""},
		{"IPAddress", props.IPAddress != "", config.IPAddress != ""},
		{"Port", props.Port != 0, config.Port != nil},
		{"ResourcePath", props.ResourcePath != "", config.ResourcePath != ""},
		{"SearchString", props.SearchString != "", config.SearchString != ""},
		{"EnableSNI", props.EnableSNI != nil, config.EnableSNI != nil},
		{"FailureThreshold", props.FailureThreshold != 0, config.FailureThreshold != nil},
		{"RequestInterval", props.RequestInterval != 0, config.RequestInterval != nil},
		{"MeasureLatency", props.MeasureLatency, config.MeasureLatency != nil},
		{"Regions", len(props.Regions) > 0, config.Regions != nil},
		{"ChildHealthChecks", len(props.ChildHealthChecks) > 0, config.HealthThreshold != nil},
		{"HealthThreshold", props.HealthThreshold != nil, config.HealthThreshold != nil},
		{"AlarmIdentifier", props.AlarmIdentifier != AlarmIdentifier{}, config.AlarmIdentifier != nil},
		{"InsufficientDataHealthStatus", props.InsufficientDataHealthStatus != "", config.AlarmIdentifier != nil},
		{"RoutingControl", props.RoutingControl != "", config.RoutingControlArn != ""},
	} {
		if prop.given && !prop.used {
			l2.Fail(h, fmt.Sprintf("%s does not apply to a check of type %s", prop.name, props.Type), "Leave it out, or change Type.")
		}
	}
}

// HealthCheckFromID imports a health check.
func HealthCheckFromID(scope cdk.Scope, id, healthCheckID string) *HealthCheck {
	h := &HealthCheck{id: healthCheckID}
	cdk.Register(h, scope, id)
	l2.Required(h, "the health check's ID", h.id)
	return h
}

// L1 returns the CloudFormation resource, or nil if the check is imported.
func (h *HealthCheck) L1() *cfnroute53.HealthCheck { return h.l1 }

// ID returns the check's ID.
func (h *HealthCheck) ID() string { return h.id }

// ApplyRemovalPolicy says what becomes of the check when it leaves its stack.
func (h *HealthCheck) ApplyRemovalPolicy(policy cdk.RemovalPolicy) {
	l2.ApplyRemovalPolicy(h, h.l1, policy)
}
