package route53

import "time"

// HealthCheckType says what a health check watches.
type HealthCheckType string

// The first five probe an endpoint. The others follow an alarm, other checks, and a routing
// control of Application Recovery Controller.
const (
	HealthCheckTypeHTTP             HealthCheckType = "HTTP"
	HealthCheckTypeHTTPS            HealthCheckType = "HTTPS"
	HealthCheckTypeHTTPStrMatch     HealthCheckType = "HTTP_STR_MATCH"
	HealthCheckTypeHTTPSStrMatch    HealthCheckType = "HTTPS_STR_MATCH"
	HealthCheckTypeTCP              HealthCheckType = "TCP"
	HealthCheckTypeCloudWatchMetric HealthCheckType = "CLOUDWATCH_METRIC"
	HealthCheckTypeCalculated       HealthCheckType = "CALCULATED"
	HealthCheckTypeRecoveryControl  HealthCheckType = "RECOVERY_CONTROL"
)

// InsufficientDataHealthStatus is what a check reports while its alarm lacks data.
type InsufficientDataHealthStatus string

// What it can report.
const (
	InsufficientDataHealthStatusHealthy         InsufficientDataHealthStatus = "Healthy"
	InsufficientDataHealthStatusUnhealthy       InsufficientDataHealthStatus = "Unhealthy"
	InsufficientDataHealthStatusLastKnownStatus InsufficientDataHealthStatus = "LastKnownStatus"
)

// AlarmIdentifier names a CloudWatch alarm. Both fields are required.
type AlarmIdentifier struct{ Name, Region string }

// HealthCheckProps describes a [HealthCheck].
type HealthCheckProps struct {
	// Type is required, and decides which other fields apply.
	Type HealthCheckType
	// Inverted swaps healthy and unhealthy.
	Inverted bool

	// FQDN and IPAddress name the endpoint to probe, and one is required for that. With both,
	// FQDN is sent as the Host header.
	FQDN, IPAddress string
	// Port is 80 for HTTP and 443 for HTTPS if 0.
	Port int
	// ResourcePath is the path that is requested. If empty, it is the root.
	ResourcePath string
	// SearchString must occur in the first 5,120 bytes of the body. The StrMatch types require it.
	SearchString string
	// EnableSNI sends the host's name in the TLS handshake. If nil, it is true for HTTPS.
	EnableSNI *bool
	// FailureThreshold is how many probes in a row change the status, from 1 to 10. If 0, it is 3.
	FailureThreshold int
	// RequestInterval is the time between probes, from 10 to 30 seconds. If 0, it is 30.
	RequestInterval time.Duration
	// MeasureLatency records the probes' latency in CloudWatch.
	MeasureLatency bool
	// Regions are where probes come from, at least three. If empty, Route 53 uses all that it has.
	Regions []string

	// ChildHealthChecks are what a calculated check counts. It requires them.
	ChildHealthChecks []*HealthCheck
	// HealthThreshold is how many children must be healthy. If nil, all must.
	HealthThreshold *int

	// AlarmIdentifier is the alarm that a CloudWatch check requires.
	AlarmIdentifier AlarmIdentifier
	// InsufficientDataHealthStatus is the last known status if empty.
	InsufficientDataHealthStatus InsufficientDataHealthStatus

	// RoutingControl is the ARN that a recovery control check requires.
	RoutingControl string
}
