package elasticloadbalancingv2

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/cairn-cdk/cairn/aws/internal/l2"
	cfnelb "github.com/cairn-cdk/cairn/cfn/cfnelasticloadbalancingv2"
)

// HealthCheck says how targets are probed. What is left out is AWS's default for the kind of target.
type HealthCheck struct {
	// Enabled can be false only for Lambda targets, where that is the default.
	Enabled *bool
	// Protocol is HTTP or HTTPS, or for a network target group also TCP.
	Protocol Protocol
	// Port is a number, or "traffic-port", which is the default.
	Port string
	// Path is what an HTTP probe asks for.
	Path string
	// Interval is the time between probes, from 5 to 300 seconds.
	Interval time.Duration
	// Timeout is how long a probe waits, from 2 to 120 seconds, and less than Interval.
	Timeout time.Duration
	// HealthyThresholdCount and UnhealthyThresholdCount are how many probes in a row, from 2 to 10, change a target's state.
	HealthyThresholdCount, UnhealthyThresholdCount int
	// HealthyHTTPCodes and HealthyGRPCCodes are the answers that pass, such as "200,204" or "200-299".
	HealthyHTTPCodes, HealthyGRPCCodes string
}

// TargetGroupHealth says how few healthy targets a zone may have. A count is 1 if nil, and
// a percentage is off. 0 turns a limit off, which the routing count does not allow.
type TargetGroupHealth struct {
	// DNSMinimumHealthyTargetCount and DNSMinimumHealthyTargetPercentage take a zone that falls below them out of DNS.
	DNSMinimumHealthyTargetCount, DNSMinimumHealthyTargetPercentage *int
	// RoutingMinimumHealthyTargetCount and RoutingMinimumHealthyTargetPercentage make a zone that falls below them use unhealthy targets too.
	RoutingMinimumHealthyTargetCount, RoutingMinimumHealthyTargetPercentage *int
}

func (g *targetGroup) requireHealthy(health TargetGroupHealth) {
	limit := func(prop, key string, value *int, least, most int) {
		if value == nil || !l2.Between(g, "TargetGroupHealth."+prop, *value, least, most) {
			return
		}
		text := strconv.Itoa(*value)
		if *value == 0 {
			text = "off"
		}
		g.SetAttribute("target_group_health."+key, text)
	}
	limit("DNSMinimumHealthyTargetCount", "dns_failover.minimum_healthy_targets.count", health.DNSMinimumHealthyTargetCount, 0, math.MaxInt32)
	limit("DNSMinimumHealthyTargetPercentage", "dns_failover.minimum_healthy_targets.percentage", health.DNSMinimumHealthyTargetPercentage, 0, 100)
	limit("RoutingMinimumHealthyTargetCount", "unhealthy_state_routing.minimum_healthy_targets.count", health.RoutingMinimumHealthyTargetCount, 1, math.MaxInt32)
	limit("RoutingMinimumHealthyTargetPercentage", "unhealthy_state_routing.minimum_healthy_targets.percentage", health.RoutingMinimumHealthyTargetPercentage, 0, 100)
}

// HealthCheck returns the group's health check.
func (g *targetGroup) HealthCheck() HealthCheck { return g.healthCheck }

// ConfigureHealthCheck replaces the group's health check.
func (g *targetGroup) ConfigureHealthCheck(check HealthCheck) {
	if !l2.Owned(g, g.l1, "ConfigureHealthCheck") {
		return
	}
	g.healthCheck = check
	protocols := []Protocol{ProtocolHTTP, ProtocolHTTPS}
	if g.namespace == networkNamespace {
		protocols = append(protocols, ProtocolTCP)
	}
	p := &g.l1.Props
	p.HealthCheckEnabled, p.HealthCheckPort, p.HealthCheckPath = l2.Copy(check.Enabled), check.Port, check.Path
	p.HealthCheckProtocol = l2.OneOf(g, "HealthCheck.Protocol", check.Protocol, protocols...)
	p.HealthCheckIntervalSeconds = seconds(5*time.Second, 300*time.Second).Unless0(g, "HealthCheck.Interval", check.Interval)
	p.HealthCheckTimeoutSeconds = seconds(2*time.Second, 120*time.Second).Unless0(g, "HealthCheck.Timeout", check.Timeout)
	tooSlow := check.Timeout > check.Interval || check.Timeout == check.Interval && g.namespace == applicationNamespace
	if check.Interval >= time.Second && tooSlow {
		l2.Fail(g, fmt.Sprintf("HealthCheck.Timeout is %v, too long for the Interval of %v", check.Timeout, check.Interval), "Shorten the timeout, or lengthen the interval.")
	}
	p.HealthyThresholdCount = g.threshold("HealthCheck.HealthyThresholdCount", check.HealthyThresholdCount)
	p.UnhealthyThresholdCount = g.threshold("HealthCheck.UnhealthyThresholdCount", check.UnhealthyThresholdCount)
	p.Matcher = l2.Optional(cfnelb.TargetGroup_Matcher{HttpCode: check.HealthyHTTPCodes, GrpcCode: check.HealthyGRPCCodes})
}

func (g *targetGroup) threshold(prop string, count int) *int {
	if count != 0 {
		l2.Between(g, prop, count, 2, 10)
	}
	return l2.Optional(count)
}
