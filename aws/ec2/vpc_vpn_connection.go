package ec2

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/cairn-cdk/cairn/aws/cloudwatch"
	"github.com/cairn-cdk/cairn/aws/internal/l2"
	"github.com/cairn-cdk/cairn/cdk"
	"github.com/cairn-cdk/cairn/cfn/cfnec2"
)

// VPNTunnelOption configures one of a connection's two tunnels.
type VPNTunnelOption struct {
	// PreSharedKeySecret authenticates the two ends. If zero, EC2 makes one.
	PreSharedKeySecret cdk.SecretValue
	// TunnelInsideCIDR is a /30 range within 169.254.0.0/16. If empty, EC2 chooses.
	TunnelInsideCIDR string
}

// VPNConnectionOptions configures [VPC.AddVPNConnection].
type VPNConnectionOptions struct {
	// IP is the public IPv4 address of your end. It is required.
	IP string
	// ASN is the number of your end in BGP. If 0, it is 65000.
	ASN int
	// StaticRoutes are the ranges at your end. If empty, BGP announces them.
	StaticRoutes []string
	// TunnelOptions configure up to two tunnels. If empty, EC2 chooses.
	TunnelOptions []VPNTunnelOption
}

// VPNConnectionProps configures a [VPNConnection].
type VPNConnectionProps struct {
	// VPC is required. It gets a VPN gateway if it has none.
	VPC *VPC
	// IP is the public IPv4 address of your end. It is required.
	IP string
	// ASN is the number of your end in BGP. If 0, it is 65000.
	ASN int
	// StaticRoutes are the ranges at your end. If empty, BGP announces them.
	StaticRoutes []string
	// TunnelOptions configure up to two tunnels. If empty, EC2 chooses.
	TunnelOptions []VPNTunnelOption
}

// VPNConnectionAttributes describes a VPN connection that exists.
type VPNConnectionAttributes struct {
	// VPNID is required.
	VPNID string
	// CustomerGatewayID, CustomerGatewayIP and CustomerGatewayASN describe your end.
	CustomerGatewayID, CustomerGatewayIP string
	CustomerGatewayASN                   int
}

// VPNConnection is a site-to-site VPN between a VPC and a network of yours.
type VPNConnection struct {
	cdk.Construct
	// l1 is nil if the connection is imported.
	l1    *cfnec2.VPNConnection
	attrs VPNConnectionAttributes
}

// NewVPNConnection adds a connection and its customer gateway.
func NewVPNConnection(scope cdk.Scope, id string, props VPNConnectionProps) *VPNConnection {
	c := &VPNConnection{attrs: VPNConnectionAttributes{CustomerGatewayIP: props.IP, CustomerGatewayASN: cmp.Or(props.ASN, 65000)}}
	cdk.Register(c, scope, id)
	if address, _ := netip.ParseAddr(props.IP); l2.Required(c, "IP", props.IP) && !cdk.IsUnresolved(props.IP) && !address.Is4() {
		l2.Fail(c, fmt.Sprintf("IP is %q, which is not an IPv4 address", props.IP), "Give the public address of your VPN device.")
	}
	const kind = string(VPNConnectionTypeIPsec1)
	c.attrs.CustomerGatewayID = cfnec2.NewCustomerGateway(c, "CustomerGateway", cfnec2.CustomerGatewayProps{
		Type: kind, IpAddress: props.IP, BgpAsn: new(c.attrs.CustomerGatewayASN),
	}).Ref()
	l1 := cfnec2.VPNConnectionProps{
		Type: kind, CustomerGatewayId: c.attrs.CustomerGatewayID, StaticRoutesOnly: new(len(props.StaticRoutes) > 0),
		VpnTunnelOptionsSpecifications: c.tunnels(props.TunnelOptions),
	}
	if l2.Required(c, "VPC", props.VPC) {
		if props.VPC.vpnGatewayID == "" {
			props.VPC.EnableVPNGateway(EnableVPNGatewayOptions{})
		}
		l1.VpnGatewayId = props.VPC.vpnGatewayID
	}
	c.l1 = cfnec2.NewVPNConnection(c, "Resource", l1)
	c.attrs.VPNID = c.l1.Ref()
	for _, route := range props.StaticRoutes {
		if _, err := parseIPv4Range(route); err != nil {
			l2.Fail(c, "StaticRoutes: "+err.Error(), "Give each range as plain text, since it names a construct.")
			continue
		}
		digits := strings.NewReplacer(".", "", "/", "").Replace(route)
		cfnec2.NewVPNConnectionRoute(c, "Route"+digits, cfnec2.VPNConnectionRouteProps{DestinationCidrBlock: route, VpnConnectionId: c.ID()})
	}
	return c
}

func (c *VPNConnection) tunnels(options []VPNTunnelOption) []cfnec2.VPNConnection_VpnTunnelOptionsSpecification {
	if len(options) > 2 {
		l2.Fail(c, fmt.Sprintf("TunnelOptions has %d items", len(options)), "A connection has two tunnels: give at most two.")
	} else if len(options) == 2 && options[0].TunnelInsideCIDR != "" && options[0].TunnelInsideCIDR == options[1].TunnelInsideCIDR {
		l2.Fail(c, "both tunnels have the same TunnelInsideCIDR", "Give each a range of its own.")
	}
	return l2.Map(options, func(option VPNTunnelOption) cfnec2.VPNConnection_VpnTunnelOptionsSpecification {
		c.checkInsideRange(option.TunnelInsideCIDR)
		tunnel := cfnec2.VPNConnection_VpnTunnelOptionsSpecification{TunnelInsideCidr: option.TunnelInsideCIDR}
		if !option.PreSharedKeySecret.IsZero() {
			tunnel.PreSharedKey = option.PreSharedKeySecret.UnsafeUnwrap()
		}
		return tunnel
	})
}

func (c *VPNConnection) checkInsideRange(cidr string) {
	if cidr == "" || cdk.IsUnresolved(cidr) {
		return
	}
	reserved := []string{"169.254.0.0/30", "169.254.1.0/30", "169.254.2.0/30", "169.254.3.0/30", "169.254.4.0/30", "169.254.5.0/30", "169.254.169.252/30"}
	if prefix, err := parseIPv4Range(cidr); err != nil || prefix.Bits() != 30 || !strings.HasPrefix(cidr, "169.254.") || slices.Contains(reserved, cidr) {
		l2.Fail(c, fmt.Sprintf("TunnelInsideCIDR is %q", cidr), "Give a /30 range within 169.254.0.0/16, other than "+strings.Join(reserved, ", ")+".")
	}
}

// VPNConnectionFromAttributes refers to a connection that exists.
func VPNConnectionFromAttributes(scope cdk.Scope, id string, attrs VPNConnectionAttributes) *VPNConnection {
	c := &VPNConnection{attrs: attrs}
	cdk.Register(c, scope, id)
	l2.Required(c, "VPNID", attrs.VPNID)
	return c
}

// AddVPNConnection connects the VPC to a network of yours.
func (v *VPC) AddVPNConnection(id string, options VPNConnectionOptions) *VPNConnection {
	return NewVPNConnection(v, id, VPNConnectionProps{VPC: v, IP: options.IP, ASN: options.ASN, StaticRoutes: options.StaticRoutes, TunnelOptions: options.TunnelOptions})
}

// L1 returns the CloudFormation resource, or nil if the connection is imported.
func (c *VPNConnection) L1() *cfnec2.VPNConnection { return c.l1 }

// ID returns the connection's ID.
func (c *VPNConnection) ID() string { return c.attrs.VPNID }

// CustomerGatewayID returns the ID of the resource that stands for your end.
func (c *VPNConnection) CustomerGatewayID() string { return c.attrs.CustomerGatewayID }

// CustomerGatewayIP returns the address of your end.
func (c *VPNConnection) CustomerGatewayIP() string { return c.attrs.CustomerGatewayIP }

// CustomerGatewayASN returns the number of your end in BGP.
func (c *VPNConnection) CustomerGatewayASN() int { return c.attrs.CustomerGatewayASN }

// Metric returns one of the connection's metrics, by default its average.
func (c *VPNConnection) Metric(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.metric(name, "Average", options)
}

// MetricTunnelState is 1 while both tunnels are up, and 0 while both are down.
func (c *VPNConnection) MetricTunnelState(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.Metric("TunnelState", options)
}

// MetricTunnelDataIn is the sum of the bytes that come from your end.
func (c *VPNConnection) MetricTunnelDataIn(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.metric("TunnelDataIn", "Sum", options)
}

// MetricTunnelDataOut is the sum of the bytes that go to your end.
func (c *VPNConnection) MetricTunnelDataOut(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return c.metric("TunnelDataOut", "Sum", options)
}

func (c *VPNConnection) metric(name, statistic string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return vpnMetric(name, statistic, map[string]string{"VpnId": c.ID()}).With(options).AttachTo(c)
}

func vpnMetric(name, statistic string, dimensions map[string]string) *cloudwatch.Metric {
	return cloudwatch.NewMetric(cloudwatch.MetricProps{Namespace: "AWS/VPN", MetricName: name, Statistic: statistic, DimensionsMap: dimensions})
}

// VPNConnectionMetricAll is [VPNConnection.Metric] over all connections in the region.
func VPNConnectionMetricAll(name string, options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return vpnMetric(name, "Average", nil).With(options)
}

// VPNConnectionMetricAllTunnelState is [VPNConnection.MetricTunnelState] over all connections in the region.
func VPNConnectionMetricAllTunnelState(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return VPNConnectionMetricAll("TunnelState", options)
}

// VPNConnectionMetricAllTunnelDataIn is [VPNConnection.MetricTunnelDataIn] over all connections in the region.
func VPNConnectionMetricAllTunnelDataIn(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return vpnMetric("TunnelDataIn", "Sum", nil).With(options)
}

// VPNConnectionMetricAllTunnelDataOut is [VPNConnection.MetricTunnelDataOut] over all connections in the region.
func VPNConnectionMetricAllTunnelDataOut(options cloudwatch.MetricOptions) *cloudwatch.Metric {
	return vpnMetric("TunnelDataOut", "Sum", nil).With(options)
}
